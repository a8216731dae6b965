/* Kyverno's functions on strings. */
#include "base/base64.h"
#include "base/path.h"
#include "base/semver.h"
#include "base/sha256.h"
#include "base/utf8.h"
#include "doc/edit.h"
#include "expr/jmespath/function.h"
#include "kube/image.h"

#include <ctype.h>
#include <strings.h>

static Node text_result(const Call *call, const char *text)
{
    return node_from_text(call->arena, text);
}

static Node compare(const Call *call)
{
    int order = strcmp(call_text(call, 0), call_text(call, 1));
    return node_from_int(call->arena, (order > 0) - (order < 0));
}

static Node equal_fold(const Call *call)
{
    return node_from_bool(strcasecmp(call_text(call, 0), call_text(call, 1)) == 0);
}

static Node to_lower(const Call *call)
{
    return text_result(call, text_lower(call->arena, call_text(call, 0)));
}

static Node to_upper(const Call *call)
{
    char *text = text_copy(call->arena, call_text(call, 0));
    for (char *at = text; *at; at++)
        *at = (char)toupper((unsigned char)*at);
    return text_result(call, text);
}

static Node to_boolean(const Call *call)
{
    const char *text = text_lower(call->arena, call_text(call, 0));
    if (!TEXT_IS_ONE_OF(text, "true", "false"))
        return call_bad_argument(call, call->arguments[0], "it is neither true nor false");
    return node_from_bool(*text == 't');
}

/* The pieces between separators. An empty separator stands around every character. */
static Strings cut(const Call *call, Bytes text, const char *separator)
{
    Strings pieces = {0};
    size_t start = 0;
    if (*separator) {
        for (const char *hit; (hit = strstr(text.data + start, separator));) {
            size_t end = (size_t)(hit - text.data);
            PUSH(call->arena, &pieces, text_slice(call->arena, text.data + start, end - start));
            start = end + strlen(separator);
        }
    } else {
        PUSH(call->arena, &pieces, "");
        for (size_t end = 0; end < text.length; start = end) {
            utf8_next(text, &end);
            PUSH(call->arena, &pieces, text_slice(call->arena, text.data + start, end - start));
        }
    }
    PUSH(call->arena, &pieces, text.data + start);
    jmespath_charge(call->search, pieces.count);
    return pieces;
}

static Node split(const Call *call)
{
    Strings pieces = cut(call, node_bytes(call->arguments[0]), call_text(call, 1));
    if (!*call_text(call, 1))
        pieces = (Strings){pieces.items + 1, pieces.count - 2, 0};
    return node_from_strings(call->arena, pieces);
}

static Node replace(const Call *call)
{
    const char *from = call_text(call, 1), *to = call_text(call, 2);
    double most = call->count > 3 ? node_float(call->arguments[3], 0) : -1;
    Strings pieces = cut(call, node_bytes(call->arguments[0]), from);
    if (!call_charge_text(call, pieces.count, strlen(to)))
        return NO_NODE;
    Buffer out = buffer_new(call->arena);
    for (size_t i = 0; i < pieces.count; i++) {
        if (i > 0)
            buffer_add(&out, most < 0 || (double)i <= most ? to : from);
        buffer_add(&out, pieces.items[i]);
    }
    return text_result(call, out.text);
}

static bool holds_character(Bytes set, uint32_t character)
{
    for (size_t at = 0; at < set.length;)
        if (utf8_next(set, &at) == character)
            return true;
    return false;
}

static Node trim(const Call *call)
{
    Bytes text = node_bytes(call->arguments[0]), set = node_bytes(call->arguments[1]);
    size_t start = 0, end = 0;
    if (!call_charge_text(call, text.length, set.length))
        return NO_NODE;
    for (size_t at = 0; at < text.length;) {
        size_t before = at;
        if (holds_character(set, utf8_next(text, &at)))
            continue;
        start = end ? start : before;
        end = at;
    }
    return node_from_bytes(call->arena, (Bytes){text.data + start, end - start});
}

static Node trim_prefix(const Call *call)
{
    const char *text = call_text(call, 0), *prefix = call_text(call, 1);
    return text_result(call, text + (text_starts_with(text, prefix) ? strlen(prefix) : 0));
}

static Node truncate_text(const Call *call)
{
    Bytes text = node_bytes(call->arguments[0]);
    double most = node_float(call->arguments[1], 0);
    size_t end = 0;
    for (size_t count = 1; end < text.length && (double)count <= most; count++)
        utf8_next(text, &end);
    return node_from_bytes(call->arena, (Bytes){text.data, end});
}

static Node regex_gave_up(const Call *call)
{
    return jmespath_fail(call->search, JMESPATH_OVER_LIMIT,
                         "more steps than a regular expression is given");
}

static Node regex_match(const Call *call)
{
    RegexResult result = regex_test(call->regex, node_bytes(call->arguments[1]));
    return result == REGEX_GAVE_UP ? regex_gave_up(call) : node_from_bool(result == REGEX_HIT);
}

