// Places to join without typing: games heard on the local network, and servers that were visited lately.
#pragma once

#include "lan/scanner.h"
#include "screens/main_menu/recent_servers.h"

typedef struct {
    char address[ADDRESS_SIZE];
    char name[DISPLAY_NAME_SIZE]; // may be ""
    bool heard;                   // on the network just now; only then is the rest known
    bool wants_password, other_version;
    int32_t rooms, free_seats;
} Venue;

// All zeros is empty, and silent.
typedef struct {
    LanScanner *seeker;
    bool seeking;
    RecentServers recent;
    Venue all[LAN_GAME_CAP + RECENT_SERVER_CAP]; // those heard come first
    int count, heard;
} Venues;

// Call it each frame. The first call reads the recent servers and begins asking the network.
void venues_seek(Venues *venues, Micros now, NoticeQueue *notices);
void venues_stop_seeking(Venues *venues);
