/* Whether the given Nodes have a place for a workload's new pods. Where pods could lie in several
 * ways, the best one is assumed, so that only a certain lack of room is reported. */
#include "base/map.h"
#include "generated/catalogue/pods.h"
#include "generated/facts/node_autoscalers.h"
#include "kube/node_match.h"
#include "kube/pod_total.h"
#include "kube/selector.h"
#include "systems/kubernetes/workloads/live_pods.h"
#include "systems/kubernetes/workloads/node_room.h"
#include "systems/kubernetes/workloads/roll.h"
#include "systems/kubernetes/workloads/startup.h"

typedef struct {
    Workload *workload;
    Arena *arena;
    Node pod, spec, old_pod, old_spec;
    Strings resources;
    Objects nodes, matching;
    StartupFaults *faults;
} Scheduling;

static bool is_open_to(Node spec, const Object *host)
{
    return node_match(spec, host->stored) == NODE_MATCHES &&
           !node_is_cordoned_for(spec, host->stored);
}

static Finding *add_fault(Scheduling *s, int64_t ready, Node at, const char *reason)
{
    return startup_add_fault(s->arena, s->faults, ready, RULE_PODS_UNSCHEDULABLE, at, "%s", reason);
}

static void report_unmet_selector(Scheduling *s)
{
    Node selector = node_member(s->spec, "nodeSelector");
    EACH_MEMBER (key, wanted, selector) {
        Strings values = {0};
        Map seen = {0};
        EACH (host, s->nodes) {
            Node value = node_member(node_get(host->stored, "/metadata/labels"), key);
            if (node_exists(value) && map_add(s->arena, &seen, node_text(value)))
                PUSH(s->arena, &values, node_text(value));
        }
        if (strings_contain(values, node_text(wanted)))
            continue;
        Finding *finding =
            add_fault(s, 0, wanted,
                      text_format(s->arena, "no Node has the label %s=%s", key, node_text(wanted)));
        finding_fix(finding, "label a Node so, or %s",
                    values.count ? text_concat(s->arena, "ask for a value that Nodes have: ",
                                               text_join_some(s->arena, values, 5), "")
                                 : "take the label out of nodeSelector");
        return;
    }
    add_fault(s, 0, selector, "no Node has all the labels of its nodeSelector");
}

/* The Node that comes closest tells why none matches. */
static void report_no_match(Scheduling *s)
{
    NodeMatch closest = NODE_LACKS_LABELS;
    const Object *example = NULL;
    EACH (host, s->nodes) {
        NodeMatch match = node_match(s->spec, host->stored);
        if (match == NODE_MATCHES) {
            finding_fix(add_fault(s, 0, node_member(s->spec, "nodeSelector"),
                                  "every Node that they may run on is cordoned"),
                        "uncordon a Node such as %s", host->id.name);
            return;
        }
        if (match > closest) {
            closest = match;
            example = host;
        }
    }
    if (!example) {
        report_unmet_selector(s);
    } else if (closest == NODE_FAILS_AFFINITY) {
        add_fault(s, 0, required_node_terms(s->spec), "no Node meets their required node affinity");
    } else {
        Node taint = untolerated_taint(s->spec, example->stored),
             tolerations = node_member(s->spec, "tolerations");
        const char *key = node_text_at(taint, "/key");
        Finding *finding = add_fault(
            s, 0,
            node_has(s->spec, "/nodeSelector") ? node_member(s->spec, "nodeSelector") : tolerations,
            text_format(s->arena,
                        "every Node that they may run on has a taint that they do not tolerate, "
                        "such as %s on %s",
                        key, example->id.name));
        finding_add_cause(finding, taint, "the taint");
        finding_fix(finding,
                    "add a toleration for the key %s and the effect %s, or select other Nodes", key,
                    node_text_at(taint, "/effect"));
    }
}

