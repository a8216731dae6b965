#include "render/kustomize/holes.h"

#include "base/hash.h"
#include "render/kustomize/inputs.h"

BuildHole *holes_last(Build *build)
{
    return &build->notes->holes.items[build->notes->holes.count - 1];
}

BuildHole *holes_add(Build *build, HoleKind kind, Node at, const char *name, const char *reason)
{
    BuildHole hole = {.kind = kind,
                      .name = name,
                      .skipped = {build->frame->file->origin.path, build_placed(build, at, reason)},
                      .digest = hash_text(node_hash(at), name)};
    PUSH(build->arena, &build->notes->holes, hole);
    return holes_last(build);
}

void holes_add_encrypted(Build *build, HoleKind kind, const Entry *file, const char *reason)
{
    Bytes bytes = entry_bytes(build->arena, file, &(Error){.arena = build->arena});
    BuildHole hole = {.kind = kind,
                      .name = text_concat(build->arena, "the encrypted ", file->origin.path, ""),
                      .skipped = {file->origin.path, reason},
                      .digest = hash_bytes(0, bytes.data ? bytes.data : "", bytes.length)};
    PUSH(build->arena, &build->notes->holes, hole);
    build_spend(build, NO_NODE, bytes.length);
}

void holes_add_input(Build *build, BuildHole *hole, const char *path)
{
    if (hole->inputs && text_equal(hole->inputs->text, path))
        return;
    hole->inputs = text_list_add(build->arena, hole->inputs, path);
    build_spend(build, NO_NODE, sizeof(TextList));
}

static void mark_rewritten(Build *build, BuildHole *hole, Resource *resource)
{
    resource->rewritten_by = hole->name;
    holes_add_input(build, hole, resource->file);
}

void holes_may_rewrite(Build *build, Resource *resource)
{
    if (build_goes_on(build))
        mark_rewritten(build, holes_last(build), resource);
}

void holes_may_rewrite_all(Build *build, Resources *resources)
{
    EACH_RESOURCE (resource, resources)
        holes_may_rewrite(build, resource);
}

void holes_may_configure(Build *build, Resources *resources)
{
    EACH_REF (hole, build->notes->holes)
        if (hole->kind == HOLE_CONFIGURATION)
            EACH_RESOURCE (resource, resources)
                if (gvk_is_custom(resource->id.gvk))
                    mark_rewritten(build, hole, resource);
}

bool holes_include(const Build *build, HoleKind kind)
{
    EACH_REF (hole, build->notes->holes)
        if (hole->kind == kind)
            return true;
    return false;
}

bool holes_may_hold_objects(const Build *build)
{
    return holes_include(build, HOLE_OBJECTS);
}

void holes_depend_on(Build *build, const char *path)
{
    EACH_REF (hole, build->notes->holes)
        if (hole->kind == HOLE_OBJECTS)
            holes_add_input(build, hole, path);
}

void holes_depend_on_named(Build *build, Node settings, const char *field)
{
    if (!holes_may_hold_objects(build))
        return;
    EACH (path, inputs_named_in(build->arena, build->frame->directory, settings, field)) {
        const Entry *entry = job_find(build->job, path, NULL);
        if (entry)
            holes_depend_on(build, entry->path);
    }
}

void holes_report(Build *build)
{
    EACH_REF (found, build->notes->holes) {
        Hole hole = {.skipped = found->skipped, .digest = found->digest};
        Map seen = {0};
        for (const TextList *input = found->inputs; input; input = input->earlier)
            if (map_add(build->arena, &seen, input->text))
                PUSH(build->arena, &hole.inputs, input->text);
        job_add_hole(build->job, hole);
    }
}
