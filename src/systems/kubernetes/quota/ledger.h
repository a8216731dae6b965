/* The running account of every quota: one line for each of its resources. */
#ifndef SYSTEMS_KUBERNETES_QUOTA_LEDGER_H
#define SYSTEMS_KUBERNETES_QUOTA_LEDGER_H

#include "engine/system.h"
#include "systems/kubernetes/quota/meter.h"

/* A kind of quota. Other systems offer cluster-scoped ones at QUOTA_KINDS. */
typedef struct {
    const char *kind;
    const char *spec_path, *used_path; /* of a ResourceQuota's spec and of its status.used */
    RuleId exceeded;                   /* NULL: the rules of ResourceQuota */
    bool (*covers)(Cluster *cluster, const Object *quota, const char *ns);
    /* Optional: what is in this namespace counts, but nothing there is refused. */
    bool (*spares)(Cluster *cluster, const char *ns);
} QuotaKind;

#define QUOTA_KINDS "quota kinds"

typedef struct {
    const QuotaKind *kind;
    const Object *quota;
    Node spec;
    const char *resource;
    uint64_t digest; /* of the resource and the scopes, which decide what an object costs */
    Node limit;      /* where `hard` is written */
    Meter meter;
    Quantity hard, before, used;
    Quantity peak;  /* the most that was asked for */
    Quantity asked; /* what workloads ask for beyond what they hold */
    size_t askers;  /* and how many do */
} Line;

typedef VECTOR(Line *) Lines;

/* The lines of every quota that governs a namespace. They add up its objects when first asked. */
Lines ledger_lines(Cluster *cluster, const char *ns);
/* Calls `visit` for each of those quotas, at no such cost. */
void ledger_each_quota(Cluster *cluster, const char *ns, void *context,
                       void (*visit)(void *context, const QuotaKind *kind, const Object *quota));

/* What one object costs. 0 for an empty node. */
Quantity line_cost(Line *line, Cluster *cluster, const char *kind, Node object);
/* The same for a stored object, less what is counted elsewhere, such as a workload's live pod. */
Quantity line_cost_of_stored(Line *line, Cluster *cluster, Identity id, Node object);
void line_charge(Line *line, Quantity amount);
void line_note_peak(Line *line, Quantity asked);
/* Whether `amount` more is refused. Nothing, or less, never is. */
bool line_refuses(const Line *line, Quantity amount);
/* Under which it refuses an object. */
RuleId line_rule(const Line *line);

/* Charges a deleted object again: it stays Terminating, and keeps its quota. */
void ledger_hold(Cluster *cluster, const Object *deleted);

/* Adds the sum by which `line` refuses `amount` to a finding. `in_use` may be NULL. */
void line_explain(const Line *line, Finding *finding, const char *refused, const char *in_use,
                  Quantity amount, const char *wanted);

#endif
