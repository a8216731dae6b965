#include "render/argocd/generators.h"

#include "base/buffer.h"
#include "doc/edit.h"
#include "kube/selector.h"

enum { MOST_ROWS = 10000 };

Node generation_fill(Generation *generation, Node template, Node parameters)
{
    if (!generation->is_go)
        return template_fill_plain(generation->arena, template, parameters);
    GoTemplateRun run = {.arena = generation->arena,
                         .host = GOTEMPLATE_ARGO_CD,
                         .missing_key = generation->missing_key};
    Node filled = template_fill_go(&run, template, parameters, NULL);
    if (run.problem)
        generation->obstacle =
            text_concat(generation->arena, "a template is not filled in: ", run.message, "");
    return filled;
}

/* `name` is `path` as plain templates write it. */
static Node with_string_map(Generation *generation, Node parameters, const char *path,
                            const char *name, Node map)
{
    Arena *arena = generation->arena;
    if (generation->is_go)
        return node_set(arena, parameters, path,
                        gotemplate_string_map(arena, node_put_all(arena, node_empty_map(), map)));
    return node_is_set(map) ? node_put_all(arena, parameters, template_flatten(arena, name, map))
                            : parameters;
}

/* The parameters of plain templates are flat from the start. */
static Node flat_parameters(const Generation *generation, GeneratedRow row)
{
    return generation->is_go ? template_flatten(generation->arena, "", row.parameters)
                             : row.parameters;
}

Node generation_add_values(Generation *generation, Node parameters, Node values)
{
    if (!node_count(values))
        return parameters;
    Node filled =
        template_has_actions(values)
            ? generation_fill(generation, values,
                              node_merge(generation->arena, generation->outer, parameters))
            : values;
    return with_string_map(generation, parameters, "/values", "values", filled);
}

static GeneratedRows list_rows(Generation *generation, Node list)
{
    Arena *arena = generation->arena;
    Node written = node_member(list, "elementsYaml");
    Node parts[] = {node_member(list, "elements"), read_yaml(arena, node_text(written))};
    GeneratedRows rows = {0};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        EACH_ITEM (element, parts[i])
            PUSH(arena, &rows,
                 (GeneratedRow){.parameters = generation->is_go
                                                  ? element
                                                  : template_flatten(arena, "", element)});
    return rows;
}

static GeneratedRows cluster_rows(Generation *generation, Node clusters)
{
    Arena *arena = generation->arena;
    GeneratedRows rows = {0};
    if (node_is_true(node_member(clusters, "flatList"))) {
        generation->obstacle = "flatList is not modelled";
        return rows;
    }
    EACH (destination, generation->trial.count
                           ? generation->trial
                           : argo_destinations(generation->survey, generation->set->cluster,
                                               node_member(clusters, "selector"))) {
        Builder names = builder_new(arena, NO_NODE);
        builder_put(&names, "name", node_from_text(arena, destination.name));
        builder_put(&names, "nameNormalized",
                    node_from_text(arena, gotemplate_normalize(arena, destination.name)));
        builder_put(&names, "server", node_from_text(arena, destination.server));
        builder_put(&names, "project", node_from_text(arena, ""));
        Node parameters = with_string_map(generation, builder_map(&names), "/metadata/labels",
                                          "metadata.labels", destination.labels);
        parameters = with_string_map(generation, parameters, "/metadata/annotations",
                                     "metadata.annotations", destination.annotations);
        PUSH(arena, &rows,
             (GeneratedRow){
                 generation_add_values(generation, parameters, node_member(clusters, "values")),
                 .is_guessed = destination.is_guessed});
    }
    return rows;
}

static GeneratedRow combined(Arena *arena, GeneratedRow under, GeneratedRow over)
{
    GeneratedRow row = {node_merge(arena, under.parameters, over.parameters),
                        .is_guessed = under.is_guessed || over.is_guessed};
    EACH (input, under.inputs)
        PUSH(arena, &row.inputs, input);
    EACH (input, over.inputs)
        PUSH(arena, &row.inputs, input);
    return row;
}

