/* The rule catalogue, for people and for scripts. */
#ifndef REPORT_RULES_H
#define REPORT_RULES_H

#include "base/error.h"
#include "report/output.h"

/* `format` is "text", "json" or "markdown". */
bool write_rules(ReportOutput *out, const char *format, Error *error);
bool write_explanation(ReportOutput *out, const char *id, Error *error);

#endif
