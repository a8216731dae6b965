/* Autogen for the CEL kinds: a policy for pods is copied to the controllers that make them. */
#ifndef SYSTEMS_KYVERNO_CEL_AUTOGEN_H
#define SYSTEMS_KYVERNO_CEL_AUTOGEN_H

#include "doc/node.h"

/* Copies of a ValidatingPolicy's or MutatingPolicy's `spec`, with their constraints on controllers
 * and their expressions moved under the pod template. */
Nodes cel_autogen_specs(Arena *arena, Node spec);
/* The first mutation that fails on every controller, since autogen leaves the name of a type in it
 * that no longer fits its place; empty where there is none. */
Node cel_autogen_misnamed(Arena *arena, Node spec);

#endif
