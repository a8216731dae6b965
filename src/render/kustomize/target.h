/* Choosing objects by kind, name, namespace, labels and annotations. */
#ifndef RENDER_KUSTOMIZE_TARGET_H
#define RENDER_KUSTOMIZE_TARGET_H

#include "base/regex.h"
#include "render/kustomize/build.h"
#include "render/kustomize/resource.h"

/* A regular expression for a whole text. Most are plain names, and are never compiled. */
typedef struct {
    const char *text;
    Regex *regex;
} Pattern;

/* A bad one fails the build at `place`, and matches nothing. */
Pattern pattern_new(Build *build, Node place, const char *text);
/* An empty pattern matches anything. */
bool pattern_matches(Pattern pattern, Bytes text);

typedef struct {
    Pattern group, version, kind, name, ns;
    Node labels, annotations; /* label selectors */
} Target;

Target target_new(Build *build, Node selector);
bool target_names_anything(const Target *target);
/* Whether any id that the resource has had fits. */
bool target_matches_an_id(const Target *target, const Resource *resource);
bool target_matches_metadata(const Target *target, const Resource *resource);
/* In order, a superset of the resources that can match. */
Positions target_candidates(Arena *arena, const Target *target, Resources *resources);
/* What a patch's `target` chooses: it goes by the original and the present id. */
Positions target_select(Build *build, Node selector, Resources *resources);
/* Whether a selector may also choose an object in a hole. One that gives a kind and a plain name,
 * and has `matched`, is taken to have found all that it is for. */
bool target_may_reach_hole(Node selector, bool matched);

#endif
