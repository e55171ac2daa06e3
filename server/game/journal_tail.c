#include "game/journal_tail.h"

#include <string.h>

static uint16_t page_size_at(const JournalTail *tail, size_t at)
{
    uint16_t size = 0;
    memcpy(&size, tail->bytes + at, sizeof size);
    return size;
}

void journal_tail_add(JournalTail *tail, const JournalPage *page)
{
    uint16_t size = (uint16_t)page->size;
    while (tail->size + sizeof size + size > JOURNAL_TAIL_BYTES) {
        size_t oldest = sizeof size + page_size_at(tail, 0);
        tail->size -= oldest;
        memmove(tail->bytes, tail->bytes + oldest, tail->size);
        tail->first++;
        tail->count--;
    }
    memcpy(tail->bytes + tail->size, &size, sizeof size);
    memcpy(tail->bytes + tail->size + sizeof size, page->bytes, size);
    tail->size += sizeof size + size;
    tail->count++;
}

void journal_tail_skip(JournalTail *tail)
{
    tail->first += tail->count + 1;
    tail->count = 0;
    tail->size = 0;
}

bool journal_tail_send(const JournalTail *tail, int32_t from_page, Link *link, Peer peer)
{
    if (from_page < tail->first || from_page > tail->first + tail->count)
        return false;
    int32_t number = tail->first;
    for (size_t at = 0; at < tail->size; at += sizeof(uint16_t) + page_size_at(tail, at)) {
        if (number++ < from_page)
            continue;
        Packet packet;
        journal_page_write(&packet, tail->bytes + at + sizeof(uint16_t), page_size_at(tail, at));
        packet_send(&packet, link, peer, RELIABLE);
    }
    return true;
}
