#include "render/kustomize/files.h"

#include "render/kustomize/holes.h"
#include "render/objects/encryption.h"

#include "render/kustomize/remote.h"
#include <strings.h>

bool files_is_remote(const char *name)
{
    size_t first_name = strcspn(name, "/:");
    return strstr(name, "://") || text_starts_with(name, "git::") ||
           (memchr(name, '@', first_name) && name[first_name] == ':') ||
           (first_name == strlen("github.com") && strncasecmp(name, "github.com", first_name) == 0);
}

static void suggest_name(Build *build, Finding *finding, const char *path)
{
    const Entry *directory = job_find(build->job, path_parent(build->arena, path), NULL);
    if (!directory || directory->kind != ENTRY_DIRECTORY)
        return;
    Strings names = {0};
    EACH (entry, job_list(build->job, directory))
        PUSH(build->arena, &names, entry->name);
    const char *closest = text_closest(path_name(path), names);
    if (closest)
        finding_fix(finding, "Name %s, if that is meant; else add the file or remove this line.",
                    closest);
}

static const Entry *resolve_remote(Build *build, Node name, HoleKind kind)
{
    const char *path, *shown = address_shown(build->arena, node_text(name));
    Remote remote = kustomize_remote(build->arena, node_text(name), &path);
    const char *top = job_mount(build->job, remote, node_location(name));
    Miss miss = MISS_ABSENT;
    const Entry *entry =
        top ? job_find(build->job, path_join(build->arena, top, path), &miss) : NULL;
    if (top && !entry && miss == MISS_ABSENT)
        build_fail(build, RULE_KUSTOMIZE_MISSING_FILE, name, "%s has no %s",
                   remote_text(build->arena, remote), path);
    else if (!entry)
        holes_add(build, kind, name, shown,
                  text_concat(build->arena, shown, " is remote, and ",
                              top ? miss_text(miss) : NOT_FETCHED));
    return entry;
}

/* The hole depends on the submodule itself, which changes when it moves to another commit. */
static void add_hole_elsewhere(Build *build, Node name, HoleKind kind, const char *path, Miss miss)
{
    BuildHole *hole = holes_add(build, kind, name, node_text(name),
                                text_concat(build->arena, node_text(name), " ", miss_text(miss)));
    if (miss != MISS_SUBMODULE)
        return;
    while (!job_find(build->job, path_parent(build->arena, path), NULL))
        path = path_parent(build->arena, path);
    holes_add_input(build, hole, path);
}

const Entry *files_find(Build *build, Node name, HoleKind kind)
{
    if (!build_goes_on(build))
        return NULL;
    const char *text = node_text(name);
    const char *path = path_join(build->arena, build->frame->directory, text);
    Miss miss = MISS_ABSENT;
    const Entry *entry = *text ? job_find(build->job, path, &miss) : NULL;
    if (entry)
        return entry;
    if (files_is_remote(text) && !files_is_inline(name))
        return resolve_remote(build, name, kind);
    /* Such a text is a misplaced patch, which may hold a Secret's values. */
    if (files_is_inline(name))
        build_fail(build, RULE_KUSTOMIZE_MISSING_FILE, name,
                   "a file's name belongs here, not its content");
    else if (miss == MISS_OUTSIDE || miss == MISS_SUBMODULE)
        add_hole_elsewhere(build, name, kind, path, miss);
    else if (!*text)
        build_fail(build, RULE_KUSTOMIZE_INVALID, name, "this item names no file");
    else
        suggest_name(
            build,
            build_fail(build, RULE_KUSTOMIZE_MISSING_FILE, name, "%s %s", path, miss_text(miss)),
            path);
    return NULL;
}

const Entry *files_find_file(Build *build, Node name, HoleKind kind)
{
    const Entry *entry = files_find(build, name, kind);
    if (!entry || entry->kind == ENTRY_FILE)
        return entry;
    build_fail(build, RULE_KUSTOMIZE_MISSING_FILE, name, "%s is a directory, not a file",
               path_shown(entry->path));
    return NULL;
}

static bool becomes_hole(Build *build, const Entry *file, HoleKind kind, Bytes content)
{
    bool encrypted = git_crypt_has_encrypted(content);
    if (encrypted)
        holes_add_encrypted(build, kind, file, GIT_CRYPT_HIDES_ALL);
    return encrypted;
}

const Entry *files_read(Build *build, Node name, HoleKind kind, Bytes *bytes)
{
    const Entry *file = files_find_file(build, name, kind);
    if (!file)
        return NULL;
    Error error = {.arena = build->arena};
    *bytes = entry_bytes(build->arena, file, &error);
    if (!bytes->data)
        build_skip(build, name, "%s: %s", file->path, error.message);
    return build_spend(build, name, 3 * bytes->length) && !becomes_hole(build, file, kind, *bytes)
               ? file
               : NULL;
}

static Node node_at_location(Arena *arena, Location at)
{
    Value value = {.text = "",
                   .type = NODE_NULL,
                   .origin = at.origin,
                   .line = at.line,
                   .column = (uint16_t)at.column,
                   .width = 1};
    return node_of(arena_copy(arena, &value, sizeof(value)));
}

static void refuse_document(Build *build, Document document, Node at)
{
    if (document.over_limit)
        build_skip(build, at, "%s", document.problem);
    else
        build_fail(build, RULE_KUSTOMIZE_SYNTAX, at, "%s", document.problem);
}

