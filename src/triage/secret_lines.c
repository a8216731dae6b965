#include "triage/secret_lines.h"

#include "triage/file_lines.h"

#include <ctype.h>

typedef struct {
    size_t from, to; /* `to` is exclusive */
} Range;

/* Or a stream, such as <stdin>. Anything else may be a generator's input, such as an env file. */
static bool is_manifest_path(Arena *arena, const char *path)
{
    const char *slash = strrchr(path, '/');
    const char *name = text_lower(arena, slash ? slash + 1 : path);
    const char *extension = strrchr(name, '.');
    return extension ? TEXT_IS_ONE_OF(extension, ".yaml", ".yml", ".json")
                     : text_equal(name, "kustomization") || *name == '<';
}

/* "Secret" where a value starts, as in `kind: "Secret"`; not `secretName` or `ExternalSecret`. */
static bool names_the_kind(const char *line)
{
    for (const char *at = line; (at = strstr(at, "Secret")); at++) {
        const char *rest = at + strlen("Secret");
        bool starts_word = at == line || !isalnum((unsigned char)at[-1]);
        if (starts_word && (!isalnum((unsigned char)*rest) || text_starts_with(rest, "List") ||
                            text_starts_with(rest, "Generator")))
            return true;
    }
    return false;
}

static bool marks_a_secret(const char *line)
{
    static const char *const marks[] = {"stringData",  "secretGenerator", "literals",
                                        "path: /data", "\"/data/",        "'/data/"};
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (strstr(line, marks[i]))
            return true;
    return names_the_kind(line);
}

static bool any_line(Strings lines, Range range, bool (*test)(const char *line))
{
    for (size_t i = range.from; i < range.to; i++)
        if (test(lines.items[i]))
            return true;
    return false;
}

/* The lines from `from` up to the next one that `starts` another part. */
static Range part_at(Strings lines, size_t from, size_t end, bool (*starts)(const char *line))
{
    size_t to = from + 1;
    while (to < end && !starts(lines.items[to]))
        to++;
    return (Range){from, to};
}

static bool is_top_key(const char *line)
{
    size_t length = 0;
    while (isalpha((unsigned char)line[length]))
        length++;
    return length && line[length] == ':';
}

static bool is_another_kind(const char *line)
{
    return text_starts_with(line, "kind: ") && isupper((unsigned char)line[6]) &&
           !names_the_kind(line);
}

static bool is_secret_kind(const char *line)
{
    return text_starts_with(line, "kind:") && !is_another_kind(line);
}

static bool is_data(const char *line)
{
    return text_starts_with(line, "data:");
}

static bool defines_an_anchor(const char *line)
{
    return strstr(line, " &") && !strstr(line, " &&");
}

static void hide(bool *secret, Range range)
{
    for (size_t i = range.from; i < range.to; i++)
        secret[i] = true;
}

/* Of a document that is plainly something else, only the top-level keys that hold a Secret are
 * hidden, such as a kustomization's generators. */
static void judge_document(Strings lines, Range document, bool *secret)
{
    bool other =
        any_line(lines, document, is_another_kind) && !any_line(lines, document, is_secret_kind);
    bool marked = any_line(lines, document, marks_a_secret);
    if (other && marked && !any_line(lines, document, defines_an_anchor)) {
        for (size_t at = document.from; at < document.to;) {
            Range block = part_at(lines, at, document.to, is_top_key);
            if (any_line(lines, block, marks_a_secret))
                hide(secret, block);
            at = block.to;
        }
    } else if (marked || (!other && any_line(lines, document, is_data))) {
        hide(secret, document);
    }
}

const bool *secret_lines(Arena *arena, const char *path, Strings lines)
{
    bool *secret = NEW_ARRAY(arena, bool, lines.count);
    if (!is_manifest_path(arena, path))
        hide(secret, (Range){0, lines.count});
    for (size_t at = 0; at < lines.count;) {
        Range document = part_at(lines, at, lines.count, line_is_separator);
        judge_document(lines, document, secret);
        at = document.to;
    }
    return secret;
}
