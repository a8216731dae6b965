#include "systems/openshift/images/tag.h"

#include "systems/openshift/kinds.h"

enum { MOST_ALIASES = 16 };

TagName tag_name(Arena *arena, const char *ns, const char *name)
{
    const char *colon = strchr(name, ':');
    if (!colon)
        return (TagName){ns, name, ""};
    return (TagName){ns, text_slice(arena, name, (size_t)(colon - name)), colon + 1};
}

TagName tag_name_of(Arena *arena, const char *ns, Node reference)
{
    const char *own = node_text_at(reference, "/namespace");
    return tag_name(arena, *own ? own : ns, node_text_at(reference, "/name"));
}

static bool same_stream(TagName a, TagName b)
{
    return text_equal(a.ns, b.ns) && text_equal(a.stream, b.stream);
}

bool tag_name_equal(TagName a, TagName b)
{
    return same_stream(a, b) && text_equal(a.tag, b.tag);
}

const char *tag_name_text(Arena *arena, TagName name)
{
    return text_format(arena, "%s/%s:%s", name.ns, name.stream, name.tag);
}

bool tag_image_equal(TagImage a, TagImage b)
{
    return a.state == b.state && text_equal(a.reference, b.reference);
}

Node tag_history(Node stream, const char *tag)
{
    return node_member(node_find(node_get(stream, "/status/tags"), "tag", tag), "items");
}

static Node spec_tag(Node stream, const char *tag)
{
    return node_find(node_get(stream, "/spec/tags"), "name", tag);
}

static TagImage without_image(TagState state)
{
    return (TagImage){.state = state, .reference = "", .digest = ""};
}

static TagImage image_of_item(Node item)
{
    Node reference = node_member(item, "dockerImageReference");
    return (TagImage){TAG_KNOWN, node_text(reference), node_text_at(item, "/image"), reference,
                      NULL};
}

/* "web@sha256:...", or the digest alone for an image of the same stream. */
static TagImage image_by_digest(Cluster *cluster, TagName own, Node from)
{
    const char *name = node_text_at(from, "/name"), *at = strchr(name, '@');
    const char *stream = at ? text_slice(cluster_arena(cluster), name, (size_t)(at - name)) : "";
    const char *ns = node_has(from, "/namespace") ? node_text_at(from, "/namespace") : own.ns;
    Node source = cluster_get(cluster, IMAGE_STREAM, ns, *stream ? stream : own.stream);
    EACH_ITEM (tag, node_get(source, "/status/tags")) {
        Node item = node_find(node_member(tag, "items"), "image", at ? at + 1 : name);
        if (node_exists(item))
            return image_of_item(item);
    }
    return (TagImage){TAG_IMPORTED, name, "", NO_NODE, NULL};
}

/* A bare name is a tag of the same stream. */
static TagName aliased_tag(Cluster *cluster, TagName own, Node from)
{
    TagName target = tag_name_of(cluster_arena(cluster), own.ns, from);
    return *target.tag ? target : (TagName){target.ns, own.stream, target.stream};
}

static TagImage resolve(Cluster *cluster, TagName name, int depth);

static TagImage image_of_spec(Cluster *cluster, TagName name, Node spec, int depth)
{
    Node from = node_member(spec, "from"), kind = node_member(from, "kind");
    TagImage image = {TAG_IMPORTED, node_text_at(from, "/name"), "", NO_NODE, NULL};
    if (node_is(kind, "ImageStreamTag"))
        image = resolve(cluster, aliased_tag(cluster, name, from), depth + 1);
    else if (node_is(kind, "ImageStreamImage"))
        image = image_by_digest(cluster, name, from);
    else if (node_is_true(node_member(spec, "reference")) &&
             !node_has_flag(node_member(from, "name"), VALUE_UNKNOWN))
        image.state = TAG_KNOWN;
    image.source = node_member(from, "name");
    image.removed = NULL;
    return image;
}

