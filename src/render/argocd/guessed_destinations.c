/* Cluster Secrets are rarely in git. But a set that has a directory for a cluster names it, in the
 * list of a `merge` generator or as a part of the path, and its selector tells that cluster's
 * labels. */
#include "doc/edit.h"
#include "kube/selector.h"
#include "render/argocd/argo.h"
#include "render/argocd/generators.h"
#include <ctype.h>

/* The name of a trial cluster, to see where a template puts it. */
#define ANY_NAME "any-cluster-name"

typedef struct {
    size_t found, missing; /* directories of its Applications */
    Node labels;
} Guess;

typedef struct {
    Survey *survey;
    Arena *scratch; /* for the set at hand */
    Map guesses;
    Node selector; /* of the set at hand */
} Guessing;

static void tally(Guessing *guessing, const char *name, bool found)
{
    Arena *arena = guessing->survey->arena;
    void **slot = map_slot_copied(arena, &guessing->guesses, name);
    Guess *guess = *slot = *slot ? *slot : NEW(arena, Guess);
    guess->found += found;
    guess->missing += !found;
    if (!found)
        return;
    Node labels = labels_for_selector(guessing->scratch, guess->labels, guessing->selector);
    if (!node_equal(labels, guess->labels) &&
        selector_matches(guessing->selector,
                         node_set_text(guessing->scratch, labels,
                                       "/argocd.argoproj.io~1secret-type", "cluster")))
        guess->labels = node_detached(arena, labels);
}

/* Each directory that fits `path`, with some name for ANY_NAME, stands for a cluster. */
static void tally_directories(Guessing *guessing, const char *path)
{
    Arena *arena = guessing->scratch;
    const char *at = strstr(path, ANY_NAME), *start = at;
    while (start > path && start[-1] != '/')
        start--;
    size_t before = (size_t)(at - start), after = strcspn(at + strlen(ANY_NAME), "/");
    const Entry *parent = survey_directory(
        guessing->survey, path_clean(arena, text_slice(arena, path, (size_t)(start - path))));
    EACH (entry, parent ? entry_list(parent) : (Listing){0}) {
        size_t length = strlen(entry->name);
        const char *name = length > before + after
                               ? text_slice(arena, entry->name + before, length - before - after)
                               : "";
        if (isalnum((unsigned char)*name) &&
            !TEXT_IS_ONE_OF(name, "base", "common", "components", "default", "shared", "template",
                            IN_CLUSTER) &&
            survey_directory(guessing->survey, text_replace(arena, path, ANY_NAME, name)))
            tally(guessing, name, true);
    }
}

/* Finds the selector, and the names that lists give beside it. */
static bool find_clusters_generator(Guessing *guessing, Node generators, Strings *names)
{
    bool found = false;
    EACH_ITEM (generator, generators) {
        if (node_exists(node_member(generator, "clusters")))
            guessing->selector = node_get(generator, "/clusters/selector");
        Node merged = node_get(generator, "/merge/generators");
        found |= node_exists(node_member(generator, "clusters"));
        found |=
            find_clusters_generator(guessing, node_get(generator, "/matrix/generators"), names);
        if (!find_clusters_generator(guessing, merged, names))
            continue;
        found = true;
        EACH_ITEM (part, merged)
            EACH_ITEM (element, node_get(part, "/list/elements"))
                EACH_ITEM (key, node_get(generator, "/merge/mergeKeys"))
                    if (TEXT_IS_ONE_OF(node_text(key), "name", "nameNormalized") &&
                        *node_text(node_member(element, node_text(key))))
                        strings_add_once(guessing->scratch, names,
                                         node_text(node_member(element, node_text(key))));
    }
    return found;
}

static void try_set(Guessing *guessing, const DiscoveredObject *set)
{
    Arena *arena = guessing->scratch;
    Strings names = {0};
    PUSH(arena, &names, ANY_NAME);
    if (!find_clusters_generator(guessing, node_get(set->object, "/spec/generators"), &names))
        return;
    Generation generation = generation_of(guessing->survey, arena, set);
    EACH (name, names)
        PUSH(arena, &generation.trial,
             (ArgoDestination){.name = name, .server = text_concat(arena, "https://", name, "")});
    EACH (application, generate_applications(&generation)) {
        const char *name = argo_destination_name(arena, application->object);
        EACH (source, name && strings_contain(names, name)
                          ? argo_sources(arena, application->object)
                          : (Nodes){0}) {
            const char *path = definition_path(arena, node_text_at(source, "/path"));
            if (strstr(path, ANY_NAME))
                tally_directories(guessing, path);
            else if (*path && !text_equal(name, ANY_NAME))
                tally(guessing, name, survey_directory(guessing->survey, path));
        }
    }
}

ArgoDestinations argo_guess_destinations(Survey *survey, DiscoveredCluster *hub)
{
    Guessing guessing = {.survey = survey, .scratch = arena_new_sized(GENERATION_BYTES)};
    EACH (set, discovered_list(hub, "ApplicationSet")) {
        try_set(&guessing, set);
        arena_reset(guessing.scratch);
    }
    arena_free(guessing.scratch);
    ArgoDestinations guessed = {0};
    EACH (entry, guessing.guesses.entries) {
        const Guess *guess = entry.value;
        if (guess->found > guess->missing)
            PUSH(survey->arena, &guessed,
                 (ArgoDestination){
                     .name = entry.key,
                     .labels = node_put_all(survey->arena, node_empty_map(), guess->labels)});
    }
    return guessed;
}
