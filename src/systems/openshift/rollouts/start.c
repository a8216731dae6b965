#include "systems/openshift/rollouts/start.h"

#include "kube/pod_spec.h"
#include "systems/kubernetes/workloads/workload.h"

static Node container_without_image(Node config, Triggers triggers)
{
    EACH_CONTAINER (container, node_get(config, "/spec/template/spec")) {
        Node image = node_member(container, "image");
        bool filled = !image_is_blank(image);
        EACH (trigger, triggers)
            EACH (path, trigger.images)
                filled |= node_get(config, path).value == image.value;
        if (!filled)
            return container;
    }
    return NO_NODE;
}

static bool can_never_fire(Triggers triggers)
{
    bool automatic = false;
    EACH (trigger, triggers) {
        if (trigger.images.count)
            return false;
        automatic |= trigger.automatic;
    }
    return automatic;
}

static bool has_new_image(Node config, Node running)
{
    EACH_CONTAINER (container, node_get(config, "/spec/template/spec")) {
        bool runs = false;
        EACH_CONTAINER (old, node_get(running, "/spec/template/spec"))
            runs |= node_equal(node_member(old, "image"), node_member(container, "image"));
        if (!runs)
            return true;
    }
    return false;
}

/* The weightiest reason that a trigger gives not to start, or START_GOES. */
static Start hindrance(Cluster *cluster, Node config, Triggers triggers, bool first)
{
    Start start = {.kind = START_GOES};
    bool pending = false;
    EACH (trigger, triggers)
        pending |=
            trigger_blank_image(&trigger, config) || (first && !node_has(config, trigger.memory));
    EACH (trigger, triggers) {
        TagState state = tag_resolve(cluster, trigger.tag).state;
        StartKind kind = START_GOES;
        if (!trigger.automatic)
            kind = pending ? START_MANUAL : START_GOES;
        else if (state == TAG_EMPTY && pending)
            kind = START_WAITS;
        else if (state == TAG_NOT_GIVEN && first)
            kind = START_UNKNOWN;
        if (kind > start.kind && start.kind != START_WAITS)
            start = (Start){kind, trigger, trigger.at};
    }
    return start;
}

Start rollout_start(Cluster *cluster, Identity id, Node config, Node running)
{
    bool first = !node_exists(running);
    if (!first &&
        templates_equal(node_get(config, "/spec/template"), node_get(running, "/spec/template")))
        return (Start){.kind = START_NOT_NEEDED};

    Triggers triggers = triggers_of(cluster_arena(cluster), id, config);
    Node blank = container_without_image(config, triggers);
    if (first && can_never_fire(triggers))
        return (Start){START_NO_CONTAINER, triggers.items[0], triggers.items[0].at};
    if (node_exists(blank))
        return (Start){.kind = START_NO_IMAGE, .at = blank};
    if (node_is_true(node_get(config, "/spec/paused")))
        return (Start){.kind = START_PAUSED};

    Start start = hindrance(cluster, config, triggers, first);
    Node written = node_get(config, "/spec/triggers");
    if (start.kind != START_GOES || node_exists(node_find(written, "type", "ConfigChange")) ||
        (triggers.count && (first || has_new_image(config, running))))
        return start;
    return (Start){.kind = START_MANUAL, .at = written};
}
