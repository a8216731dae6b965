#include "triage/suppression.h"

#include "doc/read.h"
#include "generated/catalogue/input.h"
#include <ctype.h>

typedef struct {
    Strings rules;
    bool has_reason, was_used;
    size_t line, first, last; /* where it stands, and what it covers; all from 1 */
    size_t furthest;          /* the greatest `last` of the file's comments up to this one */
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

/* What follows "# preadmit:" where that is meant as a suppression, or NULL. */
static const char *directive_in(const char *line)
{
    const char *other = NULL;
    for (const char *at = line; (at = strchr(at, '#')); at++) {
        const char *name = past_blanks(at + 1);
        if ((at > line && !isblank((unsigned char)at[-1])) || !text_starts_with(name, "preadmit:"))
            continue;
        const char *verb = past_blanks(name + strlen("preadmit:"));
        if (text_starts_with(verb, "ignore "))
            return verb;
        /* A script in a ConfigMap may have other comments that start so. */
        bool is_slip = text_starts_with(verb, "ign") || text_starts_with(verb, "disable") ||
                       text_starts_with(verb, "skip") || verb[strcspn(verb, "/ ")] == '/';
        other = is_slip ? verb : other;
    }
    return other;
}

/* With any other verb than `ignore`, it has no rules. */
static Comment parse_directive(Arena *arena, const char *text)
{
    Comment comment = {0};
    if (!text_starts_with(text, "ignore "))
        return comment;
    for (text = past_blanks(text + strlen("ignore "));; text = past_blanks(text + 1)) {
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

/* Spares splitting and keeping most files. */
static bool mentions_preadmit(const Origin *origin)
{
    if (origin->lacks_own_comments || !origin->read)
        return false;
    Arena *scratch = arena_new();
    Bytes text = origin->read(origin, scratch);
    bool mentions = text.data && text_may_have_own_comments(text);
    arena_free(scratch);
    return mentions;
}

static const Comments *comments_of(Suppressions *suppressions, const Origin *origin)
{
    Arena *arena = suppressions->files->arena;
    void **slot =
        map_slot(arena, &suppressions->by_origin, text_format(arena, "%p", (const void *)origin));
    if (*slot)
        return *slot;
    Comments *comments = *slot = NEW(arena, Comments);
    Strings lines =
        mentions_preadmit(origin) ? file_lines_of(suppressions->files, origin) : (Strings){0};
    for (size_t i = 0; i < lines.count; i++) {
        const char *directive = directive_in(lines.items[i]);
        if (!directive)
            continue;
        Comment comment = parse_directive(arena, directive);
        set_scope(&comment, lines, i);
        size_t earlier = comments->count ? comments->items[comments->count - 1].furthest : 0;
        comment.furthest = earlier > comment.last ? earlier : comment.last;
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

static bool ends_before(const void *comment, const void *location)
{
    return ((const Comment *)comment)->furthest < ((const Location *)location)->line;
}

static bool covers(Suppressions *suppressions, Finding *finding, Location at)
{
    if (!at.origin)
        return false;
    const Comments *comments = comments_of(suppressions, at.origin);
    for (size_t i = LOWER_BOUND(*comments, &at, ends_before);
         i < comments->count && comments->items[i].first <= at.line; i++) {
        Comment *comment = &comments->items[i];
        if (at.line > comment->last || !names_rule(comment, finding->rule))
            continue;
        comment->was_used = true;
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

static bool matches_a_rule(const char *pattern)
{
    for (const RuleId *rule = rule_catalogue; *rule; rule++)
        if (text_matches_wildcard((*rule)->id, pattern))
            return true;
    return false;
}

/* The comment's own words are not quoted, since the line may be part of a Secret's value. */
static Finding *misspelling_in(Arena *arena, const Comment *comment, Location at)
{
    if (!comment->rules.count)
        return finding_new(
            arena, RULE_INPUT_MISSPELT_SUPPRESSION, at,
            "this comment suppresses nothing: `ignore` and a rule must follow `preadmit:`");
    EACH (pattern, comment->rules) {
        if (matches_a_rule(pattern))
            continue;
        Finding *finding = finding_new(arena, RULE_INPUT_MISSPELT_SUPPRESSION, at,
                                       "this comment names a rule that does not exist");
        Strings ids = {0};
        for (const RuleId *rule = rule_catalogue; *rule; rule++)
            PUSH(arena, &ids, (*rule)->id);
        if (text_closest(pattern, ids))
            finding_fix(finding, "Write %s, if that is meant.", text_closest(pattern, ids));
        return finding;
    }
    return NULL;
}

Findings suppression_faults(Suppressions *suppressions, const Origin *origin, bool checks_all)
{
    Arena *arena = suppressions->files->arena;
    Findings faults = {0};
    EACH_REF (comment, *comments_of(suppressions, origin)) {
        Location at = {origin, (uint32_t)comment->line, 1, 2};
        Finding *finding = misspelling_in(arena, comment, at);
        if (!finding && checks_all && !comment->was_used)
            finding = finding_new(arena, RULE_INPUT_UNUSED_SUPPRESSION, at,
                                  "this comment suppresses nothing: there is no such finding here");
        if (finding)
            PUSH(arena, &faults, finding);
    }
    return faults;
}
