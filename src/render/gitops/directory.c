#include "render/gitops/directory.h"

#include "generated/catalogue/gitops.h"
#include "render/kustomize/kustomize.h"
#include "render/objects/broken_text.h"

const Entry *directory_of_root(RenderJob *job, const Root *root, Node path, const char *tool)
{
    Miss miss = MISS_ABSENT;
    const Entry *entry = job_find(job, root->path, &miss);
    if (entry && entry->kind == ENTRY_DIRECTORY)
        return entry;
    if (!entry && miss == MISS_SUBMODULE)
        job_skip(job, job_find(job, "", NULL), "%s %s", root->path, miss_text(miss));
    else
        job_fail(job, RULE_GITOPS_MISSING_PATH, node_location(path),
                 "%s applies nothing here: %s %s", tool, root->path,
                 entry ? "is no directory" : miss_text(miss));
    return NULL;
}

bool file_holds_objects(Arena *arena, const Entry *file)
{
    bool broken = false;
    EACH (document, entry_documents(file)) {
        if (node_has(document.root, "/kind") &&
            (node_has(document.root, "/apiVersion") || node_has(document.root, "/metadata/name")))
            return true;
        broken = broken || document.problem;
    }
    Bytes text = broken ? entry_bytes(arena, file, &(Error){.arena = arena}) : (Bytes){"", 0};
    return !text.data || strlen(text.data) != text.length || text_has_top_level_kind(text.data);
}
