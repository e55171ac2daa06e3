#include "game/journal.h"

#include "net/input_packet.h"

#include <assert.h>
#include <string.h>

void journal_write_setup(JournalPage *page, const MatchSetup *setup)
{
    BitWriter out = writer_on(page->bytes, sizeof page->bytes);
    writer_bits(&out, setup->seed, 32);
    writer_bounded(&out, setup->first_act, ACT_CAP);
    writer_flag(&out, setup->opening_scene);
    writer_flag(&out, setup->second_house);
    writer_flag(&out, setup->opening_night);
    writer_flag(&out, setup->one_stage);
    writer_flag(&out, setup->double_bill);
    if (writer_flag(&out, setup->duel)) {
        writer_flag(&out, setup->duel_setup.catch_up);
        head_start_write(&out, setup->duel_setup.head_start);
    }
    writer_flag(&out, setup->dev);
    if (writer_flag(&out, setup->resumed))
        writer_words(&out, &setup->save_state, offsetof(SaveState, condition));
    // The condition is left out if it is blank, and replays that have none read as if it were.
    const SavedCondition *condition = &setup->save_state.condition;
    if (setup->resumed && memcmp(condition, &(SavedCondition){0}, sizeof *condition) != 0)
        writer_words(&out, condition, sizeof *condition);
    page->size = writer_finish(&out);
    assert(page->size > 0);
}

bool journal_read_setup(const uint8_t *bytes, size_t size, MatchSetup *setup)
{
    BitReader in = reader_on(bytes, size);
    memset(setup, 0, sizeof *setup);
    setup->seed = reader_bits(&in, 32);
    setup->first_act = reader_bounded(&in, ACT_CAP);
    setup->opening_scene = reader_flag(&in);
    setup->second_house = reader_flag(&in);
    setup->opening_night = reader_flag(&in);
    setup->one_stage = reader_flag(&in);
    setup->double_bill = reader_flag(&in);
    setup->duel = reader_flag(&in);
    if (setup->duel) {
        setup->duel_setup.catch_up = reader_flag(&in);
        setup->duel_setup.head_start = head_start_read(&in);
    }
    setup->dev = reader_flag(&in);
    setup->resumed = reader_flag(&in);
    if (setup->resumed)
        reader_words(&in, &setup->save_state, offsetof(SaveState, condition));
    if (setup->resumed && !reader_finished(&in))
        reader_words(&in, &setup->save_state.condition, sizeof setup->save_state.condition);
    return reader_finished(&in);
}

static bool same_presence(const ShowInput *a, const ShowInput *b)
{
    return a->present[0] == b->present[0] && a->present[1] == b->present[1] && a->one_screen == b->one_screen;
}

void journal_write_inputs(JournalPage *page, const JournalInputs *inputs)
{
    BitWriter out = writer_on(page->bytes, sizeof page->bytes);
    writer_hash(&out, inputs->hash);
    writer_bounded(&out, inputs->count - 1, PAGE_TICKS);
    ShowInput previous = {0};
    for (int32_t i = 0; i < inputs->count; previous = inputs->ticks[i++]) {
        const ShowInput *input = &inputs->ticks[i];
        if (writer_flag(&out, !same_presence(input, &previous))) {
            writer_flag(&out, input->present[0]);
            writer_flag(&out, input->present[1]);
            writer_flag(&out, input->one_screen);
        }
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            intent_write(&out, previous.intents[seat], input->intents[seat]);
    }
    page->size = writer_finish(&out);
    assert(page->size > 0);
}

bool journal_read_inputs(const uint8_t *bytes, size_t size, JournalInputs *inputs)
{
    BitReader in = reader_on(bytes, size);
    inputs->hash = reader_hash(&in);
    inputs->count = reader_bounded(&in, PAGE_TICKS) + 1;
    ShowInput input = {0};
    for (int32_t i = 0; i < inputs->count; i++) {
        if (reader_flag(&in)) {
            input.present[0] = reader_flag(&in);
            input.present[1] = reader_flag(&in);
            input.one_screen = reader_flag(&in);
        }
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            input.intents[seat] = intent_read(&in, input.intents[seat]);
        inputs->ticks[i] = input;
    }
    return reader_finished(&in);
}

void journal_tail_clear(JournalTail *tail)
{
    tail->first = tail->count = 0;
    tail->size = 0;
}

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
