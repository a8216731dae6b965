/* Which documents of a file are objects, and what to say of the others. */
#ifndef RENDER_OBJECTS_DOCUMENTS_H
#define RENDER_OBJECTS_DOCUMENTS_H

#include "render/objects/output.h"

/* How sure it is that a file is meant to hold manifests. */
typedef enum {
    CAME_ACROSS,     /* in a directory: unless it looks like manifests, it is passed over */
    NAMED,           /* on the command line: it must parse */
    FORMER_MANIFEST, /* it held objects in the old state, so it must not have turned into text */
    PIPED,           /* it is a command's output, which is empty or an error text after a failure */
    REQUIRED,        /* by a root: every document must be an object */
} Expectation;

typedef struct {
    Node object;
    uint64_t text_digest; /* 0 for an item of a List */
    bool is_short;        /* see Manifest */
    unsigned apply; /* `oc` sends the objects of a Template without asking for strict fields */
} FoundObject;

typedef VECTOR(FoundObject) FoundObjects;

/* With Lists opened. Findings and skips go to `faults`. */
FoundObjects documents_objects(Arena *arena, const Entry *file, Expectation expectation,
                               Rendered *faults);
/* The manifests of a file that is applied as it is. */
Rendered *documents_render(Arena *arena, Renderer *renderer, const Entry *file,
                           Expectation expectation);
/* The same for documents that the caller has parsed. */
Rendered *documents_render_parsed(Arena *arena, Renderer *renderer, const Entry *file,
                                  Documents documents, Expectation expectation);
void documents_unreadable(Rendered *faults, const Entry *file, const char *cause);

/* An object in such a file may be skipped as a patch, which only parsing tells. */
bool path_speaks_of_patches(const char *path);
/* By its extension. */
bool is_manifest_name(const char *name);

#endif
