/* The expressions of an admission policy, compiled. Kyverno's CEL policies have the same parts. */
#ifndef SYSTEMS_KUBERNETES_POLICY_BODY_H
#define SYSTEMS_KUBERNETES_POLICY_BODY_H

#include "expr/cel/cel.h"

/* What expressions can name. The policy's own variables follow. */
enum {
    SLOT_OBJECT,
    SLOT_OLD_OBJECT,
    SLOT_PARAMS,
    SLOT_REQUEST,
    SLOT_NAMESPACE,
    SLOT_AUTHORIZER,
    SLOT_VARIABLES,
    SLOT_GUEST, /* the dialect's */
    SLOT_FIRST_VARIABLE,
};

/* Whose policy it is. Zeroed but for `release`, it is the API server's. */
typedef struct {
    int release;
    bool lenient; /* about types, where `variables` may be used, and what a mutation may touch */
    const CelFunction *const *functions; /* optional: tables, up to a NULL */
    const char *guest; /* the name of one more variable, which the caller supplies */
} PolicyDialect;

/* The parts as they are written; each may be empty. */
typedef struct {
    Node conditions, variables, validations, annotations, mutations;
    Node actions; /* expressions that are run for what their functions do */
    bool has_params;
} PolicyParts;

typedef struct {
    Node written; /* the entry in its list */
    Node source;
    const CelProgram *program; /* NULL where there is none, or it does not compile */
    const CelProgram *message; /* of a validation, optional */
} Clause;

typedef VECTOR(Clause) Clauses;

/* Why the policy would be refused. */
typedef struct {
    Node at;
    const char *message; /* "the expression does not compile: ..." */
} ClauseError;

typedef VECTOR(ClauseError) ClauseErrors;

typedef struct {
    Clauses conditions, variables, validations, mutations, actions;
    ClauseErrors faults;
    bool lenient;
    bool reads_server_fields; /* it may ask for a uid, a status or the like */
    unsigned runaways;        /* how often it has reached its limit */
} PolicyBody;

/* Of the `spec` of a ValidatingAdmissionPolicy or MutatingAdmissionPolicy. */
PolicyParts policy_parts(Node spec);
PolicyBody *policy_compile(Arena *arena, const PolicyDialect *dialect, PolicyParts parts);

#endif
