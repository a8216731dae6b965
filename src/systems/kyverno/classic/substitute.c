#include "systems/kyverno/classic/substitute.h"

#include "base/buffer.h"
#include "base/path.h"
#include "base/utf8.h"
#include "doc/edit.h"
#include "doc/json.h"
#include "doc/pointer.h"
#include "doc/trail.h"
#include "systems/kyverno/classic/anchor.h"
#include "systems/kyverno/classic/rule.h"

#include <ctype.h>

/* What a variable puts into a text is read for variables again, so this could go on for ever. */
enum { MOST_ROUNDS = 16 };
enum { LONGEST_SHOWN = 80 };

typedef struct {
    Evaluation *evaluation;
    Arena *arena;
    Node document;
    bool for_display;
} Substitution;

/* Where the variable that opens at `open` ends: it may hold braces, but not nested ones. */
static const char *variable_end(const char *open)
{
    const char *at = open + 2 + strcspn(open + 2, "{}");
    while (*at == '{') {
        at += 1 + strcspn(at + 1, "{}");
        if (*at != '}')
            return NULL;
        at += 1 + strcspn(at + 1, "{}");
    }
    return *at && at[1] == '}' ? at + 2 : NULL;
}

Bytes variable_find(const char *text)
{
    for (const char *open = text; (open = strchr(open, '{')); open++) {
        bool opens = open[1] == '{' && (open == text || open[-1] != '\\');
        const char *end = opens ? variable_end(open) : NULL;
        if (end)
            return (Bytes){open, (size_t)(end - open)};
    }
    return (Bytes){0};
}

/* What `{{- name }}` gives is not read for variables again. */
static bool is_shallow(Bytes variable)
{
    return variable.data[2 + strspn(variable.data + 2, " ")] == '-';
}

const char *variable_expression(Arena *arena, Bytes variable)
{
    const char *start = is_shallow(variable) ? strchr(variable.data, '-') + 1 : variable.data + 2;
    const char *end = variable.data + variable.length - 2;
    while (start < end && isspace((unsigned char)*start))
        start++;
    while (end > start && isspace((unsigned char)end[-1]))
        end--;
    return text_slice(arena, start, (size_t)(end - start));
}

const char *variable_show(Arena *arena, const char *expression)
{
    Bytes line = {expression, strcspn(expression, "\r\n")};
    size_t end = 0;
    while (end < line.length && end < LONGEST_SHOWN)
        utf8_next(line, &end);
    return text_format(arena, "{{ %.*s%s }}", (int)end, expression, expression[end] ? "..." : "");
}

/* A pointer without anchors. */
static const char *pointer_of(Arena *arena, const Trail *trail)
{
    if (!trail)
        return "";
    const char *above = pointer_of(arena, trail->up);
    return trail->key ? pointer_add(arena, above, anchor_key(arena, trail->key))
                      : pointer_add_index(arena, above, trail->index);
}

/* `{{ @ }}` is the value that the object has in the variable's own place. */
static Node own_place(const Substitution *run, const Trail *trail, Node text)
{
    Node root = evaluation_query(run->evaluation,
                                 node_from_text(run->arena, "target || request.object"), NO_NODE);
    Node value = node_get(root, pointer_of(run->arena, trail));
    if (!node_exists(value))
        return evaluation_fail(run->evaluation, text, "the object has no %s, for {{ @ }}",
                               trail_text(run->arena, trail));
    return value;
}

static Node look_up(const Substitution *run, const Trail *trail, Node text, Bytes variable)
{
    const char *expression = variable_expression(run->arena, variable);
    if (text_equal(expression, "@"))
        return own_place(run, trail, text);
    if (run->evaluation->review->req->operation == ON_DELETE)
        expression = text_replace(run->arena, expression, "request.object", "request.oldObject");
    Value *written = arena_copy(run->arena, text.value, sizeof(Value));
    written->text = expression;
    written->length = (uint32_t)strlen(expression);
    written->flags &= VALUE_SECRET;
    return evaluation_query(run->evaluation, node_child(text, written), NO_NODE);
}

