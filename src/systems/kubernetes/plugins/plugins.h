/* The default admission plugins that shape pods and claims. */
#ifndef SYSTEMS_KUBERNETES_PLUGINS_PLUGINS_H
#define SYSTEMS_KUBERNETES_PLUGINS_PLUGINS_H

#include "engine/system.h"

extern const Stage limit_range_defaults_stage, limit_range_stage;
extern const Stage service_account_stage, priority_stage, default_tolerations_stage;
extern const Stage default_storage_class_stage, runtime_class_stage;

#endif
