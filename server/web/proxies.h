// The proxies that an operator has named. Only their X-Forwarded-For is believed.
#pragma once

#include "base/error.h"
#include "net/peer_address.h"

enum { PROXY_CAP = 16 };

// All zeros trusts none.
typedef struct {
    int count;
    PeerAddress addresses[PROXY_CAP];
} Proxies;

// IPv4 or IPv6 addresses, with commas or spaces between them.
bool proxies_parse(const char *text, Proxies *proxies, Error *error);
bool proxies_include(const Proxies *proxies, PeerAddress address);
// Each proxy appends the address that it was reached from, and a client can forge all before that. So this
// walks back from `*address`, the connection's own, for as long as that is a named proxy's. False if one of
// those wrote something that is no address.
bool proxies_find_client(const Proxies *proxies, const char *forwarded_for, PeerAddress *address);
