#include "systems/kyverno/classic/pattern.h"

#include "doc/json.h"
#include "doc/trail.h"
#include "systems/kyverno/classic/anchor.h"

typedef enum {
    FIT_YES,
    FIT_NO,
    FIT_UNKNOWN,
    FIT_UNMET,   /* the condition of this very anchor is not met */
    FIT_SKIPPED, /* nothing below was checked, since conditions were not met */
} Fit;

/* The latest mismatch. Conditions fail all the time, so nothing is spelled until the end. */
typedef struct {
    Node value, pattern;
    const char *key; /* the one that `value` stands under */
    Anchor anchor;
} Mismatch;

typedef struct {
    Arena *arena;
    Mismatch mismatch;
} Walk;

static Fit check(Walk *walk, const Trail *trail, Node value, Node pattern);

static Fit differ(Walk *walk, const Trail *trail, Anchor anchor, Node value, Node pattern)
{
    while (trail && !trail->key)
        trail = trail->up;
    walk->mismatch = (Mismatch){value, pattern, trail ? trail->key : "it", anchor};
    return node_has_flag(value, VALUE_UNKNOWN) || node_has_flag(pattern, VALUE_UNKNOWN)
               ? FIT_UNKNOWN
               : FIT_NO;
}

static Fit check_scalar(Walk *walk, const Trail *trail, Node value, Node pattern)
{
    if (node_has_flag(value, VALUE_UNKNOWN) && node_is(pattern, "?*"))
        return FIT_YES;
    bool known = !node_has_flag(value, VALUE_UNKNOWN) && !node_has_flag(pattern, VALUE_UNKNOWN);
    return known && pattern_accepts(walk->arena, value, pattern)
               ? FIT_YES
               : differ(walk, trail, ANCHOR_NONE, value, pattern);
}

/* Every item against the first pattern; only a pattern of lists is paired item by item. */
static Fit check_items(Walk *walk, const Trail *trail, Node list, Node patterns)
{
    bool paired = node_is_list(node_at(patterns, 0));
    size_t count = node_count(paired ? patterns : list), skipped = 0;
    if (!node_count(patterns) || node_count(list) < count)
        return differ(walk, trail, ANCHOR_NONE, list, patterns);
    for (size_t i = 0; i < count; i++) {
        Fit fit =
            check(walk, TRAIL_INDEX(trail, i), node_at(list, i), node_at(patterns, paired ? i : 0));
        if (fit == FIT_NO || fit == FIT_UNKNOWN)
            return fit;
        skipped += fit != FIT_YES;
    }
    return skipped && skipped == count ? FIT_SKIPPED : FIT_YES;
}

static Fit check_existence(Walk *walk, const Trail *trail, Node list, Node patterns)
{
    EACH_ITEM (pattern, patterns) {
        Fit best = FIT_NO;
        EACH_ITEM (item, list) {
            Fit fit = check(walk, trail, item, pattern);
            if (fit == FIT_YES || (fit == FIT_UNKNOWN && best == FIT_NO))
                best = fit;
        }
        if (best != FIT_YES)
            return best == FIT_NO ? differ(walk, trail, ANCHOR_EXISTENCE, list, pattern) : best;
    }
    return FIT_YES;
}

/* The keys of labels and annotations may be wildcards. */
static Node member_for(const Trail *trail, Node map, const char *key)
{
    Node value = node_member(map, key);
    if (value.value || !trail || !trail->key || !strpbrk(key, "*?") ||
        !TEXT_IS_ONE_OF(trail->key, "labels", "annotations"))
        return value;
    EACH_MEMBER (name, candidate, map)
        if (text_matches_wildcard(name, key))
            return candidate;
    return value;
}

static Fit check_member(Walk *walk, const Trail *above, Node map, const char *written, Node pattern)
{
    Anchor anchor = anchor_of(written);
    const Trail *trail = TRAIL_KEY(above, anchor ? anchor_key(walk->arena, written) : written);
    Node value = member_for(above, map, trail->key);
    if (anchor && !node_exists(value))
        return anchor == ANCHOR_CONDITION ? FIT_UNMET : FIT_YES;
    if (anchor == ANCHOR_NEGATION) {
        differ(walk, trail, anchor, value, pattern);
        return FIT_NO;
    }
    if (anchor == ANCHOR_EXISTENCE)
        return check_existence(walk, trail, value, pattern);
    if (!anchor && node_is(pattern, "*"))
        return node_is_set(value) ? FIT_YES : differ(walk, trail, anchor, value, pattern);
    Fit fit = check(walk, trail, value, pattern);
    bool conditional = anchor == ANCHOR_CONDITION || anchor == ANCHOR_GLOBAL;
    return conditional && fit != FIT_YES && fit != FIT_UNKNOWN ? FIT_UNMET : fit;
}

