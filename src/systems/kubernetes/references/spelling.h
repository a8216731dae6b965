/* Whether one name is a slip of the hand for another. */
#ifndef SYSTEMS_KUBERNETES_REFERENCES_SPELLING_H
#define SYSTEMS_KUBERNETES_REFERENCES_SPELLING_H

#include <stddef.h>

enum { NO_SLIP = 3 };

/* 1 or 2 edits, where a swap of two letters is one; else NO_SLIP. So too for equal or short names,
 * and for those of one series, such as shard-1 and shard-2, or zone-a and zone-b. */
size_t slip_between(const char *a, const char *b);

#endif
