/* References by labels: a selector that narrowly misses its pods or Services, or loses them, and a
 * port name that those lack. */
#include "doc/edit.h"
#include "doc/gather.h"
#include "doc/member_index.h"
#include "generated/catalogue/reference.h"
#include "generated/facts/references.h"
#include "kube/pod_spec.h"
#include "kube/selector.h"
#include "systems/kubernetes/controllers/labels.h"
#include "systems/kubernetes/references/references.h"
#include "systems/kubernetes/references/spelling.h"
#include "systems/kubernetes/references/targets.h"

enum { MOST_NAMED = 8, MOST_COMPARED = 200 };

/* One selecting object in one state. A Service that is selected stands in `pod` too. */
typedef struct {
    Cluster *cluster;
    const Object *object;
    Node row, state, selector;
    Node wanted; /* the labels that it requires outright */
    Strings namespaces;
    PodSources matched;
} LabelSelection;

static Node rows(void)
{
    return node_member(facts_references(), "selectors");
}

static const LabelIndex *candidates_in(Cluster *cluster, const char *ns, Node row)
{
    static const char keys[2] = {0};
    Arena *arena = cluster_arena(cluster);
    bool of_pods = !node_has(row, "/to");
    Map *indexes = cluster_state(cluster, &keys[of_pods], sizeof(Map));
    if (map_get(indexes, ns))
        return map_get(indexes, ns);
    PodSources sources = {0};
    EACH (source, of_pods ? pod_sources(cluster, ns) : (PodSources){0})
        if (!source.is_outdated)
            PUSH(arena, &sources, source);
    EACH (service, of_pods ? (Objects){0} : cluster_list(cluster, node_text_at(row, "/to"), ns))
        PUSH(arena, &sources, (PodSource){.object = service, .pod = service->stored});
    LabelIndex *index = map_ensure(arena, indexes, ns, sizeof(LabelIndex));
    *index = label_index(arena, sources);
    return index;
}

/* Without namespaces where it cannot be judged. */
static LabelSelection selection_of(Cluster *cluster, const Object *object, Node state)
{
    Arena *arena = cluster_arena(cluster);
    LabelSelection s = {.cluster = cluster,
                        .object = object,
                        .row = node_member(rows(), object->id.group_kind),
                        .state = state};
    bool is_plain = node_has(s.row, "/plain");
    Node scope = node_has(s.row, "/namespaces")
                     ? node_get(state, node_text_at(s.row, "/namespaces"))
                     : NO_NODE;
    s.selector = node_get(state, node_text_at(s.row, "/at"));
    s.wanted = is_plain ? s.selector : node_member(s.selector, "matchLabels");
    if (!node_count(s.wanted) || node_holds_flag(s.selector, VALUE_UNKNOWN) ||
        node_is_true(node_member(scope, "any")))
        return s;
    EACH_ITEM (ns, node_member(scope, "matchNames"))
        PUSH(arena, &s.namespaces, node_text(ns));
    if (!s.namespaces.count)
        PUSH(arena, &s.namespaces, object->id.ns);
    EACH (ns, s.namespaces)
        EACH (source, label_candidates(candidates_in(cluster, ns, s.row), s.wanted))
            if (s.matched.count < MOST_COMPARED &&
                (is_plain ? labels_contain(pod_source_labels(source), s.selector)
                          : selector_matches(s.selector, pod_source_labels(source))))
                PUSH(arena, &s.matched, source);
    return s;
}

static const char *subject_of(const LabelSelection *s, PodSource source)
{
    const char *name = identity_text(cluster_arena(s->cluster), source.object->id);
    return source.pod.value == source.object->stored.value
               ? name
               : text_concat(cluster_arena(s->cluster), "the pods of ", name, "");
}

/* The key of the only wanted label that `source` lacks, if it has another value there. */
static const char *only_difference(const LabelSelection *s, PodSource source)
{
    const char *found = NULL;
    EACH_MEMBER (key, value, s->wanted) {
        Node held = node_member(pod_source_labels(source), key);
        if (node_equal(held, value))
            continue;
        if (found || !node_exists(held) || is_variable(held) || is_variable(value))
            return NULL;
        found = key;
    }
    return found;
}

/* Controllers add labels to running pods, but neither change one nor supply them all. */
static bool cannot_come_to_match(const LabelSelection *s, PodSource source)
{
    bool shares_a_key = false;
    EACH_MEMBER (key, value, s->wanted)
        shares_a_key |= node_exists(node_member(pod_source_labels(source), key)) ||
                        is_variable(value) || strstr(key, "statefulset.");
    return !shares_a_key || only_difference(s, source);
}

