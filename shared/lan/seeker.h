// A player's side of discovery: asks the local networks for games, and keeps the list. It never blocks.
#pragma once

#include "base/clock.h"
#include "lan/notice.h"
#include "net/address.h"

// Broadcasts go to this many ports, from DEFAULT_PORT up.
enum { LAN_PORT_COUNT = 4, LAN_GAME_CAP = 32 };

typedef struct {
    Address address;
    LanNotice notice; // its names are clean labels, but a stranger's
    int32_t rtt_ms;   // no finer than the calls of seeker_poll
} LanGame;

typedef struct Seeker Seeker;

// $PAPER_MATINEE_LAN, or NULL.
const char *seeker_aim_from_environment(void);
// With no `aim` it broadcasts on every private network. "IP[:PORT],..." asks only those, and "off" nobody.
// Nothing is sent before the first poll, or after seeker_destroy.
Seeker *seeker_create(const char *aim, Error *error);
void seeker_destroy(Seeker *seeker);

// Call it each frame. It asks once a second, and forgets a game that has been silent for four.
void seeker_poll(Seeker *seeker, Micros now);
// In the order found, and each server once however many ways lead to it. Good until the next poll.
int32_t seeker_count(const Seeker *seeker);
const LanGame *seeker_game(const Seeker *seeker, int32_t index);
