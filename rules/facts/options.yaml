# Every option. The flags, --help, the man page, the completions, the config's keys, the library's
# option names and ci/schema/preadmit.schema.json are made from this file. After a change to a
# config key, run `make docs`.
#
# A row is keyed by the option's name, and has:
#   type      switch, text, list (repeatable text), count, size, namespace, level, date or version.
#             For a version, the System that names the option states the releases that it knows.
#   member    what it sets in `Options` (src/api/options.h). A version needs none.
#   handler   in place of those two, for a flag that the library does not know: its function in
#             src/cli/flags.c.
#   commands  the commands, or sets of them, that take it as a flag, or `all`.
#   argument  what help calls its value. PATH and FILE complete as files, and a|b as those words.
#   letter    its short flag.
#   help      one line, without a full stop.
#   input     true if it names a file that is read, which no report may then overwrite.
#   config    where the config takes it, with the name in camel case: top, cluster or both. A pull
#             request controls the config, so nothing there may run a program or name a file outside.

command_sets:
  comparing: [check, mutate]
  reporting: [comparing, plan]
  judging: [reporting, audit]
  predicting: [judging, baseline]
  two_states: [comparing, fetch]
  fetching: [judging, fetch]
  one_state: [two_states, plan, render, clusters, snapshot, baseline]
  reading: [one_state, audit]

# By their heading in --help.
flags:
  What to read:
    staged:
      type: switch
      member: selection.staged
      commands: [one_state]
      help: The new state is git's index, not the work tree
    head:
      type: text
      member: selection.head
      commands: [one_state]
      argument: REV
      help: The new state is a commit
    base:
      type: text
      member: selection.base
      commands: [two_states]
      argument: REV
      help: >-
        The old state is the merge base of REV and the new state, as in a pull request (default:
        HEAD, or the parent of --head)
    old:
      type: list
      member: selection.old
      commands: [two_states]
      argument: PATH
      input: true
      help: The old state is this file or directory
    all:
      type: switch
      member: selection.all
      commands: [two_states]
      help: "There is no old state: every object is new"
    live:
      type: list
      member: selection.live
      commands: [reporting]
      argument: PATH
      input: true
      help: Objects as the cluster holds them, as from `preadmit snapshot`
    since:
      type: date
      member: since
      commands: [audit, fetch]
      argument: DATE
      help: "Only commits from then on: 2025-01-31, or '3 weeks ago'"
    context:
      type: list
      member: selection.context
      commands: [predicting]
      argument: PATH
      input: true
      help: Objects that are in the cluster but kept elsewhere, such as quotas
    cluster:
      type: text
      member: selection.cluster
      commands: [reading]
      argument: NAME
      help: Only the cluster of this name; `preadmit clusters` lists them
    exclude:
      type: list
      member: selection.excludes
      commands: [reading]
      argument: GLOB
      config: top
      help: Do not read these files
    helm:
      type: switch
      member: selection.needs_helm
      commands: [reading]
      help: Fail where a chart is to be rendered and helm is not on PATH
    no-helm:
      type: switch
      member: selection.no_helm
      commands: [reading]
      help: Skip charts, and do not run helm
    schemas:
      type: list
      member: fetch.catalogues
      commands: [predicting, fetch]
      argument: PATH
      help: A directory or URL with schemas of custom kinds, as GROUP/KIND_VERSION.json
    config:
      type: text
      member: config
      commands: [reading]
      argument: FILE
      input: true
      help: "The config to read (default: .preadmit.yaml at the repository's root)"
    threads:
      type: size
      member: selection.threads
      commands: [reading]
      argument: "N"
      help: "How many threads to work with (default: one for each processor)"

  Fetching:
    fetch:
      handler: take_fetch
      commands: [judging]
      help: Run `preadmit fetch` first
    mirror:
      type: list
      member: fetch.mirrors
      commands: [fetching]
      argument: FROM=TO
      help: Read an address that starts with FROM from TO; also PREADMIT_MIRRORS
    allow-host:
      type: list
      member: fetch.allowed_hosts
      commands: [fetching]
      argument: GLOB
      help: Contact only this host and your mirrors; also PREADMIT_ALLOW_HOSTS
    refresh:
      type: switch
      member: fetch.refresh
      commands: [fetching]
      help: Download version ranges, branches, files and schemas again, even if they are cached

  The cluster:
    namespace:
      type: namespace
      member: selection.default_ns
      commands: [reading]
      argument: NS
      letter: "n"
      config: top
      help: "The namespace of objects that name none (default: default)"
    kube-version:
      type: version
      commands: [predicting, render, fetch]
      argument: X.Y
      config: both
      help: "Your Kubernetes release, 1.22 to 1.37 (default: any from 1.34 on)"
    kruise-version:
      type: version
      commands: [predicting]
      argument: X.Y
      config: both
      help: "Your Kruise Rollouts release, 0.2 to 0.6 (default: 0.6)"
    nodes:
      type: count
      member: settings.nodes
      commands: [predicting]
      argument: "N"
      config: both
      help: How many pods a DaemonSet has, if no Nodes are given
    complete:
      type: switch
      member: settings.complete
      commands: [predicting]
      config: both
      help: The inputs are all that the cluster holds, so what they lack is missing
    server-side:
      type: switch
      member: server_side
      commands: [predicting]
      config: both
      help: Predict a server-side apply
    field-manager:
      type: text
      member: settings.field_manager
      commands: [predicting]
      argument: NAME
      help: "The field manager of a server-side apply (default: kubectl)"
    no-prune:
      type: switch
      member: no_prune
      commands: [predicting]
      config: both
      help: An object whose manifest is removed stays in the cluster
    as:
      type: text
      member: settings.requester.name
      commands: [predicting]
      argument: USER
      help: The user who applies, for policies that depend on it
    as-group:
      type: list
      member: settings.requester.groups
      commands: [predicting]
      argument: GROUP
      help: A group of that user
    kube-context:
      handler: take_kube_context
      commands: [snapshot, plan]
      argument: NAME
      help: "kubectl's context (default: its current one)"

  Output:
    format:
      handler: take_format
      commands: [judging, clusters, rules]
      argument: FORMAT
      help: "Default: text"
    output:
      handler: take_output
      commands: all
      argument: FILE
      letter: o
      help: Write to this file instead of standard output
    report:
      handler: take_report
      commands: [judging]
      argument: FORMAT=FILE
      help: Also write this format to this file; repeatable
    fail-on:
      type: level
      member: fail_on
      commands: [judging, render]
      argument: error|warning|note|never
      config: top
      help: "Exit with 1 at a finding of this level or above (default: error)"
    strict:
      type: switch
      member: strict
      commands: [judging]
      config: top
      help: Exit with 1 also where a changed file is not fully predicted
    baseline:
      type: text
      member: baseline
      commands: [judging]
      argument: FILE
      input: true
      help: "Findings to leave out (default: .preadmit-baseline.json at the repository's root)"
    no-baseline:
      type: switch
      member: no_baseline
      commands: [judging]
      help: Report what the baseline lists too
    verbose:
      handler: take_verbose
      commands: [judging]
      letter: v
      help: Do not shorten the report
    quiet:
      handler: take_quiet
      commands: [fetching]
      letter: q
      help: Print only errors, warnings, lost data and what was skipped
    color:
      handler: take_color
      commands: all
      argument: auto|always|never
      help: "When to use colour (default: on a terminal, unless NO_COLOR is set)"
    help:
      handler: take_help
      commands: all
      letter: h
      help: Print this help
    version:
      handler: take_version
      commands: [check]
      letter: V
      help: Print the version

