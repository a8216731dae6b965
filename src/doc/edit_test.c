#include "doc/edit.h"

#include "base/test.h"
#include "doc/json.h"
#include "doc/read.h"

TEST(an_editor_copies_nothing_without_a_change)
{
    Node map = read_yaml(test_arena, "{a: 1}");
    Editor editor = editor_new(test_arena, map);
    editor_set(&editor, 0, node_at(map, 0));
    editor_add(&editor, "b", NO_NODE);
    ck_assert_ptr_eq(editor_finish(&editor).value, map.value);
}

TEST(an_editor_counts_positions_as_in_the_original)
{
    Node map = read_yaml(test_arena, "{a: 1, b: 2, c: 3}");
    Editor editor = editor_new(test_arena, map);
    editor_set(&editor, 0, NO_NODE);
    editor_add(&editor, "e", node_null());
    editor_set(&editor, 1, node_from_bool(true));
    editor_rename(&editor, 2, "d");
    ck_assert_str_eq(json_write(test_arena, editor_finish(&editor), 0),
                     "{\"b\":true,\"d\":3,\"e\":null}");
    ck_assert_str_eq(json_write(test_arena, map, 0), "{\"a\":1,\"b\":2,\"c\":3}");
}

TEST(an_edited_list_stays_secret_and_is_decoded_again)
{
    Node list =
        node_with_flag(test_arena, read_yaml(test_arena, "[1, 2]"), VALUE_SECRET | VALUE_DECODED);
    Editor editor = editor_new(test_arena, list);
    editor_set(&editor, 0, NO_NODE);
    Node edited = editor_finish(&editor);
    ck_assert_str_eq(json_write(test_arena, edited, WRITE_SECRETS), "[2]");
    ck_assert(node_has_flag(edited, VALUE_SECRET) && !node_has_flag(edited, VALUE_DECODED));
}
