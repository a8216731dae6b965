/* The command line: its commands and flags as tables, and what a call of it asks for. */
#ifndef CLI_CLI_H
#define CLI_CLI_H

#include "base/text.h"
#include "preadmit/preadmit.h"

typedef enum { STATUS_PASSED, STATUS_FINDINGS, STATUS_TROUBLE } Status;

/* Which commands take a flag. */
enum {
    FOR_CHECK = 1 << 0,
    FOR_AUDIT = 1 << 1,
    FOR_MUTATE = 1 << 2,
    FOR_RENDER = 1 << 3,
    FOR_CLUSTERS = 1 << 4,
    FOR_SNAPSHOT = 1 << 5,
    FOR_BASELINE = 1 << 6,
    FOR_RULES = 1 << 7,
    FOR_EXPLAIN = 1 << 8,
    FOR_OTHERS = 1 << 9,
};

typedef struct Invocation Invocation;

typedef struct {
    const char *name, *operands;
    const char *summary, *description;
    const char *examples; /* lines of "COMMAND\tWHAT FOR" */
    const char *formats;  /* for --format and --report, between spaces */
    unsigned bit;
    Status (*run)(Invocation *call);
} Command;

typedef struct {
    const char *name;
    int letter;
    unsigned commands;
    /* NULL for a switch. PATH and FILE complete as files, and "a|b" as those words. */
    const char *argument;
    const char *help;
    /* Complains and gives false for a bad value. NULL: it is an option of the library. */
    bool (*take)(Invocation *call, const char *value);
} Flag;

typedef struct {
    const char *title;
    const Flag *flags;
} FlagGroup;

/* Each list ends with a zeroed entry. */
extern const Command commands[];
extern const FlagGroup flag_groups[];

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
/* Of every command, for NULL. */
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
