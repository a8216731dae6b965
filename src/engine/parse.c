/* A part parses its own files, into its own arena. */
#include "engine/run.h"

const Manifest *parse_manifest(EngineRun *run, const Manifest *manifest)
{
    if (!manifest || !manifest_is_unparsed(manifest))
        return manifest;
    if (run->recent_file.unparsed != manifest->siblings) {
        const char *file = node_location(manifest->object).origin->path;
        Manifests *parsed = map_ensure(run->arena, &run->parsed_files, file, sizeof(Manifests));
        if (!parsed->count && part_owns(run->part, manifest->id))
            *parsed = run->inventory->parse_siblings(run->inventory, run->arena, manifest);
        run->recent_file.unparsed = manifest->siblings;
        run->recent_file.parsed = *parsed;
    }
    if (run->recent_file.parsed.count)
        return run->recent_file.parsed.items[manifest->position];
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
