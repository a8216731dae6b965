#include "findings/finding.h"

/* Formats the calling function's own `format` and `...` into `text`. */
#define FORMAT_ARGUMENTS(arena, text) \
    do { \
        va_list arguments; \
        va_start(arguments, format); \
        (text) = text_vformat(arena, format, arguments); \
        va_end(arguments); \
    } while (0)

Finding *finding_vnew(Arena *arena, RuleId rule, Location location, const char *format,
                      va_list arguments)
{
    Finding *finding = NEW(arena, Finding);
    *finding = (Finding){.arena = arena,
                         .rule = rule,
                         .level = rule->level,
                         .location = location,
                         .message = text_vformat(arena, format, arguments)};
    return finding;
}

Finding *finding_new(Arena *arena, RuleId rule, Location location, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Finding *finding = finding_vnew(arena, rule, location, format, arguments);
    va_end(arguments);
    return finding;
}

const char *finding_fix_text(const Finding *finding)
{
    return finding->fix ? finding->fix : finding->rule->fix;
}

void finding_restate(Finding *finding, RuleId rule, Level level)
{
    finding->fix = finding_fix_text(finding);
    finding->rule = rule;
    finding->level = level;
}

void finding_label(Finding *finding, const char *format, ...)
{
    FORMAT_ARGUMENTS(finding->arena, finding->label);
}

void finding_detail(Finding *finding, const char *format, ...)
{
    const char *detail;
    FORMAT_ARGUMENTS(finding->arena, detail);
    PUSH(finding->arena, &finding->details, detail);
}

void finding_fix(Finding *finding, const char *format, ...)
{
    FORMAT_ARGUMENTS(finding->arena, finding->fix);
}

void finding_replace(Finding *finding, Node scalar, const char *text)
{
    if (node_is_scalar(scalar) && scalar.value == scalar.nearest)
        PUSH(finding->arena, &finding->replacements,
             (Replacement){node_location(scalar), text_copy(finding->arena, text)});
}

static void relate(Finding *finding, Node at, const char *message, bool is_cause)
{
    if (at.nearest && !(is_cause && location_equal(node_location(at), finding->location)))
        PUSH(finding->arena, &finding->related, (Related){node_location(at), message, is_cause});
}

void finding_relate(Finding *finding, Node at, const char *format, ...)
{
    const char *message;
    FORMAT_ARGUMENTS(finding->arena, message);
    relate(finding, at, message, false);
}

void finding_add_cause(Finding *finding, Node at, const char *format, ...)
{
    const char *message;
    FORMAT_ARGUMENTS(finding->arena, message);
    relate(finding, at, message, true);
}

const char *location_file(Location location)
{
    return location.origin ? location.origin->path : "";
}

const char *location_text(Arena *arena, Location location)
{
    if (!location.origin)
        return "";
    return text_format(arena, "%s:%u:%u", location.origin->path, location.line, location.column);
}
