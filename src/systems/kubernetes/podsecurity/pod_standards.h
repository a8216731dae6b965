/* The Pod Security Standards: what keeps a pod from a level. */
#ifndef SYSTEMS_KUBERNETES_PODSECURITY_POD_STANDARDS_H
#define SYSTEMS_KUBERNETES_PODSECURITY_POD_STANDARDS_H

#include "doc/node.h"

typedef enum { STANDARD_PRIVILEGED, STANDARD_BASELINE, STANDARD_RESTRICTED } StandardLevel;

typedef struct {
    StandardLevel level;
    int version; /* 34 for v1.34 */
} Standard;

typedef struct {
    const char *control; /* as the standards title it: "Host Ports", "Running as Non-root" */
    Node container;      /* empty where the pod as a whole is at fault */
    Node at;             /* the offending value; empty where one is lacking */
    const char *text, *fix;
} Violation;

typedef VECTOR(Violation) Violations;

/* `pod` has /metadata and /spec, as a template does. */
Violations standard_violations(Arena *arena, Standard standard, Node pod);

/* Each is false, and changes nothing, for a bad text. A version is "latest" or "v1.N", and is cut
 * down to `release`. */
bool standard_parse_level(const char *text, StandardLevel *level);
bool standard_parse_version(const char *text, int release, int *version);
const char *standard_level_name(StandardLevel level);

#endif
