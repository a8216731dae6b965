/* Only types: every chain starts at the variable `authorizer`, which is unknown offline. */
#include "expr/cel/library/library.h"

#define GROUP "kubernetes.authorization.GroupCheck"
#define PATH "kubernetes.authorization.PathCheck"
#define DECISION "kubernetes.authorization.Decision"

const CelFunction cel_authorizer_functions[] = {
    {".path", CEL_AUTHORIZER " string : " PATH, NULL, 0},
    {".group", CEL_AUTHORIZER " string : " GROUP, NULL, 0},
    {".serviceAccount", CEL_AUTHORIZER " string string : " CEL_AUTHORIZER, NULL, 0},
    {".resource", GROUP " string : " CEL_RESOURCE_CHECK, NULL, 0},
    {".subresource", CEL_RESOURCE_CHECK " string : " CEL_RESOURCE_CHECK, NULL, 0},
    {".namespace", CEL_RESOURCE_CHECK " string : " CEL_RESOURCE_CHECK, NULL, 0},
    {".name", CEL_RESOURCE_CHECK " string : " CEL_RESOURCE_CHECK, NULL, 0},
    {".fieldSelector", CEL_RESOURCE_CHECK " string : " CEL_RESOURCE_CHECK, NULL, 0},
    {".labelSelector", CEL_RESOURCE_CHECK " string : " CEL_RESOURCE_CHECK, NULL, 0},
    {".check", CEL_RESOURCE_CHECK " string : " DECISION, NULL, 0},
    {".check", PATH " string : " DECISION, NULL, 0},
    {".allowed", DECISION " : bool", NULL, 0},
    {".errored", DECISION " : bool", NULL, 0},
    {".reason", DECISION " : string", NULL, 0},
    {".error", DECISION " : string", NULL, 0},
    {0},
};
