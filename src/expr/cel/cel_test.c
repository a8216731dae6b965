#include "expr/cel/cel.h"

#include "base/buffer.h"
#include "base/test.h"
#include "doc/edit.h"
#include "doc/json.h"
#include "doc/read.h"

enum { SELF, LAZY, SLOT_COUNT };

static const Origin file = {.path = "a.yaml"};
static const char document[] = "name: web\n"
                               "ports: [80, 443]\n"
                               "containers:\n"
                               "- {name: a, image: 'a:1'}\n"
                               "- {name: b, image: 'b:latest'}\n"
                               "- {name: c, image: 'c:1'}\n";

static Node self(void)
{
    Node root =
        read_documents(test_arena, &file, (Bytes){document, strlen(document)}).items[0].root;
    Node word = node_from_text(test_arena, "hunter2");
    root = node_set(test_arena, root, "/data/token", node_flagged(test_arena, word, VALUE_SECRET));
    return node_set(test_arena, root, "/sealed/key", node_flagged(test_arena, word, VALUE_UNKNOWN));
}

static CelValue count_calls(CelRun *run, size_t slot)
{
    ck_assert_uint_eq(slot, LAZY);
    return cel_int(++*(int *)run->context);
}

static const CelProgram *compile(const char *source, int release, Error *error)
{
    CelEnvironment environment = {.arena = test_arena, .release = release, .constructors = true};
    cel_declare(&environment, "self", SELF, cel_type(CEL_DYN));
    cel_declare(&environment, "variables.calls", LAZY, cel_type(CEL_INT));
    return cel_compile(&environment, (Bytes){source, strlen(source)}, error);
}

/* The result as JSON, or else how it failed. */
static const char *outcome(const char *source)
{
    Error error = {.arena = test_arena};
    const CelProgram *program = compile(source, 34, &error);
    if (!program)
        return text_concat(test_arena, "refused: ", error.message, "");
    int calls = 0;
    CelValue variables[SLOT_COUNT] = {0}, failure;
    CelRun run = cel_run_new(test_arena, variables);
    run.resolve = count_calls;
    run.context = &calls;
    variables[SELF] = cel_from_node(&run, self().value, NULL);
    Node result = cel_to_node(&run, cel_evaluate(&run, program), &failure);
    if (failure.kind)
        return text_concat(test_arena, cel_type_name(failure), ": ", failure.text);
    return json_write(test_arena, result, 0);
}

static const char *const truths[] = {
    "1 + 2 * 3 == 7 && 7 / 2 == 3 && -7 % 2 == -1 && 2u > 1 && 1.5 < 2",
    "self.name == 'web' && self.ports[1] == 443 && 80 in self.ports && 'name' in self",
    "has(self.name) && !has(self.absent) && !has(self.name.deeper)",
    "self.?absent.deeper.orValue(1) == 1 && self.ports[?5] == optional.none()",
    "self.name.orValue('other') == 'web'",
    "self.absent || true",
    "!(self.absent && false)",
    "self.sealed.key == 'x' || has(self.sealed.key) && 'key' in self.sealed",
    "self.containers.exists_one(c, c.image.endsWith(':latest'))",
    "self.containers.map(c, c.name != 'b', c.name) == ['a', 'c']",
    "self.ports.all(i, port, self.ports[i] == port)",
    "{'a': 1}.transformMapEntry(k, v, {v: k}) == {1: 'a'}",
    "self.containers.sortBy(c, -size(c.image))[0].name == 'b'",
    "variables.calls + variables.calls == 2",
    "'añb'.substring(1, 2) == 'ñ' && 'añb'.indexOf('b') == 2 && size('añb') == 3",
    "'a,b,'.split(',') == ['a', 'b', ''] && 'ab'.replace('', '-') == '-a-b-'",
    "'%s has %d'.format([self.name, 2]) == 'web has 2'",
    "'a1b22'.findAll('[0-9]+') == ['1', '22'] && 'ab'.find('x') == ''",
    "'a.b'.matches(r'^[\\w-.]+$')",
    "[3, 1, 2].sort().isSorted() && [1, 2].sum() == 3 && [[1], [2]].flatten().max() == 2",
    "sets.equivalent([1, 2, 2], [2, 1]) && !sets.intersects([1], [2])",
    "quantity('1Gi').isGreaterThan(quantity('1G')) && quantity('1000m') == quantity('1')",
    "quantity('1k').sub(1).asInteger() == 999 && !isQuantity('1 GB')",
    "url('https://u@[::1]:8443/a b?x=1&x=2').getHostname() == '::1' && !isURL('example.com')",
    "url('/a b?x=1&x=%32').getQuery() == {'x': ['1', '2']}",
    "cidr('10.0.0.0/8').containsIP('10.1.2.3') && !isIP('010.0.0.1') && ip('::1').isLoopback()",
    "format.dns1123Label().validate('Web').hasValue() && !format.named('no').hasValue()",
    "semver('v1.02', true).isGreaterThan(semver('1.2.0-rc.1')) && !isSemver('1.2')",
    "timestamp('2024-03-01T00:00:00Z') - duration('1h') == timestamp('2024-02-29T23:00:00Z')",
    "jsonpatch.escapeKey('a/b~') == 'a~1b~0'",
};

