/* The old state went through admission once, and admission is not retroactive: what runs keeps
 * running. So only defaults and mutations are replayed, and objections are dropped. */
#include "engine/chain.h"

static Chain open_for(Cluster *before, const Object *object, Node from)
{
    return chain_open((Request){.cluster = before,
                                .operation = ON_CREATE,
                                .id = object->id,
                                .apply = APPLY_LAX | before->run->settings->apply,
                                .user = &before->run->settings->requester,
                                .settling = true},
                      from);
}

Node settle_decoded(Cluster *before, const Object *object, bool *readable)
{
    bool live = node_exists(object->live);
    Chain chain = open_for(before, object, live ? object->live : object->old_manifest);
    chain.request.id.api_version = node_text_at(chain.object, "/apiVersion");
    chain_run(&chain, live ? PHASE_DECODE : PHASE_APPLY, PHASE_DECODE);
    chain_close(&chain, false);
    *readable = !chain.stopped;
    return chain.object;
}

Node settle_mutated(Cluster *before, const Object *object)
{
    Chain chain = open_for(before, object, object->stored);
    chain_run(&chain, PHASE_MUTATE, PHASE_MUTATE_WEBHOOK);
    chain_close(&chain, false);
    return chain.object;
}
