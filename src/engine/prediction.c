#include "engine/prediction.h"

const char *action_name(Action action)
{
    static const char *const names[] = {
        [ACTION_NONE] = "none",     [ACTION_CREATE] = "create",     [ACTION_UPDATE] = "update",
        [ACTION_DELETE] = "delete", [ACTION_RECREATE] = "recreate", [ACTION_ORPHAN] = "orphan",
    };
    return names[action];
}

const char *verdict_name(Verdict verdict)
{
    static const char *const names[] = {
        [VERDICT_ADMITTED] = "admitted",
        [VERDICT_UNKNOWN] = "unknown",
        [VERDICT_DENIED] = "denied",
    };
    return names[verdict];
}

const char *outcome_name(Outcome outcome)
{
    static const char *const names[] = {
        [OUTCOME_COMPLETE] = "complete",
        [OUTCOME_HELD] = "held",
        [OUTCOME_BLOCKED] = "blocked",
        [OUTCOME_UNKNOWN] = "unknown",
    };
    return names[outcome];
}
