/* Which two states the flags mean. */
#include "source/disk.h"
#include "workspace/inputs/internal.h"

/* An old state from git. `snapshot` is NULL where nothing came before. */
typedef struct {
    Snapshot *snapshot;
    const char *name, *id;
} Former;

Transition *transition_from_nothing(Arena *arena, Reader *reader, const FileChanges *step,
                                    const LayoutRules *rules)
{
    Transition *transition = NEW(arena, Transition);
    transition->state = state_new(arena, reader);
    transition->step = step;
    transition->advance = state_advance(transition->state, arena, step);
    transition->layout = layout_new(arena, transition->state, rules);
    return transition;
}

static bool find_base(Workspace *workspace, CommitId *base, const char **name, Error *error)
{
    const Selection *selection = workspace->selection;
    Repository *repository = workspace->repository;
    const char *tip = selection->head ? selection->head : "HEAD";
    CommitId commit;
    if (!selection->head && !selection->base && history_is_unborn(repository))
        return true;
    if (!history_resolve(repository, tip, &commit, error))
        return false;
    if (selection->base) {
        *name = text_concat(workspace->arena, "the merge base with ", selection->base, "");
        return history_merge_base(repository, selection->base, commit, base, error);
    }
    *base = commit;
    Parentage parentage = selection->head ? history_parent(repository, commit, base) : PARENT_FOUND;
    if (parentage == PARENT_FOUND)
        *name = text_concat(workspace->arena, tip, selection->head ? "^" : "", "");
    return parentage != PARENT_NOT_FETCHED ||
           fail(error,
                "the clone is too shallow to have the parent of %s: run `git fetch --deepen 1` "
                "(with actions/checkout: `fetch-depth: 2`)",
                tip);
}

static bool find_former(Workspace *workspace, const Snapshot *like, Former *former, Error *error)
{
    CommitId base = {0};
    if (!workspace_repository(workspace, "--base", error) ||
        !find_base(workspace, &base, &former->name, error))
        return false;
    if (former->name) {
        former->snapshot =
            snapshot_of_commit(workspace->arena, workspace->repository, base, like, error);
        former->id = history_describe(workspace->arena, workspace->repository, base).id;
    }
    return !error->message;
}

static const char *name_of_paths(Arena *arena, Strings paths)
{
    if (paths.count == 1 && text_equal(paths.items[0], "-"))
        return "standard input";
    return paths.count > 3 ? text_count(arena, (int64_t)paths.count, "path")
                           : text_join(arena, paths, ", ");
}

static Comparison *conclude(Workspace *workspace, Transition *transition,
                            const ExtraSources *extra_inputs, Error *error)
{
    if (!workspace_knows_cluster(workspace, transition->old_layout, transition->layout, error) ||
        !workspace_spares_state(workspace, transition->state, transition->layout, error) ||
        !workspace_spares_state(workspace, transition->old_state, transition->old_layout, error) ||
        !extra_inputs_render(workspace, extra_inputs, &transition->extra_inputs, error))
        return NULL;
    Comparison *comparison = compare_states(workspace->arena, transition);
    const Selection *selection = workspace->selection;
    comparison->new_state = selection->head     ? selection->head
                            : selection->staged ? "the index"
                                                : NULL;
    return workspace_had_helm(workspace, error) &&
                   (!workspace->repository ||
                    repository_had_everything(workspace->repository, error))
               ? comparison
               : NULL;
}

/* The old side of a comparison whose sides have no files in common. */
static bool gather_old(Workspace *workspace, Input *old, const char **name, Error *error)
{
    const Selection *selection = workspace->selection;
    if (selection->old.count) {
        *name = name_of_paths(workspace->arena, selection->old);
        return input_gather(workspace, selection->old, NULL, old, error);
    }
    Former former = {0};
    if (selection->base && !find_former(workspace, NULL, &former, error))
        return false;
    *name = former.name;
    if (former.snapshot)
        *old =
            (Input){*input_step(workspace->arena, workspace, NULL, former.snapshot, (Strings){0}),
                    .at_home = true, .whole = true};
    return true;
}

/* Fewer files fit into memory at once, and are not worth reading twice. */
static bool is_worth_parsing_late(const FileChanges *step)
{
    enum { MANY_FILES = 1000 };
    EACH (change, step->changes)
        if (root_graph_tracks(change.after))
            return false;
    return step->changes.count >= MANY_FILES;
}

static const Comparison *compare_paths(Workspace *workspace, Snapshot *from_git, Error *error)
{
    Arena *arena = workspace->arena;
    Reader *reader = &workspace->reader;
    Input *old = NEW(arena, Input), *now = NEW(arena, Input);
    ExtraSources extra_inputs = {0};
    const char *old_name = NULL;
    if (!input_gather(workspace, input_paths(workspace), from_git, now, error) ||
        !gather_old(workspace, old, &old_name, error) ||
        !extra_inputs_gather(workspace, from_git, &extra_inputs, error))
        return NULL;
    now->step.set_aside = extra_inputs.set_aside;
    extra_inputs_set_aside(workspace, old, &now->step.set_aside);
    step_survey(&old->step, arena, reader, true);
    bool parses_late =
        workspace->selection->drops_objects && !old_name && is_worth_parsing_late(&now->step);
    step_survey(&now->step, arena, reader, !parses_late);

    LayoutRules rules = rules_for_input(workspace, now);
    Transition *transition = transition_from_nothing(arena, reader, &now->step, &rules);
    transition->parses_late = parses_late;
    if (old_name) {
        rules = rules_for_old_input(workspace, old, &rules);
        const Transition *former = transition_from_nothing(arena, reader, &old->step, &rules);
        transition->old_state = former->state;
        transition->old_layout = former->layout;
    }
    Comparison *comparison = conclude(workspace, transition, &extra_inputs, error);
    if (!comparison)
        return NULL;
    workspace->input_is_at_home = now->at_home && now->step.snapshot;
    if (workspace->input_is_at_home)
        configured_paths_report(workspace, arena,
                                (ComparedSnapshots){old->at_home ? old->step.snapshot : NULL,
                                                    now->step.snapshot,
                                                    workspace->selection->head != NULL},
                                &comparison->reading);
    comparison->old_state = old_name;
    if (!comparison->new_state)
        comparison->new_state = name_of_paths(arena, input_paths(workspace));
    return comparison;
}

