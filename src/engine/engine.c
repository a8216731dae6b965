/* Replays a change in parts where it can, and else whole. */
#include "engine/engine.h"

#include "base/pool.h"
#include "engine/replay.h"
#include <pthread.h>

enum { PART_EDITS = 128, MOST_PARTS = 64, MOST_UNPARSED_PARTS = 1024, PART_ARENA = 64 << 10 };

typedef struct {
    const EngineRun *whole;
    PendingApplies applies;
    Parts *parts;
    Prediction *results; /* one for each part, in `kept` */
    Arena *kept;
    pthread_mutex_t lock; /* of `kept` */
} PartsWork;

static PendingApply with_parsed_edit(EngineRun *run, PendingApply pending)
{
    ManifestEdit *edit = arena_copy(run->arena, pending.edit, sizeof(ManifestEdit));
    edit->after = parse_manifest(run, edit->after);
    return (PendingApply){edit, pending.route};
}

static void replay_part(void *context, size_t index)
{
    PartsWork *work = context;
    if (work->parts->are_entangled)
        return;
    Prediction own = {.arena = arena_new_sized(PART_ARENA)};
    EngineRun run = {.arena = own.arena,
                     .systems = work->whole->systems,
                     .settings = work->whole->settings,
                     .inventory = work->whole->inventory,
                     .given = work->whole->given,
                     .prediction = &own,
                     .part = work->parts->list.items[index]};
    PendingApplies applies = {0};
    EACH (position, run.part->edits)
        PUSH(run.arena, &applies, with_parsed_edit(&run, work->applies.items[position]));
    if (!work->parts->are_entangled) {
        controllers_open(&run);
        replay(&run, applies);
        pthread_mutex_lock(&work->lock);
        work->results[index] = prediction_rescue(work->kept, &own);
        pthread_mutex_unlock(&work->lock);
    }
    arena_free(own.arena);
}

/* The changes go in the order of sending, and what several parts say is said once. */
static void join_parts(Arena *scratch, const PartsWork *work, Prediction *prediction)
{
    Prediction joined = {.arena = scratch};
    Change **changes = NEW_ARRAY(joined.arena, Change *, work->applies.count);
    EACH (part, work->parts->list) {
        Prediction *result = &work->results[part_at.index];
        EACH (position, part->edits)
            changes[position] = result->changes.items[position_at.index];
        result->changes.count = 0;
        prediction_append(&joined, result);
    }
    joined.changes.items = changes;
    joined.changes.count = joined.changes.capacity = work->applies.count;
    prediction_drop_repeated_remarks(&joined);
    prediction_append(prediction, &joined);
}

/* A part is large enough that its setting up does not count, and fits the processor's cache. Each
 * may search all objects of a kind, so their number has a limit. Among unparsed manifests, only
 * identities can be searched, which is quick. */
static size_t part_size(const Inventory *inventory)
{
    size_t size =
        inventory->edits.count / (inventory->parse_siblings ? MOST_UNPARSED_PARTS : MOST_PARTS);
    return size > PART_EDITS ? size : PART_EDITS;
}

static bool replay_in_parts(const EngineRun *whole, PendingApplies applies)
{
    if (applies.count / PART_EDITS < 2)
        return false;
    Arena *scratch = arena_new();
    Manifests edits = {NEW_ARRAY(scratch, const Manifest *, applies.count), 0, applies.count};
    EACH (pending, applies)
        PUSH(scratch, &edits, edited_manifest(pending.edit));
    PartsWork work = {whole, applies, parts_divide(scratch, edits, part_size(whole->inventory)),
                      .kept = arena_new(), .lock = PTHREAD_MUTEX_INITIALIZER};
    size_t count = work.parts->list.count > 1 ? work.parts->list.count : 0;
    work.results = NEW_ARRAY(scratch, Prediction, count);
    pool_run_large(whole->settings->threads, count, replay_part, &work);
    bool holds = count && !work.parts->are_entangled;
    arena_adopt(holds ? whole->prediction->arena : scratch, work.kept);
    if (holds)
        join_parts(scratch, &work, whole->prediction);
    arena_free(scratch);
    return holds;
}

void engine_predict(const System *const *systems, const Settings *settings, Inventory *inventory,
                    Prediction *prediction)
{
    if (!inventory->edits.count || inventory->needs_parsing)
        return;
    Arena *scratch = arena_new();
    GivenIndex given = given_index(scratch, inventory);
    EngineRun run = {.arena = prediction->arena,
                     .systems = systems,
                     .settings = settings,
                     .inventory = inventory,
                     .given = &given,
                     .prediction = prediction};
    controllers_open(&run);
    PendingApplies applies = replay_plan(&run);
    bool is_done = replay_in_parts(&run, applies);
    inventory->needs_parsing = !is_done && inventory->parse_siblings;
    if (!is_done && !inventory->needs_parsing)
        replay(&run, applies);
    arena_free(scratch);
}
