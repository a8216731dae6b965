/* Reads a cluster through the user's kubectl, with `get` alone. */
#ifndef CLI_KUBECTL_H
#define CLI_KUBECTL_H

#include "base/buffer.h"
#include "cli/cli.h"

typedef struct {
    Buffer objects; /* YAML */
    Strings unread; /* "NAMESPACE RESOURCE" for each that the user may not read */
} ClusterState;

/* `queries` is in the library's format of that name. False, after a complaint, where the cluster
 * does not answer or lets nothing be read. */
bool kubectl_read(const Invocation *call, const char *queries, ClusterState *state);
/* The namespace of kubectl's context; NULL where it names none. */
const char *kubectl_namespace(const Invocation *call);

#endif
