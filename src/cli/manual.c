/* The man page, from the tables of commands and flags. */
#include "base/buffer.h"
#include "cli/destination.h"
#include "cli/help.h"

static const char *roff(Arena *arena, const char *text)
{
    text = text_replace(arena, text_replace(arena, text, "-", "\\-"), "'", "\\(aq");
    return text_concat(arena, "\\&", text_replace(arena, text, "`", "\""), "");
}

static void add_term(Buffer *out, const char *term, const char *text)
{
    buffer_format(out, ".TP\n\\fB%s\\fR\n%s\n", roff(out->arena, term), roff(out->arena, text));
}

/* What follows a flag's help: ". For check, audit." */
static const char *commands_sentence(Arena *arena, const Flag *flag)
{
    if (!flag->commands)
        return ".";
    Strings names = {0};
    EACH (name, command_names(arena))
        if (text_in(name, flag->commands))
            PUSH(arena, &names, name);
    return text_concat(arena, ". For ", text_join(arena, names, ", "), ".");
}

static void add_commands(Buffer *out)
{
    Arena *arena = out->arena;
    buffer_add(out, ".SH COMMANDS\n");
    for (const Command *command = commands; command->name; command++) {
        add_term(out, text_concat(arena, command->name, " ", command->operands),
                 command->description);
        if (command->formats)
            buffer_format(out, "Formats: %s.\n", text_replace(arena, command->formats, " ", ", "));
    }
}

static void add_options(Buffer *out)
{
    buffer_add(out, ".SH OPTIONS\n");
    const char *heading = "";
    EACH (flag, flags_of(out->arena, NULL)) {
        if (!text_equal(flag->heading, heading))
            buffer_format(out, ".SS %s\n", flag->heading);
        heading = flag->heading;
        add_term(out, flag_usage(out->arena, flag),
                 text_concat(out->arena, flag->help, commands_sentence(out->arena, flag), ""));
    }
}

static void add_examples(Buffer *out)
{
    buffer_add(out, ".SH EXAMPLES\n");
    for (const Command *command = commands; command->name; command++) {
        if (!command->examples)
            continue;
        EACH (line, text_split(out->arena, command->examples, '\n')) {
            Strings parts = text_split(out->arena, line, '\t');
            add_term(out, parts.items[0], parts.items[1]);
        }
    }
}

Status run_manual(Invocation *call)
{
    Buffer out = buffer_new(call->arena);
    buffer_format(&out, ".TH PREADMIT 1 \"\" \"preadmit %s\" \"User Commands\"\n.nh\n.ad l\n",
                  preadmit_version());
    buffer_add(&out, ".SH NAME\npreadmit \\- predict Kubernetes admission offline\n"
                     ".SH SYNOPSIS\n\\fBpreadmit\\fR [\\fICOMMAND\\fR] [\\fIFLAGS\\fR] "
                     "[\\fIPATH\\fR...]\n.SH DESCRIPTION\n" TAGLINE
                     ": whether each object is admitted, how it is patched, what becomes of its "
                     "pods, and whether they fit the quota.\n");
    add_commands(&out);
    add_options(&out);
    buffer_format(&out, ".SH EXIT STATUS\n%s\n.SH ENVIRONMENT\n", roff(call->arena, EXIT_STATUSES));
    add_term(&out, "NO_COLOR", "Unless empty, turns colour off.");
    add_term(&out, "GIT_DIR, GIT_INDEX_FILE", "As for git, which sets them for its hooks.");
    buffer_add(&out, ".SH FILES\n");
    add_term(&out, ".preadmit.yaml",
             "At the repository's root: clusters, releases, excludes and the levels of rules.");
    add_term(&out, ".preadmit-baseline.json", "At the repository's root: findings to leave out.");
    add_examples(&out);
    buffer_add(&out, ".SH SEE ALSO\n\\fBkubectl\\fR(1), \\fBgit\\fR(1), and the pages in "
                     "\\fIshare/doc/preadmit\\fR.\n");
    return deliver_text(call, out.text);
}
