#include "doc/read.h"

#include "base/buffer.h"
#include "base/hash.h"
#include "doc/json.h"
#include "doc/yaml_tree.h"

#include <ctype.h>

static uint64_t digest_of(Arena *scratch, Bytes text)
{
    const char *at = text.data, *end = at + text.length;
    while (at < end && isspace((unsigned char)*at))
        at++;
    while (at < end && isspace((unsigned char)end[-1]))
        end--;
    size_t length = (size_t)(end - at);
    if (!memchr(at, '\r', length))
        return hash_long_bytes(at, length);
    char *unix_text = arena_bytes(scratch, length);
    for (length = 0; at < end; at++)
        if (*at != '\r' || at[1] != '\n')
            unix_text[length++] = *at;
    return hash_long_bytes(unix_text, length);
}

static bool looks_like_json(Bytes text)
{
    size_t at = 0;
    while (at < text.length && isspace((unsigned char)text.data[at]))
        at++;
    return at < text.length && text.data[at] == '{';
}

/* For JSON that is not YAML: surrogate pairs, or objects in a row. Only roots get a position. */
static Documents read_as_json(Arena *arena, Bytes text, Location start)
{
    Documents documents = {0};
    EACH (root, json_read_stream(arena, text, start))
        PUSH(arena, &documents, (Document){.root = root});
    return documents;
}

/* kubectl ends the last line before it parses, which adds a line break to a block scalar there. */
static Node read_with_final_newline(YamlReader *reader, Bytes text, uint32_t line)
{
    Buffer ended = buffer_new(reader->scratch);
    buffer_add_bytes(&ended, text.data, text.length);
    buffer_add_char(&ended, '\n');
    Documents found = yaml_read_trees(reader, (Bytes){ended.text, ended.length}, line);
    return found.count ? found.items[found.count - 1].root : NO_NODE;
}

static void read_part(YamlReader *reader, Bytes text, size_t offset, size_t end, uint32_t line,
                      Documents *all)
{
    Bytes part = {text.data + offset, end - offset};
    ExpandedSize aliased_before = reader->aliased;
    reader->refuses_escaped_slash = reader->as_go && !looks_like_json(part);
    Documents found = yaml_read_trees(reader, part, line);
    Document *last = found.count ? &found.items[found.count - 1] : NULL;
    if (last && last->problem && !last->over_limit && looks_like_json(part)) {
        Documents json = read_as_json(reader->arena, part, (Location){reader->origin, line, 1, 2});
        found = json.count ? json : found;
    }
    EACH (document, found) {
        document.has_alias = reader->aliased.values != aliased_before.values;
        document.offset = offset;
        document.size = part.length;
        document.strict_root = document.root;
        bool ends_in_block =
            reader->ends_in_block && !document.problem && document_at.index + 1 == found.count;
        if (ends_in_block && part.data[part.length - 1] != '\n') {
            reader->aliased = aliased_before;
            document.root = read_with_final_newline(reader, part, line);
        }
        document.digest =
            found.count == 1 ? digest_of(reader->scratch, part) : node_hash(document.root);
        /* digest_of ignores trailing blanks, but in a block scalar they are data. */
        if (ends_in_block)
            document.digest = hash_number(document.digest, node_hash(document.root));
        PUSH(reader->scratch, all, document);
    }
}

/* kubectl splits at "---" before it parses, so nothing but a comment may follow on that line. */
static bool is_bare_separator(const char *line, const char *end)
{
    for (line += 3; line < end && isspace((unsigned char)*line);)
        line++;
    return line == end || *line == '#';
}

static Document problem_at(const Origin *origin, uint32_t line, const char *problem)
{
    return (Document){.problem = problem, .problem_at = {origin, line, 1, 2}};
}

static Documents read_all(Arena *arena, const Origin *origin, Bytes text, bool as_go)
{
    Documents all = {0};
    if (text.length > READ_MAX_BYTES) {
        PUSH(arena, &all,
             problem_at(origin, 1,
                        text_format(arena, "it is larger than %d MiB", READ_MAX_BYTES >> 20)));
        all.items[0].over_limit = true;
        return all;
    }
    if (!text.length)
        return all;

    YamlReader reader = {.arena = arena, .scratch = arena_new(), .origin = origin, .as_go = as_go};
    size_t start = text.length >= 3 && memcmp(text.data, "\xEF\xBB\xBF", 3) == 0 ? 3 : 0;
    uint32_t line = 1, start_line = 1;
    for (size_t at = start, next; at < text.length; at = next, line++) {
        const char *newline = memchr(text.data + at, '\n', text.length - at);
        next = newline ? (size_t)(newline - text.data) + 1 : text.length;
        if (next - at < 3 || memcmp(text.data + at, "---", 3) != 0)
            continue;
        read_part(&reader, text, start, at, start_line, &all);
        if (!is_bare_separator(text.data + at, text.data + next)) {
            Document bad = problem_at(origin, line, "only a comment may follow --- on its line");
            bad.offset = at;
            bad.size = next - at;
            PUSH(reader.scratch, &all, bad);
        }
        start = next;
        start_line = line + 1;
    }
    read_part(&reader, text, start, text.length, start_line, &all);
    all = (Documents){arena_copy(arena, all.items, all.count * sizeof(Document)), all.count,
                      all.count};
    arena_free(reader.scratch);
    return all;
}

Documents read_documents(Arena *arena, const Origin *origin, Bytes text)
{
    return read_all(arena, origin, text, false);
}

Documents read_documents_as_go(Arena *arena, const Origin *origin, Bytes text)
{
    return read_all(arena, origin, text, true);
}

Node read_yaml(Arena *arena, const char *text)
{
    Documents documents = read_documents(arena, NULL, (Bytes){text, strlen(text)});
    return documents.count ? documents.items[0].strict_root : NO_NODE;
}

/* The NULs of UTF-16 hide the word. */
bool text_may_have_own_comments(Bytes text)
{
    return strlen(text.data) < text.length || strstr(text.data, "preadmit:");
}
