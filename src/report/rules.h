/* The rule catalogue, for people and for scripts. */
#ifndef REPORT_RULES_H
#define REPORT_RULES_H

#include "base/error.h"
#include "report/output.h"

/* `format` is "text", "json" or "markdown". */
bool write_rules(Output *out, const char *format, Error *error);
bool write_explanation(Output *out, const char *id, Error *error);

#endif
