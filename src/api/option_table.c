/* Parses the value of each option into its member of Options. */
#include "api/date.h"
#include "api/options.h"
#include "generated/facts/options.h"
#include "systems/systems.h"

#include <ctype.h>
#include <stdlib.h>
#include <time.h>

enum { LONGEST_NAMESPACE = 63 };

typedef struct {
    const char *name;
    /* Stores the value in `member`, or says why it cannot. */
    bool (*parse)(Arena *arena, OptionValue value, void *member, Error *error);
    size_t offset;
    bool is_flag;
} Option;

static bool parse_text(Arena *arena, OptionValue value, void *member, Error *error)
{
    (void)arena;
    *(const char **)member = value.text;
    return *value.text || fail(error, "cannot be empty");
}

static bool parse_list(Arena *arena, OptionValue value, void *member, Error *error)
{
    PUSH(arena, (Strings *)member, value.text);
    return *value.text || fail(error, "cannot be empty");
}

static bool parse_switch(Arena *arena, OptionValue value, void *member, Error *error)
{
    (void)arena;
    *(bool *)member = text_equal(value.text, "true");
    return TEXT_IS_ONE_OF(value.text, "true", "false") ||
           fail(error, "is true or false, not '%s'", value.text);
}

static bool parse_count(Arena *arena, OptionValue value, void *member, Error *error)
{
    (void)arena;
    int64_t *count = member;
    return (text_to_int(value.text, count) && *count >= 0 && *count <= INT32_MAX) ||
           fail(error, "takes a count such as 3, not '%s'", value.text);
}

static bool parse_namespace(Arena *arena, OptionValue value, void *member, Error *error)
{
    size_t length = strspn(value.text, "abcdefghijklmnopqrstuvwxyz0123456789-");
    if (value.text[length] || length > LONGEST_NAMESPACE || *value.text == '-' ||
        text_ends_with(value.text, "-"))
        return fail(error, "takes a name of lower-case letters, digits and '-', not '%s'",
                    value.text);
    return parse_text(arena, value, member, error);
}

static const VersionOption *find_version_option(const char *name)
{
    for (const System *const *system = all_systems; *system; system++)
        if ((*system)->version && text_equal((*system)->version->name, name))
            return (*system)->version;
    return NULL;
}

/* Takes 1.33, and also what a server reports: v1.33.2-eks-1. */
static bool parse_version(Arena *arena, OptionValue value, void *member, Error *error)
{
    const VersionOption *option = find_version_option(value.name);
    if (!option)
        return fail(error, "is the version of no system");
    int major = option->major;
    const char *at = value.text + (*value.text == 'v');
    char *end = NULL;
    bool well_formed = at[0] == '0' + major && at[1] == '.' && isdigit((unsigned char)at[2]);
    long minor = well_formed ? strtol(at + 2, &end, 10) : 0;
    if (!well_formed || minor > INT16_MAX || (*end && !strchr(".+-", *end)))
        return fail(error, "takes a release such as %d.%d, not '%s'", major, option->newest,
                    value.text);
    if (minor < option->oldest)
        return fail(error, "%s is too old: releases %d.%d to %d.%d are modelled", value.text, major,
                    option->oldest, major, option->newest);
    PUSH(arena, (Versions *)member, (Version){option, (int)minor});
    return true;
}

static bool parse_level(Arena *arena, OptionValue value, void *member, Error *error)
{
    (void)arena;
    for (int level = LEVEL_NOTE; level <= FAIL_NEVER; level++) {
        if (text_equal(value.text, level == FAIL_NEVER ? "never" : level_name((Level)level))) {
            *(int *)member = level;
            return true;
        }
    }
    return fail(error, "is error, warning, note or never, not '%s'", value.text);
}

static bool parse_date(Arena *arena, OptionValue value, void *member, Error *error)
{
    return date_parse(arena, value.text, time(NULL), member) ||
           fail(error,
                "takes a date such as 2025-01-31, 2025-01-31T12:00:00Z or '3 weeks ago', "
                "not '%s'",
                value.text);
}

static bool parse_size(Arena *arena, OptionValue value, void *member, Error *error)
{
    int64_t count = 0;
    bool parsed = parse_count(arena, value, &count, error);
    *(size_t *)member = (size_t)count;
    return parsed;
}

/* Does not compile where a row's type is not that of its member. */
#define OFFSET_OF(type, member) \
    _Generic(((Options *)NULL)->member, type \
             : offsetof(Options, member)) /* NOLINT(*-parentheses) */

static const Option option_table[] = {OPTION_ROWS};

static const Option *find_option(const char *name)
{
    for (size_t i = 0; i < COUNT_OF(option_table); i++)
        if (text_equal(option_table[i].name, name))
            return &option_table[i];
    return NULL;
}

static bool apply(Arena *arena, Options *options, OptionValue value, Error *error)
{
    const Option *option = find_option(value.name);
    return option ? option->parse(arena, value, (char *)options + option->offset, error)
                  : fail(error, "is no option of preadmit " PREADMIT_VERSION);
}

Options options_default(void)
{
    return (Options){.settings.nodes = -1, .fail_on = LEVEL_ERROR};
}

void options_apply(Arena *arena, Options *options, OptionValues values)
{
    EACH (value, values)
        apply(arena, options, value, &(Error){.arena = arena});
}

bool option_check(Arena *arena, OptionValue value, Error *error)
{
    Options discarded = options_default();
    return apply(arena, &discarded, value, error);
}

const char *option_label(Arena *arena, const char *name)
{
    const Option *option = find_option(name);
    return text_concat(arena, option && !option->is_flag ? "a " : "--", name, "");
}
