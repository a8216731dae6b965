/* The primary reads copies of the target's ConfigMaps and Secrets, so that an edit of one is a
 * release like any other. */
#include "doc/edit.h"
#include "doc/gather.h"
#include "systems/flagger/canary.h"
#include "systems/kubernetes/dependents.h"

static const struct {
    const char *kind, *at, *name;
} places[] = {
    {"ConfigMap", "/volumes/*/configMap", "name"},
    {"ConfigMap", "/volumes/*/projected/sources/*/configMap", "name"},
    {"ConfigMap", "/containers/*/env/*/valueFrom/configMapKeyRef", "name"},
    {"ConfigMap", "/containers/*/envFrom/*/configMapRef", "name"},
    {"ConfigMap", "/initContainers/*/env/*/valueFrom/configMapKeyRef", "name"},
    {"ConfigMap", "/initContainers/*/envFrom/*/configMapRef", "name"},
    {"Secret", "/volumes/*/secret", "secretName"},
    {"Secret", "/volumes/*/projected/sources/*/secret", "name"},
    {"Secret", "/containers/*/env/*/valueFrom/secretKeyRef", "name"},
    {"Secret", "/containers/*/envFrom/*/secretRef", "name"},
    {"Secret", "/initContainers/*/env/*/valueFrom/secretKeyRef", "name"},
    {"Secret", "/initContainers/*/envFrom/*/secretRef", "name"},
};

static Node pod_spec_of(const Canary *canary)
{
    return canary->target ? node_get(canary->target->stored, "/spec/template/spec") : NO_NODE;
}

static bool is_tracked(Node config)
{
    const char *tracking =
        node_text_at(config, "/metadata/annotations/flagger.app~1config-tracking");
    return node_exists(config) && !text_starts_with(tracking, "disable") &&
           TEXT_IS_ONE_OF(node_text_at(config, "/type"), "", "Opaque", "kubernetes.io/basic-auth",
                          "kubernetes.io/ssh-auth", "kubernetes.io/tls");
}

/* Another controller may make one that is in no input, so only a removed one is held against it. */
void canary_check_configs(const Canary *canary, SpecCheck *check)
{
    for (size_t i = 0; i < COUNT_OF(places); i++)
        EACH (reference, node_gather(canary->arena, pod_spec_of(canary), places[i].at)) {
            Node name = node_member(reference, places[i].name);
            const Object *known = cluster_recall(canary->cluster, places[i].kind,
                                                 canary->object->id.ns, node_text(name));
            if (known && !node_is_true(node_member(reference, "optional")))
                spec_need(check, (NeededObject){.kind = places[i].kind,
                                                .at = node_get(canary->spec, "/targetRef/name"),
                                                .name = node_text(name)});
        }
}

Objects canary_tracked_configs(const Canary *canary, Node pod_spec)
{
    Objects configs = {0};
    for (size_t i = 0; i < COUNT_OF(places); i++)
        EACH (reference, node_gather(canary->arena, pod_spec, places[i].at)) {
            Object *config = cluster_find(canary->cluster, places[i].kind, canary->object->id.ns,
                                          node_text(node_member(reference, places[i].name)));
            bool is_new = config && is_tracked(config->stored);
            EACH (other, configs)
                is_new &= other != config;
            if (is_new)
                PUSH(canary->arena, &configs, config);
        }
    return configs;
}

const Object *canary_edited_config(const Canary *canary)
{
    for (size_t i = 0; i < COUNT_OF(places); i++)
        EACH (reference, node_gather(canary->arena, pod_spec_of(canary), places[i].at)) {
            const Object *config =
                cluster_recall(canary->cluster, places[i].kind, canary->object->id.ns,
                               node_text(node_member(reference, places[i].name)));
            if (config &&
                (is_tracked(config->before) != is_tracked(config->stored) ||
                 (is_tracked(config->stored) && !node_equal(node_member(config->before, "data"),
                                                            node_member(config->stored, "data")))))
                return config;
        }
    return NULL;
}

static const char *copy_name(const Canary *canary, const Object *config)
{
    return text_concat(canary->arena, config->id.name, "-primary", "");
}

static Node copy_of(const Canary *canary, const Object *config)
{
    return cluster_get(canary->cluster, config->id.group_kind, config->id.ns,
                       copy_name(canary, config));
}

static bool is_copied(const Canary *canary, const Object *config)
{
    Node copy = copy_of(canary, config);
    return node_exists(copy) &&
           node_equal(node_member(copy, "data"), node_member(config->stored, "data"));
}

bool canary_copies_are_current(const Canary *canary)
{
    EACH (config, canary_tracked_configs(canary, pod_spec_of(canary)))
        if (!is_copied(canary, config))
            return false;
    return true;
}

/* Canaries that share a ConfigMap all own its copy, and the last to write it controls it. */
static Node with_other_owners(Arena *arena, Node copy, Node held)
{
    static const char owners[] = "/metadata/ownerReferences";
    Node own = node_at(node_get(copy, owners), 0);
    EACH_ITEM (owner, node_get(held, owners))
        if (!node_equal(node_member(owner, "name"), node_member(own, "name")) ||
            !node_equal(node_member(owner, "kind"), node_member(own, "kind")))
            copy = node_set(arena, copy, "/metadata/ownerReferences/-",
                            node_put(arena, owner, "controller", node_from_bool(false)));
    return copy;
}

static bool is_owner(const Canary *canary, Node copy)
{
    return node_exists(
        node_find(node_get(copy, "/metadata/ownerReferences"), "name", canary->object->id.name));
}

bool canary_copy_configs(const Canary *canary)
{
    Arena *arena = canary->arena;
    EACH (config, canary_tracked_configs(canary, pod_spec_of(canary))) {
        Node held = copy_of(canary, config);
        bool is_old = canary->cluster == cluster_before(canary->cluster);
        if ((is_old || is_copied(canary, config)) && is_owner(canary, held))
            continue;
        Node copy =
            dependent_new(arena, canary->object, "v1", config->id.kind, copy_name(canary, config));
        copy = node_put(arena, copy, "type", node_member(config->stored, "type"));
        copy = node_put(arena, copy, "data", node_member(config->stored, "data"));
        if (!dependent_write(canary->cluster, canary->object, FLAGGER,
                             with_other_owners(arena, copy, held)))
            return false;
    }
    return true;
}

/* `path` is what is left of a place's. */
static Node renamed(const Canary *canary, Node value, const char *path, size_t place)
{
    Arena *arena = canary->arena;
    if (!node_exists(value))
        return value;
    if (!*path) {
        Node name = node_member(value, places[place].name);
        return is_tracked(cluster_get(canary->cluster, places[place].kind, canary->object->id.ns,
                                      node_text(name)))
                   ? node_put(arena, value, places[place].name, canary_primary_name(canary, name))
                   : value;
    }
    size_t length = strcspn(path + 1, "/");
    const char *key = text_slice(arena, path + 1, length), *rest = path + 1 + length;
    Editor children = editor_new(arena, value);
    EACH_ITEM (item, value)
        editor_set(&children, item_at.index, renamed(canary, item, rest, place));
    EACH_MEMBER (name, member, value)
        if (text_equal(name, key))
            editor_set(&children, member_at.index, renamed(canary, member, rest, place));
    return editor_finish(&children);
}

Node canary_with_copies(const Canary *canary, Node pod_spec)
{
    for (size_t i = 0; i < COUNT_OF(places); i++)
        pod_spec = renamed(canary, pod_spec, places[i].at, i);
    return pod_spec;
}
