/* A prediction as every format shows it: in a stable order, with the user's levels applied, less
 * what they accepted, and with what repeats across clusters folded. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "engine/prediction.h"
#include "report/file_lines.h"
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

typedef struct {
    const char *pattern; /* of rule ids; a later match wins */
    bool off;
    Level level;
} RuleLevel;

/* What the user has decided about findings. */
typedef struct {
    VECTOR(RuleLevel) levels;
    Map baseline; /* a set of fingerprints */
} Triage;

typedef struct {
    Prediction prediction; /* its findings are `groups`, before triage */
    FileLines *files;
    const Comparison *comparison; /* one of these two */
    const Rendering *rendering;

    FindingGroups groups;
    FindingGroups baselined, suppressed;
    size_t counts[LEVEL_ERROR + 1];
    bool several_clusters;
} Report;

/* Orders `report->prediction`, and derives the members from `groups` on. */
void report_settle(Report *report, const Triage *triage);

/* Why nothing was checked and what to do about it; NULL where something was. */
const char *report_idle_notice(const Report *report);
/* Every object counts as new, so that the list of changes tells nothing. */
bool report_is_lint(const Report *report);
/* NULL outside an audit. */
const Commit *report_commit(const Report *report);
/* The change that `group` is about, or NULL. */
const Change *report_change_of(const Report *report, const FindingGroup *group);

/* The finding's own, or its rule's. */
const char *finding_fix_text(const Finding *finding);
/* The message with its label and details, for formats that have no excerpt to put them under. */
const char *finding_full_message(Arena *arena, const Finding *finding);
Strings group_clusters(Arena *arena, const FindingGroup *group);
/* "" for nowhere. */
const char *location_file(Location location);
/* With what is missing filled in, for formats that insist on a range of at least one column. */
Location location_span(Location location);

#endif
