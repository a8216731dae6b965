/* What the text of a file that does not parse was meant to be. */
#ifndef RENDER_OBJECTS_BROKEN_TEXT_H
#define RENDER_OBJECTS_BROKEN_TEXT_H

#include <stdbool.h>

/* Whether a document of it has `kind` among its outermost keys, in YAML or JSON. */
bool text_has_top_level_kind(const char *text);
/* Whether `{{` or `{%` stands where YAML cannot have it: outside quotes and comments. */
bool text_has_template_action(const char *text);

#endif
