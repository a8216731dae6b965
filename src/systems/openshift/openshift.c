#include "systems/openshift/openshift.h"

#include "systems/openshift/cluster_quota.h"
#include "systems/openshift/images/images.h"
#include "systems/openshift/rollouts/rollouts.h"
#include "systems/openshift/route_hosts.h"
#include "systems/openshift/scc/scc.h"
#include "systems/openshift/triggers/triggers.h"

static const Stage *const stages[] = {
    &stored_images_stage,
    &trigger_annotation_stage,
    &stream_limit_stage,
    &stream_write_stage,
    &scc_stage,
    &scc_order_stage,
    NULL,
};

static const Controller *const controllers[] = {
    &stream_write_controller,
    &image_trigger_controller,
    /* At rest */
    &rollout_controller,
    &image_removal_controller,
    &route_host_controller,
    NULL,
};

static const Extension extensions[] = {
    {WORKLOAD_KINDS, &deployment_config_kind},
    {ROLLOUT_OVERRIDES, &first_image_override},
    {QUOTA_KINDS, &cluster_quota_kind},
    {0},
};

const System openshift_system = {
    .name = "openshift", .stages = stages, .controllers = controllers, .extensions = extensions};
