// Why a player could not join or stay, in their own words. A server sends only a number.
#pragma once

#include "net/keys.h"

// What a player could do about a failure.
typedef enum {
    SETBACK_OTHER,
    SETBACK_NO_ANSWER,
    SETBACK_NEEDS_PASSWORD, // ask for it, and try again
    SETBACK_WRONG_PASSWORD,
    SETBACK_KEY_CHANGED, // offer to try again with `offered_key` as Trust's `accepted_key`
    SETBACK_SEAT_TAKEN,  // another seat, or the audience, may be free
    SETBACK_HOST_LEFT,   // no fault: the player who was hosting has ended the show
    SETBACK_LOST         // in mid-show: the line or the server has gone, and the hero can go on from her save
} SetbackKind;

typedef struct {
    SetbackKind kind;
    Error words;                         // whole sentences, in the player's language
    Fingerprint offered_key, pinned_key; // the second is "" if its file cannot be read
} Setback;

typedef struct Farewell Farewell;

// `stage_name` is the one that was asked for.
Setback setback_of_farewell(const char *server_name, Farewell farewell, const char *stage_name,
                            bool mid_show);
Setback setback_of_changed_key(const char *server_name, const Fingerprint *known, const Fingerprint *key);
Setback setback_of_silence(const char *server_name);
Setback setback_of_no_such_host(const char *server_name);
Setback setback_of_nonsense(const char *server_name);
