/* The part of apply_merge for lists whose items have keys. */
#ifndef KUBE_APPLY_LIST_H
#define KUBE_APPLY_LIST_H

#include "kube/apply.h"

bool apply_pairs_items(const Merger *merger, const Schema *list);
Node apply_merge_list(Merger *merger, const Schema *list, Sides sides, const Trail *trail);
/* With `retain_keys`, the members that the manifest does not name are removed. */
Node apply_merge_map(Merger *merger, const Schema *schema, bool retain_keys, Sides sides,
                     const Trail *trail);

#endif
