/* The API server, its default admission plugins and the built-in controllers. */
#ifndef SYSTEMS_KUBERNETES_KUBERNETES_H
#define SYSTEMS_KUBERNETES_KUBERNETES_H

#include "engine/system.h"

extern const System kubernetes_system;

#endif
