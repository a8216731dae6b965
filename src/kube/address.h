/* IP addresses and CIDR blocks, as leniently as the API's older fields read them. */
#ifndef KUBE_ADDRESS_H
#define KUBE_ADDRESS_H

#include "base/text.h"

typedef struct {
    uint8_t bytes[16];
    unsigned bits;   /* 32 or 128 */
    unsigned prefix; /* `bits` for a single address */
    bool ambiguous;  /* written with leading zeros, or as IPv4 within IPv6 */
} Address;

bool address_parse(const char *text, Address *address);
bool address_parse_block(const char *text, Address *block);
/* Whether all of `inner` lies in `block`. */
bool address_within(Address inner, Address block);
/* `block` with the bits beyond its prefix cleared. */
Address address_network(Address block);
/* In canonical form, without the prefix. */
const char *address_text(Arena *arena, Address address);

/* These return NULL for a valid text, or else what is wrong, like those in kube/name.h. */
const char *ip_error(const char *text);
const char *cidr_error(const char *text);
/* Also requires an address at which another machine could be reached. */
const char *routable_ip_error(const char *text);

#endif