/* The second generator may use the parameters of the first. Its `values`, its template and the
 * generators within it use others too, and so are filled in later. */
static Node generator_filled(Generation *generation, Node generator, Node parameters)
{
    Arena *arena = generation->arena;
    EACH_MEMBER (type, settings, generator) {
        EACH_MEMBER (key, value, settings)
            if (!TEXT_IS_ONE_OF(key, "values", "template", "generators"))
                settings =
                    node_put(arena, settings, key, generation_fill(generation, value, parameters));
        generator = node_put(arena, generator, type, settings);
    }
    return generator;
}

static GeneratedRows matrix_rows(Generation *generation, Node generators)
{
    GeneratedRows rows = {0};
    Node outer = generation->outer;
    EACH (first, generator_rows(generation, node_at(generators, 0))) {
        generation->outer = node_merge(generation->arena, outer, first.parameters);
        EACH (second, generator_rows(generation, node_at(generators, 1)))
            PUSH(generation->arena, &rows, combined(generation->arena, second, first));
    }
    generation->outer = outer;
    return rows;
}

static const char *merge_key(const Generation *generation, Node keys, GeneratedRow row)
{
    Node flat = flat_parameters(generation, row);
    Buffer joined = buffer_new(generation->arena);
    EACH_ITEM (key, keys) {
        const char *value = node_text(node_member(flat, node_text(key)));
        buffer_add(&joined, text_from_int(generation->arena, (int64_t)strlen(value)));
        buffer_add_char(&joined, ' ');
        buffer_add(&joined, value);
    }
    return joined.text;
}

/* The first generator gives the rows, and the others override those with the same keys. */
static GeneratedRows merge_rows(Generation *generation, Node merge)
{
    Arena *arena = generation->arena;
    Node keys = node_member(merge, "mergeKeys"), generators = node_member(merge, "generators");
    GeneratedRows rows = generator_rows(generation, node_at(generators, 0));
    Map by_key = {0};
    EACH_REF (row, rows)
        map_put(arena, &by_key, merge_key(generation, keys, *row), row);
    for (size_t i = 1; rows.count && i < node_count(generators); i++) {
        EACH (override, generator_rows(generation, node_at(generators, i))) {
            GeneratedRow *row = map_get(&by_key, merge_key(generation, keys, override));
            if (row)
                *row = combined(arena, *row, override);
        }
    }
    return rows;
}

static GeneratedRows unselected_rows(Generation *generation, Node generator)
{
    if (node_exists(generation->outer))
        generator = generator_filled(generation, generator, generation->outer);
    EACH_MEMBER (type, settings, generator) {
        if (text_equal(type, "list"))
            return list_rows(generation, settings);
        if (text_equal(type, "clusters"))
            return cluster_rows(generation, settings);
        if (text_equal(type, "git"))
            return git_generator_rows(generation, settings);
        if (text_equal(type, "matrix"))
            return matrix_rows(generation, node_member(settings, "generators"));
        if (text_equal(type, "merge"))
            return merge_rows(generation, settings);
        if (!text_equal(type, "selector"))
            generation->obstacle =
                text_format(generation->arena, "its %s generator asks a service", type);
    }
    return (GeneratedRows){0};
}

GeneratedRows generator_rows(Generation *generation, Node generator)
{
    Arena *arena = generation->arena;
    GeneratedRows selected = {0};
    Node selector = node_member(generator, "selector");
    if (generation->rows++ <= MOST_ROWS)
        EACH (row, unselected_rows(generation, generator))
            if (generation->rows++ <= MOST_ROWS &&
                (!node_is_set(selector) ||
                 selector_matches(selector, flat_parameters(generation, row))))
                PUSH(arena, &selected, row);
    if (generation->rows > MOST_ROWS)
        generation->obstacle =
            text_format(arena, "its generators give more than %d rows", MOST_ROWS);
    return selected;
}
