#include "net/address.h"

#include "base/threads.h"
#include "base/words.h"
#include "net/request.h"

#include <enet/enet.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool address_parse(const char *text, Address *address, Error *error)
{
    const char *colon = strchr(text, ':');
    size_t length = colon ? (size_t)(colon - text) : strlen(text);
    if (colon && strchr(colon + 1, ':'))
        return error_set(error, TR("\"%s\" is not HOST or HOST:PORT (IPv6 is not supported)"), text);
    if (length == 0 || length >= sizeof address->host)
        return error_set(error, TR("\"%s\" is not HOST or HOST:PORT"), text);
    *address = (Address){.port = DEFAULT_PORT};
    memcpy(address->host, text, length);
    if (!colon)
        return true;
    char *end = NULL;
    long port = strtol(colon + 1, &end, 10);
    if (*end != '\0' || port < 1 || port > UINT16_MAX)
        return error_set(error, TR("\"%s\": the port must be a number from 1 to 65535"), text);
    address->port = (int32_t)port;
    return true;
}

// A lookup cannot be cancelled, so whichever of its owner and its thread finishes last frees it.
struct Lookup {
    atomic_int holders;
    atomic_int state;
    uint32_t ip;
    char host[256];
};

static void look_up(void *argument)
{
    Lookup *lookup = argument;
    ENetAddress address = {0};
    bool found = enet_address_set_host(&address, lookup->host) == 0;
    lookup->ip = address.host;
    lookup->state = found ? LOOKUP_FOUND : LOOKUP_FAILED;
    lookup_end(lookup);
}

Lookup *lookup_begin(const char *host)
{
    Lookup *lookup = calloc(1, sizeof *lookup);
    if (!lookup)
        return NULL;
    ENetAddress address = {0};
    if (enet_address_set_host_ip(&address, host) == 0) {
        lookup->ip = address.host;
        lookup->holders = 1;
        lookup->state = LOOKUP_FOUND;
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

LookupState lookup_poll(const Lookup *lookup, uint32_t *ip)
{
    LookupState state = (LookupState)lookup->state;
    if (state == LOOKUP_FOUND)
        *ip = lookup->ip;
    return state;
}

void lookup_end(Lookup *lookup)
{
    if (lookup && atomic_fetch_sub(&lookup->holders, 1) == 1)
        free(lookup);
}
