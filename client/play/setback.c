#include "play/setback.h"

#include "base/words.h"
#include "play/call.h"

static const struct {
    const char *words;
    SetbackKind kind;
} CAUSES[FAREWELL_COUNT] = {
    [FAREWELL_OTHER_CONTENT] = {TR_LATER("the server has other tuning or another cast than this copy"),
                                SETBACK_OTHER},
    [FAREWELL_HERO_TAKEN] = {TR_LATER("the hero's seat is taken"), SETBACK_SEAT_TAKEN},
    [FAREWELL_UNDERSTUDY_TAKEN] = {TR_LATER("the Understudy's seat is taken"), SETBACK_SEAT_TAKEN},
    [FAREWELL_SEATS_TAKEN] = {TR_LATER("both seats are taken; you can join the audience, or another room"),
                              SETBACK_SEAT_TAKEN},
    [FAREWELL_SEAT_HELD] =
        {TR_LATER("the seat is taken: it is held for up to a minute for a player whose line has dropped"),
         SETBACK_SEAT_TAKEN},
    [FAREWELL_AUDIENCE_FULL] = {TR_LATER("that room's audience is full"), SETBACK_OTHER},
    [FAREWELL_SERVER_FULL] = {TR_LATER("the server is full"), SETBACK_OTHER},
    [FAREWELL_NO_DEV] = {TR_LATER("a dedicated server does not allow --dev"), SETBACK_OTHER},
    [FAREWELL_BAD_BOOKMARK] = {TR_LATER("the saved show does not fit its stage"), SETBACK_OTHER},
    [FAREWELL_MALFORMED] = {TR_LATER("the server could not read what this program sent"), SETBACK_OTHER},
    [FAREWELL_SILENT] = {TR_LATER("the server heard nothing from this program for too long"), SETBACK_LOST},
    [FAREWELL_CLOSING] = {TR_LATER("the server has shut down"), SETBACK_LOST},
    [FAREWELL_NEEDS_PASSWORD] = {TR_LATER("the server wants a password"), SETBACK_NEEDS_PASSWORD},
    [FAREWELL_WRONG_PASSWORD] = {TR_LATER("the password is wrong"), SETBACK_WRONG_PASSWORD},
    [FAREWELL_TOO_MANY_GUESSES] =
        {TR_LATER(
             "too many wrong passwords or codes have come from this address; try again in a few seconds"),
         SETBACK_OTHER},
    [FAREWELL_ADDRESS_FULL] = {TR_LATER("the server has too many connections from this address"),
                               SETBACK_OTHER},
    [FAREWELL_TOO_FAST] = {TR_LATER("this program sent too many packets"), SETBACK_OTHER},
    [FAREWELL_DRAINING] = {TR_LATER("the server is about to close, and opens no new rooms"), SETBACK_OTHER},
    [FAREWELL_LOCKED] = {TR_LATER("that room is locked"), SETBACK_OTHER},
    [FAREWELL_REMOVED] = {TR_LATER("you have been removed from that room"), SETBACK_OTHER},
    [FAREWELL_NO_SUCH_CODE] = {TR_LATER("no room there has that code"), SETBACK_OTHER},
    [FAREWELL_ROOM_GONE] = {TR_LATER("the room has closed"), SETBACK_LOST},
    [FAREWELL_ROOM_REUSED] = {TR_LATER("another show has taken over the room"), SETBACK_LOST},
    [FAREWELL_STAGE_TOO_BIG] = {TR_LATER("the room's stage is too big to fetch; give its file with --stage"),
                                SETBACK_OTHER},
    [FAREWELL_TAMPERED] = {TR_LATER("something on the way has tampered with the connection"), SETBACK_LOST},
};

static Setback setback_of_host_leaving(void)
{
    Setback setback = {.kind = SETBACK_HOST_LEFT};
    error_set(&setback.words, TR("The host has ended the show, so the server has shut down."));
    return setback;
}

Setback setback_of_farewell(const char *server_name, Farewell farewell, const char *stage_name, bool mid_show)
{
    if (mid_show && farewell.cause == FAREWELL_CLOSING && farewell.number == CLOSED_BY_PLAYER)
        return setback_of_host_leaving();
    Setback setback = {.kind = mid_show ? SETBACK_LOST : SETBACK_OTHER};
    const char *cause = TR("the server closed the connection");
    if (farewell.cause >= 0 && farewell.cause < FAREWELL_COUNT && CAUSES[farewell.cause].words) {
        cause = TR(CAUSES[farewell.cause].words);
        if (mid_show || CAUSES[farewell.cause].kind != SETBACK_LOST)
            setback.kind = CAUSES[farewell.cause].kind;
    }
    Error *words = &setback.words;
    if (farewell.cause == FAREWELL_OTHER_VERSION && farewell.number != 0)
        error_set(words,
                  TR("%s speaks protocol version %d, and this program version %d. Update the older one."),
                  server_name, farewell.number, PROTOCOL_VERSION);
    else if (farewell.cause == FAREWELL_OTHER_VERSION)
        error_set(words, TR("%s speaks another protocol version than this program. Update the older one."),
                  server_name);
    else if (farewell.cause == FAREWELL_UNKNOWN_STAGE)
        error_set(words, TR("%s has no stage \"%s\". A server offers more with --stages."), server_name,
                  stage_name);
    else if (farewell.cause == FAREWELL_OTHER_STAGE)
        error_set(words, TR("The stage \"%s\" on %s differs from the one that this show was saved on."),
                  stage_name, server_name);
    else if (farewell.cause == FAREWELL_SEAT_HELD && farewell.number > 0 && farewell.number < FIRST_VERSION)
        error_set(
            words,
            TR("Could not join %s: the seat is taken: it is held for another %d s for a player whose line "
               "has dropped."),
            server_name, farewell.number);
    else if (mid_show)
        error_set(words, TR("Disconnected from %s: %s."), server_name, cause);
    else
        error_set(words, TR("Could not join %s: %s."), server_name, cause);
    return setback;
}

Setback setback_of_changed_key(const char *server_name, const Fingerprint *known, const Fingerprint *key)
{
    Setback setback = {.kind = SETBACK_KEY_CHANGED, .offered_key = *key, .pinned_key = *known};
    error_set(&setback.words,
              TR("The key of %s has changed: it is not the one that this game knows. The server may have "
                 "been set up afresh, or someone may be posing as it. No password was sent. If its keeper "
                 "confirms the new key, accept it with --accept-key %s"),
              server_name, key->text);
    return setback;
}

Setback setback_of_silence(const char *server_name)
{
    Setback setback = {.kind = SETBACK_NO_ANSWER};
    Address address;
    int32_t port = address_parse(server_name, &address, &setback.words) ? address.port : DEFAULT_PORT;
    error_set(
        &setback.words,
        TR("Could not join %s: no answer within %d seconds. If the server is running, UDP port %d must be "
           "open in its firewall and forwarded by its router. Or swap who hosts, share a VPN, or rent a "
           "server."),
        server_name, PATIENCE_SECONDS, port);
    return setback;
}

Setback setback_of_no_such_host(const char *server_name)
{
    Setback setback = {0};
    error_set(&setback.words, TR("Could not join %s: %s."), server_name, TR("no such host"));
    return setback;
}

Setback setback_of_nonsense(const char *server_name)
{
    Setback setback = {0};
    error_set(&setback.words, TR("%s sent something that this program cannot read."), server_name);
    return setback;
}
