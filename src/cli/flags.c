/* The flags. Help, the man page and the completions are made from these tables. */
#include "cli/cli.h"

enum {
    COMPARING = FOR_CHECK | FOR_MUTATE,
    PREDICTING = COMPARING | FOR_AUDIT | FOR_BASELINE,
    ONE_STATE = COMPARING | FOR_RENDER | FOR_CLUSTERS | FOR_SNAPSHOT | FOR_BASELINE,
    READING = ONE_STATE | FOR_AUDIT,
    JUDGING = COMPARING | FOR_AUDIT,
    EVERY = READING | FOR_RULES | FOR_EXPLAIN | FOR_OTHERS,
};

static bool check_format(const Invocation *call, const char *format)
{
    Strings formats = text_split(call->arena, call->command->formats, ' ');
    return strings_contain(formats, format) ||
           complain("%s has no format '%s': use one of %s", call->command->name, format,
                    text_join(call->arena, formats, ", "));
}

static bool take_format(Invocation *call, const char *value)
{
    call->main.format = value;
    return check_format(call, value);
}

static bool take_output(Invocation *call, const char *value)
{
    if (TEXT_IS_ONE_OF(value, "json", "yaml", "text", "sarif", "markdown", "github", "gitlab"))
        return complain("-o names a file, unlike kubectl's: use --format for a format, or -o ./%s",
                        value);
    call->main.path = text_equal(value, "-") ? NULL : value;
    return *value || complain("--output needs a file's name");
}

static bool take_report(Invocation *call, const char *value)
{
    const char *equals = strchr(value, '=');
    if (!equals || !equals[1])
        return complain("--report takes FORMAT=FILE, such as sarif=out.sarif, not '%s'", value);
    const char *format = text_slice(call->arena, value, (size_t)(equals - value));
    PUSH(call->arena, &call->reports,
         (Delivery){format, text_equal(equals + 1, "-") ? NULL : equals + 1});
    return check_format(call, format);
}

static bool take_color(Invocation *call, const char *value)
{
    call->color = value;
    return TEXT_IS_ONE_OF(value, "auto", "always", "never") ||
           complain("--color is auto, always or never, not '%s'", value);
}

static bool take_kube_context(Invocation *call, const char *value)
{
    call->kube_context = value;
    return true;
}

static bool take_verbose(Invocation *call, const char *value)
{
    (void)value;
    call->style = PREADMIT_VERBOSE;
    return true;
}

static bool take_quiet(Invocation *call, const char *value)
{
    (void)value;
    call->style = PREADMIT_QUIET;
    return true;
}

static bool take_help(Invocation *call, const char *value)
{
    (void)value;
    return call->help = true;
}

static bool take_version(Invocation *call, const char *value)
{
    (void)value;
    return call->version = true;
}

static const Flag state_flags[] = {
    {"staged", 0, ONE_STATE, NULL, "The new state is git's index, not the work tree", NULL},
    {"head", 0, ONE_STATE, "REV", "The new state is a commit", NULL},
    {"base", 0, COMPARING, "REV",
     "The old state is the merge base of REV and the new state, as in a pull request (default: "
     "HEAD, or the parent of --head)",
     NULL},
    {"old", 0, COMPARING, "PATH", "The old state is this file or directory; repeatable", NULL},
    {"all", 0, COMPARING, NULL, "There is no old state: every object is new", NULL},
    {"live", 0, COMPARING, "PATH",
     "Objects as the cluster holds them, as from `preadmit snapshot`; repeatable", NULL},
    {"since", 0, FOR_AUDIT, "DATE", "Only commits from then on: 2025-01-31, or '3 weeks ago'",
     NULL},
    {"context", 0, PREDICTING, "PATH",
     "Objects that are in the cluster but kept elsewhere, such as quotas; repeatable", NULL},
    {"cluster", 0, READING, "NAME", "Only this one of the repository's clusters", NULL},
    {"exclude", 0, READING, "GLOB", "Do not read these files; repeatable", NULL},
    {"helm", 0, READING, NULL, "Render local charts with your helm", NULL},
    {"config", 0, READING, "FILE", "Default: .preadmit.yaml at the repository's root", NULL},
    {"threads", 0, READING, "N", "How many files to read at once (default: one a processor)", NULL},
    {0},
};

static const Flag cluster_flags[] = {
    {"namespace", 'n', READING, "NS", "For objects that name none (default: default)", NULL},
    {"kube-version", 0, PREDICTING, "X.Y", "Kubernetes 1.22 to 1.34 (default: 1.34)", NULL},
    {"kruise-version", 0, PREDICTING, "X.Y", "Kruise Rollouts 0.2 to 0.6 (default: 0.6)", NULL},
    {"nodes", 0, PREDICTING, "N", "A DaemonSet's pods, where no Node objects tell", NULL},
    {"complete", 0, PREDICTING, NULL, "What is in no input is not in the cluster", NULL},
    {"server-side", 0, PREDICTING, NULL, "Model server-side apply", NULL},
    {"as", 0, PREDICTING, "USER", "Who applies, for policies that ask", NULL},
    {"as-group", 0, PREDICTING, "GROUP", "A group of that user; repeatable", NULL},
    {"kube-context", 0, FOR_SNAPSHOT, "NAME", "kubectl's context (default: its current one)",
     take_kube_context},
    {0},
};

static const Flag output_flags[] = {
    {"format", 0, JUDGING | FOR_CLUSTERS | FOR_RULES, "FORMAT", "Default: text", take_format},
    {"output", 'o', EVERY, "FILE", "Write there, atomically, not to standard output", take_output},
    {"report", 0, JUDGING, "FORMAT=FILE", "Also write this format there; repeatable", take_report},
    {"fail-on", 0, JUDGING | FOR_RENDER, "error|warning|note|never",
     "Exit with 1 at a finding of this level or above (default: error)", NULL},
    {"baseline", 0, JUDGING, "FILE",
     "Findings to leave out (default: .preadmit-baseline.json at the repository's root)", NULL},
    {"no-baseline", 0, JUDGING, NULL, "Report what the baseline lists too", NULL},
    {"verbose", 'v', JUDGING, NULL, "Leave out nothing for brevity", take_verbose},
    {"quiet", 'q', JUDGING, NULL, "Print only errors, warnings, lost data and what was skipped",
     take_quiet},
    {"color", 0, EVERY, "auto|always|never", "Default: on a terminal, unless NO_COLOR is set",
     take_color},
    {"help", 'h', EVERY, NULL, "Print this help", take_help},
    {"version", 'V', FOR_CHECK, NULL, "Print the version", take_version},
    {0},
};

const FlagGroup flag_groups[] = {
    {"What to read", state_flags},
    {"The cluster", cluster_flags},
    {"Output", output_flags},
    {0},
};

Flags flags_of(Arena *arena, const Command *command)
{
    Flags flags = {0};
    for (const FlagGroup *group = flag_groups; group->title; group++)
        for (const Flag *flag = group->flags; flag->name; flag++)
            if (!command || flag->commands & command->bit)
                PUSH(arena, &flags, flag);
    return flags;
}
