// Carries out the operator's commands, from the control socket and from signals. One runs at a time, in
// slices between ticks, and whatever needs the disk is a background job.
#pragma once

#include "dedicated/control_server.h"
#include "dedicated/live_settings.h"

typedef struct Commands Commands;

typedef struct {
    int32_t bans, extra_stages, withdrawn_stages;
    bool last_reload_succeeded;
    int64_t commands, removed_players, reloads, reload_failures;
} CommandStats;

// All of these must outlive it. `control` may be NULL. NULL if out of memory.
Commands *commands_create(ControlServer *control, LiveSettings *settings, Host *host, Link *udp);
// Abandons the command that is under way. Takes NULL.
void commands_destroy(Commands *commands);

// Does one slice of work, if one is due.
void commands_serve(Commands *commands, Micros now);
// After commands_serve, with the same `now`. Returns when that is next due, unless a socket that this adds to
// the set is readable sooner.
Micros commands_watch(const Commands *commands, Micros now, WaitSet *set);
// These have no answer. Several requests to reload may count as one.
void commands_request_reload(Commands *commands);
void commands_drain(Commands *commands);
CommandStats commands_stats(const Commands *commands);
