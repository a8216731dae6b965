/* A chart with all its dependencies, as the files that helm is given. */
#ifndef RENDER_HELM_CHART_H
#define RENDER_HELM_CHART_H

#include "base/archive.h"
#include "render/root.h"

/* A chart is in a directory, or else remote. */
typedef struct {
    const char *directory;
    Remote remote;
} ChartSource;

typedef struct {
    const char *prefix, *blob; /* where in the chart a fetched archive goes */
} ChartArchive;

typedef struct {
    const char *path; /* in the chart */
    const Entry *entry;
    Bytes content;    /* `data` is NULL where the cache has spared reading it */
    bool reads_files; /* it mentions `.Files` */
} ChartFile;

typedef struct {
    const char *missing; /* why it cannot be had; then nothing else is set */
    const char *digest, *version;
    const char *resolved; /* see ChartAnchor */
    bool is_library;
    VECTOR(ChartFile) files; /* those from directories */
    VECTOR(ChartArchive) archives;
} Chart;

/* Lists directories, but unpacks nothing: a cached render needs only the digest. */
const Chart *chart_find(RenderJob *job, ChartSource source);
/* Every file, with archives unpacked. NULL, with `error` set, where one cannot be. */
const ArchiveFiles *chart_files(RenderJob *job, const Chart *chart, Error *error);

/* The `dependencies` of the chart in `directory` that lie in the same snapshot, as paths. */
Strings chart_local_dependencies(Arena *arena, const char *directory, Node metadata);

/* traits.c: what a chart may make, found without helm. Each is one of these, and what follows. */
#define TRAIT_KIND "kind "              /* "Deployment": it has a template of that kind */
#define TRAIT_API "api "                /* "example.com/v1/Widget": the same with its version */
#define TRAIT_DEFINES "defines "        /* "example.com": it has a CRD of that group */
#define TRAIT_GITOPS "gitops"           /* it mentions an object of Flux or Argo CD */
#define TRAIT_UPGRADE "upgrade"         /* it asks whether it is being upgraded */
#define TRAIT_OPEN_SCHEMA "open schema" /* a schema refers outside itself, and is left out */

Strings chart_traits(RenderJob *job, const Chart *chart);
/* Whether such a chart may make a Flux or Argo CD object that applies further ones. */
bool traits_may_define(Strings traits);
/* Adds "group/version/Kind" for each object in `text`, which need not parse. */
void apis_in_text(Arena *arena, Arena *scratch, const char *text, Strings *apis);

/* rewrite.c: the files as helm gets them. Random values are fixed, a chart that asks for an API
 * which `release` of Kubernetes lacks is told so, and a schema that refers outside itself is left
 * out. */
ArchiveFiles chart_rewritten(Arena *arena, ArchiveFiles files, int release);
bool schema_is_contained(Arena *arena, Bytes text);
/* The same for the strings of values, which a chart may take for templates. */
Node values_rewritten(Arena *arena, Node values, int release);
/* Whether a rendered string holds what stands for a random value. */
bool holds_random_mark(const char *text);

#endif
