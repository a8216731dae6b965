/* What an audit need not work out again at the next commit. */
#include "base/hash.h"
#include "engine/run.h"

DecodeCache *carry_decode_cache(const Cluster *cluster, const Object *object)
{
    /* Parts would write the cache from several threads. */
    const Manifest *source = entry_of(object)->old_source;
    bool is_kept = source && cluster->run->settings->commit_time && !cluster->run->part &&
                   !node_exists(object->live);
    return is_kept ? source->decode_cache : NULL;
}

void *object_carried(Cluster *cluster, const Object *object, Node state, size_t size)
{
    DecodeCache *cache = carry_decode_cache(cluster, object);
    if (!cache || !state.value || cache->decoded != state.value)
        return NULL;
    if (!cache->derived)
        cache->derived = arena_alloc(cache->arena, size);
    return cache->derived;
}

/* False where there is a policy, which may read anything. */
static bool add_consulted(Cluster *before, const Stage *stage, const char *ns, uint64_t *digest)
{
    for (const char *const *kind = stage->consults; *kind; kind++)
        EACH (object,
              text_equal(*kind, "Namespace") ? (Objects){0} : cluster_list(before, *kind, ns)) {
            if (stage->phase > PHASE_MUTATE)
                return false;
            *digest = hash_number(*digest, node_hash(object->stored));
        }
    return true;
}

uint64_t cluster_mutation_digest(Cluster *cluster, const char *kind, const char *ns)
{
    Cluster *before = cluster->before;
    uint64_t digest = hash_text(node_hash(cluster_get(before, "Namespace", "", ns)),
                                cluster->run->inventory->cluster);
    EACH (stage, cluster_stages(before, kind))
        if (stage->mutate && stage->consults &&
            (!add_consulted(before, stage, ns, &digest) ||
             !add_consulted(before, stage, "", &digest)))
            return 0;
    return digest;
}
