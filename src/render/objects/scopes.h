/* Whether a kind is namespaced: by the built-in table, or by a CRD among the inputs. */
#ifndef RENDER_OBJECTS_SCOPES_H
#define RENDER_OBJECTS_SCOPES_H

#include "base/map.h"
#include "kube/kind.h"
#include "source/content_cache.h"

/* A file that may hold CRDs. They are large, so it is parsed only when one of its kinds turns
 * up. */
typedef struct {
    const Entry *file;
    Strings kinds; /* the names of all that it may define; none: any */
} CrdFile;

/* Zeroed but for `arena`, it knows no CRD. */
typedef struct {
    Arena *arena;
    ContentCache *contents;
    Map kinds;
    VECTOR(const Entry *) expected;
    Map by_kind;  /* from a kind's name, or "" for any, to its ExpectedFiles */
    Map learnt;   /* a set of those files */
    bool revised; /* a CRD has overturned an answer that was given */
} Scopes;

/* Every word of `text` that stands as the value of a `kind`. */
Strings kinds_mentioned(Arena *arena, const char *text);
/* Before any kind of it is asked for, or else followed by scopes_settle. */
void scopes_expect(Scopes *scopes, CrdFile file);
/* Reads what is expected, as must be done before those files die. */
void scopes_settle(Scopes *scopes);
/* Anything but a CRD is passed over. */
void scopes_learn(Scopes *scopes, Node object);
Scope scopes_get(Scopes *scopes, const char *group_kind);
/* The namespace that an object lands in. `written` is "" where it names none. */
const char *scope_namespace(Scope scope, const char *written, const char *default_ns);

#endif
