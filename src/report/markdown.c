/* A comment for a pull request. Users' text stands only in <code> and <pre>, as entities: there
 * it is no markup, and GitHub and GitLab make no mention or reference of it. */
#include "report/changed_files.h"
#include "report/diagnostic.h"
#include "report/formats.h"
#include "report/printable.h"
#include "report/text_summary.h"
#include "report/wording.h"

/* GitHub refuses a comment of more than 65,536 characters. These are the shares, in bytes. */
enum { ROOM_FOR_LOSSES = 6000, ROOM_FOR_FINDINGS = 18000, ROOM_FOR_PLAN = 24000 };
enum { ROOM_FOR_REMARKS = 2500, LONGEST_CELL = 80, LONGEST_HEADING = 300, MARKUP_OF_A_PART = 150 };
enum { MOST_STEPS = 60, MOST_OPEN_LINES = 25, MOST_REMARKS = 10, BAR_CELLS = 10 };

static const char *escape(Arena *arena, const char *text, const char *special)
{
    Buffer safe = buffer_new(arena);
    for (const char *at = text; *at; at++) {
        if (!strchr(special, *at))
            buffer_add_char(&safe, *at);
        else if (strchr("&<>", *at))
            buffer_add(&safe, *at == '&' ? "&amp;" : *at == '<' ? "&lt;" : "&gt;");
        else
            buffer_format(&safe, "&#%d;", *at);
    }
    return safe.text;
}

static const char *as_code(Arena *arena, const char *text, int most)
{
    text = printable(arena, text_format(arena, "%.*s", most, text));
    text = text_replace(arena, escape(arena, text, "&<>`*_[]\\|~@$:"), "www.", "www&#46;");
    return text_concat(arena, "<code>", text, "</code>");
}

static void write_cell(ReportOutput *out, const char *text)
{
    output_format(out, "| %s ", as_code(out->scratch, text, LONGEST_CELL));
}

/* Part of the text report, on its way into a <pre>. */
typedef struct {
    Buffer text;
    ReportOutput *out;
} Block;

static Block *block_new(const ReportOutput *out)
{
    Block *block = NEW(out->scratch, Block);
    block->text = buffer_new(out->scratch);
    block->out = output_new(out->scratch, &(preadmit_sink){buffer_collect, &block->text,
                                                           out->sink.style & PREADMIT_VERBOSE});
    return block;
}

static size_t room_for(const ReportOutput *out, size_t share)
{
    return output_is(out, PREADMIT_VERBOSE) ? SIZE_MAX : share;
}

/* Whole lines, as far as `*room` goes. */
static void write_block(ReportOutput *out, Block *block, size_t *room)
{
    output_flush(block->out);
    const char *text =
        text_replace(out->scratch, escape(out->scratch, block->text.text, "&<>`@"), "](", "]&#40;");
    size_t whole = strlen(text), length = whole < *room ? whole : *room;
    while (length && text[length - 1] != '\n')
        length--;
    bool cut = length < whole;
    *room = cut ? 0 : *room - length;
    while (length && text[length - 1] == '\n')
        length--;
    output_format(out, "<pre%s>\n%.*s%s\n</pre>\n\n",
                  block->out->signs_first ? " lang=\"diff\"" : "", (int)length, text,
                  cut ? "\n... (--verbose shows all)" : "");
}

static void write_lost_data(ReportOutput *out, const Report *report, const Summary *summary)
{
    if (!summary->losses.count)
        return;
    Block *block = block_new(out);
    write_losses(block->out, report, summary);
    output_add(out, "> [!CAUTION]\n> This change deletes data.\n\n");
    write_block(out, block, &(size_t){room_for(out, ROOM_FOR_LOSSES)});
}

static void write_findings(ReportOutput *out, const Report *report)
{
    size_t room = room_for(out, ROOM_FOR_FINDINGS), shown = 0;
    if (report->groups.count)
        output_add(out, "### Findings\n\n");
    for (; shown < report->groups.count && room; shown++) {
        Block *block = block_new(out);
        write_diagnostic(block->out, report, report->groups.items[shown]);
        write_block(out, block, &room);
    }
    if (shown < report->groups.count)
        output_format(out, "And %zu more, which `--verbose` shows.\n\n",
                      report->groups.count - shown);
}

