/* What reading has to say, each thing once. */
#include "workspace/compare/delta.h"

bool wants_cluster(const Comparer *comparer, const char *cluster)
{
    const Transition *transition = comparer->transition;
    if (!transition->state->reader->selection->cluster || !cluster)
        return true;
    const ClusterSources *sources = map_get(&transition->layout->by_name, cluster);
    if (!sources && transition->old_layout)
        sources = map_get(&transition->old_layout->by_name, cluster);
    return sources && sources->wanted;
}

static const char *finding_key(Arena *arena, const Finding *finding)
{
    return text_format(arena, "%s %s %s", finding->rule->id,
                       location_text(arena, finding->location), finding->message);
}

void remark_finding(Comparer *comparer, const char *cluster, const Finding *finding)
{
    Arena *arena = comparer->arena;
    if (!wants_cluster(comparer, cluster))
        return;
    const char *key = finding_key(arena, finding);
    Finding *own = map_get(&comparer->said, key);
    if (!own) {
        /* A copy: the original outlives this comparison, whose reader may alter it. */
        own = arena_copy(arena, finding, sizeof(Finding));
        own->arena = arena;
        own->details.capacity = own->details.count;
        own->related.capacity = own->related.count;
        own->replacements.capacity = own->replacements.count;
        map_put(arena, &comparer->said, key, own);
        PUSH(arena, &comparer->reading->findings, own);
    }
    if (cluster && map_add(arena, &comparer->said, text_concat(arena, key, "\n", cluster)))
        PUSH(arena, &own->clusters, cluster);
}

void remark_preexisting(Comparer *comparer, const Finding *finding)
{
    Arena *arena = comparer->arena;
    comparer->reading->preexisting += map_add(
        arena, &comparer->said, text_concat(arena, finding_key(arena, finding), "\n\n", ""));
}

void remark_skip(Comparer *comparer, Skipped skipped)
{
    Arena *arena = comparer->arena;
    if (map_add(arena, &comparer->said, text_concat(arena, skipped.file, "\n", skipped.reason)))
        PUSH(arena, &comparer->reading->skipped, skipped);
}

void remark_output(Comparer *comparer, const char *cluster, const RenderOutput *output)
{
    EACH (finding, output->findings)
        remark_finding(comparer, cluster, finding);
    EACH (skipped, output->skipped)
        if (wants_cluster(comparer, cluster))
            remark_skip(comparer, skipped);
    EACH (hole, output->holes)
        if (wants_cluster(comparer, cluster))
            remark_skip(comparer, hole.skipped);
}

void remark_assumption(Comparer *comparer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const char *text = text_vformat(comparer->arena, format, arguments);
    va_end(arguments);
    if (map_add(comparer->arena, &comparer->said, text))
        PUSH(comparer->arena, &comparer->reading->assumptions, text);
}
