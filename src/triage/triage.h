/* A prediction as every format shows it: in a stable order, with the user's levels applied, less
 * what they accepted, and with what repeats across clusters folded. */
#ifndef TRIAGE_TRIAGE_H
#define TRIAGE_TRIAGE_H

#include "engine/prediction.h"
#include "triage/coverage.h"
#include "triage/file_lines.h"
#include "triage/levels.h"
#include "workspace/workspace.h"

typedef struct {
    const char *cluster; /* NULL for a finding that belongs to none */
    Identity object;
    const char *fingerprint;
} Occurrence;

/* One fault, and everywhere that it strikes. The first occurrence is the finding's own. */
typedef struct preadmit_finding {
    const Finding *finding;
    VECTOR(Occurrence) occurrences;
} FindingGroup;

typedef VECTOR(FindingGroup *) FindingGroups;

/* What the user has decided about findings. */
typedef struct {
    RuleLevels levels;
    Map baseline; /* a set of fingerprints */
} Triage;

typedef struct {
    Prediction prediction; /* its findings are `groups`, before triage */
    FileLines *files;
    const Comparison *comparison; /* one of these two */
    const Rendering *rendering;
    bool is_plan; /* the old state is what a cluster holds */

    FindingGroups groups;
    FindingGroups baselined, suppressed;
    size_t counts[LEVEL_ERROR + 1];
    Coverage coverage;
    bool several_clusters;
    bool lacks_objects; /* its changes may have lost their manifests */
} Report;

/* Orders `report->prediction`, and derives the members from `groups` on. */
void report_triage(Report *report, const Triage *triage);

/* The change that `group` is about, or NULL. */
const Change *report_change_of(const Report *report, const FindingGroup *group);

#endif
