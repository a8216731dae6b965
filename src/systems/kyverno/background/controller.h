/* Kyverno's background controller: it generates objects and mutates existing ones. */
#ifndef SYSTEMS_KYVERNO_BACKGROUND_CONTROLLER_H
#define SYSTEMS_KYVERNO_BACKGROUND_CONTROLLER_H

#include "engine/system.h"

/* Notes each request that goes through, for the controller to answer. */
extern const Stage kyverno_event_stage;
extern const Controller kyverno_background_controller;

#endif
