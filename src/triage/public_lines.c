#include "triage/public_lines.h"

#include "kube/kind.h"
#include "kube/secrecy.h"
#include "render/kustomize/secrecy.h"
#include "triage/file_lines.h"
#include "workspace/index/root_graph.h"

/* What starts on a line. */
enum {
    STARTS_PUBLIC = 1,
    STARTS_SECRET = 2,
    PUBLIC_GOES_ON = 4, /* a public string that spans lines */
    SECRET_GOES_ON = 8,
};

typedef struct {
    Arena *arena;
    Strings lines;
    uint8_t *marks; /* one for each line */
} Marking;

static void mark_line(Marking *marking, uint32_t line, unsigned mark)
{
    if (line >= 1 && line <= marking->lines.count)
        marking->marks[line - 1] |= (uint8_t)mark;
}

static void mark_values(Marking *marking, Node node)
{
    /* The reader gives a scalar that spans lines the width 1. */
    bool spans = node.value->width == 1 && node_bytes(node).length > 1;
    if (node_has_flag(node, VALUE_SECRET))
        mark_line(marking, node.value->line, STARTS_SECRET | (spans ? SECRET_GOES_ON : 0));
    else if (spans && node_has_flag(node, VALUE_QUOTED))
        mark_line(marking, node.value->line, STARTS_PUBLIC | PUBLIC_GOES_ON);
    else
        mark_line(marking, node.value->line, STARTS_PUBLIC);
    for (size_t i = 0; i < node_count(node); i++)
        mark_values(marking, node_at(node, i));
}

/* What the lines from `first` up to, but without, `end` parse to; empty if they do not. */
static Node parse_lines(Marking *marking, const Origin *origin, size_t first, size_t end)
{
    Strings part = {marking->lines.items + first, end - first, 0};
    const char *text = text_join(marking->arena, part, "\n");
    Documents documents = read_documents(marking->arena, origin, (Bytes){text, strlen(text)});
    return documents.count == 1 ? documents.items[0].root : NO_NODE;
}

/* A document that does not parse is judged by its lines before the problem. If they begin an
 * object that can hold no Secret, the problem's line and the one above it are public. */
static void mark_problem(Marking *marking, Location at)
{
    if (at.line < 1 || at.line > marking->lines.count)
        return;
    const char *const *lines = marking->lines.items;
    size_t end = at.line - 1, first = end;
    while (first > 0 && !text_starts_with(lines[first - 1], "---"))
        first--;
    Node head = parse_lines(marking, at.origin, first, end);
    if (!node_exists(head)) {
        /* The problem is in a value that began earlier. Without that top-level field nothing is
         * known of what it nests, so the kind has to be one whose schema is. */
        while (end > first && strchr(" \t-#", *lines[--end]))
            continue;
        head = parse_lines(marking, at.origin, first, end);
        if (!kind_find(node_text_at(head, "/apiVersion"), node_text_at(head, "/kind")) ||
            text_starts_with(lines[end], "stringData"))
            return;
    }
    if (!node_has(head, "/kind") || node_location(head).column != 1 ||
        secrecy_kind_may_hold_secrets(node_text_at(head, "/kind")) || is_kustomize_document(head) ||
        node_holds_secret(secrecy_flag_document(marking->arena, head, "")))
        return;
    mark_line(marking, at.line, STARTS_PUBLIC);
    mark_line(marking, at.line - 1, STARTS_PUBLIC);
}

static void mark_documents(Marking *marking, const Origin *origin, Bytes text)
{
    bool is_kustomization = is_kustomization_name(path_name(origin->path));
    EACH (document, read_documents(marking->arena, origin, text)) {
        if (document.problem)
            mark_problem(marking, document.problem_at);
        else
            mark_values(marking,
                        kustomize_flag_secrets(marking->arena, document.root, is_kustomization));
    }
}

bool *public_lines(Arena *arena, const Origin *origin, Bytes text, Strings lines)
{
    Arena *scratch = arena_new();
    Marking marking = {scratch, lines, NEW_ARRAY(scratch, uint8_t, lines.count)};
    mark_documents(&marking, origin, text);

    bool *is_public = NEW_ARRAY(arena, bool, lines.count);
    unsigned last = 0; /* the marks of the last line that had any */
    size_t last_indent = 0;
    EACH (line, lines) {
        unsigned marks = marking.marks[line_at.index];
        size_t indent = strspn(line, " ");
        if (marks) {
            /* A secret string may end on the line on which the next value starts. */
            is_public[line_at.index] = !(marks & STARTS_SECRET) && !(last & SECRET_GOES_ON);
            last = marks;
            last_indent = indent;
        } else if (line_is_separator(line)) {
            last = 0;
        } else if (line[indent] && indent <= last_indent) {
            last &= ~(unsigned)PUBLIC_GOES_ON;
        } else {
            is_public[line_at.index] = last & PUBLIC_GOES_ON && !(last & STARTS_SECRET);
        }
    }
    arena_free(scratch);
    return is_public;
}
