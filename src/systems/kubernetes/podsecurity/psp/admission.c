/* The PodSecurityPolicy admission plugin: which policy a pod gets, and why none. */
#include "generated/catalogue/psp.h"
#include "systems/kubernetes/podsecurity/constraints/rights.h"
#include "systems/kubernetes/podsecurity/psp/policy.h"
#include "systems/kubernetes/podsecurity/psp/psp.h"

#define PSP "PodSecurityPolicy.policy"

enum { LAST_RELEASE = 24 };

static const PolicyResource policy_resource = {.groups = KINDS("policy", "extensions"),
                                               .resource = "podsecuritypolicies"};

typedef struct {
    Request *req;
    Node account_at;
    Subjects subjects;
    Rights rights;
    Trials usable, others; /* that refuse the pod */
    Strings fitting;       /* the policies that would admit it, but are not granted */
} Refusal;

/* A policy that is granted by name may be kept elsewhere. */
static const char *unseen_policy(const Refusal *refusal)
{
    EACH (name, refusal->rights.names)
        if (cluster_presence(refusal->req->cluster, PSP, "", name) == NOT_GIVEN)
            return name;
    return NULL;
}

/* Why the pod may have more rights than the inputs show; NULL if it has not. */
static const char *doubt_of(const Refusal *refusal)
{
    Request *req = refusal->req;
    if (!req->user->name)
        return "the rights of whoever creates it count too";
    if (refusal->rights.unseen_role)
        return text_concat(req->arena, "the role ", refusal->rights.unseen_role, " is in no input");
    if (!cluster_settings(req->cluster)->complete && !roles_mention(req->cluster, &policy_resource))
        return "no role among the inputs names podsecuritypolicies";
    return NULL;
}

static void suggest_grant(const Refusal *refusal, Finding *finding)
{
    if (refusal->fitting.count)
        finding_fix(finding, "grant service account %s the verb `use` on the policy %s",
                    refusal->subjects.account, text_join(finding->arena, refusal->fitting, " or "));
}

static void deny(const Refusal *refusal, Trials trials, const char *which)
{
    const Trial *closest = trials_closest(trials);
    Objection first = closest->objections.items[0];
    Finding *finding =
        request_deny(refusal->req, RULE_PSP_REFUSED, first.at, "no %s fits; under %s, %s", which,
                     closest->constraint->name, first.text);
    trials_explain(trials, finding);
    suggest_grant(refusal, finding);
}

static void refuse(const Refusal *refusal)
{
    Request *req = refusal->req;
    const char *doubt = doubt_of(refusal), *unseen = unseen_policy(refusal);
    if (unseen)
        request_unknown(req, RULE_PSP_GRANT_UNKNOWN, refusal->account_at,
                        "it depends on the PodSecurityPolicy %s, which is granted but in no input",
                        unseen);
    else if (doubt && refusal->fitting.count)
        request_unknown(req, RULE_PSP_GRANT_UNKNOWN, refusal->account_at,
                        "the PodSecurityPolicy %s fits, but no known grant lets service account %s "
                        "use it, and %s",
                        refusal->fitting.items[0], refusal->subjects.account, doubt);
    else if (refusal->usable.count)
        deny(refusal, refusal->usable, "usable PodSecurityPolicy");
    else if (doubt)
        deny(refusal, refusal->others, "PodSecurityPolicy at all");
    else
        suggest_grant(refusal, request_deny(req, RULE_PSP_NO_USABLE_POLICY, refusal->account_at,
                                            "service account %s may use no PodSecurityPolicy",
                                            refusal->subjects.account));
}

static void try_others(Refusal *refusal, Objects policies, Node pod)
{
    Request *req = refusal->req;
    EACH (policy, policies) {
        if (rights_include(&refusal->rights, policy->id.name))
            continue;
        Trial trial = constraint_try(req->arena, psp_constraint(req->cluster, policy), pod);
        if (trial.objections.count)
            PUSH(req->arena, &refusal->others, trial);
        else
            PUSH(req->arena, &refusal->fitting, policy->id.name);
    }
}

/* With none, the plugin is taken to be off. */
static Objects policies_in_force(Cluster *cluster)
{
    return cluster_settings(cluster)->kube_minor > LAST_RELEASE ? (Objects){0}
                                                                : cluster_list(cluster, PSP, "");
}

static bool can_strand(Cluster *cluster, const Object *changed)
{
    (void)changed;
    return policies_in_force(cluster).count;
}

/* The first by name that admits the pod unchanged, else the first that admits it. */
static Node choose_policy(Request *req, Node pod)
{
    Objects policies = policies_in_force(req->cluster);
    if (!policies.count)
        return pod;
    Refusal refusal = {.req = req,
                       .account_at = node_get(pod, "/spec/serviceAccountName"),
                       .subjects = subjects_of(req, pod)};
    refusal.rights = rights_to_use(req, req->cluster, &refusal.subjects, &policy_resource);
    Trial chosen = {0};
    EACH (policy, policies) {
        if (!rights_include(&refusal.rights, policy->id.name))
            continue;
        Trial trial = constraint_try(req->arena, psp_constraint(req->cluster, policy), pod);
        bool unchanged = trial.pod.value == pod.value;
        if (trial.objections.count)
            PUSH(req->arena, &refusal.usable, trial);
        else if (unchanged || !chosen.constraint)
            chosen = trial;
        if (unchanged && !trial.objections.count)
            break;
    }
    if (chosen.constraint)
        return trial_accept(req->arena, &chosen, "kubernetes.io/psp");
    try_others(&refusal, policies, pod);
    refuse(&refusal);
    return pod;
}

const Stage pod_security_policy_stage = {.name = "PodSecurityPolicy",
                                         .phase = PHASE_MUTATE,
                                         .kinds = KINDS("Pod"),
                                         .on = ON_CREATE,
                                         .mutate = choose_policy,
                                         .consults = KINDS(PSP, RBAC_KINDS),
                                         .is_affected_by = can_strand,
                                         .stranded = RULE_PSP_RUNNING_PODS_STRANDED};
