/* What adding, editing or removing a policy does in the background. */
#ifndef SYSTEMS_KYVERNO_BACKGROUND_POLICY_CHANGE_H
#define SYSTEMS_KYVERNO_BACKGROUND_POLICY_CHANGE_H

#include "systems/kyverno/background/downstream.h"

void kyverno_follow_policy(Cluster *cluster, const Event *event);

#endif
