/* What manifests name outside their repository, and how the cache holds it. Nothing here uses the
 * network: src/fetch does. */
#ifndef SOURCE_REMOTE_H
#define SOURCE_REMOTE_H

#include "source/snapshot.h"

typedef enum { REMOTE_CHART, REMOTE_GIT, REMOTE_FILE, REMOTE_SCHEMA } RemoteKind;

/* No member is NULL, except in a zeroed one, which means "none". */
typedef struct {
    RemoteKind kind;
    const char *url;  /* a chart's repository, over HTTP or oci://; "" for a schema */
    const char *name; /* of a chart; "group/kind_version" of a schema */
    const char
        *version; /* as asked for: a range, a tag, a digest, or git's ref; "" for the newest */
} Remote;

typedef VECTOR(Remote) RemoteList;

/* A git ref that stands for the highest tag in a range starts with this. */
#define REMOTE_TAG_RANGE "semver:"

Remote remote_copy(Arena *arena, Remote remote);
/* Of an OCI address that ends in the chart's name. */
Remote remote_oci_chart(Arena *arena, const char *url, const char *version);
Remote remote_schema(Arena *arena, const char *api_version, const char *kind);
const char *remote_key(Arena *arena, Remote remote);
/* "the chart redis 1.2.3 of example.com/charts" */
const char *remote_text(Arena *arena, Remote remote);
/* An address without its scheme, user, password and query. */
const char *address_shown(Arena *arena, const char *url);

/* What a remote turned out to be. */
typedef struct {
    const char
        *content; /* the SHA-256 of a blob, or the id of a commit; NULL where it is not fetched */
    const char *version;
} Resolution;

Resolution remote_resolution(Arena *arena, Remote remote);
bool remote_record(Arena *arena, Remote remote, Resolution resolution, Error *error);
/* Stores `content` as a blob, and records that. */
bool remote_store(Arena *arena, Remote remote, const char *version, Bytes content, Error *error);

/* A fetched repository or file, as the directory `name` at the top of a snapshot that dies with
 * `arena`. A file is called REMOTE_FILE_NAME there. NULL where the cache lacks it. */
Snapshot *remote_snapshot(Arena *arena, Remote remote, const char *name);

#define REMOTE_FILE_NAME "file.yaml"

#endif
