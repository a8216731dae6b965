/* Tags, imports and mappings are no objects in their own right: each is a write to a stream. */
#include "doc/edit.h"
#include "generated/catalogue/openshift.h"
#include "kube/image.h"
#include "systems/kubernetes/quota/ledger.h"
#include "systems/openshift/images/images.h"
#include "systems/openshift/images/limits.h"
#include "systems/openshift/images/tag.h"
#include "systems/openshift/kinds.h"

static const char *const writing_kinds[] = {IMAGE_STREAM_TAG, IMAGE_STREAM_IMPORT,
                                            IMAGE_STREAM_MAPPING, NULL};

/* Replaces the item whose `key` is `name` in the list at `path`; an empty `item` removes it. */
static Node with_item(Arena *arena, Node stream, const char *path, const char *key,
                      const char *name, Node item)
{
    Node list = node_get(stream, path);
    if (node_exists(item))
        item = node_put(arena, item, key, node_from_text(arena, name));
    EACH_ITEM (old, list)
        if (node_is(node_member(old, key), name))
            return node_set(arena, stream, path, node_put_at(arena, list, old_at.index, item));
    return node_exists(item) ? node_set(arena, stream, path, node_append(arena, list, item))
                             : stream;
}

static Node with_spec_tag(Arena *arena, Node stream, const char *tag, Node spec)
{
    return with_item(arena, stream, "/spec/tags", "name", tag, spec);
}

static Node with_history(Arena *arena, Node stream, const char *tag, Node items)
{
    return with_item(arena, stream, "/status/tags", "tag", tag,
                     node_exists(items) ? node_put(arena, NO_NODE, "items", items) : NO_NODE);
}

static Node with_imports(Arena *arena, Node stream, Node import)
{
    EACH_ITEM (wanted, node_get(import, "/spec/images")) {
        const char *tag = node_text_at(wanted, "/to/name");
        Image image;
        if (!*tag && image_parse(arena, node_text_at(wanted, "/from/name"), &image))
            tag = image.tag;
        Node spec = node_remove(arena, node_remove(arena, wanted, "/to"), "/includeManifest");
        if (*tag && node_is_map(spec))
            stream = with_spec_tag(arena, stream, tag, spec);
    }
    return stream;
}

static Node with_mapping(Arena *arena, Node stream, Node mapping)
{
    const char *tag = node_text_at(mapping, "/tag");
    Node items = tag_history(stream, tag), digest = node_get(mapping, "/image/metadata/name");
    if (node_equal(node_get(items, "/0/image"), digest))
        return stream;
    Node item = node_put(arena, node_put(arena, NO_NODE, "image", digest), "dockerImageReference",
                         node_get(mapping, "/image/dockerImageReference"));
    return with_history(arena, stream, tag, node_insert(arena, items, 0, item));
}

static Node new_stream(Arena *arena, TagName name)
{
    Node stream = node_set_text(arena, NO_NODE, "/apiVersion", "image.openshift.io/v1");
    stream = node_set_text(arena, stream, "/kind", "ImageStream");
    stream = node_set_text(arena, stream, "/metadata/name", name.stream);
    return node_set_text(arena, stream, "/metadata/namespace", name.ns);
}

typedef struct {
    TagName name;
    Node old, stream; /* `stream` is empty where nothing is written */
} Write;

static Write write_of(Cluster *cluster, Identity id, Node object)
{
    Arena *arena = cluster_arena(cluster);
    Write write = {.name = tag_name(arena, id.ns, id.name)};
    write.old = cluster_get(cluster, IMAGE_STREAM, id.ns, write.name.stream);
    if (text_equal(id.group_kind, IMAGE_STREAM_MAPPING)) {
        if (node_exists(write.old))
            write.stream = with_mapping(arena, write.old, object);
        return write;
    }
    Node stream = node_exists(write.old) ? write.old : new_stream(arena, write.name);
    if (text_equal(id.group_kind, IMAGE_STREAM_TAG))
        write.stream = node_has(object, "/tag") ? with_spec_tag(arena, stream, write.name.tag,
                                                                node_member(object, "tag"))
                                                : stream;
    else if (node_is_true(node_get(object, "/spec/import")))
        write.stream = with_imports(arena, stream, object);
    return write;
}

