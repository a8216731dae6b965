#include "systems/openshift/triggers/trigger.h"

#include "base/map.h"
#include "generated/catalogue/openshift.h"
#include "kube/pod_spec.h"
#include "systems/openshift/kinds.h"
#include "systems/openshift/triggers/annotation.h"

static Trigger config_trigger(Arena *arena, const char *ns, Node config, Node params, size_t index)
{
    Trigger trigger = {.tag = tag_name_of(arena, ns, node_member(params, "from")),
                       .at = node_get(params, "/from/name"),
                       .memory = text_format(
                           arena, "/spec/triggers/%zu/imageChangeParams/lastTriggeredImage", index),
                       .automatic = node_is_true(node_member(params, "automatic"))};
    EACH_CONTAINER (container, node_get(config, "/spec/template/spec"))
        if (node_contains(node_member(params, "containerNames"), node_text_at(container, "/name")))
            PUSH(arena, &trigger.images,
                 text_concat(arena, "/spec/template",
                             container_path(arena, &container_at, "/image"), ""));
    return trigger;
}

Triggers triggers_of(Arena *arena, Identity id, Node object)
{
    if (!text_equal(id.group_kind, DEPLOYMENT_CONFIG))
        return annotation_read(arena, id, object).triggers;
    Triggers triggers = {0};
    EACH_ITEM (written, node_get(object, "/spec/triggers")) {
        Node params = node_member(written, "imageChangeParams");
        if (node_is(node_member(written, "type"), "ImageChange") && node_is_map(params))
            PUSH(arena, &triggers, config_trigger(arena, id.ns, object, params, written_at.index));
    }
    return triggers;
}

bool image_is_blank(Node image)
{
    const char *text = node_text(image);
    return !text[strspn(text, " \t\n")];
}

const char *trigger_blank_image(const Trigger *trigger, Node object)
{
    EACH (path, trigger->images)
        if (image_is_blank(node_get(object, path)))
            return path;
    return NULL;
}

/* The BuildConfig that pushes to a tag, or NULL. Asked only once everything is applied. */
static const Object *build_of(Cluster *cluster, const char *ns, const char *tag)
{
    static const char key = 0;
    Arena *arena = cluster_arena(cluster);
    struct {
        Map namespaces, builds;
    } *read = cluster_state(cluster, &key, sizeof(*read));
    if (map_add(arena, &read->namespaces, ns))
        EACH (build, cluster_list(cluster, BUILD_CONFIG, ns)) {
            TagName output = tag_name_of(arena, ns, node_get(build->stored, "/spec/output/to"));
            map_put(arena, &read->builds, tag_name_text(arena, output), build);
        }
    return map_get(&read->builds, tag);
}

void trigger_report_wait(Cluster *cluster, const Object *workload, const Trigger *trigger)
{
    const char *tag = tag_name_text(cluster_arena(cluster), trigger->tag);
    if (tag_resolve(cluster, trigger->tag).state == TAG_NOT_GIVEN) {
        cluster_report(cluster, workload, RULE_OPENSHIFT_STREAM_NOT_GIVEN, trigger->at,
                       "rolls out only if %s has an image, and no input says whether it does", tag);
        return;
    }
    Finding *finding =
        cluster_report(cluster, workload, RULE_OPENSHIFT_TRIGGER_WAITS, trigger->at,
                       "is admitted, but its rollout waits until %s has an image", tag);
    const Object *build = build_of(cluster, trigger->tag.ns, tag);
    if (build) {
        finding->level = LEVEL_NOTE;
        finding_fix(finding, "let BuildConfig %s, which pushes to that tag, finish a build",
                    build->id.name);
    }
}
