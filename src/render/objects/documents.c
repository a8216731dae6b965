#include "render/objects/documents.h"

#include "generated/catalogue/input.h"
#include "generated/facts/tool_groups.h"
#include "kube/pod_spec.h"
#include "render/objects/broken_text.h"
#include "render/objects/encryption.h"
#include "render/objects/template.h"
#include "render/renderers.h"
#include <strings.h>

typedef struct {
    Arena *arena;
    const Entry *file;
    Documents documents;
    Expectation expectation;
    Rendered *faults;
    FoundObjects found;
    bool has_list;
    Nodes strays; /* documents that are no object */
} Sorting;

bool is_manifest_name(const char *name)
{
    return path_has_extension(name, ".yaml") || path_has_extension(name, ".yml") ||
           path_has_extension(name, ".json");
}

static bool has_text(Node object, const char *key)
{
    Node value = node_member(object, key);
    return node_is_string(value) && *node_text(value);
}

static bool is_list(Node object)
{
    Node items = node_member(object, "items");
    return text_ends_with(node_text_at(object, "/kind"), "List") &&
           (node_is_list(items) || (!node_is_set(items) && !node_has(object, "/metadata/name")));
}

/* Many tools dress their configuration as an object, most often without metadata. */
static bool configures_a_tool(const Sorting *sorting, Node object)
{
    Identity id = identity_of(sorting->arena, object);
    if (kind_scope(id.group_kind) != SCOPE_UNKNOWN || is_openshift_template(object))
        return false;
    return (!node_exists(node_member(object, "metadata")) &&
            sorting->expectation != FORMER_MANIFEST) ||
           node_contains(facts_tool_groups(), api_group(sorting->arena, id.api_version));
}

bool path_speaks_of_patches(const char *path)
{
    for (const char *at = path; (at = strstr(at, "patch")); at++)
        if (at == path || strchr("/-_.", at[-1]))
            return true;
    return false;
}

/* Kept for `kubectl patch`, or for a kustomization that is elsewhere. */
static bool looks_like_a_patch(const Sorting *sorting, Node object)
{
    return path_speaks_of_patches(sorting->file->path) &&
           text_starts_with(node_text_at(object, "/apiVersion"), "apps/") &&
           pod_template_path(object_group_kind(sorting->arena, object)) &&
           !node_has(object, "/spec/selector");
}

/* `own` is NULL for an item of a List. */
static void sort_document(Sorting *sorting, Node node, const Document *own)
{
    if (is_list(node)) {
        sorting->has_list = true;
        EACH_ITEM (item, node_member(node, "items"))
            sort_document(sorting, item, NULL);
    } else if (!has_text(node, "apiVersion") || !has_text(node, "kind")) {
        PUSH(sorting->arena, &sorting->strays, node);
    } else if (sorting->expectation == CAME_ACROSS && looks_like_a_patch(sorting, node)) {
        rendered_skip(sorting->faults, sorting->file->origin.path,
                      "it looks like a patch: its path says so, and the workload has no selector");
    } else if (sorting->expectation == REQUIRED || !configures_a_tool(sorting, node)) {
        PUSH(sorting->arena, &sorting->found,
             (FoundObject){.object = node,
                           .text_digest = own ? own->digest : 0,
                           .is_short = own && own->size <= SHORT_MANIFEST && !own->has_alias});
    }
}

/* It has a name, and an apiVersion or a kind in any letter case. */
static bool is_nearly_an_object(Node node)
{
    EACH_MEMBER (key, value, node)
        if (strcasecmp(key, "kind") == 0 || strcasecmp(key, "apiVersion") == 0)
            return node_has(node, "/metadata/name");
    return false;
}

/* An error text reads as a string, or as a mapping of strings. */
static bool may_be_error_text(Node node)
{
    for (size_t i = 0; i < node_count(node); i++)
        if (node_count(node_at(node, i)))
            return false;
    return true;
}

static void report_stray(Sorting *sorting, Node stray)
{
    Location at = node_location(stray);
    if (!node_is_map(stray)) {
        rendered_fail(sorting->faults, RULE_INPUT_NOT_AN_OBJECT, at,
                      "this document cannot be applied: it is %s, not an object",
                      node_type_name(stray));
        return;
    }
    const char *lacking = has_text(stray, "kind")         ? "apiVersion"
                          : has_text(stray, "apiVersion") ? "kind"
                                                          : "apiVersion and no kind";
    rendered_fail(sorting->faults, RULE_INPUT_NOT_AN_OBJECT, at,
                  "this document cannot be applied: it has no %s", lacking);
}

