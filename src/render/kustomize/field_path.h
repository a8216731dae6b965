/* The paths of replacements and vars: spec.containers.[name=web].env.0.value, with `*` for every
 * item and [a.b] for a key that holds dots. */
#ifndef RENDER_KUSTOMIZE_FIELD_PATH_H
#define RENDER_KUSTOMIZE_FIELD_PATH_H

#include "render/kustomize/field_spec.h"

Strings field_path_split(Arena *arena, const char *path, char delimiter);
/* The first value that the steps lead to, or an empty node. */
Node field_path_get(Node object, Strings steps);

/* Edits every value that the steps lead to, also within JSON that a string holds. A step such as
 * [name=web] is a regular expression here. Empty where they lead to none. Faults are reported at
 * `place`. */
Node field_path_edit(Build *build, Node object, Strings steps, Node place,
                     const FieldEditor *editor);

#endif
