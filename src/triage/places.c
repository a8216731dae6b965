#include "triage/places.h"

#include "base/map.h"

static bool is_users(Arena *arena, Location at)
{
    return !mount_name_of(arena, location_file(at));
}

/* The lists may be those of a render, which an audit meets again, so they are made anew. */
static void move_finding(const Comparer *comparer, Arena *arena, const Map *origins,
                         Finding *finding)
{
    const char *cluster = finding->clusters.count ? finding->clusters.items[0] : NULL;
    const char *origin = comparer_origin_text(comparer, cluster, finding->location);
    if (!origin && cluster && finding->object.kind)
        origin = map_get(origins, identity_key_in(arena, cluster, finding->object));
    if (origin && (finding->object.kind || finding->location.line))
        finding_detail(finding, "in %s", origin);
    finding->location = comparer_place(comparer, cluster, finding->location);

    Finding old = *finding;
    finding->related.items = NULL;
    finding->related.count = finding->related.capacity = 0;
    EACH (related, old.related) {
        origin = comparer_origin_text(comparer, cluster, related.location);
        related.message =
            origin ? text_concat(arena, related.message, ", in ", origin) : related.message;
        related.location = comparer_place(comparer, cluster, related.location);
        PUSH(arena, &finding->related, related);
    }
    EACH (replacement, old.replacements)
        if (!is_users(arena, replacement.location))
            finding->replacements.count = 0;
}

void places_resolve(const Comparer *comparer, Prediction *prediction)
{
    Arena *arena = prediction->arena;
    Map origins = {0};
    EACH (change, prediction->changes) {
        const char *origin = comparer_origin_text(comparer, change->cluster, change->location);
        if (origin)
            map_put(arena, &origins, identity_key_in(arena, change->cluster, change->object),
                    origin);
        change->location = comparer_place(comparer, change->cluster, change->location);
        EACH_REF (field, change->diff)
            field->location = comparer_place(comparer, change->cluster, field->location);
    }
    EACH (finding, prediction->findings)
        move_finding(comparer, arena, &origins, finding);
    EACH_REF (skipped, prediction->skipped)
        skipped->file = location_file(
            comparer_place(comparer, NULL, (Location){&(Origin){.path = skipped->file}, 1, 0, 0}));
}
