/* Updates in which what the stored object keeps, or its defaults, undo the manifest's edit. */
#include "systems/kubernetes/apply/lost_edits.h"

#include "doc/edit.h"
#include "doc/json.h"
#include "doc/member_index.h"
#include "generated/catalogue/api.validation.h"
#include "generated/catalogue/apply.h"
#include "kube/image.h"
#include "kube/pod_spec.h"

static Sides sides_at(Sides sides, const char *path)
{
    return (Sides){node_get(sides.last, path), node_get(sides.stored, path),
                   node_get(sides.wanted, path)};
}

static bool is_removed(Sides sides)
{
    return *node_text(sides.last) && !*node_text(sides.wanted);
}

static void report_service_account(Request *req, Sides spec, Node merged_spec)
{
    Sides name = sides_at(spec, "/serviceAccountName");
    Node alias = node_member(merged_spec, "serviceAccount");
    if (is_removed(name) && *node_text(alias) && !node_is(alias, "default") &&
        !node_has(spec.wanted, "/serviceAccount"))
        finding_fix(request_remark(req, RULE_APPLY_LOST_EDIT, name.wanted,
                                   "pods keep the ServiceAccount %s: the stored alias "
                                   "serviceAccount restores the removed serviceAccountName",
                                   node_show(req->arena, alias)),
                    "write serviceAccountName: default");
}

/* A default is computed once. The other way round, a policy that stays Always does no harm. */
static void report_pull_policies(Request *req, Sides spec, Node merged_spec)
{
    EACH_CONTAINER (container, merged_spec) {
        Node image = node_member(container, "image"),
             policy = node_member(container, "imagePullPolicy");
        if (!node_is(policy, "IfNotPresent") || policy.value->origin ||
            !image_means_latest(req->arena, node_text(image)) ||
            node_has_flag(image, VALUE_UNKNOWN))
            continue;
        const char *list = container_is_init(&container_at) ? "initContainers" : "containers";
        Node before =
            node_find(node_member(spec.stored, list), "name", node_text_at(container, "/name"));
        if (!image_means_latest(req->arena, node_text_at(before, "/image")))
            finding_fix(request_remark(req, RULE_APPLY_STALE_DEFAULT, image,
                                       "imagePullPolicy stays IfNotPresent, the default of the "
                                       "former tag, so nodes will not notice a new :latest"),
                        "write imagePullPolicy: Always");
    }
}

/* Only server-side: client-side apply clears what a volume does not name. */
static Node deny_stale_volumes(Request *req, Node spec)
{
    Node volumes = node_member(spec, "volumes");
    EACH_ITEM (volume, volumes) {
        Node empty = node_member(volume, "emptyDir");
        if (!node_exists(empty) || empty.value->origin || node_count(volume) <= 2 ||
            !volume.value->origin)
            continue;
        finding_fix(request_deny(
                        req, RULE_APPLY_LEFTOVER_DEFAULT, volume,
                        "volume %s gets a second source: the emptyDir that it had by default stays",
                        node_show(req->arena, node_member(volume, "name"))),
                    "give the volume a new name");
        volumes = node_put_at(req->arena, volumes, volume_at.index,
                              node_put(req->arena, volume, "emptyDir", NO_NODE));
    }
    return node_put(req->arena, spec, "volumes", volumes);
}

static Node deny_stale_strategy(Request *req, Sides sides, Node merged, const char *path,
                                const char *other_type)
{
    Node strategy = node_get(merged, path), type = node_member(strategy, "type");
    if (!node_is(type, other_type) || !node_has(strategy, "/rollingUpdate") ||
        node_has(node_get(sides.wanted, path), "/rollingUpdate"))
        return merged;
    Finding *finding = request_deny(req, RULE_APPLY_LEFTOVER_DEFAULT, type,
                                    "type %s allows no rollingUpdate, but the one that the stored "
                                    "object got by default stays",
                                    other_type);
    finding_fix(finding, req->apply & APPLY_SERVER_SIDE
                             ? "first apply rollingUpdate with its present values, then remove it "
                               "along with this edit"
                             : "write \"rollingUpdate: null\" beside it");
    return node_set(req->arena, merged, path,
                    node_put(req->arena, strategy, "rollingUpdate", NO_NODE));
}

