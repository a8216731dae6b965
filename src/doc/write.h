/* Writes YAML that kubectl reads back as the same data. */
#ifndef DOC_WRITE_H
#define DOC_WRITE_H

#include "base/buffer.h"
#include "doc/json.h"

/* Appends one document, without a separator. `flags`: WRITE_SECRETS. */
void yaml_write(Buffer *out, Node node, unsigned flags);

#endif
