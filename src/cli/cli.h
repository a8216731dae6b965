/* The command line: its commands and flags as tables, and what a call of it asks for. */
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
    const char *formats;  /* for --format and --report, between spaces */
    Status (*run)(Invocation *call);
} Command;

/* A row of rules/facts/options.yaml, which explains the members. */
typedef struct {
    const char *name;
    int letter;
    const char *heading;
    const char *const *commands; /* ends with NULL; is NULL where every command takes the flag */
    const char *argument;        /* NULL for a switch */
    const char *help;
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
    bool named; /* the command was, and is not `check` by default */
    preadmit_options *options;
    Strings operands;
    size_t before_dashes; /* how many operands came before "--" */
    bool dashes;
    Strings inputs; /* the paths that are read */
    Delivery main;
    VECTOR(Delivery) reports;
    const char *color, *kube_context;
    unsigned style;
    bool help, version;
};

typedef VECTOR(const Flag *) Flags;

/* NULL for an unknown name. */
const Command *command_find(const char *name);
Strings command_names(Arena *arena);
/* The flags that `command` takes, in the order of --help; all flags if it is NULL. */
Flags flags_of(Arena *arena, const Command *command);

/* These complain, and give false, where they cannot. */
bool parse_arguments(Invocation *call, char **arguments);
bool set_option(Invocation *call, const char *name, const char *value);
/* Makes paths of the operands from `first` on. */
bool take_paths(Invocation *call, size_t first);

/* One line on standard error. Both return false, and the second frees `error`. */
bool complain(const char *format, ...) PRINTF_LIKE(1);
bool complain_of(preadmit_error *error);
/* Frees it only where leaks are looked for: the process ends sooner without. */
void leave_behind(preadmit_prediction *prediction);

Status run_check(Invocation *call);
Status run_mutate(Invocation *call);
Status run_render(Invocation *call);
Status run_clusters(Invocation *call);
Status run_baseline(Invocation *call);
Status run_audit(Invocation *call);
Status run_snapshot(Invocation *call);
Status run_rules(Invocation *call);
Status run_explain(Invocation *call);
Status run_completion(Invocation *call);
Status run_manual(Invocation *call);
Status run_version(Invocation *call);
Status run_help(Invocation *call);

#endif
