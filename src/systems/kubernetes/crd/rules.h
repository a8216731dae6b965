/* The x-kubernetes-validations of a CRD's schema. */
#ifndef SYSTEMS_KUBERNETES_CRD_RULES_H
#define SYSTEMS_KUBERNETES_CRD_RULES_H

#include "expr/cel/cel.h"
#include "systems/kubernetes/crd/conform.h"

#define VALIDATIONS "x-kubernetes-validations"

enum { RULES_SINCE = 25 };
enum { SLOT_SELF, SLOT_OLD_SELF, RULE_SLOT_COUNT };

typedef struct {
    Node written;
    const CelProgram *test, *message; /* NULL where absent, or where it does not compile */
    const char *test_error, *message_error;
    bool is_transition; /* it reads oldSelf */
    bool old_is_optional;
} SchemaRule;

typedef struct {
    const CelType *self;
    VECTOR(SchemaRule) rules;
} SchemaRules;

/* Those of this one level of a schema. */
SchemaRules crd_compile_rules(Arena *arena, int release, Node schema, bool is_root);
/* The keys in a rule's fieldPath, such as ".a['b.c']". False where it is malformed. */
bool crd_field_path(Arena *arena, const char *path, Strings *keys);
/* The schema of the field at such a path; empty where there is none. */
Node crd_schema_at(Arena *arena, Node schema, const char *path);

/* Holds the value at `place` against the rules of its schema. */
void conform_rules(Conformance *walk, const Place *place);
/* Denies the request for a CRD if a rule anywhere in `schema`, an openAPIV3Schema, is unsound. */
void crd_check_rules(Request *req, Node schema);

#endif
