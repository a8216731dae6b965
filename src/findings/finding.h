/* One thing to tell the user: outcome, place, sum, way out. A finding holds no node, and copies
 * its texts into its own arena. */
#ifndef FINDINGS_FINDING_H
#define FINDINGS_FINDING_H

#include "findings/rule.h"
#include "kube/identity.h"

typedef struct {
    Location location;
    const char *message;
    bool is_cause; /* becomes the finding's own place if the change edited it and not that */
} Related;

/* A scalar to replace, which the report shows as a diff. */
typedef struct {
    Location location;
    const char *text;
} Replacement;

/* What a finding means for the request that it was made in. */
typedef enum { VERDICT_ADMITTED, VERDICT_UNKNOWN, VERDICT_DENIED } Verdict;

typedef struct {
    Arena *arena;
    RuleId rule;
    Level level;
    Verdict verdict;
    const char *stage; /* the one that made it, or NULL */
    Strings clusters;  /* several once findings about one base are folded */
    Identity object;   /* zeroed for a finding about a file */
    Location location;
    const char *field;   /* the path of the offending value, or NULL */
    const char *message; /* one sentence without a full stop: what happens, and why */
    const char *label;   /* under the excerpt's carets, or NULL */
    Strings details;     /* paragraphs; further lines in one keep their indentation */
    const char *fix;     /* NULL: the rule's */
    VECTOR(Replacement) replacements;
    VECTOR(Related) related;
} Finding;

typedef VECTOR(Finding *) Findings;

/* Something that changed but could not be predicted. */
typedef struct {
    const char *file, *reason;
} Skipped;

typedef VECTOR(Skipped) SkippedList;

Finding *finding_new(Arena *arena, RuleId rule, Location location, const char *format, ...)
    PRINTF_LIKE(4);
Finding *finding_vnew(Arena *arena, RuleId rule, Location location, const char *format,
                      va_list arguments) __attribute__((format(printf, 4, 0)));

void finding_label(Finding *finding, const char *format, ...) PRINTF_LIKE(2);
void finding_detail(Finding *finding, const char *format, ...) PRINTF_LIKE(2);
void finding_fix(Finding *finding, const char *format, ...) PRINTF_LIKE(2);
/* These three do nothing for a node that has no position. */
void finding_replace(Finding *finding, Node scalar, const char *text);
void finding_relate(Finding *finding, Node at, const char *format, ...) PRINTF_LIKE(3);
/* Relates a value that is as much the cause as the finding's own. */
void finding_add_cause(Finding *finding, Node at, const char *format, ...) PRINTF_LIKE(3);

/* "" for nowhere. */
const char *location_file(Location location);
/* "policy/quota.yaml:8:19", or "" for nowhere. */
const char *location_text(Arena *arena, Location location);

#endif
