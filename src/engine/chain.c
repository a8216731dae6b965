#include "engine/chain.h"

#include "doc/edit.h"
#include "doc/patch.h"
#include "engine/budget.h"
#include "engine/rebase.h"

enum { REQUEST_ARENA = 16 << 10 };

Chain chain_open(Request request, Node object)
{
    /* Requests nest, since a look-up may settle an old object, so there is a stack of arenas. */
    EngineRun *run = request.cluster->run;
    request.arena = run->spare_arenas.count ? run->spare_arenas.items[--run->spare_arenas.count]
                                            : arena_new_sized(REQUEST_ARENA);
    return (Chain){.request = request,
                   .stages = route_of(run, request.id.group_kind)->stages,
                   .object = object,
                   .patched = request.written};
}

void chain_close(Chain *chain, bool commits)
{
    Request *req = &chain->request;
    EngineRun *run = req->cluster->run;
    chain->object = node_rescue(run->arena, req->arena, chain->object);
    chain->patched = node_rescue(run->arena, req->arena, chain->patched);
    EACH_REF (mutation, chain->mutations)
        mutation->patch = node_rescue(run->arena, req->arena, mutation->patch);
    if (commits && chain->verdict != VERDICT_DENIED)
        EACH (stage, chain->stages)
            if (stage->commit && stage->on & req->operation)
                stage->commit(req, chain->object);
    arena_reset(req->arena);
    PUSH(run->arena, &run->spare_arenas, req->arena);
}

void chain_record(Chain *chain, Node next, const char *by)
{
    Request *req = &chain->request;
    if (!node_exists(chain->patched))
        return;
    const Schema *schema = schema_of(req->id.api_version, req->id.kind);
    Node patch = rebase_edit(req->arena, schema, chain->object, next, chain->patched);
    Error error = {.arena = req->arena};
    Node patched = patch_apply(req->arena, chain->patched, patch, 0, &error, NULL);
    if (!node_count(patch) || !node_exists(patched))
        return;
    Arena *lasting = cluster_arena(req->cluster);
    chain->patched = patched;
    PUSH(lasting, &chain->mutations, (Mutation){text_copy(lasting, by), patch});
}

static void run_phases(Chain *chain, Phase first, Phase last);

/* What a mutation adds that the type lacks is dropped, not refused. */
static void decode_again(Chain *chain)
{
    unsigned apply = chain->request.apply;
    const Stage *interrupted = chain->stage;
    chain->request.apply |= APPLY_LAX;
    run_phases(chain, PHASE_DECODE, PHASE_DECODE);
    chain->stage = interrupted;
    chain->request.apply = apply;
}

Node request_credit(Request *req, Node object, const char *by)
{
    Chain *chain = (Chain *)req;
    if (node_equal(object, chain->object) || !request_may_add(req, chain->object, object, by))
        return chain->object;
    chain_record(chain, object, by);
    chain->object = object;
    chain->mutated |= chain->stage->phase > PHASE_MUTATE;
    decode_again(chain);
    return chain->object;
}

static void run_stage(Chain *chain, const Stage *stage)
{
    Request *req = &chain->request;
    if (chain->stopped || !(stage->on & req->operation))
        return;
    chain->stage = stage;
    if (stage->validate)
        stage->validate(req, chain->object);
    if (!stage->mutate)
        return;
    Node next = stage->mutate(req, chain->object);
    if (stage->phase <= PHASE_DECODE || stage->unlisted)
        chain->object = next;
    else
        request_credit(req, next, stage->name);
}

static void run_phases(Chain *chain, Phase first, Phase last)
{
    EACH (stage, chain->stages)
        if (stage->phase >= first && stage->phase <= last)
            run_stage(chain, stage);
}

void chain_run(Chain *chain, Phase first, Phase last)
{
    run_phases(chain, first, last < PHASE_MUTATE_WEBHOOK ? last : PHASE_MUTATE_WEBHOOK);
    if (chain->mutated)
        run_phases(chain, PHASE_MUTATE, PHASE_MUTATE);
    run_phases(chain, first > PHASE_VALIDATE ? first : PHASE_VALIDATE, last);
}
