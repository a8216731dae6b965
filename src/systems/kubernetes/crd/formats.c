#include "systems/kubernetes/crd/formats.h"

#include "base/map.h"
#include "base/timestamp.h"
#include "generated/facts/crd_formats.h"
#include "kube/address.h"

Regex *crd_pattern(Cluster *cluster, const char *pattern)
{
    static const char key = 0;
    Arena *arena = cluster_arena(cluster);
    Map *compiled = cluster_state(cluster, &key, sizeof(Map));
    Regex *regex = map_get(compiled, pattern);
    if (!regex && (regex = regex_compile(arena, pattern, &(Error){.arena = arena})))
        map_put(arena, compiled, text_copy(arena, pattern), regex);
    return regex;
}

/* The format's pattern has matched, so there is a whole date. */
static bool starts_with_real_date(const char *text)
{
    char midnight[] = "0000-00-00T00:00:00Z";
    memcpy(midnight, text, strcspn(midnight, "T"));
    return timestamp_parse(midnight, &(Timestamp){0});
}

static bool is_address(const char *text)
{
    return address_parse(text, &(Address){0});
}

static bool is_block(const char *text)
{
    return address_parse_block(text, &(Address){0});
}

static bool passes(const char *check, const char *text)
{
    static const struct {
        const char *name;
        bool (*holds)(const char *text);
    } checks[] = {{"date", starts_with_real_date}, {"address", is_address}, {"block", is_block}};
    for (size_t i = 0; i < COUNT_OF(checks); i++)
        if (text_equal(check, checks[i].name))
            return checks[i].holds(text);
    return true;
}

const char *crd_format_error(Cluster *cluster, const char *format, Bytes text)
{
    Node known = node_member(facts_crd_formats(), format);
    if (!node_exists(known))
        return NULL;
    bool fits =
        regex_test(crd_pattern(cluster, node_text_at(known, "/pattern")), text) != REGEX_MISS &&
        passes(node_text_at(known, "/check"), text.data);
    return fits ? NULL : node_text_at(known, "/example");
}