static bool is_retargeted(Node spec, Node earlier)
{
    return node_has(spec, "/from") &&
           (!node_equal(node_member(spec, "from"), node_member(earlier, "from")) ||
            !node_equal(node_member(spec, "reference"), node_member(earlier, "reference")));
}

/* An alias within a stream follows its target; one into another stream is a copy, made once. */
static TagImage image_of_alias(Cluster *cluster, TagName name, Node spec, int depth)
{
    Node from = node_member(spec, "from");
    if (!node_is(node_member(from, "kind"), "ImageStreamTag") ||
        !same_stream(aliased_tag(cluster, name, from), name))
        return without_image(TAG_EMPTY);
    return resolve(cluster, aliased_tag(cluster, name, from), depth + 1);
}

static const Object *if_removed(const Object *object)
{
    return object && node_exists(object->before) && !node_exists(object->stored) ? object : NULL;
}

static const Object *removed_tag_object(Cluster *cluster, TagName name)
{
    const char *full = text_concat(cluster_arena(cluster), name.stream, ":", name.tag);
    return if_removed(cluster_recall(cluster, IMAGE_STREAM_TAG, name.ns, full));
}

/* A whole repository is imported, with tags that only its registry knows. */
static bool imports_repository(Cluster *cluster, const Object *stream)
{
    return node_has(stream->stored, "/spec/dockerImageRepository") ||
           node_has(cluster_get(cluster, IMAGE_STREAM_IMPORT, stream->id.ns, stream->id.name),
                    "/spec/repository");
}

static TagImage resolve_in(Cluster *cluster, const Object *stream, TagName name, int depth)
{
    bool is_old = cluster_before(cluster) == cluster;
    Node earlier = is_old ? stream->live : stream->before;
    Node spec = spec_tag(stream->stored, name.tag);
    Node head = node_at(tag_history(stream->stored, name.tag), 0);
    if (node_exists(head) && !node_equal(head, node_at(tag_history(earlier, name.tag), 0)))
        return image_of_item(head);
    if (is_retargeted(spec, spec_tag(earlier, name.tag)))
        return image_of_spec(cluster, name, spec, depth);

    TagImage image = image_of_alias(cluster, name, spec, depth);
    if (image.state >= TAG_IMPORTED)
        return image;
    if (node_exists(head))
        return image_of_item(head);
    image = without_image(TAG_EMPTY);
    if (!node_exists(spec) && (image.removed = removed_tag_object(cluster, name)))
        return image;
    /* Otherwise history stays, even that of a tag which the spec no longer has. */
    if (!is_old && node_exists(earlier))
        return resolve(cluster_before(cluster), name, depth);
    if (!node_exists(stream->live) && (is_old || imports_repository(cluster, stream)))
        image.state = TAG_NOT_GIVEN;
    return image;
}

static TagImage resolve(Cluster *cluster, TagName name, int depth)
{
    if (depth > MOST_ALIASES)
        return without_image(TAG_EMPTY);
    const Object *stream = cluster_recall(cluster, IMAGE_STREAM, name.ns, name.stream);
    if (stream && node_exists(stream->stored))
        return resolve_in(cluster, stream, name, depth);
    bool missing = cluster_presence(cluster, IMAGE_STREAM, name.ns, name.stream) == MISSING;
    TagImage image = without_image(missing ? TAG_EMPTY : TAG_NOT_GIVEN);
    image.removed = if_removed(stream);
    return image;
}

TagImage tag_resolve(Cluster *cluster, TagName name)
{
    TagImage image = resolve(cluster, name, 0);
    Node stream = cluster_get(cluster, IMAGE_STREAM, name.ns, name.stream);
    if (!*image.digest ||
        !node_is(node_get(spec_tag(stream, name.tag), "/referencePolicy/type"), "Local"))
        return image;
    const char *repository = node_text_at(stream, "/status/dockerImageRepository");
    if (*repository)
        image.reference = text_concat(cluster_arena(cluster), repository, "@", image.digest);
    else if (!node_has(stream, "/status/tags"))
        image.state = TAG_IMPORTED; /* the address of the cluster's own registry is not known */
    return image;
}