/* Reports it if the rollout runs out of `room`. `limit` says what there is room for. */
static Finding *check_room(Scheduling *s, Room room, Node at, const char *limit)
{
    const RolloutPlan *plan = s->workload->plan;
    int64_t ready = startup_ready_within(s->workload, room);
    if (ready == ALL_PODS)
        return NULL;
    bool lacks_surge = s->workload->outdated && room.alone >= plan->replicas;
    const char *rest = lacks_surge ? ", and old pods leave no place for a new one"
                       : room.alone < plan->replicas && room.alone
                           ? text_format(s->arena, ", and it wants %lld", (long long)plan->replicas)
                           : "";
    Finding *finding = add_fault(s, ready, at, text_concat(s->arena, limit, rest, ""));
    finding_label(finding, "this limits where pods can run");
    if (lacks_surge)
        startup_suggest_unavailable(s->workload, finding, "add a Node");
    return finding;
}

static Node repelling_terms(Node spec)
{
    return node_get(spec,
                    "/affinity/podAntiAffinity/requiredDuringSchedulingIgnoredDuringExecution");
}

/* Whether a term of the pod `own` matches `other`, a pod of the same workload. */
static bool repels(Scheduling *s, Node term, Node own, Node other)
{
    Node labels = node_get(other, "/metadata/labels"), namespaces = node_member(term, "namespaces");
    bool is_same_revision = own.value == other.value || !s->workload->outdated;
    EACH_ITEM (key, node_member(term, "matchLabelKeys"))
        if (!is_same_revision &&
            (text_ends_with(node_text(key), "-hash") ||
             !node_equal(node_member(labels, node_text(key)),
                         node_member(node_get(own, "/metadata/labels"), node_text(key)))))
            return false;
    return node_has(term, "/labelSelector") && !node_has(term, "/mismatchLabelKeys") &&
           !node_count(node_member(term, "namespaceSelector")) &&
           (!node_count(namespaces) || node_contains(namespaces, s->workload->object->id.ns)) &&
           selector_matches(node_member(term, "labelSelector"), labels);
}

static bool old_pods_repel(Scheduling *s, Node term)
{
    EACH_ITEM (old, repelling_terms(s->old_spec))
        if (node_equal(node_member(old, "topologyKey"), node_member(term, "topologyKey")) &&
            repels(s, old, s->old_pod, s->pod))
            return true;
    return false;
}

/* Adds the values of a label among the Nodes that are open to `spec`. False if one lacks it. */
static bool add_domains(Scheduling *s, Node spec, const char *label, Map *domains)
{
    EACH (host, s->nodes) {
        Node value = node_member(node_get(host->stored, "/metadata/labels"), label);
        if (!is_open_to(spec, host))
            continue;
        if (!node_exists(value))
            return false;
        map_add(s->arena, domains, node_text(value));
    }
    return true;
}

static bool check_anti_affinity(Scheduling *s, Node term)
{
    const char *label = node_text_at(term, "/topologyKey");
    Map domains = {0};
    if (!repels(s, term, s->pod, s->pod) || !add_domains(s, s->spec, label, &domains))
        return false;
    int64_t places = (int64_t)domains.entries.count;
    Room room = {places, places, 0};
    /* Old pods that kept apart take a place each, those first that no new pod can have. */
    if (old_pods_repel(s, term) && add_domains(s, s->old_spec, label, &domains))
        room = (Room){places, (int64_t)domains.entries.count - s->workload->old->before, 1};
    return check_room(s, room, node_member(term, "topologyKey"),
                      text_format(s->arena,
                                  "their anti-affinity allows one pod for each %s, which makes %s",
                                  label, text_count(s->arena, places, "place")));
}

/* Adds "LABEL=VALUE" for each term that keeps new pods out of the domain of an old pod on
 * `host`. */
static void add_closed_domains(Scheduling *s, const Object *host, Map *closed)
{
    const Node pods[] = {s->pod, s->old_pod};
    for (size_t i = 0; i < COUNT_OF(pods); i++)
        EACH_ITEM (term, repelling_terms(node_member(pods[i], "spec"))) {
            const char *label = node_text_at(term, "/topologyKey");
            Node value = node_member(node_get(host->stored, "/metadata/labels"), label);
            if (node_exists(value) && repels(s, term, pods[i], pods[1 - i]))
                map_add(s->arena, closed, text_concat(s->arena, label, "=", node_text(value)));
        }
}

