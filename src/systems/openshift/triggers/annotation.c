#include "systems/openshift/triggers/annotation.h"

#include "base/map.h"
#include "doc/json.h"
#include "doc/pointer.h"
#include "generated/catalogue/openshift.h"
#include "kube/pod_spec.h"
#include "systems/openshift/kinds.h"
#include "systems/openshift/triggers/triggers.h"

#include <strings.h>

/* Go matches the keys of a struct in any case. */
static Node field(Node map, const char *name)
{
    EACH_MEMBER (key, value, map)
        if (strcasecmp(key, name) == 0)
            return value;
    return NO_NODE;
}

static bool is_null_or(Node value, NodeType type)
{
    return !node_is_set(value) || node_type(value) == type;
}

static const char *type_error(Node entry)
{
    Node from = field(entry, "from");
    if (!is_null_or(entry, NODE_MAP))
        return "an entry is not an object";
    if (!is_null_or(field(entry, "paused"), NODE_BOOL))
        return "paused is not true or false, without quotes";
    if (!is_null_or(field(entry, "fieldPath"), NODE_STRING))
        return "fieldPath is not a string";
    if (!is_null_or(from, NODE_MAP) || !is_null_or(field(from, "name"), NODE_STRING) ||
        !is_null_or(field(from, "namespace"), NODE_STRING))
        return "from is not an object with a kind and a name";
    return NULL;
}

static const char *list_error(Arena *arena, Node entries)
{
    if (!node_exists(entries) || !is_null_or(entries, NODE_LIST))
        return "it is not a JSON list";
    Map paths = {0};
    EACH_ITEM (entry, entries) {
        if (type_error(entry))
            return type_error(entry);
        Node path = field(entry, "fieldPath");
        if (!map_add(arena, &paths, node_text(path)))
            return text_concat(arena, "two entries have the fieldPath ", node_show(arena, path),
                               "");
    }
    return NULL;
}

/* `selector` is a position, or ?(@.name=="web"). */
static size_t selected_container(Arena *arena, Node containers, const char *selector)
{
    EACH_ITEM (container, containers)
        if (pointer_index(selector) == container_at.index ||
            text_equal(selector,
                       text_concat(arena, "?(@.name==\"", node_text_at(container, "/name"), "\")")))
            return container_at.index;
    return POINTER_MISS;
}

/* The pointer for what follows the pod spec in a fieldPath; NULL if that is no container's
 * image. */
static const char *image_pointer(Arena *arena, Node object, const char *spec, const char *rest)
{
    static const char ending[] = "].image";
    const char *bracket = strchr(rest, '[');
    if (!bracket || !text_ends_with(bracket, ending))
        return NULL;
    const char *list = text_slice(arena, rest, (size_t)(bracket - rest));
    const char *selector = text_slice(arena, bracket + 1, strlen(bracket + 1) - strlen(ending));
    if (!TEXT_IS_ONE_OF(list, "containers", "initContainers"))
        return NULL;
    size_t index = selected_container(arena, node_member(node_get(object, spec), list), selector);
    return index == POINTER_MISS ? NULL : text_format(arena, "%s/%s/%zu/image", spec, list, index);
}

static void read_entry(Arena *arena, Annotation *annotation, Identity id, Node object, Node entry)
{
    const char *spec = text_concat(arena, pod_template_path(id.group_kind), "/spec", "");
    const char *prefix = text_concat(arena, text_replace(arena, spec + 1, "/", "."), ".", "");
    Node from = field(entry, "from"), path = field(entry, "fieldPath");
    const char *ns = node_text(field(from, "namespace"));
    TagName tag = tag_name(arena, *ns ? ns : id.ns, node_text(field(from, "name")));
    const char *image = NULL;

    if (!text_starts_with(node_text(path), prefix)) {
        annotation->fault =
            text_format(arena, "the fieldPath %s is outside the pod spec", node_show(arena, path));
        annotation->fix = text_concat(arena, "start it with ", prefix, "containers");
    } else if (!*tag.tag) {
        annotation->fault =
            text_format(arena, "%s names no tag", node_show(arena, field(from, "name")));
        annotation->fix = "write from.name as STREAM:TAG";
    } else if (!(image = image_pointer(arena, object, spec, node_text(path) + strlen(prefix)))) {
        annotation->fault =
            text_format(arena, "the fieldPath %s is no container's image", node_show(arena, path));
        annotation->fix =
            text_concat(arena, "write it as ", prefix,
                        "containers[?(@.name==\"NAME\")].image, with a container's name");
        annotation->is_void = true;
    } else {
        Trigger trigger = {.tag = tag, .at = annotation->text, .automatic = true};
        PUSH(arena, &trigger.images, image);
        PUSH(arena, &annotation->triggers, trigger);
    }
}

Annotation annotation_read(Arena *arena, Identity id, Node object)
{
    Node text = node_get(object, "/metadata/annotations/image.openshift.io~1triggers");
    Annotation annotation = {.text = text};
    if (!node_is_string(text) || node_has_flag(text, VALUE_UNKNOWN))
        return annotation;
    if (!TEXT_IS_ONE_OF(id.group_kind, ANNOTATED_KINDS))
        return (Annotation){.text = text,
                            .fault =
                                "only Deployments, DaemonSets, StatefulSets and CronJobs heed it",
                            .fix = "remove it; a DeploymentConfig has spec.triggers instead",
                            .is_void = true};
    Node entries = json_read(arena, node_text(text));
    annotation.fault = list_error(arena, entries);
    annotation.is_void = annotation.fault;
    EACH_ITEM (entry, entries)
        if (!annotation.is_void && !node_is_true(field(entry, "paused")))
            read_entry(arena, &annotation, id, object, entry);
    if (annotation.is_void)
        annotation.triggers = (Triggers){0};
    return annotation;
}

static void warn_if_ignored(Request *req, Node object)
{
    Annotation now = req->by ? (Annotation){0} : annotation_read(req->arena, req->id, object);
    if (!now.fault)
        return;
    Annotation old = annotation_read(req->arena, req->id, req->old);
    if (old.fault && node_equal(old.text, now.text))
        return;
    Finding *finding = request_remark(req, RULE_OPENSHIFT_TRIGGER_ANNOTATION_IGNORED, now.text,
                                      "OpenShift ignores %s trigger annotation: %s",
                                      now.is_void ? "its" : "an entry of its", now.fault);
    if (now.fix)
        finding_fix(finding, "%s", now.fix);
}

const Stage trigger_annotation_stage = {.name = "image-trigger-controller",
                                        .phase = PHASE_ADMIT,
                                        .on = ON_WRITE,
                                        .validate = warn_if_ignored};
