// Bots on a server: one player, or both seats of many rooms.
#pragma once

#include "bot/bot.h"
#include "client/net/net_client.h"
#include "content/content.h"

typedef struct OnlineBots OnlineBots;

typedef struct {
    const char *address;
    JoinOptions request; // with `rooms`, its room is the prefix of their names, and its seat is ignored
    Skill skill;
    Style style;
    uint32_t seed;
    int32_t rooms; // 0 for one player, who leaves at an ending
    bool leaves_if_stuck;
} OnlineBotsOptions;

OnlineBots *online_bots_open(const Content *content, NavCache *nav_cache, const OnlineBotsOptions *options,
                             Error *error);
// False, with the cause, if a connection failed, the hero left because it was stuck, or the replay could not
// be written.
bool online_bots_close(OnlineBots *bots, Error *error);

// Plays every tick that is due. False once there is nothing more to play.
bool online_bots_update(OnlineBots *bots, Micros now);
Micros online_bots_next_due(const OnlineBots *bots);
// The first player's. The caller owns it.
json_t *online_bots_report(const OnlineBots *bots);
