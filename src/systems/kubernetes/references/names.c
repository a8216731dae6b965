/* References by name, from either side: those that the change adds, and those whose target it takes
 * away. One that led nowhere before is left alone, since the cluster evidently copes with it. */
#include "base/map.h"
#include "doc/member_index.h"
#include "generated/catalogue/lifecycle.h"
#include "generated/catalogue/reference.h"
#include "kube/kind.h"
#include "systems/kubernetes/references/evidence.h"
#include "systems/kubernetes/references/references.h"

enum { MOST_NAMED = 8 };

static const char grant_kind[] = "ReferenceGrant.gateway.networking.k8s.io";

typedef enum { RESOLVED, LACKS_PART, LACKS_TARGET } Resolution;

/* What is known of one object's references. */
typedef struct {
    Map old;      /* a set of reference keys, with and without the part */
    Map reported; /* by the same keys, the Finding that the pods' start makes of it */
    bool has_old, is_reviewed;
} ReferenceState;

static ReferenceState *state_of(Cluster *cluster, const Object *user)
{
    static const char key = 0;
    return object_state(cluster, user, &key, sizeof(ReferenceState));
}

/* What a producer puts into every namespace takes reading the whole repository, so it is not
 * looked for here, but only before a finding is made. */
static Resolution resolve(Cluster *cluster, const NameReference *reference)
{
    const char *name = node_text(reference->name);
    Targets own = objects_named(cluster, reference->kind, reference->ns, name);
    if (reference->is_optional ||
        (own.count && !targets_lack_part(cluster_arena(cluster), own, reference, &(Strings){0})))
        return RESOLVED;
    Targets targets = targets_named(cluster, reference->kind, reference->ns, name);
    if (!targets.count && platform_makes(reference->kind, name))
        return RESOLVED;
    EACH (ns, targets.count || !node_has(reference->row, "/anyNamespace")
                  ? (Strings){0}
                  : namespaces_with(cluster, reference->kind))
        if (targets_named(cluster, reference->kind, ns, name).count)
            return RESOLVED;
    if (!targets.count)
        return LACKS_TARGET;
    return targets_lack_part(cluster_arena(cluster), targets, reference, &(Strings){0}) ? LACKS_PART
                                                                                        : RESOLVED;
}

static const char *key_of(Arena *arena, NameReference reference, Resolution resolution)
{
    if (resolution == LACKS_TARGET)
        reference.part_text = NULL;
    return reference_key(arena, &reference);
}

static bool was_there(Cluster *cluster, const Object *user, const char *key)
{
    Arena *arena = cluster_arena(cluster);
    ReferenceState *state = state_of(cluster, user);
    EACH (old,
          state->has_old ? (NameReferences){0} : object_references(cluster, user, user->before))
        if (!old.is_optional) {
            map_add(arena, &state->old, key_of(arena, old, LACKS_PART));
            map_add(arena, &state->old, key_of(arena, old, LACKS_TARGET));
        }
    state->has_old = true;
    return map_get(&state->old, key);
}

/* "needs key url of ConfigMap settings" */
static const char *wording_of(Arena *arena, const Object *user, const NameReference *reference,
                              Resolution resolution)
{
    bool is_afar = *reference->ns && !text_equal(reference->ns, user->id.ns),
         has_part = resolution == LACKS_PART;
    return text_format(
        arena, "%s %s%s %s%s%s",
        node_has(reference->row, "/verb") ? node_text_at(reference->row, "/verb") : "names",
        has_part ? text_format(arena, "%s %s of ", reference->part_noun, reference->part_text) : "",
        kind_without_group(arena, reference->kind), is_afar ? reference->ns : "",
        is_afar ? "/" : "", node_text(reference->name));
}

static Finding *finding_about(Cluster *cluster, const Object *user, const NameReference *reference,
                              Resolution resolution, RuleId rule, const char *reason)
{
    Arena *arena = cluster_arena(cluster);
    return finding_new(arena, rule,
                       node_location(resolution == LACKS_PART ? reference->part : reference->name),
                       "%s, %s", wording_of(arena, user, reference, resolution), reason);
}

static bool outlives_producer(Cluster *cluster, const NameReference *reference)
{
    EACH (old, targets_named(cluster_before(cluster), reference->kind, reference->ns,
                             node_text(reference->name)))
        if (old.product && old.product->stays)
            return true;
    return false;
}

