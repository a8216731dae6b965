#include "render/objects/broken_text.h"

#include "base/text.h"

#include <strings.h>

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

bool text_has_top_level_kind(const char *text)
{
    size_t top = SIZE_MAX;
    text += text_starts_with(text, "\xEF\xBB\xBF") ? 3 : 0;
    for (const char *line = text; *line; line = next_line(line)) {
        size_t indent = strspn(line, " ");
        const char *key = line + indent;
        if (strchr("#\r\n", *key))
            continue;
        if (top == SIZE_MAX && *key == '{' && key[1] != '{')
            return strstr(key, "kind") && strstr(key, "apiVersion");
        top = text_starts_with(line, "---") ? SIZE_MAX : indent < top ? indent : top;
        key += *key == '"' || *key == '\'';
        if (indent == top && strncasecmp(key, "kind", 4) == 0 &&
            key[4 + strspn(key + 4, "\"' ")] == ':')
            return true;
    }
    return false;
}

/* Quotes inside an action, as in "{{ include "name" . }}", end a YAML string too early. */
static bool quotes_break_action(const char *action, char quote)
{
    const char *end = strstr(action, "}}");
    const char *inner = strchr(action, quote);
    return end && inner && inner < end && inner[-1] != '\\' && inner[1] != '\'';
}

bool text_has_template_action(const char *text)
{
    char quote = 0;
    for (const char *at = text; *at; at++) {
        bool starts_word = at == text || strchr(" \n[{,", at[-1]);
        if (*at == '{' && (at[1] == '{' || at[1] == '%') &&
            (!quote || quotes_break_action(at, quote)))
            return true;
        if (*at == '\n' || (*at == quote && at[-1] != '\\'))
            quote = 0;
        else if (!quote && starts_word && (*at == '"' || *at == '\''))
            quote = *at;
        else if (!quote && starts_word && *at == '#')
            at += strcspn(at, "\n") - 1;
    }
    return false;
}
