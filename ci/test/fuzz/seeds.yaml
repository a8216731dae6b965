# First inputs for the fuzz targets whose language no case holds.
selector:
  - app=web,tier!=back
  - tier in (front, back), zone notin (a), !old, app
patch:
  - "{a: [1, {b: 2}]}\0[{op: add, path: /a/-, value: 3}, {op: remove, path: /a/0}]"
  - "{a: {b~/: c}}\0[{op: move, from: /a/b~0~1, path: /d}, {op: test, path: /d, value: c}]"
  - "{a: [1]}\0[{op: copy, from: /a, path: /a/-1}, {op: replace, path: /a, value: null}]"
  - "{spec: {containers: [{name: a, env: [{name: X}]}]}}\0\
    {spec: {containers: [{name: a, env: [{name: X, $patch: delete}]}, {name: b}]}}"
  - "{spec: {containers: [{name: a, ports: [{containerPort: 1}]}], volumes: [{name: v}]}}\0\
    {spec: {containers: [{name: a, ports: [{containerPort: 2}]}], volumes: [{$patch: replace}]}}"
config:
  - |
    version: 1
    kubeVersion: "1.30"
    exclude: [vendor/**]
    rules: {quota/contended: error, rollout/*: off}
    clusters:
      - {name: prod, paths: [apps/prod, platform], context: [quotas], kruiseVersion: "0.5"}
gotemplate:
  - '{{ range $i, $v := .l }}{{ if kindIs "map" $v }}{{ $v | toYaml | nindent 2 }}{{ end }}{{ end }}'
  - '{{- with .a -}} {{ printf "%s-%03d" .b 1 | upper | trunc 4 }} {{ else }}{{ fail "no" }}{{ end }}'
  - '{{ $d := dict "k" (list 1) }}{{ $_ := set $d "a" .a }}{{ mergeOverwrite $d . | toJson | fromYaml }}'
  - '{{ dig "a" "b" "c" . | regexReplaceAll "(.)" "x$1" | splitList "x" | join "_" | slugify 9 }}'
regex:
  - "^(?P<name>[[:alnum:]-_]{1,63}\\.)+(?i:\\p{Letter}|\\x{e9})*?$\0web.a"
  - "(?ms)^*\\Qa.\\E[^\\s\\101-\\x5a]\\b(?U)a{2,}\0a.baa"