/* Whether the problems of a file that nobody named are worth a finding. */
static bool problems_count(Sorting *sorting)
{
    Error ignored = {.arena = sorting->arena};
    Bytes text = entry_bytes(sorting->arena, sorting->file, &ignored);
    if (!text.data)
        return true;
    if (git_crypt_has_encrypted(text)) {
        rendered_skip(sorting->faults, sorting->file->origin.path, GIT_CRYPT_HIDES_ALL);
        return false;
    }
    bool searchable = strlen(text.data) == text.length;
    if (searchable && !sorting->found.count && !text_has_top_level_kind(text.data))
        return false;
    bool templated = false;
    EACH (document, sorting->documents) {
        const char *own = text_slice(
            sorting->arena, text.data + document.offset,
            document.problem && document.offset + document.size <= text.length ? document.size : 0);
        templated |= text_has_template_action(own);
    }
    if (templated)
        rendered_skip(sorting->faults, sorting->file->origin.path,
                      "it looks like a template, and is no YAML until it is rendered");
    return !templated;
}

static void report_problems(Sorting *sorting)
{
    if (sorting->expectation == CAME_ACROSS && !problems_count(sorting)) {
        sorting->faults->output.incomplete = true;
        return;
    }
    EACH (document, sorting->documents)
        if (document.problem)
            rendered_fail(sorting->faults,
                          document.over_limit ? RULE_INPUT_OVER_LIMIT : RULE_INPUT_SYNTAX,
                          document.problem_at, "this document %s: %s",
                          document.over_limit ? "is not read" : "does not parse", document.problem);
}

static void report_strays(Sorting *sorting)
{
    bool was_manifest =
        sorting->expectation == FORMER_MANIFEST && !sorting->faults->output.incomplete;
    EACH (stray, sorting->strays) {
        if (sorting->expectation == REQUIRED || sorting->found.count ||
            is_nearly_an_object(stray) || (was_manifest && may_be_error_text(stray)))
            report_stray(sorting, stray);
        else if (was_manifest)
            rendered_skip(sorting->faults, sorting->file->origin.path,
                          "it held objects before, and is now YAML of another sort");
    }
}

void documents_unreadable(Rendered *faults, const Entry *file, const char *cause)
{
    rendered_fail(faults, RULE_INPUT_UNREADABLE, (Location){&file->origin, 1, 1, 2},
                  "%s cannot be read: %s", path_shown(file->origin.path), cause);
}

static FoundObjects objects_among(Arena *arena, const Entry *file, Documents documents,
                                  Expectation expectation, Rendered *faults)
{
    Sorting sorting = {.arena = arena,
                       .file = file,
                       .documents = documents,
                       .expectation = expectation,
                       .faults = faults};
    if (entry_problem(file)) {
        documents_unreadable(faults, file, entry_problem(file));
        return sorting.found;
    }
    bool has_problems = false;
    EACH (document, documents) {
        has_problems |= document.problem != NULL;
        if (!document.problem)
            sort_document(&sorting, document.root, &document);
    }
    if (has_problems)
        report_problems(&sorting);
    report_strays(&sorting);
    if (expectation == PIPED && !sorting.found.count && !faults->output.findings.count &&
        !sorting.has_list)
        rendered_fail(faults, RULE_INPUT_NO_OBJECTS, (Location){&file->origin, 1, 1, 2},
                      "%s holds no Kubernetes object: the command that wrote it may have failed",
                      file->origin.path);
    return sorting.found;
}

FoundObjects documents_objects(Arena *arena, const Entry *file, Expectation expectation,
                               Rendered *faults)
{
    return objects_among(arena, file, entry_documents(file), expectation, faults);
}

Rendered *documents_render(Arena *arena, Renderer *renderer, const Entry *file,
                           Expectation expectation)
{
    return documents_render_parsed(arena, renderer, file, entry_documents(file), expectation);
}

Rendered *documents_render_parsed(Arena *arena, Renderer *renderer, const Entry *file,
                                  Documents documents, Expectation expectation)
{
    Arena *scratch = arena_new();
    Rendered *rendered = rendered_new(arena, renderer, file->path);
    FoundObjects objects = {0};
    EACH (found, objects_among(scratch, file, documents, expectation, rendered)) {
        if (!is_openshift_template(found.object))
            PUSH(scratch, &objects, found);
        else
            EACH (object, template_objects(rendered, found.object))
                PUSH(scratch, &objects, (FoundObject){.object = object, .apply = APPLY_LAX});
    }
    EACH (found, objects) {
        Manifest *manifest = rendered_add(
            rendered, rendered_flag(rendered, arena, found.object, NULL),
            scopes_get(&renderer->scopes, object_group_kind(scratch, found.object)),
            renderer->default_ns, found.apply | gitops_marked_flags(scratch, found.object),
            found.text_digest);
        if (manifest)
            manifest->is_short = found.is_short;
    }
    arena_free(scratch);
    return rendered;
}
