#include "systems/keda/scaled_object.h"

#include "doc/edit.h"

Node keda_target(Arena *arena, Node scaled_object)
{
    Node written = node_get(scaled_object, "/spec/scaleTargetRef");
    Node version = node_member(written, "apiVersion"), kind = node_member(written, "kind");
    Builder target = builder_new(arena, written);
    builder_put(&target, "apiVersion",
                *node_text(version) ? version : node_from_text(arena, "apps/v1"));
    builder_put(&target, "kind", *node_text(kind) ? kind : node_from_text(arena, "Deployment"));
    builder_put(&target, "name", node_member(written, "name"));
    return builder_map(&target);
}

const char *keda_autoscaler_name(Arena *arena, Node scaled_object)
{
    const char *own = node_text_at(scaled_object, KEDA_AUTOSCALER_NAME);
    return *own ? own
                : text_concat(arena, KEDA_AUTOSCALER_PREFIX,
                              node_text_at(scaled_object, "/metadata/name"), "");
}

bool keda_is_resource_trigger(Node trigger)
{
    return TEXT_IS_ONE_OF(node_text_at(trigger, "/type"), "cpu", "memory");
}

bool keda_is_switched_on(Node annotation)
{
    return node_exists(annotation) && !node_has_flag(annotation, VALUE_UNKNOWN) &&
           !TEXT_IS_ONE_OF(node_text(annotation), "false", "False", "FALSE", "f", "F", "0");
}
