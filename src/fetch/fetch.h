/* Fills the cache, through the user's own curl, git and helm. This is the only code that uses the
 * network. */
#ifndef FETCH_FETCH_H
#define FETCH_FETCH_H

#include "base/map.h"
#include "source/remote.h"

typedef struct {
    Strings mirrors; /* FROM=TO */
    Strings allowed_hosts;
    Strings catalogues; /* directories and addresses */
    bool refresh;       /* ranges, branches and schemas are asked for again */
} FetchSettings;

/* Zeroed but for the first three members, nothing is fetched yet. */
typedef struct {
    Arena *arena;
    FetchSettings settings;
    void (*say)(void *context, const char *line); /* called on the caller's thread */
    void *context;

    Map tried; /* the set of remotes' keys */
    size_t fetched, cached, without_schema;
    Strings failures;
} Fetching;

/* Fetches those that were not tried before and that the cache lacks, and goes on after a failure.
 * Returns whether anything came that may name further remotes. */
bool fetch_remotes(Fetching *fetching, RemoteList remotes);

/* Where in a catalogue the schema "group/kind_version" may be. None for a name that is no such. */
Strings catalogue_paths(Arena *arena, const char *name);

#endif
