/* What Argo CD refuses of Applications and ApplicationSets that the API server admits. What they
 * apply is worked out in render/argocd. */
#ifndef SYSTEMS_ARGOCD_ARGOCD_H
#define SYSTEMS_ARGOCD_ARGOCD_H

#include "engine/system.h"

#define APPLICATION_KIND "Application.argoproj.io"

extern const System argo_cd_system;

extern const Stage generator_stage;
extern const Controller project_controller, destination_controller;

#endif
