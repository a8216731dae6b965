/* What is read beside the two states: --live, --context and each cluster's context. */
#include "generated/catalogue/input.h"
#include "workspace/inputs/internal.h"

void extra_inputs_set_aside(Workspace *workspace, const Input *input, Strings *set_aside)
{
    EACH (shown, input->shown) {
        bool holds_a_path = false;
        EACH (path, input_paths(workspace)) {
            const char *relative = input_relative(workspace, path);
            holds_a_path |=
                path_within(relative ? relative : input_absolute(workspace, path), shown);
        }
        if (!holds_a_path)
            PUSH(workspace->arena, set_aside, shown);
    }
}

static bool gather(Workspace *workspace, Strings paths, Snapshot *from_git, ExtraInput about,
                   ExtraSources *found, Error *error)
{
    ExtraSource made = {.about = about};
    if (!paths.count)
        return true;
    if (!input_gather(workspace, paths, from_git, &made.input, error))
        return false;
    made.input.step.excludes = (Strings){0};
    step_survey(&made.input.step, workspace->arena, &workspace->reader, true);
    if (!about.cluster)
        extra_inputs_set_aside(workspace, &made.input, &found->set_aside);
    PUSH(workspace->arena, &found->inputs, made);
    return true;
}

/* A path that the commit or index lacks may be one that git ignores, or a checkout next door. */
static bool gather_for_cluster(Workspace *workspace, ConfiguredCluster cluster, Snapshot *from_git,
                               ExtraSources *found, Error *error)
{
    Arena *arena = workspace->arena;
    Strings committed = {0}, on_disk = {0};
    EACH (path, cluster.context) {
        bool in_state = from_git && snapshot_find(from_git, path_clean(arena, path), NULL);
        PUSH(arena, in_state ? &committed : &on_disk, path_join(arena, workspace->home, path));
    }
    ExtraInput about = {.cluster = cluster.name};
    Error cause = {.arena = arena};
    return (gather(workspace, committed, from_git, about, found, &cause) &&
            gather(workspace, on_disk, NULL, about, found, &cause)) ||
           fail(error, "in the context of cluster %s: %s", cluster.name, cause.message);
}

bool extra_inputs_gather(Workspace *workspace, Snapshot *from_git, ExtraSources *found,
                         Error *error)
{
    const Selection *selection = workspace->selection;
    EACH (cluster, selection->clusters)
        if ((!selection->cluster || text_equal(selection->cluster, cluster.name)) &&
            !gather_for_cluster(workspace, cluster, from_git, found, error))
            return false;
    return gather(workspace, selection->context, NULL, (ExtraInput){0}, found, error) &&
           gather(workspace, selection->live, NULL, (ExtraInput){.live = true}, found, error);
}

static bool is_empty_list(const Entry *file)
{
    EACH (document, entry_documents(file))
        if (!text_ends_with(node_text_at(document.root, "/kind"), "List"))
            return false;
    return true;
}

/* kubectl gives an empty list where it finds nothing. Anything else is the output of a failure. */
static void report_empty_live(Rendered *live, const Input *input)
{
    EACH (file, input->step.files) {
        const Entry *entry = file->entry;
        if (is_empty_list(entry))
            rendered_skip(live, entry->origin.path,
                          "it holds no live object, so all is as offline");
        else
            rendered_fail(live, RULE_INPUT_NO_OBJECTS, (Location){&entry->origin, 1, 1, 2},
                          "%s is given as --live, but holds no Kubernetes object",
                          entry->origin.path);
    }
}

bool extra_inputs_render(Workspace *workspace, const ExtraSources *found, ExtraInputs *rendered,
                         Error *error)
{
    Arena *arena = workspace->arena;
    const char *wanted = workspace->selection->cluster;
    LayoutRules rules = {.literal = true, .only_name = wanted ? wanted : DEFAULT_CLUSTER};
    EACH_REF (each, found->inputs) {
        const Transition *transition =
            transition_from_nothing(arena, &workspace->reader, &each->input.step, &rules);
        if (!workspace_spares_state(workspace, transition->state, transition->layout, error))
            return false;
        const Rendering *rendering = list_clusters(arena, transition);
        ExtraInput extra = each->about;
        extra.objects = rendered_new(arena, &workspace->reader.renderer, "");
        RenderOutput *output = &extra.objects->output;
        output->manifests = rendering->clusters.items[0].objects;
        output->findings = rendering->reading.findings;
        output->skipped = rendering->reading.skipped;
        if (extra.live && !output->manifests.count && !output->findings.count)
            report_empty_live(extra.objects, &each->input);
        EACH (finding, output->findings)
            finding->clusters = (Strings){0};
        PUSH(arena, rendered, extra);
    }
    return true;
}

bool workspace_read_live(Workspace *workspace, Bytes text, Manifests *live, Error *error)
{
    Arena *arena = workspace->arena;
    Input *input = NEW(arena, Input);
    input_of_text(workspace, "<cluster>", text, input);
    input->step.excludes = (Strings){0};
    step_survey(&input->step, arena, &workspace->reader, true);
    const char *wanted = workspace->selection->cluster;
    LayoutRules rules = {.literal = true, .only_name = wanted ? wanted : DEFAULT_CLUSTER};
    const Rendering *rendering = list_clusters(
        arena, transition_from_nothing(arena, &workspace->reader, &input->step, &rules));
    EACH (finding, rendering->reading.findings)
        if (finding->level == LEVEL_ERROR)
            return fail(error, "the cluster's answer cannot be read: %s", finding->message);
    *live = rendering->clusters.items[0].objects;
    return true;
}
