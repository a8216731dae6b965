#include "api/choices.h"

#include "api/date.h"

#include <ctype.h>
#include <stdlib.h>
#include <time.h>

enum { OLDEST_KRUISE = 2, LONGEST_NAMESPACE = 63 };

/* Each stores `value` in `field`, or says why it cannot. */
typedef bool Parse(Arena *arena, const char *value, void *field, Error *error);

static bool parse_text(Arena *arena, const char *value, void *field, Error *error)
{
    (void)arena;
    *(const char **)field = value;
    return *value || fail(error, "cannot be empty");
}

static bool parse_item(Arena *arena, const char *value, void *field, Error *error)
{
    PUSH(arena, (Strings *)field, value);
    return *value || fail(error, "cannot be empty");
}

static bool parse_switch(Arena *arena, const char *value, void *field, Error *error)
{
    (void)arena;
    *(bool *)field = text_equal(value, "true");
    return TEXT_IS_ONE_OF(value, "true", "false") ||
           fail(error, "is true or false, not '%s'", value);
}

static bool parse_count(Arena *arena, const char *value, void *field, Error *error)
{
    (void)arena;
    int64_t *count = field;
    return (text_to_int(value, count) && *count >= 0 && *count <= INT32_MAX) ||
           fail(error, "takes a count such as 3, not '%s'", value);
}

static bool parse_namespace(Arena *arena, const char *value, void *field, Error *error)
{
    size_t length = strspn(value, "abcdefghijklmnopqrstuvwxyz0123456789-");
    if (value[length] || length > LONGEST_NAMESPACE || *value == '-' || text_ends_with(value, "-"))
        return fail(error, "takes a name of lower-case letters, digits and '-', not '%s'", value);
    return parse_text(arena, value, field, error);
}

/* Also as servers tell it: v1.33.2-eks-1. */
static bool parse_release(const char *value, int major, int oldest, int newest, int *minor,
                          Error *error)
{
    const char *at = value + (*value == 'v');
    char *end = NULL;
    bool shaped = at[0] == '0' + major && at[1] == '.' && isdigit((unsigned char)at[2]);
    long number = shaped ? strtol(at + 2, &end, 10) : 0;
    if (!shaped || number > INT16_MAX || (*end && !strchr(".+-", *end)))
        return fail(error, "takes a release such as %d.%d, not '%s'", major, newest, value);
    if (number < oldest)
        return fail(error, "%s is too old: releases %d.%d to %d.%d are modelled", value, major,
                    oldest, major, newest);
    *minor = (int)number;
    return true;
}

static bool parse_kube_release(Arena *arena, const char *value, void *field, Error *error)
{
    (void)arena;
    return parse_release(value, 1, RELEASE_OLDEST, RELEASE_NEWEST, field, error);
}

static bool parse_kruise_release(Arena *arena, const char *value, void *field, Error *error)
{
    (void)arena;
    return parse_release(value, 0, OLDEST_KRUISE, NEWEST_KRUISE, field, error);
}

static bool parse_threshold(Arena *arena, const char *value, void *field, Error *error)
{
    (void)arena;
    for (int level = LEVEL_NOTE; level <= FAIL_NEVER; level++) {
        if (text_equal(value, level == FAIL_NEVER ? "never" : level_name((Level)level))) {
            *(int *)field = level;
            return true;
        }
    }
    return fail(error, "is error, warning, note or never, not '%s'", value);
}

static bool parse_date(Arena *arena, const char *value, void *field, Error *error)
{
    return date_parse(arena, value, time(NULL), field) ||
           fail(error,
                "takes a date such as 2025-01-31, 2025-01-31T12:00:00Z or '3 weeks ago', "
                "not '%s'",
                value);
}

static bool parse_threads(Arena *arena, const char *value, void *field, Error *error)
{
    int64_t count = 0;
    bool parsed = parse_count(arena, value, &count, error);
    *(size_t *)field = (size_t)count;
    return parsed;
}

#define AT(member) offsetof(Chosen, member)

static const struct {
    const char *name;
    Parse *parse;
    size_t offset;
} known[] = {
    {"path", parse_item, AT(selection.paths)},
    {"staged", parse_switch, AT(selection.staged)},
    {"head", parse_text, AT(selection.head)},
    {"base", parse_text, AT(selection.base)},
    {"old", parse_item, AT(selection.old)},
    {"live", parse_item, AT(selection.live)},
    {"context", parse_item, AT(selection.context)},
    {"all", parse_switch, AT(selection.all)},
    {"cluster", parse_text, AT(selection.cluster)},
    {"namespace", parse_namespace, AT(selection.default_ns)},
    {"exclude", parse_item, AT(selection.excludes)},
    {"helm", parse_switch, AT(selection.helm)},
    {"threads", parse_threads, AT(selection.threads)},
    {"complete", parse_switch, AT(settings.complete)},
    {"server-side", parse_switch, AT(server_side)},
    {"kube-version", parse_kube_release, AT(settings.kube_minor)},
    {"kruise-version", parse_kruise_release, AT(settings.kruise_minor)},
    {"nodes", parse_count, AT(settings.nodes)},
    {"as", parse_text, AT(settings.requester.name)},
    {"as-group", parse_item, AT(settings.requester.groups)},
    {"config", parse_text, AT(config)},
    {"baseline", parse_text, AT(baseline)},
    {"no-baseline", parse_switch, AT(no_baseline)},
    {"fail-on", parse_threshold, AT(fail_on)},
    {"range", parse_text, AT(range)},
    {"since", parse_date, AT(since)},
};

Chosen chosen_defaults(void)
{
    return (Chosen){
        .settings = {.kube_minor = RELEASE_NEWEST, .kruise_minor = NEWEST_KRUISE, .nodes = -1},
        .fail_on = LEVEL_ERROR};
}

bool choose(Arena *arena, Chosen *chosen, Choice choice, Error *error)
{
    for (size_t i = 0; i < COUNT_OF(known); i++)
        if (text_equal(known[i].name, choice.name))
            return known[i].parse(arena, choice.value, (char *)chosen + known[i].offset, error);
    return fail(error, "is no option of preadmit " PREADMIT_VERSION);
}

void choose_all(Arena *arena, Chosen *chosen, Choices choices)
{
    EACH (choice, choices)
        choose(arena, chosen, choice, &(Error){.arena = arena});
}
