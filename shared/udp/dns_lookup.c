#include "udp/dns_lookup.h"

#include "base/ip.h"
#include "base/threads.h"
#include "net/address.h"

#include <enet/enet.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

// A lookup cannot be cancelled, so whichever of its owner and its thread finishes last frees it.
struct DnsLookup {
    atomic_int holders;
    atomic_int state;
    uint32_t ip;
    char host[HOST_SIZE];
};

static void look_up(void *argument)
{
    DnsLookup *lookup = argument;
    ENetAddress address = {0};
    bool found = enet_address_set_host(&address, lookup->host) == 0;
    lookup->ip = address.host;
    lookup->state = found ? DNS_LOOKUP_FOUND : DNS_LOOKUP_FAILED;
    dns_lookup_end(lookup);
}

DnsLookup *dns_lookup_begin(const char *host)
{
    DnsLookup *lookup = calloc(1, sizeof *lookup);
    if (!lookup)
        return NULL;
    if (ip_parse(host, &lookup->ip)) {
        lookup->holders = 1;
        lookup->state = DNS_LOOKUP_FOUND;
        return lookup;
    }
    lookup->holders = 2;
    snprintf(lookup->host, sizeof lookup->host, "%s", host);
    Thread *thread = thread_start(look_up, lookup);
    if (!thread) {
        free(lookup);
        return NULL;
    }
    thread_detach(thread);
    return lookup;
}

DnsLookupState dns_lookup_poll(const DnsLookup *lookup, uint32_t *ip)
{
    DnsLookupState state = (DnsLookupState)lookup->state;
    if (state == DNS_LOOKUP_FOUND)
        *ip = lookup->ip;
    return state;
}

void dns_lookup_end(DnsLookup *lookup)
{
    if (lookup && atomic_fetch_sub(&lookup->holders, 1) == 1)
        free(lookup);
}
