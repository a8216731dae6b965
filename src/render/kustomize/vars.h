/* `vars`: $(NAME) stands for a field of some object, as it is at the end of the build. */
#ifndef RENDER_KUSTOMIZE_VARS_H
#define RENDER_KUSTOMIZE_VARS_H

#include "render/kustomize/field_spec.h"

/* `vars` maps names to the Value of their declaration. A name may be declared once in a build. */
void vars_add(Build *build, Map *vars, Node declaration);
/* Marks the object that the declaration names, which may yet be renamed. */
void vars_bind(Build *build, Resources *resources, Node declaration);
void vars_expand(Build *build, Resources *resources, const Map *vars, FieldSpecs specs);

#endif
