// What a room sends out: snapshots, each against what its client last acknowledged, and its journal.
#pragma once

#include "net/snapshot.h"

enum { KEPT_SNAPSHOTS = 14, ARCHIVE_BYTES = 8 << 10 };

// The last few snapshots, shared by all of a room's clients.
typedef struct {
    int32_t newest; // an index
    int32_t clocks[KEPT_SNAPSHOTS];
    Tableau tableaux[KEPT_SNAPSHOTS];
} Reel;

// What one client has told the room, and what it was sent.
typedef struct {
    int32_t since; // the room's clock when it came
    bool heard_any;
    int32_t seen, newest_input, heard_at;
    Omissions lacking[KEPT_SNAPSHOTS];
} Viewer;

// No client will acknowledge anything before `oldest_wanted` again.
void reel_add(Reel *reel, const Tableau *tableau, int32_t oldest_wanted);
// Writes the newest.
void reel_write(const Reel *reel, const Schema *schema, Viewer *viewer, Packet *packet);
void viewer_hear(Viewer *viewer, int32_t clock, int32_t seen, int32_t newest_input);

// The journal's last few minutes, so that someone who comes late, or comes back, can still record all of it.
typedef struct {
    int32_t first, count; // the pages that it holds
    size_t size;
    uint8_t bytes[ARCHIVE_BYTES];
} Archive;

void archive_add(Archive *archive, const Page *page);
// For a page that nobody wanted written.
void archive_skip(Archive *archive);
// That page and all since. False if it no longer has them.
bool archive_send(const Archive *archive, int32_t from_page, Link *link, Peer peer);