static bool comes_first(const char *key)
{
    Anchor anchor = anchor_of(key);
    return anchor && anchor != ANCHOR_GLOBAL;
}

/* An unmet condition outweighs what its sibling anchors find. */
static Fit check_anchors(Walk *walk, const Trail *trail, Node map, Node pattern)
{
    Fit verdict = FIT_YES;
    Mismatch first = {0};
    size_t met = 0, skipped = 0;
    EACH_MEMBER (key, wanted, pattern) {
        if (!comes_first(key))
            continue;
        Fit fit = check_member(walk, trail, map, key, wanted);
        if (fit == FIT_UNMET)
            return FIT_SKIPPED;
        met += fit == FIT_YES;
        skipped += fit == FIT_SKIPPED;
        if (fit == FIT_UNKNOWN || (fit == FIT_NO && verdict == FIT_YES)) {
            verdict = fit;
            first = walk->mismatch;
        }
    }
    if (verdict != FIT_YES)
        walk->mismatch = first;
    return verdict == FIT_YES && skipped && !met ? FIT_SKIPPED : verdict;
}

/* Kyverno stops at the first key that does not pass. It takes those with anchors at or below them
 * first, from z to a, and then the others from a to z. */
static bool is_checked_before(Member a, Member b)
{
    bool a_anchored = anchor_of(a.key) || anchor_within(node_of(a.value), "(<=X^");
    bool b_anchored = anchor_of(b.key) || anchor_within(node_of(b.value), "(<=X^");
    return a_anchored != b_anchored ? a_anchored : (strcmp(a.key, b.key) > 0) == a_anchored;
}

static Fit check_map(Walk *walk, const Trail *trail, Node map, Node pattern)
{
    Fit verdict = check_anchors(walk, trail, map, pattern);
    if (verdict != FIT_YES)
        return verdict;
    Member decisive = {0};
    Mismatch mismatch = {0};
    EACH_MEMBER (key, wanted, pattern) {
        Fit fit = comes_first(key) ? FIT_YES : check_member(walk, trail, map, key, wanted);
        Member member = {key, wanted.value};
        if (fit != FIT_YES && (!decisive.key || is_checked_before(member, decisive))) {
            verdict = fit;
            decisive = member;
            mismatch = walk->mismatch;
        }
    }
    if (decisive.key)
        walk->mismatch = mismatch;
    return verdict;
}

static Fit check(Walk *walk, const Trail *trail, Node value, Node pattern)
{
    if (node_is_map(pattern) || node_is_list(pattern)) {
        if (node_type(value) != node_type(pattern))
            return differ(walk, trail, ANCHOR_NONE, value, pattern);
        return (node_is_map(pattern) ? check_map : check_items)(walk, trail, value, pattern);
    }
    if (!node_is_list(value))
        return check_scalar(walk, trail, value, pattern);
    EACH_ITEM (item, value) {
        Fit fit = check_scalar(walk, trail, item, pattern);
        if (fit != FIT_YES)
            return fit;
    }
    return FIT_YES;
}

static const char *describe(Arena *arena, Mismatch mismatch)
{
    const char *wanted = node_show(arena, mismatch.pattern);
    if (mismatch.anchor == ANCHOR_NEGATION)
        return text_format(arena, "%s must not be set", mismatch.key);
    if (mismatch.anchor == ANCHOR_EXISTENCE)
        return text_format(arena, "%s must have an item that matches %s", mismatch.key, wanted);
    if (!node_exists(mismatch.value))
        return text_format(arena, "%s is missing, and must match %s", mismatch.key, wanted);
    return text_format(arena, "%s must match %s", mismatch.key, wanted);
}

RuleResult pattern_check(Arena *arena, Node object, Node pattern)
{
    Walk walk = {.arena = arena};
    Fit fit = check(&walk, NULL, object, pattern);
    if (fit != FIT_NO && fit != FIT_UNKNOWN)
        return (RuleResult){.status = fit == FIT_YES ? RESULT_PASS : RESULT_SKIP};
    RuleResult result = {
        .status = RESULT_FAIL, .at = walk.mismatch.value, .clause = walk.mismatch.pattern};
    if (fit == FIT_NO) {
        result.label = describe(arena, walk.mismatch);
    } else {
        result.status = RESULT_UNKNOWN;
        result.message = "a value that only the cluster knows";
    }
    return result;
}

ResultStatus pattern_test(Arena *arena, Node object, Node pattern)
{
    Walk walk = {.arena = arena};
    Fit fit = check(&walk, NULL, object, pattern);
    return fit == FIT_YES       ? RESULT_PASS
           : fit == FIT_NO      ? RESULT_FAIL
           : fit == FIT_UNKNOWN ? RESULT_UNKNOWN
                                : RESULT_SKIP;
}
