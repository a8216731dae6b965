/* The SecurityContextConstraint admission plugin: which SCC a pod gets, and why none. */
#include "generated/catalogue/openshift.h"
#include "generated/facts/openshift_constraints.h"
#include "systems/kubernetes/podsecurity/constraints/rights.h"
#include "systems/openshift/kinds.h"
#include "systems/openshift/project.h"
#include "systems/openshift/scc/namespace_ranges.h"
#include "systems/openshift/scc/scc.h"

static const PolicyResource scc_resource = {.groups = KINDS("security.openshift.io"),
                                            .resource = "securitycontextconstraints",
                                            .role_prefix = "system:openshift:scc:"};

typedef struct {
    Request *req;
    Node pod;
    Node required; /* the one SCC that the pod asks for, if it does */
    Subjects subjects;
    NamespaceRanges ranges;
} Question;

typedef struct {
    Rights rights;
    Trial chosen; /* zeroed where none admits the pod */
    Trials refusing;
} Choice;

static bool lists_any(Node list, Strings names)
{
    EACH (name, names)
        if (node_contains(list, name))
            return true;
    return false;
}

static bool is_usable(const Question *question, const Rights *rights, const Candidate *candidate)
{
    return node_contains(node_member(facts_openshift_constraints(), "usableByAll"),
                         candidate->name) ||
           rights_include(rights, candidate->name) ||
           lists_any(node_member(candidate->scc, "users"), question->subjects.users) ||
           lists_any(node_member(candidate->scc, "groups"), question->subjects.groups);
}

static bool is_wanted(const Question *question, const char *name)
{
    return !*node_text(question->required) || node_is(question->required, name);
}

static Trial try_candidate(const Question *question, const Candidate *candidate)
{
    Arena *arena = question->req->arena;
    return constraint_try(arena, scc_constraint(arena, candidate, &question->ranges),
                          question->pod);
}

static Choice choose(const Question *question, Cluster *cluster)
{
    Choice choice = {.rights =
                         rights_to_use(question->req, cluster, &question->subjects, &scc_resource)};
    bool has_user_namespace = node_is_false(node_get(question->pod, "/spec/hostUsers"));
    EACH (candidate, scc_candidates(cluster)) {
        if (!is_wanted(question, candidate.name) ||
            !is_usable(question, &choice.rights, &candidate))
            continue;
        Trial trial = try_candidate(question, &candidate);
        if (!trial.objections.count) {
            choice.chosen = trial;
            break;
        }
        /* That one is for another sort of pod, and its objections would only distract. */
        if (has_user_namespace || !trial.constraint->needs_user_namespace || !choice.refusing.count)
            PUSH(question->req->arena, &choice.refusing, trial);
    }
    return choice;
}

static bool might_admit(Trials trials)
{
    EACH (trial, trials) {
        bool doubtful = true;
        EACH (objection, trial.objections)
            doubtful &= objection.doubtful;
        if (doubtful)
            return true;
    }
    return false;
}

/* One that is granted by name may be kept elsewhere, as an operator's is. */
static const char *unseen_scc(const Question *question, const Rights *rights)
{
    Node built_in = node_member(facts_openshift_constraints(), "builtIn");
    EACH (name, rights->names)
        if (is_wanted(question, name) && !node_exists(node_member(built_in, name)) &&
            cluster_presence(question->req->cluster, SCC, "", name) == NOT_GIVEN)
            return name;
    return NULL;
}

/* The SCC that would have admitted the pod before this change, or NULL. */
static const char *lost_scc(const Question *question)
{
    Cluster *cluster = question->req->cluster, *before = cluster_before(cluster);
    const Constraint *had = before == cluster ? NULL : choose(question, before).chosen.constraint;
    return had ? had->name : NULL;
}

/* The strictest built-in one that would admit the pod. */
static const char *sufficient_scc(const Question *question)
{
    const Candidate *best = NULL;
    Candidates candidates = scc_candidates(question->req->cluster);
    EACH_REF (candidate, candidates)
        if (node_contains(node_member(facts_openshift_constraints(), "suggested"),
                          candidate->name) &&
            is_wanted(question, candidate->name) && (!best || candidate->laxity < best->laxity) &&
            !try_candidate(question, candidate).objections.count)
            best = candidate;
    return best ? best->name : NULL;
}

