/* From a HelmRelease to the root that it installs. */
#include "base/base64.h"
#include "base/hash.h"
#include "base/sha256.h"
#include "doc/edit.h"
#include "render/flux/flux.h"
#include "render/gitops/marks.h"
#include "render/helm/release.h"
#include "render/kustomize/kustomize.h"

typedef struct {
    Node spec;
    ChartRelease release;
    const char *top; /* where the paths of `value_files` start */
    Node value_files;
} HelmReleaseSettings;

/* Hooks and `crds/` do not pass through post-renderers. */
static void post_render(RenderJob *job, Node renderer, ChartOutput *output)
{
    Arena *arena = job_arena(job);
    KustomizeOrder order = {.directory = "",
                            .file = job_find(job, "", NULL),
                            .is_post_renderer = true,
                            .stand_in = node_put(arena,
                                                 node_put(arena, node_empty_map(), "patches",
                                                          node_member(renderer, "patches")),
                                                 "images", node_member(renderer, "images"))};
    size_t kept = 0;
    EACH (made, output->objects) {
        if (made.is_in_crds || annotated_list(arena, made.object, "helm.sh/hook").count)
            output->objects.items[kept++] = made;
        else
            PUSH(arena, &order.given, made.object);
    }
    output->objects.count = kept;
    EACH (object, kustomize_build(job, &order))
        PUSH(arena, &output->objects, (ChartObject){.object = object});
}

static CrdPolicy crd_policy(const Root *root, Node spec)
{
    const char *install = node_text_at(spec, "/install/crds"),
               *upgrade = node_text_at(spec, "/upgrade/crds");
    if (text_equal(root->mode == ROOT_INSTALL ? install : upgrade, "CreateReplace"))
        return CRDS_REPLACE;
    bool skips = text_equal(install, "Skip") || node_is_true(node_get(spec, "/install/skipCRDs"));
    return skips && TEXT_IS_ONE_OF(upgrade, "", "Skip") ? CRDS_SKIP : CRDS_CREATE;
}

static void helm_release_render(RenderJob *job, const Root *root)
{
    const HelmReleaseSettings *settings = root->settings;
    Arena *arena = job_arena(job);
    Node spec = job_own(job, root, settings->spec);
    ChartRelease release = settings->release;
    release.values = job_own(job, root, release.values);
    bool optional = node_is_true(node_get(spec, "/chart/spec/ignoreMissingValuesFiles"));
    EACH_ITEM (name, settings->value_files) {
        const char *path = path_join(arena, settings->top, definition_path(arena, node_text(name)));
        if ((job_find(job, path, NULL) || !optional) &&
            !release_add_values_file(job, path, node_location(name), &release.defaults))
            return;
    }
    ChartOutput output = release_render_alone(job, &release);
    EACH_ITEM (renderer, output.objects.count ? node_member(spec, "postRenderers") : NO_NODE)
        post_render(job, node_member(renderer, "kustomize"), &output);
    job_add_metadata(
        job, node_merge(arena, helm_metadata(arena, release.name, release.ns),
                        flux_owner_labels(arena, "helm.toolkit.fluxcd.io", root->owner.id)));
    bool installs = root->mode == ROOT_INSTALL;
    Node action = node_member(spec, installs ? "install" : "upgrade");
    EACH (made, output.objects) {
        unsigned flags = TEXT_IS_ONE_OF(node_text_at(action, "/serverSideApply"), "true", "enabled")
                             ? APPLY_SERVER_SIDE | APPLY_TAKES_FIELDS
                             : 0;
        if (helm_applies(job, made, crd_policy(root, spec), &flags) &&
            !(flags & APPLY_ANEW && node_is_true(node_member(action, "disableHooks"))))
            job_emit(job,
                     object_with_metadata(arena, made.object, node_member(spec, "commonMetadata")),
                     flags);
    }
}

static const char *release_name(Arena *arena, const DiscoveredObject *definition)
{
    enum { LONGEST = 53, KEPT = 40, DIGITS = 12 };
    const char *name = node_text_at(definition->object, "/spec/releaseName");
    const char *target = node_text_at(definition->object, "/spec/targetNamespace");
    name = *name ? name : text_concat(arena, target, *target ? "-" : "", definition->id.name);
    return strlen(name) <= LONGEST ? name
                                   : text_format(arena, "%.*s-%.*s", KEPT, name, DIGITS,
                                                 sha256_hex(arena, (Bytes){name, strlen(name)}));
}

