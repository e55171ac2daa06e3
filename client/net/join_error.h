// Why a player could not join or stay, in their own words. A server sends only a number.
#pragma once

#include "net/keys.h"

// What a player could do about a failure.
typedef enum {
    JOIN_ERROR_OTHER,
    JOIN_ERROR_NO_ANSWER,
    JOIN_ERROR_NEEDS_PASSWORD, // ask for it, and try again
    JOIN_ERROR_WRONG_PASSWORD,
    JOIN_ERROR_KEY_CHANGED,    // offer to try again with `offered_key` as ServerTrust's `accepted_key`
    JOIN_ERROR_SEAT_TAKEN,     // another seat, or the audience, may be free
    JOIN_ERROR_HOST_LEFT,      // no fault: the player who was hosting has ended the show
    JOIN_ERROR_CONNECTION_LOST // in mid-show: the line or the server has gone, and the hero can go on from
                               // her save
} JoinErrorKind;

typedef struct {
    JoinErrorKind kind;
    Error message;                       // whole sentences, in the player's language
    Fingerprint offered_key, pinned_key; // the second is "" if its file cannot be read
} JoinError;

typedef struct Disconnect Disconnect;

// `stage_name` is the one that was asked for.
JoinError join_error_from_disconnect(const char *server_name, Disconnect disconnect, const char *stage_name,
                                     bool mid_show);
JoinError join_error_key_changed(const char *server_name, const Fingerprint *known, const Fingerprint *key);
JoinError join_error_no_answer(const char *server_name);
JoinError join_error_no_such_host(const char *server_name);
JoinError join_error_malformed(const char *server_name);
