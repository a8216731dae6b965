/* The {{parameters}} of an ApplicationSet. They are held as Go templates see them, nested. */
#ifndef RENDER_ARGOCD_TEMPLATE_H
#define RENDER_ARGOCD_TEMPLATE_H

#include "doc/node.h"

/* `template` with its strings filled in. Of Go templates only `.a.b` and `index .a 1` are known:
 * the result is empty where it uses more, or a parameter that is not there. */
Node template_fill(Arena *arena, Node template, Node parameters, bool is_go);
/* As the older templates and selectors see them: "path.basename", "path[0]". */
Node template_flatten(Arena *arena, Node parameters);

#endif
