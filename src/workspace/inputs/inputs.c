/* From the paths on the command line to files. */
#include "source/disk.h"
#include "source/memory.h"
#include "workspace/inputs/internal.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { MOST_LEVELS = 256 };

typedef struct {
    Workspace *workspace;
    Input *input;
    const char *root;    /* of the snapshot, absolute */
    Repository *ignorer; /* NULL where nothing is ignored */
    Map seen;
} Gathering;

Strings input_paths(const Workspace *workspace)
{
    Strings paths = workspace->selection->paths;
    if (!paths.count)
        PUSH(workspace->arena, &paths, ".");
    return paths;
}

/* The last two are what a shell makes of <(command). */
bool is_stream_path(const char *path)
{
    return TEXT_IS_ONE_OF(path, "-", "/dev/stdin", "/dev/null") ||
           text_starts_with(path, "/dev/fd/") || text_starts_with(path, "/proc/self/fd/");
}

const char *input_absolute(const Workspace *workspace, const char *path)
{
    const char *absolute = path_join(workspace->arena, workspace->working_directory, path);
    /* Within a repository, it is for the snapshot to say where a link may lead. */
    return workspace->in_git && path_within(absolute, workspace->home)
               ? absolute
               : disk_real_path(workspace->arena, absolute);
}

const char *input_relative(const Workspace *workspace, const char *path)
{
    return is_stream_path(path) ? NULL
                                : path_below(input_absolute(workspace, path), workspace->home);
}

FileChanges *input_step(Arena *arena, const Workspace *workspace, const Snapshot *former,
                        Snapshot *snapshot, Strings set_aside)
{
    FileChanges *step = NEW(arena, FileChanges);
    *step = (FileChanges){.snapshot = snapshot,
                          .changes = snapshot_diff(arena, former, snapshot),
                          .excludes = workspace->selection->excludes,
                          .set_aside = set_aside};
    return step;
}

static void add_entry(Gathering *gathering, const Entry *entry)
{
    PUSH(gathering->workspace->arena, &gathering->input->step.changes, (EntryChange){NULL, entry});
}

static void take_text(Gathering *gathering, const char *name, Bytes text)
{
    Arena *arena = gathering->workspace->arena;
    if (map_add(arena, &gathering->input->step.named, name))
        add_entry(gathering, entry_of_text(arena, name, text));
    PUSH(arena, &gathering->input->shown, name);
}

static bool take_stream(Gathering *gathering, const char *path, Error *error)
{
    Workspace *workspace = gathering->workspace;
    Arena *arena = workspace->arena;
    bool standard = TEXT_IS_ONE_OF(path, "-", "/dev/stdin");
    if (standard && workspace->stdin_taken)
        return fail(error, "standard input can be read only once, and - is given twice");
    workspace->stdin_taken |= standard;
    int descriptor = standard ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return fail(error, "cannot read %s: %s", path, strerror(errno));
    Error cause = {.arena = arena};
    Bytes text = disk_read_all(arena, descriptor, &cause);
    if (!standard)
        close(descriptor);
    if (!text.data)
        return fail(error, "cannot read %s: %s", standard ? "standard input" : path, cause.message);
    /* A name without a directory: what is piped in belongs to no cluster's. */
    const char *name = standard ? "<stdin>" : text_concat(arena, "<", path_name(path), ">");
    take_text(gathering, name, text);
    if (!text_equal(path, "/dev/null"))
        map_add(arena, &gathering->input->step.piped, name);
    return true;
}

static void take_entry(Gathering *gathering, const Entry *entry, size_t depth)
{
    Arena *arena = gathering->workspace->arena;
    bool matters = entry->kind != ENTRY_FILE || !depth || is_manifest_name(entry->name) ||
                   root_graph_tracks(entry);
    if (!matters || depth > MOST_LEVELS ||
        (gathering->ignorer &&
         repository_ignores(gathering->ignorer, entry->path, entry->kind == ENTRY_DIRECTORY)) ||
        !map_add(arena, &gathering->seen, entry->path))
        return;
    Listing children = entry_list(entry);
    add_entry(gathering, entry);
    for (size_t i = 0; i < children.count; i++)
        take_entry(gathering, children.items[i], depth + 1);
    const Entry *target = entry->kind == ENTRY_LINK
                              ? snapshot_find(gathering->input->step.snapshot, entry->path, NULL)
                              : NULL;
    /* A link to a directory above it would take in what nobody asked for. */
    if (target && !path_within(entry->path, target->path))
        take_entry(gathering, target, depth + 1);
}

