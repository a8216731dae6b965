/* Signs that a name which leads nowhere is a mistake, and not that of something kept elsewhere. */
#ifndef SYSTEMS_KUBERNETES_REFERENCES_EVIDENCE_H
#define SYSTEMS_KUBERNETES_REFERENCES_EVIDENCE_H

#include "systems/kubernetes/references/targets.h"

typedef struct {
    const char *sign; /* follows "names ConfigMap x, "; NULL where there is none */
    const char *fix;
    const Object *meant; /* or its producer; may be NULL */
    Node replaced;       /* optional: the value that `replacement` mends */
    const char *replacement;
} MistakeEvidence;

MistakeEvidence evidence_against(Cluster *cluster, const Object *user,
                                 const NameReference *reference);
/* Adds the fix, and points at what was meant. */
void evidence_explain(MistakeEvidence evidence, Finding *finding);

#endif
