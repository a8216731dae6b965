#include "cli/help.h"

#include "base/buffer.h"
#include "cli/destination.h"

enum { WIDTH = 80, FLAG_COLUMN = 28, COMMAND_COLUMN = 14 };

/* Wraps `text`, which starts at `column` of the current line. Further lines start at `indent`. */
static void add_wrapped(Buffer *out, size_t column, size_t indent, const char *text)
{
    EACH (word, text_split(out->arena, text, ' ')) {
        size_t gap = column < indent ? indent - column : word_at.index > 0;
        if ((word_at.index == 0 && column + 2 > indent && indent) ||
            column + gap + strlen(word) > WIDTH) {
            buffer_add_char(out, '\n');
            column = 0;
            gap = indent;
        }
        buffer_repeat(out, ' ', gap);
        buffer_add(out, word);
        column += gap + strlen(word);
    }
    buffer_add_char(out, '\n');
}

static void add_row(Buffer *out, const char *term, size_t column, const char *text)
{
    buffer_format(out, "  %s", term);
    add_wrapped(out, 2 + strlen(term), column, text);
}

const char *flag_usage(Arena *arena, const Flag *flag)
{
    return text_format(arena, "%s--%s%s%s",
                       flag->letter ? text_format(arena, "-%c, ", flag->letter) : "", flag->name,
                       flag->argument ? " " : "", flag->argument ? flag->argument : "");
}

const char *flag_words(Arena *arena, const Command *command, const Flag *flag)
{
    if (text_equal(flag->name, "format"))
        return command->formats;
    return flag->argument && strchr(flag->argument, '|')
               ? text_replace(arena, flag->argument, "|", " ")
               : NULL;
}

static void add_flags(Buffer *out, const Command *command)
{
    Arena *arena = out->arena;
    const char *heading = "";
    EACH (flag, flags_of(arena, command)) {
        if (!text_equal(flag->heading, heading))
            buffer_format(out, "\n%s:\n", flag->heading);
        heading = flag->heading;
        const char *help = flag->help;
        if (text_equal(flag->name, "format"))
            help = text_concat(arena, text_replace(arena, command->formats, " ", ", "), ". ", help);
        add_row(out, text_concat(arena, flag->letter ? "" : "    ", flag_usage(arena, flag), ""),
                FLAG_COLUMN, help);
    }
}

static void add_examples(Buffer *out, const Command *command)
{
    if (!command->examples)
        return;
    Strings lines = text_split(out->arena, command->examples, '\n');
    size_t widest = 0;
    EACH (line, lines)
        widest = strcspn(line, "\t") > widest ? strcspn(line, "\t") : widest;
    buffer_add(out, "\nExamples:\n");
    EACH (line, lines) {
        Strings parts = text_split(out->arena, line, '\t');
        buffer_format(out, "  %-*s  # %s\n", (int)widest, parts.items[0], parts.items[1]);
    }
}

static void add_overview(Buffer *out, const Command *check)
{
    buffer_add(out, TAGLINE ".\n\nUsage: preadmit [COMMAND] [FLAGS] [PATH...]\n\nCommands:\n");
    for (const Command *command = commands; command->name; command++)
        add_row(out, command->name, COMMAND_COLUMN, command->summary);
    add_examples(out, check);
    add_flags(out, check);
    buffer_add(out, "\nThese are the flags of check; `preadmit COMMAND --help` has the others'.\n");
    add_wrapped(out, 0, 0, "Exit status: " EXIT_STATUSES);
}

const char *help_text(Arena *arena, const Command *command, bool overview)
{
    Buffer out = buffer_new(arena);
    if (overview) {
        add_overview(&out, command);
        return out.text;
    }
    buffer_format(&out, "Usage: preadmit %s [FLAGS]%s%s\n\n", command->name,
                  *command->operands ? " " : "", command->operands);
    add_wrapped(&out, 0, 0, command->description);
    add_examples(&out, command);
    add_flags(&out, command);
    return out.text;
}

Status run_version(Invocation *call)
{
    return deliver_text(call, text_concat(call->arena, "preadmit ", preadmit_version(), "\n"));
}

Status run_help(Invocation *call)
{
    const char *name = call->operands.count ? call->operands.items[0] : "check";
    const Command *command = command_find(name);
    if (!command) {
        complain("there is no command '%s': `preadmit help` lists them", name);
        return STATUS_TROUBLE;
    }
    return deliver_text(call, help_text(call->arena, command, !call->operands.count));
}
