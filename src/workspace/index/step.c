/* Which of the changed entries may hold manifests. */
#include "workspace/index/state.h"

/* As in .gitignore: a glob without a "/" matches a name at any depth. */
static bool glob_covers(const char *glob, const char *path, Arena *scratch)
{
    const char *slash = strchr(glob, '/');
    bool anchored = slash && slash[1];
    glob = path_clean(scratch, glob + (*glob == '/' && *path != '/'));
    return path_matches(path, text_concat(scratch, anchored ? "" : "**/", glob, "/**"));
}

static bool any_covers(Strings globs, const char *path, Arena *scratch)
{
    EACH (glob, globs)
        if (glob_covers(glob, path, scratch))
            return true;
    return false;
}

bool reader_excludes(const Reader *reader, const char *path, Arena *scratch)
{
    return any_covers(reader->selection->excludes, path, scratch);
}

bool step_excludes(const FileChanges *step, const Entry *entry, Arena *scratch)
{
    return any_covers(step->excludes, entry->origin.path, scratch) ||
           path_within_any(entry->origin.path, step->set_aside);
}

/* What is wrong with an entry that stands where manifests may be, but is no file. */
static const char *problem_of(Arena *arena, Snapshot *snapshot, const Entry *entry)
{
    Miss miss;
    if (entry->kind == ENTRY_DIRECTORY)
        return entry_problem(entry);
    if (entry->kind != ENTRY_LINK || !is_manifest_name(entry->name) ||
        snapshot_find(snapshot, entry->path, &miss) || miss == MISS_SUBMODULE)
        return NULL;
    return miss == MISS_LOOP
               ? "it is a loop of symbolic links"
               : text_concat(arena, "it is a symbolic link whose target ", miss_text(miss), "");
}

void step_survey(FileChanges *step, Arena *arena, Reader *reader, bool parse)
{
    EACH (change, step->changes) {
        const Entry *entry = change.after;
        if (!entry)
            continue;
        bool named = map_get(&step->named, entry->path) != NULL;
        const char *problem = problem_of(arena, step->snapshot, entry);
        bool wanted =
            problem || (entry->kind == ENTRY_FILE && (named || is_manifest_name(entry->name)));
        if (!wanted || step_excludes(step, entry, arena))
            continue;
        SourceFile *file = source_file_new(arena, entry);
        file->named = named;
        file->expectation = map_get(&step->piped, entry->path) ? PIPED
                            : named                            ? NAMED
                                                               : CAME_ACROSS;
        file->problem = problem ? text_copy(file->arena, problem) : NULL;
        PUSH(arena, &step->files, file);
    }
    source_files_survey(step->files, &reader->renderer, parse, reader->selection->threads);
}
