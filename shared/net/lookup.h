// Finding a host by name without blocking.
#pragma once

#include <stdint.h>

typedef struct Lookup Lookup;
typedef enum { LOOKUP_BUSY, LOOKUP_FOUND, LOOKUP_FAILED } LookupState;

// NULL if there is no memory or thread for it.
Lookup *lookup_begin(const char *host);
// `ip` is IPv4, in network order.
LookupState lookup_poll(const Lookup *lookup, uint32_t *ip);
// Does not wait for a busy one.
void lookup_end(Lookup *lookup);
