/* Dispatch: what the systems have for a kind, worked out once for each kind that occurs. */
#include "engine/run.h"
#include "generated/facts/apply_order.h"

static bool wants(const char *const *kinds, const char *kind)
{
    return !kinds || text_in(kind, kinds);
}

static int by_phase(const void *a, const void *b)
{
    return (int)(*(const Stage *const *)a)->phase - (int)(*(const Stage *const *)b)->phase;
}

static void place_in_apply(Route *route, const char *kind)
{
    route->wave = node_count(facts_apply_order());
    EACH_ITEM (wave, facts_apply_order())
        EACH_ITEM (listed, wave)
            if (node_is(listed, kind)) {
                route->wave = wave_at.index;
                route->rank = listed_at.index;
            }
}

const Route *route_of(EngineRun *run, const char *kind)
{
    Route *route = map_get(&run->routes, kind);
    if (route)
        return route;
    route = NEW(run->arena, Route);
    for (const System *const *system = run->systems; *system; system++)
        for (const Stage *const *stage = (*system)->stages; stage && *stage; stage++)
            if (wants((*stage)->kinds, kind))
                PUSH(run->arena, &route->stages, *stage);
    SORT(run->arena, route->stages, by_phase);
    EACH (queue, run->queues) {
        const Controller *controller = queue.controller;
        if ((controller->reconcile || controller->reconcile_all) && wants(controller->kinds, kind))
            route->controllers |= (uint64_t)1 << queue_at.index;
    }
    place_in_apply(route, kind);
    map_put(run->arena, &run->routes, text_copy(run->arena, kind), route);
    return route;
}

Stages cluster_stages(Cluster *cluster, const char *kind)
{
    return route_of(cluster->run, kind)->stages;
}

Offers cluster_offers(Cluster *cluster, const char *point)
{
    EngineRun *run = cluster->run;
    Offers *offers = map_get(&run->offers, point);
    if (offers)
        return *offers;
    offers = NEW(run->arena, Offers);
    for (const System *const *system = run->systems; *system; system++)
        for (const Extension *extension = (*system)->extensions; extension && extension->point;
             extension++)
            if (text_equal(extension->point, point))
                PUSH(run->arena, offers, extension->offer);
    map_put(run->arena, &run->offers, point, offers);
    return *offers;
}
