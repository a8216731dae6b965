/* Reads .preadmit.yaml, whose keys rules/facts/options.yaml lists. */
#ifndef API_CONFIG_H
#define API_CONFIG_H

#include "api/options.h"
#include "report/report.h"

/* An entry of `clusters`. One without paths only gives options to a cluster that is discovered. */
typedef struct {
    ConfiguredCluster where;
    NamedCluster named;
    OptionValues options;
} ClusterConfig;

typedef struct {
    OptionValues options;
    Map clusters; /* ClusterConfig by name */
    Triage triage;
    OwnReferences own_references;
} Config;

/* Fills in a zeroed `config`. An error names the line. */
bool config_read(Arena *arena, const char *path, Bytes text, Config *config, Error *error);

#endif
