/* Semantic versions, strictly as semver.org 2.0 defines them. */
#ifndef BASE_SEMVER_H
#define BASE_SEMVER_H

#include "base/text.h"

typedef struct {
    uint64_t major, minor, patch;
    Bytes prerelease; /* a slice of the parsed text; empty for a release */
} Semver;

bool semver_parse(const char *text, Semver *version);
/* -1, 0 or 1, by precedence: build metadata does not count. */
int semver_compare(Semver a, Semver b);

#endif
