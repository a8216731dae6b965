/* Completion scripts, from the tables of commands and flags. */
#include "base/buffer.h"
#include "cli/destination.h"
#include "cli/help.h"

#define LIST_RULES "preadmit rules | cut -d\" \" -f1"

static bool takes_file(const Flag *flag)
{
    return TEXT_IS_ONE_OF(flag->argument, "PATH", "FILE");
}

static bool takes_paths(const Command *command)
{
    return strstr(command->operands, "PATH");
}

/* The words that complete a command's operand, or NULL. `substitution` is how the shell opens a
 * command substitution. */
static const char *operand_words(Arena *arena, const Command *command, const char *substitution)
{
    if (text_equal(command->operands, "RULE"))
        return text_concat(arena, substitution, LIST_RULES, ")");
    if (strstr(command->operands, "COMMAND"))
        return text_join(arena, command_names(arena), " ");
    return strchr(command->operands, '|') ? text_replace(arena, command->operands, "|", " ") : NULL;
}

/* `help` up to its first "(" or ";", without the quotes that would end a shell's string. */
static const char *short_help(Arena *arena, const char *help)
{
    const char *text = text_trim(arena, text_slice(arena, help, strcspn(help, "(;")));
    return text_replace(arena, text_replace(arena, text, "'", "’"), "`", "");
}

static void add_bash_command(Buffer *out, const Command *command)
{
    Arena *arena = out->arena;
    Buffer names = buffer_new(arena);
    buffer_format(out, "    %s)\n        case $previous in\n", command->name);
    EACH (flag, flags_of(arena, command)) {
        buffer_format(&names, " --%s", flag->name);
        const char *words = flag_words(arena, command, flag);
        if (flag->argument)
            buffer_format(out, "        --%s%s) words='%s'; valued=1 ;;\n", flag->name,
                          flag->letter ? text_format(arena, "|-%c", flag->letter) : "",
                          words ? words : "");
    }
    const char *operands = operand_words(arena, command, "$(");
    buffer_format(out, "        *) words=\"%s\" ;;\n        esac\n        flags='%s' ;;\n",
                  operands ? operands : "", names.text + 1);
}

static void add_bash(Buffer *out)
{
    const char *names = text_join(out->arena, command_names(out->arena), " ");
    buffer_format(out,
                  "# shellcheck shell=bash\n_preadmit() {\n"
                  "    local current=$2 previous=$3 command=check words flags valued\n"
                  "    [[ $COMP_CWORD -gt 1 && ' %s ' == *\" ${COMP_WORDS[1]} \"* ]] &&\n"
                  "        command=${COMP_WORDS[1]}\n    case $command in\n",
                  names);
    for (const Command *command = commands; command->name; command++)
        add_bash_command(out, command);
    buffer_format(out,
                  "    esac\n    [[ $COMP_CWORD -eq 1 ]] && words='%s'\n"
                  "    [[ -z $valued && $current == -* ]] && words=$flags\n"
                  "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$current\")\n"
                  "}\ncomplete -o default -F _preadmit preadmit\n",
                  names);
}

static void add_zsh_command(Buffer *out, const Command *command)
{
    Arena *arena = out->arena;
    buffer_format(out, "%s)\n    _arguments -S", command->name);
    EACH (flag, flags_of(arena, command)) {
        const char *words = flag_words(arena, command, flag);
        const char *value = !flag->argument    ? ""
                            : words            ? text_concat(arena, ":value:(", words, ")")
                            : takes_file(flag) ? ":file:_files"
                                               : ":value: ";
        const char *help = short_help(arena, flag->help);
        buffer_format(out, " \\\n        '*--%s%s[%s]%s'", flag->name, *value ? "=" : "", help,
                      value);
        if (flag->letter)
            buffer_format(out, " \\\n        '-%c%s[%s]%s'", flag->letter, *value ? "+" : "", help,
                          value);
    }
    const char *operands = operand_words(arena, command, "$(");
    if (operands)
        buffer_format(out, " \\\n        \":operand:(%s)\"", operands);
    buffer_format(out, "%s ;;\n", takes_paths(command) ? " \\\n        '*:path:_files'" : "");
}

static void add_zsh(Buffer *out)
{
    buffer_add(out, "#compdef preadmit\nlocal command=check\nlocal -a known=(\n");
    for (const Command *command = commands; command->name; command++)
        buffer_format(out, "    '%s:%s'\n", command->name,
                      short_help(out->arena, command->summary));
    buffer_format(out,
                  ")\nif (( CURRENT == 2 )); then\n    _describe command known\n"
                  "elif [[ ' %s ' == *\" $words[2] \"* ]]; then\n"
                  "    command=$words[2]\n    shift words\n    (( CURRENT-- ))\nfi\n"
                  "case $command in\n",
                  text_join(out->arena, command_names(out->arena), " "));
    for (const Command *command = commands; command->name; command++)
        add_zsh_command(out, command);
    buffer_add(out, "esac\n");
}

static void add_fish_command(Buffer *out, const Command *command, const char *condition)
{
    Arena *arena = out->arena;
    const char *start = text_concat(arena, "complete -c preadmit -n '", condition, "'");
    const char *operands = operand_words(arena, command, "(");
    if (!takes_paths(command))
        buffer_format(out, "%s -f -a '%s'\n", start, operands ? operands : "");
    EACH (flag, flags_of(arena, command)) {
        const char *words = flag_words(arena, command, flag);
        buffer_format(out, "%s -l %s", start, flag->name);
        if (flag->letter)
            buffer_format(out, " -s %c", flag->letter);
        if (flag->argument)
            buffer_add(out, takes_file(flag) ? " -r" : " -x");
        if (words)
            buffer_format(out, " -a '%s'", words);
        buffer_format(out, " -d '%s'\n", short_help(arena, flag->help));
    }
}

static void add_fish(Buffer *out)
{
    Arena *arena = out->arena;
    const char *seen = "__fish_seen_subcommand_from ";
    Strings others = command_names(arena);
    others = (Strings){others.items + 1, others.count - 1, 0};
    for (const Command *command = commands; command->name; command++) {
        buffer_format(out, "complete -c preadmit -n __fish_use_subcommand -a %s -d '%s'\n",
                      command->name, short_help(arena, command->summary));
        /* The first command is the default. */
        add_fish_command(out, command,
                         command == commands
                             ? text_concat(arena, "not ", seen, text_join(arena, others, " "))
                             : text_concat(arena, seen, command->name, ""));
    }
}

Status run_completion(Invocation *call)
{
    static const struct {
        const char *name;
        void (*add)(Buffer *out);
    } shells[] = {{"bash", add_bash}, {"zsh", add_zsh}, {"fish", add_fish}};
    for (size_t i = 0; i < COUNT_OF(shells); i++) {
        if (call->operands.count == 1 && text_equal(call->operands.items[0], shells[i].name)) {
            Buffer out = buffer_new(call->arena);
            shells[i].add(&out);
            return deliver_text(call, out.text);
        }
    }
    complain("completion takes one shell: bash, zsh or fish");
    return STATUS_TROUBLE;
}
