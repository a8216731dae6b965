/* The last guard before a report. Writers hide what carries VALUE_SECRET, but a policy can copy a
 * Secret's value into a message, a patch or a new object, and the copy carries nothing. */
#ifndef TRIAGE_SECRETS_H
#define TRIAGE_SECRETS_H

#include "triage/triage.h"

/* Goes over what the prediction has gained from `inventory` since it was `earlier`. */
void secrets_conceal(Report *report, const Prediction *earlier, Inventory *inventory);

#endif
