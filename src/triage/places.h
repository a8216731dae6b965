/* Moves what a prediction says of charts and remotes to the lines that users edit. */
#ifndef TRIAGE_PLACES_H
#define TRIAGE_PLACES_H

#include "engine/prediction.h"
#include "workspace/workspace.h"

void places_resolve(const Comparer *comparer, Prediction *prediction);

#endif
