#include "systems/kubernetes/crd/conform.h"

#include "base/utf8.h"
#include "doc/json.h"
#include "systems/kubernetes/crd/formats.h"
#include "systems/kubernetes/releases.h"

#include <float.h>
#include <math.h>

enum { NUMBER_FORMATS_SINCE = 36 };

static void conform_length(Conformance *walk, const Place *place)
{
    Node low = node_member(place->schema, "minLength"),
         high = node_member(place->schema, "maxLength");
    if (!node_exists(low) && !node_exists(high))
        return;
    int64_t length = (int64_t)utf8_count(node_bytes(place->value));
    bool too_short = length < node_int(low, 0);
    if ((too_short || length > node_int(high, INT64_MAX)) && conform_fails(walk, place))
        conform_deny(walk, place, too_short ? low : high, "has %s, and must have at %s %s",
                     text_count(walk->req->arena, length, "character"),
                     too_short ? "least" : "most", node_text(too_short ? low : high));
}

static void conform_string(Conformance *walk, const Place *place)
{
    Request *req = walk->req;
    Bytes text = node_bytes(place->value);
    conform_length(walk, place);

    Node pattern = node_member(place->schema, "pattern");
    Regex *regex = node_exists(pattern) ? crd_pattern(req->cluster, node_text(pattern)) : NULL;
    RegexResult match = regex ? regex_test(regex, text) : REGEX_HIT;
    if (match == REGEX_GAVE_UP)
        cluster_skip(req->cluster, place->value,
                     "%s is not checked: its pattern is too large or too slow",
                     trail_text(req->arena, place->trail));
    else if (match == REGEX_MISS && conform_fails(walk, place))
        conform_deny(walk, place, pattern, "is %s, which does not match %s",
                     node_show(req->arena, place->value), node_text(pattern));

    Node format = node_member(place->schema, "format");
    const char *example =
        node_exists(format) ? crd_format_error(req->cluster, node_text(format), text) : NULL;
    if (example && conform_fails(walk, place))
        finding_fix(conform_deny(walk, place, format, "is %s, which is no %s",
                                 node_show(req->arena, place->value), node_text(format)),
                    "write it as in %s", example);
}

/* `sign` is 1 for an upper bound and -1 for a lower one. */
static void conform_bound(Conformance *walk, const Place *place, const char *keyword,
                          const char *exclusive_keyword, int sign)
{
    Node bound = node_member(place->schema, keyword);
    if (!node_is_number(bound))
        return;
    bool exclusive = node_is_true(node_member(place->schema, exclusive_keyword));
    double excess = sign * (node_float(place->value, 0) - node_float(bound, 0));
    if ((excess > 0 || (exclusive && excess == 0)) && conform_fails(walk, place))
        conform_deny(walk, place, bound, "is %s, and must be %s %s",
                     node_show(walk->req->arena, place->value),
                     exclusive ? (sign > 0 ? "below" : "above")
                               : (sign > 0 ? "at most" : "at least"),
                     node_text(bound));
}

static void conform_width(Conformance *walk, const Place *place)
{
    Node format = node_member(place->schema, "format"), type = node_member(place->schema, "type");
    double number = node_float(place->value, 0);
    bool is_outside =
        node_is(type, "integer")
            ? node_is(format, "int32") && (number < INT32_MIN || number > INT32_MAX)
            : node_is(type, "number") && node_is(format, "float") && fabs(number) > FLT_MAX;
    Releases strict = releases_since(walk->req->cluster, NUMBER_FORMATS_SINCE);
    /* Within anyOf and its like, a fault that only some releases see would decide for all. */
    if (!is_outside || !releases_exist(strict) ||
        (walk->on_trial && !releases_are_all(walk->req->cluster, strict)) ||
        !conform_fails(walk, place))
        return;
    Proviso earlier = request_limit_to(walk->req, strict);
    finding_fix(conform_deny(walk, place, format, "is %s, which does not fit in %s",
                             node_show(walk->req->arena, place->value),
                             node_is(format, "float") ? "a float" : "an int32"),
                "use a smaller number, or a wider format in the schema");
    request_set_proviso(walk->req, earlier);
}

static void conform_number(Conformance *walk, const Place *place)
{
    const double tolerance = 1e-9;
    conform_width(walk, place);
    conform_bound(walk, place, "minimum", "exclusiveMinimum", -1);
    conform_bound(walk, place, "maximum", "exclusiveMaximum", 1);
    Node factor = node_member(place->schema, "multipleOf");
    if (node_float(factor, 0) <= 0)
        return;
    double times = node_float(place->value, 0) / node_float(factor, 0);
    if (fabs(times - round(times)) > tolerance * fabs(times) && conform_fails(walk, place))
        conform_deny(walk, place, factor, "is %s, and must be a multiple of %s",
                     node_show(walk->req->arena, place->value), node_text(factor));
}

void conform_scalar(Conformance *walk, const Place *place)
{
    if (node_is_string(place->value))
        conform_string(walk, place);
    else if (node_is_number(place->value))
        conform_number(walk, place);
}
