/* From what the user asked for to what each cluster is sent. */
#ifndef WORKSPACE_WORKSPACE_H
#define WORKSPACE_WORKSPACE_H

#include "base/error.h"
#include "findings/finding.h"
#include "kube/inventory.h"
#include "render/discovery.h"
#include "render/helm/standalone.h"
#include "source/commit.h"

/* Paths are relative to the repository's root. */
typedef struct {
    const char *name;
    Strings paths, context;
    VECTOR(PlainRelease) releases;
} ConfiguredCluster;

/* The flags and the config that decide what is read. Zeroed members mean the default. */
typedef struct {
    const char *directory; /* stands for the working directory */
    Strings paths, old, live, context, excludes;
    Strings overwrites; /* files that the caller will replace, which must not be inputs */
    const char *base, *head, *cluster, *default_ns;
    bool staged, all;
    bool needs_helm, no_helm;
    bool drops_objects; /* nothing reads the objects once they are predicted */
    bool complete;      /* some cluster is said to hold nothing else, so every chart counts */
    bool fetching;      /* nothing is compared: every root only asks for its remotes */
    int kube_minor;     /* the release that helm renders for */
    VECTOR(ConfiguredCluster) clusters; /* those that have paths or releases */
    NamedClusters named_clusters;       /* all */
    size_t threads;
} Selection;

typedef struct {
    const char *name;
    bool applied;        /* false where the config, or the Flux or Argo CD objects, leave it out */
    bool stands_alone;   /* it is one root, of which nothing says where it is applied */
    Node guessed_labels; /* a map, where no file says that the cluster exists */
    const char *chart;   /* where that root is a chart, its directory */
    Strings value_files; /* of that chart */
    Strings roots;
    Manifests objects; /* of the new state, in the order that they are rendered in */
} RenderedCluster;

/* What reading found, besides objects. */
typedef struct {
    Findings findings;
    SkippedList skipped;
    Strings assumptions;
    size_t files, objects;
    size_t preexisting; /* findings that the old state had too, and that are left out */
} Reading;

typedef struct Comparer Comparer;

typedef struct {
    Reading reading;
    Comparer *comparer;
    VECTOR(Inventory *) inventories;
    const char *old_state, *new_state; /* "HEAD", "the work tree"; no old state is NULL */
    const char *old_revision;          /* where the old state is a commit, its id */
    const Commit *commit;              /* in an audit */
} Comparison;

/* What an earlier release called the cluster, or the parts of it that it took for clusters. */
Strings comparison_former_names(const Comparison *comparison, const char *cluster);

typedef enum { FILE_PREDICTED, FILE_PARTIAL, FILE_SKIPPED, FILE_NO_EFFECT } FileStatus;

/* How much of one changed file's effect was predicted. */
typedef struct {
    const char *path;
    FileStatus status;
    const char *reason; /* NULL for FILE_PREDICTED */
} ChangedFile;

typedef VECTOR(ChangedFile) ChangedFiles;

/* Every changed file that holds manifests, or that a render reads or would read, by path.
 * `skipped` is all that could not be predicted, by reading or by the engine. */
ChangedFiles comparison_files(const Comparison *comparison, SkippedList skipped);

typedef struct {
    Reading reading;
    Comparer *comparer;
    VECTOR(RenderedCluster) clusters;
} Rendering;

/* Where to report what is at `at` in `cluster`, which may be NULL. For a place in the output of a
 * chart or in a remote, that is the value or version that the change edited, else the template,
 * else what names it. */
Location comparer_place(const Comparer *comparer, const char *cluster, Location at);
/* "templates/web.yaml of the chart web 1.0.0" for such a place; NULL for one in the user's
 * files. */
const char *comparer_origin_text(const Comparer *comparer, const char *cluster, Location at);

/* Holds the open repository and every parsed file, and dies with its arena. What the functions
 * below return borrows from it. They give NULL or false, with `error` set, where the run cannot
 * be made; a bad manifest is a finding. */
typedef struct Workspace Workspace;

/* Borrows `selection`, which may still be filled in from the config until the first reading. */
Workspace *workspace_open(Arena *arena, const Selection *selection, Error *error);
/* The repository's root, or else the working directory. */
const char *workspace_home(const Workspace *workspace);
/* A file at the root of the repository, as the new state has it; outside git, in the working
 * directory. NULL where there is none. */
const Origin *workspace_root_file(Workspace *workspace, const char *name);

/* Keeps what the run has learnt of the files in the cache, for the next run. */
void workspace_save_index(const Workspace *workspace);

/* What all that was read so far names outside the repository, fetched or not. */
RemoteList workspace_remotes(Workspace *workspace);

/* Fails where the file at `path`, which the run has read, is among the selection's `overwrites`. */
bool workspace_spares_file(const Workspace *workspace, const char *path, Error *error);

const Comparison *workspace_compare(Workspace *workspace, Error *error);
/* `comparison` again, with no manifest left unparsed: see Inventory. */
const Comparison *workspace_compare_parsed(Workspace *workspace, const Comparison *comparison,
                                           Error *error);
/* The objects in `text`, which a cluster gave. After workspace_compare; borrows `text`. */
bool workspace_read_live(Workspace *workspace, Bytes text, Manifests *live, Error *error);
/* The new state alone, narrowed to the selection's paths. */
const Rendering *workspace_render(Workspace *workspace, Error *error);
/* The same for the whole repository, unless paths are given. A path that is a kustomize root is
 * searched for clusters too, where workspace_render takes it alone. */
const Rendering *workspace_clusters(Workspace *workspace, Error *error);

typedef struct {
    const char *range; /* NULL: all of HEAD */
    int64_t since;     /* seconds since 1970, or 0 */
    size_t most;       /* only so many of the newest commits; 0 for all */
    void *context;
    /* For each first-parent commit that changes a manifest, oldest first. `arena` and
     * `comparison` die after the call. False ends the walk. */
    bool (*visit)(void *context, Arena *arena, const Comparison *comparison);
    void (*progress)(void *context, size_t done, size_t total); /* optional */
} HistoryWalk;

bool workspace_walk(Workspace *workspace, const HistoryWalk *walk, Error *error);

#endif
