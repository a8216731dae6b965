#include "render/kustomize/matches.h"

#include "base/hash.h"
#include "render/kustomize/holes.h"

enum { MOST_NAMES_SHOWN = 5 };

/* NULL where the entry matched, or a hole may hold or make its match. */
static Matcher *add_matcher(Build *build, Node at, Node content, uint64_t digest, bool matched)
{
    Location location = node_location(at);
    if (!location.origin)
        return NULL;
    Matcher matcher = {
        .at = location,
        .content_file = location_file(node_location(content)),
        .digest = digest,
        .shared = build->frame->is_component || location.origin != &build->frame->file->origin,
    };
    PUSH(build->arena, &build->notes->matchers, matcher);
    if (matched || build->notes->holes.count)
        return NULL;
    return &build->notes->matchers.items[build->notes->matchers.count - 1];
}

/* `names` are those of `what` that the entry might have named. */
static void suggest(Arena *arena, Matcher *miss, const char *meant, Strings names, const char *what)
{
    miss->has_near_name = meant != NULL;
    if (meant)
        miss->fix = text_format(arena, "Name %s, if that is meant, or remove the entry.", meant);
    else if (names.count && names.count <= MOST_NAMES_SHOWN)
        miss->fix = text_format(arena, "Name one of the %s (%s), or remove the entry.", what,
                                text_join(arena, names, ", "));
}

/* A base may have moved the image to another registry, which leaves its last part as it was. */
static const char *image_meant(const char *name, Strings images)
{
    const char *closest = text_closest(name, images);
    EACH (image, images)
        if (text_equal(path_name(image), path_name(name)))
            return image;
    return closest;
}

void matches_note_image(Build *build, Node entry, bool matched, Strings images)
{
    Node name = node_member(entry, "name");
    Matcher *miss = add_matcher(build, name, entry, node_hash(entry), matched);
    if (!miss)
        return;
    miss->rule = RULE_KUSTOMIZE_UNMATCHED_IMAGE;
    miss->names_one = true;
    miss->problem = text_format(build->arena,
                                "this `images` entry changes nothing: no container among the "
                                "resources has the image %s",
                                node_text(name));
    suggest(build->arena, miss, image_meant(node_text(name), images), images, "images in use");
}

/* "kind Deployment, name web" */
static const char *target_text(Arena *arena, Node target)
{
    Strings parts = {0};
    EACH_MEMBER (key, value, target)
        if (*node_text(value))
            PUSH(arena, &parts, text_concat(arena, key, " ", node_text(value)));
    return text_join(arena, parts, ", ");
}

static void suggest_object(Arena *arena, Matcher *miss, const Resources *resources, Node target)
{
    const char *kind = node_text_at(target, "/kind"), *name = node_text_at(target, "/name");
    Strings names = {0}, kinds = {0};
    Map seen_kinds = {0};
    const Resource *namesake = NULL;
    EACH_RESOURCE (resource, resources) {
        bool of_kind = !*kind || text_equal(resource->id.gvk.kind, kind);
        if (of_kind)
            PUSH(arena, &names, resource->id.name);
        if (map_add(arena, &seen_kinds, resource->id.gvk.kind))
            PUSH(arena, &kinds, resource->id.gvk.kind);
        if (of_kind && (text_equal(resource->id.name, name) ||
                        text_equal(resource_original_id(resource)->name, name)))
            namesake = resource;
    }
    const char *kind_meant = names.count ? NULL : text_closest(kind, kinds);
    if (namesake)
        miss->fix = text_format(arena,
                                "Make the rest of the target fit %s, whose apiVersion is %s, or "
                                "remove the entry.",
                                resource_id_text(arena, namesake->id),
                                node_text_at(namesake->object, "/apiVersion"));
    else if (kind_meant)
        suggest(arena, miss, text_concat(arena, "the kind ", kind_meant, ""), kinds, "kinds");
    else if (*name)
        suggest(arena, miss, text_closest(name, names), names, "objects that there are");
}

void matches_note_target(Build *build, const Resources *resources, Node target, Node patch,
                         bool matched)
{
    uint64_t digest = hash_number(node_hash(target), node_hash(patch));
    Matcher *miss = add_matcher(build, target, patch, digest, matched);
    if (!miss)
        return;
    const char *wanted = target_text(build->arena, target);
    miss->rule = RULE_KUSTOMIZE_UNMATCHED_PATCH;
    miss->names_one =
        *node_text_at(target, "/name") && !strpbrk(node_text_at(target, "/name"), "*|[(+");
    miss->problem =
        *wanted
            ? text_concat(build->arena, "this patch changes nothing: no resource has ", wanted, "")
            : "this patch changes nothing: there are no resources";
    suggest_object(build->arena, miss, resources, target);
}
