#include "triage/coverage.h"

Coverage coverage_of(const Comparison *comparison, const Prediction *prediction)
{
    if (!comparison)
        return (Coverage){0};
    Arena *arena = prediction->arena;
    SkippedList unjudged = prediction->skipped;
    unjudged.capacity = unjudged.count;
    EACH (change, prediction->changes)
        if (change->verdict == VERDICT_UNKNOWN)
            PUSH(
                arena, &unjudged,
                (Skipped){location_file(change->location),
                          text_format(arena, "whether %s is admitted depends on what was not given",
                                      identity_text(arena, change->object))});
    Coverage coverage = {.files = comparison_files(comparison, unjudged)};
    EACH (file, coverage.files)
        coverage.predicted += file.status == FILE_PREDICTED || file.status == FILE_NO_EFFECT;
    return coverage;
}

const char *file_status_name(FileStatus status)
{
    static const char *const names[] = {[FILE_PREDICTED] = "predicted",
                                        [FILE_PARTIAL] = "partial",
                                        [FILE_SKIPPED] = "skipped",
                                        [FILE_NO_EFFECT] = "no-effect"};
    return names[status];
}
