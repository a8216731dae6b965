#include "report/wording.h"

#include "base/buffer.h"
#include "doc/json.h"
#include "report/changed_files.h"

enum { CLUSTERS_NAMED = 8 };

const char *clusters_text(Arena *arena, const Report *report, const FindingGroup *group)
{
    Strings clusters = group_clusters(arena, group);
    if (!report->several_clusters || !clusters.count)
        return NULL;
    return text_format(arena, "in cluster%s %s", clusters.count > 1 ? "s" : "",
                       text_join_some(arena, clusters, CLUSTERS_NAMED));
}

Strings remarks_of(Arena *arena, const Report *report, const FindingGroup *group)
{
    Strings remarks = {0};
    EACH (detail, group->finding->details)
        PUSH(arena, &remarks, detail);
    const char *details = text_join(arena, remarks, "\n");
    EACH (related, group->finding->related) {
        const char *place = location_text(arena, related.location);
        if (!strstr(details, text_concat(arena, "(", place, ")")))
            PUSH(arena, &remarks, text_format(arena, "%s (%s)", related.message, place));
    }
    const char *clusters = clusters_text(arena, report, group);
    if (clusters)
        PUSH(arena, &remarks, clusters);
    return remarks;
}

const char *story_of(Arena *arena, const Report *report, const FindingGroup *group)
{
    Strings lines = {0}, remarks = remarks_of(arena, report, group);
    PUSH(arena, &lines, finding_full_message(arena, group->finding));
    for (size_t i = group->finding->details.count; i < remarks.count; i++)
        PUSH(arena, &lines, remarks.items[i]);
    PUSH(arena, &lines, text_concat(arena, "fix: ", finding_fix_text(group->finding), ""));
    return text_join(arena, lines, "\n");
}

const char *levels_text(Arena *arena, const size_t counts[LEVEL_ERROR + 1])
{
    Strings parts = {0};
    for (int level = LEVEL_ERROR; level >= LEVEL_NOTE; level--)
        if (counts[level])
            PUSH(arena, &parts,
                 text_count(arena, (int64_t)counts[level], level_name((Level)level)));
    return parts.count ? text_join(arena, parts, ", ") : NULL;
}

static void add_tally(Arena *arena, Strings *parts, size_t count, const char *what)
{
    if (count)
        PUSH(arena, parts, text_format(arena, "%zu %s", count, what));
}

static const char *plan_text(Arena *arena, const Prediction *prediction)
{
    static const struct {
        Action action;
        const char *words;
    } kinds[] = {{ACTION_CREATE, "to create"}, {ACTION_UPDATE, "to update"},
                 {ACTION_DELETE, "to delete"}, {ACTION_RECREATE, "to recreate"},
                 {ACTION_ORPHAN, "to orphan"}, {ACTION_NONE, "without effect"}};
    size_t actions[COUNT_OF(kinds)] = {0}, denied = 0, unknown = 0, blocked = 0, lost = 0;
    EACH (change, prediction->changes) {
        denied += change->verdict == VERDICT_DENIED;
        lost += change->loses_data;
        unknown += change->verdict == VERDICT_UNKNOWN;
        actions[change->action] += change->verdict != VERDICT_DENIED;
        blocked += change->pods && change->pods->outcome == OUTCOME_BLOCKED;
    }
    EACH (effect, prediction->effects)
        lost += effect.loses_data;
    Strings parts = {0}, caveats = {0};
    for (size_t i = 0; i < COUNT_OF(kinds); i++)
        add_tally(arena, &parts, actions[kinds[i].action], kinds[i].words);
    add_tally(arena, &caveats, blocked, "blocked");
    add_tally(arena, &caveats, unknown, "uncertain");
    add_tally(arena, &caveats, lost, "with DATA LOSS");
    Buffer text = buffer_new(arena);
    buffer_add(&text, text_join(arena, parts, ", "));
    if (caveats.count)
        buffer_format(&text, " (%s)", text_join(arena, caveats, ", "));
    if (denied)
        buffer_format(&text, "%s%zu denied", text.length ? "; " : "", denied);
    buffer_add(&text, text.length ? ". " : "");
    return text.text;
}

