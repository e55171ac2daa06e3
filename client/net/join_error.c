#include "client/net/join_error.h"

#include "base/translation.h"
#include "client/net/connector.h"

static const struct {
    const char *words;
    JoinErrorKind kind;
} CAUSES[DISCONNECT_COUNT] = {
    [DISCONNECT_CONTENT_MISMATCH] = {TR_LATER("the server has other tuning or another cast than this copy"),
                                     JOIN_ERROR_OTHER},
    [DISCONNECT_HERO_TAKEN] = {TR_LATER("the hero's seat is taken"), JOIN_ERROR_SEAT_TAKEN},
    [DISCONNECT_UNDERSTUDY_TAKEN] = {TR_LATER("the Understudy's seat is taken"), JOIN_ERROR_SEAT_TAKEN},
    [DISCONNECT_SEATS_TAKEN] = {TR_LATER("both seats are taken; you can join the audience, or another room"),
                                JOIN_ERROR_SEAT_TAKEN},
    [DISCONNECT_SEAT_HELD] =
        {TR_LATER("the seat is taken: it is held for up to a minute for a player whose line has dropped"),
         JOIN_ERROR_SEAT_TAKEN},
    [DISCONNECT_AUDIENCE_FULL] = {TR_LATER("that room's audience is full"), JOIN_ERROR_OTHER},
    [DISCONNECT_SERVER_FULL] = {TR_LATER("the server is full"), JOIN_ERROR_OTHER},
    [DISCONNECT_NO_DEV] = {TR_LATER("a dedicated server does not allow --dev"), JOIN_ERROR_OTHER},
    [DISCONNECT_BAD_SAVE] = {TR_LATER("the saved show does not fit its stage"), JOIN_ERROR_OTHER},
    [DISCONNECT_MALFORMED] = {TR_LATER("the server could not read what this program sent"), JOIN_ERROR_OTHER},
    [DISCONNECT_TIMED_OUT] = {TR_LATER("the server heard nothing from this program for too long"),
                              JOIN_ERROR_CONNECTION_LOST},
    [DISCONNECT_CLOSING] = {TR_LATER("the server has shut down"), JOIN_ERROR_CONNECTION_LOST},
    [DISCONNECT_NEEDS_PASSWORD] = {TR_LATER("the server wants a password"), JOIN_ERROR_NEEDS_PASSWORD},
    [DISCONNECT_WRONG_PASSWORD] = {TR_LATER("the password is wrong"), JOIN_ERROR_WRONG_PASSWORD},
    [DISCONNECT_TOO_MANY_GUESSES] =
        {TR_LATER(
             "too many wrong passwords or codes have come from this address; try again in a few seconds"),
         JOIN_ERROR_OTHER},
    [DISCONNECT_ADDRESS_FULL] = {TR_LATER("the server has too many connections from this address"),
                                 JOIN_ERROR_OTHER},
    [DISCONNECT_RATE_LIMITED] = {TR_LATER("this program sent too many packets"), JOIN_ERROR_OTHER},
    [DISCONNECT_DRAINING] = {TR_LATER("the server is about to close, and opens no new rooms"),
                             JOIN_ERROR_OTHER},
    [DISCONNECT_LOCKED] = {TR_LATER("that room is locked"), JOIN_ERROR_OTHER},
    [DISCONNECT_REMOVED] = {TR_LATER("you have been removed from that room"), JOIN_ERROR_OTHER},
    [DISCONNECT_NO_SUCH_CODE] = {TR_LATER("no room there has that code"), JOIN_ERROR_OTHER},
    [DISCONNECT_ROOM_GONE] = {TR_LATER("the room has closed"), JOIN_ERROR_CONNECTION_LOST},
    [DISCONNECT_ROOM_REUSED] = {TR_LATER("another show has taken over the room"), JOIN_ERROR_CONNECTION_LOST},
    [DISCONNECT_STAGE_TOO_BIG] = {TR_LATER(
                                      "the room's stage is too big to fetch; give its file with --stage"),
                                  JOIN_ERROR_OTHER},
    [DISCONNECT_TAMPERED] = {TR_LATER("something on the way has tampered with the connection"),
                             JOIN_ERROR_CONNECTION_LOST},
};

