/* What kustomize-controller makes of a Kustomization's directory. */
#include "doc/edit.h"
#include "generated/catalogue/gitops.h"
#include "kube/kind.h"
#include "render/flux/flux.h"
#include "render/gitops/directory.h"
#include "render/gitops/marks.h"
#include "render/kustomize/kustomize.h"
#include "render/objects/documents.h"
#include "render/objects/encryption.h"
#include "render/renderers.h"

/* Those that do not exist are left out where the definition allows it. */
static Node components_of(RenderJob *job, const Root *root, Node spec)
{
    Arena *arena = job_arena(job);
    bool optional = node_is_true(node_member(spec, "ignoreMissingComponents"));
    Builder components = builder_new(arena, node_member(spec, "components"));
    EACH_ITEM (name, node_member(spec, "components"))
        if (!optional || job_find(job, path_join(arena, root->path, node_text(name)), NULL))
            builder_add(&components, name);
    return builder_list(&components);
}

/* An image that the kustomization has too keeps the fields that the definition leaves out. */
static Node merged_images(Arena *arena, Node kustomization, Node images)
{
    Builder merged = builder_new(arena, images);
    EACH_ITEM (image, images) {
        Node own = kustomize_get_named(kustomization, "images", node_member(image, "name"));
        if (node_has(image, "/newTag") || node_has(image, "/digest"))
            own = node_put(arena, node_put(arena, own, "newTag", NO_NODE), "digest", NO_NODE);
        builder_add(&merged, node_placed(arena, node_put_all(arena, own, image), image));
    }
    return builder_list(&merged);
}

static Node edit_kustomization(RenderJob *job, Node kustomization, const void *context)
{
    static const char *const overrides[][2] = {{"targetNamespace", "namespace"},
                                               {"namePrefix", "namePrefix"},
                                               {"nameSuffix", "nameSuffix"}};
    const Root *root = context;
    Node spec = job_own(job, root, ((const FluxSettings *)root->settings)->spec);
    Arena *arena = job_arena(job);
    for (size_t i = 0; i < COUNT_OF(overrides); i++) {
        Node value = node_member(spec, overrides[i][0]);
        if (*node_text(value))
            kustomization = node_put(arena, kustomization, overrides[i][1], value);
    }
    kustomization = kustomize_append(arena, kustomization, "patches", node_member(spec, "patches"));
    kustomization =
        kustomize_append(arena, kustomization, "components", components_of(job, root, spec));
    return kustomize_set_named(arena, kustomization, "images",
                               merged_images(arena, kustomization, node_member(spec, "images")));
}

/* A block scalar is placed at its key, and the problem may be many lines below. */
static Location location_of_text(Node string, const char *text)
{
    Location at = node_location(string);
    const char *whole = node_text(string), *found = strstr(whole, text);
    if (!found || !strchr(whole, '\n') || !at.origin || !is_manifest_name(at.origin->path) ||
        node_has_flag(string, VALUE_FOLDED))
        return at;
    at = (Location){at.origin, at.line + 1, 1, 2};
    for (; whole < found; whole++)
        at.line += *whole == '\n';
    return at;
}

static void report_problem(RenderJob *job, const Root *root, Node object,
                           SubstitutionProblem problem)
{
    enum { LONGEST_SHOWN = 40 };
    Arena *arena = job_arena(job);
    bool is_public =
        !node_is(node_member(object, "kind"), "Secret") && !node_has_flag(problem.at, VALUE_SECRET);
    const char *owner = identity_text(arena, root->owner.id);
    if (problem.kind == SUBSTITUTION_BREAKS_YAML) {
        job_fail(
            job, RULE_GITOPS_SUBSTITUTION_FAILS, node_location(problem.at),
            "%s applies nothing: with the variable's value in its place, this is no valid YAML",
            owner);
    } else if (problem.kind == SUBSTITUTION_BAD_EXPRESSION) {
        size_t length = strcspn(problem.text, "}\n");
        length = length < LONGEST_SHOWN ? length + (problem.text[length] == '}') : strlen("${");
        const char *shown = text_slice(arena, problem.text, length);
        job_fail(job, RULE_GITOPS_SUBSTITUTION_FAILS, location_of_text(problem.at, shown),
                 "%s applies nothing: Flux takes %s for a variable, and cannot parse it", owner,
                 is_public ? shown : "a part of this value");
    } else {
        const char *start = text_concat(arena, "${", problem.text, "");
        Finding *finding = job_warn(
            job, RULE_GITOPS_UNDEFINED_VARIABLE, location_of_text(problem.at, start),
            "%s does not define %s: Flux leaves it empty, or from kustomize-controller 1.9 fails",
            owner, is_public ? text_concat(arena, start, "}", "") : "a variable in this value");
        Strings names = {0};
        EACH (variable, ((const FluxSettings *)root->settings)->variables.values.entries)
            PUSH(arena, &names, variable.key);
        const char *closest = is_public ? text_closest(problem.text, names) : NULL;
        if (closest)
            finding_fix(finding, "Write ${%s}, if that is meant.", closest);
    }
}

