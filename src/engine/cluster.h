/* The model of a cluster, as stages and controllers see it. There are two: the settled old state,
 * and the one that the change is applied to. Both fill in lazily, as they are asked. */
#ifndef ENGINE_CLUSTER_H
#define ENGINE_CLUSTER_H

#include "engine/prediction.h"
#include "engine/settings.h"
#include "kube/inventory.h"

typedef struct Cluster Cluster;

/* All that is known of one identity. Only the engine writes to it. */
typedef struct {
    Identity id;
    Node stored;                 /* as the cluster holds it now: merged, defaulted, mutated */
    Node before;                 /* as the old state held it */
    Node old_manifest, manifest; /* as written; the same node where it is not edited */
    Node live;                   /* as given by --live */
    unsigned apply;              /* the APPLY_ flags that it was sent with */
    const Manifest *source;      /* of `manifest`, or else of `old_manifest`; may be NULL */
    const Owner *owner;          /* of an edited manifest; may be NULL */
    Change *change;              /* NULL unless its manifest is edited and that was sent */
} Object;

typedef VECTOR(Object *) Objects;

typedef enum {
    PRESENT,
    MISSING,   /* for certain: the change removes it, or the inputs are complete */
    NOT_GIVEN, /* in no input, which does not mean that the cluster lacks it */
} Presence;

/* Lives as long as the prediction. */
Arena *cluster_arena(const Cluster *cluster);
const Settings *cluster_settings(const Cluster *cluster);
/* The old state. That of the old state is itself. */
Cluster *cluster_before(const Cluster *cluster);

/* `kind` is a group kind, and `ns` is "" for cluster-scoped objects. NULL unless it is stored. */
Object *cluster_find(Cluster *cluster, const char *kind, const char *ns, const char *name);
/* Its stored form, or an empty node. */
Node cluster_get(Cluster *cluster, const char *kind, const char *ns, const char *name);
/* Also one that is not stored: deleted, denied, or yet to be sent. NULL if nothing names it. */
Object *cluster_recall(Cluster *cluster, const char *kind, const char *ns, const char *name);
Presence cluster_presence(Cluster *cluster, const char *kind, const char *ns, const char *name);
/* The stored objects of a kind, by name. Later requests do not alter a list that was returned. */
Objects cluster_list(Cluster *cluster, const char *kind, const char *ns);
/* The same as cluster_recall, for all of a kind. */
Objects cluster_recall_all(Cluster *cluster, const char *kind, const char *ns);
/* The kinds that a namespace has heard of, without the cost of settling their objects. */
Strings cluster_kinds(Cluster *cluster, const char *ns);
/* Every namespace that an input puts an object in, sorted. Walking them makes the work follow the
 * size of the repository: do it only when something cluster-wide has changed. */
Strings cluster_namespaces(Cluster *cluster);
/* Those of them in which an input names an object of `kind`, found without settling any. */
Strings cluster_namespaces_with(Cluster *cluster, const char *kind);
/* Whether a chart or base that could not be rendered may put objects in this namespace. */
bool cluster_is_partial(const Cluster *cluster, const char *ns);
/* Whether a root that is known to put objects there has such a part. */
bool cluster_is_partial_in(const Cluster *cluster, const char *ns);
/* Every object whose manifest is added, edited or removed, in the order of sending. */
Objects cluster_edits(const Cluster *cluster);
/* The same for work that concerns each edit alone, and so lets a large change be predicted in
 * parts: those of the part at hand. */
Objects cluster_edits_at_hand(const Cluster *cluster);
/* For what is said once for several namespaces: the change is then not predicted in parts. */
void cluster_needs_whole_change(const Cluster *cluster);
Strings cluster_edited_kinds(Cluster *cluster);
/* The edited manifests that are written in a directory; of a removal, the old one. */
Manifests cluster_edits_in_directory(const Cluster *cluster, const char *directory);
/* See Inventory's `schema_elsewhere`. */
Node cluster_schema_elsewhere(Cluster *cluster, Identity id);

/* The object, or else its manifest, old or new: the best place for a finding about it. */
Node object_place(const Object *object);
/* Every input that names an object of `kind`, in any namespace and in no order. Given `names`,
 * those in which no member `name` is one of them may be left out. */
Manifests cluster_manifests_of(Cluster *cluster, const char *kind, Strings names);
/* The same without the edited manifests. */
Manifests cluster_unedited_manifests_of(Cluster *cluster, const char *kind, Strings names);
/* What a policy finds when it looks an object up: the stored one, or else a manifest that this
 * change has yet to send, since a real apply is retried until the order no longer matters.
 * `object` may be NULL. */
Node object_expected(const Object *object);
/* The first value that the change edited at or below `path`; else the manifest's node there. */
Node object_edit_below(const Object *object, const char *path);

/* A system's own memory, zeroed at first. `key` is the address of any constant of its own. */
void *cluster_state(Cluster *cluster, const void *key, size_t size);
void *object_state(Cluster *cluster, const Object *object, const void *key, size_t size);
/* The same, but zeroed again whenever `stored` changes: for what is derived from that. */
void *object_cache(Cluster *cluster, const Object *object, const void *key, size_t size);

/* In an audit, memory that lasts from commit to commit, for what the system that knows the object's
 * kind derives from `state`. NULL unless `state` follows from the object's old manifest alone. */
void *object_carried(Cluster *cluster, const Object *object, Node state, size_t size);
/* While this stays the same from commit to commit, so do the objects that the mutating stages
 * consult for `kind` in `ns` of the old state. It is 0 where a policy may mutate there. */
uint64_t cluster_mutation_digest(Cluster *cluster, const char *kind, const char *ns);

/* What the systems offer at an extension point, in the order of the systems. */
typedef VECTOR(const void *) Offers;
Offers cluster_offers(Cluster *cluster, const char *point);

/* These add to the prediction; asked of the old state, they add nothing. */

/* The message is the object's name, a space, and then `format`. */
Finding *cluster_report(Cluster *cluster, const Object *about, RuleId rule, Node at,
                        const char *format, ...) PRINTF_LIKE(5);
/* The same for a finding that is made already, whose message lacks the object's name. */
Finding *cluster_add_finding(Cluster *cluster, const Object *about, Finding *finding);
/* Reports a finding of an Answer as being about `about`: "OBJECT CONSEQUENCE: its message". */
Finding *cluster_relay(Cluster *cluster, const Object *about, Finding *finding,
                       const char *consequence);
/* Counts a fault that is not reported, because the old state had it too. */
void cluster_count_preexisting(Cluster *cluster);
/* Said once, however often it is assumed. */
void cluster_assume(Cluster *cluster, const char *format, ...) PRINTF_LIKE(2);
void cluster_skip(Cluster *cluster, Node at, const char *format, ...) PRINTF_LIKE(3);
/* For an effect that no request stands for. */
void cluster_add_effect(Cluster *cluster, Effect effect);
void cluster_add_quota_use(Cluster *cluster, QuotaUse use);

#endif
