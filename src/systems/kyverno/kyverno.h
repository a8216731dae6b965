/* Kyverno: its webhooks, and its background controller. */
#ifndef SYSTEMS_KYVERNO_KYVERNO_H
#define SYSTEMS_KYVERNO_KYVERNO_H

#include "engine/system.h"

extern const System kyverno_system;

#endif
