/* `helmCharts` and HelmChartInflationGenerator. */
#ifndef RENDER_KUSTOMIZE_CHARTS_H
#define RENDER_KUSTOMIZE_CHARTS_H

#include "render/kustomize/build.h"

/* Adds the objects of one chart. `home` is the chartHome that holds for it, and may be empty. */
void chart_generate(Build *build, Resources *resources, Node chart, Node home);
/* Where kustomize looks for the chart before it pulls it, relative to the kustomization. */
const char *chart_local_path(Arena *arena, Node chart, Node home);

#endif
