/* Users' text, made harmless to terminals and to the CI systems that scan a log for commands. */
#ifndef REPORT_PRINTABLE_H
#define REPORT_PRINTABLE_H

#include "base/text.h"

/* Valid UTF-8 on one line: control characters and those that reorder text are spelled out, a tab
 * is a space, and a backslash breaks a leading "::" and any "##[". It may be `text` itself. */
const char *printable(Arena *arena, const char *text);
/* The columns that printable text takes on a terminal. */
size_t display_width(const char *text);

#endif
