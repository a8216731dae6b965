/* Custom resources, judged by the CustomResourceDefinitions among the inputs. */
#ifndef SYSTEMS_KUBERNETES_CRD_CRD_H
#define SYSTEMS_KUBERNETES_CRD_CRD_H

#include "engine/system.h"

#define CRD_KIND "CustomResourceDefinition.apiextensions.k8s.io"

/* They validate a custom resource, and a CRD itself. */
extern const Stage custom_resource_stage, crd_stage;
extern const Controller existing_resource_controller;

typedef struct {
    const Object *object; /* NULL where no input defines the kind; it may not be stored */
    Node version;         /* the stored CRD's entry for the version of `id`; may be empty */
    Node schema;          /* the openAPIV3Schema of that */
} Definition;

/* Whether a CRD is of v1beta1, whose schemas are not read. Such a one is not found. */
bool crd_is_outdated(Node crd);
Definition crd_find(Cluster *cluster, Identity id);

/* These are for a request whose kind has no built-in schema. */

void crd_judge_served(Request *req, Node object);
/* Whether the status of a manifest is ignored. */
bool crd_has_status_endpoint(Request *req);
/* Refuses or drops unknown fields, drops nulls and adds defaults. */
Node crd_decode(Request *req, Node object);
/* The stored object as the server reads it under the present CRD. */
Node crd_stored(Request *req);
/* For a server-side merge; NULL without a CRD. */
const Schema *crd_merge_schema(Request *req);

#endif
