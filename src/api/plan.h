/* The dry run: every manifest against what one cluster holds. */
#ifndef API_PLAN_H
#define API_PLAN_H

#include "api/run.h"

preadmit_prediction *plan_predict(ApiRun *run, Error *error);

#endif