static Node regex_replace_all(const Call *call)
{
    Bytes text = node_bytes(call->arguments[1]), with = node_bytes(call->arguments[2]);
    bool expand = !text_ends_with(call->name, "_literal");
    if (!call_charge_text(call, text.length + 1, with.length))
        return NO_NODE;
    const char *replaced = regex_replace(call->arena, call->regex, text, with.data, expand);
    return replaced ? text_result(call, replaced) : regex_gave_up(call);
}

static Node pattern_match(const Call *call)
{
    return node_from_bool(text_matches_wildcard(call_text(call, 1), call_text(call, 0)));
}

static Node encode_base64(const Call *call)
{
    return text_result(call, base64_encode(call->arena, node_bytes(call->arguments[0])));
}

static Node decode_base64(const Call *call)
{
    Bytes decoded = base64_decode(call->arena, call_text(call, 0));
    if (!decoded.data)
        return call_bad_argument(call, call->arguments[0], "it is no base64");
    return node_from_bytes(call->arena, decoded);
}

static Node sha256(const Call *call)
{
    return text_result(call, sha256_hex(call->arena, node_bytes(call->arguments[0])));
}

static Node path_canonicalize(const Call *call)
{
    const char *path = call_text(call, 0);
    return text_result(call, *path ? path_shown(path_clean(call->arena, path)) : "");
}

static Node image_normalize(const Call *call)
{
    Image image;
    if (!image_parse(call->arena, call_text(call, 0), &image))
        return call_bad_argument(call, call->arguments[0], "it is no image reference");
    return text_result(call, image_text(call->arena, image));
}

/* One term of a range, such as ">=1.2.0" or "1.x". False where it is none. */
static bool meets_bound(Arena *arena, Semver version, const char *term, bool *met)
{
    size_t sign_length = strspn(term, "<>=!");
    const char *sign = text_slice(arena, term, sign_length), *number = term + sign_length;
    const char *wild = strstr(number, ".x");
    Semver bound;
    if (wild) {
        const char *fixed = text_slice(arena, number, (size_t)(wild - number));
        version = (Semver){.major = version.major, .minor = strchr(fixed, '.') ? version.minor : 0};
        number = text_concat(arena, fixed, strchr(fixed, '.') ? "" : ".0", ".0");
    }
    if (!semver_parse(number, &bound) ||
        !TEXT_IS_ONE_OF(sign, "", "=", "==", "!", "!=", "<", "<=", ">", ">="))
        return false;
    int order = semver_compare(version, bound);
    if (*sign == '!')
        *met = order != 0;
    else
        *met = order == 0 ? !*sign || strchr(sign, '=') : *sign == (order < 0 ? '<' : '>');
    return true;
}

static Node semver_in_range(const Call *call)
{
    Semver version = {0}; /* as Kyverno takes a version that does not parse */
    semver_parse(call_text(call, 0), &version);
    bool any = false;
    EACH (choice, cut(call, node_bytes(call->arguments[1]), "||")) {
        bool all = true, met = false;
        const char *term = "";
        EACH (word, text_split(call->arena, text_trim(call->arena, choice), ' ')) {
            term = text_concat(call->arena, term, word, "");
            if (strspn(term, "<>=!") == strlen(term) && strlen(term) <= 2)
                continue;
            if (!meets_bound(call->arena, version, term, &met))
                return call_bad_argument(call, call->arguments[1], "it is no range of versions");
            all = all && met;
            term = "";
        }
        any = any || (all && met);
    }
    return node_from_bool(any);
}

const JmespathFunction jmespath_text_functions[] = {
    {"base64_decode", decode_base64, {A_STRING}, 0},
    {"base64_encode", encode_base64, {A_STRING}, 0},
    {"compare", compare, {A_STRING, A_STRING}, 0},
    {"equal_fold", equal_fold, {A_STRING, A_STRING}, 0},
    {"image_normalize", image_normalize, {A_STRING}, 0},
    {"path_canonicalize", path_canonicalize, {A_STRING}, 0},
    {"pattern_match", pattern_match, {A_STRING, A_STRING | A_NUMBER}, 0},
    {"regex_match", regex_match, {A_STRING, A_STRING | A_NUMBER}, TAKES_REGEX},
    {"regex_replace_all",
     regex_replace_all,
     {A_STRING, A_STRING | A_NUMBER, A_STRING | A_NUMBER},
     TAKES_REGEX},
    {"regex_replace_all_literal",
     regex_replace_all,
     {A_STRING, A_STRING | A_NUMBER, A_STRING | A_NUMBER},
     TAKES_REGEX},
    {"replace", replace, {A_STRING, A_STRING, A_STRING, A_NUMBER}, 0},
    {"replace_all", replace, {A_STRING, A_STRING, A_STRING}, 0},
    {"semver_compare", semver_in_range, {A_STRING, A_STRING}, 0},
    {"sha256", sha256, {A_STRING}, 0},
    {"split", split, {A_STRING, A_STRING}, 0},
    {"to_boolean", to_boolean, {A_STRING}, 0},
    {"to_lower", to_lower, {A_STRING}, 0},
    {"to_upper", to_upper, {A_STRING}, 0},
    {"trim", trim, {A_STRING, A_STRING}, 0},
    {"trim_prefix", trim_prefix, {A_STRING, A_STRING}, 0},
    {"truncate", truncate_text, {A_STRING, A_NUMBER}, 0},
    {0},
};
