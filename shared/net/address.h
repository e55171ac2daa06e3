// A server's address as a player types it: HOST[:PORT].
#pragma once

#include "base/error.h"

#include <stdint.h>

enum { HOST_SIZE = 256 };

typedef struct {
    char host[HOST_SIZE];
    int32_t port;
} Address;

bool address_parse(const char *text, Address *address, Error *error);
