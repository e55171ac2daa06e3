// The journal is a show's input log: all that is needed to run it again. Its first page holds the MatchSetup,
// and each further page about a second of inputs, with the hash of the state that they led to.
#pragma once

#include "game/show.h"
#include "net/messages.h"

enum { PAGE_TICKS = TICKS_PER_SECOND, JOURNAL_TAIL_BYTES = 8 << 10 };

typedef struct {
    int32_t count;
    ShowInput ticks[PAGE_TICKS];
    uint64_t hash;
} JournalInputs;

void journal_write_setup(JournalPage *page, const MatchSetup *setup);
bool journal_read_setup(const uint8_t *bytes, size_t size, MatchSetup *setup);
void journal_write_inputs(JournalPage *page, const JournalInputs *inputs);
bool journal_read_inputs(const uint8_t *bytes, size_t size, JournalInputs *inputs);

// A journal's last few minutes, so that a client that joins late or reconnects can still record all of it.
typedef struct {
    int32_t first, count; // the pages that it holds
    size_t size;
    uint8_t bytes[JOURNAL_TAIL_BYTES]; // oldest first, each page after its 16-bit size
} JournalTail;

void journal_tail_clear(JournalTail *tail);
void journal_tail_add(JournalTail *tail, const JournalPage *page);
// Counts a page that was not written, and drops those before it.
void journal_tail_skip(JournalTail *tail);
// Sends that page and all later ones. False if it no longer has them.
bool journal_tail_send(const JournalTail *tail, int32_t from_page, Link *link, Peer peer);
