/* `preadmit snapshot`: the library says what to fetch, and the user's kubectl fetches it. */
#include "base/buffer.h"
#include "base/map.h"
#include "base/process.h"
#include "cli/destination.h"

typedef struct {
    Invocation *call;
    Destination *destination;
    Map unserved; /* a set of the resources that this cluster lacks */
    size_t lists;
} Fetcher;

static const char *resource_of(Arena *arena, const char *word)
{
    return text_slice(arena, word, strcspn(word, "/"));
}

static Strings command_for(const Invocation *call, const char *ns, Strings words)
{
    Arena *arena = call->arena;
    Strings command = text_split(arena, "kubectl get", ' ');
    if (strchr(words.items[0], '/')) {
        EACH (word, words)
            PUSH(arena, &command, word);
    } else {
        PUSH(arena, &command, text_join(arena, words, ","));
    }
    if (!text_equal(ns, "-")) {
        PUSH(arena, &command, "--namespace");
        PUSH(arena, &command, ns);
    }
    if (call->kube_context)
        PUSH(arena, &command, text_concat(arena, "--context=", call->kube_context, ""));
    EACH (word, text_split(arena, "-o yaml --ignore-not-found --show-managed-fields", ' '))
        PUSH(arena, &command, word);
    return command;
}

/* The words, gathered by resource; less those that are known to be unserved. */
static Map by_resource(Fetcher *fetcher, Strings words)
{
    Arena *arena = fetcher->call->arena;
    Map groups = {0};
    EACH (word, words) {
        const char *resource = resource_of(arena, word);
        if (map_get(&fetcher->unserved, resource))
            continue;
        Strings *group = map_ensure(arena, &groups, resource, sizeof(Strings));
        PUSH(arena, group, word);
    }
    return groups;
}

static bool keep(Fetcher *fetcher, const char *yaml)
{
    return !*yaml ||
           (destination_write(fetcher->destination, fetcher->lists++ ? "---\n" : "") &&
            destination_write(fetcher->destination, yaml)) ||
           destination_commit(fetcher->destination);
}

static const char *last_line(Arena *arena, const char *text)
{
    text = text_trim(arena, text);
    return strrchr(text, '\n') ? strrchr(text, '\n') + 1 : text;
}

/* A snapshot may be partial, so it goes on without a resource that the cluster lacks or refuses. */
static bool fetch(Fetcher *fetcher, const char *ns, Strings wanted)
{
    Arena *arena = fetcher->call->arena;
    Map groups = by_resource(fetcher, wanted);
    Strings words = {0};
    EACH (group, groups.entries)
        EACH (word, *(Strings *)group.value)
            PUSH(arena, &words, word);
    if (!words.count)
        return true;

    Finished kubectl;
    Error error = {.arena = arena};
    if (!process_run(arena, command_for(fetcher->call, ns, words), &kubectl, &error))
        return complain("%s; a snapshot needs kubectl on PATH", error.message);
    if (kubectl.status == 0)
        return keep(fetcher, kubectl.out.data);
    bool unserved = strstr(kubectl.err.data, "doesn't have a resource type");
    if (!unserved && !strstr(kubectl.err.data, "(Forbidden)"))
        return complain("kubectl get failed with status %d: %s", kubectl.status,
                        last_line(arena, kubectl.err.data));
    if (groups.entries.count > 1) {
        EACH (group, groups.entries)
            if (!fetch(fetcher, ns, *(Strings *)group.value))
                return false;
    } else if (unserved) {
        map_put(arena, &fetcher->unserved, groups.entries.items[0].key, fetcher);
    } else {
        complain("left out of the snapshot: %s", last_line(arena, kubectl.err.data));
    }
    return true;
}

static bool collect(void *buffer, const char *bytes, size_t length)
{
    buffer_add_bytes(buffer, bytes, length);
    return true;
}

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
    preadmit_write(rendered, "queries", &(preadmit_sink){collect, &queries, 0}, NULL);
    preadmit_prediction_free(rendered);
    if (!queries.length)
        complain("there is nothing to fetch: name a path that holds manifests");
    return queries.length ? text_trim(call->arena, queries.text) : NULL;
}

Status run_snapshot(Invocation *call)
{
    Fetcher fetcher = {.call = call,
                       .destination =
                           take_paths(call, 0) ? destination_open(call, call->main.path) : NULL};
    const char *queries = fetcher.destination ? queries_of(call) : NULL;
    if (!queries)
        return STATUS_TROUBLE;
    EACH (line, text_split(call->arena, queries, '\n')) {
        Strings words = text_split(call->arena, line, ' ');
        if (!fetch(&fetcher, words.items[0], (Strings){words.items + 1, words.count - 1, 0}))
            return STATUS_TROUBLE;
    }
    return destination_commit(fetcher.destination) ? STATUS_PASSED : STATUS_TROUBLE;
}