/* The steps from `first` on that go to the same clusters. Returns the index of the next. */
static size_t write_cluster_steps(ReportOutput *out, const Report *report, SummarySteps steps,
                                  size_t first, size_t *room)
{
    Arena *arena = out->scratch;
    Block *block = block_new(out);
    block->out->signs_first = true;
    size_t end = first, objects = 0;
    for (; end < steps.count && steps_share_clusters(&steps.items[first], &steps.items[end]);
         end++) {
        write_step(block->out, &steps.items[end]);
        objects += 1 + steps.items[end].alike;
    }
    output_flush(block->out);
    bool is_long = text_split(arena, block->text.text, '\n').count > MOST_OPEN_LINES;
    const char *heading = text_count(arena, (int64_t)objects, "object");
    if (report->several_clusters)
        heading = text_concat(
            arena, heading, " in ",
            as_code(arena, step_clusters_text(arena, &steps.items[first]), LONGEST_HEADING));
    size_t markup = strlen(heading) + MARKUP_OF_A_PART;
    *room -= markup < *room ? markup : *room;
    if (is_long || report->several_clusters)
        output_format(out, "<details%s><summary>%s</summary>\n\n", is_long ? "" : " open", heading);
    write_block(out, block, room);
    output_add(out, is_long || report->several_clusters ? "</details>\n\n" : "");
    return end;
}

static void write_plan(ReportOutput *out, const Report *report, const Summary *summary)
{
    if (!summary->steps.count)
        return;
    output_add(out, "### Changes\n\n");
    size_t room = room_for(out, ROOM_FOR_PLAN), next = 0;
    while (next < summary->steps.count && room)
        next = write_cluster_steps(out, report, summary->steps, next, &room);
    size_t rest = summary->steps_left_out + summary->steps.count - next;
    if (rest)
        output_format(out, "And %s, which `--verbose` shows.\n\n",
                      text_count(out->scratch, (int64_t)rest, "more change"));
}

static const char *verdict_of(const Report *report)
{
    Coverage coverage = report->coverage;
    bool is_stopped = false;
    EACH (change, report->prediction.changes)
        is_stopped |= change->verdict == VERDICT_DENIED ||
                      (change->pods && change->pods->outcome == OUTCOME_BLOCKED);
    return report->counts[LEVEL_ERROR] ? "this change has errors"
           : is_stopped ? "a part of this change is denied or blocked, and its error is turned off"
           : report->counts[LEVEL_WARNING]             ? "this change goes through, with warnings"
           : coverage.predicted < coverage.files.count ? "no problem in what could be predicted"
           : report->prediction.changes.count          ? "this change goes through"
                                                       : "nothing changes";
}

static void write_quota_table(ReportOutput *out, const Report *report, const Summary *summary)
{
    Arena *arena = out->scratch;
    if (!summary->quotas.count)
        return;
    output_format(out,
                  "### Quotas\n\n%s| quota | resource | before | peak | after | hard | use |\n"
                  "%s| --- | --- | ---: | ---: | ---: | ---: | --- |\n",
                  report->several_clusters ? "| cluster " : "",
                  report->several_clusters ? "| --- " : "");
    EACH (use, summary->quotas) {
        const char *bold = quantity_compare(use->peak, use->hard) > 0 ? "**" : "";
        if (report->several_clusters)
            write_cell(out, use->cluster);
        write_cell(out, quota_name(arena, use));
        write_cell(out, use->resource);
        output_format(out, "| %s | %s%s%s | %s | %s | `%s` |\n", quantity_text(arena, use->before),
                      bold, quantity_text(arena, use->peak), bold, quantity_text(arena, use->after),
                      quantity_text(arena, use->hard), quota_bar(arena, use, BAR_CELLS));
    }
    if (summary->quotas_left_out)
        output_format(out, "\nAnd %zu emptier, which `--verbose` shows.\n",
                      summary->quotas_left_out);
    output_add(out, "\n");
}

static void write_folded(ReportOutput *out, const char *heading, Strings sentences)
{
    if (!sentences.count)
        return;
    Block *block = block_new(out);
    write_digest(block->out, PLAIN, "", sentences, MOST_REMARKS);
    output_format(out, "<details><summary>%s (%zu)</summary>\n\n", heading, sentences.count);
    write_block(out, block, &(size_t){room_for(out, ROOM_FOR_REMARKS)});
    output_add(out, "</details>\n\n");
}

void write_markdown(ReportOutput *out, const Report *report)
{
    Arena *arena = out->scratch;
    Summary summary = summary_of(arena, report, room_for(out, MOST_STEPS));
    const char *notice = report_idle_notice(report);
    output_format(out, "<!-- preadmit -->\n## preadmit: %s\n\n%s\n\n", verdict_of(report),
                  notice ? notice : summary_text(arena, report));
    write_lost_data(out, report, &summary);
    write_findings(out, report);
    write_plan(out, report, &summary);
    write_quota_table(out, report, &summary);
    write_folded(out, "Not predicted", unpredicted_texts(arena, report));
    write_folded(out, "No effect", no_effect_texts(arena, report));
    write_folded(out, "Assumed", report->prediction.assumptions);
}