static Node report_workload(Request *req, Sides sides, Node merged, const char *template)
{
    const char *path = text_concat(req->arena, template, "/spec", "");
    Node spec = node_get(merged, path);
    report_service_account(req, sides_at(sides, path), spec);
    report_pull_policies(req, sides_at(sides, path), spec);
    if (req->apply & APPLY_SERVER_SIDE)
        merged = node_set(req->arena, merged, path, deny_stale_volumes(req, spec));
    if (text_equal(req->id.group_kind, "Deployment.apps"))
        return deny_stale_strategy(req, sides, merged, "/spec/strategy", "Recreate");
    if (text_equal(req->id.group_kind, "StatefulSet.apps"))
        return deny_stale_strategy(req, sides, merged, "/spec/updateStrategy", "OnDelete");
    return merged;
}

static void report_lingering(Request *req, Node at, Strings keys)
{
    bool is_one = keys.count == 1;
    Finding *finding = request_remark(
        req, RULE_APPLY_LOST_EDIT, at,
        "the key %s%s in the Secret: the cluster holds %s under data, and apply removes %s only "
        "from stringData",
        keys.items[0],
        is_one ? " stays" : text_format(req->arena, " and %zu more stay", keys.count - 1),
        is_one ? "it" : "them", is_one ? "it" : "them");
    if (req->apply & APPLY_SERVER_SIDE)
        finding_fix(finding, "remove data.%s from the cluster with `kubectl patch`",
                    text_join(req->arena, keys, ", data."));
    else
        finding_fix(finding, "write \"%s: null\" under data",
                    text_join(req->arena, keys, ": null\", \""));
}

/* The cluster holds stringData under data, where apply does not look for a removed key. Flux, which
 * forces its applies, folds the two itself. */
static Node report_string_data(Request *req, Sides sides, Node merged)
{
    MemberIndex texts = member_index(req->arena, node_member(sides.wanted, "stringData"));
    MemberIndex data = member_index(req->arena, node_member(sides.wanted, "data"));
    MemberIndex former = member_index(req->arena, node_member(sides.last, "stringData"));
    Strings lingering = {0};
    Editor kept = editor_new(req->arena, node_member(merged, "data"));
    EACH_MEMBER (key, value, kept.from) {
        bool lingers = node_is_set(member_index_get(&former, key)) &&
                       !node_is_set(member_index_get(&texts, key)) &&
                       !node_exists(member_index_get(&data, key));
        editor_set(&kept, value_at.index,
                   lingers && req->apply & APPLY_TAKES_FIELDS ? NO_NODE : value);
        if (lingers && !(req->apply & APPLY_TAKES_FIELDS))
            PUSH(req->arena, &lingering, key);
    }
    if (lingering.count)
        report_lingering(req, texts.map, lingering);
    return node_put(req->arena, merged, "data", editor_finish(&kept));
}

static void report_headless(Request *req, Sides spec)
{
    Sides address = sides_at(spec, "/clusterIP");
    Node type = node_member(spec.wanted, "type");
    if (!is_removed(address) || !node_is(address.stored, "None") || node_is(type, "ExternalName"))
        return;
    Finding *finding;
    if (node_is(type, "NodePort") || node_is(type, "LoadBalancer")) {
        /* Validation would refuse a value that the manifest lacks, and not say why it is there. */
        finding = request_deny(req, RULE_API_UNSUPPORTED_VALUE, address.wanted,
                               "the server keeps the removed clusterIP: None, which is not allowed "
                               "when type is %s",
                               node_text(type));
        finding->field = "spec.clusterIP";
        request_stop(req);
    } else {
        finding =
            request_remark(req, RULE_APPLY_LOST_EDIT, address.wanted,
                           "the Service stays headless: the server keeps the removed clusterIP");
    }
    finding_fix(finding, "delete the Service and create it again");
}

Node report_surprises(Request *req, Sides sides, Node merged)
{
    const char *kind = req->id.group_kind, *template = pod_template_path(kind);
    if (template)
        return report_workload(req, sides, merged, template);
    if (text_equal(kind, "Secret"))
        return report_string_data(req, sides, merged);
    if (text_equal(kind, "Service"))
        report_headless(req, sides_at(sides, "/spec"));
    return merged;
}
