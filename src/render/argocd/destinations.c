#include "render/argocd/destinations.h"

#include "base/base64.h"
#include "base/hash.h"
#include "doc/edit.h"
#include "kube/selector.h"
#include "render/argocd/argo.h"

#define SECRET_TYPE "argocd.argoproj.io/secret-type"

typedef struct {
    ArgoDestinations all;
    bool is_complete; /* every cluster and its labels are known */
} KnownDestinations;

/* A cluster's name and address are how Argo CD shows it, and no credentials. "" where encrypted. */
static const char *secret_field(Arena *arena, Node secret, const char *key)
{
    Node plain = node_member(node_member(secret, "stringData"), key),
         encoded = node_member(node_member(secret, "data"), key);
    if (node_has_flag(plain, VALUE_UNKNOWN) || node_has_flag(encoded, VALUE_UNKNOWN))
        return "";
    const char *text =
        node_exists(plain) ? node_text(plain) : base64_decode(arena, node_text(encoded)).data;
    return text ? text_trim(arena, text) : "";
}

static ArgoDestination destination_named(Arena *arena, const char *name, const char *server,
                                         Node labels)
{
    return (ArgoDestination){.name = name,
                             .server = server && *server ? server
                                                         : text_concat(arena, "https://", name, ""),
                             .labels = node_put(arena, node_detached(arena, labels), SECRET_TYPE,
                                                node_from_text(arena, "cluster"))};
}

static ArgoDestinations from_secrets(Arena *arena, const DiscoveredCluster *hub)
{
    ArgoDestinations found = {0};
    EACH (secret, discovered_list(hub, "Secret")) {
        if (!is_cluster_secret(secret->object))
            continue;
        const char *name = secret_field(arena, secret->object, "name");
        ArgoDestination destination = destination_named(
            arena, *name ? name : secret->id.name, secret_field(arena, secret->object, "server"),
            node_get(secret->object, "/metadata/labels"));
        destination.annotations =
            node_detached(arena, node_get(secret->object, "/metadata/annotations"));
        PUSH(arena, &found, destination);
    }
    return found;
}

static bool is_local(ArgoDestination destination)
{
    return text_starts_with(destination.server, IN_CLUSTER_SERVER) ||
           text_equal(destination.name, IN_CLUSTER);
}

static KnownDestinations find_known(Survey *survey, DiscoveredCluster *hub)
{
    Arena *arena = survey->arena;
    KnownDestinations known = {.all = from_secrets(arena, hub)};
    known.is_complete = known.all.count > 0;
    EACH (cluster, known.is_complete ? (NamedClusters){0}
                                     : discovery_configured_clusters(survey->discovery)) {
        known.is_complete |= node_exists(cluster.labels);
        PUSH(arena, &known.all,
             destination_named(arena, cluster.name,
                               text_equal(cluster.name, IN_CLUSTER) ? IN_CLUSTER_SERVER
                                                                    : cluster.server,
                               cluster.labels));
        known.all.items[known.all.count - 1].is_guessed = !node_exists(cluster.labels);
    }
    EACH (guessed,
          known.is_complete ? (ArgoDestinations){0} : argo_guess_destinations(survey, hub)) {
        size_t at = 0;
        while (at < known.all.count && !text_equal(known.all.items[at].name, guessed.name))
            at++;
        if (at == known.all.count)
            PUSH(arena, &known.all, guessed);
        known.all.items[at] = destination_named(arena, guessed.name, NULL, guessed.labels);
        known.all.items[at].is_guessed = true;
        DiscoveredCluster *cluster = survey_cluster(survey, guessed.name);
        cluster->guessed_labels = node_put_all(
            arena, node_put_all(arena, node_empty_map(), cluster->guessed_labels), guessed.labels);
    }
    EACH (destination, known.all)
        if (is_local(destination))
            return known;
    PUSH(arena, &known.all,
         (ArgoDestination){IN_CLUSTER, IN_CLUSTER_SERVER, .is_default = true,
                           .is_guessed = !known.is_complete});
    return known;
}

