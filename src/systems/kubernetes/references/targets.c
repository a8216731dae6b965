#include "systems/kubernetes/references/targets.h"

#include "base/map.h"
#include "generated/facts/references.h"
#include "kube/kind.h"

/* What the producers of one namespace make of one kind. */
typedef struct {
    Map by_name;      /* to Targets */
    Targets named;    /* all of those */
    Targets patterns; /* those whose name holds a * */
} MadeTargets;

/* Of one namespace. */
typedef struct {
    Map made;   /* by kind, its MadeTargets */
    Map sorted; /* by kind, all Targets by name */
    Map used;   /* a set of kinds and names; the kind is "" for a mention in a custom resource */
    bool has_used;
} TargetSpace;

typedef struct {
    Map spaces, namespaces, anywhere;
} TargetIndex;

static TargetIndex *index_of(Cluster *cluster)
{
    static const char key = 0;
    return cluster_state(cluster, &key, sizeof(TargetIndex));
}

static OwnReferences own_rows(const Cluster *cluster)
{
    return cluster_settings(cluster)->own_references;
}

Node object_state_or_manifest(const Object *object)
{
    bool is_denied = object->change && object->change->verdict == VERDICT_DENIED;
    return is_denied && node_exists(object->manifest) ? object->manifest : object->stored;
}

NameReferences object_references(Cluster *cluster, const Object *object, Node state)
{
    return references_of(cluster_arena(cluster), own_rows(cluster), object->id, state);
}

Products object_products(Cluster *cluster, const Object *object, Node state)
{
    return products_of(cluster_arena(cluster), own_rows(cluster), object->id, state);
}

Strings namespaces_with(Cluster *cluster, const char *kind)
{
    Arena *arena = cluster_arena(cluster);
    void **slot = map_slot(arena, &index_of(cluster_before(cluster))->namespaces, kind);
    if (!*slot) {
        Strings found = cluster_namespaces_with(cluster, kind);
        *slot = arena_copy(arena, &found, sizeof(found));
    }
    return *(Strings *)*slot;
}

static Targets targets_at(const Map *map, const char *key)
{
    const Targets *targets = map_get(map, key);
    return targets ? *targets : (Targets){0};
}

static void add_products(Cluster *cluster, MadeTargets *made, const char *kind,
                         const Object *producer)
{
    Arena *arena = cluster_arena(cluster);
    Products products = object_products(cluster, producer, object_state_or_manifest(producer));
    EACH_REF (product, products) {
        ReferenceTarget target = {product->name, producer, product};
        if (!text_equal(product->kind, kind))
            continue;
        if (strchr(product->name, '*')) {
            PUSH(arena, &made->patterns, target);
        } else if (!product->is_anywhere) {
            Targets *namesakes = map_ensure(arena, &made->by_name, product->name, sizeof(Targets));
            PUSH(arena, namesakes, target);
            PUSH(arena, &made->named, target);
        }
    }
}

static TargetSpace *space_of(Cluster *cluster, const char *ns)
{
    return map_ensure(cluster_arena(cluster), &index_of(cluster)->spaces, ns, sizeof(TargetSpace));
}

static const MadeTargets *made_in(Cluster *cluster, const char *kind, const char *ns)
{
    TargetSpace *space = space_of(cluster, ns);
    MadeTargets *made = map_get(&space->made, kind);
    if (made)
        return made;
    made = map_ensure(cluster_arena(cluster), &space->made, kind, sizeof(MadeTargets));
    EACH (producer_kind, cluster_kinds(cluster, ns))
        if (kind_makes(own_rows(cluster), producer_kind, kind))
            EACH (producer, cluster_recall_all(cluster, producer_kind, ns))
                add_products(cluster, made, kind, producer);
    return made;
}

/* Without its CRD, an object of a cluster-scoped kind keeps the namespace that it is written
 * with. */
static Strings places_of(Cluster *cluster, const char *kind, const char *ns)
{
    Strings places = {0};
    PUSH(cluster_arena(cluster), &places, ns);
    EACH (other,
          *ns || kind_scope(kind) != SCOPE_UNKNOWN ? (Strings){0} : namespaces_with(cluster, kind))
        PUSH(cluster_arena(cluster), &places, other);
    return places;
}

