// All that is needed to run a show again, as pages: first its billing, then about a second of inputs on each,
// with the hash of the state that they led to.
#pragma once

#include "game/show.h"
#include "net/messages.h"

enum { PAGE_TICKS = TICKS_PER_SECOND };

typedef struct {
    int32_t count;
    ShowInput inputs[PAGE_TICKS];
    uint64_t hash;
} JournalInputs;

void journal_write_setup(JournalPage *page, const MatchSetup *setup);
bool journal_read_setup(const uint8_t *bytes, size_t size, MatchSetup *setup);
void journal_write_inputs(JournalPage *page, const JournalInputs *run);
bool journal_read_inputs(const uint8_t *bytes, size_t size, JournalInputs *run);
