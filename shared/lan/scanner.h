// A player's side of discovery: asks the local networks for games, and keeps the list. It never blocks.
#pragma once

#include "base/clock.h"
#include "lan/discovery_messages.h"
#include "net/address.h"

// Broadcasts go to this many ports, from DEFAULT_PORT up.
enum { LAN_PORT_COUNT = 4, LAN_GAME_CAP = 32 };

typedef struct {
    Address address;
    LanServerInfo info; // its names are valid display names, but untrusted
    int32_t rtt_ms;     // no finer than the calls of lan_scanner_poll
} LanGame;

typedef struct LanScanner LanScanner;

// $PAPER_MATINEE_LAN, or NULL.
const char *lan_scanner_targets_from_environment(void);
// With no `targets` it broadcasts on every private network. "IP[:PORT],..." asks only those, and "off"
// nobody. Nothing is sent before the first poll, or after lan_scanner_destroy.
LanScanner *lan_scanner_create(const char *targets, Error *error);
void lan_scanner_destroy(LanScanner *scanner);

// Call it each frame. It asks once a second, and forgets a game that has been silent for four.
void lan_scanner_poll(LanScanner *scanner, Micros now);
// In the order found, and each server once however many addresses it has. Valid until the next poll.
int32_t lan_scanner_count(const LanScanner *scanner);
const LanGame *lan_scanner_game(const LanScanner *scanner, int32_t index);
