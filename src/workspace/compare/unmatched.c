/* `images` entries and patch targets that this change leaves without a match. */
#include "workspace/compare/delta.h"

typedef struct {
    Comparer *comparer;
    Map matched;                    /* the set of places of those that match under some root */
    Map old_unmatched, old_matched; /* sets of digests */
} MatcherIndex;

static const char *digest_key(Arena *arena, const Matcher *matcher)
{
    return text_from_int(arena, (int64_t)matcher->digest);
}

static void index_unit(MatcherIndex *index, const Unit *unit)
{
    Arena *arena = index->comparer->arena;
    if (unit->before)
        EACH_REF (matcher, unit->before->output.matchers)
            map_add(arena, matcher->problem ? &index->old_unmatched : &index->old_matched,
                    digest_key(arena, matcher));
    if (unit->after)
        EACH_REF (matcher, unit->after->output.matchers)
            if (!matcher->problem && matcher->shared)
                map_add(arena, &index->matched, location_text(arena, matcher->at));
}

static bool is_brought_by_change(const MatcherIndex *index, const Matcher *matcher)
{
    const Comparer *comparer = index->comparer;
    const char *digest = digest_key(comparer->arena, matcher);
    const DirtyPaths *dirty = &comparer->transition->advance->dirty;
    if (map_get(&index->old_unmatched, digest))
        return false;
    /* An entry that is left over from a removed object is harmless, unless that was renamed. */
    if (map_get(&index->old_matched, digest))
        return matcher->has_near_name && !matcher->shared;
    return !is_continuous(comparer) || map_get(dirty, location_file(matcher->at)) ||
           map_get(dirty, matcher->content_file);
}

/* A target without a name, such as "every Deployment", is a rule that may well have no object. */
static bool is_miss(const MatcherIndex *index, const Matcher *matcher)
{
    return matcher->problem && (matcher->names_one || matcher->has_near_name) &&
           !map_get(&index->matched, location_text(index->comparer->arena, matcher->at));
}

void report_unmatched(Comparer *comparer)
{
    MatcherIndex index = {.comparer = comparer};
    EACH (unit, comparer->units)
        index_unit(&index, unit);
    EACH (unit, comparer->units) {
        if (!unit->after || !unit->selected || !unit->wanted || !unit->applied || unit->tentative)
            continue;
        EACH_REF (matcher, unit->after->output.matchers) {
            if (!is_miss(&index, matcher))
                continue;
            Finding *finding =
                finding_new(comparer->arena, matcher->rule, matcher->at, "%s", matcher->problem);
            finding->fix = matcher->fix;
            if (is_brought_by_change(&index, matcher))
                remark_finding(comparer, NULL, finding);
            else
                remark_preexisting(comparer, finding);
        }
    }
}
