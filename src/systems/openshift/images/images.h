/* Image streams, as the system registers them. */
#ifndef SYSTEMS_OPENSHIFT_IMAGES_IMAGES_H
#define SYSTEMS_OPENSHIFT_IMAGES_IMAGES_H

#include "engine/system.h"

extern const Stage stream_limit_stage, stream_write_stage;
extern const Controller stream_write_controller, image_removal_controller;

#endif