static bool is_surely_missing(Request *req, TagName name)
{
    return cluster_presence(req->cluster, IMAGE_STREAM, name.ns, name.stream) == MISSING;
}

static void charge_new_stream(Request *req, TagName name, Node at)
{
    Quantity one = quantity_from_int(1);
    EACH (line, ledger_lines(req->cluster, req->id.ns)) {
        if (!text_equal(line->resource, "openshift.io/imagestreams") || !line_refuses(line, one))
            continue;
        line_note_peak(line, quantity_add(line->used, one));
        bool certain = is_surely_missing(req, name);
        Finding *finding = (certain ? request_deny : request_unknown)(
            req, line_rule(line), at, "%s ImageStream %s, which does not fit %s %s",
            certain ? "it creates" : "unless the cluster has it already, it creates", name.stream,
            line->quota->id.kind, line->quota->id.name);
        line_explain(line, finding, "the stream", NULL, one, "1 new stream");
        finding_fix(finding, "raise %s to %s, or tag into a stream that exists", line->resource,
                    quantity_text(req->arena, quantity_add(line->used, one)));
    }
}

static void judge_write(Request *req, Node object)
{
    if (req->operation == ON_DELETE)
        return;
    Write write = write_of(req->cluster, req->id, object);
    Node at = node_get(object, "/metadata/name");
    if (!node_exists(write.old) && text_equal(req->id.group_kind, IMAGE_STREAM_MAPPING)) {
        bool certain = is_surely_missing(req, write.name);
        (certain ? request_deny : request_unknown)(
            req, RULE_OPENSHIFT_STREAM_NOT_GIVEN, at, "a mapping needs ImageStream %s, which %s",
            write.name.stream, certain ? "does not exist" : "is in no input");
    }
    if (!node_exists(write.stream))
        return;
    check_stream_limits(req, write.old, write.stream);
    if (!node_exists(write.old) && !req->dry_run)
        charge_new_stream(req, write.name, at);
}

static Write removal_of(Cluster *cluster, Identity id)
{
    Arena *arena = cluster_arena(cluster);
    Write write = {.name = tag_name(arena, id.ns, id.name)};
    const Object *stream = cluster_find(cluster, IMAGE_STREAM, id.ns, write.name.stream);
    if (!stream || !text_equal(id.group_kind, IMAGE_STREAM_TAG) ||
        (node_exists(stream->old_manifest) && !node_exists(stream->manifest)))
        return write;
    write.old = stream->stored;
    write.stream = with_history(arena, with_spec_tag(arena, write.old, write.name.tag, NO_NODE),
                                write.name.tag, NO_NODE);
    return write;
}

static void carry_out(Cluster *cluster, const Object *cause, Write write)
{
    if (!node_exists(write.stream))
        return;
    Answer answer = cluster_submit(
        cluster, (Submission){.by = "openshift-apiserver", .cause = cause, .object = write.stream});
    if (answer.stored && !node_exists(write.old))
        cluster_report(cluster, cause, RULE_OPENSHIFT_IMPLICIT_STREAM,
                       node_get(object_place(cause), "/metadata/name"),
                       "creates ImageStream %s, which has no manifest", write.name.stream);
}

static void commit_write(Request *req, Node object)
{
    Cluster *cluster = req->cluster;
    carry_out(cluster, cluster_recall(cluster, req->id.group_kind, req->id.ns, req->id.name),
              req->operation == ON_DELETE ? removal_of(cluster, req->id)
                                          : write_of(cluster, req->id, object));
}

const Stage stream_write_stage = {.name = "ImageStream",
                                  .phase = PHASE_QUOTA,
                                  .kinds = writing_kinds,
                                  .on = ON_ANY,
                                  .validate = judge_write,
                                  .commit = commit_write};

/* A live stream already shows what was written to it. */
static void replay_writes(Cluster *before, const char *ns)
{
    for (const char *const *kind = writing_kinds; *kind; kind++)
        EACH (object, cluster_list(before, *kind, ns)) {
            Write write = write_of(before, object->id, object->stored);
            const Object *stream = cluster_find(before, IMAGE_STREAM, ns, write.name.stream);
            if (!stream || !node_exists(stream->live))
                carry_out(before, object, write);
        }
}

const Controller stream_write_controller = {.name = "image streams", .settle = replay_writes};
