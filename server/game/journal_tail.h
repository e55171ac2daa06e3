// The journal's last few minutes, so that someone who comes late, or comes back, can still record all of it.
#pragma once

#include "net/messages.h"

enum { JOURNAL_TAIL_BYTES = 8 << 10 };

typedef struct {
    int32_t first, count; // the pages that it holds
    size_t size;
    uint8_t bytes[JOURNAL_TAIL_BYTES]; // oldest first, each page after its 16-bit size
} JournalTail;

void journal_tail_add(JournalTail *tail, const JournalPage *page);
// For a page that nobody wanted written.
void journal_tail_skip(JournalTail *tail);
// That page and all since. False if it no longer has them.
bool journal_tail_send(const JournalTail *tail, int32_t from_page, Link *link, Peer peer);
