#include "kube/references.h"

#include "doc/gather.h"
#include "generated/facts/references.h"
#include "kube/kind.h"
#include "kube/pod_spec.h"

const OwnReferences no_own_references = {{NULL, NULL}, {NULL, NULL}};

typedef struct {
    Arena *arena;
    Identity id;
    Node object;
    NameReferences found;
} ReferenceSearch;

/* The position `index` of a member that is one text, or a list of them. */
static Node choice_at(Node choices, size_t index)
{
    return node_is_list(choices) ? node_at(choices, index) : index ? NO_NODE : choices;
}

#define EACH_CHOICE(choice, choices) \
    for (struct { \
             Node all; \
             size_t index; \
         } choice##_at = {(choices), 0}; \
         node_is_set(choice_at(choice##_at.all, choice##_at.index)); choice##_at.index++) \
        for (const char *choice = node_text(choice_at(choice##_at.all, choice##_at.index)); \
             choice; choice = NULL)

Nodes row_texts(Arena *arena, Node row, const char *member)
{
    Nodes texts = {0};
    for (Node all = node_member(row, member); node_is_set(choice_at(all, texts.count));)
        PUSH(arena, &texts, choice_at(all, texts.count));
    return texts;
}

bool is_variable(Node value)
{
    return node_has_flag(value, VALUE_UNKNOWN | VALUE_SECRET) ||
           strpbrk(node_text(value), "${}<>%()");
}

bool texts_at(Arena *arena, Node object, Nodes paths, Strings *texts)
{
    bool are_known = true;
    EACH (path, paths)
        EACH (value, node_gather(arena, object, node_text(path))) {
            EACH_MEMBER (key, unused, value) {
                are_known &= !strpbrk(key, "${");
                PUSH(arena, texts, key);
            }
            are_known &= !is_variable(value);
            if (node_is_scalar(value))
                PUSH(arena, texts, node_text(value));
        }
    return are_known;
}

static bool is_excepted(Node row, Node from)
{
    EACH_MEMBER (path, values, node_member(row, "unless"))
        if (node_contains(values, node_text_at(from, path)))
            return true;
    return false;
}

/* Empty and without a place where the row has no such path. */
static Node below(Node row, const char *member, Node from)
{
    Node path = node_member(row, member);
    return node_exists(path) ? node_get(from, node_text(path)) : NO_NODE;
}

/* NULL for a kind that the row does not list. */
static const char *target_kind(Node row, Node from)
{
    const char *written = node_text(below(row, "kind", from)),
               *group = node_text(below(row, "group", from));
    EACH_CHOICE (kind, node_member(row, "to")) {
        size_t length = strcspn(kind, ".");
        if (*written && (strlen(written) != length || strncmp(written, kind, length) != 0))
            continue;
        return !*group || text_equal(group, kind[length] ? kind + length + 1 : "core") ? kind
                                                                                       : NULL;
    }
    return NULL;
}

static void add_parts(ReferenceSearch *search, NameReference reference, Node from)
{
    size_t known = search->found.count;
    EACH_MEMBER (type, facts, node_member(facts_references(), "parts"))
        EACH_CHOICE (path, node_member(reference.row, type)) {
            NameReference with_part = reference;
            with_part.part_facts = facts;
            with_part.part_noun = node_has(facts, "/noun") ? node_text_at(facts, "/noun") : type;
            EACH (part, node_gather(search->arena, *path == '$' ? search->object : from,
                                    path + (*path == '$'))) {
                with_part.part = part;
                with_part.part_text = node_text(part);
                if (*with_part.part_text)
                    PUSH(search->arena, &search->found, is_variable(part) ? reference : with_part);
            }
            if (search->found.count == known && node_has(reference.row, "/defaultKey")) {
                with_part.part = reference.name;
                with_part.part_text = node_text_at(reference.row, "/defaultKey");
                PUSH(search->arena, &search->found, with_part);
            }
        }
    if (search->found.count == known)
        PUSH(search->arena, &search->found, reference);
}

static void add_reference(ReferenceSearch *search, Node row, Node from)
{
    NameReference reference = {.row = row,
                               .kind = target_kind(row, from),
                               .name = node_is_scalar(from)     ? from
                                       : node_has(row, "/name") ? below(row, "name", from)
                                                                : node_member(from, "name"),
                               .ns_at = below(row, "namespace", from),
                               .kind_at = below(row, "kind", from),
                               .is_optional = node_is_true(node_member(from, "optional"))};
    if (!reference.kind || !*node_text(reference.name) || is_variable(reference.name) ||
        is_variable(reference.ns_at) || is_excepted(row, from))
        return;
    Scope scope = kind_usual_scope(reference.kind);
    reference.ns = scope == SCOPE_CLUSTER        ? ""
                   : *node_text(reference.ns_at) ? node_text(reference.ns_at)
                                                 : search->id.ns;
    /* Without a namespace, nobody can tell where to look. */
    if ((*reference.ns || scope != SCOPE_NAMESPACED) && !strpbrk(reference.ns, "${"))
        add_parts(search, reference, from);
}

static void add_rows(ReferenceSearch *search, Node rows, Node top)
{
    EACH_ITEM (row, rows)
        EACH_CHOICE (path, node_member(row, "at"))
            EACH (from, node_gather(search->arena, top, path))
                add_reference(search, row, from);
}

static Node built_in(const char *table, const char *kind)
{
    return node_member(node_member(facts_references(), table), kind);
}

NameReferences references_of(Arena *arena, OwnReferences own, Identity id, Node object)
{
    ReferenceSearch search = {.arena = arena, .id = id, .object = object};
    if (pod_template_path(id.group_kind))
        add_rows(&search, built_in("references", "Pod"), pod_template_of(id.group_kind, object));
    add_rows(&search, built_in("references", id.group_kind), object);
    add_rows(&search, node_member(own.references, id.group_kind), object);
    return search.found;
}

bool kind_has_references(OwnReferences own, const char *kind)
{
    return pod_template_path(kind) || node_exists(built_in("references", kind)) ||
           node_exists(node_member(own.references, kind));
}

static bool is_among(const char *kind, Node choices)
{
    return node_is(choices, kind) || node_contains(choices, kind);
}

Strings kinds_that_name_afar(Arena *arena, OwnReferences own, const char *target_kind)
{
    const Node tables[] = {node_member(facts_references(), "references"), own.references};
    Strings kinds = {0};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        EACH_MEMBER (kind, rows, tables[i])
            EACH_ITEM (row, rows)
                if (is_among(target_kind, node_member(row, "to")) &&
                    !node_is(node_member(row, "removed"), "none") &&
                    (node_has(row, "/namespace") || kind_usual_scope(target_kind) == SCOPE_CLUSTER))
                    strings_add_once(arena, &kinds, kind);
    return kinds;
}

const char *reference_key(Arena *arena, const NameReference *reference)
{
    return text_format(arena, "%s\n%s\n%s\n%s", reference->kind, reference->ns,
                       node_text(reference->name),
                       reference->part_text ? reference->part_text : "");
}

static bool applies(Node row, Node object)
{
    bool is_met = !node_has(row, "/when");
    EACH_CHOICE (path, node_member(row, "when"))
        is_met |= node_is_scalar(node_get(object, path)) || node_count(node_get(object, path));
    return is_met && !is_excepted(row, object);
}

/* Those at the first of the row's paths that has any. A variable may stand for any name. */
static Strings product_names(Arena *arena, Node row, Identity id, Node object)
{
    Strings names = {0};
    if (!node_has(row, "/name"))
        PUSH(arena, &names, id.name);
    EACH_CHOICE (path, node_member(row, "name"))
        EACH (name, names.count ? (Nodes){0} : node_gather(arena, object, path))
            if (*node_text(name))
                PUSH(arena, &names, is_variable(name) ? "*" : node_text(name));
    if (!node_has(row, "/suffixes"))
        return names;
    Strings suffixed = {0};
    EACH (name, names)
        EACH_CHOICE (suffix, node_member(row, "suffixes"))
            PUSH(arena, &suffixed,
                 text_concat(arena, name, text_replace(arena, suffix, "{name}", id.name), ""));
    return suffixed;
}

static void add_products(Arena *arena, Node row, Identity id, Node object, Products *products)
{
    Product product = {.is_anywhere = node_is_true(node_member(row, "anywhere")),
                       .stays = node_has(row, "/stays") ||
                                node_is(node_get(object, "/spec/target/creationPolicy"), "Orphan")};
    product.has_known_keys = node_has(row, "/keys") &&
                             texts_at(arena, object, row_texts(arena, row, "keys"), &product.keys);
    Products earlier = *products;
    EACH (name, product_names(arena, row, id, object))
        EACH_CHOICE (kind, node_member(row, "makes")) {
            bool is_new = true;
            EACH (other, earlier)
                is_new &= !text_equal(other.name, name) || !text_equal(other.kind, kind) ||
                          other.is_anywhere != product.is_anywhere;
            product.name = name;
            product.kind = kind;
            if (is_new)
                PUSH(arena, products, product);
        }
}

Products products_of(Arena *arena, OwnReferences own, Identity id, Node object)
{
    const Node tables[] = {node_member(own.producers, id.group_kind),
                           built_in("producers", id.group_kind)};
    Products products = {0};
    for (size_t i = 0; node_exists(object) && i < COUNT_OF(tables); i++)
        EACH_ITEM (row, tables[i])
            if (applies(row, object))
                add_products(arena, row, id, object, &products);
    return products;
}

bool kind_has_products(OwnReferences own, const char *kind)
{
    return node_exists(built_in("producers", kind)) ||
           node_exists(node_member(own.producers, kind));
}

bool kind_makes(OwnReferences own, const char *producer, const char *kind)
{
    const Node tables[] = {built_in("producers", producer), node_member(own.producers, producer)};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        EACH_ITEM (row, tables[i])
            if (is_among(kind, node_member(row, "makes")))
                return true;
    return false;
}

Strings kinds_that_make_anywhere(Arena *arena, OwnReferences own, const char *kind)
{
    const Node tables[] = {node_member(facts_references(), "producers"), own.producers};
    Strings kinds = {0};
    for (size_t i = 0; i < COUNT_OF(tables); i++)
        EACH_MEMBER (producer, rows, tables[i])
            EACH_ITEM (row, rows)
                if (is_among(kind, node_member(row, "makes")) &&
                    node_is_true(node_member(row, "anywhere")))
                    strings_add_once(arena, &kinds, producer);
    return kinds;
}

bool platform_makes(const char *kind, const char *name)
{
    EACH_ITEM (pattern, built_in("platform", kind))
        if (text_matches_wildcard(name, node_text(pattern)))
            return true;
    return false;
}
