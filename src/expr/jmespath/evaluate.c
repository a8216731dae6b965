#include "doc/edit.h"
#include "expr/jmespath/function.h"

static Node evaluate(JmespathSearch *search, const Jmespath *expression, Node current);

static Node null_at(Node place)
{
    return (Node){node_null().value, place.nearest};
}

static Node bool_at(bool value, Node place)
{
    return (Node){node_from_bool(value).value, place.nearest};
}

static Node list_at(Builder *items, Node place)
{
    return (Node){builder_list(items).value, place.nearest};
}

/* Fails the search if `value`, on which the answer depends, is unknown. */
static bool is_known(JmespathSearch *search, Node value)
{
    if (node_has_flag(value, VALUE_UNKNOWN))
        jmespath_fail_on_unknown(search, value);
    return !search->problem;
}

static bool is_truthy(JmespathSearch *search, Node value)
{
    if (!is_known(search, value) || !node_is_set(value) || node_is_false(value))
        return false;
    return node_type(value) < NODE_STRING || node_bytes(value).length || node_count(value);
}

static Node field(JmespathSearch *search, const char *name, Node current)
{
    bool at_open_root = !current.value && search->resolve;
    if (!is_known(search, current))
        return NO_NODE;
    Node value = at_open_root ? search->resolve(search, name) : node_member(current, name);
    if (value.value || search->problem)
        return value;
    if (!search->kyverno || !(at_open_root || node_is_map(current)))
        return null_at(current);
    /* Most missing keys end up as null, so the full message is made only at the end. */
    search->problem = JMESPATH_MISSING_KEY;
    search->message = name;
    search->culprit = value;
    return NO_NODE;
}

static Node item_at(Node list, int64_t index)
{
    if (index < 0)
        index += (int64_t)node_count(list);
    Node item = node_is_list(list) && index >= 0 ? node_at(list, (size_t)index) : NO_NODE;
    return item.value ? item : null_at(list);
}

static int64_t slice_bound(Node given, int64_t otherwise, int64_t count, bool backwards)
{
    if (!node_is_set(given))
        return otherwise;
    int64_t bound = node_int(given, 0);
    if (bound < 0)
        bound += count;
    if (bound < 0)
        return backwards ? -1 : 0;
    return bound < count ? bound : count - backwards;
}

static Node slice(JmespathSearch *search, Node bounds, Node list)
{
    int64_t count = (int64_t)node_count(list), step = node_int(node_at(bounds, 2), 1);
    if (!node_is_list(list))
        return null_at(list);
    if (step == 0)
        return jmespath_fail(search, JMESPATH_INVALID_VALUE, "a slice cannot have a step of 0");
    bool backwards = step < 0;
    int64_t at = slice_bound(node_at(bounds, 0), backwards ? count - 1 : 0, count, backwards);
    int64_t stop = slice_bound(node_at(bounds, 1), backwards ? -1 : count, count, backwards);
    Builder items = builder_new(search->arena, NO_NODE);
    while (backwards ? at > stop : at < stop) {
        builder_add(&items, node_at(list, (size_t)at));
        if (__builtin_add_overflow(at, step, &at))
            break;
    }
    return list_at(&items, list);
}

static Node flatten(JmespathSearch *search, Node list)
{
    if (!is_known(search, list) || !node_is_list(list))
        return null_at(list);
    Builder items = builder_new(search->arena, NO_NODE);
    EACH_ITEM (item, list) {
        if (!jmespath_charge(search, node_is_list(item) ? node_count(item) : 1))
            break;
        if (!node_is_list(item))
            builder_add(&items, item);
        EACH_ITEM (inner, item)
            builder_add(&items, inner);
    }
    return list_at(&items, list);
}

static Node values(JmespathSearch *search, Node map)
{
    if (!is_known(search, map) || !node_is_map(map))
        return null_at(map);
    Builder items = builder_new(search->arena, NO_NODE);
    EACH_MEMBER (key, value, map)
        builder_add(&items, value);
    return list_at(&items, map);
}

static Node project(JmespathSearch *search, const Jmespath *projection, Node current)
{
    Node list = jmespath_evaluate(search, projection->left, current);
    if (!is_known(search, list) || !node_is_list(list))
        return null_at(list);
    Builder results = builder_new(search->arena, NO_NODE);
    Node place = list;
    EACH_ITEM (item, list) {
        if (search->problem)
            break;
        if (projection->condition &&
            !is_truthy(search, jmespath_evaluate(search, projection->condition, item)))
            continue;
        Node result = jmespath_evaluate(search, projection->right, item);
        if (!node_is_set(result))
            continue;
        if (!results.members.count && result.nearest)
            place = result;
        /* A list keeps only its items' own positions, and a computed item has none. */
        bool is_computed = !result.value->origin && result.nearest;
        builder_add(&results, is_computed ? node_placed(search->arena, result, result) : result);
    }
    return list_at(&results, place);
}

