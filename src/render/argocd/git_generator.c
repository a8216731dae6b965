/* The git generator: a row for each directory, or for each entry of each file. */
#include "doc/edit.h"
#include "render/argocd/generators.h"

#include <fnmatch.h>

typedef VECTOR(const Entry *) Entries;

static Node with_path(Generation *generation, Node git, Node parameters, const Entry *entry)
{
    Arena *arena = generation->arena;
    bool is_file = entry->kind != ENTRY_DIRECTORY;
    const char *path = path_shown(is_file ? path_parent(arena, entry->path) : entry->path);
    const char *prefix = node_text_at(git, "/pathParamPrefix");
    const char *parts[][2] = {
        {"basename", path_name(path)},
        {"basenameNormalized", gotemplate_normalize(arena, path_name(path))},
        {"filename", is_file ? entry->name : NULL},
        {"filenameNormalized", is_file ? gotemplate_normalize(arena, entry->name) : NULL},
    };
    const char *name = generation->is_go ? ""
                       : *prefix         ? text_concat(arena, prefix, ".", "path")
                                         : "path";
    Builder about = builder_new(arena, NO_NODE);
    builder_put(&about, *name ? name : "path", node_from_text(arena, path));
    for (size_t i = 0; i < COUNT_OF(parts) && parts[i][1]; i++)
        builder_put(&about, text_concat(arena, name, *name ? "." : "", parts[i][0]),
                    node_from_text(arena, parts[i][1]));
    Strings segments = text_split(arena, path, '/');
    if (!generation->is_go) {
        EACH (segment, segments)
            builder_put(&about, text_format(arena, "%s[%zu]", name, segment_at.index),
                        node_from_text(arena, segment));
        return node_put_all(arena, template_flatten(arena, "", parameters), builder_map(&about));
    }
    builder_put(&about, "segments", node_from_strings(arena, segments));
    Node nested = node_put(arena, NO_NODE, "path", builder_map(&about));
    return node_put_all(arena, parameters,
                        *prefix ? node_put(arena, NO_NODE, prefix, nested) : nested);
}

/* Adds the directories below `directory` that fit the names of a glob from `at` on. */
static void find_directories(Arena *arena, const Entry *directory, Strings glob, size_t at,
                             Entries *found)
{
    if (at == glob.count) {
        PUSH(arena, found, directory);
        return;
    }
    EACH (entry, entry_list(directory))
        if (entry->kind == ENTRY_DIRECTORY && *entry->name != '.' &&
            fnmatch(glob.items[at], entry->name, 0) == 0)
            find_directories(arena, entry, glob, at + 1, found);
}

/* By default `*` crosses slashes, as in `git ls-files`. */
static void find_files(Arena *arena, const Entry *entry, const char *glob, Entries *found)
{
    size_t literal = strcspn(glob, "*?["), length = strlen(entry->path);
    if (strncmp(entry->path, glob, length < literal ? length : literal) != 0)
        return;
    if (entry->kind == ENTRY_FILE &&
        (fnmatch(glob, entry->path, 0) == 0 || path_matches(entry->path, glob)))
        PUSH(arena, found, entry);
    EACH (child, entry_list(entry))
        find_files(arena, child, glob, found);
}

static Entries matches_of(Generation *generation, Node rules, bool of_files)
{
    Arena *arena = generation->arena;
    const Entry *top = survey_directory(generation->survey, "");
    Entries included = {0}, excluded = {0}, matches = {0};
    EACH_ITEM (rule, rules) {
        const char *glob = definition_path(arena, node_text_at(rule, "/path"));
        Entries *found = node_is_true(node_member(rule, "exclude")) ? &excluded : &included;
        if (of_files)
            find_files(arena, top, glob, found);
        else
            find_directories(arena, top, text_split(arena, glob, '/'), 0, found);
    }
    Map seen = {0};
    EACH (entry, excluded)
        map_add(arena, &seen, entry->path);
    EACH (entry, included)
        if (map_add(arena, &seen, entry->path))
            PUSH(arena, &matches, entry);
    generation->has_unmatched_git |= !included.count;
    generation->has_matched_git |= included.count > 0;
    return matches;
}

static void add_row(Generation *generation, Node git, Node content, const Entry *entry,
                    GeneratedRows *rows)
{
    GeneratedRow row = {
        .parameters = generation_add_values(generation, with_path(generation, git, content, entry),
                                            node_member(git, "values"))};
    if (entry->kind == ENTRY_FILE)
        PUSH(generation->arena, &row.inputs, entry->path);
    PUSH(generation->arena, rows, row);
}

GeneratedRows git_generator_rows(Generation *generation, Node git)
{
    GeneratedRows rows = {0};
    bool of_files = !node_count(node_member(git, "directories"));
    EACH (entry,
          matches_of(generation, node_member(git, of_files ? "files" : "directories"), of_files)) {
        Documents documents = of_files ? entry_documents(entry) : (Documents){0};
        Node content = documents.count ? documents.items[0].strict_root : NO_NODE;
        if (documents.count && !node_is_list(content) && !node_is_map(content)) {
            generation->obstacle = text_concat(generation->arena, entry->origin.path,
                                               " does not parse as parameters", "");
            PUSH(generation->arena, &generation->bad_inputs, entry->path);
        } else if (!node_is_list(content)) {
            add_row(generation, git, content, entry, &rows);
        }
        EACH_ITEM (item, content)
            add_row(generation, git, item, entry, &rows);
    }
    return rows;
}
