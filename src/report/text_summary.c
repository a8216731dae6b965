#include "report/text_summary.h"

#include "report/wording.h"

enum { BAR_CELLS = 10, MOST_UNDER_A_CHANGE = 12 };

static Paint action_paint(Action action)
{
    static const Paint paints[] = {
        [ACTION_NONE] = DIM,   [ACTION_CREATE] = GREEN, [ACTION_UPDATE] = YELLOW,
        [ACTION_DELETE] = RED, [ACTION_RECREATE] = RED, [ACTION_ORPHAN] = DIM,
    };
    return paints[action];
}

static size_t most_lines(const ReportOutput *out)
{
    return output_is(out, PREADMIT_VERBOSE) ? SIZE_MAX : MOST_UNDER_A_CHANGE;
}

static void write_rest(ReportOutput *out, int indent, size_t count, const char *noun)
{
    output_line(out, DIM, "%*s... and %s (--verbose shows all)", indent, "",
                text_count(out->scratch, (int64_t)count, noun));
}

static void write_mutations(ReportOutput *out, int indent, Mutations mutations)
{
    size_t count = 0;
    EACH (mutation, mutations) {
        EACH_ITEM (operation, mutation.patch) {
            if (count++ >= most_lines(out))
                continue;
            output_say(out, BLUE, "%*s%s:", indent, "", mutation.by);
            output_line(out, PLAIN, " %s", operation_text(out->scratch, operation));
        }
    }
    if (count > most_lines(out))
        write_rest(out, indent, count - most_lines(out), "more edit");
}

static void write_change(ReportOutput *out, const Change *change)
{
    const char *remark = change_remark(change);
    output_say(out, action_paint(change->action), "%s", action_sign(change->action));
    output_say(out, BOLD, " %s", identity_text(out->scratch, change->object));
    if (remark)
        output_say(out, change->verdict == VERDICT_DENIED ? RED : YELLOW, ": %s", remark);
    output_line(out, DIM, "  %s", location_file(change->location));
    if (change->verdict != VERDICT_DENIED)
        write_mutations(out, 4, change->mutations);
    if (!change->pods)
        return;
    output_say(out, BLUE, "    pods:");
    output_line(out, change->pods->outcome == OUTCOME_BLOCKED ? RED : PLAIN, " %s",
                pods_text(out->scratch, change));
    write_mutations(out, 6, change->pods->mutations);
}

static void write_effects(ReportOutput *out, const SummaryStep *step)
{
    int indent = step->change ? 4 : 0;
    EACH (effect, step->effects) {
        if (effect_at.index == most_lines(out)) {
            write_rest(out, indent, step->effects.count - effect_at.index, "more effect");
            break;
        }
        Effect told = *effect;
        if (step->change && told.cause.kind && identity_equal(told.cause, step->change->object))
            told.cause = (Identity){0};
        output_say(out, action_paint(told.action), "%*s%s", indent, "", action_sign(told.action));
        output_line(out, told.loses_data ? RED : PLAIN, " %s", effect_text(out->scratch, &told));
    }
}

void write_steps(ReportOutput *out, const Report *report, const Summary *summary)
{
    const char *cluster = "";
    EACH_REF (step, summary->steps) {
        if (report->several_clusters && !text_equal(cluster, step->cluster))
            output_line(out, CYAN, "cluster %s", cluster = step->cluster);
        if (step->change)
            write_change(out, step->change);
        write_effects(out, step);
    }
    if (summary->steps_left_out)
        write_rest(out, 0, summary->steps_left_out, "more change");
    output_add(out, summary->steps.count ? "\n" : "");
}

static bool same_quota(const QuotaUse *a, const QuotaUse *b)
{
    return a && text_equal(a->cluster, b->cluster) && text_equal(a->ns, b->ns) &&
           text_equal(a->name, b->name);
}

static void write_use(ReportOutput *out, const QuotaUse *use, int width)
{
    const double nearly_full = 0.9;
    Arena *arena = out->scratch;
    bool over = quantity_compare(use->peak, use->hard) > 0;
    output_say(out, PLAIN, "    %-*s  [", width, use->resource);
    output_say(out,
               over                              ? RED
               : quota_share(use) >= nearly_full ? YELLOW
                                                 : GREEN,
               "%s", quota_bar(arena, use, BAR_CELLS));
    output_say(out, PLAIN, "]%s %s of %s", over ? "" : " ", use_text(arena, use),
               quantity_text(arena, use->hard));
    if (over)
        output_say(out, RED, ", over by %s",
                   quantity_text(arena, quantity_subtract(use->peak, use->hard)));
    output_add(out, "\n");
}

void write_quotas(ReportOutput *out, const Report *report, const Summary *summary)
{
    int width = 0;
    EACH (use, summary->quotas)
        width = (int)strlen(use->resource) > width ? (int)strlen(use->resource) : width;
    const QuotaUse *previous = NULL;
    EACH (use, summary->quotas) {
        if (!same_quota(previous, use)) {
            output_say(out, BOLD, "quota %s", quota_name(out->scratch, use));
            output_line(out, PLAIN, "%s%s", report->several_clusters ? " in cluster " : "",
                        report->several_clusters ? use->cluster : "");
        }
        write_use(out, use, width);
        previous = use;
    }
    if (summary->quotas_left_out)
        write_rest(out, 0, summary->quotas_left_out, "emptier limit");
    output_add(out, summary->quotas.count ? "\n" : "");
}

/* Never shortened. */
void write_losses(ReportOutput *out, const Report *report, const Summary *summary)
{
    if (!summary->losses.count)
        return;
    output_say(out, ALARM, "!!! DATA LOSS");
    output_line(out, RED, ": reverting this change does not bring the data back");
    EACH (loss, summary->losses)
        output_line(out, RED, "!!!   %s%s%s", effect_text(out->scratch, loss),
                    report->several_clusters ? ", in cluster " : "",
                    report->several_clusters ? loss->cluster : "");
    output_add(out, "\n");
}

void write_digest(ReportOutput *out, Paint paint, const char *lead, Strings sentences, size_t most)
{
    Digest digest =
        digest_of(out->scratch, sentences, output_is(out, PREADMIT_VERBOSE) ? SIZE_MAX : most);
    EACH (gist, digest.gists)
        output_line(out, paint, "%s%s", lead, gist_text(out->scratch, gist));
    if (digest.left_out)
        output_line(out, paint, "%s%zu more (--verbose shows all)", lead, digest.left_out);
}
