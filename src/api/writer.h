/* Text for a caller's sink. */
#ifndef API_WRITER_H
#define API_WRITER_H

#include "api/error.h"
#include "base/c_locale.h"
#include "report/output.h"

/* Formats in the C locale, and calls the caller's sink in the caller's locale. */
typedef struct {
    Arena *arena;
    preadmit_sink sink;
    locale_t caller_locale;
    ReportOutput *out;
    Error error; /* of an unknown format or rule */
} Writer;

/* Enters the C locale. */
Writer *writer_open(const preadmit_sink *sink);
/* Leaves the C locale, and frees it. False, with `error` set, if it has an error or the sink gave
 * up. */
bool writer_close(Writer *writer, preadmit_error **error);

#endif
