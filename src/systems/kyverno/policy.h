/* What every kind of Kyverno policy is compiled to: rules that give a result for a request. The
 * stages and controllers turn results into findings and effects, and know no kind of policy. */
#ifndef SYSTEMS_KYVERNO_POLICY_H
#define SYSTEMS_KYVERNO_POLICY_H

#include "engine/request.h"

typedef struct KyvernoPolicy KyvernoPolicy;
typedef struct KyvernoRule KyvernoRule;

/* A request as rules see it. */
typedef struct {
    Request *req;    /* to read only: for a background rule, no chain stands behind it */
    Node object;     /* on delete, the stored one */
    bool unprompted; /* the background controller acts by itself, with no request to read */
    /* Derived from those above by the first rule that needs them. */
    Node request_variable, images_variable;
} Review;

typedef enum {
    RESULT_SKIP, /* the rule does not apply: no match, a precondition, an exception */
    RESULT_PASS,
    RESULT_FAIL,
    RESULT_ERROR,
    RESULT_UNKNOWN,
} ResultStatus;

/* An object that a background rule wants written, with its name and namespace. */
typedef struct {
    Node object;
    Identity source; /* what it is a copy of; else zeroed */
} Downstream;

typedef VECTOR(Downstream) Downstreams;

/* Lives in the request's arena. */
typedef struct {
    ResultStatus status;
    /* FAIL: the policy's own words, or NULL. ERROR: the cause. UNKNOWN: what the rule needs. */
    const char *message;
    Node at;                 /* the value that offends; used if it is the object's own */
    const char *label;       /* what is wrong with that value, or NULL */
    Node clause;             /* the part of the policy that decided; else the rule stands for it */
    RuleId finding;          /* for an ERROR that has a rule of its own in the catalogue */
    Node mutated;            /* on PASS, of a rule that mutates */
    Downstreams downstreams; /* of a background rule; on ERROR, those that it made all the same */
} RuleResult;

/* Whether an exception would make a difference. */
static inline bool kyverno_has_consequence(const RuleResult *result)
{
    return result->status > RESULT_PASS || node_exists(result->mutated) ||
           result->downstreams.count;
}

typedef enum {
    PURPOSE_MUTATE,
    PURPOSE_VALIDATE,
    PURPOSE_GENERATE,        /* in the background, once the trigger is stored */
    PURPOSE_MUTATE_EXISTING, /* the same; its products are stored objects, patched */
    PURPOSE_COUNT,
} Purpose;

/* How a background rule is run, and what becomes of the objects that it generates. */
typedef struct {
    bool serves_existing;  /* a new or edited policy runs it for the triggers that exist */
    bool follows_kyverno;  /* Kyverno's own writes trigger it too */
    bool synchronizes;     /* they follow the rule, their trigger and their source */
    bool outlives_trigger; /* even so, they stay when the trigger is deleted */
    bool outlives_policy;  /* and when the rule is */
    /* As a GeneratingPolicy: it rewrites what it made for a trigger and nothing else. If it
     * synchronizes, it deletes what it no longer makes, and its copies outlive it. */
    bool tracks_products;
    bool skips_requests; /* only a new or edited policy runs it */
    Node target;         /* what it writes, short of the content: an edit of this orphans them */
    VECTOR(Identity) sources; /* what it may copy: `kind`, `ns` and `name`, with wildcards */
} GenerateOptions;

struct KyvernoRule {
    const KyvernoPolicy *policy;
    const char *name;   /* NULL where the policy is all one rule */
    const char *family; /* what it shares with its autogen copies: the name that was written */
    Node written;
    Purpose purpose;
    /* Whether it can match any object of a group kind. Asked once for each. */
    bool (*concerns)(const KyvernoRule *rule, Arena *arena, const char *kind);
    /* Matching included. */
    RuleResult (*apply)(const KyvernoRule *rule, Review *review);
    const void *compiled; /* for those two */
    bool enforces;        /* a FAIL denies; else it is audited */
    Node overrides;       /* a list of exceptions to that, by namespace */
    GenerateOptions options;
};

typedef VECTOR(const KyvernoRule *) KyvernoRules;

/* Why Kyverno would refuse a policy. */
typedef struct {
    Node at;
    const char *message;
} PolicyError;

struct KyvernoPolicy {
    Arena *arena; /* all of it lives here */
    Identity id;
    Node object;
    KyvernoRules rules;
    bool ignores_errors; /* failurePolicy: Ignore */
    bool applies_one;    /* the first rule that passes or fails is the last */
    VECTOR(PolicyError) faults;
};

/* Adds a copy of `rule`. */
void kyverno_add_rule(KyvernoPolicy *policy, KyvernoRule rule);
void kyverno_add_error(KyvernoPolicy *policy, Node at, const char *format, ...) PRINTF_LIKE(3);
/* NULL where `policy` is, or has no such rule. */
const KyvernoRule *kyverno_find_rule(const KyvernoPolicy *policy, Purpose purpose,
                                     const char *name);
/* "rule no-latest of ClusterPolicy pinned", or "ValidatingPolicy pinned". */
const char *kyverno_rule_text(Arena *arena, const KyvernoRule *rule);
/* Whether labels or annotations have a member that fits these two wildcards. */
bool kyverno_has_entry(Node map, const char *key, const char *value);
/* A label selector in which matchLabels may hold wildcards. */
bool kyverno_selects(Node selector, Node labels);
/* Whether a list holds a wildcard that `text` matches. */
bool kyverno_lists(Node wildcards, const char *text);

#endif
