/* One thing to tell the user: what happens, where, why, and how to fix it. A finding holds no
 * node, and copies its texts into its own arena. */
#ifndef FINDINGS_FINDING_H
#define FINDINGS_FINDING_H

#include "findings/rule.h"
#include "kube/identity.h"

/* Another place that explains a finding. */
typedef struct {
    Location location;
    const char *message;
    bool is_cause; /* the finding moves here if the change edited this value and not its own */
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
    const struct Stage *stage; /* the admission stage that made the finding, or NULL */
    bool quotes_policy;    /* its texts hold a policy's words, which may hold a Secret's value */
    bool is_invalid;       /* a policy denies with the status Invalid, as validation does */
    bool superseded;       /* a later finding says more, so this one is not reported */
    size_t older_in_field; /* it is new, where the old state had so many others of its rule */
    Strings clusters;      /* several once findings about one base are folded */
    Identity object;       /* zeroed for a finding about a file */
    Location location;
    const char *field;        /* the path of the offending value, or NULL */
    bool field_key_is_secret; /* the "[key]" that ends `field` is only for the fingerprint */
    const char *message;      /* one sentence without a full stop: what happens, and why */
    const char *label;        /* under the excerpt's carets, or NULL */
    Strings details;          /* paragraphs; further lines in one keep their indentation */
    const char *fix;          /* NULL for the rule's general advice */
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

/* Reports the same cause under another rule. The fix stays that of the original rule. */
void finding_restate(Finding *finding, RuleId rule, Level level);

void finding_label(Finding *finding, const char *format, ...) PRINTF_LIKE(2);
void finding_detail(Finding *finding, const char *format, ...) PRINTF_LIKE(2);
void finding_fix(Finding *finding, const char *format, ...) PRINTF_LIKE(2);
/* These three do nothing for a node that has no position. */
void finding_replace(Finding *finding, Node scalar, const char *text);
void finding_relate(Finding *finding, Node at, const char *format, ...) PRINTF_LIKE(3);
/* Relates a value that is as much the cause as the finding's own. */
void finding_add_cause(Finding *finding, Node at, const char *format, ...) PRINTF_LIKE(3);

/* The finding's own fix, or else its rule's. */
const char *finding_fix_text(const Finding *finding);

/* The file's path, or "" for nowhere. */
const char *location_file(Location location);
/* "policy/quota.yaml:8:19", or "" for nowhere. */
const char *location_text(Arena *arena, Location location);

#endif