static Finding *near_miss(const LabelSelection *s, PodSource source)
{
    Arena *arena = cluster_arena(s->cluster);
    const char *key = only_difference(s, source);
    Node wanted = key ? node_member(s->wanted, key) : s->wanted,
         held = key ? node_member(pod_source_labels(source), key) : pod_source_labels(source);
    bool is_slip = key && slip_between(node_text(wanted), node_text(held)) == 1;
    bool is_namesake =
        text_equal(source.object->id.name, s->object->id.name) && source.object->source &&
        s->object->source &&
        (source.object->source->siblings == s->object->source->siblings || source.object->change) &&
        cannot_come_to_match(s, source);
    if (!is_slip && !is_namesake)
        return NULL;
    Finding *finding = finding_new(arena, RULE_REFERENCE_SELECTS_NOTHING, node_location(wanted),
                                   "selects nothing, and misses %s%s: %s", subject_of(s, source),
                                   key ? text_format(arena, " only by the label %s", key) : "",
                                   node_text_at(s->row, "/effect"));
    finding_add_cause(finding, held, "the label%s of %s", key ? "" : "s", subject_of(s, source));
    if (key) {
        finding_fix(finding, "select %s=%s", key, node_text(held));
        finding_replace(finding, wanted, node_text(held));
    }
    return finding;
}

static Finding *missed_candidate(const LabelSelection *s)
{
    EACH (ns, s->namespaces) {
        PodSources all = candidates_in(s->cluster, ns, s->row)->all;
        for (size_t i = 0; i < all.count && i < MOST_COMPARED; i++) {
            Finding *finding = near_miss(s, all.items[i]);
            if (finding)
                return finding;
        }
    }
    return NULL;
}

static bool may_get_a_sidecar(const LabelSelection *s, PodSource source)
{
    Node ns = cluster_get(s->cluster, "Namespace", "", source.object->id.ns);
    const Node maps[] = {pod_source_labels(source), node_get(source.pod, "/metadata/annotations"),
                         node_get(ns, "/metadata/labels"), node_get(ns, "/metadata/annotations")};
    for (size_t i = 0; !node_has(s->row, "/to") && i < COUNT_OF(maps); i++)
        EACH_MEMBER (key, value, maps[i])
            if (strstr(key, "inject") || strstr(key, "istio.io/rev"))
                return true;
    return false;
}

static Nodes port_names(const LabelSelection *s)
{
    Arena *arena = cluster_arena(s->cluster);
    static const char *const paths[] = {"/spec/ports/*/name", "/spec/containers/*/ports/*/name",
                                        "/spec/initContainers/*/ports/*/name"};
    Nodes names = {0};
    EACH (source, s->matched)
        for (size_t i = 0; i < COUNT_OF(paths); i++)
            EACH (name, node_gather(arena, source.pod, paths[i]))
                PUSH(arena, &names, name);
    return names;
}

static Finding *missing_port(const LabelSelection *s, Nodes held, Node port)
{
    Arena *arena = cluster_arena(s->cluster);
    EACH (name, held)
        if (node_equal(name, port) || is_variable(name))
            return NULL;
    if (may_get_a_sidecar(s, s->matched.items[0]))
        return NULL;
    Strings names = {0};
    EACH (name, held)
        strings_add_once(arena, &names, node_text(name));
    Finding *finding =
        finding_new(arena, RULE_REFERENCE_MISSING_PORT, node_location(port),
                    "names the port %s, which is not among those of %s: %s there", node_text(port),
                    subject_of(s, s->matched.items[0]), node_text_at(s->row, "/effect"));
    EACH (name, held)
        if (name_at.index < MOST_NAMED)
            finding_add_cause(finding, name, "the port %s", node_text(name));
    if (names.count)
        finding_fix(finding, "name a port that is there: %s",
                    text_join_some(arena, names, MOST_NAMED));
    return finding;
}

typedef struct {
    Finding *finding;
    Node port; /* empty where the selector misses */
} SelectionFault;

typedef VECTOR(SelectionFault) SelectionFaults;

static SelectionFaults faults_of(const LabelSelection *s)
{
    Arena *arena = cluster_arena(s->cluster);
    SelectionFaults found = {0};
    Finding *finding = s->matched.count ? NULL : missed_candidate(s);
    if (finding)
        PUSH(arena, &found, (SelectionFault){finding, NO_NODE});
    Nodes held = {0};
    EACH (port, s->matched.count && node_has(s->row, "/ports")
                    ? node_gather(arena, s->state, node_text_at(s->row, "/ports"))
                    : (Nodes){0}) {
        if (!node_is_string(port) || is_variable(port))
            continue;
        held = held.count ? held : port_names(s);
        if ((finding = missing_port(s, held, port)))
            PUSH(arena, &found, (SelectionFault){finding, port});
    }
    return found;
}

/* What is left over when its pods are removed does no harm. A Service has a rule of its own. */
static void report_loss(const LabelSelection *now, PodSource lost)
{
    Identity id = lost.object->id;
    const Object *object = cluster_find(now->cluster, id.group_kind, id.ns, id.name);
    if (!object || node_has(now->row, "/plain"))
        return;
    const char *template = pod_template_path(id.group_kind);
    Finding *finding = cluster_report(now->cluster, now->object, RULE_REFERENCE_SELECTS_NOTHING,
                                      object_edit_below(now->object, node_text_at(now->row, "/at")),
                                      "no longer selects %s, or anything else: %s",
                                      subject_of(now, lost), node_text_at(now->row, "/effect"));
    finding_add_cause(
        finding,
        object_edit_below(
            object, text_concat(finding->arena, template ? template : "", "/metadata/labels", "")),
        "the labels of %s", subject_of(now, lost));
}