TEST_EACH(holds, truths)
{
    ck_assert_str_eq(outcome(truths[_i]), "true");
}

static const struct {
    const char *source, *outcome;
} outcomes[] = {
    {"Object{spec: Object.spec{a: 1, ?b: self.?absent}}", "{\"spec\":{\"a\":1}}"},
    {"self.absent", "error: no such key: absent"},
    {"self.ports[2]", "error: index out of bounds: 2"},
    {"self.name + 1", "error: no such overload: '+' of (string, int)"},
    {"9223372036854775807 + self.ports[0]", "error: integer overflow"},

    {"self.absent || self.sealed.key == 'x'", "unknown: a value that only the cluster knows"},
    {"self.sealed == {'key': 'x'}", "unknown: a value that only the cluster knows"},
    {"lists.range(5000).all(a, lists.range(5000).all(b, a + b >= 0)) || true",
     "unknown: more work than the limit allows"},
    {"lists.range(9999).all(a, !('aaaaaaaaaaaaaaaa!' + self.name).matches('^(a+)+$'))",
     "unknown: more work than the limit allows"},
    {"lists.range(9223372036854775807)", "unknown: more work than the limit allows"},

    {"'token ' + self.data.token.upperAscii()", "\"(hidden)\""},
    {"self.data.token.split('t')", "[\"(hidden)\",\"(hidden)\"]"},
    {"'%s'.format([self.data])", "\"(hidden)\""},
    {"[self.name] + [self.data.token]", "[\"web\",\"(hidden)\"]"},
    {"int(self.data.token)", "error: 'int' fails on a secret value"},
    {"self[self.data.token]", "error: no such key: (hidden)"},

    {"self.name ==", "refused: expected a value but found the end (at 1:13)"},
    {"true &&\n slef.name",
     "refused: undeclared reference to 'slef'; did you mean 'self'? (at 2:2)"},
    {"self.name.lower()", "refused: undeclared reference to the function 'lower' (at 1:11)"},
    {"math.abs(1)", "refused: Kubernetes has no function 'math.abs' (at 1:6)"},
    {"1 == 'a'", "refused: no overload of '==' takes (int, string) (at 1:3)"},
    {"[self.name, 'a']",
     "refused: a literal mixes dyn and string; wrap each entry in dyn() (at 1:13)"},
    {"has(self['a'])",
     "refused: has() takes a field, as in has(a.b); for a key, write 'b' in a (at 1:10)"},
    {"duration('1d')", "refused: '1d' is not a duration (at 1:1)"},
    {"self.name.matches('(?!a)')",
     "refused: bad regular expression: RE2 has no look-arounds (at 1:19)"},
};

TEST_EACH(gives_a_value_or_says_why_not, outcomes)
{
    ck_assert_str_eq(outcome(outcomes[_i].source), outcomes[_i].outcome);
}

static const struct {
    const char *source, *type;
} types[] = {
    {"self.name", "dyn"},
    {"self.?a.orValue(false)", "dyn"},
    {"self.a[?0].orValue(false)", "bool"},
    {"self.a + 1", "int"},
    {"self.a.map(x, size(x))", "list(int)"},
    {"true ? [] : ['a']", "list(string)"},
    {"self.a.all(x, x)", "bool"},
};

TEST_EACH(infers_types_as_the_server_does, types)
{
    const CelProgram *program = compile(types[_i].source, 34, &(Error){.arena = test_arena});
    ck_assert_str_eq(cel_type_text(test_arena, cel_result_type(program)), types[_i].type);
}

TEST(has_only_the_libraries_of_its_release)
{
    ck_assert_ptr_nonnull(compile("isIP('::1')", 30, &(Error){.arena = test_arena}));
    ck_assert_ptr_null(compile("isIP('::1')", 29, &(Error){.arena = test_arena}));
}

static const char *const endless[] = {"(", "[", "1+", "self.", "true?1:", "[1].all(x,"};

TEST_EACH(refuses_what_is_nested_too_deeply, endless)
{
    Buffer source = buffer_new(test_arena);
    for (int i = 0; i < 5000; i++)
        buffer_add(&source, endless[_i]);
    ck_assert(text_starts_with(outcome(source.text), "refused: it is nested too deeply"));
}

TEST(knows_which_value_decided)
{
    Node root = self();
    CelValue variables[SLOT_COUNT];
    CelRun run = cel_run_new(test_arena, variables);
    variables[SELF] = cel_from_node(&run, root.value, NULL);
    cel_evaluate(&run, compile("self.containers.all(c, !c.image.endsWith(':latest'))", 34,
                               &(Error){.arena = test_arena}));
    ck_assert_str_eq(node_text(cel_last_read(&run, root)), "b:latest");
}
