// The last lines of a room's chat, and whom this player has muted.
#pragma once

#include "base/clock.h"
#include "net/chat.h"

enum { CHAT_LOG_LINES = 64, MUTED_CAP = 64 };

typedef struct {
    ChatLine line;
    Micros received_at; // on the clock that net_client_update is given
} ChatEntry;

// All zeros is an empty one.
typedef struct {
    int32_t count; // ever, so a reader can tell which are new
    ChatEntry entries[CHAT_LOG_LINES];
    int32_t muted_count;
    PersonId muted[MUTED_CAP]; // past the cap, the earliest is forgotten
} ChatLog;

// Lines are numbered from 0 to below `count`. NULL for one that is no longer kept.
const ChatEntry *chat_log_entry(const ChatLog *log, int32_t number);
bool chat_log_is_muted(const ChatLog *log, PersonId person);

// Drops what a muted person says, calls or renames themselves to. A newcomer's first name goes into the
// line that says that they joined.
void chat_log_add(ChatLog *log, const ChatLine *line, Micros now);
void chat_log_mute(ChatLog *log, PersonId person, bool muted);
