/* What --help prints, and the pieces that the man page shares with it. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/cli.h"

#define TAGLINE "Predicts, with no cluster, what Kubernetes does with a change to its manifests"
#define EXIT_STATUSES \
    "0, no finding is at or above --fail-on; 1, one is; 2, the run could not be made."

/* The help of one command. With `overview`, it lists the other commands too. */
const char *help_text(Arena *arena, const Command *command, bool overview);
/* "-n, --namespace NS" */
const char *flag_usage(Arena *arena, const Flag *flag);
/* The words that a flag takes, between spaces; NULL where it takes anything. */
const char *flag_words(Arena *arena, const Command *command, const Flag *flag);

#endif
