/* The findings that a repository had when it adopted the check. write_baseline makes the file. */
#ifndef REPORT_BASELINE_H
#define REPORT_BASELINE_H

#include "base/error.h"
#include "base/map.h"
#include "doc/node.h"

/* Adds the fingerprints of a baseline file to the set `accepted`. */
bool baseline_read(Arena *arena, const char *path, Bytes text, Map *accepted, Error *error);

#endif
