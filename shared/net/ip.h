// IPv4 addresses, in network order, and their kinds.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    IP_PUBLIC,
    IP_PRIVATE, // 10/8, 172.16/12, 192.168/16
    IP_SHARED,  // 100.64/10: carrier-grade NAT, and some VPNs
    IP_LINK_LOCAL,
    IP_LOOPBACK,
    IP_UNUSABLE // 0/8, multicast and reserved
} IpKind;

typedef struct {
    char text[16];
} IpText;

IpKind ip_kind(uint32_t ip);
// Private, link-local or loopback.
bool ip_is_local(uint32_t ip);
IpText ip_text(uint32_t ip);
// From four numbers with dots. It looks up no name.
bool ip_parse(const char *text, uint32_t *ip);
