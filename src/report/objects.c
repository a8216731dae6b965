/* Objects as YAML that is meant to be applied: the one format that keeps Secrets' values. */
#include "doc/edit.h"
#include "doc/write.h"
#include "report/formats.h"

typedef struct {
    ReportOutput *out;
    bool names_clusters;
    const char *cluster; /* of the last object; NULL before the first */
} Stream;

static void write_object(Stream *stream, const char *cluster, Node object)
{
    ReportOutput *out = stream->out;
    if (stream->cluster)
        output_add(out, "---\n");
    if (stream->names_clusters && !(stream->cluster && text_equal(stream->cluster, cluster)))
        output_line(out, PLAIN, "# cluster: %s", cluster);
    stream->cluster = cluster;
    yaml_write(&out->pending, object, WRITE_SECRETS);
}

static void write_rendered(ReportOutput *out, const Rendering *rendering)
{
    Stream stream = {.out = out, .names_clusters = rendering->clusters.count > 1};
    EACH (cluster, rendering->clusters)
        EACH (manifest, cluster.objects)
            write_object(&stream, cluster.name, manifest->object);
}

/* Applied as it is printed, it must land where it was predicted to. */
static Node with_namespace(Arena *arena, Node object, const char *ns)
{
    if (TEXT_IS_ONE_OF(ns, "", "default") || node_has(object, "/metadata/namespace"))
        return object;
    return node_set_text(arena, object, "/metadata/namespace", ns);
}

static void write_patched(ReportOutput *out, const Report *report)
{
    Stream stream = {.out = out, .names_clusters = report->several_clusters};
    EACH (change, report->prediction.changes) {
        Node object = node_exists(change->patched) ? change->patched : change->manifest;
        if (node_exists(change->manifest) && change->verdict != VERDICT_DENIED)
            write_object(&stream, change->cluster,
                         with_namespace(out->scratch, object, change->object.ns));
    }
}

void write_objects(ReportOutput *out, const Report *report)
{
    if (report->rendering)
        write_rendered(out, report->rendering);
    else
        write_patched(out, report);
}
