#include "systems/kubernetes/podsecurity/constraints/rights.h"

#include "base/map.h"
#include "kube/selector.h"

Subjects subjects_of(Request *req, Node pod)
{
    Arena *arena = req->arena;
    const char *account = node_text_at(pod, "/spec/serviceAccountName");
    Subjects subjects = {.account = *account ? account : "default"};
    PUSH(arena, &subjects.users,
         text_concat(arena, text_concat(arena, "system:serviceaccount:", req->id.ns, ":"),
                     subjects.account, ""));
    PUSH(arena, &subjects.groups, "system:authenticated");
    PUSH(arena, &subjects.groups, "system:serviceaccounts");
    PUSH(arena, &subjects.groups, text_concat(arena, "system:serviceaccounts:", req->id.ns, ""));
    if (req->user->name)
        PUSH(arena, &subjects.users, req->user->name);
    EACH (group, req->user->groups)
        strings_add_once(arena, &subjects.groups, group);
    return subjects;
}

/* The bindings of one namespace, or the cluster-wide ones: a list of Objects for each subject. */
typedef struct {
    Map users, groups;
} Index;

typedef struct {
    Map indexes;  /* by namespace */
    Map mentions; /* by resource: a bool */
} Memory;

static Memory *memory_of(Cluster *cluster)
{
    return cluster_state(cluster, &rights_stage, sizeof(Memory));
}

static void forget(Request *req, Node object)
{
    (void)object;
    *memory_of(req->cluster) = (Memory){0};
}

const Stage rights_stage = {.name = "RBAC",
                            .phase = PHASE_ADMIT,
                            .kinds = KINDS(RBAC_KINDS),
                            .on = ON_ANY,
                            .commit = forget};

static void index_subject(Arena *arena, Index *index, Object *binding, Node subject)
{
    Node kind = node_member(subject, "kind");
    const char *name = node_text_at(subject, "/name"), *ns = node_text_at(subject, "/namespace");
    if (node_is(kind, "ServiceAccount"))
        name = text_format(arena, "system:serviceaccount:%s:%s", *ns ? ns : binding->id.ns, name);
    Objects *group = map_ensure(arena, node_is(kind, "Group") ? &index->groups : &index->users,
                                name, sizeof(Objects));
    PUSH(arena, group, binding);
}

static const Index *index_of(Cluster *cluster, const char *ns)
{
    Arena *arena = cluster_arena(cluster);
    Index *index = map_get(&memory_of(cluster)->indexes, ns);
    if (index)
        return index;
    index = NEW(arena, Index);
    EACH (binding, cluster_list(cluster, *ns ? ROLE_BINDING : CLUSTER_ROLE_BINDING, ns))
        EACH_ITEM (subject, node_member(binding->stored, "subjects"))
            index_subject(arena, index, binding, subject);
    map_put(arena, &memory_of(cluster)->indexes, text_copy(arena, ns), index);
    return index;
}

typedef struct {
    Arena *arena;
    Cluster *cluster;
    const PolicyResource *resource;
    Rights rights;
} Search;

static bool lists(Node rule, const char *key, const char *wanted)
{
    return node_contains(node_member(rule, key), wanted) ||
           node_contains(node_member(rule, key), "*");
}

static void add_rules(Search *search, Node role)
{
    EACH_ITEM (rule, node_member(role, "rules")) {
        bool in_group = false;
        for (const char *const *group = search->resource->groups; *group; group++)
            in_group |= lists(rule, "apiGroups", *group);
        if (!in_group || !lists(rule, "verbs", "use") ||
            !lists(rule, "resources", search->resource->resource))
            continue;
        search->rights.all |= !node_count(node_member(rule, "resourceNames"));
        EACH_ITEM (name, node_member(rule, "resourceNames"))
            if (!node_is(name, "*"))
                strings_add_once(search->arena, &search->rights.names, node_text(name));
    }
}

/* admin gathers what edit does, and edit what view does. */
static bool is_gathered_by_builtin(const char *name, Node labels)
{
    static const struct {
        const char *role, *label;
    } ranks[] = {{"view", "rbac.authorization.k8s.io/aggregate-to-view"},
                 {"edit", "rbac.authorization.k8s.io/aggregate-to-edit"},
                 {"admin", "rbac.authorization.k8s.io/aggregate-to-admin"}};
    bool gathered = false;
    for (size_t i = 0; i < COUNT_OF(ranks); i++) {
        gathered |= node_is(node_member(labels, ranks[i].label), "true");
        if (text_equal(name, ranks[i].role))
            return gathered;
    }
    return false;
}

