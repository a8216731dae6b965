/* The Flux Operator's ResourceSet: templates, filled in once for each of its inputs. */
#include "base/hash.h"
#include "doc/edit.h"
#include "expr/gotemplate/gotemplate.h"
#include "kube/selector.h"
#include "render/flux/flux.h"
#include "render/gitops/marks.h"
#include "render/gitops/template.h"

typedef struct {
    Node spec;
    Nodes inputs;
} ResourceSetSettings;

/* The operator fills in the YAML text, so `<< inputs.n | int >>` gives a number. */
static Node retyped(Arena *arena, Node template, Node filled)
{
    const char *text = node_text(template);
    if (!text_starts_with(text, "<<") || !text_ends_with(text, ">>"))
        return filled;
    Node value =
        node_at(read_yaml(arena, text_concat(arena, "value: ", node_text(filled), "\n")), 0);
    return node_exists(value) ? node_placed(arena, value, filled) : filled;
}

static Nodes objects_for(GoTemplateRun *run, Node spec, Node inputs)
{
    Arena *arena = run->arena;
    Nodes objects = {0};
    EACH_ITEM (resource, node_member(spec, "resources"))
        if (!run->problem)
            PUSH(arena, &objects, template_fill_go(run, resource, inputs, retyped));
    Node template = node_member(spec, "resourcesTemplate");
    Node text = node_is_string(template) && !run->problem ? gotemplate_render(run, template, inputs)
                                                          : NO_NODE;
    EACH (document, read_documents(arena, NULL, node_bytes(text))) {
        if (document.problem) {
            run->problem = GOTEMPLATE_INVALID;
            run->message = "the result is no valid YAML";
        }
        PUSH(arena, &objects, node_placed(arena, document.root, template));
    }
    return objects;
}

static void resource_set_render(RenderJob *job, const Root *root)
{
    const ResourceSetSettings *settings = root->settings;
    Arena *arena = job_arena(job);
    Node spec = job_own(job, root, settings->spec);
    GoTemplateRun run = {.arena = arena,
                         .host = GOTEMPLATE_FLUX_OPERATOR,
                         .left = "<<",
                         .right = ">>",
                         .missing_key = MISSING_KEY_ERROR};
    Map made = {0};
    job_add_metadata(
        job, flux_owner_labels(arena, "resourceset.fluxcd.controlplane.io", root->owner.id));
    EACH (inputs, settings->inputs) {
        Nodes objects = objects_for(&run, spec, job_own(job, root, inputs));
        if (run.problem) {
            job_skip_at(job, node_location(spec), "the templates of %s are not filled in: %s",
                        identity_text(arena, root->owner.id), run.message);
            return;
        }
        EACH (object, objects) {
            Node mark = node_get(object, "/metadata/annotations/fluxcd.controlplane.io~1reconcile");
            if (node_has(object, "/kind") && !node_is(mark, "disabled") &&
                map_add(arena, &made, identity_key(arena, identity_of(arena, object))))
                job_emit(job,
                         object_with_metadata(arena, object, node_member(spec, "commonMetadata")),
                         flux_kind_flags(object));
        }
    }
}

/* False where a provider is not in this repository, or asks a service for its inputs. */
static bool add_provided(Survey *survey, const DiscoveredObject *set, Node reference, Root *root,
                         Nodes *inputs)
{
    bool found = false;
    EACH (provider, discovered_list(set->cluster, "ResourceSetInputProvider")) {
        bool is_meant = node_has(reference, "/selector")
                            ? selector_matches(node_member(reference, "selector"),
                                               node_get(provider->object, "/metadata/labels"))
                            : node_is(node_member(reference, "name"), provider->id.name);
        if (!is_meant || !text_equal(provider->id.ns, set->id.ns))
            continue;
        if (!node_is(node_get(provider->object, "/spec/type"), "Static"))
            return false;
        PUSH(survey->arena, inputs, node_get(provider->object, "/spec/defaultValues"));
        PUSH(survey->arena, &root->sources, provider->output);
        root->digest = hash_number(root->digest, node_hash(provider->object));
        found = true;
    }
    return found;
}

void resource_set_follow(Survey *survey, DiscoveredObject *set)
{
    Arena *arena = survey->arena;
    ResourceSetSettings *settings = NEW(arena, ResourceSetSettings);
    settings->spec = node_member(set->object, "spec");
    Root *root = survey_root(survey, set, definition_file(set), resource_set_render, settings);
    root->name = text_format(arena, "%s in %s", identity_text(arena, set->id), set->cluster->name);
    root->digest = hash_text(node_hash(settings->spec), identity_key(arena, set->id));
    root->apply = APPLY_SERVER_SIDE | APPLY_TAKES_FIELDS | survey_inherited_flags(set);
    root->is_generated = true;
    EACH_ITEM (inputs, node_member(settings->spec, "inputs"))
        PUSH(arena, &settings->inputs, inputs);
    bool is_known = !node_is(node_get(settings->spec, "/inputStrategy/name"), "Permute");
    EACH_ITEM (reference, node_member(settings->spec, "inputsFrom"))
        is_known = is_known && add_provided(survey, set, reference, root, &settings->inputs);
    if (!is_known) {
        survey_skip(survey, set,
                    "what %s makes is not known: only inputs that are written out, or that a "
                    "Static provider gives, are filled in",
                    identity_text(arena, set->id));
        return;
    }
    if (!settings->inputs.count)
        PUSH(arena, &settings->inputs, node_empty_map());
    survey_add(survey, set->cluster, set, root);
}
