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
    writer_flag(&out, setup->double_bill);
    writer_flag(&out, setup->dev);
    if (writer_flag(&out, setup->resumed))
        writer_words(&out, &setup->bookmark, offsetof(SaveState, condition));
    // The condition is left out if it is blank, and replays that have none read as if it were.
    const SavedCondition *condition = &setup->bookmark.condition;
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
    setup->double_bill = reader_flag(&in);
    setup->dev = reader_flag(&in);
    setup->resumed = reader_flag(&in);
    if (setup->resumed)
        reader_words(&in, &setup->bookmark, offsetof(SaveState, condition));
    if (setup->resumed && !reader_finished(&in))
        reader_words(&in, &setup->bookmark.condition, sizeof setup->bookmark.condition);
    return reader_finished(&in);
}

static bool same_company(const ShowInput *a, const ShowInput *b)
{
    return a->present[0] == b->present[0] && a->present[1] == b->present[1] && a->one_screen == b->one_screen;
}

void journal_write_inputs(JournalPage *page, const JournalInputs *run)
{
    BitWriter out = writer_on(page->bytes, sizeof page->bytes);
    writer_hash(&out, run->hash);
    writer_bounded(&out, run->count - 1, PAGE_TICKS);
    ShowInput before = {0};
    for (int32_t i = 0; i < run->count; before = run->inputs[i++]) {
        const ShowInput *input = &run->inputs[i];
        if (writer_flag(&out, !same_company(input, &before))) {
            writer_flag(&out, input->present[0]);
            writer_flag(&out, input->present[1]);
            writer_flag(&out, input->one_screen);
        }
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            intent_write(&out, before.intents[seat], input->intents[seat]);
    }
    page->size = writer_finish(&out);
    assert(page->size > 0);
}

bool journal_read_inputs(const uint8_t *bytes, size_t size, JournalInputs *run)
{
    BitReader in = reader_on(bytes, size);
    run->hash = reader_hash(&in);
    run->count = reader_bounded(&in, PAGE_TICKS) + 1;
    ShowInput input = {0};
    for (int32_t i = 0; i < run->count; i++) {
        if (reader_flag(&in)) {
            input.present[0] = reader_flag(&in);
            input.present[1] = reader_flag(&in);
            input.one_screen = reader_flag(&in);
        }
        for (int seat = 0; seat < SEAT_COUNT; seat++)
            input.intents[seat] = intent_read(&in, input.intents[seat]);
        run->inputs[i] = input;
    }
    return reader_finished(&in);
}
