#include "render/kustomize/build.h"

enum { MOST_SPENT_MIB = 512 };
/* A text is copied again when it is hashed, escaped or reread, each time into a buffer that grows.
 */
enum { TEXT_COPIES = 8 };

Finding *build_fail(Build *build, RuleId rule, Node at, const char *format, ...)
{
    if (build->stopped)
        return finding_new(build->arena, rule, (Location){0}, "not reported");
    build->stopped = true;
    va_list arguments;
    va_start(arguments, format);
    const char *why = text_vformat(build->arena, format, arguments);
    va_end(arguments);
    Location location = node_location(at);
    if (!location.origin)
        location = (Location){&build->frame->file->origin, 1, 1, 2};
    return job_fail(build->job, rule, location, "kustomize build fails: %s", why);
}

void build_skip(Build *build, Node at, const char *format, ...)
{
    if (build->stopped)
        return;
    build->stopped = true;
    va_list arguments;
    va_start(arguments, format);
    const char *why = text_vformat(build->arena, format, arguments);
    va_end(arguments);
    Location location = node_location(at);
    if (location.origin == &build->frame->file->origin)
        why = text_format(build->arena, "%s (line %u)", why, location.line);
    else if (location.origin)
        why = text_format(build->arena, "%s (%s:%u)", why, location.origin->path, location.line);
    job_skip(build->job, build->frame->file, "%s", why);
}

bool build_spend(Build *build, Node cause, size_t bytes)
{
    build->spent += bytes;
    if (build->spent > (size_t)MOST_SPENT_MIB << 20)
        build_skip(build, cause, "the build grows beyond %d MiB", MOST_SPENT_MIB);
    return build_goes_on(build);
}

static bool afford(Build *build, Node cause, Node value, size_t depth)
{
    if (depth > READ_MAX_DEPTH)
        build_skip(build, cause, "an object grows beyond %d levels deep", READ_MAX_DEPTH);
    size_t key_bytes = 0;
    EACH_MEMBER (key, member, value)
        key_bytes += strlen(key);
    bool affordable = build_spend(
        build, cause, 2 * sizeof(Value) + TEXT_COPIES * (key_bytes + node_bytes(value).length));
    for (size_t i = 0; affordable && i < node_count(value); i++)
        affordable = afford(build, cause, node_at(value, i), depth + 1);
    return affordable;
}

bool build_afford(Build *build, Node cause, Node value)
{
    return afford(build, cause, value, 0);
}
