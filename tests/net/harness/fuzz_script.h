// For fuzzing the protocol: an input is a list of steps, each a byte that says what to do and some bytes to
// do it with. Seeds are captured from real traffic.
#pragma once

#include "harness/net_fixture.h"

typedef struct {
    uint8_t bytes[48 << 10];
    size_t size;
} FuzzScript;

typedef struct {
    uint8_t what;
    const uint8_t *bytes;
    size_t size; // at most ENCRYPTED_PACKET_CAP
} FuzzStep;

// A step that does not fit is left out.
void fuzz_script_add(FuzzScript *script, int what, const uint8_t *bytes, size_t size);
// Takes the next step off the front of an input. False at its end.
bool fuzz_script_next(const uint8_t **input, size_t *size, FuzzStep *step);

// For seeds: two players and a spectator, who are in a lobby, make every request, and play two short matches.
void fuzz_spend_evening(NetFixture *net, TestPlayer *first, TestPlayer *second, TestPlayer *spectator);

// Also for seeds: a stage that no server has, which is added to `content`.
const Level *fuzz_add_own_stage(Content *content);
// One player joins with that stage, and then brings it again in the lobby; another fetches it.
void fuzz_bring_stage(NetFixture *net, const Content *content, const Level *stage);

// From now on, all that libsodium draws in this program (keys, tickets, codes) is the same after each call.
void fuzz_fix_crypto_random(void);
