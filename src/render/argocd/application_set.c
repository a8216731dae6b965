/* From an ApplicationSet to its Applications. */
#include "doc/edit.h"
#include "render/argocd/argo.h"
#include "render/argocd/generators.h"

Generation generation_of(Survey *survey, Arena *scratch, const DiscoveredObject *set)
{
    Node options = node_get(set->object, "/spec/goTemplateOptions");
    return (Generation){.survey = survey,
                        .arena = scratch,
                        .set = set,
                        .is_go = node_is_true(node_get(set->object, "/spec/goTemplate")),
                        .missing_key =
                            node_contains(options, "missingkey=error")  ? MISSING_KEY_ERROR
                            : node_contains(options, "missingkey=zero") ? MISSING_KEY_ZERO
                                                                        : MISSING_KEY_DEFAULT};
}

/* A generator's own template wins, where it says anything. */
static Node overlaid(Arena *arena, Node under, Node over)
{
    if (!node_is_map(over))
        return *node_text(over) || node_count(over) ? over : under;
    EACH_MEMBER (key, value, over)
        under = node_put(arena, under, key, overlaid(arena, node_member(under, key), value));
    return under;
}

static Node patched(Generation *generation, Node application, Node parameters)
{
    Node template = node_get(generation->set->object, "/spec/templatePatch");
    if (!*node_text(template))
        return application;
    Node text = generation_fill(generation, template, parameters);
    Documents documents = read_documents(generation->arena, NULL, node_bytes(text));
    if (documents.count && documents.items[0].problem)
        generation->obstacle = "its templatePatch gives no valid YAML";
    if (!node_exists(text) || (documents.count && documents.items[0].problem))
        return NO_NODE;
    return documents.count ? node_merge(generation->arena, application, documents.items[0].root)
                           : application;
}

/* What a template gives every Application, and the parts of that which a row fills in. */
typedef struct {
    Node application;
    Strings open_paths;
} Blank;

/* Only what decides where an Application applies what is taken. */
static Blank blank_of(Arena *arena, Node set, Node template)
{
    static const char *const needed[] = {
        "/metadata/name",          "/metadata/finalizers", "/spec/source",
        "/spec/sources",           "/spec/destination",    "/spec/syncPolicy",
        "/spec/ignoreDifferences", "/spec/project"};
    Node bare = node_put(arena, node_put(arena, set, "spec", NO_NODE), "metadata", NO_NODE);
    Blank blank = {.application = node_set_text(arena, bare, "/kind", "Application")};
    for (size_t i = 0; i < COUNT_OF(needed); i++) {
        Node part = node_get(template, needed[i]);
        blank.application = node_set(arena, blank.application, needed[i], part);
        if (template_has_actions(part))
            PUSH(arena, &blank.open_paths, needed[i]);
    }
    return blank;
}

static Node application_of(Generation *generation, Node template, Blank blank, Node parameters)
{
    Arena *arena = generation->arena;
    Node set = generation->set->object, application = blank.application;
    EACH (path, blank.open_paths) {
        Node filled = generation_fill(generation, node_get(template, path), parameters);
        if (!node_exists(filled))
            return NO_NODE;
        application = node_set(arena, application, path, filled);
    }
    application = patched(generation, application, parameters);
    if (!node_exists(application) ||
        node_is_true(node_get(set, "/spec/syncPolicy/preserveResourcesOnDeletion")))
        return application;
    Node finalizer = node_from_text(arena, "resources-finalizer.argocd.argoproj.io");
    return node_set_default(arena, application, "/metadata/finalizers",
                            node_append(arena, NO_NODE, finalizer));
}

DiscoveredObjects generate_applications(Generation *generation)
{
    Arena *arena = generation->arena;
    const DiscoveredObject *set = generation->set;
    bool deletes = !TEXT_IS_ONE_OF(node_text_at(set->object, "/spec/syncPolicy/applicationsSync"),
                                   "create-only", "create-update");
    DiscoveredObjects applications = {0};
    EACH_ITEM (generator, node_get(set->object, "/spec/generators")) {
        Node template = node_get(set->object, "/spec/template");
        EACH_MEMBER (type, settings, generator)
            template = overlaid(arena, template, node_member(settings, "template"));
        Blank blank = blank_of(arena, set->object, template);
        EACH (row, generator_rows(generation, generator)) {
            DiscoveredObject application = *set;
            application.object = application_of(generation, template, blank, row.parameters);
            application.inputs = row.inputs;
            application.apply = deletes ? 0 : APPLY_NO_PRUNE;
            application.is_implied = row.is_guessed;
            if (node_exists(application.object))
                PUSH(arena, &applications, arena_copy(arena, &application, sizeof(application)));
            else
                EACH (input, row.inputs)
                    PUSH(arena, &generation->bad_inputs, input);
        }
    }
    return applications;
}

static DiscoveredObject rescued(Arena *arena, const Arena *scratch, DiscoveredObject application)
{
    DiscoveredObject kept = application;
    kept.object = node_rescue(arena, scratch, application.object);
    kept.id = identity_of(arena, kept.object);
    kept.id.ns = application.id.ns;
    kept.inputs = (Strings){0};
    EACH (input, application.inputs)
        PUSH(arena, &kept.inputs, input);
    return kept;
}

void application_set_follow(Survey *survey, const DiscoveredObject *definition)
{
    Arena *scratch = arena_new_sized(GENERATION_BYTES);
    Generation generation = generation_of(survey, scratch, definition);
    EACH (application, generate_applications(&generation))
        survey_record(survey, rescued(survey->arena, scratch, *application));
    if (!generation.obstacle && generation.has_unmatched_git && !generation.has_matched_git)
        generation.obstacle = "its git generator finds nothing in this repository";
    DiscoveredObject skipped = *definition;
    skipped.inputs = generation.bad_inputs;
    if (generation.obstacle)
        survey_skip(survey, &skipped, "not all Applications of ApplicationSet %s are known: %s",
                    definition->id.name, generation.obstacle);
    arena_free(scratch);
}
