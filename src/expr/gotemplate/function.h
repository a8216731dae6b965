/* The functions that templates call. An empty node is Go's "no value", and null is its nil. */
#ifndef EXPR_GOTEMPLATE_FUNCTION_H
#define EXPR_GOTEMPLATE_FUNCTION_H

#include "base/buffer.h"
#include "doc/edit.h"
#include "expr/gotemplate/syntax.h"

/* On a map: see gotemplate_string_map. Documents use this flag for strings only. */
enum { VALUE_STRING_MAP = VALUE_QUOTED };

/* One render. */
typedef struct {
    GoTemplateRun *run;
    Arena *arena;
    Node data;
    bool read_secret;
} TemplateState;

typedef struct {
    TemplateState *state;
    Arena *arena;
    const char *name; /* without a leading "must" */
    const Node *args;
    size_t count;
} TemplateCall;

enum {
    /* It picks from its arguments or tests them, so unknown values within them do not matter. */
    CALL_SHALLOW = 1,
    CALL_MUTATES = 2, /* it changes its first argument in place */
};

typedef struct {
    const char *name;
    /* A letter for each: s string, i integer, b boolean, l list, m map, a anything. A "*" after
     * the last allows any number of it. */
    const char *parameters;
    Node (*call)(const TemplateCall *call);
    unsigned flags;
} TemplateFunction;

/* Each ends with a zeroed row. */
extern const TemplateFunction gotemplate_builtins[], gotemplate_text_functions[],
    gotemplate_collection_functions[], gotemplate_conversion_functions[];

/* NULL for one that is not modelled. Sprig's `mustFoo` is `foo`. */
const TemplateFunction *gotemplate_function(const char *name);
/* Checks and charges for the arguments, and calls it. */
Node gotemplate_call(TemplateState *state, const TemplateFunction *function, Nodes args);

/* To be called before a value decides anything: fails for an unknown one, notes a secret one, and
 * charges for its size. With `deep`, for all that it holds. */
bool gotemplate_use(TemplateState *state, Node value, bool deep);
/* Charges for `count` pieces of text of `size` bytes each, before they are made. */
bool gotemplate_reserve(const TemplateCall *call, size_t count, size_t size);
/* Fails as Go would: "FUNCTION `why`". */
Node gotemplate_reject(const TemplateCall *call, const char *why);
/* Fails as not modelled: "FUNCTION is not evaluated `when`". */
Node gotemplate_decline(const TemplateCall *call, const char *when);

/* Whether `if` takes it: anything but false, 0, nil and what is empty. */
bool gotemplate_is_true(Node value);
/* Whether Go holds it as a float64. */
bool gotemplate_is_float(GoTemplateHost host, Node value);
/* The keys of a map in the order in which Go ranges over and prints them. */
Strings gotemplate_sorted_keys(Arena *arena, Node map);
/* A copy that shares no list or map with `value`, so that it may be changed in place. */
Node gotemplate_copy(Arena *arena, Node value);
/* As %q prints it. */
void gotemplate_quote(Buffer *out, const char *text);
Node gotemplate_printf(const TemplateCall *call);

/* A key is found by a linear search. */
static inline size_t gotemplate_lookup_cost(Node value)
{
    return 1 + (node_is_map(value) ? node_count(value) / 64 : 0);
}

static inline const char *call_text(const TemplateCall *call, size_t index)
{
    return node_text(call->args[index]);
}

/* An argument of any type, as %v prints it. */
static inline const char *call_printed(const TemplateCall *call, Node value)
{
    return gotemplate_print(call->arena, call->state->run->host, value);
}

static inline bool call_is(const TemplateCall *call, const char *name)
{
    return text_equal(call->name, name);
}

#endif
