#include "render/helm/release.h"

#include "base/hash.h"
#include "base/regex.h"
#include "doc/edit.h"
#include "doc/json.h"
#include "generated/catalogue/helm.h"
#include "render/helm/helm_error.h"
#include "render/job.h"
#include "render/objects/encryption.h"
#include "render/renderers.h"
#include "source/memory.h"

#include <inttypes.h>

#define SOURCE_COMMENT "# Source: "
/* A template and its line, as helm's errors name them. The last is where the error is. */
#define TEMPLATE_PLACE "[^\\s(\"/]+/((?:charts/[^\\s:]+/)?templates/[^\\s:)]+)(?::(\\d+))?"

typedef struct {
    RenderJob *job;
    Arena *arena;
    const ChartRelease *release;
    HelmCall call;
    ChartAnchor anchor;
    ChartOutput output;
} ReleaseRender;

static bool parses(RenderJob *job, const Entry *file)
{
    EACH (document, entry_documents(file)) {
        if (document.problem || !node_is_map(document.root)) {
            job_fail(job, RULE_HELM_INVALID_CHART,
                     document.problem ? document.problem_at : node_location(document.root),
                     "helm cannot read this file: %s",
                     document.problem ? document.problem : "it is no mapping");
            return false;
        }
    }
    return true;
}

bool release_add_values_file(RenderJob *job, const char *path, Location named_at, Node *values)
{
    Arena *arena = job_arena(job);
    Miss miss = MISS_ABSENT;
    const Entry *file = job_find(job, path, &miss);
    if (!file && miss == MISS_SUBMODULE) {
        job_skip_at(job, named_at, "%s %s", path, miss_text(miss));
        return false;
    }
    if (!file || file->kind != ENTRY_FILE) {
        job_fail(job, RULE_HELM_MISSING_FILE, named_at,
                 "the chart is not rendered: the values file %s %s", path,
                 file ? "is a directory" : miss_text(miss));
        return false;
    }
    if (!node_is_map(entry_first_document(file)) &&
        git_crypt_has_encrypted(entry_bytes(arena, file, &(Error){.arena = arena}))) {
        job_skip(job, file, GIT_CRYPT_HIDES_ALL);
        return false;
    }
    if (!parses(job, file))
        return false;
    EACH (document, entry_documents(file))
        *values = node_merge(arena, *values,
                             sops_has_encrypted(document.strict_root)
                                 ? sops_without_decrypting(arena, document.strict_root)
                                 : document.strict_root);
    return true;
}

/* The values of a chart in the repository are the user's too. False where its files are bad. */
static bool read_local_chart(ReleaseRender *render)
{
    const ChartRelease *release = render->release;
    const char *directory = release->source.directory;
    Miss miss = MISS_ABSENT;
    const Entry *metadata =
        job_find(render->job, path_join(render->arena, directory, "Chart.yaml"), &miss);
    const Entry *defaults =
        job_find(render->job, path_join(render->arena, directory, "values.yaml"), NULL);
    if (!metadata && miss != MISS_ABSENT)
        return true;
    if (!metadata) {
        job_fail(render->job, RULE_HELM_MISSING_FILE, release->at,
                 "there is no chart in %s: it has no Chart.yaml", path_shown(directory));
        return false;
    }
    if (!parses(render->job, metadata) || (defaults && !parses(render->job, defaults)))
        return false;
    render->anchor.directory = mount_name_of(render->arena, directory) ? NULL : directory;
    render->anchor.label = text_concat(render->arena, "the chart ", path_shown(directory), "");
    if (!render->anchor.directory)
        return true;
    render->anchor.at = node_location(node_member(entry_first_document(metadata), "version"));
    Node own = node_exists(release->defaults) ? release->defaults
               : defaults                     ? entry_first_document(defaults)
                                              : NO_NODE;
    render->anchor.values = node_merge(render->arena, own, release->values);
    return true;
}

/* A file in the chart's mount, at which reports place what is about the template `name`. */
static const Entry *part_of(ReleaseRender *render, const char *name, Bytes text)
{
    Arena *lasting = job_lasting_arena(render->job);
    return entry_of_text(lasting, path_join(render->arena, render->anchor.mount, name),
                         (Bytes){text_slice(lasting, text.data, text.length), text.length});
}

/* helm takes two objects without --- between them for one, whose later keys win. */
static const Entry *without_overwritten(ReleaseRender *render, const char *name, const Entry *part)
{
    EACH (document, entry_documents(part)) {
        if (!document.lacks_separator)
            continue;
        job_warn(render->job, RULE_HELM_OBJECT_OVERWRITTEN, document.problem_at,
                 "an object is never applied: the next one follows it without a line of ---, and "
                 "overwrites it");
        char *text =
                 text_copy(render->arena,
                           entry_bytes(render->arena, part, &(Error){.arena = render->arena}).data),
             *at = text;
        for (uint32_t line = 1; *at && line < document.problem_at.line; line += *at++ == '\n')
            if (*at != '\n' && (size_t)(at - text) >= document.offset)
                *at = ' ';
        return part_of(render, name, (Bytes){text, strlen(text)});
    }
    return part;
}