Node labels_for_selector(Arena *arena, Node labels, Node selector)
{
    labels = node_put_all(arena, labels, node_member(selector, "matchLabels"));
    EACH_ITEM (term, node_member(selector, "matchExpressions")) {
        const char *key = node_text_at(term, "/key"), *relation = node_text_at(term, "/operator");
        if (node_exists(node_member(labels, key)) || !TEXT_IS_ONE_OF(relation, "In", "Exists"))
            continue;
        labels = node_put(arena, labels, key,
                          node_has(term, "/values/0") ? node_get(term, "/values/0")
                                                      : node_from_text(arena, "true"));
    }
    return node_detached(arena, node_put(arena, labels, SECRET_TYPE, NO_NODE));
}

/* One cluster stands for all that a selector selects, where none of them is known. It is named
 * after its labels, and templates see a name that is valid anywhere. */
static ArgoDestination stand_in(Survey *survey, DiscoveredCluster *hub, Node selector)
{
    Arena *arena = survey->arena;
    Node labels = labels_for_selector(arena, NO_NODE, selector);
    Strings pairs = {0};
    EACH_MEMBER (key, value, labels)
        PUSH(arena, &pairs, text_concat(arena, key, "=", node_text(value)));
    const char *name = pairs.count ? text_join(arena, pairs, ",") : "remote";
    name = text_equal(hub->name, IN_CLUSTER) ? name : text_concat(arena, hub->name, "/", name);
    DiscoveredCluster *cluster = survey_cluster(survey, name);
    cluster->guessed_labels = node_put_all(arena, node_empty_map(), labels);
    ArgoDestination destination = destination_named(
        arena, text_format(arena, "any-%04x", (unsigned)(hash_text(0, name) & 0xffff)), NULL,
        labels);
    destination.is_guessed = true;
    survey_cluster(survey, destination.name)->same_as = cluster;
    return destination;
}

ArgoDestinations argo_destinations(Survey *survey, DiscoveredCluster *hub, Node selector)
{
    Arena *arena = survey->arena;
    KnownDestinations *known = map_get(&survey->destinations, hub->name);
    if (!known) {
        known = NEW(arena, KnownDestinations);
        *known = find_known(survey, hub);
        map_put(arena, &survey->destinations, hub->name, known);
    }
    bool selects_all = !node_count(node_member(selector, "matchLabels")) &&
                       !node_count(node_member(selector, "matchExpressions"));
    ArgoDestinations selected = {0};
    EACH (destination, known->all)
        if (destination.is_default ? selects_all : selector_matches(selector, destination.labels))
            PUSH(arena, &selected, destination);
    if (selected.count || known->is_complete)
        return selected;
    ArgoDestination any = stand_in(survey, hub, selector);
    if (selector_matches(selector, any.labels))
        PUSH(arena, &selected, any);
    return selected;
}

static void join(DiscoveredCluster *cluster, DiscoveredCluster *same)
{
    while (same->same_as)
        same = same->same_as;
    if (cluster && cluster != same && !cluster->same_as)
        cluster->same_as = same;
}

static void join_by_address(Survey *survey, DiscoveredCluster *hub, ArgoDestination destination)
{
    if (is_local(destination))
        join(map_get(&survey->clusters, destination.name), hub);
    else
        join(map_get(&survey->clusters, repository_key(survey->arena, destination.server)),
             survey_cluster(survey, destination.name));
}

void argo_join_clusters(Survey *survey)
{
    EACH (entry, survey->clusters.entries)
        EACH (destination, from_secrets(survey->arena, entry.value))
            join_by_address(survey, entry.value, destination);
    EACH (cluster, discovery_configured_clusters(survey->discovery))
        join(map_get(&survey->clusters,
                     repository_key(survey->arena, cluster.server ? cluster.server : cluster.name)),
             survey_cluster(survey, cluster.name));
}