static void explain(const Question *question, const Choice *choice, Finding *finding)
{
    const char *sufficient = sufficient_scc(question);
    trials_explain(choice->refusing, finding);
    if (sufficient)
        finding_fix(finding,
                    "%sbind service account %s to the ClusterRole system:openshift:scc:%s%s",
                    choice->refusing.count ? "drop the setting, or " : "",
                    question->subjects.account, sufficient,
                    finding->verdict == VERDICT_UNKNOWN
                        ? "; give a grant that is kept elsewhere with --context"
                        : "");
}

/* An account of its own usually means a grant, which repositories tend to keep apart. With the
 * namespace's range at hand the cluster was looked at, and the grant should have come along. */
static bool grant_is_likely_elsewhere(const Question *question, const Choice *choice)
{
    return !text_equal(question->subjects.account, "default") && choice->refusing.count <= 1 &&
           !question->ranges.users.count && !cluster_settings(question->req->cluster)->complete;
}

static void refuse(const Question *question, const Choice *choice)
{
    Request *req = question->req;
    const Trial *closest = trials_closest(choice->refusing);
    Node at = closest ? closest->objections.items[0].at : question->required;
    const char *why = closest ? text_format(req->arena, "under %s, %s", closest->constraint->name,
                                            closest->objections.items[0].text)
                              : text_format(req->arena, "the required one, %s, is not usable",
                                            node_text(question->required));
    const char *unseen = unseen_scc(question, &choice->rights), *lost = lost_scc(question);
    bool settled = cluster_settings(req->cluster)->complete && question->ranges.users.count;
    Finding *finding;
    if (unseen) {
        finding =
            request_unknown(req, RULE_OPENSHIFT_SCC_UNVERIFIED, at,
                            "it depends on the SCC %s, which is granted but in no input", unseen);
        finding->level = LEVEL_NOTE;
        finding_fix(finding, "give that SCC with --context or --live");
        return;
    }
    if (req->user->name && (settled || lost) && !might_admit(choice->refusing))
        finding = request_deny(req, RULE_OPENSHIFT_SCC_REFUSED, at, "no usable SCC fits; %s", why);
    else
        finding = request_unknown(req, RULE_OPENSHIFT_SCC_UNVERIFIED, at,
                                  "no SCC known to be open to service account %s fits; %s",
                                  question->subjects.account, why);
    if (lost)
        finding_detail(finding, "before this change, %s would have admitted it", lost);
    else if (grant_is_likely_elsewhere(question, choice))
        finding->level = LEVEL_NOTE;
    if (!req->user->name)
        finding_detail(finding, "the SCCs of whoever creates the pod count too");
    explain(question, choice, finding);
}

static Node constrain(Request *req, Node pod)
{
    Node project = project_metadata(req->cluster, req->id.ns);
    NamespaceRanges ranges = namespace_ranges_of(req->arena, project);
    if ((!ranges.users.count && !project_shows_openshift(req->cluster, req->id.ns)) ||
        project_has_run_level(req->cluster, req->id.ns) ||
        node_is(node_get(pod, "/spec/os/name"), "windows"))
        return pod;
    Question question = {req, pod,
                         node_get(pod, "/metadata/annotations/openshift.io~1required-scc"),
                         subjects_of(req, pod), ranges};
    if (node_has_flag(question.required, VALUE_UNKNOWN))
        question.required = NO_NODE;
    Choice choice = choose(&question, req->cluster);
    if (!choice.chosen.constraint) {
        if (!req->settling)
            refuse(&question, &choice);
        return pod;
    }
    /* Without the range no patch can be stated, but later stages must still see the defaults. */
    pod = trial_accept(req->arena, &choice.chosen, "openshift.io/scc");
    return ranges.users.count ? request_credit(req, pod, scc_stage.name) : pod;
}

static bool can_strand(Cluster *cluster, const Object *changed)
{
    return text_equal(changed->id.group_kind, SCC) ||
           granted_use_before(cluster, changed, &scc_resource);
}

const Stage scc_stage = {.name = "SecurityContextConstraint",
                         .phase = PHASE_MUTATE,
                         .kinds = KINDS("Pod"),
                         .on = ON_CREATE,
                         .mutate = constrain,
                         .unlisted = true,
                         .consults = KINDS(SCC, RBAC_KINDS),
                         .is_affected_by = can_strand,
                         .stranded = RULE_OPENSHIFT_SCC_REFUSED};
