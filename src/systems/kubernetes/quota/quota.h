/* ResourceQuota, as the system registers it. */
#ifndef SYSTEMS_KUBERNETES_QUOTA_QUOTA_H
#define SYSTEMS_KUBERNETES_QUOTA_QUOTA_H

#include "engine/system.h"

extern const Stage quota_statement_stage, quota_stage;
extern const Controller quota_controller;

#endif
