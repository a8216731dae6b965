/* OpenShift Templates, as `oc process` renders them when it is given no parameter. */
#ifndef RENDER_OBJECTS_TEMPLATE_H
#define RENDER_OBJECTS_TEMPLATE_H

#include "render/objects/output.h"

bool is_openshift_template(Node object);
/* In the arena of `faults`. A value that needs a generated parameter, or a required one without a
 * default, stays as written and has VALUE_UNKNOWN. */
Nodes template_objects(Rendered *faults, Node template);

#endif