static Finding *lost_target(Cluster *cluster, const Object *user, const NameReference *reference,
                            Resolution resolution)
{
    Arena *arena = cluster_arena(cluster);
    const char *name = node_text(reference->name);
    RuleId rule = !node_is(node_member(reference->row, "removed"), "lifecycle")
                      ? RULE_REFERENCE_REMOVED
                  : text_equal(reference->kind, "Service") ? RULE_LIFECYCLE_BACKEND_REMOVED
                                                           : RULE_LIFECYCLE_REMOVED_IN_USE;
    bool stays = outlives_producer(cluster, reference);
    Finding *finding = finding_about(
        cluster, user, reference, resolution, stays ? RULE_REFERENCE_NOT_RENEWED : rule,
        stays ? "which stays, but which nothing renews after this change"
              : "which this change removes");
    EACH (old, targets_named(cluster_before(cluster), reference->kind, reference->ns, name)) {
        Identity id = old.object->id;
        const Object *now = cluster_recall(cluster, id.group_kind, id.ns, id.name);
        if (now && now->change && node_exists(now->manifest))
            finding_add_cause(
                finding,
                object_edit_below(now, node_has(now->manifest, "/spec/ports") ? "/spec/ports" : ""),
                "this edit of %s", identity_text(arena, id));
    }
    evidence_explain(resolution == LACKS_TARGET ? evidence_against(cluster, user, reference)
                                                : (MistakeEvidence){0},
                     finding);
    return finding;
}

static Finding *missing_part(Cluster *cluster, const Object *user, const NameReference *reference)
{
    Arena *arena = cluster_arena(cluster);
    const char *noun = reference->part_noun;
    Targets targets =
        targets_named(cluster, reference->kind, reference->ns, node_text(reference->name));
    Strings held = {0};
    targets_lack_part(arena, targets, reference, &held);
    Finding *finding = finding_about(cluster, user, reference, LACKS_PART,
                                     text_equal(noun, "key") ? RULE_REFERENCE_MISSING_KEY
                                                             : RULE_REFERENCE_MISSING_PORT,
                                     text_format(arena, "which has no such %s", noun));
    EACH (target, targets)
        finding_relate(
            finding, object_place(target.object), "%s %s", identity_text(arena, target.object->id),
            held.count ? text_concat(arena, "has ", text_join_some(arena, held, MOST_NAMED), "")
                       : "has none");
    const char *meant =
        node_is_number(reference->part) ? NULL : text_closest(reference->part_text, held);
    meant = held.count == 1 && !text_equal(noun, "key") ? held.items[0] : meant;
    if (meant && reference->part.value != reference->name.value) {
        finding_fix(finding, "use the %s %s", noun, meant);
        finding_replace(finding, reference->part, meant);
    }
    return finding;
}

static bool is_understood(Cluster *cluster, const char *kind)
{
    OwnReferences own = cluster_settings(cluster)->own_references;
    return kind_versions(kind).count || kind_has_products(own, kind) ||
           (kind_usual_scope(kind) != SCOPE_UNKNOWN && !text_starts_with(kind, "HelmRelease."));
}

/* Under --complete it still takes knowing all that controllers make in the namespace. */
static bool is_fully_known(Cluster *cluster, const char *ns)
{
    if (!cluster_settings(cluster)->complete || cluster_is_partial(cluster, ns))
        return false;
    EACH (kind, cluster_kinds(cluster, ns))
        if (!is_understood(cluster, kind) && cluster_list(cluster, kind, ns).count)
            return false;
    return true;
}

static Finding *missing_target(Cluster *cluster, const Object *user, const NameReference *reference)
{
    MistakeEvidence evidence = evidence_against(cluster, user, reference);
    bool is_complete = cluster_settings(cluster)->complete;
    /* Admission has refused the pods for it. */
    if (is_complete && node_has(reference->row, "/platform") && user->change &&
        user->change->pods && user->change->pods->outcome == OUTCOME_BLOCKED)
        return NULL;
    if (!evidence.sign && (!is_complete || node_has(reference->row, "/platform") ||
                           cluster_is_partial(cluster, reference->ns)))
        return NULL;
    Finding *finding =
        evidence.sign ? finding_about(cluster, user, reference, LACKS_TARGET,
                                      RULE_REFERENCE_MISTAKEN, evidence.sign)
                      : finding_about(cluster, user, reference, LACKS_TARGET,
                                      RULE_REFERENCE_NOT_FOUND, "which the complete inputs lack");
    evidence_explain(evidence, finding);
    if (!evidence.sign && !is_fully_known(cluster, reference->ns))
        finding_detail(finding,
                       "a chart or a custom resource whose effect is not known may make it");
    return finding;
}

/* The finding is not reported yet, and its message lacks the subject. NULL where there is none. */
static Finding *judge(Cluster *cluster, const Object *user, const NameReference *reference,
                      Resolution resolution, bool is_lost)
{
    Node removed = node_member(reference->row, "removed");
    Finding *finding = is_lost && node_is(removed, "none") ? NULL
                       : is_lost && !node_is(removed, "evidence")
                           ? lost_target(cluster, user, reference, resolution)
                       : resolution == LACKS_PART ? missing_part(cluster, user, reference)
                                                  : missing_target(cluster, user, reference);
    bool is_made_anywhere =
        finding && resolution == LACKS_TARGET &&
        target_exists(cluster, reference->kind, reference->ns, node_text(reference->name));
    return is_made_anywhere ? NULL : finding;
}

