#include "generated/facts/custom_kinds.h"
#include "kube/schema.h"

/* The index of the first row whose name starts as `name` does, or later. */
static size_t first_with_initial(const char *name)
{
    unsigned letter = (unsigned)(*name - 'A');
    return letter < COUNT_OF(kind_initials) ? kind_initials[letter] : kind_count;
}

const Kind *kind_find(const char *api_version, const char *kind_name)
{
    for (size_t i = first_with_initial(kind_name);
         i < kind_count && *kind_table[i].name == *kind_name; i++)
        if (text_equal(kind_table[i].name, kind_name) &&
            text_equal(kind_table[i].api_version, api_version))
            return &kind_table[i];
    return NULL;
}

Kinds kind_versions(const char *kind)
{
    Kinds versions = {0};
    for (size_t i = first_with_initial(kind); i < kind_count && *kind_table[i].name == *kind; i++) {
        if (text_equal(kind_table[i].group_kind, kind))
            versions =
                (Kinds){versions.count ? versions.items : &kind_table[i], versions.count + 1};
        else if (versions.count)
            break;
    }
    return versions;
}

Kinds kind_all(void)
{
    return (Kinds){kind_table, kind_count};
}

bool kind_is_served(const Kind *kind, int release)
{
    return kind->since <= release && release <= kind->until;
}

Scope kind_scope(const char *kind)
{
    const Kind *known = kind_versions(kind).items;
    if (known)
        return known->scope;
    Node scope = node_member(node_member(facts_custom_kinds(), kind), "scope");
    return !node_exists(scope)         ? SCOPE_UNKNOWN
           : node_is(scope, "Cluster") ? SCOPE_CLUSTER
                                       : SCOPE_NAMESPACED;
}

const char *kind_plural(const char *kind)
{
    const Kind *known = kind_versions(kind).items;
    if (known)
        return known->plural;
    Node plural = node_member(node_member(facts_custom_kinds(), kind), "plural");
    return node_exists(plural) ? node_text(plural) : NULL;
}

const Schema *schema_of(const char *api_version, const char *kind_name)
{
    const Kind *kind = kind_find(api_version, kind_name);
    return kind ? kind->schema : NULL;
}

const Schema *schema_of_metadata(void)
{
    return schema_member(schema_of("v1", "Pod"), "metadata");
}

const Field *schema_field(const Schema *schema, const char *key)
{
    if (!schema || !schema->structure)
        return NULL;
    const Field *fields = schema->structure->fields;
    size_t low = 0, high = schema->structure->count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        const char *name = fields[middle].name;
        int order = name == key     ? 0
                    : *name != *key ? (unsigned char)*name - (unsigned char)*key
                                    : strcmp(name, key);
        if (order == 0)
            return &fields[middle];
        if (order < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return NULL;
}

const Schema *schema_member(const Schema *schema, const char *key)
{
    if (!schema || !schema->structure)
        return schema && schema->type == SCHEMA_MAP ? schema->element : NULL;
    const Field *field = schema_field(schema, key);
    return field ? field->schema : schema->structure->others;
}

const Schema *schema_item(const Schema *list)
{
    return list && list->type == SCHEMA_LIST ? list->element : NULL;
}

const char *schema_merge_key(const Schema *list)
{
    return list ? list->merge_key : NULL;
}

Scope kind_usual_scope(const char *kind)
{
    Scope scope = kind_scope(kind);
    return scope == SCOPE_UNKNOWN &&
                   node_has(node_member(facts_custom_kinds(), kind), "/usualScope")
               ? SCOPE_CLUSTER
               : scope;
}