static const char *spell(const Substitution *run, Node value, bool shallow)
{
    if (run->for_display && node_has_flag(value, VALUE_SECRET))
        return HIDDEN_SECRET;
    if (node_is_string(value))
        return shallow ? text_replace(run->arena, node_text(value), "{{", "\\{{")
                       : node_text(value);
    return json_write(run->arena, value, WRITE_AS_GO | (run->for_display ? 0 : WRITE_SECRETS));
}

/* Replaces each innermost variable. The result stands where its first value is written. */
static Node fill_once(const Substitution *run, const Trail *trail, Node text, Node *place)
{
    JmespathSearch *search = &run->evaluation->search;
    Buffer out = buffer_new(run->arena);
    const char *rest = node_text(text);
    unsigned flags = text.value->flags;
    for (Bytes variable; (variable = variable_find(rest)).data;
         rest = variable.data + variable.length) {
        Node value = look_up(run, trail, text, variable);
        flags |= jmespath_charge_value(search, value) & ~(run->for_display ? VALUE_SECRET : 0U);
        if (search->problem)
            return NO_NODE;
        if (!place->nearest)
            *place = value;
        buffer_add_bytes(&out, rest, (size_t)(variable.data - rest));
        buffer_add(&out, spell(run, value, is_shallow(variable)));
    }
    buffer_add(&out, rest);
    Node filled = node_flagged(run->arena, node_from_text(run->arena, out.text),
                               flags & (VALUE_SECRET | VALUE_UNKNOWN));
    return node_child(text, filled.value);
}

static Node follow_reference(const Substitution *run, const char *pointer)
{
    Node at = run->document;
    EACH (step, text_split(run->arena, pointer + 1, '/')) {
        Node next = node_is_list(at) ? node_at(at, pointer_index(step)) : NO_NODE;
        EACH_MEMBER (key, value, at)
            if (text_equal(anchor_key(run->arena, key), step))
                next = value;
        at = next;
    }
    return at;
}

/* `$(<=./../limit)` is the operator followed by another value of the same document. */
static Node fill_references(const Substitution *run, const Trail *trail, Node text)
{
    Buffer out = buffer_new(run->arena);
    const char *rest = node_text(text);
    for (const char *open; (open = strstr(rest, "$("));) {
        bool escaped = open > rest && open[-1] == '\\';
        const char *path = open + 2 + strspn(open + 2, "<>=!"),
                   *close = path + strcspn(path, " )$");
        buffer_add_bytes(&out, rest, (size_t)(open - rest) - escaped);
        if (escaped || *close != ')' || (*path != '.' && *path != '/')) {
            buffer_add(&out, "$(");
            rest = open + 2;
            continue;
        }
        const char *relative = text_slice(run->arena, path, (size_t)(close - path));
        const char *pointer = path_join(run->arena, pointer_of(run->arena, trail), relative);
        Node value = *pointer == '/' ? follow_reference(run, pointer) : NO_NODE;
        if (!node_is_scalar(value))
            return evaluation_fail(run->evaluation, text, "the reference %s leads nowhere",
                                   relative);
        jmespath_charge_value(&run->evaluation->search, value);
        if (evaluation_failed(run->evaluation))
            return NO_NODE;
        buffer_add_bytes(&out, open + 2, (size_t)(path - open - 2));
        buffer_add(&out, node_text(value));
        rest = close + 1;
    }
    buffer_add(&out, rest);
    return node_child(text, node_from_text(run->arena, out.text).value);
}

