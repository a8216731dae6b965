/* Reads YAML and JSON the way kubectl does, with positions. */
#ifndef DOC_READ_H
#define DOC_READ_H

#include "doc/node.h"

enum {
    READ_MAX_DEPTH = 200,
    READ_MAX_ALIASED_VALUES = 1000000, /* that the aliases of one file stand for */
    READ_MAX_ALIASED_BYTES = 64 << 20, /* and the text of those values */
    READ_MAX_BYTES = 64 << 20,
};

typedef struct {
    Node root; /* empty where it does not parse */
    /* The same tree as kustomize and YAML libraries read it. It differs only where the text ends
     * within a block scalar, without a newline: kubectl adds one, and they do not. */
    Node strict_root;
    const char *problem; /* why it does not, else NULL */
    Location problem_at;
    /* The first key that a mapping other than `annotations` has twice. Its last value counts. */
    const char *repeated_key;
    Location repeated_at;
    bool lacks_separator; /* the problem is a second object, which starts at `problem_at` */
    bool over_limit;      /* the problem is one of the limits above */
    bool has_alias;
    size_t offset, size; /* of its text in the input */
    uint64_t digest;     /* a hash of that text that ignores line ends and surrounding blanks */
} Document;

typedef VECTOR(Document) Documents;

/* The documents that hold anything, in order. A syntax error affects only its own.
 * The result borrows `origin`, which may be NULL for no positions, but not `text`. */
Documents read_documents(Arena *arena, const Origin *origin, Bytes text);
/* The same for a file that Go's tools read. Their YAML has no escape for a slash, unlike JSON. */
Documents read_documents_as_go(Arena *arena, const Origin *origin, Bytes text);
/* The first `strict_root` of a text that is not a file, such as an annotation; empty if bad. */
Node read_yaml(Arena *arena, const char *text);
/* Whether the terminated `text` may have a comment that speaks to preadmit, as a suppression
 * does. */
bool text_may_have_own_comments(Bytes text);

#endif
