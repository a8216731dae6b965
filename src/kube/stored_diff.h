/* The difference between two stored objects, as `kubectl diff` shows it. */
#ifndef KUBE_STORED_DIFF_H
#define KUBE_STORED_DIFF_H

#include "kube/diff.h"

/* Leaves out the server's own bookkeeping. What it will allocate has a placeholder. */
FieldDiffs diff_stored(Arena *arena, Node before, Node after);

#endif
