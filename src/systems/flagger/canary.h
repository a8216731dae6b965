/* A Canary with its target, and the objects that Flagger makes for it. */
#ifndef SYSTEMS_FLAGGER_CANARY_H
#define SYSTEMS_FLAGGER_CANARY_H

#include "engine/system.h"
#include "systems/kubernetes/spec_check.h"

#define CANARY_KIND "Canary.flagger.app"
#define FLAGGER "flagger"

typedef struct {
    Cluster *cluster;
    Arena *arena;
    const Object *object;
    Node spec;
    const char *target_kind; /* a group kind */
    Object *target;          /* NULL unless it is stored */
    const char *label;       /* the one label that tells the primary's pods; NULL for none */
    Node value;              /* of that label in the target's selector */
    const char *service;     /* the name that clients use */
} Canary;

/* `state` is the object's stored or old form. */
Canary canary_read(Cluster *cluster, const Object *object, Node state);
bool canary_has_deployment(const Canary *canary);
bool canary_skips_analysis(const Canary *canary);
/* `name` followed by "-primary", placed where `name` is. */
Node canary_primary_name(const Canary *canary, Node name);
/* The Deployment that serves, stored or not; NULL if nothing has named it. */
Object *canary_primary(const Canary *canary);
/* Labels or annotations, less those of Flux, which would prune the copy. */
Node canary_copied_metadata(Arena *arena, Node pairs);

/* validation.c: how far Flagger gets, in the order of its work. */
typedef enum {
    CANARY_LACKS_TARGET,
    CANARY_LACKS_CONFIG,
    CANARY_LACKS_AUTOSCALER,
    CANARY_LACKS_ROUTE,
    CANARY_WORKS,
} CanaryReach;

CanaryReach canary_check(const Canary *canary, SpecCheck *check);

/* configs.c: the ConfigMaps and Secrets that the target's pods read. */
void canary_check_configs(const Canary *canary, SpecCheck *check);
Objects canary_tracked_configs(const Canary *canary, Node pod_spec);
/* The first of them whose data differs from the old state's, or NULL. */
const Object *canary_edited_config(const Canary *canary);
/* Writes the copies, and returns whether all were admitted. */
bool canary_copy_configs(const Canary *canary);
bool canary_copies_are_current(const Canary *canary);
/* `pod_spec`, reading the copies instead. */
Node canary_with_copies(const Canary *canary, Node pod_spec);

/* primary.c: creates the primary, or promotes the target to it. NULL where that is denied. */
Object *canary_write_primary(const Canary *canary, int64_t replicas);
bool canary_is_promoted(const Canary *canary);

/* autoscaler.c */
const char *canary_autoscaler_kind(const Canary *canary);
Object *canary_autoscaler(const Canary *canary);
/* An existing copy changes only with a promotion. */
void canary_copy_autoscaler(const Canary *canary, bool promotes);
bool canary_autoscaler_copy_is_current(const Canary *canary);
void canary_pause_autoscaler(const Canary *canary, bool paused);

/* traffic.c. Each returns whether all was admitted. */
bool canary_write_side_services(const Canary *canary);
bool canary_write_main_service(const Canary *canary);
void canary_restore_main_service(const Canary *canary);
bool canary_routes_by_ingress(const Canary *canary);
void canary_write_ingress(const Canary *canary);

extern const Stage canary_definition_stage;

#endif
