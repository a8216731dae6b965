/* Names, selectors and rules that the API server admits and that lead nowhere. A repository is
 * rarely all that a cluster holds, so an absent target alone is no finding: it takes evidence. */
#ifndef SYSTEMS_KUBERNETES_REFERENCES_REFERENCES_H
#define SYSTEMS_KUBERNETES_REFERENCES_REFERENCES_H

#include "systems/kubernetes/workloads/startup.h"

extern const Controller name_reference_controller, namespace_reference_controller,
    selection_controller, role_rule_controller, chart_value_controller;
extern const Stage embedded_document_stage, misspelt_group_stage;

/* Adds what the workload's new pods need and certainly lack. */
void references_check_pods(Workload *workload, StartupFaults *faults);

#endif
