/* The findings that a repository had when it adopted the check. write_baseline makes the file. */
#ifndef TRIAGE_BASELINE_H
#define TRIAGE_BASELINE_H

#include "base/error.h"
#include "base/map.h"
#include "doc/node.h"

enum { BASELINE_VERSION = 1 };

/* Adds the fingerprints of a baseline file to the set `accepted`. */
bool baseline_read(Arena *arena, const char *path, Bytes text, Map *accepted, Error *error);

#endif