static void add_aggregated(Search *search, const char *name, Node selectors)
{
    EACH (part, cluster_list(search->cluster, CLUSTER_ROLE, "")) {
        Node labels = node_get(part->stored, "/metadata/labels");
        bool gathered = is_gathered_by_builtin(name, labels);
        EACH_ITEM (selector, selectors)
            gathered |= selector_matches(selector, labels);
        if (gathered)
            add_rules(search, part->stored);
    }
}

/* Returns whether the cluster makes a ClusterRole of this name by itself. */
static bool add_builtin(Search *search, const char *name)
{
    const char *prefix = search->resource->role_prefix;
    if (prefix && text_starts_with(name, prefix))
        strings_add_once(search->arena, &search->rights.names, name + strlen(prefix));
    else if (text_equal(name, "cluster-admin"))
        search->rights.all = true;
    else if (TEXT_IS_ONE_OF(name, "admin", "edit", "view"))
        add_aggregated(search, name, NO_NODE);
    else
        return text_starts_with(name, "system:");
    return true;
}

static void add_binding(Search *search, const char *own_ns, Node binding)
{
    const char *name = node_text_at(binding, "/roleRef/name");
    bool local = node_is(node_get(binding, "/roleRef/kind"), "Role");
    const char *kind = local ? ROLE : CLUSTER_ROLE, *ns = local ? own_ns : "";
    Node role = cluster_get(search->cluster, kind, ns, name);
    add_rules(search, role);
    if (node_has(role, "/aggregationRule"))
        add_aggregated(search, name, node_get(role, "/aggregationRule/clusterRoleSelectors"));
    if (!node_exists(role) && (local || !add_builtin(search, name)) &&
        cluster_presence(search->cluster, kind, ns, name) == NOT_GIVEN)
        search->rights.unseen_role = name;
}

static void add_bindings(Search *search, const Map *by_subject, Strings subjects)
{
    EACH (subject, subjects) {
        const Objects *bindings = map_get(by_subject, subject);
        if (bindings)
            EACH (binding, *bindings)
                add_binding(search, binding->id.ns, binding->stored);
    }
}

Rights rights_to_use(Request *req, Cluster *cluster, const Subjects *subjects,
                     const PolicyResource *resource)
{
    Search search = {.arena = req->arena, .cluster = cluster, .resource = resource};
    const Index *indexes[] = {index_of(cluster, ""), index_of(cluster, req->id.ns)};
    for (size_t i = 0; i < COUNT_OF(indexes); i++) {
        add_bindings(&search, &indexes[i]->users, subjects->users);
        add_bindings(&search, &indexes[i]->groups, subjects->groups);
    }
    search.rights.all |= strings_contain(subjects->groups, "system:masters");
    return search.rights;
}

bool rights_include(const Rights *rights, const char *name)
{
    return rights->all || strings_contain(rights->names, name);
}

bool granted_use_before(Cluster *cluster, const Object *object, const PolicyResource *resource)
{
    Search search = {
        .arena = cluster_arena(cluster), .cluster = cluster_before(cluster), .resource = resource};
    if (node_has(object->before, "/roleRef"))
        add_binding(&search, object->id.ns, object->before);
    else
        add_rules(&search, object->before);
    return search.rights.all || search.rights.names.count ||
           node_has(object->before, "/aggregationRule");
}

static bool any_role_mentions(Objects roles, const char *resource)
{
    EACH (role, roles) {
        const Node states[] = {role->before, role->stored};
        for (size_t i = 0; i < COUNT_OF(states); i++)
            EACH_ITEM (rule, node_member(states[i], "rules"))
                if (node_contains(node_member(rule, "resources"), resource))
                    return true;
    }
    return false;
}

bool roles_mention(Cluster *cluster, const PolicyResource *resource)
{
    const char *name = resource->resource;
    bool *mentioned = map_get(&memory_of(cluster)->mentions, name);
    if (mentioned)
        return *mentioned;
    mentioned = NEW(cluster_arena(cluster), bool);
    *mentioned = any_role_mentions(cluster_recall_all(cluster, CLUSTER_ROLE, ""), name);
    if (!*mentioned)
        EACH (ns, cluster_namespaces_with(cluster, ROLE))
            *mentioned |= any_role_mentions(cluster_recall_all(cluster, ROLE, ns), name);
    map_put(cluster_arena(cluster), &memory_of(cluster)->mentions, name, mentioned);
    return *mentioned;
}
