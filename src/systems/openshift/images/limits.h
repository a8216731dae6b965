/* LimitRanges of the type openshift.io/ImageStream. */
#ifndef SYSTEMS_OPENSHIFT_IMAGES_LIMITS_H
#define SYSTEMS_OPENSHIFT_IMAGES_LIMITS_H

#include "engine/request.h"

/* Denies a request that turns the stream `old` into `stream`, if that goes over a limit. */
void check_stream_limits(Request *req, Node old, Node stream);

#endif
