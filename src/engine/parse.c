/* A part parses its own files, into its own arena. */
#include "engine/run.h"

const Manifest *parse_manifest(EngineRun *run, const Manifest *manifest)
{
    if (!manifest || !manifest_is_unparsed(manifest))
        return manifest;
    const char *file = node_location(manifest->object).origin->path;
    Manifests *siblings = map_ensure(run->arena, &run->parsed_files, file, sizeof(Manifests));
    if (!siblings->count && part_owns(run->part, manifest->id))
        *siblings = run->inventory->parse_siblings(run->inventory, run->arena, manifest);
    if (siblings->count)
        return siblings->items[manifest->position];
    part_needs_all(run->part);
    return NULL;
}

Manifests parse_manifests(EngineRun *run, Manifests manifests)
{
    if (!run->inventory->parse_siblings)
        return manifests;
    Manifests parsed = {0};
    EACH (manifest, manifests) {
        const Manifest *own = parse_manifest(run, manifest);
        if (!own)
            break;
        PUSH(run->arena, &parsed, own);
    }
    return parsed;
}
