/* The transformers of namespaces, names, labels, annotations and replica counts. */
#include "render/kustomize/holes.h"
#include "render/kustomize/openapi.h"
#include "render/kustomize/scalars.h"
#include "render/kustomize/transformers.h"

void require_unique(Build *build, Resources *resources, const Resource *resource, Node cause)
{
    const Resource *twin = resources_find(build->arena, resources, resource->id, resource);
    if (!twin)
        return;
    const char *rewriter = twin->rewritten_by ? twin->rewritten_by : resource->rewritten_by;
    if (rewriter)
        build_skip(build, cause, "it holds %s twice, unless %s renames or deletes one",
                   resource_id_text(build->arena, resource->id), rewriter);
    Finding *finding = build_fail(build, RULE_KUSTOMIZE_DUPLICATE, cause, "it would hold %s twice",
                                  resource_id_text(build->arena, resource->id));
    finding_relate(finding, twin->object, "one is written here");
    if (!location_equal(node_location(twin->object), node_location(resource->object)))
        finding_relate(finding, resource->object, "and the other here");
}

static bool require_scalar(Build *build, Node field, Node setting)
{
    if (node_type(field) < NODE_LIST)
        return true;
    Finding *finding =
        build_fail(build, RULE_KUSTOMIZE_BAD_RESOURCE, field,
                   "it must set a plain value where there is %s", node_type_name(field));
    finding_relate(finding, setting, "the value comes from here");
    return false;
}

typedef struct {
    Node name;
    bool unset_only;
} NamespaceSetting;

static Node set_namespace(Build *build, const void *context, Node field)
{
    const NamespaceSetting *setting = context;
    if (!require_scalar(build, field, setting->name) || (setting->unset_only && *node_text(field)))
        return field;
    return setting->name;
}

static Node move_subjects(Build *build, Node binding, const NamespaceSetting *setting,
                          const char *mode)
{
    Node subjects = node_member(binding, "subjects");
    Editor moved = editor_new(build->arena, subjects);
    EACH_ITEM (subject, subjects) {
        bool moves =
            text_equal(mode, "allServiceAccounts")
                ? node_is(node_member(subject, "kind"), "ServiceAccount")
                : !text_equal(mode, "none") && node_is(node_member(subject, "name"), "default");
        if (moves) {
            Node ns = set_namespace(build, setting, node_member(subject, "namespace"));
            editor_set(&moved, subject_at.index, node_put(build->arena, subject, "namespace", ns));
        }
    }
    return node_put(build->arena, binding, "subjects", editor_finish(&moved));
}

static bool is_binding(const char *kind)
{
    return TEXT_IS_ONE_OF(kind, "RoleBinding", "ClusterRoleBinding");
}

/* The object's own namespace and a binding's subjects follow rules that no field spec alters. */
static bool namespace_spec_applies(const FieldSpec *spec, Gvk gvk)
{
    return gvk_matches(gvk, spec->gvk) && !text_equal(spec->path, "metadata/namespace") &&
           !(text_equal(spec->path, "metadata/name") && *gvk.group) &&
           !(text_equal(spec->path, "subjects/namespace") && is_binding(spec->gvk.kind));
}

void transform_namespace(Build *build, Resources *resources, Node name, FieldSpecs specs,
                         Node options)
{
    if (!*node_text(name))
        return;
    Node mode = node_member(options, "setRoleBindingSubjects");
    if (!TEXT_IS_ONE_OF(node_text(mode), "", "defaultOnly", "allServiceAccounts", "none"))
        build_fail(build, RULE_KUSTOMIZE_INVALID, mode,
                   "setRoleBindingSubjects must be defaultOnly, allServiceAccounts or none");
    NamespaceSetting setting = {name, node_is_true(node_member(options, "unsetOnly"))};
    FieldEditor editor = {set_namespace, &setting, true};
    FieldSpec own = {.path = "metadata/namespace", .create = true};
    EACH_RESOURCE (resource, resources) {
        Node object = resource->object;
        if (!text_equal(resource->id.ns, NO_NAMESPACE) &&
            !openapi_says_cluster_scoped(build, resource->id.gvk))
            object = field_spec_edit(build, object, &own, &editor);
        if (is_binding(resource->id.gvk.kind))
            object = move_subjects(build, object, &setting, node_text(mode));
        EACH_REF (spec, specs)
            if (namespace_spec_applies(spec, resource->id.gvk))
                object = field_spec_edit(build, object, spec, &editor);
        resource_remember_id(build->arena, resource);
        resources_update(build->arena, resources, resource, object);
        require_unique(build, resources, resource, name);
    }
}

