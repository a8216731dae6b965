/* The phrases that the formats for people share. None is escaped yet. */
#ifndef REPORT_WORDING_H
#define REPORT_WORDING_H

#include "report/report.h"

/* "in clusters prod, staging"; NULL in a repository of one cluster. */
const char *clusters_text(Arena *arena, const Report *report, const FindingGroup *group);
/* The details, the related places and the clusters, as paragraphs. */
Strings remarks_of(Arena *arena, const Report *report, const FindingGroup *group);
/* All that is known of a fault, on several lines, for formats that have one text and no excerpt. */
const char *story_of(Arena *arena, const Report *report, const FindingGroup *group);
/* "2 errors, 1 note"; NULL for none. */
const char *levels_text(Arena *arena, const size_t counts[LEVEL_ERROR + 1]);
/* "1 to update; 1 denied. 2 errors. Read 5 objects in 3 files." */
const char *summary_text(Arena *arena, const Report *report);
/* "4 -> 5 -> 4, new revision, held by Rollout web" */
const char *pods_text(Arena *arena, const Change *change);
/* "PersistentVolumeClaim shop/data is deleted by garbage-collector, because of ..." */
const char *effect_text(Arena *arena, const Effect *effect);
/* "2 -> 2500m -> 2": before, at the peak where that is higher, and after. */
const char *use_text(Arena *arena, const QuotaUse *use);
/* "shop/compute" */
const char *quota_name(Arena *arena, const QuotaUse *use);

/* A sentence that stands for `count` like it. */
typedef struct {
    const char *text;
    size_t count;
} Gist;

typedef struct {
    VECTOR(Gist) gists;
    size_t left_out;
} Digest;

/* At most `most` sentences; those that differ only in a name or two count as one. With `most`
 * SIZE_MAX, every sentence. */
Digest digest_of(Arena *arena, Strings sentences, size_t most);
/* "its text (and 9 like it)" */
const char *gist_text(Arena *arena, Gist gist);
/* "file: reason" for each. */
Strings skipped_texts(Arena *arena, SkippedList skipped);

#endif
