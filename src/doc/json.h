/* JSON text, through jansson. */
#ifndef DOC_JSON_H
#define DOC_JSON_H

#include "doc/node.h"

#include <jansson.h>

#define HIDDEN_SECRET "(hidden)"

enum {
    WRITE_SORTED = 1,  /* keys in byte order, as Go writes maps */
    WRITE_SECRETS = 2, /* only for output that is meant to be applied; else HIDDEN_SECRET */
};

/* Strictly JSON, such as an annotation's value; empty where it is not. */
Node json_read(Arena *arena, const char *text);
/* Values in a row, each placed at `start`; none where any is bad. */
Nodes json_read_stream(Arena *arena, Bytes text, Location start);

/* Compact. An empty node is null. */
char *json_write(Arena *arena, Node node, unsigned flags);
/* New references. Bytes that are no UTF-8 become U+FFFD. */
json_t *json_from_node(Node node, unsigned flags);
json_t *json_from_bytes(Bytes bytes);

/* For messages: short JSON, with secrets hidden. */
const char *node_show(Arena *arena, Node node);

#endif
