/* The anchors that a key of a pattern or patch can be wrapped in. */
#ifndef SYSTEMS_KYVERNO_CLASSIC_ANCHOR_H
#define SYSTEMS_KYVERNO_CLASSIC_ANCHOR_H

#include "doc/node.h"

/* Each is the character that it starts with. */
typedef enum {
    ANCHOR_NONE = 0,
    ANCHOR_CONDITION = '(',
    ANCHOR_GLOBAL = '<',
    ANCHOR_EQUALITY = '=',
    ANCHOR_NEGATION = 'X',
    ANCHOR_EXISTENCE = '^',
    ANCHOR_ADDITION = '+',
} Anchor;

static inline Anchor anchor_of(const char *key)
{
    size_t open = *key != '(';
    if (open && (!*key || key[1] != '(' || !strchr("<=X^+", *key)))
        return ANCHOR_NONE;
    size_t length = strlen(key);
    return length > open + 2 && key[length - 1] == ')' ? (Anchor)*key : ANCHOR_NONE;
}

/* What the anchor wraps; `key` itself where it has none. */
const char *anchor_key(Arena *arena, const char *key);
/* Whether a key at any depth has one of `anchors`, a string of their characters. */
bool anchor_within(Node pattern, const char *anchors);

#endif
