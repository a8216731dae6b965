/* Every value that a path with wildcards reaches. */
#ifndef DOC_GATHER_H
#define DOC_GATHER_H

#include "doc/node.h"

/* `path` is a JSON pointer in which the token "*" stands for every item of a list. */
Nodes node_gather(Arena *arena, Node from, const char *path);

#endif
