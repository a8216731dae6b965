#include "systems/openshift/triggers/firing.h"

#include "doc/edit.h"
#include "systems/openshift/kinds.h"

Node stand_in_image(Arena *arena, const char *source)
{
    return node_flagged(arena, node_from_text(arena, text_concat(arena, source, "@unknown", "")),
                        VALUE_UNKNOWN);
}

/* What the same tag gave the workload in the old state. */
static Node earlier_image(Arena *arena, Identity id, Node before, TagName tag)
{
    EACH (trigger, triggers_of(arena, id, before)) {
        if (!tag_name_equal(trigger.tag, tag))
            continue;
        Node image = node_get(before, trigger.memory ? trigger.memory : trigger.images.items[0]);
        if (!image_is_blank(image))
            return node_flagged(arena, node_unplaced(arena, image), VALUE_UNKNOWN);
    }
    return NO_NODE;
}

static Node image_for(Cluster *cluster, Identity id, const Firing *firing, Node object, Node before)
{
    Arena *arena = cluster_arena(cluster);
    const Trigger *trigger = &firing->trigger;
    TagState state = firing->source.state;
    if (state == TAG_KNOWN)
        return node_from_text(arena, firing->source.reference);
    if (state == TAG_NOT_GIVEN && node_exists(before))
        cluster_assume(cluster, "image stream tag %s, whose image is in no input, has not moved",
                       tag_name_text(arena, trigger->tag));
    if (state != TAG_IMPORTED && trigger->memory && node_has(object, trigger->memory))
        return node_unplaced(arena, node_get(object, trigger->memory));
    if (state == TAG_EMPTY ||
        (state == TAG_NOT_GIVEN && !trigger->memory && !trigger_blank_image(trigger, object)))
        return NO_NODE;
    Node earlier = firing->moved ? NO_NODE : earlier_image(arena, id, before, trigger->tag);
    if (node_exists(earlier))
        return earlier;
    return stand_in_image(arena, state == TAG_IMPORTED ? firing->source.reference
                                                       : tag_name_text(arena, trigger->tag));
}

/* A DeploymentConfig gets the images of all its triggers or of none. */
static Firings all_or_none(Arena *arena, Firings firings, size_t triggers, bool is_new)
{
    bool names_container = false, in_doubt = false;
    EACH (firing, firings) {
        names_container |= firing.trigger.images.count > 0;
        in_doubt |= is_new && firing.source.state == TAG_NOT_GIVEN;
    }
    if (firings.count < triggers || !names_container)
        return (Firings){0};
    if (in_doubt)
        EACH_REF (firing, firings)
            firing->image = node_flagged(arena, firing->image, VALUE_UNKNOWN);
    return firings;
}

Firings triggers_fire(Cluster *cluster, Identity id, Node object, Node before)
{
    Arena *arena = cluster_arena(cluster);
    Firings firings = {0};
    size_t automatic = 0;
    EACH (trigger, triggers_of(arena, id, object)) {
        if (!trigger.automatic)
            continue;
        automatic++;
        Firing firing = {.trigger = trigger, .source = tag_resolve(cluster, trigger.tag)};
        firing.moved =
            !tag_image_equal(firing.source, tag_resolve(cluster_before(cluster), trigger.tag));
        firing.image = image_for(cluster, id, &firing, object, before);
        if (node_exists(firing.image))
            PUSH(arena, &firings, firing);
    }
    if (!text_equal(id.group_kind, DEPLOYMENT_CONFIG))
        return firings;
    return all_or_none(arena, firings, automatic, !node_exists(before));
}

static Node with_image(Arena *arena, Node object, const char *path, Node image)
{
    Node old = node_get(object, path);
    return node_equal(old, image) ? object
                                  : node_set(arena, object, path, node_placed(arena, image, old));
}

Node firing_apply(Arena *arena, const Firing *firing, Node object)
{
    EACH (path, firing->trigger.images)
        object = with_image(arena, object, path, firing->image);
    if (firing->trigger.memory)
        object = with_image(arena, object, firing->trigger.memory, firing->image);
    return object;
}
