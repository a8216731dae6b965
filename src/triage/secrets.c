#include "triage/secrets.h"

#include "base/base64.h"
#include "base/buffer.h"
#include "doc/edit.h"
#include "doc/json.h"

/* A shorter value cannot be told from the words around it. */
enum { SHORTEST = 4 };

/* Secrets' values, plain and in base64, by their first bytes. */
typedef struct {
    Arena *arena;
    Map by_start;
} Values;

typedef struct {
    Arena *arena;
    Inventory *inventory;
    FileLines *files;
    Map edits;  /* the ManifestEdit of each edited Secret, by identity */
    Values all; /* of those, and of the Secrets of the namespaces in `searched` */
    Map searched;
} Guard;

static bool is_secret(Identity id)
{
    return id.kind && text_equal(id.group_kind, "Secret");
}

static void add_value(Values *values, const char *text)
{
    if (!text || strlen(text = text_trim(values->arena, text)) < SHORTEST)
        return;
    Strings *group = map_ensure(values->arena, &values->by_start,
                                text_slice(values->arena, text, SHORTEST), sizeof(Strings));
    PUSH(values->arena, group, text);
}

static void add_spellings(Values *values, const char *plain, const char *encoded)
{
    add_value(values, encoded);
    add_value(values, plain);
    if (plain && strpbrk(plain, "\n\"\\")) {
        const char *quoted = json_write(values->arena, node_from_text(values->arena, plain), 0);
        add_value(values, text_slice(values->arena, quoted + 1, strlen(quoted) - 2));
    }
}

static void add_secret(Values *values, const Manifest *manifest)
{
    if (!manifest || !is_secret(manifest->id))
        return;
    EACH_MEMBER (key, value, node_get(manifest->object, "/data"))
        add_spellings(values, base64_decode(values->arena, node_text(value)).data,
                      node_text(value));
    EACH_MEMBER (key, value, node_get(manifest->object, "/stringData"))
        add_spellings(values, node_text(value), base64_encode(values->arena, node_bytes(value)));
}

/* The longest value that `text` starts with, or 0. */
static size_t value_at(const Values *values, const char *text)
{
    char start[SHORTEST + 1] = {0};
    memcpy(start, text, strnlen(text, SHORTEST));
    const Strings *candidates = map_get(&values->by_start, start);
    size_t longest = 0;
    for (size_t i = 0; candidates && i < candidates->count; i++)
        if (strlen(candidates->items[i]) > longest && text_starts_with(text, candidates->items[i]))
            longest = strlen(candidates->items[i]);
    return longest;
}

/* `name` is public even where a value is part of it; to hide it there would give that away. */
static const char *scrub(const Values *values, const char *text, const char *name)
{
    if (!text || !values->by_start.entries.count)
        return text;
    Buffer clean = buffer_new(values->arena);
    while (*text) {
        size_t secret = value_at(values, text);
        size_t public = *name && text_starts_with(text, name) ? strlen(name) : 0;
        size_t length = secret > public ? secret : public ? public : 1;
        if (secret > public)
            buffer_add(&clean, HIDDEN_SECRET);
        else
            buffer_add_bytes(&clean, text, length);
        text += length;
    }
    return clean.text;
}

/* Marks each string that holds a value. */
static Node mark(const Values *values, Node node, const char *name)
{
    if (!node_exists(node))
        return node;
    if (node_is_string(node) && !text_equal(scrub(values, node_text(node), name), node_text(node)))
        return node_flagged(values->arena, node, VALUE_SECRET);
    Node result = node;
    for (size_t i = 0; i < node_count(node); i++) {
        Node child = node_at(node, i), marked = mark(values, child, name);
        if (marked.value != child.value)
            result = node_put_at(values->arena, result, i, marked);
    }
    return result;
}

/* A replacement or a patch may fill a Secret from a document that is public by itself. */
static void withhold_sources(Guard *guard, const Manifest *manifest)
{
    static const char *const paths[] = {"/data", "/stringData"};
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        EACH_MEMBER (key, value, node_get(manifest->object, paths[i]))
            file_lines_withhold(guard->files, node_location(value));
}

