#include "cli/destination.h"
#include "cli/help.h"
#include "report/printable.h"

#include <stdio.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#if defined(__SANITIZE_ADDRESS__)
#define LEAKS_ARE_LOOKED_FOR true
#elif defined(__has_feature)
#define LEAKS_ARE_LOOKED_FOR __has_feature(address_sanitizer)
#else
#define LEAKS_ARE_LOOKED_FOR false
#endif

bool complain(const char *format, ...)
{
    Arena *arena = arena_new();
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, "preadmit: %s\n", printable(arena, text_vformat(arena, format, arguments)));
    va_end(arguments);
    arena_free(arena);
    return false;
}

bool complain_of(preadmit_error *error)
{
    complain("%s", preadmit_error_message(error));
    preadmit_error_free(error);
    return false;
}

void leave_behind(preadmit_prediction *prediction)
{
    if (LEAKS_ARE_LOOKED_FOR)
        preadmit_prediction_free(prediction);
}

static Status run(Invocation *call)
{
    if (call->help)
        return deliver_text(call, help_text(call->arena, call->command, !call->named));
    if (call->version)
        return run_version(call);
    if (call->operands.count && !*call->command->operands) {
        complain("%s takes no operand, and was given '%s'", call->command->name,
                 call->operands.items[0]);
        return STATUS_TROUBLE;
    }
    return call->command->run(call);
}

/* Each commit and each document takes memory and frees it. By default, glibc gives that back to the
 * system only to ask for it again. */
static void tune_allocator(void)
{
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
    mallopt(M_TRIM_THRESHOLD, 16 << 20);
#endif
}

int main(int count, char **arguments)
{
    tune_allocator();
    Invocation call = {
        .arena = arena_new(), .options = preadmit_options_new(), .main.format = "text"};
    destinations_guard();
    Status status = parse_arguments(&call, arguments + (count > 0)) ? run(&call) : STATUS_TROUBLE;
    destinations_discard();
    preadmit_options_free(call.options);
    arena_free(call.arena);
    return (int)status;
}
