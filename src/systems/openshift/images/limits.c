#include "systems/openshift/images/limits.h"

#include "base/map.h"
#include "generated/catalogue/openshift.h"
#include "kube/image.h"
#include "systems/openshift/images/images.h"
#include "systems/openshift/images/tag.h"
#include "systems/openshift/kinds.h"

/* Each maps a member of the counted set to the value that names it. */
typedef Map Census(Request *req, Node stream);

/* One spelling for all the ways to name a source. */
static const char *source_key(Request *req, Node from)
{
    const char *name = node_text_at(from, "/name");
    Image image;
    if (strchr(name, '@'))
        return strchr(name, '@') + 1;
    if (node_is(node_member(from, "kind"), "ImageStreamTag"))
        return tag_name_text(req->arena, tag_name_of(req->arena, req->id.ns, from));
    return image_parse(req->arena, name, &image) ? image_text(req->arena, image) : name;
}

static Map sources_of(Request *req, Node stream)
{
    Map sources = {0};
    EACH_ITEM (tag, node_get(stream, "/spec/tags"))
        if (node_has(tag, "/from/name"))
            map_put(req->arena, &sources, source_key(req, node_member(tag, "from")),
                    node_get(tag, "/from/name").value);
    return sources;
}

static Map images_of(Request *req, Node stream)
{
    Map images = {0};
    EACH_ITEM (tag, node_get(stream, "/status/tags"))
        EACH_ITEM (item, node_member(tag, "items"))
            if (node_has(item, "/image"))
                map_put(req->arena, &images, node_text_at(item, "/image"),
                        node_member(item, "image").value);
    return images;
}

static const struct {
    const char *resource, *noun, *relief;
    Census *census;
} counts[] = {
    {"openshift.io/image-tags", "distinct tag source", "remove tags", sources_of},
    {"openshift.io/images", "image", "prune the stream's history", images_of},
};

typedef struct {
    Node max;
    const Object *range;
} Limit;

static Limit smallest_limit(Objects ranges, const char *resource)
{
    Limit limit = {0};
    EACH (range, ranges)
        EACH_ITEM (item, node_get(range->stored, "/spec/limits")) {
            Node max = node_member(node_member(item, "max"), resource);
            if (node_is(node_member(item, "type"), "openshift.io/ImageStream") &&
                node_is_set(max) && !node_has_flag(max, VALUE_UNKNOWN) &&
                (!limit.range || quantity_compare(quantity_of(max), quantity_of(limit.max)) < 0))
                limit = (Limit){max, range};
        }
    return limit;
}

/* The last member of either set that the write adds. */
static Node addition(Request *req, Node old, Node stream)
{
    Node added = NO_NODE;
    for (size_t i = 0; i < COUNT_OF(counts); i++) {
        Map had = counts[i].census(req, old);
        EACH (member, counts[i].census(req, stream).entries)
            if (!map_get(&had, member.key))
                added = node_of(member.value);
    }
    return added;
}

void check_stream_limits(Request *req, Node old, Node stream)
{
    Objects ranges = cluster_list(req->cluster, "LimitRange", req->id.ns);
    Node added = ranges.count ? addition(req, old, stream) : NO_NODE;
    for (size_t i = 0; i < COUNT_OF(counts) && node_exists(added); i++) {
        Limit limit = smallest_limit(ranges, counts[i].resource);
        int64_t count = (int64_t)counts[i].census(req, stream).entries.count;
        if (!limit.range || count <= quantity_units(quantity_of(limit.max)))
            continue;
        Finding *finding = request_deny(req, RULE_OPENSHIFT_STREAM_LIMIT, added,
                                        "stream %s would have %s, and LimitRange %s allows %s",
                                        node_text_at(stream, "/metadata/name"),
                                        text_count(req->arena, count, counts[i].noun),
                                        limit.range->id.name, node_text(limit.max));
        finding_add_cause(finding, limit.max, "the limit");
        finding_fix(finding, "raise %s to %lld, or %s first", counts[i].resource, (long long)count,
                    counts[i].relief);
    }
}

static void check_stream(Request *req, Node stream)
{
    check_stream_limits(req, req->old, stream);
}

const Stage stream_limit_stage = {.name = "ImageLimitRange",
                                  .phase = PHASE_ADMIT,
                                  .kinds = KINDS(IMAGE_STREAM),
                                  .on = ON_WRITE,
                                  .validate = check_stream};
