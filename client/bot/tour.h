// Bots on a server: one player, or both seats of many rooms.
#pragma once

#include "bot/bot.h"
#include "play/play.h"

typedef struct Tour Tour;

typedef struct {
    const char *address;
    PlayRequest request; // with `rooms`, its room is the start of their names, and its seat is ignored
    Skill skill;
    uint32_t seed;
    int32_t rooms; // 0 for one player, who leaves at an ending
    bool leaves_if_stumped;
} TourOptions;

Tour *tour_open(const Content *content, Atlas *atlas, const TourOptions *options, Error *error);
// False, with the cause, if a line failed, the hero left stumped, or the replay could not be written.
bool tour_close(Tour *tour, Error *error);

// Plays every tick that is due. False once there is nothing more to play.
bool tour_update(Tour *tour, Micros now);
Micros tour_next_due(const Tour *tour);
// The first player's. The caller owns it.
json_t *tour_report(const Tour *tour);