/* Whether the change removes a producer for every namespace. */
static bool *has_lost_copies(Cluster *cluster)
{
    static const char key = 0;
    return cluster_state(cluster, &key, sizeof(bool));
}

static bool resolved_before(Cluster *cluster, const NameReference *reference, Resolution now)
{
    Resolution then = resolve(cluster_before(cluster), reference);
    if (now == LACKS_TARGET && then == LACKS_TARGET && *has_lost_copies(cluster))
        return target_exists(cluster_before(cluster), reference->kind, reference->ns,
                             node_text(reference->name));
    return now == LACKS_TARGET ? then != LACKS_TARGET : then == RESOLVED;
}

void references_check_pods(Workload *workload, StartupFaults *faults)
{
    Cluster *cluster = workload->cluster;
    Arena *arena = cluster_arena(cluster);
    const Object *user = workload->object;
    if (!cluster_settings(cluster)->complete)
        return;
    EACH (reference, object_references(cluster, user, workload_stored(workload))) {
        Resolution resolution =
            node_has(reference.row, "/stopsPods") ? resolve(cluster, &reference) : RESOLVED;
        const char *key = resolution == RESOLVED ? NULL : key_of(arena, reference, resolution);
        if (!key || map_get(&state_of(cluster, user)->reported, key) ||
            !is_fully_known(cluster, user->id.ns))
            continue;
        Finding *finding = judge(cluster, user, &reference, resolution,
                                 was_there(cluster, user, key) &&
                                     resolved_before(cluster, &reference, resolution));
        if (!finding || finding->rule == RULE_REFERENCE_NOT_RENEWED)
            continue;
        finding->level = LEVEL_ERROR;
        finding->message = text_concat(arena, "each ", finding->message, "");
        map_put(arena, &state_of(cluster, user)->reported, key, finding);
        PUSH(arena, faults, (StartupFault){finding, 0});
    }
}

static void report(Cluster *cluster, const Object *user, const NameReference *reference,
                   Finding *finding)
{
    Node effect = node_member(reference->row, "effect");
    if (node_exists(effect) && finding->rule != RULE_REFERENCE_NOT_RENEWED)
        finding->message = text_concat(finding->arena, finding->message, ": ", node_text(effect));
    cluster_add_finding(cluster, user, finding);
}

static void assume_present(Cluster *cluster, const NameReference *reference)
{
    /* Admission says this of what pods are refused without. */
    if (!node_has(reference->row, "/platform"))
        cluster_assume(cluster, "each %s that is named and in no input exists",
                       kind_without_group(cluster_arena(cluster), reference->kind));
}

static bool is_granted(Cluster *cluster, const Object *user, const NameReference *reference)
{
    const char *noun = kind_without_group(cluster_arena(cluster), reference->kind);
    EACH (grant, cluster_list(cluster, grant_kind, reference->ns))
        EACH_ITEM (from, node_get(grant->stored, "/spec/from"))
            if (is_variable(node_member(from, "namespace")) ||
                (node_is(node_member(from, "namespace"), user->id.ns) &&
                 node_is(node_member(from, "kind"), user->id.kind) &&
                 node_exists(node_find(node_get(grant->stored, "/spec/to"), "kind", noun))))
                return true;
    return false;
}

/* A grant is kept with what it grants, so it is missing if that is given. */
static void check_grant(Cluster *cluster, const Object *user, const NameReference *reference)
{
    Arena *arena = cluster_arena(cluster);
    if (text_equal(reference->ns, user->id.ns) || cluster_is_partial(cluster, reference->ns) ||
        !targets_named(cluster, reference->kind, reference->ns, node_text(reference->name)).count ||
        is_granted(cluster, user, reference) ||
        (was_there(cluster, user, key_of(arena, *reference, LACKS_TARGET)) &&
         !is_granted(cluster_before(cluster), user, reference)))
        return;
    report(cluster, user, reference,
           finding_about(cluster, user, reference, LACKS_TARGET, RULE_REFERENCE_NOT_GRANTED,
                         text_format(arena,
                                     "but no ReferenceGrant there allows a %s of the namespace %s",
                                     user->id.kind, user->id.ns)));
}

