#include "kube/diff.h"

#include "base/buffer.h"
#include "base/test.h"
#include "doc/json.h"
#include "doc/pointer.h"
#include "doc/read.h"

static void list_fields(Buffer *out, const char *path, ChildDiff parent)
{
    EACH (child, diff_children(test_arena, parent.schema, parent.before, parent.after)) {
        const char *below = child.key ? pointer_add(test_arena, path, child.key)
                                      : pointer_add_index(test_arena, path, child.index);
        if (node_count(child.after) && node_type(child.before) == node_type(child.after))
            list_fields(out, below, child);
        else
            buffer_format(out, "%s %s>%s;", below, node_show(test_arena, child.before),
                          node_show(test_arena, child.after));
    }
}

static const struct {
    const char *before, *after, *fields;
} service_specs[] = {
    {"{a: 1, b: 2, c: 3}", "{d: 4, c: 3, b: 5}", "/d unset>4;/b 2>5;/a 1>unset;"},
    /* A Service's ports pair by number, not by name. */
    {"{ports: [{port: 1, name: a}, {port: 2}]}", "{ports: [{port: 2}, {port: 1, name: b}]}",
     "/ports/1/name \"a\">\"b\";"},
    {"{ports: [{port: 1}]}", "{ports: [{port: 2}]}",
     "/ports/0 unset>{\"port\":2};/ports/0 {\"port\":1}>unset;"},
    {"{x: [{name: a}, {name: b, v: 1}]}", "{x: [{name: b, v: 2}]}",
     "/x/0/v 1>2;/x/0 {\"name\":\"a\"}>unset;"},
    {"{x: [1, 2]}", "{x: [1, 3]}", "/x/1 2>3;"},
    {"{x: [1, 2]}", "{x: [0, 1, 2]}", "/x/0 unset>0;"},
    {"{x: [1, {v: 1}]}", "{x: [1, {v: 2}, 3]}", "/x/1/v 1>2;/x/2 unset>3;"},
    {"{x: [1]}", "{x: {v: 1}}", "/x [1]>{\"v\":1};"},
};

TEST_EACH(lists_the_fields_that_differ, service_specs)
{
    Buffer out = buffer_new(test_arena);
    list_fields(&out, "",
                (ChildDiff){.before = read_yaml(test_arena, service_specs[_i].before),
                            .after = read_yaml(test_arena, service_specs[_i].after),
                            .schema = schema_member(schema_of("v1", "Service"), "spec")});
    ck_assert_str_eq(out.text, service_specs[_i].fields);
}

static Node service(const char *ports)
{
    static const Origin file = {.path = "a.yaml"};
    const char *text =
        text_concat(test_arena, "apiVersion: v1\nkind: Service\nspec:\n  ports: ", ports, "\n");
    return read_documents(test_arena, &file, (Bytes){text, strlen(text)}).items[0].root;
}

TEST(an_item_that_only_moved_is_not_edited)
{
    Node before = service("[{port: 1}, {port: 2, targetPort: 3}]");
    Node after = service("[{port: 2, targetPort: 4}, {port: 1}, {port: 5}]");
    Node target = node_get(after, "/spec/ports/0/targetPort");
    ck_assert_ptr_eq(diff_first_edit(before, after, "/spec").value, target.value);
    ck_assert(diff_edits_location(before, after, node_location(target)));
    ck_assert(
        diff_edits_location(before, after, node_location(node_get(after, "/spec/ports/2/port"))));
    ck_assert(
        !diff_edits_location(before, after, node_location(node_get(after, "/spec/ports/1/port"))));
}

TEST(a_removal_is_an_edit_of_the_parent)
{
    Node after = service("[{port: 1}]");
    ck_assert_ptr_eq(diff_first_edit(service("[{port: 1}, {port: 2}]"), after, "").value,
                     node_get(after, "/spec/ports").value);
}
