/* A policy's reads of the API, answered from the given objects. */
#ifndef SYSTEMS_KYVERNO_API_CALL_H
#define SYSTEMS_KYVERNO_API_CALL_H

#include "engine/request.h"

typedef struct {
    Presence presence;
    Node value;          /* where PRESENT: the object, or a map with `items` */
    const char *subject; /* otherwise: what was asked for */
    const char *doubt;   /* for a list of which nothing is given: what a sure answer would need */
} ApiReply;

/* `kind` is a group kind. */
ApiReply api_get(Request *req, const char *kind, const char *ns, const char *name);
/* In every namespace where `ns` is "". `selector` may be empty. */
ApiReply api_list(Request *req, const char *kind, const char *ns, Node selector);
/* A GET of a path such as "/apis/apps/v1/namespaces/shop/deployments?labelSelector=app=web". */
ApiReply api_call(Request *req, const char *path);
/* The group kind that is served as `plural` in a group, by a known kind or a given CRD; or NULL. */
const char *api_kind_of(Request *req, const char *group, const char *plural);
/* `ns` itself or, where that is "", the cluster's scope and the namespaces with objects of
 * `kind`. */
Strings api_namespaces(Cluster *cluster, const char *kind, const char *ns);

#endif
