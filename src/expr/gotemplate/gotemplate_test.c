#include "expr/gotemplate/gotemplate.h"

#include "base/test.h"
#include "doc/edit.h"
#include "doc/read.h"

static const Origin file = {.path = "set.yaml"};

static const char parameters[] = "name: Web_App\n"
                                 "count: 3\n"
                                 "account: 123456789000\n"
                                 "ratio: 1.5\n"
                                 "tiny: 0.000025\n"
                                 "auto: true\n"
                                 "empty: ''\n"
                                 "nothing: null\n"
                                 "labels: {env: prod, app.kubernetes.io/name: web}\n"
                                 "path: {path: apps/web, basename: web, segments: [apps, web]}\n"
                                 "apps: [{name: a, ports: [80]}, {name: b}]\n";

static Node data(void)
{
    return read_documents(test_arena, &file, (Bytes){parameters, strlen(parameters)}).items[0].root;
}

static Node render(GoTemplateRun *run, const char *text, Node dot)
{
    run->arena = test_arena;
    return gotemplate_render(run, node_from_text(test_arena, text), dot);
}

/* Recorded from Go 1.26 with Sprig 3. */
static const struct {
    const char *template, *output;
} outputs[] = {
    {"a {{ .name }} b", "a Web_App b"},
    {"{{ .path.basename }}-{{ index .path.segments 0 }}", "web-apps"},
    {"a  {{- .name -}} \n b{{/* note */}} {{- /* trimmed */ -}} c", "aWeb_Appbc"},
    {"{{ .missing }} {{ .missing.below }} {{ .nothing }}", "<no value> <no value> <no value>"},
    {"{{ .count }} {{ .account }} {{ .ratio }} {{ .tiny }} {{ 1000000 }} {{ -3 }} {{ 0x10 }}",
     "3 1.23456789e+11 1.5 2.5e-05 1000000 -3 16"},
    {"{{ .path }} {{ .apps }}",
     "map[basename:web path:apps/web segments:[apps web]] [map[name:a ports:[80]] map[name:b]]"},
    {"{{ if .missing }}a{{ else if .auto }}b{{ else }}c{{ end }}", "b"},
    {"{{ with .path }}{{ .basename }}{{ $.name }}{{ end }}{{ with .empty }}a{{ else with .count "
     "}}{{ . }}{{ end }}",
     "webWeb_App3"},
    {"{{ range $k, $v := .labels }}{{ $k }}={{ $v }};{{ end }}",
     "app.kubernetes.io/name=web;env=prod;"},
    {"{{ range $i, $app := .apps }}{{ if $i }},{{ end }}{{ $app.name }}{{ end }}", "a,b"},
    {"{{ range .missing }}a{{ else }}none{{ end }}{{ range 3 }}{{ . }}{{ end }}", "none012"},
    {"{{ range until 6 }}{{ if eq . 1 }}{{ continue }}{{ end }}{{ if gt . 3 }}{{ break }}{{ end "
     "}}{{ . }}{{ end }}",
     "023"},
    {"{{ $x := 1 }}{{ if true }}{{ $x = 2 }}{{ $x := 3 }}{{ end }}{{ $x }}", "2"},
    {"{{ or .missing .empty \"z\" }} {{ and .name .count }} {{ and false (fail \"no\") }} {{ not "
     ".auto }}",
     "z 3 false false"},
    {"{{ eq .name \"a\" \"Web_App\" }} {{ ne .missing \"a\" }} {{ lt \"a\" \"b\" }} {{ ge 2 3 }} "
     "{{ le 2 2 }}",
     "true true true false true"},
    {"{{ printf \"%s-%03d-%-4v|%q 100%%\" .name 7 true \"a\\\"b\" }}",
     "Web_App-007-true|\"a\\\"b\" 100%"},
    {"{{ print 1 2 \"a\" 3 }} {{ len .apps }} {{ len .name }} {{ urlquery \"a b/c\" }}",
     "1 2a3 2 7 a+b%2Fc"},
    {"{{ .missing | default \"d\" }} {{ default \"d\" .name }} {{ default \"d\" 0 }} {{ coalesce "
     ".empty .name }}",
     "d Web_App d Web_App"},
    {"{{ ternary \"y\" \"n\" .auto }} {{ empty .empty }} {{ any 0 1 }} {{ all 0 1 }}",
     "y true true false"},
    {"{{ .name | lower | replace \"_\" \"-\" | upper }} {{ title \"a b-c_d\" }} {{ nospace \" a b "
     "\" }}",
     "WEB-APP A B-C_d ab"},
    {"{{ trim \" a \" }}|{{ trimAll \"-.\" \"-.a-\" }}|{{ trimPrefix \"We\" .name }}|{{ trimSuffix "
     "\"App\" .name }}",
     "a|a|b_App|Web_"},
    {"{{ trunc 3 .name }} {{ trunc -3 .name }} {{ substr 1 3 .name }} {{ substr 4 -1 .name }} {{ "
     "repeat 2 \"ab\" }}",
     "Web App eb App abab"},
    {"{{ contains \"b_\" .name }} {{ hasPrefix \"W\" .name }} {{ hasSuffix \"W\" .name }}",
     "true true false"},
    {"{{ quote .name .count .missing }} {{ squote .auto }} {{ cat \"a\" 1 }}",
     "\"Web_App\" \"3\" 'true' a 1"},
    {"{{ (split \"/\" .path.path)._1 }} {{ splitList \"/\" .path.path | last }} {{ (splitn \".\" 2 "
     "\"a.b.c\")._1 }}",
     "web web b.c"},
    {"{{ join \"+\" .path.segments }} {{ base \"a/b/\" }} {{ dir \"a/b/c.d\" }} {{ dir \"a\" }} {{ "
     "ext \"a/c.d\" }} {{ clean \"a/../b//c\" }}",
     "apps+web b a/b . .d b/c"},
    {"{{ regexReplaceAll \"^(.)[a-z]+\" .name \"${1}x\" }} {{ regexMatch \"^W\" .name }} {{ "
     "regexFind \"[A-Z].p\" .name }}",
     "Wx_App true App"},
    {"{{ normalize \"-My_App.é.\" }} {{ .name | slugify }} {{ slugify 9 \"feature/add-it\" }} {{ "
     "slugify 9 false \"feature/add-it\" }}",
     "my-app web-app feature feature-a"},
    {"{{ list 1 2 3 | rest }} {{ initial (list 1 2) }} {{ slice (list 1 2 3) 1 2 }} {{ first list "
     "}} {{ reverse (list 1 2) }}",
     "[2 3] [1] [2] <no value> [2 1]"},
    {"{{ append (list 1) 2 }} {{ prepend (list 1) 2 }} {{ concat (list 1) (list 2) }} {{ has "
     "\"web\" .path.segments }}",
     "[1 2] [2 1] [1 2] true"},
    {"{{ list 1 \"\" 1 2 | uniq }} {{ list 1 \"\" | compact }} {{ without (list 1 2) 1 }} {{ list "
     "\"b\" \"a\" | sortAlpha }}",
     "[1  2] [1] [2] [a b]"},
    {"{{ dig \"path\" \"basename\" \"d\" . }} {{ dig \"path\" \"none\" \"d\" . }} {{ get .path "
     "\"none\" }}|{{ hasKey . \"auto\" }}",
     "web d |true"},
    {"{{ keys .labels | sortAlpha }} {{ pick .labels \"env\" }} {{ omit .labels \"env\" }} {{ "
     "pluck \"env\" .labels .path }}",
     "[app.kubernetes.io/name env] map[env:prod] map[app.kubernetes.io/name:web] [prod]"},
    {"{{ $d := dict \"a\" 1 }}{{ $e := $d }}{{ $_ := set $d \"b\" 2 }}{{ $_ := unset $d \"a\" }}{{ "
     "$e }}",
     "map[b:2]"},
    {"{{ $_ := set .labels \"env\" \"dev\" }}{{ .labels.env }} {{ $d := dict }}{{ $_ := set $d "
     "\"a\" 1 }}{{ $d }}{{ dict }}",
     "dev map[a:1]map[]"},
    {"{{ merge (dict \"a\" 1 \"e\" \"\" \"m\" (dict \"x\" 1)) (dict \"a\" 2 \"e\" 3 \"m\" (dict "
     "\"x\" 2 \"y\" 2)) }}",
     "map[a:1 e:3 m:map[x:1 y:2]]"},
    {"{{ mergeOverwrite (dict \"a\" 1 \"b\" true \"m\" (dict \"x\" 1)) (dict \"a\" 2 \"b\" false "
     "\"m\" (dict \"y\" 2)) }}",
     "map[a:2 b:false m:map[x:1 y:2]]"},
    {"{{ add 1 \"2\" .count }} {{ sub 1 2 }} {{ mul 2 3 }} {{ div 7 2 }} {{ mod 7 2 }} {{ max 1 4 "
     "}} {{ min 1 4 }} {{ add1 1 }}",
     "6 -1 6 3 1 4 1 2"},
    {"{{ int .account }} {{ int \"x\" }} {{ atoi \"12\" }} {{ toString .auto }} {{ kindOf .count "
     "}} {{ kindIs \"map\" .path }}",
     "123456789000 0 12 true float64 true"},
    {"{{ toJson .labels }} {{ mustToJson \"<\" }} {{ toRawJson \"<\" }} {{ (fromJson `{\"a\": "
     "[1]}`).a }}",
     "{\"app.kubernetes.io/name\":\"web\",\"env\":\"prod\"} \"\\u003c\" \"<\" [1]"},
    {"a:{{ toYaml .apps | nindent 2 }}\n{{ toYaml .labels | indent 1 }} {{ toYaml \"x\" }} {{ "
     "toYaml dict }}",
     "a:\n  - name: a\n    ports:\n    - 80\n  - name: b\n app.kubernetes.io/name: web\n env: prod "
     "x {}"},
    {"{{ (fromYaml \"a: {b: c}\").a.b }} {{ fromYamlArray \"[a, b]\" }} {{ deepEqual .labels "
     "(deepCopy .labels) }}",
     "c [a b] true"},
    {"{{ b64enc \"ab\" }} {{ b64dec \"YWI=\" }} {{ sha256sum \"a\" | trunc 8 }}",
     "YWI= ab ca978112"},
    {"{{ index .labels \"app.kubernetes.io/name\" }} {{ index .labels \"none\" }} {{ \"}}\" }} {{ "
     "\"\\u00e9\\t\" }}",
     "web <no value> }} é\t"},
};

