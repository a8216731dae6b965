/* What helm said of a failed render, without the values that it quotes. */
#ifndef RENDER_HELM_HELM_ERROR_H
#define RENDER_HELM_HELM_ERROR_H

#include "source/snapshot.h"

/* helm's standard error as one line. A word is kept only where it is known to be no value: it is
 * helm's own, a template's name and line, a key of `values`, or part of the chart's code or
 * metadata. Each run of other words becomes "(hidden)". `chart` is the chart's directory, or
 * NULL. */
const char *helm_error_text(Arena *arena, const Entry *chart, Node values, const char *said);

#endif
