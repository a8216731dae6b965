#include "triage/suppression.h"

#include <ctype.h>

typedef struct {
    Strings rules;
    bool has_reason;
    size_t line, first, last; /* where it stands, and what it covers; all from 1 */
} Comment;

typedef VECTOR(Comment) Comments;

static const char *past_blanks(const char *text)
{
    return text + strspn(text, " \t");
}

static bool holds_content(const char *line)
{
    char first = *past_blanks(line);
    return first && first != '#';
}

/* What follows "# preadmit: ignore", or NULL. */
static const char *directive_in(const char *line)
{
    for (const char *at = line; (at = strchr(at, '#')); at++) {
        const char *name = past_blanks(at + 1);
        if ((at > line && !isblank((unsigned char)at[-1])) || !text_starts_with(name, "preadmit:"))
            continue;
        const char *verb = past_blanks(name + strlen("preadmit:"));
        if (text_starts_with(verb, "ignore "))
            return past_blanks(verb + strlen("ignore "));
    }
    return NULL;
}

static Comment parse_directive(Arena *arena, const char *text)
{
    Comment comment = {0};
    for (;; text = past_blanks(text + 1)) {
        size_t length = strcspn(text, " \t,:");
        PUSH(arena, &comment.rules, text_slice(arena, text, length));
        text += length;
        if (*text != ',')
            break;
    }
    comment.has_reason = text[strspn(text, " \t:-")] != '\0';
    return comment;
}

/* The items of a list may stand in the column of its key, and are still below it. */
static size_t depth_of(const char *line)
{
    size_t indent = strspn(line, " ");
    return 2 * indent + (line[indent] == '-');
}

static bool opens_document(Strings lines, size_t index)
{
    while (index > 0 && !holds_content(lines.items[index - 1]))
        index--;
    return index == 0 || line_is_separator(lines.items[index - 1]);
}

/* A comment covers its own line, or else the next, with all that is nested below that. Before the
 * first line of a document it covers the document. */
static void set_scope(Comment *comment, Strings lines, size_t index)
{
    bool alone = !holds_content(lines.items[index]);
    bool whole = line_is_separator(lines.items[index]) || (alone && opens_document(lines, index));
    size_t first = index + line_is_separator(lines.items[index]);
    while (first < lines.count && !holds_content(lines.items[first]))
        first++;
    size_t end = first + 1;
    for (; end < lines.count && !line_is_separator(lines.items[end]); end++)
        if (!whole && holds_content(lines.items[end]) &&
            depth_of(lines.items[end]) <= depth_of(lines.items[first]))
            break;
    comment->line = index + 1;
    comment->first = first + 1;
    comment->last = end;
}

static const Comments *comments_of(Suppressions *suppressions, const Origin *origin)
{
    Arena *arena = suppressions->files->arena;
    void **slot =
        map_slot(arena, &suppressions->by_origin, text_format(arena, "%p", (const void *)origin));
    if (*slot)
        return *slot;
    Comments *comments = *slot = NEW(arena, Comments);
    Strings lines = file_lines_of(suppressions->files, origin);
    for (size_t i = 0; i < lines.count; i++) {
        const char *directive = directive_in(lines.items[i]);
        if (!directive)
            continue;
        Comment comment = parse_directive(arena, directive);
        set_scope(&comment, lines, i);
        PUSH(arena, comments, comment);
    }
    return comments;
}

static bool names_rule(const Comment *comment, RuleId rule)
{
    EACH (pattern, comment->rules)
        if (text_matches_wildcard(rule->id, pattern) ||
            (rule->synonym && text_matches_wildcard(rule->synonym->id, pattern)))
            return true;
    return false;
}

static bool covers(Suppressions *suppressions, Finding *finding, Location at)
{
    if (!at.origin)
        return false;
    const Comments *comments = comments_of(suppressions, at.origin);
    EACH_REF (comment, *comments) {
        if (at.line < comment->first || at.line > comment->last ||
            !names_rule(comment, finding->rule))
            continue;
        if (comment->has_reason)
            return true;
        finding_detail(finding,
                       "the comment at %s:%zu suppresses nothing until a reason follows the rule",
                       at.origin->path, comment->line);
    }
    return false;
}

bool is_suppressed(Suppressions *suppressions, Finding *finding)
{
    if (covers(suppressions, finding, finding->location))
        return true;
    /* Which of these is the finding's own place depends on the edit. */
    EACH (related, finding->related)
        if (related.is_cause && covers(suppressions, finding, related.location))
            return true;
    return false;
}
