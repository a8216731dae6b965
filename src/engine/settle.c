/* The old state went through admission once, and admission is not retroactive: what runs keeps
 * running. So only defaults and mutations are replayed, and objections are dropped. */
#include "doc/edit.h"
#include "engine/chain.h"
#include "kube/kind.h"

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

/* Any other kind decodes by its CRD, which the next commit may change. */
static bool has_built_in_schema(const Object *object)
{
    return kind_find(node_text_at(object->old_manifest, "/apiVersion"), object->id.kind);
}

Node settle_decoded(Cluster *before, const Object *object, bool *readable)
{
    const Settings *settings = before->run->settings;
    uint32_t stamp = (uint32_t)settings->kube_newest_minor << 24 |
                     (uint32_t)settings->kube_minor << 16 | settings->apply;
    DecodeCache *decode_cache = carry_decode_cache(before, object);
    *readable = decode_cache && decode_cache->decoded && decode_cache->settings == stamp;
    if (*readable)
        return node_of(decode_cache->decoded);

    bool live = node_exists(object->live);
    Chain chain = open_for(before, object, live ? object->live : object->old_manifest);
    const Manifest *source = entry_of(object)->old_source;
    if (!live && source)
        chain.object =
            object_with_metadata(chain.request.arena, chain.object, source->added_metadata);
    if (live && *object->id.ns && !node_has(chain.object, "/metadata/namespace"))
        chain.object =
            node_set_text(chain.request.arena, chain.object, "/metadata/namespace", object->id.ns);
    chain.request.written = chain.object;
    chain.request.id.api_version = node_text_at(chain.object, "/apiVersion");
    chain_run(&chain, live ? PHASE_DECODE : PHASE_APPLY, PHASE_DECODE);
    *readable = !chain.stopped;
    if (*readable && decode_cache && !decode_cache->decoded && has_built_in_schema(object)) {
        chain.object = node_rescue(decode_cache->arena, chain.request.arena, chain.object);
        decode_cache->decoded = chain.object.value;
        decode_cache->settings = stamp;
    }
    chain_close(&chain, false);
    return chain.object;
}

Node settle_mutated(Cluster *before, const Object *object)
{
    Chain chain = open_for(before, object, object->stored);
    chain_run(&chain, PHASE_MUTATE, PHASE_MUTATE_WEBHOOK);
    chain_close(&chain, false);
    return chain.object;
}
