/* Schemas of custom kinds: from the directories of --schemas, and else as `fetch` brought them. */
#ifndef API_CATALOGUES_H
#define API_CATALOGUES_H

#include "kube/identity.h"

typedef struct Catalogues Catalogues;

/* Relative `places` start at `directory`, which may be NULL. */
Catalogues *catalogues_new(Arena *arena, Strings places, const char *directory);
/* For Settings.find_schema. */
Node catalogues_find(void *context, Identity id);

#endif
