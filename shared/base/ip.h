// IP addresses: their kinds and their text. An IPv4 address is a uint32_t in network byte order.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { IPV6_SIZE = 16 };

typedef enum {
    IP_PUBLIC,
    IP_PRIVATE, // 10/8, 172.16/12, 192.168/16
    IP_SHARED,  // 100.64/10: carrier-grade NAT, and some VPNs
    IP_LINK_LOCAL,
    IP_LOOPBACK,
    IP_UNUSABLE // 0/8, multicast and reserved
} IpKind;

typedef struct {
    char text[46];
} IpText;

// 127.0.0.1.
uint32_t ip_loopback(void);
IpKind ip_kind(uint32_t ip);
// Private, link-local or loopback.
bool ip_is_local(uint32_t ip);
IpText ip_text(uint32_t ip);
IpText ipv6_text(const uint8_t ip[IPV6_SIZE]);
// From four numbers with dots. It looks up no name.
bool ip_parse(const char *text, uint32_t *ip);
bool ipv6_parse(const char *text, uint8_t ip[IPV6_SIZE]);
// From a `struct sockaddr` of either family. IPv4 is mapped into IPv6.
void ipv6_from_system(const void *system_address, uint8_t ip[IPV6_SIZE]);

enum { IP_LIST_CAP = 32 };

typedef struct {
    int32_t count;
    uint32_t ips[IP_LIST_CAP];
} IpList;

typedef enum {
    IP_LOOKUP_FOUND,
    IP_LOOKUP_NO_SUCH_HOST,
    IP_LOOKUP_ONLY_IPV6,
    IP_LOOKUP_NO_DNS // the name server gave no answer, so the name may yet exist
} IpLookupResult;

// A name's IPv4 addresses, in the order that the system prefers. It blocks, perhaps for many seconds.
IpLookupResult ip_lookup(const char *host, IpList *found);
