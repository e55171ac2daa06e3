// A client's link to a server by name. It looks the name up without blocking, and answers the server's pings
// from a thread of its own while its owner is busy elsewhere.
#pragma once

#include "net/address.h"
#include "net/link.h"

Link *dial(const Address *address, Error *error);
