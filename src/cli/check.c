/* The commands that make one prediction and write it. */
#include "cli/destination.h"
#include "cli/kubectl.h"

typedef preadmit_prediction *Predict(Invocation *call, preadmit_error **error);

typedef struct {
    const char *format;
    Destination *destination;
} Target;

typedef VECTOR(Target) Targets;

static bool add_target(Invocation *call, Targets *targets, const char *format, Destination *to)
{
    PUSH(call->arena, targets, (Target){format, to});
    return to;
}

/* Writes `format` to the main output, and `aside`, unless NULL, to standard error. All files are
 * opened first, so that a wrong path fails at once, and written before a pipe can close. */
static Status predict_and_write(Invocation *call, Predict *predict, const char *format,
                                const char *aside)
{
    Targets targets = {0};
    bool going = take_paths(call, 0);
    EACH (report, call->reports)
        going =
            going && add_target(call, &targets, report.format, destination_open(call, report.path));
    if (aside)
        add_target(call, &targets, aside, destination_stderr(call));
    if (!going || !add_target(call, &targets, format, destination_open(call, call->main.path)) ||
        !fetch_first(call))
        return STATUS_TROUBLE;

    preadmit_error *error = NULL;
    preadmit_prediction *prediction = predict(call, &error);
    if (!prediction) {
        complain_of(error);
        return STATUS_TROUBLE;
    }
    Status status = preadmit_prediction_passes(prediction) ? STATUS_PASSED : STATUS_FINDINGS;
    EACH (target, targets) {
        error = NULL;
        preadmit_write(prediction, target.format, destination_sink(target.destination), &error);
        if (!destination_conclude(target.destination, error))
            status = STATUS_TROUBLE;
    }
    leave_behind(prediction);
    return status;
}

static preadmit_prediction *check(Invocation *call, preadmit_error **error)
{
    return preadmit_check(call->options, error);
}

static preadmit_prediction *render(Invocation *call, preadmit_error **error)
{
    return preadmit_render(call->options, error);
}

static preadmit_prediction *discover(Invocation *call, preadmit_error **error)
{
    return preadmit_discover(call->options, error);
}

static bool read_cluster(void *context, const char *queries, const char **objects,
                         const char **unread)
{
    const Invocation *call = context;
    ClusterState state;
    if (!kubectl_read(call, queries, &state))
        return false;
    *objects = state.objects.text;
    *unread = text_join(call->arena, state.unread, "\n");
    return true;
}

static preadmit_prediction *plan(Invocation *call, preadmit_error **error)
{
    return preadmit_plan(call->options, read_cluster, call, error);
}

Status run_plan(Invocation *call)
{
    bool asks = !strings_contain(call->given, "live") && !strings_contain(call->given, "namespace");
    const char *ns = asks ? kubectl_namespace(call) : NULL;
    if (ns)
        set_option(call, "namespace", ns);
    if (call->fetches)
        set_option(call, "all", "true");
    return predict_and_write(call, plan, call->main.format, NULL);
}

Status run_check(Invocation *call)
{
    set_option(call, "no-objects", "true");
    return predict_and_write(call, check, call->main.format, NULL);
}

Status run_mutate(Invocation *call)
{
    call->style = call->style ? call->style : PREADMIT_QUIET;
    return predict_and_write(call, check, "objects", call->main.format);
}

Status run_render(Invocation *call)
{
    call->style = PREADMIT_QUIET;
    return predict_and_write(call, render, "objects", "text");
}

Status run_clusters(Invocation *call)
{
    set_option(call, "fail-on", "never");
    bool json = text_equal(call->main.format, "json");
    return predict_and_write(call, discover, json ? "clusters-json" : "clusters", NULL);
}

Status run_baseline(Invocation *call)
{
    set_option(call, "all", "true");
    set_option(call, "no-baseline", "true");
    set_option(call, "fail-on", "never");
    return predict_and_write(call, check, "baseline", NULL);
}