static void add_texts(Arena *arena, Node node, Strings *texts)
{
    if (node_is_string(node) && *node_text(node))
        PUSH(arena, texts, node_text(node));
    for (size_t i = 0; i < node_count(node); i++)
        add_texts(arena, node_at(node, i), texts);
}

static void add_values_from(Survey *survey, const DiscoveredObject *definition, Node reference,
                            Root *root, ChartRelease *release)
{
    Arena *arena = survey->arena;
    const DiscoveredObject *source = flux_find(survey, definition, reference, "");
    const char *key =
        node_has(reference, "/valuesKey") ? node_text_at(reference, "/valuesKey") : "values.yaml";
    const char *target = node_text_at(reference, "/targetPath");
    bool is_secret = node_is(node_member(reference, "kind"), "Secret");
    Node object = source ? source->object : NO_NODE,
         plain = node_member(node_member(object, "stringData"), key);
    Node written = node_exists(plain) ? plain : node_member(node_member(object, "data"), key);
    const char *text = is_secret && !node_exists(plain)
                           ? base64_decode(arena, node_text(written)).data
                           : node_text(written);
    if (source)
        PUSH(arena, &root->sources, source->output);
    /* A text with an unknown variable is still there to be read, unlike an encrypted one. */
    if (!node_exists(written) || !text || text_starts_with(node_text(written), "ENC[")) {
        if (*target)
            release->values = values_set(
                arena, release->values, target,
                node_flagged(arena, node_from_text(arena, "value-kept-elsewhere"), VALUE_UNKNOWN));
        else if (!source || !node_is_true(node_member(reference, "optional")))
            release->unknown_values = text_concat(arena, node_text_at(reference, "/kind"), " ",
                                                  node_text_at(reference, "/name"));
        return;
    }
    Node values =
        *target ? values_typed(arena, node_from_text(arena, text)) : read_yaml(arena, text);
    values = values_placed_at_text(arena, values, written);
    if (is_secret)
        add_texts(arena, values, &release->secrets);
    release->values = *target ? values_set(arena, release->values, target, values)
                              : node_merge(arena, release->values, values);
}

static bool is_unknown(Node value)
{
    return node_has_flag(value, VALUE_UNKNOWN);
}

/* Gives why the chart cannot be had, or NULL. `holder` has `chart`, `version` and `sourceRef`. */
static const char *find_chart(Survey *survey, const DiscoveredObject *holder, Node spec, Root *root,
                              HelmReleaseSettings *settings)
{
    Arena *arena = survey->arena;
    Node reference = node_member(spec, "sourceRef"), name = node_member(spec, "chart"),
         version = node_member(spec, "version");
    const DiscoveredObject *source = flux_find(survey, holder, reference, "");
    ChartRelease *release = &settings->release;
    if (source)
        PUSH(arena, &root->sources, source->output);
    if (is_unknown(name) || is_unknown(version))
        return "its chart or version is a variable that only the cluster knows";
    release->at = node_location(name);
    if (node_is(node_member(reference, "kind"), "HelmRepository") && source) {
        release->source.remote = (Remote){REMOTE_CHART, node_text_at(source->object, "/spec/url"),
                                          node_text(name), node_spelling(version)};
        release->at = node_location(node_exists(version) ? version : name);
        return node_count(node_member(spec, "valuesFiles"))
                   ? "`valuesFiles` of a packaged chart are not read"
                   : NULL;
    }
    FluxPlace place =
        node_is(node_member(reference, "kind"), "GitRepository")
            ? flux_locate_in(survey, holder, reference, definition_path(arena, node_text(name)))
            : (FluxPlace){0};
    if (!place.path)
        return place.unfetched ? place.unfetched
                               : text_format(arena, "its %s %s is not in this repository",
                                             node_text_at(reference, "/kind"),
                                             node_text_at(reference, "/name"));
    release->source.directory = place.path;
    settings->top = place.top;
    settings->value_files = node_member(spec, "valuesFiles");
    root->waits_for_version = !node_is(node_member(spec, "reconcileStrategy"), "Revision");
    EACH_ITEM (file, settings->value_files)
        PUSH(arena, &root->also,
             path_join(arena, place.top, definition_path(arena, node_text(file))));
    return NULL;
}