static Node fill_text(const Substitution *run, const Trail *trail, Node written)
{
    if (!strpbrk(node_text(written), "{$"))
        return written;
    Node text = strstr(node_text(written), "$(") ? fill_references(run, trail, written) : written;
    Node place = NO_NODE;
    Bytes variable;
    for (int round = 0; (variable = variable_find(node_text(text))).data; round++) {
        if (round == MOST_ROUNDS)
            return evaluation_needs(run->evaluation, written,
                                    "variables that are nested more than %d deep", MOST_ROUNDS);
        if (variable.length == node_bytes(text).length && !run->for_display)
            return look_up(run, trail, text, variable);
        text = fill_once(run, trail, text, &place);
    }
    if (text.value && strstr(node_text(text), "\\{{")) {
        Node plain =
            node_from_text(run->arena, text_replace(run->arena, node_text(text), "\\{{", "{{"));
        text = node_flagged(run->arena, plain, text.value->flags & (VALUE_SECRET | VALUE_UNKNOWN));
    }
    return (Node){text.value, place.nearest ? place.nearest : written.nearest};
}

static Node fill(const Substitution *run, const Trail *trail, Node node);

static const char *fill_key(const Substitution *run, const Trail *trail, const char *key,
                            Node value)
{
    Node filled = fill_text(run, trail, node_child(value, node_from_text(run->arena, key).value));
    if (node_has_flag(filled, VALUE_SECRET | VALUE_UNKNOWN))
        evaluation_needs(run->evaluation, value,
                         "a key that is secret or only known to the cluster");
    else if (node_is_set(filled) && !node_is_string(filled))
        evaluation_fail(run->evaluation, value, "the key %s is %s, not a string", key,
                        node_type_name(filled));
    return node_is_string(filled) ? node_text(filled) : key;
}

static Node fill_map(const Substitution *run, const Trail *trail, Node map)
{
    Editor editor = editor_new(run->arena, map);
    VECTOR(Member) renamed = {0};
    EACH_MEMBER (key, value, map) {
        Node filled = fill(run, TRAIL_KEY(trail, key), value);
        bool renames = strchr(key, '{');
        if (renames)
            PUSH(run->arena, &renamed, (Member){fill_key(run, trail, key, value), filled.value});
        editor_set(&editor, value_at.index, renames ? NO_NODE : filled);
    }
    Node result = editor_finish(&editor);
    EACH (member, renamed)
        result = node_put(run->arena, result, member.key, node_of(member.value));
    return result;
}

static Node fill(const Substitution *run, const Trail *trail, Node node)
{
    if (node_is_string(node))
        return fill_text(run, trail, node);
    if (node_is_map(node))
        return fill_map(run, trail, node);
    if (!node_is_list(node))
        return node;
    Editor editor = editor_new(run->arena, node);
    EACH_ITEM (item, node)
        editor_set(&editor, item_at.index, fill(run, TRAIL_INDEX(trail, item_at.index), item));
    return editor_finish(&editor);
}

Node substitute_variables(Evaluation *evaluation, Node document)
{
    Substitution run = {evaluation, evaluation->arena, document, false};
    Node filled = fill(&run, NULL, document);
    return evaluation_failed(evaluation) ? NO_NODE : filled;
}

Node substitute_in_body(Evaluation *evaluation, Node document)
{
    return evaluation->classic->is_literal ? document : substitute_variables(evaluation, document);
}

bool substitute_is_needed(Node document)
{
    EACH_MEMBER (key, value, document)
        if (strchr(key, '{') || substitute_is_needed(value))
            return true;
    EACH_ITEM (item, document)
        if (substitute_is_needed(item))
            return true;
    return strpbrk(node_text(document), "{$");
}

const char *substitute_message(Evaluation *evaluation, Node message)
{
    Substitution run = {evaluation, evaluation->arena, message, true};
    const char *doubt = evaluation->doubt;
    Node filled = fill(&run, NULL, message);
    evaluation->doubt = doubt;
    if (evaluation_failed(evaluation))
        filled = message;
    evaluation_forgive(evaluation);
    return node_text(filled);
}
