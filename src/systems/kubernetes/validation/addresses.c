/* Addresses and blocks that programs read in different ways. Releases warn of them, and later ones
 * deny them. */
#include "generated/validation/shapes.h"

enum { STRICT_SINCE = 36 };

static bool holds_text(Node node, const char *text)
{
    for (size_t i = 0; i < node_count(node); i++)
        if (holds_text(node_at(node, i), text))
            return true;
    return node_is(node, text);
}

/* Past the limit of findings the search is saved. */
static bool is_stored(const Request *req, Node address)
{
    return has_too_many_findings(req, RULE_API_SUSPICIOUS_VALUE) ||
           holds_text(node_member(req->old, "spec"), node_text(address));
}

static Finding *report_ambiguous(Request *req, Node address, bool is_spared, const char *why)
{
    Releases strict = releases_since(req->cluster, STRICT_SINCE);
    if (is_spared || !releases_exist(strict))
        return field_invalid(req, RULE_API_SUSPICIOUS_VALUE, address, "%s", why);
    if (releases_are_all(req->cluster, strict))
        return field_invalid(req, RULE_API_INVALID_ADDRESS, address, "%s", why);
    return field_invalid(req, RULE_API_SUSPICIOUS_VALUE, address, "%s, so it is denied %s", why,
                         releases_proviso(req->cluster, strict).words);
}

static void check_ip(Request *req, Node ip, bool may_stay)
{
    Address address;
    if (address_parse(node_text(ip), &address) && address.ambiguous)
        suggest(report_ambiguous(req, ip, may_stay && is_stored(req, ip),
                                 plain_ip_error(node_text(ip))),
                ip, address_text(req->arena, address));
}

void check_ip_is_plain(Request *req, Node ip)
{
    check_ip(req, ip, false);
}

void check_new_ip_is_plain(Request *req, Node ip)
{
    check_ip(req, ip, true);
}

void check_cidr_is_plain(Request *req, Node cidr)
{
    Address block;
    if (!address_parse_block(text_trim(req->arena, node_text(cidr)), &block))
        return;
    Address network = address_network(block);
    bool has_host = memcmp(network.bytes, block.bytes, sizeof(block.bytes)) != 0;
    if (!has_host && !block.ambiguous)
        return;
    const char *plain =
        text_format(req->arena, "%s/%u", address_text(req->arena, network), block.prefix);
    finding_fix(report_ambiguous(req, cidr, is_stored(req, cidr),
                                 text_concat(req->arena, "that stands for all of ", plain, "")),
                "write %s, or %s/%u for the one address", plain, address_text(req->arena, block),
                block.bits);
}