static void review_user(Cluster *cluster, const Object *user)
{
    Arena *arena = cluster_arena(cluster);
    ReferenceState *state = state_of(cluster, user);
    bool is_edited = user->change && user->change->verdict != VERDICT_DENIED;
    Map seen = {0};
    /* One whose manifest goes too is only left behind. */
    bool is_orphan = user->change && !node_exists(user->manifest);
    if (state->is_reviewed || is_orphan || (user->source && user->source->is_presumed) ||
        (!is_edited && !node_exists(user->before)))
        return;
    state->is_reviewed = true;
    EACH (reference, object_references(cluster, user, user->stored)) {
        Resolution resolution = resolve(cluster, &reference);
        if (resolution == RESOLVED) {
            if (node_has(reference.row, "/grant") &&
                map_add(arena, &seen, key_of(arena, reference, LACKS_TARGET)))
                check_grant(cluster, user, &reference);
            continue;
        }
        const char *key = key_of(arena, reference, resolution);
        const Finding *of_pods = map_get(&state->reported, key);
        if (!map_add(arena, &seen, key) || (of_pods && of_pods->object.kind))
            continue;
        bool is_old = was_there(cluster, user, key),
             is_lost = is_old && resolved_before(cluster, &reference, resolution);
        Finding *finding =
            is_edited || is_lost ? judge(cluster, user, &reference, resolution, is_lost) : NULL;
        if (finding && is_old && !is_lost)
            cluster_count_preexisting(cluster);
        else if (finding)
            report(cluster, user, &reference, finding);
        else if (is_edited && !is_old)
            assume_present(cluster, &reference);
    }
}

static bool offers_the_same(Arena *arena, Node before, Node now)
{
    static const char *const key_maps[] = {"data", "binaryData"};
    for (size_t i = 0; i < COUNT_OF(key_maps); i++) {
        MemberIndex kept = member_index(arena, node_member(now, key_maps[i]));
        EACH_MEMBER (key, value, node_member(before, key_maps[i]))
            if (!node_exists(member_index_get(&kept, key)))
                return false;
    }
    return node_exists(now) &&
           node_equal(node_get(before, "/spec/ports"), node_get(now, "/spec/ports")) &&
           node_equal(node_get(before, "/spec/listeners"), node_get(now, "/spec/listeners"));
}

/* What `object` gave, and may no longer give in full. */
static Products lost_by(Cluster *cluster, const Object *object)
{
    bool is_edited = node_exists(object->before) && object->before.value != object->stored.value;
    Products lost = is_edited ? object_products(cluster, object, object->before) : (Products){0};
    if (is_edited && !offers_the_same(cluster_arena(cluster), object->before, object->stored))
        PUSH(cluster_arena(cluster), &lost,
             (Product){.kind = object->id.group_kind, .name = object->id.name});
    return lost;
}

static void review_namespace(Cluster *cluster, const char *ns)
{
    EACH (kind, cluster_kinds(cluster, ns))
        if (kind_has_references(cluster_settings(cluster)->own_references, kind))
            EACH (user, cluster_list(cluster, kind, ns))
                review_user(cluster, user);
}

static void review_afar(Cluster *cluster, const char *kind, Strings names)
{
    /* Few kinds are cluster-scoped, and their names stand in fields of all sorts. */
    Strings filter =
        kind_usual_scope(kind) == SCOPE_CLUSTER && !strstr(kind, ".rbac.") ? (Strings){0} : names;
    EACH (user_kind, kinds_that_name_afar(cluster_arena(cluster),
                                          cluster_settings(cluster)->own_references, kind))
        EACH (manifest, cluster_manifests_of(cluster, user_kind, filter)) {
            const Object *user =
                cluster_find(cluster, user_kind, manifest->id.ns, manifest->id.name);
            if (user)
                review_user(cluster, user);
        }
}

static void review(Cluster *cluster, Objects woken)
{
    Arena *arena = cluster_arena(cluster);
    Map namespaces = {0}, names_by_kind = {0};
    EACH (object, woken) {
        if (object->change &&
            kind_has_references(cluster_settings(cluster)->own_references, object->id.group_kind))
            review_user(cluster, object);
        EACH_ITEM (from, text_equal(object->id.group_kind, grant_kind)
                             ? node_get(object->before, "/spec/from")
                             : NO_NODE)
            map_add(arena, &namespaces, node_text_at(from, "/namespace"));
        EACH (lost, lost_by(cluster, object)) {
            Strings *names = map_ensure(arena, &names_by_kind, lost.kind, sizeof(Strings));
            PUSH(arena, names, lost.name);
            map_add(arena, &namespaces, object->id.ns);
            *has_lost_copies(cluster) |= lost.is_anywhere && !node_exists(object->stored);
        }
    }
    EACH (ns, *has_lost_copies(cluster) ? cluster_namespaces(cluster) : (Strings){0})
        map_add(arena, &namespaces, ns);
    EACH (ns, namespaces.entries)
        review_namespace(cluster, ns.key);
    EACH (kind, names_by_kind.entries)
        review_afar(cluster, kind.key, *(Strings *)kind.value);
}

const Controller name_reference_controller = {
    .name = "references", .step = STEP_REVIEW, .reconcile_all = review};
