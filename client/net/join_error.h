// Why a player could not join a room or stay in it, in their language. A server sends only a number.
#pragma once

#include "net/address.h"
#include "net/messages.h"

// How long a server has to answer at all.
enum { NO_ANSWER_SECONDS = 5 };

// Errors are told apart by what a player could do about them.
typedef enum {
    JOIN_ERROR_OTHER,
    JOIN_ERROR_NO_ANSWER,      // nothing ever came back: a wrong address, or a firewall
    JOIN_ERROR_NEEDS_PASSWORD, // ask for it, and try again
    JOIN_ERROR_WRONG_PASSWORD,
    JOIN_ERROR_KEY_CHANGED,    // offer to try again with `offered_key` as ServerTrust's `accepted_key`
    JOIN_ERROR_SEAT_TAKEN,     // another seat, or the audience, may be free
    JOIN_ERROR_HOST_LEFT,      // not a fault: the player who was hosting has ended the show
    JOIN_ERROR_CONNECTION_LOST // during play; the hero can continue from her save
} JoinErrorKind;

typedef struct {
    JoinErrorKind kind;
    bool other_part_free;                // with JOIN_ERROR_SEAT_TAKEN
    Error message;                       // whole sentences
    Fingerprint offered_key, pinned_key; // the second is "" if its file cannot be read
} JoinError;

// `stage_name` is the one that was asked for. `joined` if the client had started to play.
JoinError join_error_from_disconnect(const Address *server, Disconnect disconnect, const char *stage_name,
                                     bool joined);
JoinError join_error_key_changed(const Address *server, const Fingerprint *known, const Fingerprint *offered);
JoinError join_error_not_the_links_key(const Address *server);
JoinError join_error_no_answer(const Address *server);
// For a player who came by a link with a page, which may work where UDP does not. Other errors are unchanged.
JoinError join_error_suggest_browser(JoinError error);
// It answered, but no attempt got to the end.
JoinError join_error_unstable(const Address *server);
JoinError join_error_lookup_failed(const Address *server, IpLookupResult result);
// Reconnecting has been given up.
JoinError join_error_server_gone(const Address *server);
JoinError join_error_malformed(const Address *server);
JoinError join_error_bad_stage(const Address *server, const Error *cause);
// The stage that this client tried to bring.
JoinError join_error_stage_refused(const Address *server, const Error *cause);
