/* Which lines of a file an excerpt must not show. It goes by the text, and errs on the side of
 * hiding: the file that a finding points at is often one that does not parse. */
#ifndef TRIAGE_SECRET_LINES_H
#define TRIAGE_SECRET_LINES_H

#include "base/text.h"

/* For each line, whether it may hold a Secret's value. */
const bool *secret_lines(Arena *arena, const char *path, Strings lines);

#endif
