/* An object as it is sent to the cluster. */
#ifndef KUBE_MANIFEST_H
#define KUBE_MANIFEST_H

#include "kube/identity.h"

/* How it is sent. With none of these: client-side `kubectl apply`, then pruning. */
enum {
    APPLY_SERVER_SIDE = 1 << 0,
    APPLY_TAKES_FIELDS = 1 << 1, /* server-side, and conflicts are forced */
    APPLY_REPLACE = 1 << 2,      /* `kubectl replace`: nothing stored is merged in */
    APPLY_FORCE = 1 << 3,     /* an update that is refused as invalid deletes and creates instead */
    APPLY_ANEW = 1 << 4,      /* always deleted and created, as hooks are */
    APPLY_IF_ABSENT = 1 << 5, /* an object that exists is left alone */
    APPLY_NO_PRUNE = 1 << 6,  /* stays in the cluster when its manifest goes */
    APPLY_LAX = 1 << 7,       /* unknown fields are dropped, not refused */
    APPLY_OUTLIVES_OWNER = 1 << 8,  /* stays when the Flux or Argo CD object that applies it goes */
    APPLY_NEVER = 1 << 9,           /* it is not sent at all */
    APPLY_FORCE_LINGERS = 1 << 10,  /* once stored, it forces the next update too */
    APPLY_KEEPS_REPLICAS = 1 << 11, /* an update sends the stored spec.replicas */
    APPLY_NO_LAST_APPLIED =
        1 << 13,                   /* client-side, but the old manifest is kept in no annotation */
    APPLY_ATTENDED = 1 << 20,      /* a person starts each sync, and chooses its options */
    APPLY_BAD_OPTIONS = 1 << 12,   /* kubectl refuses --force together with --server-side */
    APPLY_REPEATED = 1 << 14,      /* it is sent again whenever the stored object drifts from it */
    APPLY_AFTER_PRUNING = 1 << 15, /* its applier deletes what was removed before it sends this */
    APPLY_PRUNED_LATER = 1 << 16,  /* with APPLY_NO_PRUNE: it goes once its owner does prune */
    APPLY_UNNAMED_RELEASE = 1 << 17, /* its chart was rendered under PLACEHOLDER_RELEASE */
    APPLY_EVERY_SYNC = 1 << 18, /* it is sent again, unedited, with any other edit of its root */
};

enum { SHORT_MANIFEST = 8 << 10 };

/* What helm calls a release that is given no name. */
#define PLACEHOLDER_RELEASE "release-name"

/* Room that lives as long as a manifest, in which an audit keeps what follows from it from one
 * commit to the next. */
typedef struct {
    Arena *arena;
    const Value *decoded;
    uint32_t settings; /* those that it was decoded under */
    void *derived;     /* see object_carried */
} DecodeCache;

typedef struct Manifest Manifest;
typedef VECTOR(const Manifest *) Manifests;

struct Manifest {
    Identity id; /* with the namespace that it lands in */
    Node object; /* as written or rendered; a Secret's values carry VALUE_SECRET */
    unsigned apply;
    bool is_short; /* it is known to be written in at most SHORT_MANIFEST bytes, with no alias */
    DecodeCache *decode_cache; /* optional */
    /* A part of its root that was not rendered and may change it, as a remote component; or
     * NULL. */
    const char *rewritten_by;
    /* The labels and annotations that the applier adds when it sends the object; may be empty. */
    Node added_metadata;
    bool is_presumed;  /* it has left the files, and is kept because it may be in what was not
                          rendered */
    uint32_t position; /* among its siblings, where it is unparsed */
    const Manifests *siblings; /* all of its root or plain file, itself too; optional */
};

/* It has only an identity, without the API version, and the place of its file: see Inventory. */
static inline bool manifest_is_unparsed(const Manifest *manifest)
{
    return !node_exists(manifest->object);
}

/* `object` with the labels and annotations of `added`, which may be empty. */
Node object_with_metadata(Arena *arena, Node object, Node added);

#endif