static Node compare(JmespathSearch *search, const Jmespath *comparison, Node current)
{
    Node left = jmespath_evaluate(search, comparison->left, current);
    Node right = jmespath_evaluate(search, comparison->right, current);
    Node place = left.nearest ? left : right;
    const char *sign = comparison->name;
    unsigned left_flags = jmespath_charge_value(search, left),
             flags = left_flags | jmespath_charge_value(search, right);
    if (flags & VALUE_UNKNOWN || search->problem)
        return jmespath_fail_on_unknown(search, left_flags & VALUE_UNKNOWN ? left : right);
    bool orders = *sign == '<' || *sign == '>';
    if (orders && (!node_is_number(left) || !node_is_number(right)))
        return null_at(place);
    bool holds = node_equal(left, right) ? *sign == '=' || (orders && sign[1] == '=')
                 : orders ? (node_float(left, 0) < node_float(right, 0)) == (*sign == '<')
                          : *sign == '!';
    Node answer = node_from_bool(holds);
    if (flags & VALUE_SECRET)
        answer = node_flagged(search->arena, answer, VALUE_SECRET);
    return (Node){answer.value, place.nearest};
}

static Node either(JmespathSearch *search, const Jmespath *choice, Node current)
{
    Node left = jmespath_evaluate(search, choice->left, current);
    if (is_truthy(search, left))
        return left;
    Node right = jmespath_evaluate(search, choice->right, current);
    /* A fallback without a position takes that of the missing value. */
    return (Node){right.value, right.nearest ? right.nearest : left.nearest};
}

static Node select_many(JmespathSearch *search, const Jmespath *selection, Node current)
{
    if (node_type(current) == NODE_NULL)
        return current;
    Builder items = builder_new(search->arena, NO_NODE);
    Map members = {0};
    Node place = NO_NODE;
    EACH (part, selection->parts) {
        Node value = jmespath_evaluate(search, part, current);
        if (!place.nearest)
            place = value;
        if (selection->form == FORM_MAP)
            map_put(search->arena, &members, part->name, value.value);
        else
            builder_add(&items, value);
    }
    if (selection->form == FORM_LIST)
        return list_at(&items, place);
    return (Node){jmespath_map_of(search->arena, &members).value, place.nearest};
}

static Node evaluate(JmespathSearch *search, const Jmespath *expression, Node current)
{
    const Jmespath *left = expression->left, *right = expression->right;
    if (!jmespath_charge(search, 1))
        return NO_NODE;
    switch (expression->form) {
    case FORM_LITERAL:
        return expression->value;
    case FORM_FIELD:
        return field(search, expression->name, current);
    case FORM_INDEX:
        return is_known(search, current) ? item_at(current, node_int(expression->value, 0))
                                         : NO_NODE;
    case FORM_SLICE:
        return is_known(search, current) ? slice(search, expression->value, current) : NO_NODE;
    case FORM_CHAIN:
        return evaluate(search, right, evaluate(search, left, current));
    case FORM_PIPE:
        return jmespath_evaluate(search, right, jmespath_evaluate(search, left, current));
    case FORM_FLATTEN:
        return flatten(search, jmespath_evaluate(search, left, current));
    case FORM_VALUES:
        return values(search, jmespath_evaluate(search, left, current));
    case FORM_PROJECTION:
        return project(search, expression, current);
    case FORM_OR:
        return either(search, expression, current);
    case FORM_AND: {
        Node first = jmespath_evaluate(search, left, current);
        return is_truthy(search, first) ? evaluate(search, right, current) : first;
    }
    case FORM_NOT: {
        Node operand = jmespath_evaluate(search, left, current);
        return bool_at(!is_truthy(search, operand), operand);
    }
    case FORM_COMPARISON:
        return compare(search, expression, current);
    case FORM_LIST:
    case FORM_MAP:
        return select_many(search, expression, current);
    case FORM_MEMBER:
        return evaluate(search, left, current);
    case FORM_CALL:
        return jmespath_call(search, expression, current);
    case FORM_CURRENT:
    case FORM_REFERENCE:
        break;
    }
    return current;
}

Node jmespath_evaluate(JmespathSearch *search, const Jmespath *expression, Node current)
{
    Node value = evaluate(search, expression, current);
    if (search->problem != JMESPATH_MISSING_KEY)
        return search->problem ? NO_NODE : value;
    search->problem = JMESPATH_FINE;
    return null_at(search->culprit);
}

Node jmespath_search(JmespathSearch *search, const Jmespath *expression, Node root)
{
    if (search->problem)
        return NO_NODE;
    Node value = evaluate(search, expression, root);
    if (search->problem == JMESPATH_MISSING_KEY)
        search->message = text_concat(search->arena, "there is no key \"", search->message, "\"");
    /* A computed list can repeat one value many times, so charge for its expanded size. */
    if (node_count(value) && !value.value->origin)
        jmespath_charge_value(search, value);
    if (!is_known(search, value))
        return NO_NODE;
    return value.value ? value : null_at(value);
}