static const char *template_of(Arena *arena, Bytes part)
{
    if (!text_starts_with(part.data, SOURCE_COMMENT))
        return "Chart.yaml";
    const char *path = part.data + strlen(SOURCE_COMMENT);
    size_t chart_name = strcspn(path, "/\n");
    path += path[chart_name] == '/' && !text_starts_with(path, "crds/") ? chart_name + 1 : 0;
    const char *name = path_clean(arena, text_slice(arena, path, strcspn(path, "\r\n")));
    return path_leaves(name) ? "Chart.yaml" : name;
}

static void add_part(ReleaseRender *render, const ValueIndex *index, const char *name,
                     const Entry *part)
{
    bool is_in_crds =
        (text_starts_with(name, "crds/") || strstr(name, "/crds/")) && !strstr(name, "templates/");
    EACH (object, job_objects(render->job, without_overwritten(render, name, part))) {
        bool is_definition = node_is(node_member(object, "kind"), "CustomResourceDefinition");
        PUSH(render->arena, &render->output.objects,
             (ChartObject){is_definition ? object : value_index_place(index, object), is_in_crds});
    }
}

/* Parsing a large output takes far longer than reading it. A chart may give another text for the
 * same input once the first has left the cache, so the text counts in the key too. */
static ContentCache *parsed_parts(const ReleaseRender *render, HelmResult result)
{
    enum { LEAST_WORTH_KEEPING = 16 << 10 };
    if (result.text.length < LEAST_WORTH_KEEPING)
        return NULL;
    return content_cache_open_beside_render(
        job_lasting_arena(render->job),
        text_format(render->arena, "%s %" PRIx64, result.key,
                    hash_bytes(0, result.text.data, result.text.length)));
}

static void add_objects(ReleaseRender *render, HelmResult result)
{
    Arena *lasting = job_lasting_arena(render->job);
    const ValueIndex *index =
        value_index_new(render->arena, render->anchor.values, render->release->secrets);
    ContentCache *parsed = parsed_parts(render, result);
    const char *start = result.text.data, *end = start + result.text.length;
    for (const char *at = start; at < end;) {
        at += text_starts_with(at, "---\n") ? strlen("---\n") : 0;
        const char *next = strstr(at, "\n---\n" SOURCE_COMMENT);
        next = next ? next + 1 : end;
        Bytes text = {text_slice(lasting, at, (size_t)(next - at)), (size_t)(next - at)};
        const char *name = template_of(render->arena, text);
        add_part(render, index, name,
                 entry_of_part(lasting, path_join(render->arena, render->anchor.mount, name), text,
                               parsed, (uint64_t)(at - start)));
        at = next;
    }
    content_cache_save(parsed);
}

/* The line is the template's own, which the column 0 says. */
static Location place_of_error(ReleaseRender *render, const char *said)
{
    Regex *pattern = regex_compile(render->arena, TEMPLATE_PLACE, &(Error){.arena = render->arena});
    const char *name = "values.yaml";
    int64_t line = 0;
    for (size_t from = 0; regex_find(pattern, (Bytes){said, strlen(said)}, from) == REGEX_HIT;) {
        Bytes whole = regex_group(pattern, 0), file = regex_group(pattern, 1),
              number = regex_group(pattern, 2);
        name = text_slice(render->arena, file.data, file.length);
        if (!number.data ||
            !text_to_int(text_slice(render->arena, number.data, number.length), &line))
            line = 0;
        from = (size_t)(whole.data - said) + whole.length;
    }
    return (Location){&part_of(render, name, (Bytes){"", 0})->origin, (uint32_t)line, 0, 0};
}

static const char *public_error(ReleaseRender *render, const char *said)
{
    Error error = {.arena = render->arena};
    const ArchiveFiles *files = chart_files(render->job, render->call.chart, &error);
    Builder texts = builder_new(render->arena, NO_NODE);
    Map seen = {0};
    EACH (file, files ? *files : (ArchiveFiles){0})
        if (map_add(render->arena, &seen, file.path))
            builder_put(&texts, file.path, node_from_bytes(render->arena, file.content));
    Snapshot *snapshot = snapshot_of_texts(render->arena, builder_map(&texts));
    return helm_error_text(render->arena, snapshot_find(snapshot, "", NULL), render->anchor.values,
                           said);
}

