/* Version constraints, as Helm and Flux read them: "1.2.x", "^1.2", ">=1.0 <2 || 3.1". */
#ifndef BASE_VERSION_RANGE_H
#define BASE_VERSION_RANGE_H

#include "base/text.h"

/* The highest of `versions` that satisfies `range`; NULL for none. A leading "v" does not count,
 * and a prerelease satisfies only a range that names one. "" is any release. */
const char *version_best(Arena *arena, const char *range, Strings versions);

/* Whether it names one version. */
bool version_is_exact(const char *range);

#endif
