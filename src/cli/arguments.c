/* Reads the command line. getopt_long would take any prefix of a flag, which scripts come to rely
 * on and the next new flag breaks. */
#include "cli/cli.h"

#include <unistd.h>

bool set_option(Invocation *call, const char *name, const char *value)
{
    preadmit_error *error = NULL;
    return preadmit_options_set(call->options, name, value, &error) || complain_of(error);
}

/* `word` is "--name" or "-n". */
static const Flag *find_flag(Flags flags, const char *word)
{
    EACH (flag, flags)
        if (word[1] == '-' ? text_equal(flag->name, word + 2) : flag->letter == word[1])
            return flag;
    return NULL;
}

static bool reject_unknown_flag(const Invocation *call, Flags flags, const char *word)
{
    const char *command = call->command->name;
    if (find_flag(flags_of(call->arena, NULL), word))
        return complain("%s does not take %s: see `preadmit %s --help`", command, word, command);
    Strings names = {0};
    EACH (flag, flags)
        PUSH(call->arena, &names, text_concat(call->arena, "--", flag->name, ""));
    const char *meant = word[1] == '-' ? text_closest(word, names) : NULL;
    return meant ? complain("there is no flag %s: did you mean %s?", word, meant)
                 : complain("there is no flag %s: see `preadmit %s --help`", word, command);
}

/* Takes --name, --name=VALUE, --name VALUE, -n, -nVALUE or -n VALUE, and moves `*at` to its end. */
static bool take_flag(Invocation *call, Flags flags, char ***at)
{
    const char *argument = **at;
    size_t length = argument[1] == '-' ? strcspn(argument, "=") : 2;
    const char *word = text_slice(call->arena, argument, length);
    const char *value = argument[length] ? argument + length + (argument[length] == '=') : NULL;
    const Flag *flag = find_flag(flags, word);
    if (!flag)
        return reject_unknown_flag(call, flags, word);
    if (!flag->argument && flag->handler && value)
        return complain("%s takes no value, and was given '%s'", word, value);
    if (flag->argument && !value) {
        if (!(*at)[1] || text_starts_with((*at)[1], "--"))
            return complain("%s needs a value: %s %s", word, word, flag->argument);
        value = *++*at;
    }
    PUSH(call->arena, &call->given, flag->name);
    if (flag->is_input)
        PUSH(call->arena, &call->inputs, value);
    return flag->handler ? flag->handler(call, value)
                         : set_option(call, flag->name, value ? value : "true");
}

/* In release 0.1.0 these were no commands, so a path of such a name is still checked. */
static bool is_shadowed(char **word)
{
    if (!TEXT_IS_ONE_OF(*word, "fetch", "cache", "plan") || access(*word, F_OK) != 0)
        return false;
    complain("%s is a path here, and is checked; for the command, write `preadmit run:%s`", *word,
             *word);
    return true;
}

/* The first operand, if that names a command. Flags may come before it, as with kubectl. */
static char **find_command_word(Arena *arena, char **at)
{
    Flags flags = flags_of(arena, NULL);
    for (; *at && **at == '-' && (*at)[1] && !text_equal(*at, "--"); at++) {
        const Flag *flag = (*at)[1] == '-' || !(*at)[2] ? find_flag(flags, *at) : NULL;
        at += flag && flag->argument && at[1];
    }
    return *at && command_find(*at) && !is_shadowed(at) ? at : NULL;
}

bool parse_arguments(Invocation *call, char **arguments)
{
    char **command_word = find_command_word(call->arena, arguments);
    call->named = command_word;
    call->command = command_find(command_word ? *command_word : "check");
    Flags flags = flags_of(call->arena, call->command);
    for (char **at = arguments; *at; at++) {
        if (at == command_word)
            continue;
        if (call->dashes || **at != '-' || !(*at)[1]) {
            PUSH(call->arena, &call->operands, *at);
            call->before_dashes += !call->dashes;
        } else if (text_equal(*at, "--")) {
            call->dashes = true;
        } else if (!take_flag(call, flags, &at)) {
            return false;
        }
    }
    return true;
}

bool take_paths(Invocation *call, size_t first)
{
    for (size_t i = first; i < call->operands.count; i++) {
        const char *path = call->operands.items[i];
        bool may_be_command = i == 0 && !call->named && !call->dashes && access(path, F_OK) != 0;
        const char *meant = may_be_command && strlen(path) > 3 && !strpbrk(path, "./")
                                ? text_closest(path, command_names(call->arena))
                                : NULL;
        if (meant)
            return complain("%s is no command and no path: did you mean %s?", path, meant);
        PUSH(call->arena, &call->inputs, path);
        if (!set_option(call, "path", path))
            return false;
    }
    return true;
}
