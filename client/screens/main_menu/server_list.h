// The games that the Join page offers without typing: those found on the local network, and the servers that
// were joined recently (recent.json).
#pragma once

#include "lan/scanner.h"
#include "net/room_list.h"
#include "screens/launch_options.h"
#include "screens/ui/notice_queue.h"

enum { RECENT_SERVER_CAP = 6 };

// Newest first.
typedef struct {
    char addresses[RECENT_SERVER_CAP][ADDRESS_SIZE];
    int count;
} RecentServers;

// Problems with the file are added to `notices`.
RecentServers recent_servers_load(NoticeQueue *notices);
void recent_servers_add(const char *address, NoticeQueue *notices);

typedef struct {
    char address[ADDRESS_SIZE];
    bool on_lan; // if not, it is a recent server, and the members below are zero
    char name[DISPLAY_NAME_SIZE];
    bool wants_password;
    int32_t protocol_version, rooms, free_seats;
    ListedRoom room; // if it has only one: its kind, its players and its free roles
} ListedServer;

// All zeros is empty, and sends nothing.
typedef struct {
    bool scanning;
    LanScanner *scanner; // NULL if it could not be started
    RecentServers recent;
    ListedServer servers[LAN_GAME_CAP + RECENT_SERVER_CAP]; // those on the local network come first
    int count, lan_count;
} ServerList;

// Call it each frame. The first call loads the recent servers and starts scanning the local network.
void server_list_update(ServerList *list, Micros now, NoticeQueue *notices);
void server_list_stop_scanning(ServerList *list);
