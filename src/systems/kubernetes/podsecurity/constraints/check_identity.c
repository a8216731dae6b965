/* Who a pod runs as: users, groups and SELinux labels. */
#include "kube/pod_spec.h"
#include "systems/kubernetes/podsecurity/constraints/parts.h"

static const char *ranges_text(Arena *arena, IdRanges ranges)
{
    Strings parts = {0};
    EACH (range, ranges)
        PUSH(arena, &parts,
             range.min == range.max
                 ? text_from_int(arena, range.min)
                 : text_format(arena, "%lld-%lld", (long long)range.min, (long long)range.max));
    return text_join(arena, parts, " or ");
}

/* `whose` is NULL for the pod's own value. */
static void check_id(Check *check, const Ids *ids, Node id, const char *field, const char *whose)
{
    int64_t number = node_int(id, 0);
    if (ids->rule == IDS_ANY || !node_is_set(id) || node_has_flag(id, VALUE_UNKNOWN) ||
        (ids->rule == IDS_NON_ROOT && number))
        return;
    EACH (range, ids->ranges)
        if (number >= range.min && number <= range.max)
            return;
    const char *wanted =
        ids->rule == IDS_NON_ROOT ? "not be root"
        : ids->rule == IDS_ALLOTTED
            ? "be in the namespace's range"
            : text_concat(check->arena, "be ", ranges_text(check->arena, ids->ranges), "");
    object_to(check, id, "%s%s%s is %lld, and must %s", field, whose ? " of container " : "",
              whose ? whose : "", (long long)number, wanted)
        ->doubtful = ids->rule == IDS_ALLOTTED && number;
}

/* "s0:c26,c15" is "s0:c15,c26". */
static const char *sorted_level(Arena *arena, const char *level)
{
    const char *colon = strchr(level, ':');
    if (!colon)
        return level;
    Strings categories = text_split(arena, colon + 1, ',');
    SORT(arena, categories, strings_compare);
    return text_concat(arena, text_slice(arena, level, (size_t)(colon - level)), ":",
                       text_join(arena, categories, ","));
}

static void check_se_linux(Check *check, Node options)
{
    static const char *const keys[] = {"level", "role", "type", "user"};
    const Constraint *constraint = check->constraint;
    if (!constraint->fixes_se_linux || !node_is_set(options))
        return;
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        Node own = node_member(options, keys[i]);
        const char *wanted = node_text(node_member(constraint->se_linux, keys[i]));
        if (i == 0 && constraint->level_is_allotted)
            object_to(check, own, "the SELinux level must be the namespace's")->doubtful =
                node_is_set(own);
        else if (!text_equal(sorted_level(check->arena, node_text(own)),
                             sorted_level(check->arena, wanted)))
            object_to(check, own, "the SELinux %s must be %s", keys[i], *wanted ? wanted : "unset");
    }
}

/* The pod's value counts only where a container inherits it, and then once. */
static Node inherited(Node spec, const char *key)
{
    EACH_CONTAINER (container, spec)
        if (!node_is_set(node_member(node_member(container, "securityContext"), key)))
            return effective_setting(spec, container, key);
    return NO_NODE;
}

static void check_user(Check *check, Node user, Node group, Node non_root, const char *whose)
{
    const Constraint *constraint = check->constraint;
    check_id(check, &constraint->user, user, "runAsUser", whose);
    check_id(check, &constraint->group, group, "runAsGroup", whose);
    if (constraint->user.rule == IDS_NON_ROOT && node_is_false(non_root))
        object_to(check, non_root, "runAsNonRoot is false");
}

void check_identity(Check *check)
{
    const Constraint *constraint = check->constraint;
    Node spec = check->spec, shared = node_member(spec, "securityContext");
    check_user(check, inherited(spec, "runAsUser"), inherited(spec, "runAsGroup"),
               inherited(spec, "runAsNonRoot"), NULL);
    check_se_linux(check, node_member(shared, "seLinuxOptions"));
    EACH_CONTAINER (container, spec) {
        Node own = node_member(container, "securityContext");
        check_user(check, node_member(own, "runAsUser"), node_member(own, "runAsGroup"),
                   node_member(own, "runAsNonRoot"), node_text_at(container, "/name"));
        check_se_linux(check, node_member(own, "seLinuxOptions"));
    }
    check_id(check, &constraint->fs_group, node_member(shared, "fsGroup"), "fsGroup", NULL);
    EACH_ITEM (id, node_member(shared, "supplementalGroups"))
        check_id(check, &constraint->supplemental_groups, id, "a supplemental group", NULL);
}
