// A server's link that combines several others, so that clients on different transports or addresses can
// share rooms. They draw on one set of peer numbers; a client that finds none free is disconnected with
// DISCONNECT_SERVER_FULL.
#pragma once

#include "net/link.h"

enum { MULTI_LINK_CAP = 32 };

// It starts with no links. NULL if out of memory.
Link *multi_link_create(int32_t peer_cap);
// Takes ownership of `link`, even if it fails: when out of memory, or with MULTI_LINK_CAP links already.
bool multi_link_add(Link *multi, Link *link);
// Destroys one of its links, which must not be `busy`.
void multi_link_remove(Link *multi, Link *link);
