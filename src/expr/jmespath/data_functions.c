/* Kyverno's functions on lists and maps, and those that have no answer offline. */
#include "doc/edit.h"
#include "doc/json.h"
#include "doc/read.h"
#include "expr/jmespath/function.h"

static Node label_match(const Call *call)
{
    if (!call_charge_text(call, node_count(call->arguments[0]), node_count(call->arguments[1])))
        return NO_NODE;
    EACH_MEMBER (key, value, call->arguments[0])
        if (!node_equal(value, node_member(call->arguments[1], key)))
            return node_from_bool(false);
    return node_from_bool(true);
}

static Node parse_json(const Call *call)
{
    Node parsed = json_read(call->arena, call_text(call, 0));
    return node_exists(parsed) ? parsed
                               : call_bad_argument(call, call->arguments[0], "it is no JSON");
}

static Node parse_yaml(const Call *call)
{
    Documents documents = read_documents(call->arena, NULL, node_bytes(call->arguments[0]));
    if (!documents.count)
        return node_null();
    if (documents.items[0].problem)
        return call_bad_argument(call, call->arguments[0], "it is no YAML");
    return documents.items[0].strict_root;
}

static Node lookup(const Call *call)
{
    Node subject = call->arguments[0], key = call->arguments[1];
    if (node_type(key) != (node_is_map(subject) ? NODE_STRING : NODE_INT))
        return call_bad_argument(call, key, "a map takes a string and a list a whole number");
    Node found = node_is_map(subject) ? node_member(subject, node_text(key))
                                      : node_at(subject, (size_t)node_int(key, 0));
    return node_exists(found) ? found : node_null();
}

static int compare_members(const void *a, const void *b)
{
    return strcmp(((const Member *)a)->key, ((const Member *)b)->key);
}

static Node pair(const Call *call, Node key, Node value)
{
    Node map = node_put(call->arena, node_empty_map(), call_text(call, 1),
                        node_placed(call->arena, key, value));
    return node_put(call->arena, map, call_text(call, 2), value);
}

static Node items(const Call *call)
{
    Builder pairs = builder_new(call->arena, NO_NODE);
    VECTOR(Member) members = {0};
    EACH_ITEM (item, call->arguments[0])
        builder_add(&pairs, pair(call, node_from_int(call->arena, (int64_t)item_at.index), item));
    EACH_MEMBER (key, value, call->arguments[0])
        PUSH(call->arena, &members, (Member){key, value.value});
    SORT(call->arena, members, compare_members);
    EACH (member, members)
        builder_add(&pairs,
                    pair(call, node_from_text(call->arena, member.key), node_of(member.value)));
    return builder_list(&pairs);
}

static Node object_from_lists(const Call *call)
{
    Map members = {0};
    EACH_ITEM (key, call->arguments[0]) {
        if (!node_is_scalar(key))
            return call_bad_argument(call, key, "it cannot be a key");
        Node value = node_at(call->arguments[1], key_at.index);
        map_put(call->arena, &members, node_text(key),
                value.value ? value.value : node_null().value);
    }
    return jmespath_map_of(call->arena, &members);
}

static Node needs_randomness(const Call *call)
{
    return jmespath_fail(call->search, JMESPATH_UNKNOWN, "chance, for %s()", call->name);
}

static Node needs_network(const Call *call)
{
    return jmespath_fail(call->search, JMESPATH_UNKNOWN, "the network, for %s()", call->name);
}

static Node unsupported(const Call *call)
{
    return jmespath_fail(call->search, JMESPATH_UNKNOWN, "%s(), which is not modelled", call->name);
}

const JmespathFunction jmespath_data_functions[] = {
    {"is_external_url", needs_network, {A_STRING}, 0},
    {"items", items, {A_MAP | A_LIST, A_STRING, A_STRING}, SHALLOW},
    {"label_match", label_match, {A_MAP, A_MAP}, 0},
    {"lookup", lookup, {A_MAP | A_LIST, A_STRING | A_NUMBER}, SHALLOW},
    {"md5", unsupported, {A_STRING}, 0},
    {"object_from_lists", object_from_lists, {A_LIST, A_LIST}, 0},
    {"parse_json", parse_json, {A_STRING}, 0},
    {"parse_yaml", parse_yaml, {A_STRING}, 0},
    {"random", needs_randomness, {A_STRING}, 0},
    {"sha1", unsupported, {A_STRING}, 0},
    {"x509_decode", unsupported, {A_STRING}, 0},
    {0},
};
