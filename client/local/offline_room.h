// A room with no network and no waiting, for bots and benchmarks.
#pragma once

#include "content/content.h"
#include "net/room_setup.h"

#include <jansson.h>

typedef struct OfflineRoom OfflineRoom;

typedef struct {
    RoomSetup setup;
    uint32_t seed;
    bool understudy;         // seat 1 is taken too
    const char *record_path; // NULL for no replay
} OfflineRoomOptions;

OfflineRoom *offline_room_open(const Content *content, const OfflineRoomOptions *options, Error *error);
// Finishes the replay and frees it. False if the replay could not be written.
bool offline_room_close(OfflineRoom *offline, Error *error);

const Tableau *offline_room_tableau(const OfflineRoom *offline);
// With what only the server knows, for a search to copy.
const StageState *offline_room_stage(const OfflineRoom *offline);
Rules offline_room_rules(const OfflineRoom *offline);
// By seat: `first` begins as the hero. The intents are applied as they are, `lag_ticks` included.
void offline_room_step(OfflineRoom *offline, Intent first, Intent second);
// The hero's report, or in a duel the first seat's, with `state_hash`. The caller owns it.
json_t *offline_room_report(const OfflineRoom *offline);
