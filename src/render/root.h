/* A root is what gets rendered in one piece: a kustomization, a chart, or what one Flux or Argo CD
 * object applies. Its output is kept until a file that it read changes, so a renderer must reach
 * files only through its job. */
#ifndef RENDER_ROOT_H
#define RENDER_ROOT_H

#include "findings/finding.h"
#include "kube/inventory.h"
#include "kube/manifest.h"
#include "render/mounts.h"
#include "source/snapshot.h"

/* A part of a root that cannot be had, such as a remote base, a plugin's output or a chart. The
 * rest of the root is rendered around it. */
typedef struct {
    Skipped skipped; /* the file that names it, and why it is missing */
    /* Of what identifies it, such as its address. While this stays the same, the hole is taken to
     * give the same objects, so that one which leaves the rest of the root is really deleted. */
    uint64_t digest;
    /* The other files whose edit may alter those objects: values, patches, outer kustomizations. A
     * directory stands for all below it. */
    Strings inputs;
} Hole;

typedef VECTOR(Hole) Holes;

/* An entry that chooses the objects which it edits, and does nothing where none matches: an
 * `images` entry, or a patch with a `target`. Whether that deserves a warning depends on the other
 * roots and on the old state, so a render only records it. */
typedef struct {
    Location at;
    const char *content_file; /* of the edit itself, which for a patch may be another file */
    uint64_t digest;          /* of the entry and its edit, wherever they are written */
    bool shared;              /* other roots may apply it to other objects, as with a component */

    const char *problem; /* the warning's message; NULL where it matched, or a hole may match it */
    RuleId rule;
    const char *fix;    /* NULL: the rule's */
    bool names_one;     /* it asks for an image or object by name */
    bool has_near_name; /* it misses an object only narrowly */
} Matcher;

/* Where the user's files name a chart or a remote. Objects from there are in no file of theirs, so
 * reports place them here. */
typedef struct {
    const char *mount; /* the first name of their paths: see render/mounts.h */
    Location at;       /* for a chart in the repository, its version in Chart.yaml */
    Location named_at; /* for such a chart, what installs it */
    const char *label; /* "the chart redis 1.2.3" */

    /* For a chart. */
    const char *directory; /* where it is in the repository; else NULL */
    const char *digest, *version;
    const char *resolved; /* an assumption, where a range chose the version; else NULL */
    Node values;          /* as given, over the defaults of a chart in the repository */
    Strings traits;       /* see helm/chart.h */
    Strings unknown_keys; /* in ROOT_INSPECT: pointers to the values that its defaults lack */
} ChartAnchor;

/* What one root, or one plain file, gave. */
typedef struct {
    const char *path; /* the root's directory, or the file */
    const char *name; /* of the root; NULL for a file */
    Manifests manifests;
    Findings findings;
    SkippedList skipped;
    Holes holes;
    VECTOR(Matcher) matchers;
    VECTOR(ChartAnchor) anchors;
    /* It failed or was skipped, so any object may be missing, and none is taken for deleted. */
    bool incomplete;
} RenderOutput;

typedef VECTOR(const RenderOutput *) RenderOutputs;

/* What is asked of the charts in a root. */
typedef enum {
    ROOT_UPGRADE, /* their objects, as for a release that exists */
    ROOT_INSTALL,
    ROOT_DISCOVER, /* as for an upgrade, but only of charts that may make objects of Flux or Argo
                    * CD */
    ROOT_PREVIEW,  /* no objects, so helm is not run: only what is read, and the anchors */
    ROOT_INSPECT,  /* the same, with the unknown keys */
    ROOT_PROBE,    /* a warning for each of `suspects` that has no effect */
} RootMode;

typedef struct Root Root;
typedef struct RenderJob RenderJob;

struct Root {
    /* Unique in a state, and the same in the next: "apps/prod", "Application argocd/web". */
    const char *name;
    const char *path; /* the directory that it starts from */
    Strings also;     /* other files and directories that `settings` make it read */
    void (*render)(RenderJob *job, const Root *root);

    const void *settings;  /* the renderer's own */
    const Arena *arena;    /* holds the nodes of `settings` that discovery made: see job_own */
    uint64_t digest;       /* differs where `settings` do */
    RenderOutputs sources; /* every output whose nodes `settings` borrow */

