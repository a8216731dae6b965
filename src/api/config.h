/* Reads .preadmit.yaml, whose keys rules/facts/options.yaml lists. */
#ifndef API_CONFIG_H
#define API_CONFIG_H

#include "api/options.h"
#include "report/report.h"

/* Without paths, it only says more about a cluster that discovery finds. */
typedef struct {
    ConfiguredCluster where;
    OptionValues options;
} ClusterConfig;

typedef struct {
    OptionValues options;
    Map clusters; /* ClusterConfig by name */
    Triage triage;
} Config;

/* Fills in a zeroed `config`. An error names the line. */
bool config_read(Arena *arena, const char *path, Bytes text, Config *config, Error *error);

#endif
