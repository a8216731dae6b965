#include "systems/kubernetes/validation/names.h"

#include "systems/kubernetes/validation/field_error.h"

Node names_add(Request *req, Names *names, const char *name, Node holder)
{
    const Value *earlier = map_get(&names->holders, name);
    if (!earlier)
        map_put(req->arena, &names->holders, name, holder.value);
    return node_of(earlier);
}

void names_add_items(Request *req, Names *names, Node list)
{
    EACH_ITEM (item, list) {
        Node name = node_member(item, "name");
        names->open |= node_has_flag(name, VALUE_UNKNOWN);
        if (node_exists(name))
            names_add(req, names, node_text(name), item);
    }
    names->open |= node_has_flag(list, VALUE_UNKNOWN);
}

Node names_need(Request *req, const Names *names, Node name, const char *what)
{
    const Value *holder = map_get(&names->holders, node_text(name));
    if (holder || names->open || !node_exists(name) ||
        has_too_many_findings(req, RULE_API_UNDEFINED_NAME))
        return node_of(holder);
    Strings known = {0};
    EACH (entry, names->holders.entries)
        PUSH(req->arena, &known, entry.key);
    field_not_found(req, name, known, what);
    return NO_NODE;
}
