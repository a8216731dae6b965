#include "doc/edit.h"
#include "doc/pointer.h"
#include "systems/kubernetes/podsecurity/constraints/parts.h"

Objection *object_to(Check *check, Node at, const char *format, ...)
{
    if (node_has_flag(at, VALUE_UNKNOWN))
        return NEW(check->arena, Objection);
    va_list arguments;
    va_start(arguments, format);
    Objection objection = {.at = at, .text = text_vformat(check->arena, format, arguments)};
    va_end(arguments);
    PUSH(check->arena, &check->objections, objection);
    return &check->objections.items[check->objections.count - 1];
}

Trial constraint_try(Arena *arena, const Constraint *constraint, Node pod)
{
    pod = constraint_default(arena, constraint, pod);
    Check check = {
        .arena = arena, .constraint = constraint, .pod = pod, .spec = node_member(pod, "spec")};
    check_privileges(&check);
    check_volumes_allowed(&check);
    check_identity(&check);
    return (Trial){constraint, pod, check.objections};
}

Node trial_accept(Arena *arena, const Trial *trial, const char *annotation)
{
    return node_set_text(arena, with_seccomp_fields(arena, trial->pod),
                         pointer_add(arena, "/metadata/annotations", annotation),
                         trial->constraint->name);
}

const Trial *trials_closest(Trials trials)
{
    const Trial *closest = NULL;
    EACH_REF (trial, trials)
        if (!closest || trial->objections.count < closest->objections.count)
            closest = trial;
    return closest;
}

void trials_explain(Trials trials, Finding *finding)
{
    const Trial *closest = trials_closest(trials);
    if (!closest)
        return;
    finding_relate(finding, node_get(closest->constraint->object, "/metadata/name"),
                   "the policy that comes closest");
    if (trials.count == 1 && closest->objections.count == 1)
        return;
    EACH (trial, trials) {
        Strings texts = {0};
        EACH (objection, trial.objections)
            PUSH(finding->arena, &texts, objection.text);
        finding_detail(finding, "under %s:\n  %s", trial.constraint->name,
                       text_join(finding->arena, texts, "\n  "));
    }
}

IdRanges id_ranges_of(Arena *arena, Node list)
{
    IdRanges ranges = {0};
    EACH_ITEM (range, list)
        PUSH(arena, &ranges,
             (IdRange){node_int(node_member(range, "min"), 0),
                       node_int(node_member(range, "max"), 0)});
    return ranges;
}