/* What git ignores is passed over, unless that is the very thing asked for. */
static Repository *ignorer_for(Gathering *gathering, const Entry *entry)
{
    Workspace *workspace = gathering->workspace;
    if (entry->kind != ENTRY_DIRECTORY || !workspace->in_git || !gathering->input->at_home ||
        workspace->selection->old.count || gathering->input->step.snapshot == workspace->from_git)
        return NULL;
    /* Where git cannot be asked, the files can be read all the same. */
    Repository *repository =
        workspace_repository(workspace, "", &(Error){.arena = workspace->arena});
    return repository && !repository_is_bare(repository) &&
                   !repository_ignores(repository, entry->path, true)
               ? repository
               : NULL;
}

static const Entry *find_path(Gathering *gathering, const char *path, Error *error)
{
    Workspace *workspace = gathering->workspace;
    Snapshot *snapshot = gathering->input->step.snapshot;
    const char *relative = path_below(input_absolute(workspace, path), gathering->root);
    Miss miss = MISS_OUTSIDE;
    const Entry *entry = relative ? snapshot_find(snapshot, relative, &miss) : NULL;
    if (!entry)
        fail(error, "%s %s%s", path, miss_text(miss),
             snapshot == workspace->from_git && miss == MISS_ABSENT ? " in the new state" : "");
    else if (entry->kind == ENTRY_FILE && is_kustomization_name(entry->name))
        return snapshot_find(snapshot, path_parent(workspace->arena, entry->path), NULL);
    return entry;
}

static bool take_path(Gathering *gathering, const char *path, Error *error)
{
    Arena *arena = gathering->workspace->arena;
    Input *input = gathering->input;
    const Entry *entry = find_path(gathering, path, error);
    if (!entry)
        return false;
    if (!*entry->path && input->step.snapshot != gathering->workspace->from_git &&
        repository_seems_bare(arena, gathering->root))
        return fail(error, NO_WORK_TREE);
    if (entry->kind == ENTRY_FILE)
        map_add(arena, &input->step.named, entry->path);
    input->directory = entry->kind == ENTRY_DIRECTORY && !input->shown.count ? entry->path : NULL;
    input->whole |= !*entry->path && input->at_home && gathering->workspace->in_git;
    PUSH(arena, &input->shown, entry->origin.path);
    gathering->ignorer = ignorer_for(gathering, entry);
    take_entry(gathering, entry, 0);
    return true;
}

/* At home if all paths are; else in the directory that they have in common. */
static Gathering begin(Workspace *workspace, Strings paths, Snapshot *from_git, Input *input)
{
    Arena *arena = workspace->arena;
    const char *common = NULL;
    EACH (path, paths) {
        if (is_stream_path(path))
            continue;
        const char *absolute = input_absolute(workspace, path);
        common = common ? path_common(arena, common, absolute) : absolute;
    }
    *input = (Input){.step = {.snapshot = from_git, .excludes = workspace->selection->excludes},
                     .at_home = from_git || !common || path_within(common, workspace->home)};
    Gathering gathering = {.workspace = workspace, .input = input, .root = workspace->home};
    if (!input->at_home) {
        gathering.root = disk_is_directory(common) ? common : path_parent(arena, common);
        input->step.snapshot = snapshot_of_open_directory(arena, gathering.root, gathering.root);
    } else if (!from_git) {
        input->step.snapshot = workspace->in_git
                                   ? snapshot_of_directory(arena, workspace->home)
                                   : snapshot_of_open_directory(arena, workspace->home, "");
    }
    return gathering;
}

bool input_gather(Workspace *workspace, Strings paths, Snapshot *from_git, Input *input,
                  Error *error)
{
    Gathering gathering = begin(workspace, paths, from_git, input);
    EACH (path, paths)
        if (!(is_stream_path(path) ? take_stream : take_path)(&gathering, path, error))
            return false;
    return true;
}

void input_of_text(Workspace *workspace, const char *name, Bytes text, Input *input)
{
    Gathering gathering = begin(workspace, (Strings){0}, NULL, input);
    take_text(&gathering, name, text);
}

const char *input_single_root(Workspace *workspace, Strings paths, Snapshot *from_git, Input *input)
{
    if (paths.count != 1 || is_stream_path(paths.items[0]))
        return NULL;
    Gathering gathering = begin(workspace, paths, from_git, input);
    const Entry *entry = find_path(&gathering, paths.items[0], &(Error){.arena = workspace->arena});
    Listing children = entry ? entry_list(entry) : (Listing){0};
    for (size_t i = 0; i < children.count; i++)
        if (is_kustomization_name(children.items[i]->name))
            return entry->path;
    return NULL;
}