static bool is_in_any(Scheduling *s, const Object *host, const Map *domains)
{
    EACH_MEMBER (label, value, node_get(host->stored, "/metadata/labels"))
        if (map_get(domains, text_concat(s->arena, label, "=", node_text(value))))
            return true;
    return false;
}

/* Live pods show where the old ones lie, and so whether they close every Node to the new. */
static bool check_old_pods_repel(Scheduling *s)
{
    Map closed = {0};
    bool has_terms =
        node_count(repelling_terms(s->spec)) || node_count(repelling_terms(s->old_spec));
    EACH (host, has_terms && s->workload->outdated ? s->nodes : (Objects){0})
        if (live_pods_on(s->workload->cluster, s->workload->object, host->id.name).count)
            add_closed_domains(s, host, &closed);
    EACH (host, s->matching)
        if (!closed.entries.count || !is_in_any(s, host, &closed))
            return false;
    Node terms = repelling_terms(s->spec);
    return check_room(s, (Room){ALL_PODS, 0, ALL_PODS}, terms,
                      "an anti-affinity keeps old and new pods apart");
}

/* Whether an old pod takes at least what a new one needs, wherever it lies. */
static bool old_pod_takes_a_place(Scheduling *s, const char *scarce)
{
    if (!scarce)
        return node_exists(shared_host_port(s->spec, s->old_spec));
    return quantity_compare(scheduled_amount(s->old_spec, scarce),
                            scheduled_amount(s->spec, scarce)) >= 0;
}

/* The most new pods that fit into what one old pod gives up. */
static int64_t most_freed(Scheduling *s)
{
    int64_t freed = 1;
    EACH (resource, s->resources) {
        Nanos old = scheduled_amount(s->old_spec, resource).nanos,
              now = scheduled_amount(s->spec, resource).nanos;
        if (now > 0 && old > now)
            freed = most(freed, (old + now - 1) / now < ALL_PODS ? (int64_t)((old + now - 1) / now)
                                                                 : ALL_PODS);
    }
    return freed;
}

static void report_capacity(Scheduling *s, Room room, NodeRoom roomiest)
{
    const char *nodes = text_count(s->arena, (int64_t)s->matching.count, "Node");
    const char *pods = room.alone ? text_count(s->arena, room.alone, "pod") : "no pod";
    if (!roomiest.scarce) {
        Node port = shared_host_port(s->spec, s->spec);
        check_room(s, room, port,
                   text_format(s->arena, "the %s that they may run on can give host port %s to %s",
                               nodes, node_text(port), pods));
        return;
    }
    const char *each = quantity_text(s->arena, scheduled_amount(s->spec, roomiest.scarce));
    Finding *finding = check_room(
        s, room, pod_total(s->spec, "requests", roomiest.scarce).largest,
        room.alone ? text_format(s->arena, "the %s that they may run on can hold %s", nodes, pods)
                   : "no Node that they may run on has room for one");
    if (finding)
        finding_detail(finding,
                       "each takes %s of %s, and the Node with the most room has %s for them", each,
                       roomiest.scarce, quantity_text(s->arena, roomiest.free));
}

static void check_capacity(Scheduling *s)
{
    int64_t old = s->workload->old->before, alone = 0, beside_live = 0, placed = 0;
    bool each_old_takes_a_place = true;
    NodeRoom roomiest = {.alone = -1};
    EACH (host, s->nodes) {
        bool is_open = is_open_to(s->spec, host);
        NodeRoom room = node_room(s->workload, s->spec, s->resources, host);
        placed += room.own;
        if (!is_open) {
            each_old_takes_a_place &= node_match(s->old_spec, host->before) != NODE_MATCHES;
            continue;
        }
        alone = least(alone + room.alone, ALL_PODS);
        beside_live = least(beside_live + room.beside_own, ALL_PODS);
        each_old_takes_a_place &= old_pod_takes_a_place(s, room.scarce);
        if (room.alone > roomiest.alone ||
            (room.alone == roomiest.alone && quantity_compare(room.free, roomiest.free) > 0))
            roomiest = room;
    }
    Room room = {alone, alone, 0};
    if (placed == old)
        room = (Room){alone, beside_live, most_freed(s)};
    else if (each_old_takes_a_place)
        room = (Room){alone, alone - old, 1};
    if (alone < ALL_PODS)
        report_capacity(s, room, roomiest);
}

