// Finding a host by name without blocking.
#pragma once

#include <stdint.h>

typedef struct DnsLookup DnsLookup;
typedef enum { DNS_LOOKUP_BUSY, DNS_LOOKUP_FOUND, DNS_LOOKUP_FAILED } DnsLookupState;

// NULL if there is no memory or thread for it.
DnsLookup *dns_lookup_begin(const char *host);
// `ip` is IPv4, in network order.
DnsLookupState dns_lookup_poll(const DnsLookup *lookup, uint32_t *ip);
// Does not wait for a busy one.
void dns_lookup_end(DnsLookup *lookup);
