/* The commands that show the rule catalogue. */
#include "cli/destination.h"

typedef bool Show(const char *what, const preadmit_sink *sink, preadmit_error **error);

static Status show(const Invocation *call, Show *write, const char *what)
{
    Destination *destination = destination_open(call, call->main.path);
    if (!destination)
        return STATUS_TROUBLE;
    preadmit_error *error = NULL;
    write(what, destination_sink(destination), &error);
    return destination_conclude(destination, error) ? STATUS_PASSED : STATUS_TROUBLE;
}

Status run_rules(Invocation *call)
{
    return show(call, preadmit_write_rules, call->main.format);
}

Status run_explain(Invocation *call)
{
    if (call->operands.count == 1)
        return show(call, preadmit_explain, call->operands.items[0]);
    complain("explain takes one rule: `preadmit rules` lists them");
    return STATUS_TROUBLE;
}
