/* `vars`: $(NAME) stands for a field of some object, as it is at the end of the build. */
#ifndef RENDER_KUSTOMIZE_VARS_H
#define RENDER_KUSTOMIZE_VARS_H

#include "render/kustomize/field_spec.h"

/* `vars` maps names to the Value of their declaration. A name may be declared once in a build. */
void vars_add(Build *build, Map *vars, Node declaration);
/* Marks the object that the declaration names, which may yet be renamed. Returns the declaration,
 * with VALUE_UNKNOWN where its object may be in a hole. */
Node vars_bind(Build *build, Resources *resources, Node declaration);
void vars_expand(Build *build, Resources *resources, const Map *vars, FieldSpecs specs);
/* A hole may declare any var, so a text that still uses one becomes unknown. */
void vars_flag_undeclared(Build *build, Resources *resources, FieldSpecs specs);

#endif
