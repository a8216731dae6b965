/* The public functions that collect options. */
#include "api/options.h"

#include "api/error.h"
#include "base/c_locale.h"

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
    OptionValue given = {text_copy(arena, name), text_copy(arena, value)};
    Error why = {.arena = arena};
    locale_t caller_locale = c_locale_enter();
    bool valid = option_check(arena, given, &why);
    c_locale_leave(caller_locale);
    if (!valid) {
        why.message = text_concat(arena, option_label(arena, name), " ", why.message);
        return error_export(&why, PREADMIT_BAD_ARGUMENT, error);
    }
    PUSH(arena, &options->values, given);
    return true;
}

void preadmit_options_free(preadmit_options *options)
{
    if (options)
        arena_free(options->arena);
}
