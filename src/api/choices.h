/* What a user can choose, by a flag or in the config. Choices are kept as text and replayed, the
 * config's first, so that a flag wins and each cluster can have its own. */
#ifndef API_CHOICES_H
#define API_CHOICES_H

#include "base/error.h"
#include "engine/settings.h"
#include "kube/kind.h"
#include "workspace/workspace.h"

enum { FAIL_NEVER = LEVEL_ERROR + 1, NEWEST_KRUISE = 6 };

typedef struct {
    Selection selection;
    Settings settings;
    bool server_side, no_baseline;
    const char *config, *baseline, *range;
    int64_t since;
    int fail_on; /* a Level, or FAIL_NEVER */
} Chosen;

typedef struct {
    const char *name, *value;
} Choice;

typedef VECTOR(Choice) Choices;

struct preadmit_options {
    Arena *arena;
    Choices choices;
};

Chosen chosen_defaults(void);
/* The error says what is wrong with the value, to follow its name. Borrows the value. */
bool choose(Arena *arena, Chosen *chosen, Choice choice, Error *error);
/* For choices that `choose` has taken before. */
void choose_all(Arena *arena, Chosen *chosen, Choices choices);

#endif
