/* The named string formats of CRD schemas (`format: uuid`) and of CEL (`format.uuid()`). */
#ifndef KUBE_FORMAT_H
#define KUBE_FORMAT_H

#include "base/map.h"
#include "base/text.h"

typedef struct StringFormat StringFormat;

typedef enum { FORMAT_IN_CRD = 1, FORMAT_IN_CEL = 2 } FormatUse;

/* NULL for a name that the API server does not know in that use. */
const StringFormat *string_format_find(const char *name, FormatUse use);
/* Why `text`, which must be terminated, does not have the format; NULL if it does. `patterns` is a
 * cache for regex_compile_cached that lives in `patterns_arena`. */
const char *string_format_error(const StringFormat *format, Bytes text, Arena *patterns_arena,
                                Map *patterns);
/* A text that has the format. Only the formats of CRDs have one. */
const char *string_format_example(const StringFormat *format);

#endif
