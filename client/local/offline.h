// A room with no network and no waiting, for bots and benchmarks.
#pragma once

#include "net/request.h"

#include <jansson.h>

typedef struct Offline Offline;

typedef struct {
    Opening opening;
    uint32_t seed;
    bool understudy;         // seat 1 is taken too
    const char *record_path; // NULL for no replay
} OfflineOptions;

Offline *offline_open(const Content *content, const OfflineOptions *options, Error *error);
// Finishes the replay and frees it. False if the replay could not be written.
bool offline_close(Offline *offline, Error *error);

const Tableau *offline_tableau(const Offline *offline);
// With what only the server knows, for a search to copy.
const StageState *offline_stage(const Offline *offline);
Rules offline_rules(const Offline *offline);
// By seat: `first` begins as the hero. The intents are applied as they are, `lag_ticks` included.
void offline_step(Offline *offline, Intent first, Intent second);
// The hero's report, with `state_hash`. The caller owns it.
json_t *offline_report(const Offline *offline);
