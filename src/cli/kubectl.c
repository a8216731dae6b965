#include "cli/kubectl.h"

#include "base/map.h"
#include "base/process.h"

enum { MOST_NAMED = 6 };

typedef struct {
    const Invocation *call;
    ClusterState *state;
    Map served, unserved; /* sets of resources */
    Strings refused;      /* resources, in any namespace */
    size_t answers;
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
    if (text_equal(ns, "*")) {
        PUSH(arena, &command, "--all-namespaces");
    } else if (!text_equal(ns, "-")) {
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

static void keep(Fetcher *fetcher, const Map *groups, const char *yaml)
{
    Buffer *objects = &fetcher->state->objects;
    buffer_format(objects, "%s%s", objects->length && *yaml ? "---\n" : "", yaml);
    fetcher->answers++;
    EACH (group, groups->entries)
        map_add(fetcher->call->arena, &fetcher->served, group.key);
}

static const char *last_line(Arena *arena, const char *text)
{
    text = text_trim(arena, text);
    return strrchr(text, '\n') ? strrchr(text, '\n') + 1 : text;
}

/* It goes on without a resource that the cluster lacks or refuses. */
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
        return complain("%s; reading a cluster needs kubectl on PATH", error.message);
    if (kubectl.status == 0) {
        keep(fetcher, &groups, kubectl.out.data);
        return true;
    }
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
        strings_add_once(arena, &fetcher->refused, groups.entries.items[0].key);
        PUSH(arena, &fetcher->state->unread,
             text_concat(arena, ns, " ", groups.entries.items[0].key));
    }
    return true;
}

/* Lists that were served once are asked for together, which saves a call for each row. */
static bool is_known_list(const Fetcher *fetcher, Strings words)
{
    EACH (word, words)
        if (strchr(word, '/') ||
            !(map_get(&fetcher->served, word) || map_get(&fetcher->unserved, word)))
            return false;
    return true;
}

bool kubectl_read(const Invocation *call, const char *queries, ClusterState *state)
{
    Arena *arena = call->arena;
    Fetcher fetcher = {.call = call, .state = state};
    *state = (ClusterState){.objects = buffer_new(arena)};
    Map later = {0};
    EACH (line, text_split(arena, text_trim(arena, queries), '\n')) {
        Strings all = text_split(arena, line, ' '), words = {all.items + 1, all.count - 1, 0};
        if (is_known_list(&fetcher, words)) {
            Strings *lists = map_ensure(arena, &later, all.items[0], sizeof(Strings));
            EACH (word, words)
                PUSH(arena, lists, word);
        } else if (!fetch(&fetcher, all.items[0], words)) {
            return false;
        }
    }
    EACH (ns, later.entries)
        if (!fetch(&fetcher, ns.key, *(Strings *)ns.value))
            return false;
    /* What is left of a Node depends on the pods of every namespace. */
    if (map_get(&fetcher.served, "nodes") && !fetch(&fetcher, "*", text_split(arena, "pods", ' ')))
        return false;
    if (fetcher.refused.count && !fetcher.answers)
        return complain(
            "you may read nothing of this cluster: docs/ci.md has a role that is enough");
    if (fetcher.refused.count)
        complain("left out of the snapshot, since you may not read them: %s",
                 text_join_some(arena, fetcher.refused, MOST_NAMED));
    return true;
}

const char *kubectl_namespace(const Invocation *call)
{
    Arena *arena = call->arena;
    Strings command =
        text_split(arena, "kubectl config view --minify -o jsonpath={..namespace}", ' ');
    if (call->kube_context)
        PUSH(arena, &command, text_concat(arena, "--context=", call->kube_context, ""));
    Finished kubectl;
    if (!process_run(arena, command, &kubectl, &(Error){.arena = arena}) || kubectl.status)
        return NULL;
    const char *ns = text_trim(arena, kubectl.out.data);
    return *ns && !ns[strspn(ns, "abcdefghijklmnopqrstuvwxyz0123456789-")] ? ns : NULL;
}
