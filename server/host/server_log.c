#include "host/server_log.h"

#include "base/text.h"

#include <stdarg.h>
#include <time.h>

static const struct {
    const char *label, *text;
} CAUSES[DISCONNECT_COUNT] = {
    [DISCONNECT_NONE] = {"closed", "connection closed"},
    [DISCONNECT_VERSION_MISMATCH] = {"other_version", "another protocol version"},
    [DISCONNECT_CONTENT_MISMATCH] = {"other_content", "other tuning or cast"},
    [DISCONNECT_UNKNOWN_STAGE] = {"unknown_stage", "unknown stage"},
    [DISCONNECT_STAGE_MISMATCH] = {"other_stage", "a save from another stage of that name"},
    [DISCONNECT_HERO_TAKEN] = {"hero_taken", "the hero's seat is taken"},
    [DISCONNECT_UNDERSTUDY_TAKEN] = {"understudy_taken", "the Understudy's seat is taken"},
    [DISCONNECT_SEATS_TAKEN] = {"seats_taken", "both seats are taken"},
    [DISCONNECT_AUDIENCE_FULL] = {"audience_full", "the audience is full"},
    [DISCONNECT_SERVER_FULL] = {"server_full", "the server is full"},
    [DISCONNECT_NO_DEV] = {"no_dev", "asked for --dev"},
    [DISCONNECT_BAD_SAVE] = {"bad_save", "a save that does not fit its stage"},
    [DISCONNECT_MALFORMED] = {"malformed", "malformed packet"},
    [DISCONNECT_TIMED_OUT] = {"silent", "silent for too long"},
    [DISCONNECT_CLOSING] = {"closing", "the server is closing"},
    [DISCONNECT_LEFT] = {"goodbye", "said goodbye"},
    [DISCONNECT_NEEDS_PASSWORD] = {"no_password", "gave no password"},
    [DISCONNECT_WRONG_PASSWORD] = {"wrong_password", "wrong password"},
    [DISCONNECT_TOO_MANY_GUESSES] = {"too_many_guesses", "too many wrong guesses from its address"},
    [DISCONNECT_ADDRESS_FULL] = {"address_full", "too many connections from its address"},
    [DISCONNECT_RATE_LIMITED] = {"too_fast", "too many packets"},
    [DISCONNECT_DRAINING] = {"draining", "the server is draining"},
    [DISCONNECT_SEAT_HELD] = {"seat_held", "the seat is held for a dropped player"},
    [DISCONNECT_LOCKED] = {"locked", "the room is locked"},
    [DISCONNECT_REMOVED] = {"removed", "removed from the room"},
    [DISCONNECT_NO_SUCH_CODE] = {"wrong_code", "no room has that code"},
    [DISCONNECT_ROOM_GONE] = {"room_gone", "its room has gone"},
    [DISCONNECT_ROOM_REUSED] = {"room_reused", "its room has another show now"},
    [DISCONNECT_REPLACED] = {"replaced", "it has connected again"},
    [DISCONNECT_ROOM_RESTARTED] = {"come_again", "the room is restarting"},
    [DISCONNECT_STAGE_TOO_BIG] = {"stage_too_big", "the stage is too big to send"},
    [DISCONNECT_TAMPERED] = {"tampered", "an encrypted packet went missing"},
    [DISCONNECT_NO_DUEL_STAGE] = {"no_duel_stage", "it asked for a duel on no stage that is for duels"},
    [DISCONNECT_KICKED] = {"kicked", "kicked by the operator"},
    [DISCONNECT_BANNED] = {"banned", "its address is banned"},
    [DISCONNECT_DRAINED] = {"drained", "the server is draining, and its room has no match running"},
};

const char *server_log_cause_text(DisconnectCause cause)
{
    return CAUSES[cause].text;
}

const char *server_log_cause_label(DisconnectCause cause)
{
    return CAUSES[cause].label;
}

const char *server_log_kind_label(MatchKind kind)
{
    static const char *const LABELS[MATCH_KIND_COUNT] = {
        [MATCH_SHOW] = "show", [MATCH_DOUBLE_BILL] = "double_bill", [MATCH_DUEL] = "duel"};
    return LABELS[kind];
}

Date server_log_timestamp(void)
{
    return clock_date(time(NULL), ZONE_UTC, "%Y%m%dT%H%M%SZ");
}

// U+2028 to U+202E: the line and paragraph separators, and the overrides of writing direction.
static bool is_layout_control(const unsigned char *at)
{
    return at[0] == 0xE2 && at[1] == 0x80 && at[2] >= 0xA8 && at[2] <= 0xAE;
}

QuotedName server_log_quote(const char *name)
{
    QuotedName quoted = {"\""};
    char *end = quoted.text + 1;
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        if (is_layout_control(at)) {
            at += 2;
            end += snprintf(end, sizeof "\\u2028", "\\u20%02x", *at & 0x3FU);
            continue;
        }
        if (*at == '"' || *at == '\\')
            *end++ = '\\';
        *end++ = (char)*at;
    }
    *end = '"';
    return quoted;
}

void server_log(FILE *log, const char *format, ...)
{
    if (!log)
        return;
    char line[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    fprintf(log, "%s %s\n", server_log_timestamp().text, text_escape(line).text);
    fflush(log);
}
