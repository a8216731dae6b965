/* The command line: its commands, its flags, and the parsed arguments of one invocation. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "base/text.h"
#include "preadmit/preadmit.h"

typedef enum { STATUS_PASSED, STATUS_FINDINGS, STATUS_TROUBLE } Status;

typedef struct Invocation Invocation;

typedef struct {
    const char *name, *operands;
    const char *summary, *description;
    const char *examples; /* lines of "COMMAND\tWHAT FOR" */
    const char *formats;  /* what --format and --report take, separated by spaces */
    Status (*run)(Invocation *call);
} Command;

/* A row of rules/facts/options.yaml, which explains the members. */
typedef struct {
    const char *name;
    const char *heading;
    const char *const *commands; /* ends with NULL; is NULL where every command takes the flag */
    const char *argument;        /* NULL for a switch */
    const char *help;
    int letter;
    bool is_input;
    /* Prints an error and returns false for a bad value. NULL for an option of the library. */
    bool (*handler)(Invocation *call, const char *value);
} Flag;

/* Ends with a zeroed entry. The first is the default. */
extern const Command commands[];

typedef struct {
    const char *format, *path; /* no path: standard output */
} Delivery;

struct Invocation {
    Arena *arena;
    const Command *command;
    bool named; /* false where no command was given, and `check` is the default */
    preadmit_options *options;
    Strings operands;
    size_t before_dashes; /* how many operands came before "--" */
    bool dashes;          /* "--" was given */
    Strings given;        /* the names of the flags */
    Strings inputs;       /* the paths that are read */
    Delivery main;
    VECTOR(Delivery) reports;
    const char *color, *kube_context;
    unsigned style;
    bool help, version, fetches;
};

typedef VECTOR(const Flag *) Flags;

/* NULL for an unknown name. "run:NAME" is the command NAME, where a path has that name too. */
const Command *command_find(const char *name);
Strings command_names(Arena *arena);
/* The flags that `command` takes, in the order of --help; all flags if it is NULL. */
Flags flags_of(Arena *arena, const Command *command);

/* These print an error and return false where an argument is bad. */
bool parse_arguments(Invocation *call, char **arguments);
bool set_option(Invocation *call, const char *name, const char *value);
/* Sets the option "path" to each operand from index `first` on. */
bool take_paths(Invocation *call, size_t first);

/* These print one line on standard error, and return false. The second frees `error`. */
bool complain(const char *format, ...) PRINTF_LIKE(1);
bool complain_of(preadmit_error *error);
/* Frees the prediction only under a leak checker: otherwise the process just exits, sooner. */
void leave_behind(preadmit_prediction *prediction);

/* Does what --fetch asks for. A download that fails is no reason to stop. */
bool fetch_first(Invocation *call);

Status run_check(Invocation *call);
Status run_plan(Invocation *call);
Status run_mutate(Invocation *call);
Status run_render(Invocation *call);
Status run_clusters(Invocation *call);
Status run_baseline(Invocation *call);
Status run_audit(Invocation *call);
Status run_fetch(Invocation *call);
Status run_cache(Invocation *call);
Status run_snapshot(Invocation *call);
Status run_rules(Invocation *call);
Status run_explain(Invocation *call);
Status run_completion(Invocation *call);
Status run_manual(Invocation *call);
Status run_version(Invocation *call);
Status run_help(Invocation *call);

#endif
