#include "api/error.h"

#include "report/printable.h"

struct preadmit_error {
    Arena *arena;
    preadmit_code code;
    const char *message;
};

bool error_export(const Error *error, preadmit_code code, preadmit_error **to)
{
    if (to) {
        Arena *arena = arena_new();
        *to = NEW(arena, preadmit_error);
        **to = (preadmit_error){arena, code, printable(arena, text_copy(arena, error->message))};
    }
    return false;
}

preadmit_code preadmit_error_code(const preadmit_error *error)
{
    return error ? error->code : PREADMIT_OK;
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
