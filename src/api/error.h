/* Turns an Error into the public preadmit_error. */
#ifndef API_ERROR_H
#define API_ERROR_H

#include "base/error.h"
#include "preadmit/preadmit.h"

/* Copies the failure to `*to`, unless `to` is NULL. Returns false. */
bool error_export(const Error *error, preadmit_code code, preadmit_error **to);

#endif
