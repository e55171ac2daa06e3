#include "client/net/chat_log.h"

#include <string.h>

const ChatEntry *chat_log_entry(const ChatLog *log, int32_t number)
{
    bool kept = number >= 0 && number < log->count && number >= log->count - CHAT_LOG_LINES;
    return kept ? &log->entries[number % CHAT_LOG_LINES] : NULL;
}

// `muted_count` if they are not muted.
static int32_t find_muted(const ChatLog *log, PersonId person)
{
    int32_t index = 0;
    while (index < log->muted_count && log->muted[index] != person)
        index++;
    return index;
}

bool chat_log_is_muted(const ChatLog *log, PersonId person)
{
    return find_muted(log, person) < log->muted_count;
}

// A newcomer joins before they are asked their name. False if that was not just now.
static bool name_newcomer(ChatLog *log, const ChatLine *renamed)
{
    enum { RECENT_LINES = 4 };
    for (int32_t number = log->count - 1; number >= 0 && number >= log->count - RECENT_LINES; number--) {
        ChatLine *line = &log->entries[number % CHAT_LOG_LINES].line;
        if (line->kind == CHAT_JOINED && line->person == renamed->person && !line->name[0]) {
            memcpy(line->name, renamed->name, sizeof line->name);
            return true;
        }
    }
    return false;
}

void chat_log_add(ChatLog *log, const ChatLine *line, Micros now)
{
    bool own_words = line->kind == CHAT_SAID || line->kind == CHAT_HECKLED || line->kind == CHAT_RENAMED;
    if (own_words && chat_log_is_muted(log, line->person))
        return;
    if (line->kind != CHAT_RENAMED || !name_newcomer(log, line))
        log->entries[log->count++ % CHAT_LOG_LINES] = (ChatEntry){*line, now};
}

static void forget_muted(ChatLog *log, int32_t index)
{
    PersonId *entry = &log->muted[index];
    memmove(entry, entry + 1, (size_t)(--log->muted_count - index) * sizeof *entry);
}

void chat_log_mute(ChatLog *log, PersonId person, bool muted)
{
    if (chat_log_is_muted(log, person))
        forget_muted(log, find_muted(log, person));
    if (!muted)
        return;
    if (log->muted_count == MUTED_CAP)
        forget_muted(log, 0);
    log->muted[log->muted_count++] = person;
}
