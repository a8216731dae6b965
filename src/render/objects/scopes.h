/* Whether a kind is namespaced: by the built-in table, or by a CRD among the inputs. */
#ifndef RENDER_OBJECTS_SCOPES_H
#define RENDER_OBJECTS_SCOPES_H

#include "base/map.h"
#include "kube/kind.h"
#include "source/snapshot.h"

/* Zeroed but for `arena`, it knows no CRD. */
typedef struct {
    Arena *arena;
    Map kinds;
    VECTOR(const Entry *) unread;
    bool revised; /* a CRD has overturned an answer that was given */
} Scopes;

/* `file` may hold CRDs. They are large, so it is parsed only when a custom kind turns up. */
void scopes_expect(Scopes *scopes, const Entry *file);
/* Reads what is expected, as must be done before those files die. */
void scopes_settle(Scopes *scopes);
/* Anything but a CRD is passed over. */
void scopes_learn(Scopes *scopes, Node object);
Scope scopes_get(Scopes *scopes, const char *group_kind);

#endif
