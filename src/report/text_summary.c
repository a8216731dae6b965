#include "report/text_summary.h"

#include "report/wording.h"

enum { BAR_CELLS = 10, MOST_UNDER_A_CHANGE = 12, MOST_DIFF_LINES = 40, CLUSTERS_NAMED = 8 };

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

/* "line 16" in the object's own file, and "overlay/patch.yaml:3" in another. */
static const char *place_text(Arena *arena, Location at, const Change *change)
{
    if (!at.origin || !change)
        return "";
    return text_equal(at.origin->path, location_file(change->location))
               ? text_format(arena, "  (line %u)", at.line)
               : text_format(arena, "  (%s:%u)", at.origin->path, at.line);
}

/* `by` is NULL for the manifest's own edits. */
static void write_lines(ReportOutput *out, int indent, const char *by, DiffLines lines,
                        const Change *change)
{
    size_t most = output_is(out, PREADMIT_VERBOSE) ? SIZE_MAX
                  : by                             ? MOST_UNDER_A_CHANGE
                                                   : MOST_DIFF_LINES;
    EACH (line, lines) {
        if (line_at.index == most) {
            write_rest(out, indent, lines.count - most, "more line");
            break;
        }
        Paint paint = line.sign == '+'   ? GREEN
                      : line.sign == '-' ? RED
                      : line.sign == '~' ? PLAIN
                                         : DIM;
        int depth = indent + (line.is_sub ? 4 : 0);
        /* A viewer of diffs colours a line by its first character. */
        if (out->signs_first && line.sign != '~')
            output_say(out, paint, "%c%*s", line.sign, depth + 1, "");
        else
            output_say(out, paint, "%*s%c ", depth, "", line.sign);
        if (by && !line.is_sub)
            output_say(out, BLUE, "%s: ", by);
        output_say(out, paint, "%s", line.text);
        const char *place = place_text(out->scratch, line.location, change);
        output_line(out, *place ? DIM : PLAIN, "%s", place);
    }
}

static void write_mutations(ReportOutput *out, int indent, Mutations mutations, Node patched)
{
    EACH (mutation, mutations) {
        if (mutation_at.index == most_lines(out)) {
            write_rest(out, indent, mutations.count - mutation_at.index, "more mutation");
            break;
        }
        write_lines(out, indent, mutation.by, lines_of_patch(out->scratch, mutation.patch, patched),
                    NULL);
    }
}

static void write_change(ReportOutput *out, const SummaryStep *step)
{
    Arena *arena = out->scratch;
    const Change *change = step->change;
    const char *remark = change_remark(change);
    Action action = step->former_name ? ACTION_UPDATE : change->action;
    output_say(out, action_paint(action), "%s", action_sign(action));
    output_say(out, BOLD, " %s", identity_text(arena, change->object));
    if (step->alike)
        output_say(out, BOLD, " and %s", text_count(arena, (int64_t)step->alike, "more object"));
    if (step->former_name)
        output_say(out, PLAIN, ", in place of %s", step->former_name);
    if (remark)
        output_say(out, change->verdict == VERDICT_DENIED ? RED : YELLOW, ": %s", remark);
    output_line(out, DIM, "  %s", location_file(change->location));
    write_lines(out, 4, NULL, step->lines, change);
    if (change->verdict != VERDICT_DENIED)
        write_mutations(out, 4, change->mutations, change->patched);
    if (!change->pods)
        return;
    output_say(out, BLUE, "    pods:");
    output_line(out, change->pods->outcome == OUTCOME_BLOCKED ? RED : PLAIN, " %s",
                pods_text(arena, change));
    write_mutations(out, 6, change->pods->mutations, NO_NODE);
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

const char *step_clusters_text(Arena *arena, const SummaryStep *step)
{
    return text_concat(arena, step->clusters.count > 1 ? "clusters " : "cluster ",
                       text_join_some(arena, step->clusters, CLUSTERS_NAMED), "");
}

bool steps_share_clusters(const SummaryStep *a, const SummaryStep *b)
{
    EACH (name, a->clusters)
        if (a->clusters.count != b->clusters.count ||
            !text_equal(name, b->clusters.items[name_at.index]))
            return false;
    return true;
}

void write_step(ReportOutput *out, const SummaryStep *step)
{
    if (step->change)
        write_change(out, step);
    write_effects(out, step);
}

void write_steps(ReportOutput *out, const Report *report, const Summary *summary)
{
    const SummaryStep *previous = NULL;
    EACH_REF (step, summary->steps) {
        if (report->several_clusters && !(previous && steps_share_clusters(previous, step)))
            output_line(out, CYAN, "%s", step_clusters_text(out->scratch, step));
        write_step(out, step);
        previous = step;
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
