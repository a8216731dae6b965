/* The rule catalogue, compiled from rules/catalogue/. "generated/catalogue/AREA.h" names each
 * rule of an area: RULE_AREA_SLUG. */
#ifndef FINDINGS_RULE_H
#define FINDINGS_RULE_H

#include "doc/node.h"

typedef enum { LEVEL_NOTE, LEVEL_WARNING, LEVEL_ERROR } Level;

typedef struct Rule {
    const char *id;
    Level level;
    /* It says what happens to each change, so it is reported though the old state had its cause. */
    bool recurs;
    const char *summary, *reason, *fix;
    /* A map. `after`, `before` and `live` are manifests, `args` a list of flags, and `files`
     * maps paths to texts, for an example that needs a tree. */
    const Value *example;
    /* Where two released rules became one, each is the other's synonym: what a user's config,
     * comment or baseline says of either id holds for both. */
    const struct Rule *synonym;
    const Value *fields; /* of an alias: the list of fields that its fingerprints may hash */
    const char
        *baselined_as; /* a rule under which an earlier release reported some of its findings */
} Rule;

typedef const Rule *RuleId;

/* In order of id; ends with NULL. */
extern const RuleId rule_catalogue[];

/* NULL for an unknown id. */
RuleId rule_find(const char *id);
const char *level_name(Level level);

#endif