typedef struct {
    Node text;
    bool is_prefix;
} Affix;

static Node add_affix(Build *build, const void *context, Node field)
{
    const Affix *affix = context;
    if (!require_scalar(build, field, affix->text))
        return field;
    const char *added = node_text(affix->text);
    return scalar_like(build->arena, node_exists(field) ? field : affix->text,
                       text_concat(build->arena, affix->is_prefix ? added : "",
                                   node_spelling(field), affix->is_prefix ? "" : added));
}

static bool keeps_its_name(Gvk gvk)
{
    return TEXT_IS_ONE_OF(gvk.kind, "CustomResourceDefinition", "Namespace") ||
           gvk_matches(gvk, (Gvk){"apiregistration.k8s.io", "", "APIService"});
}

static void transform_affix(Build *build, Resources *resources, Affix affix, FieldSpecs specs)
{
    if (!*node_text(affix.text))
        return;
    FieldEditor editor = {add_affix, &affix, true};
    EACH_RESOURCE (resource, resources) {
        if (keeps_its_name(resource_original_id(resource)->gvk))
            continue;
        const TextList **trail = affix.is_prefix ? &resource->prefixes : &resource->suffixes;
        EACH_REF (spec, specs) {
            if (!gvk_matches(resource->id.gvk, spec->gvk))
                continue;
            if (text_equal(spec->path, "metadata/name")) {
                *trail = text_list_add(build->arena, *trail, node_text(affix.text));
                resource_remember_id(build->arena, resource);
            }
            resources_update(build->arena, resources, resource,
                             field_spec_edit(build, resource->object, spec, &editor));
        }
    }
}

void transform_prefix(Build *build, Resources *resources, Node prefix, FieldSpecs specs)
{
    transform_affix(build, resources, (Affix){prefix, true}, specs);
}

void transform_suffix(Build *build, Resources *resources, Node suffix, FieldSpecs specs)
{
    transform_affix(build, resources, (Affix){suffix, false}, specs);
}

static Node add_pairs(Build *build, const void *context, Node field)
{
    const Node *pairs = context;
    if (node_is_set(field) && !node_is_map(field)) {
        Finding *finding =
            build_fail(build, RULE_KUSTOMIZE_BAD_RESOURCE, field,
                       "it must add keys where there is %s, not a mapping", node_type_name(field));
        finding_relate(finding, *pairs, "the keys come from here");
    }
    return node_type(field) == NODE_NULL ? field : node_put_all(build->arena, field, *pairs);
}

void transform_pairs(Build *build, Resources *resources, Node pairs, FieldSpecs specs)
{
    if (!node_count(pairs))
        return;
    pairs = scalars_as_strings(build->arena, pairs);
    FieldEditor editor = {add_pairs, &pairs, true};
    EACH_RESOURCE (resource, resources)
        resource->object = field_specs_edit(build, resource, specs, &editor);
}

static Node set_count(Build *build, const void *context, Node field)
{
    const Node *count = context;
    return require_scalar(build, field, *count) ? *count : field;
}

static bool is_scalable_as(const Resource *resource, const char *name, FieldSpecs specs)
{
    for (const ResourceId *id = &resource->id; id; id = id->earlier)
        EACH_REF (spec, specs)
            if (text_equal(id->name, name) && gvk_matches(id->gvk, spec->gvk))
                return node_exists(resource->object);
    return false;
}

void transform_replicas(Build *build, Resources *resources, Node replica, FieldSpecs specs)
{
    Node name = node_member(replica, "name"), count = node_member(replica, "count");
    if (!node_is_set(count))
        count = node_placed(build->arena, node_from_int(build->arena, 0), replica);
    FieldEditor editor = {set_count, &count, true};
    bool found = holes_may_hold_objects(build);
    EACH (position, resources_named(build->arena, resources, NULL, node_text(name))) {
        Resource *resource = &resources->all.items[position];
        if (is_scalable_as(resource, node_text(name), specs)) {
            resource->object = field_specs_edit(build, resource, specs, &editor);
            found = true;
        } else if (gvk_is_custom(resource->id.gvk) && holes_include(build, HOLE_CONFIGURATION)) {
            found = true;
        }
    }
    if (!found)
        build_fail(build, RULE_KUSTOMIZE_NO_TARGET, name,
                   "no workload named %s has replicas to set", node_text(name));
}
