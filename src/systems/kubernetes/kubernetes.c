#include "systems/kubernetes/kubernetes.h"

#include "systems/kubernetes/api/api.h"
#include "systems/kubernetes/crd/crd.h"

static const Stage *const stages[] = {
    &served_stage,          &apply_stage, &decode_stage, &service_carry_over_stage,
    &custom_resource_stage, &crd_stage,   NULL,
};

static const Controller *const controllers[] = {
    NULL,
};

const System kubernetes_system = {
    .name = "kubernetes", .stages = stages, .controllers = controllers};