void files_refuse_repeated_key(Build *build, const Document *document)
{
    finding_fix(build_fail(build, RULE_KUSTOMIZE_SYNTAX,
                           node_at_location(build->arena, document->repeated_at),
                           "this mapping has the key %s twice", document->repeated_key),
                "Keep one of the two.");
}

bool files_parse(Build *build, const Entry *file, HoleKind kind, Nodes *documents)
{
    Nodes roots = {0};
    EACH (document, entry_documents(file)) {
        if (document.problem) {
            Bytes content = entry_bytes(build->arena, file, &(Error){.arena = build->arena});
            if (!becomes_hole(build, file, kind, content))
                refuse_document(build, document,
                                node_at_location(build->arena, document.problem_at));
            return false;
        }
        PUSH(build->arena, &roots, document.strict_root);
    }
    *documents = roots;
    return true;
}

bool files_documents(Build *build, Node name, HoleKind kind, Nodes *documents)
{
    const Entry *file = files_find_file(build, name, kind);
    return file && files_parse(build, file, kind, documents);
}

bool files_document(Build *build, Node name, HoleKind kind, Node *document)
{
    Nodes documents = {0};
    bool is_read = files_documents(build, name, kind, &documents);
    *document = documents.count ? documents.items[0] : NO_NODE;
    return is_read;
}

bool files_is_inline(Node text)
{
    return strchr(node_text(text), '\n') || *node_text(text) == '{';
}

/* How the lines of a string lie in its file. */
typedef struct {
    const Value *string;
    bool verbatim; /* line for line; else all of it is placed at the string itself */
    size_t indent;
} Embedding;

static Strings lines_of(Build *build, const Origin *origin)
{
    BuildFrame *frame = build->frame;
    bool is_own = origin == &frame->file->origin;
    if (is_own && frame->lines.count)
        return frame->lines;
    Bytes bytes = origin && origin->read ? origin->read(origin, build->arena) : (Bytes){0};
    build_spend(build, NO_NODE, 2 * bytes.length);
    Strings lines = text_split(build->arena, bytes.data ? bytes.data : "", '\n');
    if (is_own)
        frame->lines = lines;
    return lines;
}

static Embedding embedding_of(Build *build, Node text)
{
    Embedding embedding = {.string = text.nearest};
    if (!text.nearest || text.value != text.nearest)
        return embedding;
    const char *first = node_text(text) + strspn(node_text(text), "\n");
    size_t length = strcspn(first, "\n");
    size_t index = text.value->line + (size_t)(first - node_text(text));
    Strings lines = lines_of(build, text.value->origin);
    if (index < lines.count) {
        size_t written = strcspn(lines.items[index], "\r");
        embedding.indent = written - length;
        embedding.verbatim =
            written >= length && strncmp(lines.items[index] + embedding.indent, first, length) == 0;
    }
    return embedding;
}

static Node embedded(Arena *arena, const Embedding *embedding, Node node)
{
    Editor children = editor_new(arena, node);
    for (size_t i = 0; i < node_count(node); i++)
        editor_set(&children, i, embedded(arena, embedding, node_at(node, i)));
    node = editor_finish(&children);
    if (!embedding->verbatim)
        return node_placed(arena, node, node_of(embedding->string));
    Value *value = arena_copy(arena, node.value, sizeof(Value));
    value->line += embedding->string->line;
    value->column = (uint16_t)(value->column + embedding->indent);
    if (value->key_column)
        value->key_column = (uint16_t)(value->key_column + embedding->indent);
    return node_of(value);
}

typedef struct {
    Build *build;
    Node text;
} InlineText;

/* Gives the `Nodes` of its documents. */
static const void *parse_inline(void *context)
{
    const InlineText *written = context;
    Build *build = written->build;
    Node text = written->text;
    Embedding embedding = embedding_of(build, text);
    const Origin *origin = text.nearest ? text.nearest->origin : NULL;
    Nodes *roots = NEW(build->arena, Nodes);
    EACH (document, read_documents(build->arena, origin, node_bytes(text))) {
        if (document.problem) {
            Node at = node_at_location(build->arena, document.problem_at);
            refuse_document(build, document, embedded(build->arena, &embedding, at));
        }
        if (!build_afford(build, text, document.strict_root))
            return NULL;
        PUSH(build->arena, roots, embedded(build->arena, &embedding, document.strict_root));
    }
    return build_goes_on(build) ? roots : NULL;
}

/* The patches of a Flux Kustomization are often those of a base, and so the same for many roots. */
Nodes files_inline(Build *build, Node text)
{
    Location at = node_location(text);
    const char *key = text_format(
        build->arena, "inline\n%p %u %u %d %zu\n%s", (const void *)at.origin, at.line, at.column,
        text.value == text.nearest, node_bytes(text).length, node_text(text));
    size_t spent = build->spent;
    const Nodes *roots = job_share(build->job, key, parse_inline, &(InlineText){build, text});
    /* Whichever build made them, each that uses them pays for them. */
    EACH (root, roots && spent == build->spent ? *roots : (Nodes){0})
        if (!build_afford(build, text, root))
            return (Nodes){0};
    return roots ? *roots : (Nodes){0};
}
