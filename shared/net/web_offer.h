// What a server tells its clients about its browser client, so that they can invite others to it.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum { PAGE_URL_SIZE = 200, PORT_BITS = 16 };

// Where a server's browser client is: "http[s]://HOST[:PORT]/[PATH]" in printable ASCII, or "" for nowhere.
typedef struct {
    char text[PAGE_URL_SIZE];
} PageUrl;

// All zeros is a server with no web port.
typedef struct {
    bool serves_page;
    PageUrl public_page;     // "" unless its operator gave a public URL
    int32_t public_udp_port; // that goes with that
} WebOffer;
