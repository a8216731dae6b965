/* Which lines of a file an excerpt may show. A line is public only where the parsed document says
 * so: a value that is known to be no Secret's starts on it, and no other value touches it. */
#ifndef TRIAGE_PUBLIC_LINES_H
#define TRIAGE_PUBLIC_LINES_H

#include "doc/node.h"

/* One answer for each of `lines`, which are those of `text`. */
bool *public_lines(Arena *arena, const Origin *origin, Bytes text, Strings lines);

#endif
