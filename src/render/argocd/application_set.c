#include "render/argocd/application_set.h"

#include "doc/edit.h"
#include "kube/selector.h"
#include "render/argocd/template.h"

#include <ctype.h>

enum { MOST_APPLICATIONS = 10000 };

typedef struct {
    Survey *survey;
    bool is_go;           /* Go templates, whose parameters nest */
    const char *obstacle; /* why a generator cannot be run */
} Generation;

/* As a DNS name. */
static Node normalized(Arena *arena, const char *name)
{
    char *text = text_lower(arena, name);
    for (char *c = text; *c; c++)
        *c = isalnum((unsigned char)*c) || *c == '.' ? *c : '-';
    for (size_t length = strlen(text); length && strchr("-.", text[length - 1]);)
        text[--length] = '\0';
    return node_from_text(arena, text + strspn(text, "-."));
}

static Node directory_parameters(const Generation *generation, Node git, const char *path)
{
    Arena *arena = generation->survey->arena;
    Builder about = builder_new(arena, NO_NODE);
    builder_put(&about, "path", node_from_text(arena, path));
    builder_put(&about, "basename", node_from_text(arena, path_name(path)));
    builder_put(&about, "basenameNormalized", normalized(arena, path_name(path)));
    builder_put(&about, "segments", node_from_strings(arena, text_split(arena, path, '/')));
    Node parameters = node_put(arena, NO_NODE, "path", builder_map(&about));
    if (*node_text_at(git, "/pathParamPrefix"))
        parameters = node_put(arena, NO_NODE, node_text_at(git, "/pathParamPrefix"), parameters);
    Node values = template_fill(arena, node_member(git, "values"), parameters, generation->is_go);
    return node_put(arena, parameters, "values", values);
}

/* Adds the directories below `directory` that fit the names of a glob from `at` on. */
static void find_directories(Arena *arena, const Entry *directory, Strings glob, size_t at,
                             Map *found)
{
    if (at == glob.count) {
        map_add(arena, found, directory->path);
        return;
    }
    EACH (entry, entry_list(directory))
        if (entry->kind == ENTRY_DIRECTORY && *entry->name != '.' &&
            path_matches(entry->name, glob.items[at]))
            find_directories(arena, entry, glob, at + 1, found);
}

static Nodes directory_rows(Generation *generation, Node git)
{
    Survey *survey = generation->survey;
    Map included = {0}, excluded = {0};
    EACH_ITEM (rule, node_member(git, "directories")) {
        const char *glob = definition_path(survey->arena, node_text_at(rule, "/path"));
        find_directories(survey->arena, survey_directory(survey, ""),
                         text_split(survey->arena, glob, '/'), 0,
                         node_is_true(node_member(rule, "exclude")) ? &excluded : &included);
    }
    Nodes rows = {0};
    EACH (entry, included.entries)
        if (!map_get(&excluded, entry.key))
            PUSH(survey->arena, &rows, directory_parameters(generation, git, entry.key));
    if (!included.entries.count)
        generation->obstacle = "its directories are not in this repository";
    return rows;
}

static Nodes rows_of(Generation *generation, Node generator);

/* The second generator may use the parameters of the first. */
static Nodes matrix_rows(Generation *generation, Node generators)
{
    Arena *arena = generation->survey->arena;
    Nodes rows = {0};
    EACH (first, rows_of(generation, node_at(generators, 0))) {
        Node inner = template_fill(arena, node_at(generators, 1), first, generation->is_go);
        EACH (second, rows_of(generation, node_exists(inner) ? inner : node_at(generators, 1)))
            PUSH(arena, &rows, node_put_all(arena, second, first));
        if (rows.count > MOST_APPLICATIONS) {
            generation->obstacle = "its matrix is too large";
            return (Nodes){0};
        }
    }
    return rows;
}

static bool has_nested_matrix(Node generators)
{
    return node_has(generators, "/0/matrix") || node_has(generators, "/1/matrix");
}

/* The parameters of each Application. */
static Nodes rows_of(Generation *generation, Node generator)
{
    Arena *arena = generation->survey->arena;
    Node matrix = node_get(generator, "/matrix/generators");
    Nodes rows = {0}, selected = {0};
    if (node_has(generator, "/list/elements") && !node_has(generator, "/list/elementsYaml")) {
        EACH_ITEM (element, node_get(generator, "/list/elements"))
            PUSH(arena, &rows, element);
    } else if (node_has(generator, "/git/directories")) {
        rows = directory_rows(generation, node_member(generator, "git"));
    } else if (node_count(matrix) == 2 && !has_nested_matrix(matrix)) {
        rows = matrix_rows(generation, matrix);
    } else {
        generation->obstacle = "only list and directory generators, and a matrix of two, are run";
    }
    Node selector = node_member(generator, "selector");
    EACH (row, rows)
        if (!node_is_set(selector) || selector_matches(selector, template_flatten(arena, row)))
            PUSH(arena, &selected, row);
    return selected;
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

/* Only what decides where an Application applies what is filled in. */
static Node application_of(const Generation *generation, Node set, Node template, Node row)
{
    static const char *const needed[] = {"/metadata/name",    "/metadata/finalizers",
                                         "/spec/source",      "/spec/sources",
                                         "/spec/destination", "/spec/syncPolicy"};
    Arena *arena = generation->survey->arena;
    Node application = node_put(arena, set, "spec", NO_NODE);
    application = node_put(arena, application, "metadata", NO_NODE);
    application = node_set_text(arena, application, "/kind", "Application");
    for (size_t i = 0; i < COUNT_OF(needed); i++) {
        Node part = node_get(template, needed[i]);
        Node filled = template_fill(arena, part, row, generation->is_go);
        if (node_exists(part) && !node_exists(filled))
            return NO_NODE;
        application = node_set(arena, application, needed[i], filled);
    }
    if (node_is_true(node_get(set, "/spec/syncPolicy/preserveResourcesOnDeletion")))
        return application;
    Node finalizer = node_from_text(arena, "resources-finalizer.argocd.argoproj.io");
    return node_set_default(arena, application, "/metadata/finalizers",
                            node_append(arena, NO_NODE, finalizer));
}

static void run_generator(Generation *generation, const DiscoveredObject *set, Node generator)
{
    Arena *arena = generation->survey->arena;
    Node template = node_get(set->object, "/spec/template");
    EACH_MEMBER (type, settings, generator)
        template = overlaid(arena, template, node_member(settings, "template"));
    EACH (row, rows_of(generation, generator)) {
        DiscoveredObject application = *set;
        application.apply = 0;
        application.object = application_of(generation, set->object, template, row);
        if (!node_exists(application.object)) {
            generation->obstacle = "its template does more than name parameters";
            continue;
        }
        application.id = identity_of(arena, application.object);
        survey_record(generation->survey, application);
    }
}

void application_set_follow(Survey *survey, const DiscoveredObject *definition)
{
    Node spec = node_member(definition->object, "spec");
    Generation generation = {survey, .is_go = node_is_true(node_member(spec, "goTemplate"))};
    if (node_has(spec, "/templatePatch"))
        generation.obstacle = "its templatePatch is not run";
    else
        EACH_ITEM (generator, node_member(spec, "generators"))
            run_generator(&generation, definition, generator);
    if (generation.obstacle)
        discovery_skip(survey->discovery, definition->object,
                       "not all Applications of ApplicationSet %s are known: %s",
                       definition->id.name, generation.obstacle);
}
