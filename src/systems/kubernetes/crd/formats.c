#include "systems/kubernetes/crd/formats.h"

#include "kube/format.h"

static Map *compiled_patterns(Cluster *cluster)
{
    static const char key = 0;
    return cluster_state(cluster, &key, sizeof(Map));
}

Regex *crd_pattern(Cluster *cluster, const char *pattern)
{
    return regex_compile_cached(cluster_arena(cluster), compiled_patterns(cluster), pattern);
}

const char *crd_format_error(Cluster *cluster, const char *format, Bytes text)
{
    const StringFormat *known = string_format_find(format, FORMAT_IN_CRD);
    if (known &&
        string_format_error(known, text, cluster_arena(cluster), compiled_patterns(cluster)))
        return string_format_example(known);
    return NULL;
}
