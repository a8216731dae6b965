#include "systems/kubernetes/spec_check.h"

#include "generated/catalogue/rollout.delivery.h"

Finding *spec_error(SpecCheck *check, Node at, const char *format, ...)
{
    Arena *arena = cluster_arena(check->cluster);
    va_list arguments;
    va_start(arguments, format);
    Finding *finding =
        finding_vnew(arena, RULE_ROLLOUT_INVALID_SPEC, node_location(at), format, arguments);
    va_end(arguments);
    PUSH(arena, &check->errors, finding);
    return finding;
}

static bool is_among(Findings findings, const char *message)
{
    EACH (finding, findings)
        if (text_equal(finding->message, message))
            return true;
    return false;
}

static void note_absence(SpecCheck *check, NeededObject needed, const Object *known)
{
    Cluster *cluster = check->cluster;
    Arena *arena = cluster_arena(cluster);
    const char *what = text_format(arena, "%.*s %s%s%s", (int)strcspn(needed.kind, "."),
                                   needed.kind, needed.ns, *needed.ns ? "/" : "", needed.name);
    bool is_missing = cluster_presence(cluster, needed.kind, needed.ns, needed.name) == MISSING;
    bool is_removed = is_missing && known && node_exists(known->before);
    const char *message = is_removed   ? text_concat(arena, "this change removes ", what, "")
                          : is_missing ? text_concat(arena, what, " does not exist", "")
                                       : text_concat(arena, what, " is in no input", "");
    if (is_among(is_missing ? check->errors : check->doubts, message))
        return;
    if (is_removed) {
        Finding *finding = spec_error(check, needed.at, "%s", message);
        finding_relate(finding, object_place(known), "removed");
        finding_fix(finding, "keep %s, or stop naming it here", what);
    } else if (is_missing) {
        finding_fix(spec_error(check, needed.at, "%s", message), "add %s, or name one that exists",
                    what);
    } else if (needed.if_not_given) {
        PUSH(arena, &check->doubts,
             finding_new(arena, needed.if_not_given, node_location(needed.at), "%s", message));
    } else {
        cluster_assume(cluster, "%s exists, though it is in no input", what);
    }
}

Object *spec_need(SpecCheck *check, NeededObject needed)
{
    needed.name = needed.name ? needed.name : node_text(needed.at);
    needed.ns = needed.ns ? needed.ns : check->object->id.ns;
    if (!*needed.name || node_has_flag(needed.at, VALUE_UNKNOWN))
        return NULL;
    Object *known = cluster_recall(check->cluster, needed.kind, needed.ns, needed.name);
    if (known && node_exists(known->stored))
        return known;
    /* A denied manifest has its own finding. */
    if (!known || !node_exists(known->manifest))
        note_absence(check, needed, known);
    return NULL;
}

void spec_report(const SpecCheck *check, const SpecCheck *known, const char *consequence)
{
    EACH (error, check->errors)
        if (!known || !is_among(known->errors, error->message))
            cluster_relay(check->cluster, check->object, error, consequence);
    EACH (doubt, check->doubts)
        if (!known || !is_among(known->doubts, doubt->message))
            cluster_relay(check->cluster, check->object, doubt, "may never work");
}
