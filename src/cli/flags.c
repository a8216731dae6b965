/* The table of flags, and the handlers of those that the library does not know. */
#include "cli/cli.h"
#include "generated/facts/options.h"

static bool check_format(const Invocation *call, const char *format)
{
    Strings formats = text_split(call->arena, call->command->formats, ' ');
    return strings_contain(formats, format) ||
           complain("%s has no format '%s': use one of %s", call->command->name, format,
                    text_join(call->arena, formats, ", "));
}

static bool take_format(Invocation *call, const char *value)
{
    call->main.format = value;
    return check_format(call, value);
}

static bool take_output(Invocation *call, const char *value)
{
    if (TEXT_IS_ONE_OF(value, "json", "yaml", "text", "sarif", "markdown", "github", "gitlab"))
        return complain("-o names a file, unlike kubectl's: use --format for a format, or -o ./%s",
                        value);
    call->main.path = text_equal(value, "-") ? NULL : value;
    return *value || complain("--output needs a file's name");
}

static bool take_report(Invocation *call, const char *value)
{
    const char *equals = strchr(value, '=');
    if (!equals || !equals[1])
        return complain("--report takes FORMAT=FILE, such as sarif=out.sarif, not '%s'", value);
    const char *format = text_slice(call->arena, value, (size_t)(equals - value));
    PUSH(call->arena, &call->reports,
         (Delivery){format, text_equal(equals + 1, "-") ? NULL : equals + 1});
    return check_format(call, format);
}

static bool take_color(Invocation *call, const char *value)
{
    call->color = value;
    return TEXT_IS_ONE_OF(value, "auto", "always", "never") ||
           complain("--color is auto, always or never, not '%s'", value);
}

static bool take_kube_context(Invocation *call, const char *value)
{
    call->kube_context = value;
    return true;
}

static bool take_verbose(Invocation *call, const char *value)
{
    (void)value;
    call->style = PREADMIT_VERBOSE;
    return true;
}

static bool take_quiet(Invocation *call, const char *value)
{
    (void)value;
    call->style = PREADMIT_QUIET;
    return true;
}

static bool take_fetch(Invocation *call, const char *value)
{
    (void)value;
    return call->fetches = true;
}

static bool take_help(Invocation *call, const char *value)
{
    (void)value;
    return call->help = true;
}

static bool take_version(Invocation *call, const char *value)
{
    (void)value;
    return call->version = true;
}

static const Flag flag_table[] = {FLAG_ROWS};

Flags flags_of(Arena *arena, const Command *command)
{
    Flags flags = {0};
    for (const Flag *flag = flag_table; flag < flag_table + COUNT_OF(flag_table); flag++)
        if (!command || !flag->commands || text_in(command->name, flag->commands))
            PUSH(arena, &flags, flag);
    return flags;
}