const char *summary_text(Arena *arena, const Report *report)
{
    const Prediction *prediction = &report->prediction;
    const char *levels = levels_text(arena, report->counts);
    Strings findings = {0};
    PUSH(arena, &findings, levels ? levels : "No findings");
    add_tally(arena, &findings, report->suppressed.count, "suppressed");
    add_tally(arena, &findings, report->baselined.count, "in the baseline");
    add_tally(arena, &findings, prediction->preexisting, "from before (--all shows them)");
    Coverage coverage = report->coverage;
    bool whole_lint =
        (report_is_lint(report) || report->is_plan) && coverage.predicted == coverage.files.count;
    const char *files = coverage.files.count && !whole_lint
                            ? coverage_text(arena, coverage.predicted, coverage.files.count)
                            : "";
    return text_format(arena, "%s%s%s%s. Read %s in %s.", plan_text(arena, prediction),
                       text_join(arena, findings, ", "), *files ? "; " : "", files,
                       text_count(arena, (int64_t)prediction->objects, "object"),
                       text_count(arena, (int64_t)prediction->files, "file"));
}

static const char *course_text(Arena *arena, const char *before, const char *peak,
                               const char *after)
{
    if (!text_equal(peak, before) && !text_equal(peak, after))
        return text_format(arena, "%s -> %s -> %s", before, peak, after);
    return text_equal(before, after) ? before : text_concat(arena, before, " -> ", after);
}

const char *pods_text(Arena *arena, const Change *change)
{
    const Pods *pods = change->pods;
    Strings parts = {0};
    PUSH(arena, &parts,
         course_text(arena, text_from_int(arena, pods->before), text_from_int(arena, pods->peak),
                     text_from_int(arena, pods->after)));
    if (change->action == ACTION_UPDATE)
        PUSH(arena, &parts, pods->new_revision ? "new revision" : "same revision");
    if (pods->outcome == OUTCOME_HELD && pods->held_by)
        PUSH(arena, &parts, text_concat(arena, "held by ", pods->held_by, ""));
    else if (pods->outcome == OUTCOME_UNKNOWN)
        PUSH(arena, &parts, "outcome unknown");
    else if (pods->outcome != OUTCOME_COMPLETE)
        PUSH(arena, &parts, outcome_name(pods->outcome));
    return text_join(arena, parts, ", ");
}

const char *effect_text(Arena *arena, const Effect *effect)
{
    const char *action = action_name(effect->action);
    const char *text = text_format(arena, "%s is %s%s by %s", identity_text(arena, effect->object),
                                   action, text_ends_with(action, "e") ? "d" : "ed", effect->by);
    if (!effect->cause.kind || identity_equal(effect->cause, effect->object))
        return text;
    return text_concat(arena, text, ", because of ", identity_text(arena, effect->cause));
}

const char *use_text(Arena *arena, const QuotaUse *use)
{
    return course_text(arena, quantity_text(arena, use->before), quantity_text(arena, use->peak),
                       quantity_text(arena, use->after));
}

const char *quota_name(Arena *arena, const QuotaUse *use)
{
    return text_concat(arena, use->ns, *use->ns ? "/" : "", use->name);
}

/* As many words, and no more than a third of them differ. */
static bool are_alike(const char *a, const char *b)
{
    size_t words = 0, different = 0;
    while (*a && *b) {
        size_t length_a = strcspn(a, " "), length_b = strcspn(b, " ");
        words++;
        different += length_a != length_b || memcmp(a, b, length_a) != 0;
        a += length_a + (a[length_a] == ' ');
        b += length_b + (b[length_b] == ' ');
    }
    return !*a && !*b && different * 3 <= words;
}

Digest digest_of(Arena *arena, Strings sentences, size_t most)
{
    Digest digest = {0};
    EACH (sentence, sentences) {
        size_t at = sentences.count > most ? 0 : digest.gists.count;
        while (at < digest.gists.count && !are_alike(digest.gists.items[at].text, sentence))
            at++;
        if (at < digest.gists.count)
            digest.gists.items[at].count++;
        else if (at < most)
            PUSH(arena, &digest.gists, (Gist){sentence, 1});
        else
            digest.left_out++;
    }
    return digest;
}

const char *gist_text(Arena *arena, Gist gist)
{
    return gist.count > 1 ? text_format(arena, "%s (and %zu like it)", gist.text, gist.count - 1)
                          : gist.text;
}

Strings skipped_texts(Arena *arena, SkippedList skipped)
{
    Strings texts = {0};
    EACH (each, skipped)
        PUSH(arena, &texts, text_concat(arena, each.file, *each.file ? ": " : "", each.reason));
    return texts;
}