    Owner owner;
    Location owner_at;      /* its name */
    const char *defined_in; /* the file of the Flux or Argo CD object that owns it, or NULL */
    const char *default_ns; /* for objects that name none; NULL: the user's */
    unsigned apply;         /* APPLY_ flags of all its objects, beside their own */
    RootMode mode;
    Strings suspects;
    /* A chart that nothing installs, whose defaults alone gave the definitions that lead here. */
    const char *guessed_from;
    bool guessed_from_blanks; /* some of those defaults are empty, or it has none */
    bool is_from_config;      /* it is a release of the config, or one of those leads to it */
    bool is_chart;        /* all its objects come from helm, so it is rendered only where needed */
    bool has_variants;    /* it is a chart with only its defaults, which no cluster is given */
    bool may_lack_values; /* nothing installs the chart, so it may need values from elsewhere */
    bool waits_for_version;  /* an edit of the chart is applied only with a new version */
    bool keeps_last_objects; /* its applier refuses to prune all that it has */
    bool prunes_leftovers;   /* it prunes the objects that have APPLY_PRUNED_LATER */
    bool is_generated;       /* its objects come from `settings`, and `path` is the file of those */
};

/* May die when the renderer returns: what was emitted, reported or skipped is copied out. */
Arena *job_arena(const RenderJob *job);

const Root *job_root(const RenderJob *job);

/* The path of a fetched repository or file, which the user's files name at `at`; else NULL. */
const char *job_mount(RenderJob *job, Remote remote, Location at);
/* `anchor` is copied. */
void job_add_anchor(RenderJob *job, ChartAnchor anchor);

/* As snapshot_find and entry_list, and the output comes to depend on the answer. An entry that
 * job_find gave may be read with entry_bytes and entry_documents; one from a listing must be
 * looked up first. */
const Entry *job_find(RenderJob *job, const char *path, Miss *miss);
Listing job_list(RenderJob *job, const Entry *directory);
/* The output comes to depend on everything below `directory`. */
void job_depend_on_tree(RenderJob *job, const Entry *directory);

/* What roots of one state have in common is made once. `make` builds it in the job's arena, from
 * files alone, and gives NULL where it has reported or skipped anything. It is not altered
 * afterwards. */
const void *job_share(RenderJob *job, const char *key, const void *(*make)(void *context),
                      void *context);

/* The objects of a file that the root names, with Lists opened. What does not parse, or is no
 * object, is reported and makes the output incomplete. */
Nodes job_objects(RenderJob *job, const Entry *file);

/* Adds one object. It gets its namespace here, and Secret and SOPS values their flags. */
void job_emit(RenderJob *job, Node object, unsigned apply);
/* The applier adds these labels and annotations to each object that is emitted from now on. */
void job_add_metadata(RenderJob *job, Node added);
/* A node of the root's settings, in a form that may become part of the output. */
Node job_own(RenderJob *job, const Root *root, Node settings);
/* The root is broken. The output is incomplete. */
Finding *job_fail(RenderJob *job, RuleId rule, Location at, const char *format, ...) PRINTF_LIKE(4);
/* A finding that leaves the output whole, and is reported only by the change that brings it. That
 * suits an error too, if a setting that is kept elsewhere could avert it. */
Finding *job_warn(RenderJob *job, RuleId rule, Location at, const char *format, ...) PRINTF_LIKE(4);
/* One part cannot be had, and the renderer goes on without it. `hole` is copied. */
void job_add_hole(RenderJob *job, Hole hole);
/* The hole `by` may change this object in any way, so that no denial of it is certain. The object
 * is known by its position, and may be edited further before it is emitted. */
void job_may_rewrite(RenderJob *job, Node object, const char *by);
/* `matcher` is copied. */
void job_add_matcher(RenderJob *job, Matcher matcher);
/* The root as a whole cannot be rendered, though it may be sound. The output is incomplete. */
void job_skip(RenderJob *job, const Entry *file, const char *format, ...) PRINTF_LIKE(3);
void job_skip_at(RenderJob *job, Location at, const char *format, ...) PRINTF_LIKE(3);

/* Renders one root by itself, into `arena`. */
const RenderOutput *root_render(Arena *arena, Snapshot *snapshot, const Root *root);

#endif
