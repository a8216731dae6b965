#include "render/helm/helm_error.h"

#include "base/buffer.h"
#include "base/map.h"
#include "base/regex.h"
#include "doc/json.h"
#include "generated/facts/helm_errors.h"

#define WORD_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
#define BLANKS " \t\r\n"
/* "(web/templates/a.yaml:3:10):" and Kubernetes' version. */
#define PLACE "^([(\"]?[\\w./-]+/templates/[\\w./-]+(:\\d+)*[)\":]*|v1\\.\\d+\\.\\d+)$"

enum { LONGEST_ERROR = 600 };

/* A set of words in lower case. */
typedef struct {
    Arena *arena;
    Map known;
} Vocabulary;

/* Runs of letters and digits. Bytes beyond ASCII count as letters. */
static Strings words_of(Arena *arena, const char *text)
{
    Strings words = {0};
    while (*text) {
        size_t length = 0;
        while (text[length] && (text[length] & 0x80 || strchr(WORD_CHARACTERS, text[length])))
            length++;
        if (length)
            PUSH(arena, &words, text_lower(arena, text_slice(arena, text, length)));
        text += length ? length : 1;
    }
    return words;
}

static void learn(Vocabulary *vocabulary, const char *text)
{
    EACH (word, words_of(vocabulary->arena, text))
        map_add(vocabulary->arena, &vocabulary->known, word);
}

/* A string in an action may be a default password. It is public only where it words an error or
 * names a template. */
static void learn_action(Vocabulary *vocabulary, const char *action)
{
    Arena *arena = vocabulary->arena;
    Strings parts = text_split(arena, text_replace(arena, action, "`", "\""), '"');
    for (size_t i = 0; i < parts.count; i += 2) {
        learn(vocabulary, parts.items[i]);
        Strings words = words_of(arena, parts.items[i]);
        size_t last = words.count - (words.count > 1 && strstr(parts.items[i], "printf"));
        if (last && i + 1 < parts.count &&
            TEXT_IS_ONE_OF(words.items[last - 1], "required", "fail", "include", "template"))
            learn(vocabulary, parts.items[i + 1]);
    }
}

/* The text between actions is left out: it may be that of a Secret. */
static void learn_template(Vocabulary *vocabulary, const char *text)
{
    for (const char *end; text && (text = strstr(text, "{{")); text = end) {
        end = strstr(text, "}}");
        learn_action(vocabulary, text_slice(vocabulary->arena, text,
                                            end ? (size_t)(end - text) : strcspn(text, "\n")));
    }
}

static void learn_keys(Vocabulary *vocabulary, Node node)
{
    EACH_ITEM (item, node)
        learn_keys(vocabulary, item);
    EACH_MEMBER (key, value, node) {
        /* An unquoted value in braces is read as a key without a value. */
        if (node_is_set(value))
            learn(vocabulary, key);
        learn_keys(vocabulary, value);
    }
}

static void learn_entry(Vocabulary *vocabulary, const Entry *entry, bool in_templates)
{
    Arena *arena = vocabulary->arena;
    learn(vocabulary, entry->name);
    Listing children = entry_list(entry);
    for (size_t i = 0; i < children.count; i++)
        learn_entry(vocabulary, children.items[i],
                    in_templates || text_equal(entry->name, "templates"));
    bool is_metadata = TEXT_IS_ONE_OF(entry->name, "Chart.yaml", "values.schema.json");
    if (entry->kind != ENTRY_FILE)
        return;
    if (text_equal(entry->name, "values.yaml"))
        EACH (document, entry_documents(entry))
            learn_keys(vocabulary, document.root);
    const char *text = is_metadata || in_templates
                           ? entry_bytes(arena, entry, &(Error){.arena = arena}).data
                           : NULL;
    if (text)
        (in_templates ? learn_template : learn)(vocabulary, text);
}

static bool is_public(Vocabulary *vocabulary, Regex *place, const char *token, const char *previous)
{
    if (regex_test(place, (Bytes){token, strlen(token)}) == REGEX_HIT)
        return true;
    if (text_equal(previous, "line") && !token[strspn(token, "0123456789:,")])
        return true;
    EACH (word, words_of(vocabulary->arena, token))
        if (!map_get(&vocabulary->known, word))
            return false;
    return true;
}

static void learn_value_keys(Vocabulary *vocabulary, Node values)
{
    EACH_MEMBER (key, value, values)
        learn(vocabulary, key);
    for (size_t i = 0; i < node_count(values); i++)
        learn_value_keys(vocabulary, node_at(values, i));
}

const char *helm_error_text(Arena *arena, const Entry *chart, Node values, const char *said)
{
    Vocabulary vocabulary = {.arena = arena};
    learn_value_keys(&vocabulary, values);
    learn(&vocabulary, node_text_at(facts_helm_errors(), "/words"));
    if (chart) {
        learn(&vocabulary, chart->path);
        learn_entry(&vocabulary, chart, false);
    }
    const char *error = strstr(said, "Error: ");
    said = error ? error + strlen("Error: ") : said;
    const char *end = strstr(said, "\nUse --debug");
    said = text_trim(arena, end ? text_slice(arena, said, (size_t)(end - said)) : said);

    Regex *place = regex_compile(arena, PLACE, &(Error){.arena = arena});
    Buffer text = buffer_new(arena);
    for (const char *previous = ""; *said; said += strspn(said, BLANKS)) {
        if (text.length > LONGEST_ERROR) {
            buffer_add(&text, " ...");
            break;
        }
        const char *token = text_slice(arena, said, strcspn(said, BLANKS));
        said += strlen(token);
        token = is_public(&vocabulary, place, token, previous) ? token : HIDDEN_SECRET;
        if (!text_equal(token, HIDDEN_SECRET) || !text_equal(previous, HIDDEN_SECRET))
            buffer_format(&text, "%s%s", text.length ? " " : "", token);
        previous = token;
    }
    return text.text;
}
