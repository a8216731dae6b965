#include "report/changed_files.h"

#include "report/wording.h"

const char *coverage_text(Arena *arena, size_t predicted, size_t changed)
{
    return text_format(arena, "predicted %zu of %s", predicted,
                       text_count(arena, (int64_t)changed, "changed file"));
}

/* The set of files that a finding of at least this level points at. */
static Map files_with_findings(Arena *arena, const Report *report, Level least)
{
    Map files = {0};
    EACH (group, report->groups)
        if (group->finding->level >= least)
            map_add(arena, &files, location_file(group->finding->location));
    return files;
}

Strings unpredicted_texts(Arena *arena, const Report *report)
{
    Strings texts = skipped_texts(arena, report->prediction.skipped);
    Map explained = files_with_findings(arena, report, LEVEL_ERROR), reasons = {0};
    EACH (skipped, report->prediction.skipped) {
        map_add(arena, &explained, skipped.file);
        map_add(arena, &reasons, skipped.reason);
    }
    EACH (file, report->coverage.files)
        if ((file.status == FILE_PARTIAL || file.status == FILE_SKIPPED) &&
            !map_get(&explained, file.path) && !map_get(&reasons, file.reason))
            PUSH(arena, &texts, text_concat(arena, file.path, ": ", file.reason));
    return texts;
}

Strings no_effect_texts(Arena *arena, const Report *report)
{
    Strings texts = {0};
    Map explained = files_with_findings(arena, report, LEVEL_NOTE);
    EACH (file, report->coverage.files)
        if (file.status == FILE_NO_EFFECT && !map_get(&explained, file.path))
            PUSH(arena, &texts, text_concat(arena, file.path, ": ", file.reason));
    return texts;
}
