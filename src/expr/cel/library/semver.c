#include "base/semver.h"
#include "expr/cel/library/library.h"

#include <ctype.h>

#define SEMVER "kubernetes.Semver"

typedef struct {
    CelOpaque opaque;
    Semver version;
} Boxed;

static Semver argument(const CelCall *call, size_t index)
{
    return ((const Boxed *)call->args[index].opaque)->version;
}

/* "v01.2" becomes "1.2.0". */
static const char *normalized(Arena *arena, const char *text)
{
    Buffer out = buffer_new(arena);
    text += *text == 'v';
    for (int part = 0; part < 3; part++) {
        buffer_add(&out, part ? "." : "");
        if (part && !*text) {
            buffer_add(&out, "0");
            continue;
        }
        text += part && *text == '.';
        while (*text == '0' && isdigit((unsigned char)text[1]))
            text++;
        size_t length = part < 2 ? strcspn(text, ".") : strlen(text);
        buffer_add_bytes(&out, text, length);
        text += length;
    }
    return out.text;
}

static CelValue parse(const CelCall *call)
{
    const char *text = cel_terminated(call->run, call->args[0]);
    if (call->count == 2 && call->args[1].integer)
        text = normalized(call->run->arena, text);
    Boxed *boxed = NEW(call->run->arena, Boxed);
    if (!semver_parse(text, &boxed->version))
        return cel_parse_failure(call, "a semantic version");
    boxed->opaque = (CelOpaque){SEMVER, {text, strcspn(text, "+")}};
    return call->variant == PARSE_TEST ? cel_bool(true) : cel_opaque(&boxed->opaque);
}

static CelValue compare(const CelCall *call)
{
    return cel_order_result(call, semver_compare(argument(call, 0), argument(call, 1)));
}

static CelValue part(const CelCall *call)
{
    Semver version = argument(call, 0);
    const uint64_t parts[] = {version.major, version.minor, version.patch};
    return cel_int((int64_t)parts[call->variant]);
}

const CelFunction cel_semver_functions[] = {
    {"semver", "string : " SEMVER, parse, PARSE_VALUE},
    {"semver", "string bool : " SEMVER, parse, PARSE_VALUE},
    {"isSemver", "string : bool", parse, PARSE_TEST},
    {"isSemver", "string bool : bool", parse, PARSE_TEST},
    {".compareTo", SEMVER " " SEMVER " : int", compare, ORDER_NUMBER},
    {".isLessThan", SEMVER " " SEMVER " : bool", compare, ORDER_IS_LESS},
    {".isGreaterThan", SEMVER " " SEMVER " : bool", compare, ORDER_IS_GREATER},
    {".major", SEMVER " : int", part, 0},
    {".minor", SEMVER " : int", part, 1},
    {".patch", SEMVER " : int", part, 2},
    {0},
};
