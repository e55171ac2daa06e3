// A server's host and port.
#pragma once

#include "base/error.h"
#include "net/display_name.h"

#include <stdint.h>

enum { HOST_SIZE = 256 };

typedef struct Address {
    char host[HOST_SIZE];
    int32_t port;
} Address;

typedef struct {
    char text[HOST_SIZE + sizeof ":65535"];
} AddressText;

// From exactly HOST or HOST:PORT. What a player gave goes through join_target_read first. An IPv6 address,
// which only a browser can reach, has square brackets and keeps them.
bool address_parse(const char *text, Address *address, Error *error);
// HOST:PORT.
AddressText address_text(const Address *address);
