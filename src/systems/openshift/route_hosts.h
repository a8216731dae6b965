/* The router's claim on a host, which the API server does not check. */
#ifndef SYSTEMS_OPENSHIFT_ROUTE_HOSTS_H
#define SYSTEMS_OPENSHIFT_ROUTE_HOSTS_H

#include "engine/system.h"

extern const Controller route_host_controller;

#endif
