#include "kube/address.h"

#include <arpa/inet.h>

enum { IPV4_BITS = 32, IPV6_BITS = 128, MAPPED_BYTES = 12 };

/* A decimal number of at most `limit`. Returns what follows it, or NULL. */
static const char *read_number(const char *text, unsigned limit, unsigned *number, bool *padded)
{
    size_t digits = strspn(text, "0123456789");
    *padded |= digits > 1 && *text == '0';
    *number = 0;
    for (size_t i = 0; i < digits && *number <= limit; i++)
        *number = *number * 10 + (unsigned)(text[i] - '0');
    return digits && *number <= limit ? text + digits : NULL;
}

/* inet_pton refuses the leading zeros that Kubernetes takes. */
static const char *read_ipv4(const char *text, Address *address)
{
    address->bits = IPV4_BITS;
    for (int i = 0; i < 4 && text; i++) {
        unsigned number;
        if (i && *text++ != '.')
            return NULL;
        text = read_number(text, UINT8_MAX, &number, &address->ambiguous);
        address->bytes[i] = (uint8_t)number;
    }
    return text;
}

static const char *read_ipv6(const char *text, Address *address)
{
    char alone[INET6_ADDRSTRLEN] = "";
    size_t length = strcspn(text, "/");
    if (length >= sizeof(alone))
        return NULL;
    memcpy(alone, text, length);
    address->bits = IPV6_BITS;
    return inet_pton(AF_INET6, alone, address->bytes) == 1 ? text + length : NULL;
}

static bool parse(const char *text, bool is_block, Address *address)
{
    static const uint8_t mapped[MAPPED_BYTES] = {[10] = 0xFF, 0xFF};

    *address = (Address){0};
    text = strchr(text, ':') ? read_ipv6(text, address) : read_ipv4(text, address);
    address->prefix = address->bits;
    if (text && is_block)
        text = *text == '/'
                   ? read_number(text + 1, address->bits, &address->prefix, &address->ambiguous)
                   : NULL;
    if (address->prefix >= MAPPED_BYTES * 8 && memcmp(address->bytes, mapped, MAPPED_BYTES) == 0) {
        Address inner = {
            .bits = IPV4_BITS, .prefix = address->prefix - MAPPED_BYTES * 8, .ambiguous = true};
        memcpy(inner.bytes, address->bytes + MAPPED_BYTES, 4);
        *address = inner;
    }
    return text && !*text;
}

bool address_parse(const char *text, Address *address)
{
    return parse(text, false, address);
}

bool address_parse_block(const char *text, Address *block)
{
    return parse(text, true, block);
}

Address address_network(Address block)
{
    for (unsigned bit = block.prefix; bit < block.bits; bit++)
        block.bytes[bit / 8] &= (uint8_t) ~(0x80U >> bit % 8);
    return block;
}

bool address_within(Address inner, Address block)
{
    if (inner.bits != block.bits || inner.prefix < block.prefix)
        return false;
    inner.prefix = block.prefix;
    Address a = address_network(inner), b = address_network(block);
    return memcmp(a.bytes, b.bytes, sizeof(a.bytes)) == 0;
}

const char *address_text(Arena *arena, Address address)
{
    return inet_ntop(address.bits == IPV4_BITS ? AF_INET : AF_INET6, address.bytes,
                     arena_bytes(arena, INET6_ADDRSTRLEN), INET6_ADDRSTRLEN);
}

const char *ip_error(const char *text)
{
    Address address;
    return address_parse(text, &address) ? NULL
                                         : "must be an IP address, such as 10.9.8.7 or 2001:db8::1";
}

const char *cidr_error(const char *text)
{
    Address block;
    return address_parse_block(text, &block)
               ? NULL
               : "must be an address with a prefix length, such as 10.9.8.0/24 or 10.9.8.7/32";
}

const char *routable_ip_error(const char *text)
{
    static const char *const local[] = {"0.0.0.0/32",   "127.0.0.0/8", "169.254.0.0/16",
                                        "224.0.0.0/24", "::/127",      "fe80::/10",
                                        "ff02::/16"};
    Address address, block;
    if (!address_parse(text, &address))
        return ip_error(text);
    for (size_t i = 0; i < COUNT_OF(local); i++)
        if (address_parse_block(local[i], &block) && address_within(address, block))
            return "must not be an unspecified, loopback or link-local address";
    return NULL;
}