/* Why the given Nodes may not be all that pods can get; NULL where they are. */
static const char *doubt_about(Scheduling *s)
{
    const Settings *settings = cluster_settings(s->workload->cluster);
    EACH (host, s->nodes)
        EACH_ITEM (label, facts_node_autoscalers())
            if (node_exists(
                    node_member(node_get(host->stored, "/metadata/labels"), node_text(label))))
                return text_concat(
                    s->arena, "an autoscaler may add a Node that fits, since Nodes have the label ",
                    node_text(label), "");
    return settings->complete || settings->diffs_stored
               ? NULL
               : "the cluster may have more Nodes than --live holds; --complete says that it has "
                 "not";
}

/* A manifest that labels one Node does not list the cluster's. */
static bool lists_all(Cluster *cluster, Objects nodes)
{
    EACH (host, nodes)
        if (node_exists(host->live))
            return true;
    return nodes.count && cluster_settings(cluster)->complete;
}

static bool is_for_default_scheduler(const Workload *workload, Node spec)
{
    return !text_equal(workload->object->id.kind, "DaemonSet") && !node_has(spec, "/nodeName") &&
           TEXT_IS_ONE_OF(node_text_at(spec, "/schedulerName"), "", "default-scheduler") &&
           !node_count(node_member(spec, "schedulingGates")) &&
           !node_holds_flag(node_member(spec, "nodeSelector"), VALUE_UNKNOWN) &&
           !node_holds_flag(node_member(spec, "affinity"), VALUE_UNKNOWN) &&
           !node_holds_flag(node_member(spec, "tolerations"), VALUE_UNKNOWN);
}

/* Most workloads fit on a few Nodes however their old pods lie, which spares a look at the rest. */
static bool fits_easily(Scheduling *s)
{
    if (node_count(repelling_terms(s->spec)) || node_count(repelling_terms(s->old_spec)))
        return false;
    Workload *workload = s->workload;
    int64_t lacking = most(workload->plan->replicas, rollout_wanted_pods(workload)) +
                      most(workload->old->before, workload->old->count);
    EACH (host, s->nodes) {
        if (!is_open_to(s->spec, host))
            continue;
        lacking -= node_room(workload, s->spec, s->resources, host).beside_own;
        if (lacking < 0)
            return true;
    }
    return false;
}

static void check_nodes(Scheduling *s)
{
    if (fits_easily(s))
        return;
    EACH (host, s->nodes)
        if (is_open_to(s->spec, host))
            PUSH(s->arena, &s->matching, host);
    if (!s->matching.count) {
        report_no_match(s);
        return;
    }
    EACH_ITEM (term, repelling_terms(s->spec))
        if (check_anti_affinity(s, term))
            return;
    if (!check_old_pods_repel(s))
        check_capacity(s);
}

void scheduler_check(Workload *workload, Node pod, StartupFaults *faults)
{
    Cluster *cluster = workload->cluster;
    Scheduling s = {.workload = workload,
                    .arena = cluster_arena(cluster),
                    .pod = pod,
                    .spec = node_member(pod, "spec"),
                    .nodes = cluster_list(cluster, "Node", ""),
                    .faults = faults};
    if (!lists_all(cluster, s.nodes) || !is_for_default_scheduler(workload, s.spec))
        return;
    s.old_pod = workload->old->before ? cohort_member(workload->old) : NO_NODE;
    s.old_spec = node_member(s.old_pod, "spec");
    s.resources = scheduled_resources(s.arena, s.spec);
    size_t known = faults->count;
    check_nodes(&s);
    const char *doubt = faults->count > known ? doubt_about(&s) : NULL;
    if (!doubt)
        return;
    Finding *finding = faults->items[known].finding;
    finding->level = LEVEL_WARNING;
    finding->verdict = VERDICT_UNKNOWN;
    finding_detail(finding, "%s", doubt);
}