static const char *find_referenced_chart(Survey *survey, const DiscoveredObject *definition,
                                         Root *root, HelmReleaseSettings *settings)
{
    Node reference = node_get(definition->object, "/spec/chartRef");
    if (!node_is_map(reference))
        return find_chart(survey, definition, node_get(definition->object, "/spec/chart/spec"),
                          root, settings);
    const DiscoveredObject *source = flux_find(survey, definition, reference, "");
    if (!source)
        return text_format(survey->arena, "its %s %s is not in this repository",
                           node_text_at(reference, "/kind"), node_text_at(reference, "/name"));
    PUSH(survey->arena, &root->sources, source->output);
    Node spec = node_member(source->object, "spec"), ref = node_member(spec, "ref");
    if (text_equal(source->id.kind, "HelmChart"))
        return find_chart(survey, source, spec, root, settings);
    Node version = node_member(ref, node_has(ref, "/digest")   ? "digest"
                                    : node_has(ref, "/semver") ? "semver"
                                                               : "tag");
    settings->release.source.remote =
        remote_oci_chart(survey->arena, node_text_at(spec, "/url"),
                         node_is_set(version) ? node_spelling(version) : "latest");
    settings->release.at = node_location(version);
    return is_unknown(version) || is_unknown(node_member(spec, "url"))
               ? "its chart or version is a variable that only the cluster knows"
               : NULL;
}

static uint64_t digest_of(Arena *arena, const HelmReleaseSettings *settings)
{
    const ChartRelease *release = &settings->release;
    uint64_t digest = hash_number(node_hash(settings->spec), node_hash(release->values));
    digest = hash_number(hash_text(digest, release->unknown_values ? release->unknown_values : ""),
                         node_hash(settings->value_files));
    return hash_text(hash_text(digest, release->name),
                     release->source.directory ? "" : remote_key(arena, release->source.remote));
}

void helm_release_follow(Survey *survey, DiscoveredObject *definition)
{
    Arena *arena = survey->arena;
    Node spec = node_member(definition->object, "spec");
    const char *target = node_text_at(spec, "/targetNamespace"),
               *storage = node_text_at(spec, "/storageNamespace");
    HelmReleaseSettings *settings = NEW(arena, HelmReleaseSettings);
    ChartRelease *release = &settings->release;
    *settings = (HelmReleaseSettings){
        spec,
        {.name = release_name(arena, definition),
         .is_helm_release = true,
         .ns = *target              ? target
               : *definition->id.ns ? definition->id.ns
                                    : "default",
         .skips_schema = node_is_true(node_get(spec, "/upgrade/disableSchemaValidation"))},
        .top = ""};
    Root *root =
        survey_root(survey, definition, definition_file(definition), helm_release_render, settings);
    const char *obstacle = find_referenced_chart(survey, definition, root, settings);
    if (obstacle) {
        Node reference =
            node_get(spec, node_has(spec, "/chartRef") ? "/chartRef" : "/chart/spec/sourceRef");
        flux_skip(survey, definition, flux_find(survey, definition, reference, ""),
                  text_format(arena, "what the chart of %s installs is not predicted: %s",
                              identity_text(arena, definition->id), obstacle));
        return;
    }
    EACH_ITEM (reference, node_member(spec, "valuesFrom"))
        add_values_from(survey, definition, reference, root, release);
    release->values = node_merge(
        arena, release->values,
        node_is_map(node_member(spec, "values")) ? node_member(spec, "values") : NO_NODE);
    /* All that makes helm-controller uninstall first is in the name. */
    root->name = text_format(arena, "%s (release %s in %s%s%s) in %s",
                             identity_text(arena, definition->id), release->name, release->ns,
                             *storage ? ", stored in " : "", storage, definition->cluster->name);
    root->digest = digest_of(arena, settings);
    root->default_ns = release->ns;
    root->owner.creates_namespace =
        node_is_true(node_get(definition->object, "/spec/install/createNamespace"));
    root->is_chart = true;
    root->is_generated = !release->source.directory;
    root->path = root->is_generated ? root->path : release->source.directory;
    root->apply = survey_inherited_flags(definition) |
                  (node_is_true(node_member(spec, "suspend")) ? APPLY_OUTLIVES_OWNER : 0);
    survey_add(survey, flux_destination(survey, definition), definition, root);
}
