/* The keys by which a finding is recognised in another run, or in another cluster. `seen` counts
 * the keys given so far, to tell equal findings apart: use one map for each function. */
#ifndef TRIAGE_FINGERPRINT_H
#define TRIAGE_FINGERPRINT_H

#include "base/map.h"
#include "findings/finding.h"

/* Baselines store fingerprints, so the inputs of this hash must never change. It includes neither
 * line numbers nor wording. */
const char *finding_fingerprint(Arena *arena, Map *seen, const Finding *finding,
                                const char *cluster);
/* What a baseline may hold for the finding under its rule's synonym. */
Strings finding_synonym_fingerprints(Arena *arena, const Finding *finding, const char *cluster);
/* Equal for the same problem in different clusters, never for two findings of one cluster. */
const char *finding_group_key(Arena *arena, Map *seen, const Finding *finding, const char *cluster);

#endif
