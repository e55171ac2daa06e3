// How a friend can come into a shared performance: what to tell them, and the router's part in it.
#pragma once

#include "router/router.h"
#include "screens/launch_options.h"

typedef struct {
    char text[ADDRESS_SIZE + DISPLAY_NAME_SIZE];
} JoinAddress;

typedef struct {
    bool hosting;
    // Each is an address, with the room's name or code after it if that is needed, as the Join page reads it.
    JoinAddress lan, internet; // `far` is "" unless a router has given one that the internet can reach
    bool has_password;
    Fingerprint key; // when hosting
    bool forwarding_requested, forwarding_open;
    RouterMessage router_message;
} Invite;