static void review_object(Cluster *cluster, const Object *object)
{
    static const char key = 0;
    bool *is_reviewed = object_state(cluster, object, &key, sizeof(bool));
    if (*is_reviewed || !node_exists(object->stored) ||
        !(object->change || node_exists(object->before)))
        return;
    *is_reviewed = true;
    LabelSelection now = selection_of(cluster, object, object->stored);
    SelectionFaults faults = faults_of(&now);
    if (!now.namespaces.count || (now.matched.count && !faults.count))
        return;
    LabelSelection before = selection_of(cluster_before(cluster), object, object->before);
    if (!now.matched.count && before.matched.count) {
        report_loss(&now, before.matched.items[0]);
        return;
    }
    SelectionFaults old_faults = faults.count ? faults_of(&before) : faults;
    bool is_unchanged = before.namespaces.count && node_equal(before.selector, now.selector);
    /* An unchanged selector that matched nothing is for something that is kept elsewhere. New pods
     * without a named port, such as a Job's, only share its labels. */
    bool is_for_others = is_unchanged && !before.matched.count && !port_names(&now).count;
    EACH (fault, faults) {
        bool is_old = is_for_others;
        /* The message names the first workload that matches, which a new one may have become. */
        EACH (old, old_faults)
            is_old |= text_equal(old.finding->message, fault.finding->message) ||
                      (is_unchanged && node_exists(old.port) && node_equal(old.port, fault.port));
        if (!is_old)
            cluster_add_finding(cluster, object, fault.finding);
        else if (object->change)
            cluster_count_preexisting(cluster);
    }
}

/* What the change does to the pods and Services of a namespace, as selectors see them. */
typedef struct {
    Map edited_labels; /* the set of keys that have a new value */
    bool is_broad;     /* ports differ, or labels or annotations come or go */
} Relabelling;

static bool has_same_ports(Arena *arena, Node before, Node now)
{
    static const char *const paths[] = {"/spec/ports", "/spec/containers/*/ports",
                                        "/spec/initContainers/*/ports"};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        if (!node_equal(node_from_items(arena, node_gather(arena, before, paths[i])),
                        node_from_items(arena, node_gather(arena, now, paths[i]))))
            return false;
    return true;
}

static bool has_same_keys(Arena *arena, Node before, Node now, const char *path)
{
    MemberIndex old = member_index(arena, node_get(before, path));
    EACH_MEMBER (key, value, node_get(now, path))
        if (!node_exists(member_index_get(&old, key)))
            return false;
    return node_count(old.map) == node_count(node_get(now, path));
}

static void note_relabelling(Arena *arena, Map *by_namespace, const Object *object)
{
    bool is_service = text_equal(object->id.group_kind, "Service");
    Node before =
        is_service ? object->before : pod_template_of(object->id.group_kind, object->before);
    Node now = is_service ? object->stored : pod_template_of(object->id.group_kind, object->stored);
    bool is_broad =
        node_exists(before) && (!has_same_ports(arena, before, now) ||
                                !has_same_keys(arena, before, now, "/metadata/labels") ||
                                !has_same_keys(arena, before, now, "/metadata/annotations"));
    Node old_labels = node_get(before, "/metadata/labels"),
         labels = node_get(now, "/metadata/labels");
    if (!is_broad && node_equal(old_labels, labels))
        return;
    Relabelling *relabelling = map_ensure(arena, by_namespace, object->id.ns, sizeof(Relabelling));
    relabelling->is_broad |= is_broad;
    MemberIndex old = member_index(arena, old_labels);
    EACH_MEMBER (key, value, labels)
        if (!node_equal(member_index_get(&old, key), value))
            map_add(arena, &relabelling->edited_labels, key);
}

/* Most releases edit only a version label, which no selector reads. */
static bool is_reached(const Relabelling *relabelling, Node row, const Object *selecting)
{
    Node selector = node_get(selecting->stored, node_text_at(row, "/at"));
    EACH_MEMBER (key, value,
                 node_has(row, "/plain") ? selector : node_member(selector, "matchLabels"))
        if (map_get(&relabelling->edited_labels, key))
            return true;
    return relabelling->is_broad || node_has(selector, "/matchExpressions");
}

static void review(Cluster *cluster, Objects woken)
{
    Map relabellings = {0};
    EACH (object, woken) {
        if (node_exists(node_member(rows(), object->id.group_kind)))
            review_object(cluster, object);
        note_relabelling(cluster_arena(cluster), &relabellings, object);
    }
    EACH (entry, relabellings.entries)
        EACH_MEMBER (kind, row, rows())
            EACH (other, cluster_list(cluster, kind, entry.key))
                if (is_reached(entry.value, row, other))
                    review_object(cluster, other);
}

const Controller selection_controller = {
    .name = "selection", .step = STEP_REVIEW, .reconcile_all = review};
