/* The requests and limits of containers and of pods. */
#include "doc/edit.h"
#include "generated/validation/shapes.h"
#include "kube/pod_spec.h"
#include "kube/pod_total.h"
#include "systems/kubernetes/validation/names.h"
#include "systems/kubernetes/validation/parts.h"

static bool is_huge_pages(const char *name)
{
    return text_starts_with(name, HUGE_PAGES);
}

static void check_whole_pages(Request *req, Node amounts, const char *name, Node amount)
{
    Quantity page;
    if (!quantity_parse(name + strlen(HUGE_PAGES), &page) || quantity_sign(page) <= 0 ||
        !quantity_is_whole(page))
        field_invalid_key(req, RULE_API_INVALID_RESOURCE, amounts, name,
                          "must end in a page size, as in hugepages-2Mi");
    else if (quantity_units(quantity_of(amount)) % quantity_units(page))
        finding_fix(field_invalid(req, RULE_API_INVALID_RESOURCE, amount,
                                  "must be a whole number of pages"),
                    "ask for a multiple of %s", name + strlen(HUGE_PAGES));
}

void check_resource_units(Request *req, Node amounts)
{
    EACH_MEMBER (name, amount, amounts) {
        if (is_huge_pages(name))
            check_whole_pages(req, amounts, name, amount);
        else if (is_extended_resource(name) && !quantity_is_whole(quantity_of(amount)))
            suggest(field_invalid(req, RULE_API_INVALID_RESOURCE, amount, "must be a whole number"),
                    amount, text_from_int(req->arena, quantity_units(quantity_of(amount))));
    }
}

/* Huge pages in `first` or `second` need cpu or memory in one of them. */
static void check_company(Request *req, Node first, Node second)
{
    Node pages = NO_NODE, sides[] = {first, second};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        EACH_MEMBER (name, amount, sides[i]) {
            if (text_equal(name, "cpu") || text_equal(name, "memory"))
                return;
            pages = is_huge_pages(name) ? amount : pages;
        }
    }
    if (node_exists(pages))
        finding_fix(
            field_error(req, RULE_API_INVALID_RESOURCE, pages, "needs cpu or memory beside it"),
            "also ask for cpu or memory");
}

void check_huge_pages_have_company(Request *req, Node amounts)
{
    check_company(req, amounts, NO_NODE);
}

static void refuse_above_limit(Request *req, const char *name, Node request, Node limit)
{
    bool written = limit.value == limit.nearest;
    Finding *finding =
        field_invalid(req, RULE_API_REQUEST_ABOVE_LIMIT, request, "the %slimit is %s",
                      written || !limit.nearest ? "" : "default ", node_text(limit));
    if (written)
        finding_add_cause(finding, limit, "the limit is set here");
    finding_fix(finding, "set limits.%s to at least %s, or request at most %s", name,
                node_text(request), node_text(limit));
}

void check_requests_within_limits(Request *req, Node resources)
{
    Node requests = node_member(resources, "requests"), limits = node_member(resources, "limits");

    EACH_MEMBER (name, request, requests) {
        Node limit = node_member(limits, name);
        bool exact = is_huge_pages(name) || is_extended_resource(name);
        if (node_has_flag(limit, VALUE_UNKNOWN) || node_has_flag(limits, VALUE_UNKNOWN))
            continue;
        int order = quantity_compare(quantity_round_to_milli(quantity_of(request)),
                                     quantity_round_to_milli(quantity_of(limit)));
        if (exact && (order || !node_exists(limit)))
            finding_fix(field_invalid(req, RULE_API_INVALID_RESOURCE, request,
                                      "this resource needs a limit that equals its request"),
                        "set limits.%s to %s", name, node_text(request));
        else if (order > 0 && node_exists(limit))
            refuse_above_limit(req, name, request, limit);
    }
    check_company(req, limits, requests);
}

static void check_covers_containers(Request *req, Node spec, const char *side, const char *name,
                                    Node amount)
{
    Quantity needed = {0};
    if (*side == 'r' || is_huge_pages(name)) {
        needed = pod_total(node_remove(req->arena, spec, "/resources"), side, name).amount;
    } else {
        EACH_ITEM (container, node_member(spec, "containers")) {
            Quantity own = quantity_of(node_member(node_get(container, "/resources/limits"), name));
            needed = quantity_compare(own, needed) > 0 ? own : needed;
        }
    }
    if (quantity_sign(needed) <= 0 || quantity_compare(needed, quantity_of(amount)) <= 0)
        return;
    const char *least = quantity_text(req->arena, needed);
    suggest(field_invalid(req, RULE_API_INVALID_RESOURCE, amount, "its containers' %s come to %s",
                          side, least),
            amount, least);
}

static void check_claims(Request *req, Node spec, Node claims)
{
    Names declared = {0}, whole = {0}, used = {0};
    names_add_items(req, &declared, node_member(spec, "resourceClaims"));
    EACH_ITEM (claim, claims) {
        Node name = node_member(claim, "name"), part = node_member(claim, "request");
        const char *key = text_concat(req->arena, node_text(name), "/", node_text(part));
        Node same = names_add(req, &used, key, name);
        Node other = names_add(req, &whole, node_text(name), claim);
        names_need(req, &declared, name, "entry of resourceClaims");
        if (node_exists(same) ||
            (node_exists(other) && (!node_exists(part) || !node_has(other, "/request"))))
            field_duplicate(req, RULE_API_DUPLICATE_ENTRY, name, other);
    }
}

void check_pod_resources(Request *req, Node spec)
{
    EACH_MEMBER (side, amounts, node_member(spec, "resources")) {
        EACH_MEMBER (name, amount, amounts) {
            if (TEXT_IS_ONE_OF(name, "cpu", "memory") || is_huge_pages(name))
                check_covers_containers(req, spec, side, name, amount);
            else
                finding_fix(field_invalid_key(req, RULE_API_INVALID_RESOURCE, amounts, name,
                                              "must be cpu, memory or huge pages for a whole pod"),
                            "ask for it in a container");
        }
    }
    EACH_CONTAINER (container, spec) {
        Node claims = node_get(container, "/resources/claims");
        if (node_exists(claims))
            check_claims(req, spec, claims);
    }
}
