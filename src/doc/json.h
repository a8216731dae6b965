/* Reads and writes document trees as JSON. */
#ifndef DOC_JSON_H
#define DOC_JSON_H

#include "doc/node.h"

#include <jansson.h>

#define HIDDEN_SECRET "(hidden)"

enum {
    WRITE_SORTED = 1,     /* keys in byte order, as Go writes maps */
    WRITE_SECRETS = 2,    /* Secret values as they are, not HIDDEN_SECRET: never for a report */
    WRITE_GO_ESCAPES = 4, /* escapes <, >, &, U+2028 and U+2029, as Go's encoding/json does */
    WRITE_INDENTED = 8,   /* one child a line, by two spaces */
    WRITE_AS_GO = WRITE_SORTED | WRITE_GO_ESCAPES,
};

/* Strictly JSON, such as an annotation's value; empty where it is not. */
Node json_read(Arena *arena, const char *text);
/* Values in a row, each placed at `start`; none where any is bad. */
Nodes json_read_stream(Arena *arena, Bytes text, Location start);

/* An empty node is null. Bytes that are not UTF-8 become U+FFFD. */
char *json_write(Arena *arena, Node node, unsigned flags);
/* For the reports that jansson builds. The caller owns the result. `flags`: WRITE_SECRETS. */
json_t *json_from_node(Node node, unsigned flags);
json_t *json_from_bytes(Bytes bytes);

/* For messages: short JSON, with secrets hidden. */
const char *node_show(Arena *arena, Node node);

#endif
