#include "systems/kyverno/cel/autogen.h"

#include "base/buffer.h"
#include "doc/edit.h"
#include "kube/kind.h"
#include "kube/pod_spec.h"

#include <ctype.h>

typedef struct {
    Arena *arena;
    const char *template_path; /* "/spec/template" */
    bool mutates;
} Move;

static bool is_only(Node list, const char *text)
{
    return node_count(list) == 1 && node_is(node_at(list, 0), text);
}

static bool is_about_pods_alone(Node constraints)
{
    Node rules = node_member(constraints, "resourceRules"), rule = node_at(rules, 0);
    return node_count(rules) == 1 && is_only(node_member(rule, "apiGroups"), "") &&
           is_only(node_member(rule, "apiVersions"), "v1") &&
           is_only(node_member(rule, "resources"), "pods") &&
           !node_count(node_member(rule, "resourceNames")) &&
           !node_count(node_member(constraints, "excludeResourceRules")) &&
           !node_count(node_get(constraints, "/objectSelector/matchLabels")) &&
           !node_count(node_get(constraints, "/objectSelector/matchExpressions"));
}

/* Whether what follows "object" is a part of the pod that the template holds. */
static bool is_in_template(const Move *move, const char *rest)
{
    static const char own[] = ".metadata.namespace";
    if (text_starts_with(rest, ".spec"))
        return true;
    if (move->mutates)
        return text_starts_with(rest, ".metadata.labels") ||
               text_starts_with(rest, ".metadata.annotations");
    return text_starts_with(rest, ".metadata") &&
           !(text_starts_with(rest, own) && !isalnum((unsigned char)rest[strlen(own)]));
}

/* Kyverno rewrites the text, with no regard for its syntax. */
static Node move_text(const Move *move, Node source)
{
    const char *text = node_text(source), *done = text;
    Buffer out = buffer_new(move->arena);
    for (const char *at = text; (at = strstr(at, "bject.")) != NULL;) {
        bool is_root = at > text && (at[-1] == 'o' || at[-1] == 'O') &&
                       !(at - text > 1 && at[-2] == 'e'); /* not namespaceObject */
        at += strlen("bject");
        if (is_root && is_in_template(move, at)) {
            buffer_add_bytes(&out, done, (size_t)(at - done));
            buffer_add(&out, text_replace(move->arena, move->template_path, "/", "."));
            done = at;
        }
    }
    buffer_add(&out, done);
    return done == text ? source
                        : node_placed(move->arena, node_from_text(move->arena, out.text), source);
}

/* Only an expression that starts with its Object is put under the template. */
static Node wrap_configuration(const Move *move, Node source)
{
    const char *text = text_trim(move->arena, node_text(source));
    if (!text_starts_with(text, "Object"))
        return source;
    Strings keys = text_split(move->arena, move->template_path + 1, '/');
    Buffer out = buffer_new(move->arena);
    EACH (key, keys)
        buffer_format(&out, "Object{%s: ", key);
    buffer_format(&out, "%s\n", text);
    buffer_repeat(&out, '}', keys.count);
    return node_placed(move->arena, node_from_text(move->arena, out.text), source);
}

static Node move_each(const Move *move, Node spec, const char *list, const char *path)
{
    Node entries = node_member(spec, list);
    Builder moved = builder_new(move->arena, entries);
    EACH_ITEM (entry, entries) {
        Node source = move_text(move, node_get(entry, path));
        if (text_equal(list, "mutations"))
            source = wrap_configuration(move, source);
        builder_add(&moved, node_set(move->arena, entry, path, source));
    }
    return node_count(entries) ? node_put(move->arena, spec, list, builder_list(&moved)) : spec;
}

/* Of a MutatingPolicy, Kyverno leaves the variables and the JSON patches as they are. */
static Node move_spec(const Move *move, Node spec)
{
    spec = move_each(move, spec, "matchConditions", "/expression");
    if (move->mutates)
        return move_each(move, spec, "mutations", "/applyConfiguration/expression");
    spec = move_each(move, spec, "variables", "/expression");
    spec = move_each(move, spec, "validations", "/expression");
    return move_each(move, spec, "validations", "/messageExpression");
}

static Node list_of_one(Arena *arena, const char *text)
{
    return node_append(arena, NO_NODE, node_from_text(arena, text));
}

Node cel_autogen_misnamed(Arena *arena, Node spec)
{
    static const char type[] = "Object.metadata";
    EACH_ITEM (mutation, node_member(spec, "mutations")) {
        Node source = node_get(mutation, "/applyConfiguration/expression");
        const char *text = text_trim(arena, node_text(source));
        if (text_starts_with(text, "Object"))
            for (const char *at = text; (at = strstr(at, type)) != NULL;) {
                at += strlen(type);
                if (at[strspn(at, " \t\n")] == '{')
                    return source;
            }
    }
    return NO_NODE;
}

Nodes cel_autogen_specs(Arena *arena, Node spec)
{
    static const char *const groups[][6] = {
        {"DaemonSet.apps", "Deployment.apps", "ReplicaSet.apps", "StatefulSet.apps", "Job.batch"},
        {"CronJob.batch"}};
    Node chosen = node_get(spec, "/autogen/podControllers/controllers");
    Node for_pods = node_get(spec, "/matchConstraints/resourceRules/0");
    Nodes copies = {0};
    if (!is_about_pods_alone(node_member(spec, "matchConstraints")))
        return copies;
    for (size_t i = 0; i < COUNT_OF(groups); i++) {
        Node rules = NO_NODE;
        for (const char *const *kind = groups[i]; *kind; kind++) {
            if (node_is_list(chosen) && !node_contains(chosen, kind_plural(*kind)))
                continue;
            Node rule =
                node_put(arena, for_pods, "apiGroups", list_of_one(arena, strchr(*kind, '.') + 1));
            rule = node_put(arena, rule, "resources", list_of_one(arena, kind_plural(*kind)));
            rules = node_append(arena, rules, rule);
        }
        Move move = {arena, pod_template_path(groups[i][0]), node_has(spec, "/mutations")};
        if (node_exists(rules))
            PUSH(arena, &copies,
                 node_set(arena, move_spec(&move, spec), "/matchConstraints/resourceRules", rules));
    }
    return copies;
}
