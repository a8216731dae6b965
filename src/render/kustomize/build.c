#include "render/kustomize/build.h"

enum { MOST_SPENT_MIB = 512 };
/* A text is copied again when it is hashed, escaped or reread, each time into a buffer that
 * grows. */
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
    job_skip(build->job, build->frame->file, "%s", build_placed(build, at, why));
}

void build_note_outdated(Build *build, Outdated outdated)
{
    if (!outdated.at.nearest) {
        Value start = {.origin = &build->frame->file->origin, .line = 1, .column = 1, .width = 1};
        outdated.at = node_of(arena_copy(build->arena, &start, sizeof(start)));
    }
    PUSH(build->arena, &build->notes->outdated, outdated);
}

const char *build_placed(Build *build, Node at, const char *text)
{
    Location location = node_location(at);
    if (!location.origin)
        return text;
    if (location.origin == &build->frame->file->origin)
        return text_format(build->arena, "%s (line %u)", text, location.line);
    return text_format(build->arena, "%s (%s:%u)", text, location.origin->path, location.line);
}

void build_inherit_notes(Build *build, const BuildNotes *base, Node place)
{
    if (!build_spend(build, place,
                     2 * (base->holes.count * sizeof(BuildHole) +
                          base->matchers.count * sizeof(Matcher) +
                          base->outdated.count * sizeof(Outdated))))
        return;
    EACH (hole, base->holes)
        PUSH(build->arena, &build->notes->holes, hole);
    EACH (matcher, base->matchers)
        PUSH(build->arena, &build->notes->matchers, matcher);
    EACH (outdated, base->outdated)
        PUSH(build->arena, &build->notes->outdated, outdated);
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
