/* Edits that reach no cluster though they look as if they should: a new manifest that nothing
 * lists, and a value that every overlay overrides. */
#include "base/path.h"
#include "generated/catalogue/kustomize.unreached.h"
#include "workspace/compare/delta.h"

static Node first_object(Arena *arena, const Entry *file)
{
    if (!file || file->kind != ENTRY_FILE || !is_manifest_name(file->name))
        return NO_NODE;
    Renderer renderer = {0};
    FoundObjects found =
        documents_objects(arena, file, CAME_ACROSS, rendered_new(arena, &renderer, file->path));
    return found.count ? found.items[0].object : NO_NODE;
}

bool holds_an_object(Arena *arena, const Entry *file)
{
    return node_exists(first_object(arena, file));
}

/* The innermost directory around `path` that the old state had. */
static const char *older_directory(const Comparer *comparer, const char *path)
{
    do
        path = path_parent(comparer->arena, path);
    while (*path && !snapshot_find(comparer->transition->advance->former, path, NULL));
    return path;
}

static bool reads_within(const Rendered *rendered, const char *directory)
{
    EACH (read, rendered->reads.entries)
        if (path_within(read.key, directory))
            return true;
    return false;
}

/* Whether an applied root starts in `directory` or reads something in it. Examples and test
 * fixtures lie where none does, and the top of the repository holds everything. */
static bool is_deployed_from(const Comparer *comparer, const char *directory)
{
    const Transition *transition = comparer->transition;
    const RootGraph *graph = transition->state->graph;
    if (!*directory && !root_graph_kustomization(graph, directory))
        return false;
    Map reached = {0};
    root_graph_reach_within(graph, directory, comparer->arena, &reached);
    EACH (cluster, transition->layout->clusters)
        EACH (root, cluster->applied ? cluster->roots : (Roots){0})
            if (path_within(root->path, directory) ||
                (map_get(&reached, root->path) && !root->is_chart &&
                 reads_within(renders_get(transition->state->renders, root), directory)))
                return true;
    return false;
}

static bool is_unapplied(const FileUse *use)
{
    EACH (unit, use->readers)
        if (unit->applied)
            return false;
    return !use->defined.count;
}

static const Entry *kustomization_around(const Comparer *comparer, const char *path)
{
    const Entry *found = NULL;
    while (!found && *path) {
        path = path_parent(comparer->arena, path);
        found = root_graph_kustomization(comparer->transition->state->graph, path);
    }
    return found;
}

static void report_unlisted_file(Comparer *comparer, const Entry *file, Node object,
                                 const Root *lister)
{
    Arena *arena = comparer->arena;
    Finding *finding = finding_new(
        arena, RULE_KUSTOMIZE_UNLISTED, node_location(object),
        "%s is not applied: this file is new, and nothing that a cluster applies lists it",
        identity_text(arena, identity_of(arena, object)));
    const Entry *around = kustomization_around(comparer, file->path);
    if (lister)
        finding_fix(finding,
                    "List it in a kustomization that is applied. It is only in %s, which no "
                    "cluster applies.",
                    path_shown(lister->path));
    else if (around)
        finding_fix(finding, "Add %s to `resources` in %s, or to `patches` if it is a patch.",
                    path_below(file->path, path_parent(arena, around->path)), around->origin.path);
    remark_finding(comparer, NULL, finding);
}

/* A whole new tree is often added first and listed later, so it is only noted. */
static void report_unlisted_root(Comparer *comparer, const Entry *kustomization, const char *older)
{
    Arena *arena = comparer->arena;
    const char *directory = path_shown(path_parent(arena, kustomization->origin.path));
    Finding *finding = finding_new(
        arena, RULE_KUSTOMIZE_UNLISTED, (Location){&kustomization->origin, 1, 1, 2},
        "%s is not applied: this directory is new, and nothing that a cluster applies lists it",
        directory);
    finding_fix(finding, "List %s in a kustomization that is applied, or name it in %s.", directory,
                comparer->transition->layout->is_configured
                    ? "the `paths` of a cluster in the config"
                    : "a Flux Kustomization or an Argo CD Application");
    if (!text_equal(path_parent(arena, path_parent(arena, kustomization->path)), older) &&
        !root_graph_kustomization(comparer->transition->state->graph, older))
        finding->level = LEVEL_NOTE;
    remark_finding(comparer, NULL, finding);
}

/* A file that was only moved or renamed was as unlisted before. */
static Map unapplied_before(const Comparer *comparer)
{
    Map names = {0};
    EACH (use, comparer->uses)
        if (!use->change.after && is_unapplied(use))
            map_add(comparer->arena, &names, use->change.before->name);
    return names;
}

static bool is_no_deployment(Arena *arena, const char *path)
{
    EACH (name, text_split(arena, path, '/'))
        if (*name == '.' || TEXT_IS_ONE_OF(name, "examples", "tests"))
            return true;
    return path_is_test_data(path);
}

/* Of a kustomization. One that the config's clusters leave out is not rendered at all. */
static bool renders_an_object(const FileUse *use)
{
    Documents documents = entry_documents(use->change.after);
    if (!use->readers.count && documents.count)
        return node_count(node_member(documents.items[0].root, "resources")) &&
               !node_is(node_member(documents.items[0].root, "kind"), "Component");
    EACH (unit, use->readers)
        if (unit->after && (unit->after->output.manifests.count || unit->after->output.holes.count))
            return true;
    return false;
}

