#include "report/printable.h"

#include "base/test.h"

static const struct {
    const char *text, *shown;
    size_t width;
} texts[] = {
    {"plain: fd00::1", "plain: fd00::1", 14}, {"a\tb\r\n", "a b\\x0d\\n", 9},
    {"\033[2J\xC2\x9B", "\\x1b[2J\\x9b", 11}, {"\xE2\x80\xA8", "\\u2028", 6},
    {"bad \xFF", "bad \xEF\xBF\xBD", 5},      {"\xC2\xA0 ::error::", "\xC2\xA0 \\::error::", 12},
    {"a ##[group]", "a ##\\[group]", 12},     {"日本e\xCC\x81", "日本e\xCC\x81", 5},
};

TEST_EACH(spells_out_what_a_terminal_or_a_runner_would_obey, texts)
{
    const char *shown = printable(test_arena, texts[_i].text);
    ck_assert_str_eq(shown, texts[_i].shown);
    ck_assert_str_eq(printable(test_arena, shown), shown);
    ck_assert_uint_eq(display_width(shown), texts[_i].width);
}