TEST_EACH(prints_what_go_prints, outputs)
{
    GoTemplateRun run = {0};
    Node dot = data(), result = render(&run, outputs[_i].template, dot);
    ck_assert_msg(!run.problem, "%s: %s", outputs[_i].template, run.message);
    ck_assert_str_eq(node_text(result), outputs[_i].output);
    ck_assert(node_equal(dot, data()));
}

static const char *const failing[] = {
    "{{ .name",
    "{{ if .auto }}a",
    "{{ end }}",
    "{{ .labels.my-key }}",
    "{{ $x }}",
    "{{ .name.below }}",
    "{{ .nothing.below }}",
    "{{ lower .missing }}",
    "{{ lower .count }}",
    "{{ trunc .count .name }}",
    "{{ eq .name 1 }}",
    "{{ index .apps 2 }}",
    "{{ index .missing \"a\" }}",
    "{{ range .name }}{{ end }}",
    "{{ div 1 0 }}",
    "{{ trim }}",
    "{{ }}",
    "{{ break }}",
};

TEST_EACH(fails_where_go_fails, failing)
{
    GoTemplateRun run = {0};
    ck_assert(!node_exists(render(&run, failing[_i], data())));
    ck_assert_msg(run.problem == GOTEMPLATE_INVALID || run.problem == GOTEMPLATE_MISSING_KEY,
                  "%s: %s", failing[_i], run.message);
}