/* Where a kustomization that was there lists it, the author took that one for applied. */
static const Root *idle_lister(const FileUse *use)
{
    EACH (unit, use->readers)
        if (!unit->root || !unit->before)
            return NULL;
    return use->readers.count ? use->readers.items[0]->root : NULL;
}

static void report_unlisted(Comparer *comparer)
{
    Arena *arena = comparer->arena;
    const RootGraph *graph = comparer->transition->state->graph;
    Map moved = unapplied_before(comparer), deployed = {0};
    EACH (use, comparer->uses) {
        const Entry *file = use->change.after;
        if (use->change.before || !is_unapplied(use) || map_get(&moved, file->name) ||
            root_graph_in_chart(graph, file->path, arena) || is_no_deployment(arena, file->path))
            continue;
        /* One warning stands for a new root and all that it lists. */
        const char *directory = path_parent(arena, file->path);
        bool is_root = root_graph_kustomization(graph, directory) == file &&
                       renders_an_object(use) && !root_graph_lists(graph, directory);
        const Root *lister = idle_lister(use);
        Node object =
            root_graph_lists(graph, file->path) && !lister ? NO_NODE : first_object(arena, file);
        if (!is_root && !node_exists(object))
            continue;
        const char *older = older_directory(comparer, file->path);
        void **known = map_slot(arena, &deployed, older);
        if (!*known)
            *known = arena_copy(arena, &(bool){is_deployed_from(comparer, older)}, sizeof(bool));
        if (*(const bool *)*known && is_root)
            report_unlisted_root(comparer, file, older);
        else if (*(const bool *)*known)
            report_unlisted_file(comparer, file, object, lister);
    }
}

/* Finds a scalar that differs between `old` and `now`, and that `rendered` has from another
 * file. */
static bool find_override(Node old, Node now, Node rendered, Node *edited, Node *override)
{
    if (node_equal(old, now) || !node_exists(rendered))
        return false;
    if (node_is_scalar(now)) {
        *edited = now;
        *override = rendered;
        return node_location(rendered).origin &&
               node_location(rendered).origin != node_location(now).origin;
    }
    EACH_MEMBER (key, value, now)
        if (find_override(node_member(old, key), value, node_member(rendered, key), edited,
                          override))
            return true;
    EACH_ITEM (item, now) {
        const char *name = node_text(node_member(item, "name"));
        if (find_override(*name ? node_find(old, "name", name) : node_at(old, item_at.index), item,
                          *name ? node_find(rendered, "name", name)
                                : node_at(rendered, item_at.index),
                          edited, override))
            return true;
    }
    return false;
}

static const char *place_of_kind(Arena *arena, Node object)
{
    Location at = node_location(node_member(object, "kind"));
    return text_format(arena, "%p %u %u", (const void *)at.origin, at.line, at.column);
}

/* `indexes` has, for each unit that was asked, its manifests by place_of_kind. */
static Node rendered_from(Arena *arena, Map *indexes, const Unit *unit, Node written)
{
    Map *index =
        map_ensure(arena, indexes, text_format(arena, "%p", (const void *)unit), sizeof(Map));
    EACH (manifest, index->entries.count ? (Manifests){0} : unit->after->output.manifests) {
        const char *place = place_of_kind(arena, manifest->object);
        if (!map_get(index, place))
            map_put(arena, index, place, manifest);
    }
    const Manifest *found = map_get(index, place_of_kind(arena, written));
    return found ? found->object : NO_NODE;
}

static void report_overridden(Comparer *comparer, Map *indexes, const FileUse *use)
{
    Documents before = entry_documents(use->change.before);
    EACH (document, entry_documents(use->change.after)) {
        Finding *finding = NULL;
        EACH (unit, document_at.index < before.count ? use->readers : (Units){0}) {
            Node edited, override;
            if (!find_override(before.items[document_at.index].root, document.root,
                               rendered_from(comparer->arena, indexes, unit, document.root),
                               &edited, &override))
                continue;
            if (!finding)
                finding =
                    finding_new(comparer->arena, RULE_KUSTOMIZE_OVERRIDDEN, node_location(edited),
                                "this edit reaches no cluster: every root that uses %s "
                                "overrides the value",
                                use->change.after->origin.path);
            finding_relate(finding, override, "%s sets its own", unit->root->name);
        }
        if (finding)
            remark_finding(comparer, NULL, finding);
    }
}

static bool is_rendered_unchanged(const Comparer *comparer, const FileUse *use)
{
    const Entry *file = use->change.after;
    if (!file || !use->change.before || file->kind != ENTRY_FILE || !use->readers.count ||
        !is_manifest_name(file->name) || map_get(&comparer->edited_files, file->origin.path))
        return false;
    EACH (unit, use->readers)
        if (!unit->root || !unit->after || unit->after->output.incomplete)
            return false;
    return true;
}

void report_unreached(Comparer *comparer)
{
    if (!is_continuous(comparer) || comparer->transition->state->reader->selection->cluster)
        return;
    report_unlisted(comparer);
    Map indexes = {0};
    EACH (use, comparer->uses)
        if (is_rendered_unchanged(comparer, use)) {
            report_overridden(comparer, &indexes, use);
            report_unread_defaults(comparer, use);
        }
}
