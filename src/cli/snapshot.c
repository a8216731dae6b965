/* `preadmit snapshot`: the library says what to fetch, and the user's kubectl fetches it. */
#include "cli/destination.h"
#include "cli/kubectl.h"
#include "report/queries.h"

/* NULL, after a complaint, where the manifests cannot be read. */
static const char *queries_of(Invocation *call)
{
    preadmit_error *error = NULL;
    preadmit_prediction *rendered = preadmit_render(call->options, &error);
    if (!rendered) {
        complain_of(error);
        return NULL;
    }
    Buffer queries = buffer_new(call->arena);
    call->style = PREADMIT_QUIET;
    preadmit_write(rendered, "text", destination_sink(destination_stderr(call)), NULL);
    preadmit_write(rendered, "queries", &(preadmit_sink){buffer_collect, &queries, 0}, NULL);
    preadmit_prediction_free(rendered);
    if (!queries.length)
        complain("there is nothing to fetch: name a path that holds manifests");
    return queries.length ? text_trim(call->arena, queries.text) : NULL;
}

Status run_snapshot(Invocation *call)
{
    Destination *destination = take_paths(call, 0) ? destination_open(call, call->main.path) : NULL;
    const char *queries = destination ? queries_of(call) : NULL;
    ClusterState state;
    if (!queries || !kubectl_read(call, queries, &state))
        return STATUS_TROUBLE;
    if (state.unread.count)
        destination_write(destination,
                          text_concat(call->arena, QUERIES_UNREAD,
                                      text_join(call->arena, state.unread, ","), "\n"));
    destination_write(destination, state.objects.text);
    return destination_commit(destination) ? STATUS_PASSED : STATUS_TROUBLE;
}
