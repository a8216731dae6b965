#include "expr/jmespath/jmespath.h"

#include "base/buffer.h"
#include "base/test.h"
#include "doc/edit.h"
#include "doc/json.h"
#include "doc/read.h"

static const Origin file = {.path = "pod.yaml"};

static const char pod[] = "labels: {app: web, tier: front}\n"
                          "containers:\n"
                          "- {name: web, image: 'nginx:1.27', cpu: 500m, ports: [80, 443]}\n"
                          "- {name: proxy, image: 'ghcr.io/acme/proxy', cpu: '2', ports: [15001]}\n"
                          "nothing: null\n";

static Node search_pod(JmespathSearch *search, const char *text)
{
    Error error = {.arena = test_arena};
    const Jmespath *expression = jmespath_compile(test_arena, text, &error);
    ck_assert_msg(expression != NULL, "%s: %s", text, error.message);
    Node root = read_documents(test_arena, &file, (Bytes){pod, strlen(pod)}).items[0].root;
    Node token = node_from_text(test_arena, "eyJrZXkiOiJodW50ZXIyIn0=");
    root = node_set(test_arena, root, "/data/token", node_flagged(test_arena, token, VALUE_SECRET));
    root =
        node_set(test_arena, root, "/sealed/key", node_flagged(test_arena, token, VALUE_UNKNOWN));
    *search = (JmespathSearch){.arena = test_arena, .kyverno = true};
    return jmespath_search(search, expression, root);
}

static const struct {
    const char *expression, *json;
} answers[] = {
    {"containers[?cpu == '2'].name | [0]", "\"proxy\""},
    {"containers[].ports[] | [::-1]", "[15001,443,80]"},
    {"containers[*].{n: name, p: length(ports) > `1`}",
     "[{\"n\":\"web\",\"p\":true},{\"n\":\"proxy\",\"p\":false}]"},
    {"sort_by(containers, &name)[0].name", "\"proxy\""},
    {"labels.owner || 'nobody'", "\"nobody\""},
    {"[labels.owner, nothing.below, containers[5].name]", "[null,null,null]"},
    {"labels.owner | type(@)", "\"null\""},
    {"sum(containers[].cpu)", "\"2500m\""},
    {"[add(`1`, `2.5`), subtract('1Gi', '512Mi'), add('1h', '30s')]",
     "[3.5,\"512Mi\",\"1h0m30s\"]"},
    {"[multiply('1Gi', `1.5`), multiply(`3`, '20s'), multiply('100m', `0.3`)]",
     "[\"1536Mi\",\"1m0s\",\"30m\"]"},
    {"[divide('1Gi', '256Mi'), divide('7', `2`), divide('500m', `3`)]", "[4,\"3\",\"166m\"]"},
    {"[modulo(`7`, `4`), round(`2.345`, `1`)]", "[3,2.3]"},
    {"[split('a,,b', ','), split('ab', '')]", "[[\"a\",\"\",\"b\"],[\"a\",\"b\"]]"},
    {"[replace('a.b.c', '.', '-', `1`), replace_all('a.b.c', '.', '')]", "[\"a-b.c\",\"abc\"]"},
    {"[trim('--a-b-', '-'), trim_prefix('v1', 'v'), truncate('abc', `2`)]",
     "[\"a-b\",\"1\",\"ab\"]"},
    {"[to_upper('a'), to_lower('B'), equal_fold('a', 'A'), compare('a', 'b')]",
     "[\"A\",\"b\",true,-1]"},
    {"regex_replace_all('^([^/]+)/(.*)$', containers[1].image, 'mirror/$2')",
     "\"mirror/acme/proxy\""},
    {"[regex_match('^\\d+$', `42`), pattern_match('ng*:?.*', containers[0].image)]", "[true,true]"},
    {"containers[].image_normalize(image)",
     "[\"docker.io/nginx:1.27\",\"ghcr.io/acme/proxy:latest\"]"},
    {"truncate(sha256('abc'), `8`)", "\"ba7816bf\""},
    {"path_canonicalize('/var//lib/../run/.')", "\"/var/run\""},
    {"[semver_compare('1.5.0', '>= 1.2.0 <2.0.0'), semver_compare('2.1.0', '1.x || >2.1.x')]",
     "[true,false]"},
    {"[label_match({app: 'web'}, labels), lookup(labels, 'tier'), to_boolean('True')]",
     "[true,\"front\",true]"},
    {"items(labels, 'k', 'v')[1]", "{\"k\":\"tier\",\"v\":\"front\"}"},
    {"object_from_lists(containers[].name, `[1]`)", "{\"web\":1,\"proxy\":null}"},
    {"[parse_yaml('a: [1]').a, parse_json('[2]'), base64_encode('hi')]", "[[1],[2],\"aGk=\"]"},
    {"time_add('2024-02-28T23:00:00+01:00', '25h')", "\"2024-03-01T00:00:00+01:00\""},
    {"time_since('', '2024-01-01T00:00:00Z', '2024-01-02T01:00:00Z')", "\"25h0m0s\""},
    {"time_to_cron(time_truncate(time_parse('1', '1709210700'), '1h'))", "\"0 12 29 2 4\""},
    {"[keys(sealed), length(data)]", "[[\"key\"],1]"},
};

