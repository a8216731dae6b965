/* The course of a prediction: apply in waves, prune, let the controllers come to rest. */
#include "engine/engine.h"

#include "engine/apply.h"

typedef struct {
    ManifestEdit edit;
    Object *object;
    const Route *route;
} PendingApply;

typedef VECTOR(PendingApply) PendingApplies;

Arena *cluster_arena(const Cluster *cluster)
{
    return cluster->run->arena;
}

const Settings *cluster_settings(const Cluster *cluster)
{
    return cluster->run->settings;
}

Cluster *cluster_before(const Cluster *cluster)
{
    return cluster->before;
}

Objects cluster_edits(const Cluster *cluster)
{
    return cluster->run->edits;
}

/* Removals come last and in the opposite order, so that a Namespace goes after its contents. */
static int by_sending_order(const void *first, const void *second)
{
    const PendingApply *a = first, *b = second;
    if (!a->edit.after != !b->edit.after)
        return a->edit.after ? -1 : 1;
    int order = a->route->wave != b->route->wave ? (int)a->route->wave - (int)b->route->wave
                                                 : (int)a->route->rank - (int)b->route->rank;
    return a->edit.after ? order : -order;
}

static PendingApplies plan(Cluster *cluster)
{
    EngineRun *run = cluster->run;
    PendingApplies applies = {0};
    EACH (edit, run->inventory->edits) {
        Identity id = (edit.after ? edit.after : edit.before)->id;
        Object *object = &store_place(cluster, id)->object;
        object->id = id;
        object->manifest = edit.after ? edit.after->object : NO_NODE;
        object->source = edit.after ? edit.after : edit.before;
        object->owner = edit.owner;
        PUSH(run->arena, &applies, (PendingApply){edit, object, route_of(run, id.group_kind)});
    }
    SORT(run->arena, applies, by_sending_order);
    EACH (pending, applies)
        PUSH(run->arena, &run->edits, pending.object);
    return applies;
}

static void send_all(Cluster *cluster, PendingApplies applies)
{
    size_t wave = 0;
    EACH (pending, applies) {
        size_t own_wave = pending.edit.after ? pending.route->wave : SIZE_MAX;
        if (own_wave != wave)
            controllers_run(cluster, STEP_REACT);
        wave = own_wave;
        store_entry(cluster, pending.object->id);
        if (pending.edit.after)
            apply_manifest(cluster, pending.object, pending.edit.after);
        else
            prune_manifest(cluster, pending.object, pending.edit.before);
    }
}

/* What was made and deleted again is no effect, and a warning that came true is no finding. */
static void drop_void_entries(Prediction *prediction)
{
    size_t kept = 0;
    EACH (finding, prediction->findings)
        if (!finding->superseded)
            prediction->findings.items[kept++] = finding;
    prediction->findings.count = kept;
    kept = 0;
    EACH (effect, prediction->effects)
        if (effect.action != ACTION_NONE)
            prediction->effects.items[kept++] = effect;
    prediction->effects.count = kept;
}

void engine_predict(const System *const *systems, const Settings *settings, Inventory *inventory,
                    Prediction *prediction)
{
    if (!inventory->edits.count)
        return;
    EngineRun run = {.arena = prediction->arena,
                     .systems = systems,
                     .settings = settings,
                     .inventory = inventory,
                     .prediction = prediction};
    Cluster before = {.run = &run, .before = &before}, cluster = {.run = &run, .before = &before};
    const Prediction earlier = *prediction;
    controllers_open(&run);
    store_open(&run);

    send_all(&cluster, plan(&cluster));
    controllers_run(&cluster, STEP_REVIEW);
    controllers_conclude(&cluster);

    blame_edits(&cluster, earlier.findings.count);
    losses_report(&cluster, earlier.changes.count, earlier.effects.count);
    drop_void_entries(prediction);
    EACH (arena, run.spare_arenas)
        arena_free(arena);
}
