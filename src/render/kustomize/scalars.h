/* Scalars as kustomize holds them. It reads YAML 1.2, where kubectl reads 1.1. */
#ifndef RENDER_KUSTOMIZE_SCALARS_H
#define RENDER_KUSTOMIZE_SCALARS_H

#include "doc/node.h"

/* A tree that was read for kubectl, as kustomize reads it: `yes` is text, and a date a time. */
Node scalars_reread(Arena *arena, Node node);

/* The same tree after a trip through JSON, which forgets spellings. */
Node scalars_unspelled(Arena *arena, Node node);

/* A string at the position of `like`, and as secret or unknown as that. `text` is not copied. */
Node scalar_like(Arena *arena, Node like, const char *text);
/* An empty string with VALUE_UNKNOWN at `place`: the stand-in for a value from a hole. */
Node scalar_unknown(Arena *arena, Node place);
/* A string that spells the scalar as it was written. */
Node scalar_as_string(Arena *arena, Node scalar);
/* A map with that done to every value. */
Node scalars_as_strings(Arena *arena, Node map);
/* What a string means to kubectl when it is written without quotes. */
Node scalar_unquoted(Arena *arena, Node string);

#endif
