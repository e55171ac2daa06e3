// A server's address as a player types or pastes it.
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

// From exactly HOST or HOST:PORT. What a player gave goes through join_target_read first.
bool address_parse(const char *text, Address *address, Error *error);
// HOST:PORT.
AddressText address_text(const Address *address);

// Either may be "". Each has space for more than is valid, so what was too long is refused where it is used,
// and never cut down to the name of something else.
typedef struct {
    char address[2 * HOST_SIZE];
    char room[2 * DISPLAY_NAME_SIZE];
} JoinTarget;

// The one reader for --join and the Join page. It takes "[udp://]HOST[:PORT][/ROOM]", with a space or a comma
// allowed in place of the slash, or a room code alone. It ignores the spaces, quotes and brackets that come
// with text copied from a message.
JoinTarget join_target_read(const char *text);
