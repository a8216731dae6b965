/* What an edit of a CRD does to the resources that exist and that the change leaves alone. */
#include "doc/edit.h"
#include "doc/trail.h"
#include "generated/catalogue/crd.h"
#include "systems/kubernetes/crd/crd.h"
#include <stdlib.h>

/* A stored object is spared the rules that it breaks, so a twin with another name is tried. */
static Answer try_anew(Cluster *cluster, const Object *resource, Node written)
{
    Arena *arena = cluster_arena(cluster);
    Node twin = node_set_text(arena, written, "/metadata/name",
                              text_concat(arena, resource->id.name, "0", ""));
    return cluster_submit(cluster, (Submission){.by = "a new apply",
                                                .cause = resource,
                                                .object = node_remove(arena, twin, "/status"),
                                                .dry_run = true,
                                                .unlisted = true});
}

typedef struct {
    Node value;
    const char *path; /* NULL for none */
} DroppedField;

/* The first value of `written` that `kept` has and `now` lacks. */
static DroppedField first_dropped(Arena *arena, Node written, Node kept, Node now,
                                  const Trail *trail)
{
    if (!node_is_set(kept) || !node_is_set(written))
        return (DroppedField){0};
    if (!node_exists(now))
        return (DroppedField){written, trail_text(arena, trail)};
    DroppedField found = {0};
    EACH_MEMBER (key, value, written)
        if (!found.path)
            found = first_dropped(arena, value, node_member(kept, key), node_member(now, key),
                                  TRAIL_KEY(trail, key));
    EACH_ITEM (item, written)
        if (!found.path)
            found = first_dropped(arena, item, node_at(kept, item_at.index),
                                  node_at(now, item_at.index), TRAIL_INDEX(trail, item_at.index));
    return found;
}

static const Finding *new_denial(Answer now, Answer before)
{
    EACH (finding, before.verdict == VERDICT_DENIED ? (Findings){0} : now.findings)
        if (finding->verdict == VERDICT_DENIED &&
            (finding->stage == &custom_resource_stage || finding->rule == RULE_CRD_INVALID_VALUE))
            return finding;
    return NULL;
}

static Finding *check_resource(Cluster *cluster, const Object *crd, const Object *resource)
{
    Arena *arena = cluster_arena(cluster);
    const char *name = identity_text(arena, resource->id);
    Node written = node_exists(resource->manifest) ? resource->manifest : resource->live;
    Node edit = object_edit_below(crd, "/spec/versions");
    Finding *finding = NULL;
    if (!node_is_true(node_member(crd_find(cluster, resource->id).version, "served"))) {
        if (node_exists(resource->manifest) &&
            node_has(crd_find(cluster_before(cluster), resource->id).version, "/served"))
            finding =
                cluster_report(cluster, crd, RULE_CRD_BREAKS_RESOURCES, edit,
                               "no longer serves %s, in which %s is written: its next apply fails",
                               resource->id.api_version, name);
        return finding;
    }
    Answer before = try_anew(cluster_before(cluster), resource, written),
           now = try_anew(cluster, resource, written);
    DroppedField dropped = first_dropped(arena, written, before.object, now.object, NULL);
    const Finding *denial = new_denial(now, before);
    if (dropped.path)
        finding =
            cluster_report(cluster, crd, RULE_CRD_BREAKS_RESOURCES, edit,
                           "no longer has the field %s, which %s sets: the stored value is dropped",
                           dropped.path, name);
    else if (denial)
        finding = cluster_report(cluster, crd, RULE_CRD_BREAKS_RESOURCES, edit,
                                 "no longer admits %s, which stays but cannot be created again: %s",
                                 name, denial->message);
    if (finding)
        finding_relate(finding, dropped.path ? dropped.value : written, "%s", name);
    return finding;
}

static void check_resources(Cluster *cluster, const Object *crd)
{
    enum { MOST_REPORTED = 3 };
    const char *kind =
        text_concat(cluster_arena(cluster), node_text_at(crd->stored, "/spec/names/kind"), ".",
                    node_text_at(crd->stored, "/spec/group"));
    Strings namespaces = cluster_namespaces_with(cluster, kind);
    size_t reported = 0;
    PUSH(cluster_arena(cluster), &namespaces, "");
    EACH (ns, namespaces)
        EACH (resource, cluster_list(cluster, kind, ns)) {
            bool is_sent = resource->change != NULL;
            Finding *finding = is_sent || !node_exists(resource->before)
                                   ? NULL
                                   : check_resource(cluster, crd, resource);
            if (finding && ++reported == MOST_REPORTED) {
                finding_detail(finding, "further resources of this kind were not tried");
                return;
            }
        }
}

/* Kubernetes' order of versions: alpha, beta, stable, and within each by their numbers. */
static int64_t maturity_of(const char *version)
{
    char *rest;
    int64_t major = strtol(version + (*version == 'v'), &rest, 10) % 1000;
    int64_t stage = text_starts_with(rest, "alpha") ? 0 : text_starts_with(rest, "beta") ? 1 : 2;
    return (stage * 1000 + major) * 1000 +
           strtol(rest + strcspn(rest, "0123456789"), NULL, 10) % 1000;
}

/* Storage moves from older versions to newer ones, and the cluster remembers each that it had. */
static void check_former_storage(Cluster *cluster, const Object *crd)
{
    Node old = node_get(crd->before, "/spec/versions"),
         versions = node_get(crd->stored, "/spec/versions");
    const char *storage = node_text_at(node_find(old, "storage", "true"), "/name");
    EACH_ITEM (version, node_exists(crd->live) ? NO_NODE : old) {
        const char *name = node_text_at(version, "/name");
        if (!node_exists(node_find(versions, "name", name)) &&
            maturity_of(name) < maturity_of(storage))
            cluster_report(cluster, crd, RULE_CRD_FORMER_STORAGE_VERSION, versions,
                           "drops the version %s, which is refused if the cluster ever stored its "
                           "objects in it",
                           name);
    }
}

static void review(Cluster *cluster, Object *crd)
{
    if (!crd->change || !node_exists(crd->before) || !node_exists(crd->stored) ||
        crd_is_outdated(crd->before) ||
        node_equal(node_get(crd->before, "/spec/versions"),
                   node_get(crd->stored, "/spec/versions")))
        return;
    check_former_storage(cluster, crd);
    check_resources(cluster, crd);
}

const Controller existing_resource_controller = {.name = "existing resources",
                                                 .step = STEP_REVIEW,
                                                 .kinds = KINDS(CRD_KIND),
                                                 .reconcile = review};
