/* IP addresses and CIDR blocks. */
#include "expr/cel/library/library.h"
#include "kube/address.h"

#include <stddef.h>

#define IP "net.IP"
#define CIDR "net.CIDR"

typedef struct {
    CelOpaque opaque;
    Address address;
} Boxed;

static CelValue box(CelRun *run, const char *type, Address address)
{
    Boxed *boxed = NEW(run->arena, Boxed);
    Bytes identity = {(const char *)&boxed->address, offsetof(Address, ambiguous)};
    *boxed = (Boxed){{type, identity}, address};
    return cel_opaque(&boxed->opaque);
}

static Address unbox(CelValue value)
{
    return ((const Boxed *)value.opaque)->address;
}

static CelValue parse(CelRun *run, const char *type, CelValue string)
{
    bool is_block = text_equal(type, CIDR);
    const char *text = cel_terminated(run, string);
    Address address, alone;
    if ((is_block ? address_parse_block : address_parse)(text, &address) && !address.ambiguous &&
        address_parse(text_slice(run->arena, text, strcspn(text, "/")), &alone) && !alone.ambiguous)
        return box(run, type, address);
    return cel_error(run, "'%s' is not %s", cel_show(run, string),
                     is_block ? "a CIDR block" : "an IP address");
}

static CelValue parse_ip(const CelCall *call)
{
    CelValue ip = parse(call->run, IP, call->args[0]);
    return call->variant == PARSE_TEST ? cel_bool(!cel_failed(ip)) : ip;
}

static CelValue parse_block(const CelCall *call)
{
    CelValue block = parse(call->run, CIDR, call->args[0]);
    return call->variant == PARSE_TEST ? cel_bool(!cel_failed(block)) : block;
}

static CelValue ip_text(const CelCall *call)
{
    return cel_text(address_text(call->run->arena, unbox(call->args[0])));
}

static CelValue block_text(const CelCall *call)
{
    return cel_text(
        text_format(call->run->arena, "%s/%u", ip_text(call).text, unbox(call->args[0]).prefix));
}

static CelValue is_canonical(const CelCall *call)
{
    CelValue ip = parse(call->run, IP, call->args[0]);
    if (cel_failed(ip))
        return ip;
    CelValue canonical = cel_text(address_text(call->run->arena, unbox(ip)));
    return cel_bool(cel_equal(call->run, canonical, call->args[0]));
}

static CelValue family(const CelCall *call)
{
    return cel_int(unbox(call->args[0]).bits == 32 ? 4 : 6);
}

enum { UNSPECIFIED, LOOPBACK, LINK_UNICAST, LINK_MULTICAST, OTHER, GLOBAL_UNICAST };

static CelValue is_of_class(const CelCall *call)
{
    static const struct {
        const char *block;
        int class;
    } classes[] = {
        {"0.0.0.0/32", UNSPECIFIED},      {"::/128", UNSPECIFIED},
        {"127.0.0.0/8", LOOPBACK},        {"::1/128", LOOPBACK},
        {"169.254.0.0/16", LINK_UNICAST}, {"fe80::/10", LINK_UNICAST},
        {"224.0.0.0/24", LINK_MULTICAST}, {"ff02::/16", LINK_MULTICAST},
        {"224.0.0.0/4", OTHER},           {"ff00::/8", OTHER},
        {"255.255.255.255/32", OTHER},
    };
    cel_spend(call->run, 2 * COUNT_OF(classes));
    Address block;
    for (size_t i = 0; i < COUNT_OF(classes); i++)
        if (address_parse_block(classes[i].block, &block) &&
            address_within(unbox(call->args[0]), block))
            return cel_bool(classes[i].class == call->variant);
    return cel_bool(call->variant == GLOBAL_UNICAST);
}

enum { OF_IP, OF_BLOCK };

static CelValue contains(const CelCall *call)
{
    CelValue inner = call->args[1];
    if (inner.kind == CEL_STRING)
        inner = parse(call->run, call->variant == OF_BLOCK ? CIDR : IP, inner);
    return cel_failed(inner) ? inner : cel_bool(address_within(unbox(inner), unbox(call->args[0])));
}

static CelValue block_ip(const CelCall *call)
{
    Address address = unbox(call->args[0]);
    address.prefix = address.bits;
    return box(call->run, IP, address);
}

static CelValue masked(const CelCall *call)
{
    return box(call->run, CIDR, address_network(unbox(call->args[0])));
}

static CelValue prefix_length(const CelCall *call)
{
    return cel_int(unbox(call->args[0]).prefix);
}

const CelFunction cel_network_functions[] = {
    {"ip", "string : " IP, parse_ip, PARSE_VALUE},
    {"isIP", "string : bool", parse_ip, PARSE_TEST},
    {"ip.isCanonical", "string : bool", is_canonical, 0},
    {"string", IP " : string", ip_text, 0},
    {".family", IP " : int", family, 0},
    {".isUnspecified", IP " : bool", is_of_class, UNSPECIFIED},
    {".isLoopback", IP " : bool", is_of_class, LOOPBACK},
    {".isLinkLocalUnicast", IP " : bool", is_of_class, LINK_UNICAST},
    {".isLinkLocalMulticast", IP " : bool", is_of_class, LINK_MULTICAST},
    {".isGlobalUnicast", IP " : bool", is_of_class, GLOBAL_UNICAST},
    {"cidr", "string : " CIDR, parse_block, PARSE_VALUE},
    {"isCIDR", "string : bool", parse_block, PARSE_TEST},
    {"string", CIDR " : string", block_text, 0},
    {".containsIP", CIDR " string : bool", contains, OF_IP},
    {".containsIP", CIDR " " IP " : bool", contains, OF_IP},
    {".containsCIDR", CIDR " string : bool", contains, OF_BLOCK},
    {".containsCIDR", CIDR " " CIDR " : bool", contains, OF_BLOCK},
    {".ip", CIDR " : " IP, block_ip, 0},
    {".masked", CIDR " : " CIDR, masked, 0},
    {".prefixLength", CIDR " : int", prefix_length, 0},
    {0},
};
