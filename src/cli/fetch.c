/* `preadmit fetch` and `preadmit cache`. */
#include "cli/destination.h"
#include <unistd.h>

static Status fetch_to(Invocation *call, Destination *destination)
{
    preadmit_error *error = NULL;
    size_t failures = 0;
    preadmit_fetch(call->options, destination_sink(destination), &failures, &error);
    return !destination_conclude(destination, error) ? STATUS_TROUBLE
           : failures                                ? STATUS_FINDINGS
                                                     : STATUS_PASSED;
}

bool fetch_first(Invocation *call)
{
    return !call->fetches || fetch_to(call, destination_stderr(call)) != STATUS_TROUBLE;
}

/* As with git, an operand before `--` is a path if there is one of that name. */
Status run_fetch(Invocation *call)
{
    bool has_range =
        call->before_dashes && (call->dashes || (access(call->operands.items[0], F_OK) != 0 &&
                                                 !text_equal(call->operands.items[0], "-")));
    bool going = (!has_range || set_option(call, "range", call->operands.items[0])) &&
                 take_paths(call, has_range);
    Destination *destination = going ? destination_open(call, call->main.path) : NULL;
    return destination ? fetch_to(call, destination) : STATUS_TROUBLE;
}

Status run_cache(Invocation *call)
{
    preadmit_error *error = NULL;
    const char *action = call->operands.count ? call->operands.items[0] : "show";
    if (call->operands.count > 1 || !TEXT_IS_ONE_OF(action, "show", "clear")) {
        complain("cache takes show or clear, not '%s'",
                 call->operands.items[call->operands.count - 1]);
        return STATUS_TROUBLE;
    }
    if (text_equal(action, "clear"))
        return preadmit_clear_cache(&error) || complain_of(error)
                   ? deliver_text(call, "The cache is empty.\n")
                   : STATUS_TROUBLE;
    Destination *destination = destination_open(call, call->main.path);
    if (destination)
        preadmit_write_cache(destination_sink(destination), &error);
    return destination && destination_conclude(destination, error) ? STATUS_PASSED : STATUS_TROUBLE;
}
