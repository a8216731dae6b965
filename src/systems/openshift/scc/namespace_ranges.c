#include "systems/openshift/scc/namespace_ranges.h"

#include "doc/edit.h"
#include "kube/kind.h"

enum { HIGHEST_PORT = 65535 };

/* "START/SIZE" or "START-END", joined by commas. None if any is malformed. */
static IdRanges parse_blocks(Arena *arena, Node annotation)
{
    IdRanges ranges = {0};
    if (!node_is_string(annotation))
        return ranges;
    EACH (block, text_split(arena, node_text(annotation), ',')) {
        size_t length = strcspn(block, "/-");
        int64_t start, other;
        if (!block[length] || !text_to_int(text_slice(arena, block, length), &start) ||
            !text_to_int(block + length + 1, &other) || start > UINT32_MAX || other > UINT32_MAX ||
            other < 0)
            return (IdRanges){0};
        PUSH(arena, &ranges, (IdRange){start, block[length] == '/' ? start + other - 1 : other});
    }
    return ranges;
}

NamespaceRanges namespace_ranges_of(Arena *arena, Node namespace_metadata)
{
    Node notes = node_member(namespace_metadata, "annotations");
    NamespaceRanges ranges = {
        .users = parse_blocks(arena, node_member(notes, "openshift.io/sa.scc.uid-range")),
        .groups =
            parse_blocks(arena, node_member(notes, "openshift.io/sa.scc.supplemental-groups")),
        .level = node_text(node_member(notes, "openshift.io/sa.scc.mcs"))};
    if (!ranges.groups.count)
        ranges.groups = ranges.users;
    return ranges;
}

static IdRanges one_range(Arena *arena, int64_t min, int64_t max)
{
    IdRanges ranges = {0};
    PUSH(arena, &ranges, (IdRange){min, max});
    return ranges;
}

static Ids must_be_in(IdRanges ranges)
{
    return (Ids){ranges.count ? IDS_MUST : IDS_ALLOTTED, ranges};
}

static Ids user_ids(Arena *arena, Node strategy, IdRanges allotted)
{
    Node type = node_member(strategy, "type");
    int64_t only = node_int(node_member(strategy, "uid"), 0);
    if (node_is(type, "MustRunAs"))
        return must_be_in(one_range(arena, only, only));
    if (!node_is(type, "MustRunAsRange"))
        return (Ids){.rule = node_is(type, "MustRunAsNonRoot") ? IDS_NON_ROOT : IDS_ANY};
    if (!node_has(strategy, "/uidRangeMin") && !node_has(strategy, "/uidRangeMax"))
        return must_be_in(allotted);
    return must_be_in(one_range(arena, node_int(node_member(strategy, "uidRangeMin"), 0),
                                node_int(node_member(strategy, "uidRangeMax"), 0)));
}

static Ids group_ids(Arena *arena, Node strategy, IdRanges allotted)
{
    if (!node_is(node_member(strategy, "type"), "MustRunAs"))
        return (Ids){.rule = IDS_ANY};
    IdRanges own = id_ranges_of(arena, node_member(strategy, "ranges"));
    return must_be_in(own.count ? own : allotted);
}

static void read_se_linux(Arena *arena, Constraint *constraint, const char *level)
{
    Node context = node_member(constraint->spec, "seLinuxContext");
    constraint->fixes_se_linux = node_is(node_member(context, "type"), "MustRunAs");
    constraint->se_linux = node_member(context, "seLinuxOptions");
    if (*node_text_at(constraint->se_linux, "/level"))
        return;
    if (*level)
        constraint->se_linux = node_set_text(arena, constraint->se_linux, "/level", level);
    else
        constraint->level_is_allotted = true;
}

const Constraint *scc_constraint(Arena *arena, const Candidate *candidate,
                                 const NamespaceRanges *ranges)
{
    Node scc = candidate->scc;
    IdRanges groups = ranges->groups;
    /* Of the groups, only the very first may own volumes. */
    IdRanges first_group =
        groups.count ? one_range(arena, groups.items[0].min, groups.items[0].min) : groups;
    Constraint *constraint = NEW(arena, Constraint);
    *constraint = (Constraint){
        .name = candidate->name,
        .object = scc,
        .spec = scc,
        .user = user_ids(arena, node_member(scc, "runAsUser"), ranges->users),
        .fs_group = group_ids(arena, node_member(scc, "fsGroup"), first_group),
        .supplemental_groups = group_ids(arena, node_member(scc, "supplementalGroups"), groups),
        .any_volume = !node_has(scc, "/volumes"),
        .host_path = node_is_true(node_member(scc, "allowHostDirVolumePlugin")) ? HOST_PATH_ALLOWED
                                                                                : HOST_PATH_REFUSED,
        .privileged = node_is_true(node_member(scc, "allowPrivilegedContainer")),
        .host_network = node_is_true(node_member(scc, "allowHostNetwork")),
        .host_pid = node_is_true(node_member(scc, "allowHostPID")),
        .host_ipc = node_is_true(node_member(scc, "allowHostIPC")),
        .needs_user_namespace = node_is(node_member(scc, "userNamespaceLevel"), "RequirePodLevel"),
        .any_proc_mount = true,
        .sysctl_release = RELEASE_DEFAULT,
        .marks_non_root = true,
        .spares_privileged = true,
    };
    if (node_is_true(node_member(scc, "allowHostPorts")))
        constraint->host_ports = one_range(arena, 0, HIGHEST_PORT);
    EACH_ITEM (profile, node_member(scc, "seccompProfiles")) {
        PUSH(arena, &constraint->seccomp_profiles, node_text(profile));
        if (!constraint->default_seccomp && !node_is(profile, "*"))
            constraint->default_seccomp = node_text(profile);
    }
    read_se_linux(arena, constraint, ranges->level);
    return constraint;
}
