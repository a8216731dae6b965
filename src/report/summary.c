#include "report/summary.h"

#include "base/buffer.h"

#include <math.h>

typedef struct {
    size_t index;
    double weight;
} Ranked;

static int heaviest_first(const void *first, const void *second)
{
    const Ranked *a = first, *b = second;
    return (a->weight < b->weight) - (a->weight > b->weight);
}

/* Moves the `most` heaviest items to the front, in their order, and returns how many there are. */
static size_t keep_heaviest(Arena *arena, void *items, size_t count, size_t size, size_t most,
                            double (*weigh)(const void *item))
{
    if (count <= most)
        return count;
    char *bytes = items;
    Ranked *ranked = NEW_ARRAY(arena, Ranked, count);
    for (size_t i = 0; i < count; i++)
        ranked[i] = (Ranked){i, weigh(bytes + i * size)};
    vector_sort(arena, ranked, count, sizeof *ranked, heaviest_first);
    bool *chosen = NEW_ARRAY(arena, bool, count);
    for (size_t i = 0; i < most; i++)
        chosen[ranked[i].index] = true;
    for (size_t i = 0, kept = 0; i < count; i++)
        if (chosen[i])
            memmove(bytes + kept++ * size, bytes + i * size, size);
    return most;
}

static double weigh_step(const void *item)
{
    const SummaryStep *step = item;
    const Change *change = step->change;
    if (!change)
        return 3;
    if (change->verdict != VERDICT_ADMITTED ||
        (change->pods && change->pods->outcome == OUTCOME_BLOCKED))
        return 5;
    if (change->action == ACTION_DELETE || change->action == ACTION_RECREATE)
        return 4;
    if (change->mutations.count || step->effects.count)
        return 3;
    return change->action == ACTION_NONE || diff_is_only_version_labels(change->diff) ? 0
           : change->pods                                                             ? 2
                                                                                      : 1;
}

static double weigh_quota(const void *item)
{
    return quota_share(*(const QuotaUse *const *)item);
}

static void pick_steps(Arena *arena, const Prediction *prediction, Summary *summary, size_t most)
{
    summary->steps = steps_of(arena, prediction, most == SIZE_MAX);
    size_t all = summary->steps.count;
    summary->steps.count =
        keep_heaviest(arena, summary->steps.items, all, sizeof(SummaryStep), most, weigh_step);
    summary->steps_left_out = all - summary->steps.count;
}

/* A quota with room to spare is no news. */
static bool is_pressed(const QuotaUse *use)
{
    const double near_the_limit = 0.8;
    return quantity_compare(use->peak, use->hard) > 0 ||
           (quantity_compare(use->peak, use->before) > 0 && quota_share(use) >= near_the_limit);
}

static void pick_quotas(Arena *arena, const Prediction *prediction, Summary *summary, size_t most)
{
    EACH_REF (use, prediction->quotas)
        if (most == SIZE_MAX || is_pressed(use))
            PUSH(arena, &summary->quotas, use);
    size_t all = summary->quotas.count;
    summary->quotas.count = keep_heaviest(arena, summary->quotas.items, all,
                                          sizeof *summary->quotas.items, most, weigh_quota);
    summary->quotas_left_out = all - summary->quotas.count;
}

Effects losses_of(Arena *arena, const Prediction *prediction)
{
    Effects losses = {0};
    EACH (change, prediction->changes) {
        if (!change->loses_data)
            continue;
        Effect *own = NEW(arena, Effect);
        *own = (Effect){.cluster = change->cluster,
                        .action = change->action,
                        .object = change->object,
                        .by = "this change",
                        .loses_data = true};
        PUSH(arena, &losses, own);
    }
    EACH_REF (effect, prediction->effects)
        if (effect->loses_data)
            PUSH(arena, &losses, effect);
    return losses;
}

Summary summary_of(Arena *arena, const Report *report, size_t most)
{
    const Prediction *prediction = &report->prediction;
    Summary summary = {.losses = losses_of(arena, prediction)};
    if (!report_is_lint(report) || prediction->changes.count <= most) {
        pick_steps(arena, prediction, &summary, most);
        pick_quotas(arena, prediction, &summary, most);
    }
    return summary;
}

const char *action_sign(Action action)
{
    static const char *const signs[] = {
        [ACTION_NONE] = "=",   [ACTION_CREATE] = "+",   [ACTION_UPDATE] = "~",
        [ACTION_DELETE] = "-", [ACTION_RECREATE] = "!", [ACTION_ORPHAN] = "=",
    };
    return signs[action];
}

const char *change_remark(const Change *change)
{
    static const char *const remarks[] = {
        [ACTION_NONE] = "edited, but stored as before",
        [ACTION_RECREATE] = "deleted and created again",
        [ACTION_ORPHAN] = "removed here, but left in the cluster",
    };
    if (change->verdict != VERDICT_ADMITTED)
        return change->verdict == VERDICT_DENIED ? "denied" : "may be denied";
    return remarks[change->action];
}

double share_of(Quantity used, Quantity hard)
{
    if (quantity_sign(hard) <= 0)
        return quantity_sign(used) > 0 ? INFINITY : 0;
    return quantity_float(used) / quantity_float(hard);
}

double quota_share(const QuotaUse *use)
{
    return share_of(use->peak, use->hard);
}

const char *quota_bar(Arena *arena, const QuotaUse *use, int cells)
{
    double steady = fmin(share_of(use->before, use->hard), share_of(use->after, use->hard));
    Buffer bar = buffer_new(arena);
    for (int i = 0; i < cells; i++) {
        double middle = (i + 0.5) / cells;
        buffer_add(&bar, middle < steady ? "#" : middle < quota_share(use) ? "+" : ".");
    }
    buffer_add(&bar, quantity_compare(use->peak, use->hard) > 0 ? "!" : "");
    return bar.text;
}
