/* One request on its way through the chain, and how controllers make their own. */
#ifndef ENGINE_REQUEST_H
#define ENGINE_REQUEST_H

#include "engine/cluster.h"

typedef enum { ON_CREATE = 1, ON_UPDATE = 2, ON_DELETE = 4, ON_WRITE = 3, ON_ANY = 7 } Operation;

typedef struct {
    Arena *arena; /* dies with the request; what a stage returns is kept */
    Cluster *cluster;
    Operation operation;
    Identity id;
    Node old;          /* the stored object, on update and delete */
    Node written;      /* the manifest, or what a controller made the object from */
    Node last_applied; /* the old manifest, where a user applies */
    unsigned apply;    /* APPLY_ flags, where a user applies */
    const char *by;    /* the controller that asks; NULL where a user does */
    const Object *cause;
    const User *user;
    bool is_short; /* see Manifest */
    bool dry_run;  /* nothing will be stored, and no quota is asked */
    bool settling; /* it builds the old state: only defaults and mutations count */
} Request;

/* Each takes the reason alone, as in "spec.selector cannot change": whoever made the request says
 * what follows from it. The finding may then be given a label, details and a fix. */
Finding *request_deny(Request *req, RuleId rule, Node at, const char *format, ...) PRINTF_LIKE(4);
/* The answer depends on something that was not given. */
Finding *request_unknown(Request *req, RuleId rule, Node at, const char *format, ...)
    PRINTF_LIKE(4);
/* A warning or note, which leaves the verdict as it is. */
Finding *request_remark(Request *req, RuleId rule, Node at, const char *format, ...) PRINTF_LIKE(4);

/* Until this is called with NULL, what would be a denial is a warning under `rule`, and nothing
 * stops the chain: for a check against what the cluster may not have. */
void request_doubt(Request *req, RuleId rule);
/* What holds only in some of the clusters that the settings leave open. */
typedef struct {
    const char *words; /* "before Kubernetes 1.36"; NULL where there is no such limit */
    const char *detail;
} Proviso;

/* Under a proviso, what would be a denial is a warning that states it, and nothing stops the chain.
 * Returns the earlier one, which the caller puts back. */
Proviso request_set_proviso(Request *req, Proviso proviso);
/* Ends the chain after this stage, for an object that no later stage could read. */
void request_stop(Request *req);
bool request_is_denied(const Request *req);
size_t request_finding_count(const Request *req);
/* Something that is not modelled may rewrite the object here. Later denials become unknown, unless
 * their stage is `certain`. */
void request_may_be_rewritten(Request *req, const char *by);
/* Credits what the running stage has changed so far to `by`: for one stage that runs many rules.
 * Returns `object` with its defaults. */
Node request_credit(Request *req, Node object, const char *by);
/* "spec.containers[0].image", for a node of the object that the running stage was given. */
const char *request_field(Request *req, Node node);

/* What the store holds if the request goes through with `object`. After a deletion that is nothing,
 * unless a stage set metadata.deletionTimestamp. */
Node request_result(const Request *req, Node object);

/* The stored object that `name` names, in `ns`; empty where `name` is, or on a miss. A MISSING one
 * denies the request under `rule`; one that is NOT_GIVEN is assumed to exist. */
Node request_need(Request *req, RuleId rule, const char *kind, const char *ns, Node name);

/* A controller's request. */
typedef struct {
    const char *by;
    const Object *cause;
    Node object;          /* created, or updated if it is stored; it replaces, with no merge */
    const Object *remove; /* instead of `object` */
    Node written;         /* what mutations are written against; `object` if empty */
    const User *user;     /* unknown if NULL */
    bool dry_run;
    bool direct;     /* an update that no stage judges, as through a subresource */
    bool settling;   /* implied where the old state is to store it */
    bool unlisted;   /* no effect is reported, as for an object whose name is made up */
    bool loses_data; /* of a removal */
    bool amends; /* where this change sent the object's manifest, it is a mutation, not an effect */
} Submission;

typedef struct {
    Verdict verdict;
    Node object; /* as admitted; if denied, as far as it got */
    Mutations mutations;
    Findings findings; /* not reported: see cluster_relay */
    Object *stored;    /* NULL for a dry run or a denial */
} Answer;

/* What is stored wakes the controllers, and is reported as an effect. An update that changes
 * nothing does neither. The answer lives in the cluster's arena. */
Answer cluster_submit(Cluster *cluster, Submission submission);

#endif