static void report_failure(ReleaseRender *render, const char *said)
{
    const char *cause = text_as_clause(render->arena, public_error(render, said));
    bool is_of_chart = strstr(said, "Error: parse error") || strstr(said, "Error: validation:") ||
                       strstr(said, "missing in charts/ directory") || strstr(said, "cannot load");
    const char *unknown = render->release->unknown_values;
    if (!unknown && node_holds_flag(render->release->values, VALUE_UNKNOWN))
        unknown = "variables or encrypted text";
    if (strstr(said, "requires kubeVersion") || (unknown && !is_of_chart)) {
        render->output.missing = text_format(
            render->arena, "%s is not rendered%s%s: helm says: %s", render->anchor.label,
            unknown ? " without the values from " : "", unknown ? unknown : "", cause);
        return;
    }
    RuleId rule = is_of_chart                                    ? RULE_HELM_INVALID_CHART
                  : strstr(said, "specifications of the schema") ? RULE_HELM_VALUES_REFUSED
                                                                 : RULE_HELM_RENDER_FAILS;
    job_fail(render->job, rule, place_of_error(render, said), "%s does not render: %s",
             render->anchor.label, cause);
    render->output.failed = true;
}

/* Many charts refuse an upgrade without the password that they would look up in the cluster. */
static void run(ReleaseRender *render)
{
    HelmResult result = helm_run(render->job, &render->call);
    if (result.outcome == HELM_FAILED && render->call.upgrades) {
        render->call.upgrades = false;
        result = helm_run(render->job, &render->call);
    }
    if (result.outcome == HELM_RENDERED)
        add_objects(render, result);
    else if (result.outcome == HELM_FAILED)
        report_failure(render, result.text.data);
    else
        render->output.missing = text_concat(render->arena, render->anchor.label,
                                             " is not rendered: ", result.text.data);
}

static void note_unknown_values(ReleaseRender *render)
{
    const char *source = render->release->unknown_values;
    if (!source || !render->output.objects.count)
        return;
    job_add_hole(
        render->job,
        (Hole){.skipped = {location_file(render->release->at),
                           text_format(render->arena, "%s is rendered without the values from %s",
                                       render->anchor.label, source)},
               .digest = hash_text(0, source)});
    EACH (made, render->output.objects)
        job_may_rewrite(render->job, made.object, source);
}

/* Many charts make whatever objects their values list. */
static bool bears_on_discovery(const ReleaseRender *render)
{
    return traits_may_define(render->anchor.traits) ||
           strings_contain(render->anchor.traits, TRAIT_GITOPS) ||
           text_contains_any(json_write(render->arena, render->release->values, WRITE_SECRETS),
                             gitops_markers);
}

ChartOutput release_render(RenderJob *job, const ChartRelease *release)
{
    Arena *arena = job_arena(job);
    const Root *root = job_root(job);
    ReleaseRender render = {
        job, arena, release,
        .call = {.name = release->name ? release->name : PLACEHOLDER_RELEASE,
                 .ns = release->ns ? release->ns : job_renderer(job)->default_ns,
                 .values = release->values,
                 .defaults = release->defaults,
                 .more_apis = release->more_apis,
                 .skips_schema = release->skips_schema},
        .anchor = {.at = release->at, .named_at = release->at, .values = release->values}};
    const Chart *chart = render.call.chart = chart_find(job, release->source);
    const char *name =
        release->source.directory ? release->source.directory : release->source.remote.name;
    render.anchor.mount = text_replace(
        arena, text_format(arena, "<%s as %s in %s>", name, render.call.name, render.call.ns), "/",
        ":");
    render.anchor.label =
        text_format(arena, "the chart %s %s", name, chart->version ? chart->version : "");
    if (release->source.directory && !read_local_chart(&render))
        return (ChartOutput){.failed = true};
    render.anchor.digest = chart->digest;
    render.anchor.version = chart->version;
    render.anchor.resolved = chart->resolved;
    render.anchor.traits = chart->missing ? (Strings){0} : chart_traits(job, chart);
    if (root->mode == ROOT_INSPECT && !chart->missing)
        render.anchor.unknown_keys = release_unknown_keys(job, &render.call);
    job_add_anchor(job, render.anchor);

    bool is_wanted =
        root->mode <= ROOT_INSTALL || (root->mode == ROOT_DISCOVER && bears_on_discovery(&render));
    render.call.upgrades = release->is_helm_release && root->mode != ROOT_INSTALL && is_wanted &&
                           strings_contain(render.anchor.traits, TRAIT_UPGRADE);
    if (chart->missing)
        render.output.missing = chart->missing;
    else if (root->mode == ROOT_PROBE && !release->unknown_values)
        release_probe_keys(job, &render.call, render.anchor.label, root->suspects);
    else if (is_wanted && !chart->is_library)
        run(&render);
    if (!is_wanted && !root->is_chart && !chart->missing) {
        render.output.missing = "its objects are not asked for";
        job_leave_out_chart(job);
    }
    note_unknown_values(&render);
    return render.output;
}

ChartOutput release_render_alone(RenderJob *job, const ChartRelease *release)
{
    ChartOutput output = release_render(job, release);
    if (output.missing)
        job_skip_at(job, release->at, "%s", output.missing);
    return output;
}