TEST_EACH(answers_as_kyverno_does, answers)
{
    JmespathSearch search;
    Node answer = search_pod(&search, answers[_i].expression);
    ck_assert_msg(!search.problem, "%s", search.message);
    ck_assert_str_eq(json_write(test_arena, answer, 0), answers[_i].json);
}

static const struct {
    const char *expression;
    JmespathProblem problem;
    const char *message;
} problems[] = {
    {"labels.owner", JMESPATH_MISSING_KEY, "no key \"owner\""},
    {"labels && annotations.owner", JMESPATH_MISSING_KEY, "no key \"annotations\""},
    {"length(labels.owner)", JMESPATH_INVALID_TYPE, "length() cannot take"},
    {"add('1Gi', `1`)", JMESPATH_INVALID_TYPE, "cannot mix"},
    {"sum(`[]`)", JMESPATH_INVALID_VALUE, "empty"},
    {"regex_match('(', 'a')", JMESPATH_INVALID_VALUE, "no regular expression"},
    {"split('a')", JMESPATH_INVALID_ARITY, "takes 2 arguments"},
    {"shout('a')", JMESPATH_UNKNOWN_FUNCTION, "shout()"},
    {"time_now_utc()", JMESPATH_UNKNOWN, "the clock"},
    {"random('[a-z]{4}')", JMESPATH_UNKNOWN, "chance"},
    {"sealed.key || 'none'", JMESPATH_UNKNOWN, "only the cluster"},
    {"contains(values(sealed), 'a')", JMESPATH_UNKNOWN, "only the cluster"},
};

TEST_EACH(says_why_there_is_no_answer, problems)
{
    JmespathSearch search;
    ck_assert(!node_exists(search_pod(&search, problems[_i].expression)));
    ck_assert_int_eq(search.problem, problems[_i].problem);
    ck_assert_msg(strstr(search.message, problems[_i].message), "%s", search.message);
}

static const char *const derivations[] = {
    "base64_decode(data.token)",
    "data.token == 'guess'",
    "parse_json(base64_decode(data.token))",
    "keys(parse_json(base64_decode(data.token)))",
    "split(to_string(data), ':')[1]",
    "object_from_lists([data.token], `[1]`)",
};

TEST_EACH(keeps_secrets_secret, derivations)
{
    JmespathSearch search;
    Node answer = search_pod(&search, derivations[_i]);
    ck_assert_str_eq(json_write(test_arena, answer, 0), "\"" HIDDEN_SECRET "\"");
}

TEST(places_a_computed_value_at_what_went_into_it)
{
    JmespathSearch search;
    Node answer = search_pod(&search, "containers[?name == 'proxy'].image | length(@) > `0`");
    ck_assert_uint_eq(node_location(answer).line, 4);
}

static const char *const doublings[] = {"|[@,@]", "|[@,@][]", "|to_string([@,@])"};

TEST_EACH(stops_what_grows_without_end, doublings)
{
    Buffer text = buffer_new(test_arena);
    buffer_add(&text, "labels");
    for (int i = 0; i < 60; i++)
        buffer_add(&text, doublings[_i]);
    JmespathSearch search;
    search_pod(&search, text.text);
    ck_assert_int_eq(search.problem, JMESPATH_OVER_LIMIT);
}

static const char *const nestings[] = {"(", "!", "[", "a.", "[]"};

TEST_EACH(refuses_endless_nesting, nestings)
{
    Buffer text = buffer_new(test_arena);
    for (int i = 0; i < 50000; i++)
        buffer_add(&text, nestings[_i]);
    Error error = {.arena = test_arena};
    ck_assert_ptr_null(jmespath_compile(test_arena, text.text, &error));
    ck_assert_str_eq(error.message, "it is nested more than 200 deep");
}