Targets objects_named(Cluster *cluster, const char *kind, const char *ns, const char *name)
{
    Targets found = {0};
    EACH (place, places_of(cluster, kind, ns)) {
        const Object *object = cluster_recall(cluster, kind, place, name);
        if (object && node_exists(object_state_or_manifest(object)))
            PUSH(cluster_arena(cluster), &found, (ReferenceTarget){.name = name, .object = object});
    }
    return found;
}

Targets targets_named(Cluster *cluster, const char *kind, const char *ns, const char *name)
{
    Arena *arena = cluster_arena(cluster);
    Targets found = objects_named(cluster, kind, ns, name);
    const MadeTargets *made = made_in(cluster, kind, ns);
    EACH (target, targets_at(&made->by_name, name))
        PUSH(arena, &found, target);
    EACH (target, found.count ? (Targets){0} : made->patterns)
        if (text_matches_wildcard(name, target.name))
            PUSH(arena, &found, target);
    return found;
}

static const Strings *names_made_anywhere(Cluster *cluster, const char *kind)
{
    Arena *arena = cluster_arena(cluster);
    Strings *names = map_get(&index_of(cluster)->anywhere, kind);
    if (names)
        return names;
    names = map_ensure(arena, &index_of(cluster)->anywhere, kind, sizeof(Strings));
    EACH (producer_kind, kinds_that_make_anywhere(arena, own_rows(cluster), kind))
        EACH (producer, cluster_manifests_of(cluster, producer_kind, (Strings){0}))
            EACH (product, products_of(arena, own_rows(cluster), producer->id, producer->object))
                if (product.is_anywhere && text_equal(product.kind, kind) &&
                    cluster_find(cluster, producer_kind, producer->id.ns, producer->id.name))
                    PUSH(arena, names, product.name);
    return names;
}

bool target_exists(Cluster *cluster, const char *kind, const char *ns, const char *name)
{
    if (targets_named(cluster, kind, ns, name).count || platform_makes(kind, name))
        return true;
    EACH (pattern, *names_made_anywhere(cluster, kind))
        if (text_matches_wildcard(name, pattern))
            return true;
    return false;
}

static int by_name(const void *a, const void *b)
{
    return strcmp(((const ReferenceTarget *)a)->name, ((const ReferenceTarget *)b)->name);
}

static Targets sorted_targets(Cluster *cluster, const char *kind, const char *ns)
{
    Arena *arena = cluster_arena(cluster);
    TargetSpace *space = space_of(cluster, ns);
    if (map_get(&space->sorted, kind))
        return targets_at(&space->sorted, kind);
    Targets *all = map_ensure(arena, &space->sorted, kind, sizeof(Targets));
    EACH (place, places_of(cluster, kind, ns))
        EACH (object, cluster_list(cluster, kind, place))
            PUSH(arena, all, (ReferenceTarget){.name = object->id.name, .object = object});
    EACH (target, made_in(cluster, kind, ns)->named)
        PUSH(arena, all, target);
    SORT(arena, *all, by_name);
    return *all;
}

static bool is_named_before(const void *target, const void *name)
{
    return strcmp(((const ReferenceTarget *)target)->name, name) < 0;
}

Targets targets_around(Cluster *cluster, const char *kind, const char *ns, const char *name)
{
    enum { MOST_ON_EACH_SIDE = 100 };
    Targets all = sorted_targets(cluster, kind, ns);
    size_t low = LOWER_BOUND(all, name, is_named_before);
    size_t first = low > MOST_ON_EACH_SIDE ? low - MOST_ON_EACH_SIDE : 0;
    size_t end = all.count - low > MOST_ON_EACH_SIDE ? low + MOST_ON_EACH_SIDE : all.count;
    return all.count ? (Targets){all.items + first, end - first, 0} : all;
}

static void add_mentions(Arena *arena, Map *used, Node node, NameReferences known)
{
    for (size_t i = 0; i < node_count(node); i++)
        add_mentions(arena, used, node_at(node, i), known);
    EACH (reference, node_is_string(node) ? known : (NameReferences){0})
        if (reference.name.value == node.value)
            return;
    if (node_is_string(node))
        map_add(arena, used, text_concat(arena, "\n", node_text(node), ""));
}

