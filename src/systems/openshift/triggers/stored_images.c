/* The images of a triggered workload as the server holds them, before any trigger fires anew. */
#include "doc/edit.h"
#include "systems/openshift/kinds.h"
#include "systems/openshift/triggers/firing.h"
#include "systems/openshift/triggers/triggers.h"

/* In the old state each trigger has fired, and those that are not automatic were run by hand. */
static Node as_triggered(Request *req, Node object, Triggers triggers)
{
    EACH (firing, triggers_fire(req->cluster, req->id, object, NO_NODE))
        object = firing_apply(req->arena, &firing, object);
    EACH (trigger, triggers) {
        if (trigger.automatic || !trigger_blank_image(&trigger, object))
            continue;
        Node image = stand_in_image(req->arena, tag_name_text(req->arena, trigger.tag));
        object = firing_apply(req->arena, &(Firing){.trigger = trigger, .image = image}, object);
    }
    return object;
}

/* Validation overlooks the missing image of a container that a trigger names, though not that of
 * an init container. */
static Node with_blanks(Arena *arena, const Trigger *trigger, Node config)
{
    EACH (path, trigger->images)
        if (!node_has(config, path) && !strstr(path, "/initContainers/"))
            config = node_set_text(arena, config, path, " ");
    return config;
}

static Node prepare_images(Request *req, Node object)
{
    Triggers triggers = triggers_of(req->arena, req->id, object);
    if (req->settling)
        return triggers.count ? as_triggered(req, object, triggers) : object;
    EACH (trigger, triggers) {
        if (!trigger.memory)
            continue;
        object = with_blanks(req->arena, &trigger, object);
        if (req->operation == ON_CREATE)
            object = node_remove(req->arena, object, trigger.memory);
    }
    return object;
}

const Stage stored_images_stage = {.name = "openshift-apiserver",
                                   .phase = PHASE_MUTATE,
                                   .kinds = KINDS(TRIGGERED_KINDS),
                                   .on = ON_WRITE,
                                   .mutate = prepare_images,
                                   .unlisted = true};
