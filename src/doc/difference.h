/* Where two versions of a document differ. List items pair by name, else by position. */
#ifndef DOC_DIFFERENCE_H
#define DOC_DIFFERENCE_H

#include "doc/node.h"

/* The innermost value of `now` on the way to the first difference. */
Node first_edit(Node old, Node now);
/* Whether the value of `now` at `location` is new or differs. */
bool edits_location(Node old, Node now, Location location);

#endif
