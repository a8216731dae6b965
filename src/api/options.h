/* The options of a run, which rules/facts/options.yaml lists. Their values are kept as text and
 * applied in order, the config's first, so that a flag wins and each cluster can have its own. */
#ifndef API_OPTIONS_H
#define API_OPTIONS_H

#include "base/error.h"
#include "engine/settings.h"
#include "fetch/fetch.h"
#include "workspace/workspace.h"

enum { FAIL_NEVER = LEVEL_ERROR + 1 };

/* Every option, parsed. */
typedef struct {
    Selection selection;
    Settings settings;
    bool server_side, no_prune, no_baseline, no_objects, strict;
    FetchSettings fetch;
    const char *config, *baseline, *range;
    int64_t since;
    int fail_on; /* a Level, or FAIL_NEVER */
} Options;

/* One option as a flag, the config or a caller gave it. */
typedef struct {
    const char *name, *text;
} OptionValue;

typedef VECTOR(OptionValue) OptionValues;

struct preadmit_options {
    Arena *arena;
    OptionValues values;
};

Options options_default(void);
/* Takes only values that option_check has passed, and borrows their text. */
void options_apply(Arena *arena, Options *options, OptionValues values);

/* The error is worded to follow the option's name: "cannot be empty". */
bool option_check(Arena *arena, OptionValue value, Error *error);
/* How a message names the option: "--nodes", or "a path" for one that is no flag. */
const char *option_label(Arena *arena, const char *name);

#endif
