#include "client/net/join_error.h"

#include "base/translation.h"

static const struct {
    const char *text;
    JoinErrorKind kind;
} CAUSES[DISCONNECT_COUNT] = {
    [DISCONNECT_CONTENT_MISMATCH] = {TR_LATER("the server has other tuning or another cast than this copy"),
                                     JOIN_ERROR_OTHER},
    [DISCONNECT_HERO_TAKEN] = {TR_LATER("the hero's seat is taken"), JOIN_ERROR_SEAT_TAKEN},
    [DISCONNECT_UNDERSTUDY_TAKEN] = {TR_LATER("the Understudy's seat is taken"), JOIN_ERROR_SEAT_TAKEN},
    [DISCONNECT_SEATS_TAKEN] = {TR_LATER("both seats are taken; you can join the audience, or another room"),
                                JOIN_ERROR_SEAT_TAKEN},
    [DISCONNECT_SEAT_HELD] =
        {TR_LATER(
             "the seat is taken: it is held for up to a minute for a player who has lost their connection"),
         JOIN_ERROR_SEAT_TAKEN},
    [DISCONNECT_AUDIENCE_FULL] = {TR_LATER("that room's audience is full"), JOIN_ERROR_OTHER},
    [DISCONNECT_SERVER_FULL] = {TR_LATER("the server is full"), JOIN_ERROR_OTHER},
    [DISCONNECT_NO_DEV] = {TR_LATER("a dedicated server does not allow --dev"), JOIN_ERROR_OTHER},
    [DISCONNECT_BAD_SAVE] = {TR_LATER("the saved show does not fit its stage"), JOIN_ERROR_OTHER},
    [DISCONNECT_MALFORMED] = {TR_LATER("the server could not read what this program sent"), JOIN_ERROR_OTHER},
    [DISCONNECT_TIMED_OUT] = {TR_LATER("the server received nothing from this program for too long"),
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
    [DISCONNECT_NO_DUEL_STAGE] = {TR_LATER("that stage is not for duels, or the server has none that is"),
                                  JOIN_ERROR_OTHER},
    [DISCONNECT_KICKED] = {TR_LATER("the server's operator has removed you"), JOIN_ERROR_OTHER},
    [DISCONNECT_BANNED] = {TR_LATER("the server's operator has banned your address"), JOIN_ERROR_OTHER},
    [DISCONNECT_DRAINED] = {TR_LATER("the server is shutting down, and starts no new matches"),
                            JOIN_ERROR_OTHER},
    [DISCONNECT_TAMPERED] = {TR_LATER("packets were altered or removed on the way"),
                             JOIN_ERROR_CONNECTION_LOST},
};

// False if the cause has no more to it than its sentence in CAUSES.
static bool describe_details(Error *message, const char *server, Disconnect disconnect,
                             const char *stage_name)
{
    int32_t cause = disconnect.cause;
    if (cause == DISCONNECT_VERSION_MISMATCH && disconnect.number != 0)
        error_set(message,
                  TR("%s speaks protocol version %d, and this program version %d. Update the older one."),
                  server, disconnect.number, PROTOCOL_VERSION);
    else if (cause == DISCONNECT_VERSION_MISMATCH)
        error_set(message, TR("%s speaks another protocol version than this program. Update the older one."),
                  server);
    else if (cause == DISCONNECT_UNKNOWN_STAGE)
        error_set(message, TR("%s has no stage \"%s\". A server offers more with --stages."), server,
                  stage_name);
    else if (cause == DISCONNECT_STAGE_MISMATCH)
        error_set(message, TR("The stage \"%s\" on %s differs from the one that this show was saved on."),
                  stage_name, server);
    else if (cause == DISCONNECT_SEAT_HELD && disconnect.number > 0 && disconnect.number < FIRST_VERSION)
        error_set(
            message,
            TR("Could not join %s: the seat is taken: it is held for another %d s for a player who has lost "
               "their connection."),
            server, disconnect.number);
    else
        return false;
    return true;
}

JoinError join_error_from_disconnect(const Address *server, Disconnect disconnect, const char *stage_name,
                                     bool joined)
{
    int32_t cause = disconnect.cause;
    bool known = cause >= 0 && cause < DISCONNECT_COUNT && CAUSES[cause].text;
    JoinError error = {.kind = known ? CAUSES[cause].kind : JOIN_ERROR_CONNECTION_LOST};
    if (!joined && error.kind == JOIN_ERROR_CONNECTION_LOST)
        error.kind = JOIN_ERROR_OTHER;
    error.other_part_free = error.kind == JOIN_ERROR_SEAT_TAKEN && disconnect.number >= OTHER_SEAT_FREE &&
                            disconnect.number < FIRST_VERSION;
    disconnect.number -= error.other_part_free ? OTHER_SEAT_FREE : 0;
    AddressText name = address_text(server);
    if (joined && cause == DISCONNECT_CLOSING && disconnect.number == CLOSED_BY_PLAYER) {
        error.kind = JOIN_ERROR_HOST_LEFT;
        error_set(&error.message, TR("The host has ended the show, so the server has shut down."));
    } else if (!describe_details(&error.message, name.text, disconnect, stage_name)) {
        error_set(&error.message, joined ? TR("Disconnected from %s: %s.") : TR("Could not join %s: %s."),
                  name.text, known ? TR(CAUSES[cause].text) : TR("the server closed the connection"));
    }
    if (error.other_part_free) {
        Error refusal = error.message;
        error_set(&error.message, "%s %s", refusal.text, TR("The other role is free."));
    }
    return error;
}

JoinError join_error_key_changed(const Address *server, const Fingerprint *known, const Fingerprint *offered)
{
    JoinError error = {.kind = JOIN_ERROR_KEY_CHANGED, .offered_key = *offered, .pinned_key = *known};
    error_set(
        &error.message,
        TR("The key of %s has changed: it is not the one that this game knows. The server may have "
           "been reinstalled, or someone may be impersonating it. No password was sent. If its operator "
           "confirms the new key, accept it with --accept-key %s"),
        address_text(server).text, offered->text);
    return error;
}

JoinError join_error_no_answer(const Address *server)
{
    JoinError error = {.kind = JOIN_ERROR_NO_ANSWER};
    error_set(
        &error.message,
        TR("Could not join %s: no answer within %d seconds. If the server is running, UDP port %d must be "
           "open in its firewall and forwarded by its router. Or swap who hosts, share a VPN, or rent a "
           "server."),
        address_text(server).text, NO_ANSWER_SECONDS, server->port);
    return error;
}

JoinError join_error_suggest_browser(JoinError error)
{
    Error cause = error.message;
    if (error.kind == JOIN_ERROR_NO_ANSWER)
        error_set(&error.message, "%s %s", cause.text, TR("The link may still work in a browser."));
    return error;
}

static JoinError could_not_join(const Address *server, const char *cause)
{
    JoinError error = {0};
    error_set(&error.message, TR("Could not join %s: %s."), address_text(server).text, cause);
    return error;
}

JoinError join_error_unstable(const Address *server)
{
    return could_not_join(server, TR("the server answered, but the connection kept dropping"));
}

JoinError join_error_not_the_links_key(const Address *server)
{
    return could_not_join(server, TR("its key is not the one in the link, so it may be another server. No "
                                     "password was sent. Ask for a new link"));
}

JoinError join_error_lookup_failed(const Address *server, IpLookupResult result)
{
    if (result == IP_LOOKUP_ONLY_IPV6)
        return could_not_join(server, TR("that name has only an IPv6 address, and IPv6 is not supported"));
    if (result == IP_LOOKUP_NO_DNS)
        return could_not_join(
            server, TR("the name could not be looked up; check this computer's network connection"));
    return could_not_join(server, TR("no such host"));
}

JoinError join_error_server_gone(const Address *server)
{
    JoinError error = {.kind = JOIN_ERROR_CONNECTION_LOST};
    error_set(&error.message,
              TR("Disconnected from %s: the server is gone (nothing received for %d seconds)."),
              address_text(server).text, SEAT_HOLD_SECONDS);
    return error;
}

JoinError join_error_malformed(const Address *server)
{
    JoinError error = {0};
    error_set(&error.message, TR("%s sent something that this program cannot read."),
              address_text(server).text);
    return error;
}

JoinError join_error_bad_stage(const Address *server, const Error *cause)
{
    JoinError error = {0};
    error_set(&error.message, TR("The stage that %s sent cannot be played. %s"), address_text(server).text,
              cause->text);
    return error;
}

JoinError join_error_stage_refused(const Address *server, const Error *cause)
{
    JoinError error = {0};
    error_set(&error.message, TR("Could not bring the stage to %s. %s"), address_text(server).text,
              cause->text);
    return error;
}