static void learn_edits(Guard *guard, bool withhold)
{
    EACH_REF (edit, guard->inventory->edits) {
        const Manifest *manifest = edit->after ? edit->after : edit->before;
        if (!is_secret(manifest->id))
            continue;
        map_put(guard->arena, &guard->edits, identity_key(guard->arena, manifest->id), edit);
        if (withhold)
            withhold_sources(guard, manifest);
    }
}

/* Every Secret that a policy could have read for an object in `ns`. */
static const Values *values_near(Guard *guard, const char *ns)
{
    if (!guard->searched.entries.count) {
        EACH (edit, guard->inventory->edits) {
            add_secret(&guard->all, edit.before);
            add_secret(&guard->all, edit.after);
        }
        EACH (manifest, guard->inventory->live)
            add_secret(&guard->all, manifest);
    }
    if (map_add(guard->arena, &guard->searched, ns))
        EACH (manifest, guard->inventory->unchanged(guard->inventory, ns))
            add_secret(&guard->all, manifest);
    return &guard->all;
}

static const Values *values_of(Guard *guard, Identity secret)
{
    const ManifestEdit *edit = map_get(&guard->edits, identity_key(guard->arena, secret));
    if (!edit)
        return values_near(guard, secret.ns);
    Values *own = NEW(guard->arena, Values);
    own->arena = guard->arena;
    add_secret(own, edit->before);
    add_secret(own, edit->after);
    return own;
}

/* Only a policy's words are searched. In our own a match would be chance: a Secret may well hold
 * "true" or "default". */
static void conceal_finding(Guard *guard, Finding *finding)
{
    if (!finding->object.kind || !finding->quotes_policy)
        return;
    const Values *values = values_near(guard, finding->object.ns);
    const char *name = identity_text(guard->arena, finding->object);
    finding->message = scrub(values, finding->message, name);
    finding->label = scrub(values, finding->label, name);
    finding->fix = scrub(values, finding->fix, name);
    EACH_REF (detail, finding->details)
        *detail = scrub(values, *detail, name);
    EACH_REF (related, finding->related)
        related->message = scrub(values, related->message, name);
}

static Node hide_at(Arena *arena, Node root, const char *path)
{
    Node value = node_get(root, path);
    return node_exists(value)
               ? node_set(arena, root, path, node_flagged(arena, value, VALUE_SECRET))
               : root;
}

static void conceal_change(Guard *guard, Change *change)
{
    if (!is_secret(change->object))
        return;
    EACH_REF (mutation, change->mutations) {
        Builder patch = builder_new(guard->arena, NO_NODE);
        EACH_ITEM (operation, mutation->patch) {
            const char *path = node_text_at(operation, "/path");
            Node value = mark(values_of(guard, change->object), node_get(operation, "/value"),
                              change->object.name);
            if (text_starts_with(path, "/data") || text_starts_with(path, "/stringData"))
                value = node_flagged(guard->arena, value, VALUE_SECRET);
            builder_add(&patch, node_set(guard->arena, operation, "/value", value));
        }
        mutation->patch = builder_list(&patch);
    }
}

static void conceal_effect(Guard *guard, Effect *effect)
{
    if (is_secret(effect->cause))
        effect->result = mark(values_of(guard, effect->cause), effect->result, effect->cause.name);
    if (is_secret(effect->object))
        effect->result =
            hide_at(guard->arena, hide_at(guard->arena, effect->result, "/data"), "/stringData");
}

void secrets_conceal(Report *report, const Prediction *earlier, Inventory *inventory)
{
    Prediction *now = &report->prediction;
    Guard guard = {.arena = now->arena,
                   .inventory = inventory,
                   .files = report->files,
                   .all.arena = now->arena};
    learn_edits(&guard, now->findings.count > 0);
    for (size_t i = earlier->findings.count; i < now->findings.count; i++)
        conceal_finding(&guard, now->findings.items[i]);
    for (size_t i = earlier->changes.count; i < now->changes.count; i++)
        conceal_change(&guard, now->changes.items[i]);
    for (size_t i = earlier->effects.count; i < now->effects.count; i++)
        conceal_effect(&guard, &now->effects.items[i]);
}
