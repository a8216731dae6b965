/* A comment for a pull request. Users' text stands only in <code> and <pre>, as entities: there
 * it is no markup, and GitHub and GitLab make no mention or reference of it. */
#include "report/changed_files.h"
#include "report/diagnostic.h"
#include "report/formats.h"
#include "report/printable.h"
#include "report/text_summary.h"
#include "report/wording.h"

/* GitHub refuses a comment of more than 65,536 characters. These are the shares, in bytes. */
enum { ROOM_FOR_LOSSES = 6000, ROOM_FOR_FINDINGS = 26000, ROOM_FOR_PLAN = 16000 };
enum { ROOM_FOR_REMARKS = 2500, LONGEST_CELL = 80 };
enum { MOST_STEPS = 30, MOST_REMARKS = 10, BAR_CELLS = 10 };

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

static void write_cell(ReportOutput *out, const char *text)
{
    Arena *arena = out->scratch;
    text = printable(arena, text_format(arena, "%.*s", LONGEST_CELL, text));
    text = text_replace(arena, escape(arena, text, "&<>`*_[]\\|~@$:"), "www.", "www&#46;");
    output_format(out, "| <code>%s</code> ", text);
}

static bool collect(void *buffer, const char *bytes, size_t length)
{
    buffer_add_bytes(buffer, bytes, length);
    return true;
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
    block->out = output_new(
        out->scratch, &(preadmit_sink){collect, &block->text, out->sink.style & PREADMIT_VERBOSE});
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
    output_format(out, "<pre>\n%.*s%s\n</pre>\n\n", (int)length, text,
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

static void write_plan(ReportOutput *out, const Report *report, const Summary *summary)
{
    if (!summary->steps.count)
        return;
    Block *block = block_new(out);
    write_steps(block->out, report, summary);
    output_add(out, "### Plan\n\n");
    write_block(out, block, &(size_t){room_for(out, ROOM_FOR_PLAN)});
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
    output_format(out, "<!-- preadmit -->\n## preadmit\n\n**%s**\n\n",
                  notice ? notice : summary_text(arena, report));
    write_lost_data(out, report, &summary);
    write_findings(out, report);
    write_plan(out, report, &summary);
    write_quota_table(out, report, &summary);
    write_folded(out, "Not predicted", unpredicted_texts(arena, report));
    write_folded(out, "No effect", no_effect_texts(arena, report));
    write_folded(out, "Assumed", report->prediction.assumptions);
}
