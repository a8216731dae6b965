/* The strategic merge of kustomize and Kyverno, which is not quite the API server's. */
#ifndef KUBE_STRATEGIC_MERGE_H
#define KUBE_STRATEGIC_MERGE_H

#include "base/error.h"
#include "kube/kind.h"

/* Merges `patch` into `object`, whose apiVersion and kind choose the merge keys. Only Kubernetes'
 * own kinds have any; every other list is replaced. In a merged list the patch's items come first.
 * A null removes, and `$patch` may say `delete`, `replace` or `merge`. Values keep their positions.
 *
 * The result is empty where the patch deletes the object, and where it does not fit: `error` is
 * then set, and `failed`, if not NULL, is the part of the patch at fault. */
Node strategic_merge(Arena *arena, Node object, Node patch, Error *error, Node *failed);
/* Like strategic_merge, for an object that the API server has decoded. That needs no clean-up, so
 * only what the patch names is visited. */
Node strategic_merge_decoded(Arena *arena, Node object, Node patch, Error *error, Node *failed);
/* As strategic_merge, by a schema of the caller's. A list is merged where its schema has `merge`,
 * by the first two of its `keys`. With a NULL schema every list is replaced. */
Node strategic_merge_by(Arena *arena, const Schema *schema, Node object, Node patch, Error *error,
                        Node *failed);

#endif
