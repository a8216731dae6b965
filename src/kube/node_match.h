/* Which Nodes a pod may run on, by their labels and taints. */
#ifndef KUBE_NODE_MATCH_H
#define KUBE_NODE_MATCH_H

#include "doc/node.h"

typedef enum { NODE_MATCHES, NODE_LACKS_LABELS, NODE_FAILS_AFFINITY, NODE_IS_TAINTED } NodeMatch;

NodeMatch node_match(Node pod_spec, Node node);
/* The terms of the pod's required node affinity. */
Node required_node_terms(Node pod_spec);
/* The first taint that keeps the pod off the Node, or an empty node. */
Node untolerated_taint(Node pod_spec, Node node);
/* Whether the Node is cordoned, and the pod does not tolerate that. */
bool node_is_cordoned_for(Node pod_spec, Node node);

#endif
