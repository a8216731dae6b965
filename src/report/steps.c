#include "report/steps.h"

#include "base/hash.h"
#include "base/map.h"
#include "doc/edit.h"

#include "kube/name.h"
#include <inttypes.h>

/* Each effect goes under the change that led to it, if need be by way of other effects. */
static void attach_effects(Arena *arena, const Prediction *prediction, SummarySteps *all)
{
    Map steps = {0}, effects = {0}, strays = {0};
    EACH_REF (step, *all)
        map_put(arena, &steps, identity_key_in(arena, step->change->cluster, step->change->object),
                step);
    EACH_REF (effect, prediction->effects)
        map_put(arena, &effects, identity_key_in(arena, effect->cluster, effect->object), effect);
    EACH_REF (effect, prediction->effects) {
        enum { LONGEST_CHAIN = 8 };
        SummaryStep *step = NULL;
        const Effect *link = effect;
        for (int i = 0; i < LONGEST_CHAIN && link && !step; i++) {
            const char *key = identity_key_in(arena, link->cluster, link->cause);
            step = map_get(&steps, key);
            link = map_get(&effects, key);
        }
        if (!step) {
            step = map_ensure(arena, &strays, effect->cluster, sizeof(SummaryStep));
            strings_add_once(arena, &step->clusters, effect->cluster);
        }
        PUSH(arena, &step->effects, effect);
    }
    EACH (stray, strays.entries)
        PUSH(arena, all, *(SummaryStep *)stray.value);
}

/* What the versions of one generated object have in common; NULL for any other step. */
static const char *generated_key(Arena *arena, const SummaryStep *step)
{
    const Change *change = step->change;
    if (!change || change->verdict != VERDICT_ADMITTED || step->effects.count ||
        !TEXT_IS_ONE_OF(change->object.group_kind, "ConfigMap", "Secret"))
        return NULL;
    Identity id = change->object;
    size_t stem = generated_name_stem(id.name);
    if (!stem)
        return NULL;
    id.name = text_slice(arena, id.name, stem);
    return identity_key_in(arena, change->cluster, id);
}

static SummarySteps with_generated_paired(Arena *arena, SummarySteps all)
{
    Map removed = {0}, paired = {0};
    EACH_REF (step, all)
        if (generated_key(arena, step) && !node_exists(step->change->manifest))
            map_put(arena, &removed, generated_key(arena, step), step->change);
    EACH_REF (step, all) {
        const char *key = generated_key(arena, step);
        const Change *old =
            key && step->change->action == ACTION_CREATE ? map_get(&removed, key) : NULL;
        if (!old || !map_add(arena, &paired, identity_key_in(arena, old->cluster, old->object)))
            continue;
        Node now = step->change->manifest;
        FieldDiffs fields = diff_fields(
            arena,
            node_set(arena, old->old_manifest, "/metadata/name", node_get(now, "/metadata/name")),
            now);
        /* Only the places of a change's own diff are resolved to the user's files. */
        EACH_REF (field, fields)
            if (*location_file(field->location) == '<')
                field->location = step->change->location;
        step->former_name = old->object.name;
        step->lines = lines_of_diff(arena, fields);
    }
    SummarySteps kept = {0};
    EACH (step, all)
        if (!step.change ||
            !map_get(&paired, identity_key_in(arena, step.change->cluster, step.change->object)))
            PUSH(arena, &kept, step);
    return kept;
}

static uint64_t hash_mutations(uint64_t hash, Mutations mutations)
{
    EACH (mutation, mutations)
        hash = hash_number(hash_text(hash, mutation.by), node_hash(mutation.patch));
    return hash;
}

static uint64_t hash_lines(uint64_t hash, DiffLines lines)
{
    EACH (line, lines)
        hash = hash_number(hash_text(hash_text(hash, line.text), location_file(line.location)),
                           (uint64_t)line.sign);
    return hash;
}

/* Equal for steps that read the same, but for their cluster. */
static const char *step_key(Arena *arena, const SummaryStep *step)
{
    const Change *change = step->change;
    uint64_t hash = hash_lines(0, step->lines);
    EACH (effect, step->effects)
        hash = hash_number(hash_text(hash, identity_key_in(arena, effect->by, effect->object)),
                           effect->action);
    if (!change)
        return text_format(arena, "%" PRIx64, hash);
    Pods pods = change->pods ? *change->pods : (Pods){.before = -1};
    hash = hash_mutations(hash_mutations(hash, change->mutations), pods.mutations);
    return text_format(arena, "%s %d %d %d %d %" PRId64 " %" PRId64 " %" PRId64 " %" PRIx64,
                       identity_key_in(arena, location_file(change->location), change->object),
                       change->action, change->verdict, pods.outcome, pods.new_revision,
                       pods.before, pods.peak, pods.after, hash);
}

static SummarySteps with_clusters_folded(Arena *arena, SummarySteps all)
{
    Map first = {0};
    SummarySteps kept = {0};
    EACH (step, all) {
        size_t *place = map_ensure(arena, &first, step_key(arena, &step), sizeof(size_t));
        if (*place && *place <= kept.count) {
            PUSH(arena, &kept.items[*place - 1].clusters, step.clusters.items[0]);
            continue;
        }
        PUSH(arena, &kept, step);
        *place = kept.count;
    }
    return kept;
}

static bool changes_only_labels(const SummaryStep *step)
{
    const Change *change = step->change;
    return change && change->action != ACTION_NONE && !change->loses_data &&
           change->verdict == VERDICT_ADMITTED && !change->mutations.count &&
           !step->effects.count && diff_is_only_version_labels(change->diff) &&
           (!change->pods ||
            (change->pods->outcome == OUTCOME_COMPLETE && change->action == ACTION_UPDATE));
}

static SummarySteps with_labels_summed(Arena *arena, SummarySteps all)
{
    Map first = {0};
    SummarySteps kept = {0};
    EACH (step, all) {
        size_t *place = changes_only_labels(&step)
                            ? map_ensure(arena, &first,
                                         text_format(arena, "%d %s %" PRIx64, step.change->action,
                                                     text_join(arena, step.clusters, "\n"),
                                                     hash_lines(0, step.lines)),
                                         sizeof(size_t))
                            : &(size_t){0};
        if (*place && *place <= kept.count) {
            kept.items[*place - 1].alike++;
            continue;
        }
        PUSH(arena, &kept, step);
        *place = kept.count;
    }
    return kept;
}

static int by_clusters(const void *first, const void *second)
{
    Strings a = ((const SummaryStep *)first)->clusters, b = ((const SummaryStep *)second)->clusters;
    int order = (a.count < b.count) - (a.count > b.count);
    for (size_t i = 0; !order && i < a.count; i++)
        order = strcmp(a.items[i], b.items[i]);
    return order;
}

SummarySteps steps_of(Arena *arena, const Prediction *prediction, bool whole)
{
    SummarySteps all = {0};
    EACH (change, prediction->changes) {
        SummaryStep step = {.change = change, .lines = lines_of_diff(arena, change->diff)};
        PUSH(arena, &step.clusters, change->cluster);
        PUSH(arena, &all, step);
    }
    if (prediction->effects.count)
        attach_effects(arena, prediction, &all);
    all = with_clusters_folded(arena, with_generated_paired(arena, all));
    all = whole ? all : with_labels_summed(arena, all);
    SORT(arena, all, by_clusters);
    return all;
}