static bool opts_out_of_substitution(Node object)
{
    return node_is(
               node_get(object, "/metadata/annotations/kustomize.toolkit.fluxcd.io~1substitute"),
               "disabled") ||
           node_is(node_get(object, "/metadata/labels/kustomize.toolkit.fluxcd.io~1substitute"),
                   "disabled");
}

/* False where Flux fails. */
static bool substitute_all(RenderJob *job, const Root *root, Nodes objects)
{
    const FluxSettings *settings = root->settings;
    Substitution substitution = {
        .expansion = {.arena = job_arena(job), .variables = &settings->variables}};
    bool fails = false;
    EACH_REF (object, objects) {
        if (opts_out_of_substitution(*object))
            continue;
        if (settings->bad_name) {
            finding_fix(job_fail(job, RULE_GITOPS_SUBSTITUTION_FAILS,
                                 node_key_location(settings->bad_variable, settings->bad_name),
                                 "%s applies nothing: %s is no valid name for a variable",
                                 identity_text(job_arena(job), root->owner.id), settings->bad_name),
                        "Use letters, digits and _ alone, with no digit first.");
            return false;
        }
        *object = substitute(&substitution, *object);
        EACH (problem, substitution.problems) {
            report_problem(job, root, *object, problem);
            fails |= problem.kind != SUBSTITUTION_UNDEFINED;
        }
        substitution.problems.count = 0;
    }
    return !fails;
}

/* What kubectl would take, and Flux does not. */
static void report_unappliable(RenderJob *job, const Root *root, Node object)
{
    const FluxSettings *settings = root->settings;
    Arena *arena = job_arena(job);
    Identity id = identity_of(arena, object);
    if (settings->is_implied || flux_object_flags(object) & APPLY_NEVER)
        return;
    if (!*id.ns && kind_scope(id.group_kind) == SCOPE_NAMESPACED)
        job_warn(job, RULE_GITOPS_NO_NAMESPACE, node_location(node_member(object, "metadata")),
                 "%s applies nothing: %s has no namespace", identity_text(arena, root->owner.id),
                 identity_text(arena, id));
    if (!text_equal(id.group_kind, "Secret") || !sops_has_encrypted(object) ||
        node_has(settings->spec, "/decryption"))
        return;
    /* Flux drops `sops` as an unknown field before it looks for it, so only `data` trips it. */
    bool fails = node_count(node_member(object, "data"));
    Finding *finding = job_warn(
        job, RULE_GITOPS_NO_DECRYPTION, node_location(node_member(object, "sops")),
        "%s %s: %s is encrypted, and the Kustomization does not decrypt",
        identity_text(arena, root->owner.id),
        fails ? "applies nothing" : "stores encrypted text as values", identity_text(arena, id));
    if (!fails)
        finding->level = LEVEL_WARNING;
}

void flux_render(RenderJob *job, const Root *root)
{
    const FluxSettings *settings = root->settings;
    Arena *arena = job_arena(job);
    Node spec = job_own(job, root, settings->spec), path = node_member(spec, "path");
    const Entry *directory = directory_of_root(job, root, path, "Flux");
    if (!directory)
        return;
    KustomizeOrder order = {.directory = directory->path,
                            .file = kustomize_file_in(job, directory->path),
                            .edit = edit_kustomization,
                            .context = root,
                            .is_rewritten = true};
    if (!order.file) {
        order.file = directory;
        order.stand_in = flux_implied_kustomization(job, settings, directory, path);
    }
    Nodes objects = kustomize_build(job, &order);
    if (settings->substitutes && !substitute_all(job, root, objects))
        return;
    job_add_metadata(job, flux_owner_labels(arena, "kustomize.toolkit.fluxcd.io", root->owner.id));
    EACH (object, objects) {
        report_unappliable(job, root, object);
        object = object_with_metadata(arena, object, node_member(spec, "commonMetadata"));
        job_emit(job, object, flux_object_flags(object) | flux_kind_flags(object));
    }
}

void flux_render_unowned(RenderJob *job, const Root *root)
{
    KustomizeOrder order = {.directory = root->path, .file = kustomize_file_in(job, root->path)};
    Substitution substitution = {
        .expansion = {.arena = job_arena(job), .variables = &(Variables){.open = true}}};
    EACH (object, order.file ? kustomize_build(job, &order) : (Nodes){0})
        job_emit(job, substitute(&substitution, object),
                 gitops_marked_flags(job_arena(job), object));
}
