#include "api/error.h"

#include "report/printable.h"

struct preadmit_error {
    Arena *arena;
    const char *message;
};

bool error_export(const Error *error, preadmit_error **to)
{
    if (to) {
        Arena *arena = arena_new();
        *to = NEW(arena, preadmit_error);
        **to = (preadmit_error){arena, printable(arena, text_copy(arena, error->message))};
    }
    return false;
}

const char *preadmit_error_message(const preadmit_error *error)
{
    return error->message;
}

void preadmit_error_free(preadmit_error *error)
{
    if (error)
        arena_free(error->arena);
}
