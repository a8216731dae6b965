/* What one cluster is sent, before and after: all that the engine knows of files. */
#ifndef KUBE_INVENTORY_H
#define KUBE_INVENTORY_H

#include "kube/manifest.h"

/* The Flux or Argo CD object that applies a manifest. */
typedef struct {
    Identity id;  /* zeroed for none */
    Node project; /* an Application's AppProject, where that is given */
    bool creates_namespace;
} Owner;

/* `before` is NULL for an added manifest, `after` for a removed one. */
typedef struct {
    const Manifest *before, *after;
    const Owner *owner; /* optional */
} ManifestEdit;

typedef struct Inventory Inventory;

/* An identity occurs at most once in `edits` and `unchanged` together. What did not change is
 * asked for by namespace, so that a provider need not touch the others at all. */
struct Inventory {
    const char *cluster;
    Strings former_names;       /* by which a config may know it */
    VECTOR(ManifestEdit) edits; /* in the order of files */
    Manifests live;
    Strings partial_namespaces; /* those of the roots that are not fully rendered */
    bool is_partial;            /* one of those roots is no chart, and so may reach any namespace */
    bool unapplied;             /* it is a root that nothing applies, and no real cluster */
    bool may_hold_tests; /* nothing says that its files in a directory of test data are applied */
    bool is_new;         /* the old state did not have it */
    /* Several threads may call these at once. */
    /* Context included; "" asks for the cluster-scoped objects, and may leave out Namespaces. */
    Manifests (*unchanged)(Inventory *inventory, const char *ns);
    /* What that leaves out, as Namespaces are many and scattered: all, or the one called `name`. */
    Manifests (*unchanged_namespace_objects)(Inventory *inventory, const char *name);
    /* The same by group kind, from all namespaces. Given `names`, it may leave out those in
     * which no member `name` is one of them. */
    Manifests (*unchanged_of_kind)(Inventory *inventory, const char *kind, Strings names);
    /* Every namespace for which `unchanged` may give anything, but "". */
    Strings (*namespaces)(Inventory *inventory);
    /* The schema for `id` in a CRD that the repository has, be it for another cluster; or empty. */
    Node (*schema_elsewhere)(Inventory *inventory, Identity id);

    /* Where very many files are added, their manifests may be unparsed, so that only a few are in
     * memory at once. This is then set, and gives the siblings of one, parsed into `arena`; or
     * none, where the file is not what it seemed. */
    Manifests (*parse_siblings)(Inventory *inventory, Arena *arena, const Manifest *unparsed);
    bool needs_parsing; /* the engine has predicted nothing, and needs all manifests at once */
};

/* A copy whose `edits` may be changed. */
Inventory *inventory_copy(Arena *arena, Inventory *original);

#endif