static const struct {
    const char *template, *reason;
} unsupported[] = {
    {"{{ now }}", "the function now is not evaluated"},
    {"{{ define \"a\" }}{{ end }}", "named templates are not evaluated"},
    {"{{ printf \"%x\" 1 }}", "printf is not evaluated with this verb and argument"},
    {"{{ range 9999999999 }}{{ end }}", "it takes too much work"},
    {"{{ repeat 9999999999 .name }}", "it takes too much work"},
    {"{{ $s := .name }}{{ range 99 }}{{ $s = print $s $s }}{{ end }}", "it takes too much work"},
    {"{{ $l := 1 }}{{ range 60 }}{{ $l = list $l $l }}{{ end }}{{ $l }}", "it takes too much work"},
    {"{{ $d := dict }}{{ set $d \"self\" $d }}", "a value nests too deep"},
};

TEST_EACH(says_why_it_gives_up, unsupported)
{
    GoTemplateRun run = {0};
    ck_assert(!node_exists(render(&run, unsupported[_i].template, data())));
    ck_assert_int_eq(run.problem, GOTEMPLATE_UNSUPPORTED);
    ck_assert_str_eq(run.message, unsupported[_i].reason);
}

TEST(honours_missingkey)
{
    Node dot = data();
    dot = node_put(test_arena, dot, "labels",
                   gotemplate_string_map(test_arena, node_member(dot, "labels")));
    GoTemplateRun run = {.missing_key = MISSING_KEY_ZERO};
    ck_assert_str_eq(node_text(render(&run, "{{ .none }}|{{ .labels.none }}|", dot)),
                     "<no value>||");
    run.missing_key = MISSING_KEY_ERROR;
    ck_assert(!node_exists(render(&run, "{{ .none | default 1 }}", dot)));
    ck_assert_str_eq(run.message, "there is no value for .none");
    ck_assert_str_eq(node_text(render(&run, "|{{ index .labels `none` }}|", dot)), "||");
}

