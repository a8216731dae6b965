#include "kube/selector.h"

#include "doc/edit.h"

bool labels_contain(Node labels, Node wanted)
{
    EACH_MEMBER (key, value, wanted) {
        Node label = node_member(labels, key);
        if (!node_exists(label) || !node_is(label, node_text(value)))
            return false;
    }
    return true;
}

bool requirement_holds(const char *operator_name, Node values, Node value)
{
    bool listed = node_exists(value) && node_contains(values, node_text(value));
    if (text_equal(operator_name, "In"))
        return listed;
    if (text_equal(operator_name, "NotIn"))
        return !listed;
    return text_equal(operator_name, node_exists(value) ? "Exists" : "DoesNotExist");
}

bool selector_matches(Node selector, Node labels)
{
    EACH_ITEM (term, node_get(selector, "/matchExpressions"))
        if (!requirement_holds(node_text_at(term, "/operator"), node_get(term, "/values"),
                               node_member(labels, node_text_at(term, "/key"))))
            return false;
    return labels_contain(labels, node_get(selector, "/matchLabels"));
}

bool selector_needs_only_name(Node selector)
{
    EACH_MEMBER (key, value, node_member(selector, "matchLabels"))
        if (!text_equal(key, NAMESPACE_NAME_LABEL))
            return false;
    EACH_ITEM (requirement, node_member(selector, "matchExpressions"))
        if (!node_is(node_member(requirement, "key"), NAMESPACE_NAME_LABEL))
            return false;
    return true;
}

typedef struct {
    Arena *arena;
    const char *at;
} Scanner;

static bool accept(Scanner *scanner, const char *token)
{
    scanner->at += strspn(scanner->at, " \t");
    bool found = text_starts_with(scanner->at, token);
    scanner->at += found ? strlen(token) : 0;
    return found;
}

static const char *word(Scanner *scanner)
{
    accept(scanner, "");
    size_t length = strcspn(scanner->at, " \t,=!()<>");
    scanner->at += length;
    return text_slice(scanner->arena, scanner->at - length, length);
}

/* The operator that follows a key, whose operands go to `values`; NULL where it is bad. */
static const char *read_operator(Scanner *scanner, Strings *values)
{
    bool differs = accept(scanner, "!=");
    if (differs || accept(scanner, "==") || accept(scanner, "=")) {
        PUSH(scanner->arena, values, word(scanner));
        return differs ? "NotIn" : "In";
    }
    const char *name = word(scanner);
    if (!*name)
        return "Exists";
    if (!TEXT_IS_ONE_OF(name, "in", "notin") || !accept(scanner, "("))
        return NULL;
    do
        PUSH(scanner->arena, values, word(scanner));
    while (accept(scanner, ","));
    return !accept(scanner, ")") ? NULL : text_equal(name, "in") ? "In" : "NotIn";
}

static Node read_requirement(Scanner *scanner)
{
    Arena *arena = scanner->arena;
    Strings values = {0};
    bool absent = accept(scanner, "!");
    const char *key = word(scanner);
    const char *name = absent ? "DoesNotExist" : read_operator(scanner, &values);
    if (!*key || !name)
        return NO_NODE;
    Node term = node_set_text(arena, node_set_text(arena, NO_NODE, "/key", key), "/operator", name);
    return values.count ? node_put(arena, term, "values", node_from_strings(arena, values)) : term;
}

Node selector_parse(Arena *arena, const char *text, Error *error)
{
    Scanner scanner = {arena, text};
    if (!text[strspn(text, " \t")])
        return node_empty_map();
    Builder terms = builder_new(arena, NO_NODE);
    Node term;
    do
        builder_add(&terms, term = read_requirement(&scanner));
    while (node_exists(term) && accept(&scanner, ","));
    if (!node_exists(term) || *scanner.at) {
        fail(error, "\"%s\" is no label selector: it goes wrong at character %td", text,
             scanner.at - text + 1);
        return NO_NODE;
    }
    return node_put(arena, NO_NODE, "matchExpressions", builder_list(&terms));
}
