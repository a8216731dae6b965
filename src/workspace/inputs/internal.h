/* Private to this folder. */
#ifndef WORKSPACE_INPUTS_INTERNAL_H
#define WORKSPACE_INPUTS_INTERNAL_H

#include "source/git/history.h"
#include "workspace/compare/compare.h"

#define NO_WORK_TREE "a bare repository has no work tree: name a commit with --head"

struct Workspace {
    Arena *arena;
    const Selection *selection;
    Reader reader;
    const char *working_directory;
    const char *home; /* the repository's root, or else the working directory */
    bool in_git;
    bool stdin_taken;
    bool input_is_at_home;  /* see Input */
    Repository *repository; /* once it is needed */
    Snapshot *from_git;     /* the new state, where that is the index or a commit */
    Snapshot *head;         /* of HEAD, once it is needed */
};

/* workspace.c */

/* `need` says what for, in the message that there is none. */
Repository *workspace_repository(Workspace *workspace, const char *need, Error *error);
/* The new state if the flags name the index or a commit; else `*snapshot` is NULL. */
bool workspace_named_state(Workspace *workspace, Snapshot **snapshot, Error *error);
/* Readies the reader, now that the selection is complete. */
void workspace_begin(Workspace *workspace);
/* Fails where --helm insists on a program that is missing. */
bool workspace_had_helm(const Workspace *workspace, Error *error);
/* Fails where --cluster is in neither layout. `old` may be NULL. */
bool workspace_knows_cluster(const Workspace *workspace, const Layout *old, const Layout *new,
                             Error *error);

/* overwrites.c: workspace_spares_file for all inputs of `state`, which may be NULL. */
bool workspace_spares_state(const Workspace *workspace, State *state, const Layout *layout,
                            Error *error);

/* inputs.c */

/* What some paths of the command line hold. */
typedef struct {
    FileChanges step;
    Strings shown;         /* the paths, as reports name them */
    const char *directory; /* in its snapshot, where it is just one; else NULL */
    bool at_home;          /* its paths start where those of the config do */
    bool whole;            /* it is all of its snapshot */
} Input;

/* The selection's paths, or else ".". */
Strings input_paths(const Workspace *workspace);
bool is_stream_path(const char *path);
const char *input_absolute(const Workspace *workspace, const char *path);
/* From the root of the repository; NULL for a path outside it. */
const char *input_relative(const Workspace *workspace, const char *path);
/* `from_git` is NULL for files on disk. */
bool input_gather(Workspace *workspace, Strings paths, Snapshot *from_git, Input *input,
                  Error *error);
/* One file called `name`, which is on no disk. Borrows `text`. */
void input_of_text(Workspace *workspace, const char *name, Bytes text, Input *input);
/* Where `paths` are just one directory with a kustomization, that; the input then has no files. */
const char *input_single_root(Workspace *workspace, Strings paths, Snapshot *from_git,
                              Input *input);
/* What leads from `former`, which may be NULL, to `snapshot`. */
FileChanges *input_step(Arena *arena, const Workspace *workspace, const Snapshot *former,
                        Snapshot *snapshot, Strings set_aside);

/* extra_inputs.c */

typedef struct {
    ExtraInput about;
    Input input;
} ExtraSource;

typedef struct {
    VECTOR(ExtraSource) inputs;
    Strings set_aside; /* their paths, where the new state would take them in too */
} ExtraSources;

/* Finds and surveys --live, --context and the clusters' context. */
bool extra_inputs_gather(Workspace *workspace, Snapshot *from_git, ExtraSources *found,
                         Error *error);
/* Where `input` lies among the new state's files, it is no part of that. */
void extra_inputs_set_aside(Workspace *workspace, const Input *input, Strings *set_aside);
bool extra_inputs_render(Workspace *workspace, const ExtraSources *found, ExtraInputs *rendered,
                         Error *error);

/* check.c */

/* From nothing to what a surveyed step holds. */
Transition *transition_from_nothing(Arena *arena, Reader *reader, const FileChanges *step,
                                    const LayoutRules *rules);

/* configured_paths.c. A path exists if either state has it, and `old` may be NULL. */

bool configured_paths_exist(Workspace *workspace, Snapshot *old, Snapshot *new, Error *error);

typedef struct {
    Snapshot *old, *new;
    bool is_of_commit; /* `new` is from the history */
} ComparedSnapshots;

/* Adds a skip for each path or chart that does not exist. */
void configured_paths_report(Workspace *workspace, Arena *arena, ComparedSnapshots states,
                             Reading *reading);

/* rules.c */

LayoutRules rules_for_repository(const Workspace *workspace);
LayoutRules rules_for_input(const Workspace *workspace, const Input *input);
LayoutRules rules_for_old_input(const Workspace *workspace, const Input *old,
                                const LayoutRules *new);

#endif
