/* The names that a pod gives to its parts, for finding repeats and references to nothing. */
#ifndef SYSTEMS_KUBERNETES_VALIDATION_NAMES_H
#define SYSTEMS_KUBERNETES_VALIDATION_NAMES_H

#include "base/map.h"
#include "engine/request.h"

/* Zeroed, it is empty. */
typedef struct {
    Map holders;
    bool open; /* one of the names is unknown, so any reference may be right */
} Names;

/* Notes `holder` under `name`, unless that is taken. Returns the earlier holder, if any. */
Node names_add(Request *req, Names *names, const char *name, Node holder);
/* Notes each item of `list` under its /name. */
void names_add_items(Request *req, Names *names, Node list);
/* The holder of `name`. Where there is none, the request is denied: no `what` has that name. */
Node names_need(Request *req, const Names *names, Node name, const char *what);

#endif
