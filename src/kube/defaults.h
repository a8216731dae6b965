/* The defaults that no table can state. rules/schemas/ names each under `functions`.
 * Each gets a decoded struct with the tables' defaults, and returns it completed and still in
 * decoded form: the same node where there is nothing to add. */
#ifndef KUBE_DEFAULTS_H
#define KUBE_DEFAULTS_H

#include "doc/node.h"

typedef Node Defaulter(Arena *arena, int release, Node value);

Defaulter default_container, default_image_volume, default_pod, default_pod_spec, default_volume;

Defaulter default_autoscaler_behavior, default_custom_resource_names, default_job,
    default_kruise_daemon_pace, default_limit_range_item, default_namespace, default_network_policy,
    default_replication_controller, default_secret, default_service, default_service_port,
    default_stateful_set, default_stateful_set_strategy;

Defaulter default_deployment_config, default_rolling_params, default_route_tls;

/* A pod's own requests, and those with its own limits. When they are defaulted differs by
 * release. */
Node default_pod_requests(Arena *arena, Node pod_spec);
Node default_pod_resources(Arena *arena, Node pod_spec);

/* Where `path` is absent, it gets the value at `source`, if that has one. */
Node default_from(Arena *arena, Node value, const char *path, const char *source);
/* The map at `path` gets those members of `source` that it lacks. */
Node default_members(Arena *arena, Node value, const char *path, Node source);

#endif
