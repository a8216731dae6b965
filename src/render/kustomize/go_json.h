/* JSON byte for byte as Go writes it, for what kustomize hashes or stores in a string. */
#ifndef RENDER_KUSTOMIZE_GO_JSON_H
#define RENDER_KUSTOMIZE_GO_JSON_H

#include "doc/node.h"

/* Secret values are written out. `indented` is by two spaces. */
const char *go_json_write(Arena *arena, Node node, bool indented);

#endif
