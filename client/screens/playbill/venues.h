// Places to join without typing: games heard on the local network, and servers that were visited lately.
#pragma once

#include "lan/seeker.h"
#include "screens/booking.h"
#include "screens/kit/notices.h"

enum { RECENT_CAP = 6, RECENT_VERSION = 1 };

// Newest first.
typedef struct {
    char addresses[RECENT_CAP][ADDRESS_SIZE];
    int count;
} Recent;

typedef struct {
    char address[ADDRESS_SIZE];
    char name[LABEL_SIZE]; // may be ""
    bool heard;            // on the network just now; only then is the rest known
    bool wants_password, other_version;
    int32_t rooms, free_seats, rtt_ms;
} Venue;

// All zeros is empty, and silent.
typedef struct {
    Seeker *seeker;
    bool seeking;
    Recent recent;
    Venue all[LAN_GAME_CAP + RECENT_CAP]; // those heard come first
    int count, heard;
} Venues;

Recent recent_load(Notices *notices);
void recent_note(const char *address, Notices *notices);

// Call it each frame. The first call reads the recent servers and begins asking the network.
void venues_seek(Venues *venues, Micros now, Notices *notices);
void venues_stop_seeking(Venues *venues);
