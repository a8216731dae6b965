/* What a cluster has besides its edits, found a namespace at a time. Private to this folder. */
#ifndef WORKSPACE_COMPARE_UNCHANGED_H
#define WORKSPACE_COMPARE_UNCHANGED_H

#include "workspace/compare/delta.h"

typedef struct {
    Inventory inventory;
    Comparer *comparer;
    const Layout *layout;
    const ClusterSources *sources;
    Map edited, edited_namespaces; /* sets */
    bool all_new;                  /* every object of its files and roots is an edit */
    VECTOR(Rendered *) added;      /* by unchanged_add */
    Map groups;                    /* their manifests, by namespace */
    Map answers;                   /* from a namespace to its `Manifests *` */
    Map namespace_objects;         /* by file, and then by name */
} ClusterInventory;

/* The cluster has these beside its plain files. Of one identity, the last counts. */
void unchanged_add(ClusterInventory *own, Rendered *rendered);

/* needed_charts.c: those of the unchanged `charts` whose objects may bear on the edits. Call it
 * once all else is added. */
RenderRequests needed_charts(ClusterInventory *own, Roots charts);

/* The members of Inventory. */
Manifests unchanged_in(Inventory *inventory, const char *ns);
Manifests unchanged_namespace_objects(Inventory *inventory, const char *name);
Manifests unchanged_of_kind(Inventory *inventory, const char *kind, Strings names);
Strings unchanged_namespaces(Inventory *inventory);
Node schema_in_repository(Inventory *inventory, Identity id); /* repository_schemas.c */

/* unparsed.c */
Manifests unparsed_parse_siblings(Inventory *inventory, Arena *arena, const Manifest *unparsed);

#endif
