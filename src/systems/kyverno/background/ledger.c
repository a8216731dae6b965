#include "systems/kyverno/background/ledger.h"

#include "base/map.h"

typedef struct {
    Map by_role[ROLE_COUNT]; /* from keys of identities to Links */
    bool complete;
} Ledger;

static Ledger *ledger_of(Cluster *cluster)
{
    static const char key;
    return cluster_state(cluster_before(cluster), &key, sizeof(Ledger));
}

/* The unbroken link to a downstream, or NULL. */
static Link *ledger_link_to(Cluster *cluster, Identity downstream)
{
    Links links = ledger_find(cluster, BY_DOWNSTREAM, downstream);
    return links.count ? links.items[0] : NULL;
}

void ledger_add(Cluster *cluster, Link link)
{
    Arena *arena = cluster_arena(cluster);
    Link *former = ledger_link_to(cluster, link.downstream);
    if (former)
        former->broken = true;
    Link *kept = arena_copy(arena, &link, sizeof(link));
    const Identity players[ROLE_COUNT] = {link.downstream, link.trigger, link.source,
                                          link.rule->policy->id};
    for (size_t role = 0; role < ROLE_COUNT; role++) {
        if (!players[role].kind)
            continue;
        Links *links = map_ensure(arena, &ledger_of(cluster)->by_role[role],
                                  identity_key(arena, players[role]), sizeof(Links));
        PUSH(arena, links, kept);
    }
}

Links ledger_find(Cluster *cluster, Role role, Identity id)
{
    Arena *arena = cluster_arena(cluster);
    const Map *map = &ledger_of(cluster)->by_role[role];
    const Links *all = map->entries.count ? map_get(map, identity_key(arena, id)) : NULL;
    Links found = {0};
    if (all)
        EACH (link, *all)
            if (!link->broken)
                PUSH(arena, &found, link);
    return found;
}

bool ledger_is_empty(Cluster *cluster)
{
    return !ledger_of(cluster)->by_role[BY_DOWNSTREAM].entries.count;
}

void ledger_complete(Cluster *cluster)
{
    Cluster *before = cluster_before(cluster);
    if (ledger_of(cluster)->complete)
        return;
    ledger_of(cluster)->complete = true;
    EACH (ns, cluster_list(before, "Namespace", ""))
        cluster_kinds(before, ns->id.name);
    EACH (ns, cluster_namespaces(before))
        cluster_kinds(before, ns);
}
