// Which server a client will talk to, and what it says to be let in.
#pragma once

#include "net/keys.h"

// All zeros trusts any key and has no password, as suits a server inside the player's own program.
typedef struct {
    bool pins; // remember the server's key on first use, in the player's data folder, and refuse another
    // The fingerprint that the player has chosen to trust (from Setback, or --accept-key). It replaces the
    // pin.
    char accepted_key[64];
    char password[PASSWORD_SIZE]; // "" for none
} Trust;

// What a player could do about a failure.
typedef enum {
    SETBACK_OTHER,
    SETBACK_NO_ANSWER,
    SETBACK_NEEDS_PASSWORD, // ask for it, and try again
    SETBACK_WRONG_PASSWORD,
    SETBACK_KEY_CHANGED, // offer to try again with `offered_key` as Trust's `accepted_key`
    SETBACK_SEAT_TAKEN,  // another seat, or the audience, may be free
    SETBACK_LOST         // in mid-show: the line or the server has gone, and the hero can go on from her save
} SetbackKind;

typedef struct {
    SetbackKind kind;
    Error words;                         // whole sentences, in the player's language
    Fingerprint offered_key, pinned_key; // the second is "" if its file cannot be read
} Setback;

// Always false.
bool trust_refuse_key(const char *server_name, const Fingerprint *known, const Fingerprint *key,
                      Setback *setback);
// Whether to go on with the server that has this key. `server_name` is HOST:PORT.
bool trust_weigh(const Trust *trust, const char *server_name, const Fingerprint *key, Setback *setback);
