#include "engine/apply.h"

#include "engine/chain.h"
#include "kube/stored_diff.h"

static Change *open_change(Cluster *cluster, Object *object, const Manifest *manifest,
                           Action action)
{
    EngineRun *run = cluster->run;
    Change *change = NEW(run->arena, Change);
    *change = (Change){.cluster = run->inventory->cluster,
                       .object = manifest->id,
                       .location = node_location(manifest->object),
                       .action = action,
                       .old_manifest = object->old_manifest,
                       .manifest = object->manifest,
                       .patched = object->manifest};
    if (node_exists(change->old_manifest) && node_exists(change->manifest))
        change->diff = diff_fields(run->arena, change->old_manifest, change->manifest);
    PUSH(run->arena, &run->prediction->changes, change);
    return object->change = change;
}

static Chain send(Cluster *cluster, const Object *object, const Manifest *manifest,
                  Operation operation, bool dry_run)
{
    const Settings *settings = cluster->run->settings;
    Request request = {.cluster = cluster,
                       .operation = operation,
                       .id = manifest->id,
                       .old = operation == ON_CREATE ? NO_NODE : object->stored,
                       .written = object->manifest,
                       .last_applied = operation == ON_CREATE ? NO_NODE : object->old_manifest,
                       .apply = manifest->apply | settings->apply,
                       .user = &settings->requester,
                       .is_short = manifest->is_short && !node_exists(manifest->added_metadata),
                       .dry_run = dry_run};
    Chain chain = chain_open(request, operation == ON_DELETE ? object->stored : object->manifest);
    if (operation != ON_DELETE)
        chain.object =
            object_with_metadata(chain.request.arena, chain.object, manifest->added_metadata);
    chain.rewritten_by = entry_of(object)->rewritten_by = manifest->rewritten_by;
    chain.is_of_unnamed_release = entry_of(object)->is_of_unnamed_release =
        (manifest->apply & APPLY_UNNAMED_RELEASE) != 0;
    chain.is_rewritten_before_sending = manifest->rewritten_by != NULL;
    chain_run(&chain, PHASE_APPLY, PHASE_QUOTA);
    chain_close(&chain, !dry_run);
    return chain;
}

/* A stage that refuses a value may also warn of it. */
static bool is_also_refused(const Chain *chain, const Finding *warning)
{
    if (warning->verdict != VERDICT_ADMITTED || chain->verdict != VERDICT_DENIED ||
        !warning->stage || warning->stage->phase != PHASE_VALIDATE)
        return false;
    EACH (other, chain->findings)
        if (other->verdict == VERDICT_DENIED && other->stage == warning->stage &&
            location_equal(other->location, warning->location))
            return true;
    return false;
}

static void publish(Cluster *cluster, const Object *object, const Chain *chain)
{
    static const char *const outcomes[][3] = {
        {[VERDICT_ADMITTED] = "",
         [VERDICT_UNKNOWN] = " may be denied",
         [VERDICT_DENIED] = " is denied"},
        {[VERDICT_ADMITTED] = "",
         [VERDICT_UNKNOWN] = " may not be deletable",
         [VERDICT_DENIED] = " cannot be deleted"},
    };
    Arena *arena = cluster_arena(cluster);
    bool deleting = chain->request.operation == ON_DELETE;
    EACH (finding, chain->findings) {
        finding->superseded |= is_also_refused(chain, finding);
        finding->message = text_format(arena, "%s%s: %s", identity_text(arena, object->id),
                                       outcomes[deleting][finding->verdict], finding->message);
        if (!finding->location.origin)
            finding->location = object->change->location;
        journal_add_finding(cluster, object->change->object, finding);
    }
    object->change->findings = chain->findings;
    object->change->verdict = chain->verdict;
    if (chain->verdict != VERDICT_DENIED) {
        object->change->mutations = chain->mutations;
        object->change->patched = chain->patched;
    }
}

static void conclude(Cluster *cluster, Object *object, const Chain *chain)
{
    publish(cluster, object, chain);
    if (chain->verdict == VERDICT_DENIED)
        return;
    store_write(cluster, entry_of(object), request_result(&chain->request, chain->object));
    cluster_wake(cluster, object);
}

static void recreate(Cluster *cluster, Object *object, const Manifest *manifest)
{
    object->change->action = ACTION_RECREATE;
    Chain chain = send(cluster, object, manifest, ON_DELETE, false);
    conclude(cluster, object, &chain);
    if (chain.verdict == VERDICT_DENIED)
        return;
    object->change->was_deleted = true;
    chain = send(cluster, object, manifest, ON_CREATE, false);
    conclude(cluster, object, &chain);
    EACH (finding, chain.findings)
        if (finding->verdict == VERDICT_DENIED)
            finding_detail(finding, "the applier has deleted the old object by then");
}

/* The server answers with its first refusal. Appliers force their way past an Invalid one, and past
 * any that speaks of immutability. */
static bool is_refused_as_invalid(const Chain *chain)
{
    EACH (finding, chain->findings)
        if (finding->verdict == VERDICT_DENIED)
            return finding->is_invalid || finding->stage->phase == PHASE_VALIDATE ||
                   strstr(finding->message, "is immutable") ||
                   strstr(finding->message, "immutable field");
    return false;
}

static void update(Cluster *cluster, Object *object, const Manifest *manifest)
{
    const Manifest *old = entry_of(object)->old_source;
    bool forces = manifest->apply & APPLY_FORCE || (old && old->apply & APPLY_FORCE_LINGERS);
    Chain chain = send(cluster, object, manifest, ON_UPDATE, false);
    if (cluster->run->settings->diffs_stored && !chain.stopped)
        object->change->diff = diff_stored(cluster->run->arena, object->stored, chain.object);
    if (forces && is_refused_as_invalid(&chain)) {
        recreate(cluster, object, manifest);
        return;
    }
    bool is_known = chain.verdict == VERDICT_ADMITTED ||
                    (chain.verdict == VERDICT_UNKNOWN && !manifest->rewritten_by);
    if (is_known && node_equal(chain.object, object->stored))
        object->change->action = ACTION_NONE;
    conclude(cluster, object, &chain);
}

void apply_manifest(Cluster *cluster, Object *object, const Manifest *manifest)
{
    bool exists = node_exists(object->stored);
    Change *change =
        open_change(cluster, object, manifest,
                    exists || node_exists(object->old_manifest) ? ACTION_UPDATE : ACTION_CREATE);
    object->apply = manifest->apply;
    if (manifest->apply & APPLY_NEVER || (exists && manifest->apply & APPLY_IF_ABSENT)) {
        change->action = ACTION_NONE;
    } else if (!exists) {
        Chain chain = send(cluster, object, manifest, ON_CREATE, false);
        conclude(cluster, object, &chain);
    } else if (manifest->apply & APPLY_ANEW) {
        recreate(cluster, object, manifest);
    } else {
        update(cluster, object, manifest);
    }
}

void prune_manifest(Cluster *cluster, Object *object, const Manifest *removed)
{
    bool kept = (removed->apply | cluster->run->settings->apply) & APPLY_NO_PRUNE;
    open_change(cluster, object, removed, kept ? ACTION_ORPHAN : ACTION_DELETE);
    if (!kept && node_exists(object->stored)) {
        Chain chain = send(cluster, object, removed, ON_DELETE, false);
        conclude(cluster, object, &chain);
    }
}
