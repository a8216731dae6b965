#include "render/objects/skim.h"

#include "doc/scalar.h"
#include "kube/kind.h"

#include "generated/facts/tool_groups.h"
#include "render/objects/broken_text.h"
#include <ctype.h>

typedef enum { API_VERSION, KIND, NAME, NAMESPACE, FIELD_COUNT } Field;

/* What is known of the document at hand. */
typedef struct {
    Arena *scratch;
    const char *fields[FIELD_COUNT];
    bool has_content, has_metadata, in_metadata;
    size_t metadata_indent;
    size_t
        field_indent; /* 1 + that of the last line, if it gave a field: nothing may continue it */
} Head;

static bool is_word_character(char c)
{
    return isalnum((unsigned char)c) || c == '-' || c == '.' || c == '/' || c == '_';
}

static bool ends_line(const char *at)
{
    size_t spaces = strspn(at, " ");
    at += spaces;
    return !*at || *at == '\n' || (*at == '\r' && at[1] == '\n') || (*at == '#' && spaces);
}

/* Takes a value that is one word, perhaps quoted, and reads as a string. */
static bool take_field(Head *head, Field field, const char *at, size_t indent)
{
    at += strspn(at, " ");
    bool quoted = *at == '"' || *at == '\'';
    const char *word = at + quoted, *end = word;
    while (is_word_character(*end))
        end++;
    size_t length = (size_t)(end - word);
    if (head->fields[field] || !length || (quoted && *end != *at) || !ends_line(end + quoted))
        return false;
    const char *text = text_slice(head->scratch, word, length);
    Value value = {0};
    if (!quoted &&
        (!scalar_resolve(head->scratch, text, length, &value) || value.type != NODE_STRING))
        return false;
    head->fields[field] = text;
    head->field_indent = indent + 1;
    return true;
}

/* What follows `word:`, or NULL for a line that does not start so. */
static const char *after_key(const char *line)
{
    const char *end = line;
    while (isalnum((unsigned char)*end))
        end++;
    return end > line && *end == ':' && (end[1] == ' ' || ends_line(end + 1)) ? end + 1 : NULL;
}

static bool take_top_line(Head *head, const char *line)
{
    if (head->has_content && !head->in_metadata && text_starts_with(line, "- "))
        return true;
    const char *value = after_key(line);
    if (!value)
        return false;
    head->has_content = true;
    head->in_metadata = text_starts_with(line, "metadata:");
    if (head->in_metadata) {
        bool first = !head->has_metadata;
        head->has_metadata = true;
        return first && ends_line(value);
    }
    return text_starts_with(line, "kind:")         ? take_field(head, KIND, value, 0)
           : text_starts_with(line, "apiVersion:") ? take_field(head, API_VERSION, value, 0)
                                                   : true;
}

/* A quoted text or a flow collection that stays open could make later lines look like keys. */
static bool closes_on_its_line(const char *line)
{
    size_t doubles = 0, singles = 0, open = 0;
    for (; *(line += strcspn(line, "\n\"'\\{}[]")) && *line != '\n'; line++) {
        if (*line == '\\')
            return false;
        doubles += *line == '"';
        singles += *line == '\'';
        open += *line == '{' || *line == '[';
        open -= *line == '}' || *line == ']';
    }
    return doubles % 2 == 0 && singles % 2 == 0 && !open;
}

static bool take_metadata_line(Head *head, const char *line, size_t indent)
{
    head->metadata_indent = head->metadata_indent ? head->metadata_indent : indent;
    if (!closes_on_its_line(line))
        return false;
    if (indent > head->metadata_indent || text_starts_with(line, "- "))
        return true;
    const char *value = after_key(line);
    if (!value || indent < head->metadata_indent)
        return false;
    return text_starts_with(line, "name:")        ? take_field(head, NAME, value, indent)
           : text_starts_with(line, "namespace:") ? take_field(head, NAMESPACE, value, indent)
                                                  : true;
}

static bool take_line(Head *head, const char *line)
{
    if (*line == ' ' && head->has_content && !head->in_metadata && !head->field_indent)
        return true;
    if (*line == '#' || ends_line(line))
        return true;
    size_t indent = strspn(line, " ");
    if (head->field_indent && indent >= head->field_indent)
        return false;
    head->field_indent = 0;
    if (!indent)
        return take_top_line(head, line);
    return head->in_metadata && take_metadata_line(head, line + indent, indent);
}

static bool finish(Arena *arena, const Head *head, const char *default_ns, ObjectKeys *object_keys)
{
    const char *const *fields = head->fields;
    if (!head->has_content)
        return true;
    if (!fields[API_VERSION] || !fields[KIND] || !fields[NAME] ||
        text_equal(fields[KIND], "Template") || text_ends_with(fields[KIND], "List"))
        return false;
    Identity id = {.group_kind = group_kind_of(head->scratch, fields[API_VERSION], fields[KIND]),
                   .name = fields[NAME]};
    Scope scope = kind_scope(id.group_kind);
    id.ns = scope_namespace(scope, fields[NAMESPACE] ? text_copy(arena, fields[NAMESPACE]) : "",
                            default_ns);
    PUSH(arena, object_keys, (ObjectKey){identity_key(arena, id), id.ns, scope == SCOPE_UNKNOWN});
    return scope != SCOPE_UNKNOWN ||
           !node_contains(facts_tool_groups(), api_group(head->scratch, fields[API_VERSION]));
}

ObjectKey object_key_in_scope(Arena *arena, ObjectKey written, Scopes *scopes,
                              const char *default_ns)
{
    if (!written.needs_scope)
        return written;
    Identity id = identity_of_key(arena, written.key, written.ns);
    id.ns = scope_namespace(scopes_get(scopes, id.group_kind), written.ns, default_ns);
    return (ObjectKey){.key = identity_key(arena, id), .ns = id.ns};
}

static bool is_custom_template(ObjectKeys keys, const char *text)
{
    EACH (key, keys)
        if (key.needs_scope)
            return (strstr(text, "{{") || strstr(text, "{%")) && text_has_template_action(text);
    return false;
}

bool skim(Arena *arena, Arena *scratch, const char *text, const char *default_ns,
          ObjectKeys *object_keys)
{
    Head head = {.scratch = scratch};
    for (const char *line = text, *end;; line = end + 1) {
        end = strchr(line, '\n');
        if (*line == '-' && text_starts_with(line, "---")) {
            if (!ends_line(line + 3) || !finish(arena, &head, default_ns, object_keys))
                return false;
            head = (Head){.scratch = scratch};
        } else if (!take_line(&head, line)) {
            return false;
        }
        if (!end)
            break;
    }
    return finish(arena, &head, default_ns, object_keys) && !is_custom_template(*object_keys, text);
}
