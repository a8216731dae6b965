#include "api/recheck.h"

#include "api/denied_state.h"

/* A denied change is mended soon, or it blocks everyone. */
enum { COMMITS_BACK = 20 };

typedef struct {
    ApiRun *run;
    DeniedState *denied_state;
} Replay;

static Map denied_keys(const Prediction *prediction)
{
    Map keys = {0};
    EACH (change, prediction->changes)
        if (change->verdict == VERDICT_DENIED)
            map_add(prediction->arena, &keys,
                    identity_key_in(prediction->arena, change->cluster, change->object));
    return keys;
}

static Map denials_in(ApiRun *run, const Report *report, Inventory *inventory)
{
    Report trial = {.prediction.arena = run->arena, .files = report->files};
    run_predict(run, inventory, NULL, &trial);
    return denied_keys(&trial.prediction);
}

/* The keys of the updates that are denied for what was there before, and pass as new objects. */
static Map denied_for_their_past(ApiRun *run, const Report *report)
{
    Arena *arena = run->arena;
    Map denied = denied_keys(&report->prediction), found = {0};
    EACH (inventory, report->comparison->inventories) {
        Inventory *as_new = denied.entries.count ? inventory_copy(arena, inventory) : NULL;
        Strings keys = {0};
        for (size_t i = 0; as_new && i < as_new->edits.count; i++) {
            ManifestEdit *edit = &as_new->edits.items[i];
            const char *key = edit->before && edit->after
                                  ? identity_key_in(arena, inventory->cluster, edit->after->id)
                                  : NULL;
            if (key && map_get(&denied, key)) {
                edit->before = NULL;
                PUSH(arena, &keys, key);
            }
        }
        Map still = keys.count ? denials_in(run, report, as_new) : (Map){0};
        EACH (key, keys)
            if (!map_get(&still, key))
                map_add(arena, &found, key);
    }
    return found;
}

/* The same flags, with `base` and `head` unless they are NULL. With a head, no path narrows it. */
static ApiRun *run_like(const ApiRun *run, Arena *arena, const char *base, const char *head)
{
    preadmit_options options = {.arena = arena};
    EACH (flag, run->flags)
        if (!head || !TEXT_IS_ONE_OF(flag.name, "staged", "path"))
            PUSH(arena, &options.values, flag);
    if (base)
        PUSH(arena, &options.values, (OptionValue){"base", base});
    if (head) {
        PUSH(arena, &options.values, (OptionValue){"head", head});
        PUSH(arena, &options.values, (OptionValue){"path", workspace_home(run->workspace)});
    }
    return run_open(arena, &options, NULL);
}

/* Adds the keys of the objects that are new since the merge base. False where there is none. */
static bool add_created(const ApiRun *run, const char *base, const char *head, Map *keys)
{
    Arena *scratch = arena_new();
    ApiRun *other = run_like(run, scratch, base, head);
    const Comparison *comparison =
        other ? workspace_compare(other->workspace, &(Error){.arena = scratch}) : NULL;
    bool compared = comparison != NULL;
    for (size_t i = 0; compared && i < comparison->inventories.count; i++) {
        const Inventory *inventory = comparison->inventories.items[i];
        EACH (edit, inventory->edits)
            if (!edit.before && edit.after)
                map_add(run->arena, keys,
                        identity_key_in(run->arena, inventory->cluster, edit.after->id));
    }
    arena_free(scratch);
    return compared;
}

/* The keys of the objects that the default branch lacks. After a squash merge it has made them
 * too. */
static Map only_on_this_branch(const ApiRun *run, const char **branch)
{
    static const char *const usual[] = {"origin/HEAD", "origin/main", "origin/master", "main",
                                        "master"};
    Map ours = {0}, theirs = {0}, keys = {0};
    for (size_t i = 0; i < COUNT_OF(usual) && !*branch; i++)
        *branch = add_created(run, usual[i], NULL, &ours) ? usual[i] : NULL;
    if (ours.entries.count && add_created(run, "HEAD", *branch, &theirs))
        EACH (entry, ours.entries)
            if (!map_get(&theirs, entry.key))
                map_add(run->arena, &keys, entry.key);
    return keys;
}

static bool replay_commit(void *context, Arena *arena, const Comparison *comparison)
{
    Replay *replay = context;
    preadmit_prediction *prediction = run_begin(replay->run, arena, &comparison->reading);
    EACH (inventory, comparison->inventories)
        denied_state_predict(replay->denied_state, replay->run, inventory, comparison->commit,
                             &prediction->report);
    return true;
}

static DeniedState *recent_denials(const ApiRun *run, const char *tip)
{
    Arena *scratch = arena_new();
    Replay replay = {run_like(run, scratch, NULL, NULL), denied_state_new(run->arena)};
    HistoryWalk walk = {
        .range = tip, .most = COMMITS_BACK, .context = &replay, .visit = replay_commit};
    /* A history that cannot be walked, as in a shallow clone, explains nothing. */
    if (replay.run)
        workspace_walk(replay.run->workspace, &walk, &(Error){.arena = scratch});
    arena_free(scratch);
    return replay.denied_state;
}

static void undo_denied(ApiRun *run, const Report *report, const DeniedState *denied_state,
                        Inventory *inventory, const Map *suspects, Strings *assumptions)
{
    Arena *arena = run->arena;
    Inventory *rebased = denied_state_inventory(denied_state, arena, inventory);
    Map still = rebased ? denials_in(run, report, rebased) : (Map){0};
    for (size_t i = 0; rebased && i < inventory->edits.count; i++) {
        ManifestEdit *edit = &inventory->edits.items[i];
        if (!edit->after)
            continue;
        const char *key = identity_key_in(arena, inventory->cluster, edit->after->id);
        if (!map_get(suspects, key) || map_get(&still, key) ||
            edit->before == rebased->edits.items[i].before)
            continue;
        edit->before = rebased->edits.items[i].before;
        PUSH(arena, assumptions,
             text_format(arena, "the cluster never got the last change to %s, since it was denied",
                         identity_text(arena, edit->after->id)));
    }
}

bool recheck_denials(ApiRun *run, const Report *report, Strings *assumptions)
{
    Arena *arena = run->arena;
    const Selection *selection = &run->options.selection;
    const Comparison *comparison = report->comparison;
    Map suspects = comparison->old_revision && !selection->live.count
                       ? denied_for_their_past(run, report)
                       : (Map){0};
    if (!suspects.entries.count)
        return false;
    const char *branch = NULL;
    Map unmerged =
        selection->base || selection->head ? (Map){0} : only_on_this_branch(run, &branch);
    const DeniedState *denied_state = recent_denials(run, comparison->old_revision);
    EACH (inventory, comparison->inventories) {
        undo_denied(run, report, denied_state, inventory, &suspects, assumptions);
        EACH_REF (edit, inventory->edits) {
            if (!edit->before || !edit->after)
                continue;
            const char *key = identity_key_in(arena, inventory->cluster, edit->after->id);
            if (!map_get(&suspects, key) || !map_get(&unmerged, key))
                continue;
            edit->before = NULL;
            PUSH(arena, assumptions,
                 text_format(arena, "%s is in no cluster yet, since %s lacks it",
                             identity_text(arena, edit->after->id), branch));
        }
    }
    return assumptions->count > 0;
}
