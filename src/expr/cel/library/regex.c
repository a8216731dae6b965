#include "base/utf8.h"
#include "expr/cel/library/library.h"

Regex *cel_compile_pattern(Arena *arena, CelValue pattern, Error *error)
{
    Buffer text = buffer_new(arena);
    for (size_t i = 0; i < pattern.length; i++)
        if (pattern.text[i])
            buffer_add_char(&text, pattern.text[i]);
        else
            buffer_add(&text, "\\x00");
    return regex_compile(arena, text.text, error);
}

static void pay_for_search(const CelCall *call, uint64_t steps_for_text)
{
    enum { EASY_SEARCH = 20 };
    cel_spend(call->run, regex_effort(call->regex) * (EASY_SEARCH + steps_for_text));
}

static CelValue matches(const CelCall *call)
{
    RegexResult result = regex_test(call->regex, cel_bytes(call->args[0]));
    pay_for_search(call, call->args[0].length / 10);
    return result == REGEX_GAVE_UP ? cel_give_up(call->run) : cel_bool(result == REGEX_HIT);
}

static CelValues matches_in(const CelCall *call, uint64_t most)
{
    Bytes text = cel_bytes(call->args[0]);
    CelValues found = {0};
    const char *last_end = NULL;
    for (size_t from = 0; found.count < most && !cel_is_exhausted(call->run);) {
        RegexResult result = regex_find(call->regex, text, from);
        pay_for_search(call, text.length / 100);
        if (result == REGEX_GAVE_UP)
            cel_give_up(call->run);
        if (result != REGEX_HIT)
            break;
        Bytes match = regex_group(call->regex, 0);
        if (match.length || match.data != last_end)
            PUSH(call->run->arena, &found, cel_string(match.data, match.length));
        last_end = match.data + match.length;
        from = (size_t)(last_end - text.data);
        if (from == text.length)
            break;
        if (!match.length)
            utf8_next(text, &from);
    }
    return found;
}

static CelValue find(const CelCall *call)
{
    CelValues found = matches_in(call, 1);
    return found.count ? found.items[0] : cel_text("");
}

static CelValue find_all(const CelCall *call)
{
    return cel_list(matches_in(call, call->count == 3 ? call->args[2].natural : UINT64_MAX));
}

const CelFunction cel_regex_functions[] = {
    {"matches", "string string : bool", matches, CEL_TAKES_PATTERN},
    {".matches", "string string : bool", matches, CEL_TAKES_PATTERN},
    {".find", "string string : string", find, CEL_TAKES_PATTERN},
    {".findAll", "string string : list<string>", find_all, CEL_TAKES_PATTERN},
    {".findAll", "string string int : list<string>", find_all, CEL_TAKES_PATTERN},
    {0},
};
