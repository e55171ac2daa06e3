// A server's list of its rooms and of the stages that it offers.
#pragma once

#include "net/bitstream.h"
#include "net/link.h"
#include "net/room_setup.h"

enum { LISTED_ROOM_CAP = 64 };

typedef struct {
    char name[DISPLAY_NAME_SIZE];
    char stage[NAME_SIZE]; // being played or chosen, such as "sea"; "" if all the duel stages are chosen
    char stage_title[STAGE_TITLE_SIZE];
    MatchKind kind;
    bool free[SEAT_COUNT]; // by Role; a seat that is held for a dropped player is not free
    char players[SEAT_COUNT][DISPLAY_NAME_SIZE]; // by Role; "" for a free seat, or no name
    bool locked, in_lobby;
    int32_t audience;
} ListedRoom;

typedef struct {
    bool wants_password;
    bool listen_server; // a player's own game, and not a dedicated server
    bool withheld;      // no password was given, so no rooms or stages are listed
    bool full;          // it opens no new rooms just now
    // Unlisted rooms are not counted. If there are too many to list, those with a free seat come first.
    int32_t room_total;
    int32_t room_count, stage_count;
    ListedRoom rooms[LISTED_ROOM_CAP];
    char stages[STAGE_CAP][NAME_SIZE]; // for JoinOptions's `stage_name`
} Listing;

// In as many packets as it takes.
void listing_send(const Listing *listing, Link *link, Peer peer);
// Adds one of them to a listing that began as all zeros.
bool listing_read(BitReader *in, Listing *listing, bool *last);