/* No table lists all that a custom resource or a chart's values may name. */
static void add_uses(Cluster *cluster, TargetSpace *space, const Object *user)
{
    Arena *arena = cluster_arena(cluster);
    const char *kind = user->id.group_kind;
    Node state = object_state_or_manifest(user);
    NameReferences references = object_references(cluster, user, state);
    EACH (reference, references)
        if (text_equal(reference.ns, user->id.ns))
            map_add(arena, &space->used,
                    text_concat(arena, reference.kind, "\n", node_text(reference.name)));
    if (!kind_versions(kind).count && !kind_has_products(own_rows(cluster), kind))
        add_mentions(arena, &space->used, node_member(state, "spec"), references);
}

bool target_is_used(Cluster *cluster, const char *kind, const char *ns, const char *name)
{
    Arena *arena = cluster_arena(cluster);
    TargetSpace *space = space_of(cluster, ns);
    EACH (user_kind, space->has_used ? (Strings){0} : cluster_kinds(cluster, ns))
        if (kind_has_references(own_rows(cluster), user_kind) || !kind_versions(user_kind).count)
            EACH (user, cluster_recall_all(cluster, user_kind, ns))
                add_uses(cluster, space, user);
    space->has_used = true;
    return map_get(&space->used, text_concat(arena, kind, "\n", name)) ||
           map_get(&space->used, text_concat(arena, "\n", name, ""));
}

static bool has_key_with(Node pairs, Node words)
{
    EACH_MEMBER (key, value, pairs)
        EACH_ITEM (word, words)
            if (strstr(key, node_text(word)))
                return true;
    return false;
}

/* An empty ConfigMap or Secret is there for something else to fill. */
static bool may_get_more_parts(const Object *object, Node state, const NameReference *reference)
{
    Node words = node_member(facts_references(), "addsKeys");
    if (object->source && object->source->rewritten_by)
        return true;
    if (!text_equal(reference->part_noun, "key"))
        return node_is(node_get(state, "/spec/type"), "ExternalName");
    bool was_filled = node_count(node_member(object->before, "data")) > 0;
    return has_key_with(node_get(state, "/metadata/labels"), words) ||
           has_key_with(node_get(state, "/metadata/annotations"), words) ||
           !(was_filled || node_count(node_member(state, "data")) ||
             node_count(node_member(state, "binaryData")) ||
             node_count(node_member(state, "stringData")));
}

/* False where the target may have others. */
static bool add_parts(Arena *arena, ReferenceTarget target, const NameReference *reference,
                      Strings *held)
{
    if (target.product) {
        EACH (key, target.product->keys)
            PUSH(arena, held, key);
        return target.product->has_known_keys;
    }
    /* Only as stored: in a denied Secret, a slip may have made a key of a value. */
    Node state = target.object->stored;
    if (state.value != object_state_or_manifest(target.object).value)
        return false;
    bool is_number = text_to_int(reference->part_text, &(int64_t){0}) &&
                     node_has(reference->part_facts, "/numbers");
    size_t known = held->count;
    if (may_get_more_parts(target.object, state, reference) ||
        !texts_at(arena, state,
                  row_texts(arena, reference->part_facts, is_number ? "numbers" : "names"), held))
        return false;
    /* A targetPort that is a name may stand for any number, and a headless Service needs no
     * ports. */
    for (size_t i = known; is_number && i < held->count; i++)
        if (!text_to_int(held->items[i], &(int64_t){0}))
            return false;
    return !is_number || held->count > known;
}

/* A ConfigMap may have very many keys, so the usual answer comes without listing them. */
static bool has_key(Arena *arena, ReferenceTarget target, const NameReference *reference)
{
    EACH (path, target.product ? (Nodes){0} : row_texts(arena, reference->part_facts, "names"))
        if (node_exists(
                node_member(node_get(object_state_or_manifest(target.object), node_text(path)),
                            reference->part_text)))
            return true;
    return false;
}

bool targets_lack_part(Arena *arena, Targets targets, const NameReference *reference, Strings *held)
{
    if (!reference->part_text || !targets.count)
        return false;
    EACH (target, targets)
        if (has_key(arena, target, reference) || !add_parts(arena, target, reference, held))
            return false;
    return !strings_contain(*held, reference->part_text);
}
