// How a friend can come into a shared performance: what to tell them, and the router's part in it.
#pragma once

#include "router/router.h"
#include "screens/booking.h"

typedef struct {
    char text[ADDRESS_SIZE + LABEL_SIZE];
} WayIn;

typedef struct {
    bool hosting;
    // Each is an address, with the room's name or code after it if that is needed, as the Join page reads it.
    WayIn near, far; // `far` is "" unless a router has given one that the internet can reach
    bool has_password;
    Fingerprint key; // when hosting
    bool router_asked, router_open;
    RouterWords router_words;
} Invitation;