static JoinError setback_of_host_leaving(void)
{
    JoinError join_error = {.kind = JOIN_ERROR_HOST_LEFT};
    error_set(&join_error.message, TR("The host has ended the show, so the server has shut down."));
    return join_error;
}

JoinError join_error_from_disconnect(const char *server_name, Disconnect disconnect, const char *stage_name,
                                     bool mid_show)
{
    if (mid_show && disconnect.cause == DISCONNECT_CLOSING && disconnect.number == CLOSED_BY_PLAYER)
        return setback_of_host_leaving();
    JoinError join_error = {.kind = mid_show ? JOIN_ERROR_CONNECTION_LOST : JOIN_ERROR_OTHER};
    const char *cause = TR("the server closed the connection");
    if (disconnect.cause >= 0 && disconnect.cause < DISCONNECT_COUNT && CAUSES[disconnect.cause].words) {
        cause = TR(CAUSES[disconnect.cause].words);
        if (mid_show || CAUSES[disconnect.cause].kind != JOIN_ERROR_CONNECTION_LOST)
            join_error.kind = CAUSES[disconnect.cause].kind;
    }
    Error *words = &join_error.message;
    if (disconnect.cause == DISCONNECT_VERSION_MISMATCH && disconnect.number != 0)
        error_set(words,
                  TR("%s speaks protocol version %d, and this program version %d. Update the older one."),
                  server_name, disconnect.number, PROTOCOL_VERSION);
    else if (disconnect.cause == DISCONNECT_VERSION_MISMATCH)
        error_set(words, TR("%s speaks another protocol version than this program. Update the older one."),
                  server_name);
    else if (disconnect.cause == DISCONNECT_UNKNOWN_STAGE)
        error_set(words, TR("%s has no stage \"%s\". A server offers more with --stages."), server_name,
                  stage_name);
    else if (disconnect.cause == DISCONNECT_STAGE_MISMATCH)
        error_set(words, TR("The stage \"%s\" on %s differs from the one that this show was saved on."),
                  stage_name, server_name);
    else if (disconnect.cause == DISCONNECT_SEAT_HELD && disconnect.number > 0 &&
             disconnect.number < FIRST_VERSION)
        error_set(
            words,
            TR("Could not join %s: the seat is taken: it is held for another %d s for a player whose line "
               "has dropped."),
            server_name, disconnect.number);
    else if (mid_show)
        error_set(words, TR("Disconnected from %s: %s."), server_name, cause);
    else
        error_set(words, TR("Could not join %s: %s."), server_name, cause);
    return join_error;
}

JoinError join_error_key_changed(const char *server_name, const Fingerprint *known, const Fingerprint *key)
{
    JoinError join_error = {.kind = JOIN_ERROR_KEY_CHANGED, .offered_key = *key, .pinned_key = *known};
    error_set(&join_error.message,
              TR("The key of %s has changed: it is not the one that this game knows. The server may have "
                 "been set up afresh, or someone may be posing as it. No password was sent. If its keeper "
                 "confirms the new key, accept it with --accept-key %s"),
              server_name, key->text);
    return join_error;
}

JoinError join_error_no_answer(const char *server_name)
{
    JoinError join_error = {.kind = JOIN_ERROR_NO_ANSWER};
    Address address;
    int32_t port = address_parse(server_name, &address, &join_error.message) ? address.port : DEFAULT_PORT;
    error_set(
        &join_error.message,
        TR("Could not join %s: no answer within %d seconds. If the server is running, UDP port %d must be "
           "open in its firewall and forwarded by its router. Or swap who hosts, share a VPN, or rent a "
           "server."),
        server_name, JOIN_TIMEOUT_SECONDS, port);
    return join_error;
}

JoinError join_error_no_such_host(const char *server_name)
{
    JoinError join_error = {0};
    error_set(&join_error.message, TR("Could not join %s: %s."), server_name, TR("no such host"));
    return join_error;
}

JoinError join_error_malformed(const char *server_name)
{
    JoinError join_error = {0};
    error_set(&join_error.message, TR("%s sent something that this program cannot read."), server_name);
    return join_error;
}