# Options of the library that are no flag. The command line sets `path` and `range` from operands.
library_only:
  path: {type: list, member: selection.paths}
  range: {type: text, member: range}
  overwrites: {type: list, member: selection.overwrites}
  no-objects: {type: switch, member: no_objects}
  directory: {type: text, member: selection.directory}

# Keys of the config that are no option. Each has its `reader` in src/api/config.c, and its schema.
config_only:
  version:
    config: top
    reader: read_version
    schema: {description: The version of this format., const: 1}
  clusters:
    config: top
    reader: read_clusters
    schema: {type: array, items: {$ref: "#/definitions/cluster"}}
  rules:
    config: top
    reader: read_levels
    schema:
      description: Levels by rule. * matches any run of characters, and a later match wins.
      type: object
      additionalProperties: {enum: [error, warning, note, "off", false]}
  references:
    config: top
    reader: read_references
    schema:
      description: By kind, such as Backup.example.com, the fields that name other objects.
      type: object
      additionalProperties:
        type: array
        items:
          type: object
          required: [at, to]
          additionalProperties: false
          properties:
            at: &texts {type: [string, array], items: {type: string}}
            to: {type: string}
            name: {type: string}
            namespace: {type: string}
            key: *texts
            port: *texts
  producers:
    config: top
    reader: read_producers
    schema:
      description: By kind, the objects that its controller makes.
      type: object
      additionalProperties:
        type: array
        items:
          type: object
          required: [makes]
          additionalProperties: false
          properties:
            makes: *texts
            name: *texts
            suffixes: *texts
            keys: *texts
            when: *texts
            anywhere: {type: boolean}
  name:
    config: cluster
    reader: read_name
    schema: {type: string, minLength: 1}
  paths:
    config: cluster
    reader: read_paths
    schema:
      description: What is applied to it. Without paths, it is a cluster that is discovered.
      type: array
      items: {$ref: "#/definitions/path"}
  releases:
    config: cluster
    reader: read_releases
    schema:
      description: The charts of this repository that are installed in it by hand or by a script.
      type: array
      items:
        type: object
        required: [chart]
        additionalProperties: false
        properties:
          chart: {$ref: "#/definitions/path"}
          name: {type: string}
          namespace: {type: string}
          values: {type: array, items: {$ref: "#/definitions/path"}}
  labels:
    config: cluster
    reader: read_labels
    schema:
      description: The labels of its Argo CD cluster Secret, for the selectors of ApplicationSets.
      type: object
      additionalProperties: {type: [string, boolean, number]}
  server:
    config: cluster
    reader: read_server
    schema: {description: The address by which Argo CD Applications name it., type: string, minLength: 1}
  context:
    config: cluster
    reader: read_paths
    schema:
      description: Objects that are in it, but that others apply.
      type: array
      items: {$ref: "#/definitions/path"}

# The schema's definitions. `cluster` gains its keys from the rows above.
schema_definitions:
  cluster: {required: [name], dependencies: {context: [paths]}}
  path:
    description: A file or directory, from the repository's root.
    type: string
    minLength: 1
    not: {pattern: '^/|(^|/)\.\.(/|$)'}
