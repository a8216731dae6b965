/* From two states of the files to the edits of each cluster. */
#ifndef WORKSPACE_COMPARE_COMPARE_H
#define WORKSPACE_COMPARE_COMPARE_H

#include "workspace/clusters/layout.h"

/* Objects that are read beside the states. */
typedef struct {
    const char *cluster; /* NULL: of every cluster */
    bool live;           /* else context */
    Rendered *objects;
} ExtraInput;

typedef VECTOR(ExtraInput) ExtraInputs;

typedef struct {
    State *state; /* the new one */
    const FileChanges *step;
    const Advance *advance;
    const Layout *layout;
    const Layout *old_layout; /* NULL: there is no old state */
    State *old_state;         /* NULL where `state` was advanced from it */
    Strings narrowed;         /* only what these paths affect is an edit; none: everything */
    ExtraInputs extra_inputs;
    bool parses_late; /* there is no old state, and manifests may be left unparsed */
} Transition;

/* Both live in `arena`, and borrow `transition`. */
Comparison *compare_states(Arena *arena, const Transition *transition);
/* The same comparison, with no manifest left unparsed. */
Comparison *compare_again_parsed(Arena *arena, const Comparison *comparison);
/* That of the new state. */
Snapshot *comparison_snapshot(const Comparison *comparison);
/* Of a transition from nothing: every object. */
Rendering *list_clusters(Arena *arena, const Transition *transition);

#endif
