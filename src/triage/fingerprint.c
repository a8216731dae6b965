#include "triage/fingerprint.h"

#include "base/hash.h"

#include "kube/kind.h"
#include <inttypes.h>

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

static const char *hex(Arena *arena, uint64_t hash)
{
    return text_format(arena, "%016" PRIx64, hash);
}

/* Tells equal hashes apart by how many came before. */
static const char *numbered(Arena *arena, Map *seen, uint64_t tally, uint64_t hash, size_t first)
{
    size_t *count = map_ensure(arena, seen, hex(arena, tally), sizeof(size_t));
    return hex(arena, hash_number(hash, first + (*count)++));
}

const char *finding_fingerprint(Arena *arena, Map *seen, const Finding *finding,
                                const char *cluster)
{
    Identity id = finding->object;
    const char *parts[] = {finding->rule->id,
                           cluster,
                           id.group_kind,
                           id.ns,
                           id.kind ? id.name : location_file(finding->location),
                           finding->field};
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        hash = hash_text(hash, or_empty(parts[i]));
    /* A new fault comes after the old ones, so that it is never taken for one in a baseline. */
    return numbered(arena, seen, hash_number(hash, finding->older_in_field), hash,
                    finding->older_in_field);
}

Strings finding_synonym_fingerprints(Arena *arena, const Finding *finding, const char *cluster)
{
    Strings fingerprints = {0};
    Finding renamed = *finding;
    /* Release 0.1 gave no default namespace to a custom kind without its CRD. */
    if (finding->object.kind && !kind_versions(finding->object.group_kind).count &&
        kind_scope(finding->object.group_kind) == SCOPE_NAMESPACED) {
        renamed.object.ns = "";
        PUSH(arena, &fingerprints, finding_fingerprint(arena, &(Map){0}, &renamed, cluster));
        renamed.object = finding->object;
    }
    if (!finding->rule->synonym)
        return fingerprints;
    renamed.rule = finding->rule->synonym;
    Node fields = node_of(renamed.rule->fields);
    for (size_t i = 0; i == 0 || i < node_count(fields); i++) {
        renamed.field = node_text(node_at(fields, i));
        PUSH(arena, &fingerprints, finding_fingerprint(arena, &(Map){0}, &renamed, cluster));
    }
    return fingerprints;
}

/* Overlays rename a base's objects, and the fault is still the same. */
static uint64_t hash_without_name(Arena *arena, uint64_t hash, const char *text, Identity id)
{
    if (id.kind)
        text = text_replace(arena, text, identity_text(arena, id), id.kind);
    if (id.kind && *id.ns)
        text = text_replace(arena, text, text_concat(arena, " ", id.ns, "/"), " ");
    return hash_text(hash, text);
}

const char *finding_group_key(Arena *arena, Map *seen, const Finding *finding, const char *cluster)
{
    uint64_t hash =
        hash_text(hash_text(0, finding->rule->id), location_text(arena, finding->location));
    hash = hash_without_name(arena, hash_number(hash, finding->level), finding->message,
                             finding->object);
    EACH (detail, finding->details)
        hash = hash_without_name(arena, hash, detail, finding->object);
    return numbered(arena, seen, hash_text(hash, or_empty(cluster)), hash, 0);
}
