/* Running a background rule for a trigger, and writing and deleting what it makes. */
#ifndef SYSTEMS_KYVERNO_BACKGROUND_DOWNSTREAM_H
#define SYSTEMS_KYVERNO_BACKGROUND_DOWNSTREAM_H

#include "systems/kyverno/background/ledger.h"

#define BACKGROUND_CONTROLLER "kyverno"

/* A request that went through. */
typedef struct {
    Object *object;
    Operation operation;
    Node old;
    const User *user;
    const char *by;
    bool unprompted; /* as in a Review */
} Event;

/* Whether the background controller made the request. */
bool event_is_from_kyverno(const Event *event);
/* An object that exists, as a rule sees it when nobody has written it. */
Event downstream_standing_event(Object *trigger);
/* What `rule` would make if the trigger were sent again. */
Downstreams downstream_rehearse(Cluster *cluster, const KyvernoRule *rule, Object *trigger);
/* What `rule` gives for `object`, which is that of the event before or after it. */
RuleResult downstream_evaluate(Cluster *cluster, const KyvernoRule *rule, const Event *event,
                               Node object);
/* Runs `rule` for the event, writes its products and reports what fails. */
ResultStatus downstream_serve(Cluster *cluster, const KyvernoRule *rule, const Event *event);
/* Brings the downstreams of these links up to date with their rules, triggers and sources, where
 * Kyverno does. Returns the others that now differ from what they would be made as. */
Links downstream_refresh(Cluster *cluster, Links links);
/* Why a rule leaves those, as in "does not synchronize". */
const char *downstream_why_stale(const KyvernoRule *rule);
/* Returns the links whose downstream was there and is now gone. */
Links downstream_delete(Cluster *cluster, Links links, const Object *cause);
/* Deletes and reports what was not written again since these links were looked up. */
void downstream_delete_unmade(Cluster *cluster, Links links, const Object *cause);
/* Takes the policy's labels off, and breaks the link. */
void downstream_release(Cluster *cluster, Link *link, const Object *cause);

/* "ConfigMap shop/settings and 2 more", of at least one link. */
const char *downstream_names(Arena *arena, Links links);
/* NULL unless it is stored. */
Object *downstream_find(Cluster *cluster, Identity id);

#endif
