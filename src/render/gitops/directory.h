/* The directory that a definition applies. */
#ifndef RENDER_GITOPS_DIRECTORY_H
#define RENDER_GITOPS_DIRECTORY_H

#include "render/root.h"

/* NULL where it is not there, which `tool` is said to fail on, at the definition's `path`. */
const Entry *directory_of_root(RenderJob *job, const Root *root, Node path, const char *tool);

typedef struct {
    bool recurses;
    bool stops_at_kustomizations; /* such a directory is listed in place of its files */
    bool reads_json;              /* and jsonnet, which skips the job */
    /* Globs for paths below the directory, in which `*` crosses slashes and {a,b} is a choice. */
    const char *include, *exclude;
} DirectoryRules;

/* The files that hold objects, relative to `directory`, in order of path. */
Strings directory_manifests(RenderJob *job, const Entry *directory, const DirectoryRules *rules);

#endif
