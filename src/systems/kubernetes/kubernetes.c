#include "systems/kubernetes/kubernetes.h"

static const Stage *const stages[] = {
    NULL,
};

static const Controller *const controllers[] = {
    NULL,
};

const System kubernetes_system = {
    .name = "kubernetes", .stages = stages, .controllers = controllers};
