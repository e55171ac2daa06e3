// What a server tells its local network about itself, and the two datagrams that carry it.
#pragma once

#include "net/room_setup.h"

#include <stddef.h>

// A query is padded to LAN_DATAGRAM_SIZE, and no reply is longer.
enum { LAN_DATAGRAM_SIZE = 1200, LAN_ROOM_CAP = 16 };
// A reply is in the newest version that both ends know. Version 2 added what rooms play, and 3 who is in
// them.
enum { LAN_VERSION = 3 };

typedef struct {
    char name[DISPLAY_NAME_SIZE];
    int32_t free_seats;
    MatchKind kind;
    // These are all zeros from an older server. The arrays are by Role.
    bool in_lobby, free[SEAT_COUNT];
    char players[SEAT_COUNT][DISPLAY_NAME_SIZE];
} LanRoom;

// Unlisted rooms are left out, even of the counts.
typedef struct {
    char name[DISPLAY_NAME_SIZE]; // may be ""
    int32_t protocol;             // the server's PROTOCOL_VERSION
    bool wants_password;
    bool opens_rooms; // false while it is full or draining
    int32_t room_total, free_seats;
    int32_t room_count; // of `rooms`; fewer than `room_total` if they do not all fit
    LanRoom rooms[LAN_ROOM_CAP];
} LanServerInfo;

typedef struct {
    uint32_t version;
    uint32_t token;    // the query's
    uint32_t instance; // the same in all of one server's replies, from whichever address
    LanServerInfo info;
} LanReply;

// Counts one more listed room, and names it if there is space. A locked room has no free seats. Returns its
// entry, for the rest to be filled in, or NULL.
LanRoom *lan_server_info_add_room(LanServerInfo *info, const char *name, int32_t free_seats, MatchKind kind);

void lan_query_write(uint8_t bytes[LAN_DATAGRAM_SIZE], uint32_t token);
// Sets the version and the token that it must be answered with.
bool lan_query_read(const uint8_t *bytes, size_t size, LanReply *reply);
// Returns the size. Rooms that do not fit are left out.
size_t lan_reply_write(uint8_t bytes[LAN_DATAGRAM_SIZE], const LanReply *reply);
bool lan_reply_read(const uint8_t *bytes, size_t size, LanReply *reply);
