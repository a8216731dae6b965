#include "api/choices.h"
#include "api/error.h"

const char *preadmit_version(void)
{
    return PREADMIT_VERSION;
}

preadmit_options *preadmit_options_new(void)
{
    Arena *arena = arena_new();
    preadmit_options *options = NEW(arena, preadmit_options);
    options->arena = arena;
    return options;
}

bool preadmit_options_set(preadmit_options *options, const char *name, const char *value,
                          preadmit_error **error)
{
    Arena *arena = options->arena;
    Choice choice = {text_copy(arena, name), text_copy(arena, value)};
    Chosen trial = chosen_defaults();
    Error why = {.arena = arena};
    if (!choose(arena, &trial, choice, &why)) {
        const char *lead = TEXT_IS_ONE_OF(name, "path", "range") ? "a " : "--";
        why.message = text_format(arena, "%s%s %s", lead, name, why.message);
        return error_export(&why, error);
    }
    PUSH(arena, &options->choices, choice);
    return true;
}

void preadmit_options_free(preadmit_options *options)
{
    if (options)
        arena_free(options->arena);
}
