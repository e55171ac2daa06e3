// What a running server has read from the operator's files, and can read again.
#pragma once

#include "dedicated/config.h"
#include "host/ban_list.h"
#include "host/host.h"

typedef struct {
    const Config *started; // for the settings that need a restart
    const Config *config;  // for the rest: `started` or `reloaded`
    Config reloaded;
    Password password;
    BanList bans;
    Content *content;
    int32_t first_extra_stage;
} LiveSettings;

// Names each stage that does not load on `log`. Call live_settings_free either way.
bool live_settings_load(LiveSettings *settings, const Config *config, FILE *log, Error *error);
// Once the host has been destroyed.
void live_settings_free(LiveSettings *settings);
// Gives them to a host, and to its UDP link.
void live_settings_apply(const LiveSettings *settings, HostOptions *options, Link *udp);
// Whether live_settings_apply takes up that setting's value in `config`.
bool live_settings_can_change(const LiveSettings *settings, const Config *config, const char *name);
