/* The labels by which Kyverno finds what it has generated. */
#ifndef SYSTEMS_KYVERNO_BACKGROUND_LABELS_H
#define SYSTEMS_KYVERNO_BACKGROUND_LABELS_H

#include "systems/kyverno/background/ledger.h"

/* The link's product with its labels. Those for a uid are there only where --live gives it. */
Node labels_add(Cluster *cluster, const Link *link);
Node labels_remove_policy(Arena *arena, Node object);
bool labels_name_policy(Node object, const KyvernoRule *rule);

#endif