TEST(renders_a_resource_set)
{
    GoTemplateRun run = {.host = GOTEMPLATE_FLUX_OPERATOR, .left = "<<", .right = ">>"};
    Node result =
        render(&run, "{{ a }} <<- inputs.account >> << inputs.name | slugify | quote >>", data());
    ck_assert_str_eq(node_text(result), "{{ a }}123456789000 \"web_app\"");
}

TEST(places_a_copied_value_where_it_is_written)
{
    GoTemplateRun run = {0};
    ck_assert_uint_eq(node_location(render(&run, "{{ .path.path }}", data())).line, 10);
    ck_assert_ptr_null(node_location(render(&run, "{{ .path.path }}/a", data())).origin);
}

TEST(passes_on_what_is_secret_or_unknown)
{
    Node dot = data(), token = node_from_text(test_arena, "hunter2");
    dot = node_put(test_arena, dot, "token", node_with_flag(test_arena, token, VALUE_SECRET));
    dot = node_put(test_arena, dot, "later", node_with_flag(test_arena, token, VALUE_UNKNOWN));
    GoTemplateRun run = {0};
    ck_assert(node_has_flag(render(&run, "{{ .token | b64enc }}", dot), VALUE_SECRET));
    ck_assert(!node_has_flag(render(&run, "{{ get . `name` }}", dot), VALUE_SECRET));
    ck_assert_int_eq(run.problem, GOTEMPLATE_FINE);
    ck_assert(!node_exists(render(&run, "{{ if .later.below }}a{{ end }}", dot)));
    ck_assert_int_eq(run.problem, GOTEMPLATE_UNKNOWN);
}