static const Entry *find_in_either(Snapshot *old, Snapshot *new, const char *path, Miss *miss)
{
    const Entry *entry = snapshot_find(new, path, miss);
    return entry || !old ? entry : snapshot_find(old, path, NULL);
}

static bool narrow(Workspace *workspace, Snapshot *old, Snapshot *new, Strings *narrowed,
                   Error *error)
{
    bool everything = false;
    EACH (path, input_paths(workspace)) {
        Miss miss;
        const char *relative = input_relative(workspace, path);
        const Entry *entry = find_in_either(old, new, relative, &miss);
        /* git knows no empty directory, and the default path may be one. */
        if (!entry && !(miss == MISS_ABSENT && disk_is_directory(input_absolute(workspace, path))))
            return fail(error, "%s %s", path, miss_text(miss));
        PUSH(workspace->arena, narrowed, entry ? entry->path : relative);
        everything |= entry && !*entry->path;
    }
    narrowed->count = everything ? 0 : narrowed->count;
    return true;
}

static Transition *transition_between(Workspace *workspace, Snapshot *old, Snapshot *new,
                                      Strings set_aside)
{
    Arena *arena = workspace->arena;
    Reader *reader = &workspace->reader;
    LayoutRules rules = rules_for_repository(workspace);
    FileChanges *first = old ? input_step(arena, workspace, NULL, old, set_aside) : NULL;
    FileChanges *second = input_step(arena, workspace, old, new, set_aside);
    if (first)
        step_survey(first, arena, reader, false);
    step_survey(second, arena, reader, true);
    Transition *transition = transition_from_nothing(arena, reader, first ? first : second, &rules);
    if (!first)
        return transition;
    transition->old_layout = transition->layout;
    transition->step = second;
    transition->advance = state_advance(transition->state, arena, second);
    if (transition->advance->rearranged)
        transition->layout = layout_new(arena, transition->state, &rules);
    return transition;
}

static const Comparison *compare_in_git(Workspace *workspace, Snapshot *from_git, Error *error)
{
    Repository *repository = workspace->repository;
    if (!from_git && repository_is_bare(repository)) {
        fail(error, NO_WORK_TREE);
        return NULL;
    }
    repository_cache_documents(repository, workspace->reader.renderer.contents);
    Snapshot *new =
        from_git ? from_git : snapshot_of_work_tree(workspace->arena, repository, error);
    Former former = {0};
    Strings narrowed = {0};
    ExtraSources extra_inputs = {0};
    if (!new || !find_former(workspace, new, &former, error) ||
        !narrow(workspace, former.snapshot, new, &narrowed, error) ||
        (!workspace->selection->head &&
         !configured_paths_exist(workspace, former.snapshot, new, error)) ||
        !extra_inputs_gather(workspace, from_git, &extra_inputs, error))
        return NULL;
    Transition *transition =
        transition_between(workspace, former.snapshot, new, extra_inputs.set_aside);
    transition->narrowed = narrowed;
    Comparison *comparison = conclude(workspace, transition, &extra_inputs, error);
    if (!comparison)
        return NULL;
    configured_paths_report(
        workspace, workspace->arena,
        (ComparedSnapshots){former.snapshot, new, workspace->selection->head != NULL},
        &comparison->reading);
    comparison->old_state = former.name;
    comparison->old_revision = former.id;
    comparison->new_state = from_git ? comparison->new_state : "the work tree";
    return comparison;
}

/* Whether the old state comes from git, and the whole repository is read. */
static bool uses_git(Workspace *workspace, bool from_git, Error *error)
{
    const Selection *selection = workspace->selection;
    if (!workspace->in_git || selection->all || selection->old.count)
        return false;
    EACH (path, input_paths(workspace))
        if (!input_relative(workspace, path))
            return false;
    Repository *repository = workspace_repository(workspace, "", error);
    if (!repository || from_git || selection->base || repository_is_bare(repository))
        return repository != NULL;
    /* What git ignores, such as a rendered file, has no old state there. */
    EACH (path, input_paths(workspace))
        if (!repository_ignores(repository, input_relative(workspace, path),
                                disk_is_directory(input_absolute(workspace, path))))
            return true;
    return false;
}

const Comparison *workspace_compare(Workspace *workspace, Error *error)
{
    Snapshot *from_git;
    workspace_begin(workspace);
    if (!workspace_named_state(workspace, &from_git, error))
        return NULL;
    if (uses_git(workspace, from_git != NULL, error))
        return compare_in_git(workspace, from_git, error);
    return error->message ? NULL : compare_paths(workspace, from_git, error);
}

const Comparison *workspace_compare_parsed(Workspace *workspace, const Comparison *comparison,
                                           Error *error)
{
    Comparison *parsed = compare_again_parsed(workspace->arena, comparison);
    if (workspace->input_is_at_home)
        configured_paths_report(workspace, workspace->arena,
                                (ComparedSnapshots){NULL, comparison_snapshot(parsed),
                                                    workspace->selection->head != NULL},
                                &parsed->reading);
    return !workspace->repository || repository_had_everything(workspace->repository, error)
               ? parsed
               : NULL;
}
