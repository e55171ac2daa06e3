#include "game/journal.h"

#include "net/inputs.h"

#include <assert.h>
#include <string.h>

void journal_write_billing(JournalPage *page, const Billing *billing)
{
    Writer out = writer_on(page->bytes, sizeof page->bytes);
    writer_bits(&out, billing->seed, 32);
    writer_below(&out, billing->first_act, ACT_CAP);
    writer_flag(&out, billing->opening_scene);
    writer_flag(&out, billing->second_house);
    writer_flag(&out, billing->double_bill);
    writer_flag(&out, billing->dev);
    if (writer_flag(&out, billing->resumed))
        writer_words(&out, &billing->bookmark, offsetof(Bookmark, condition));
    // The condition is left out if it is blank, and replays that have none read as if it were.
    const Condition *condition = &billing->bookmark.condition;
    if (billing->resumed && memcmp(condition, &(Condition){0}, sizeof *condition) != 0)
        writer_words(&out, condition, sizeof *condition);
    page->size = writer_finish(&out);
    assert(page->size > 0);
}

bool journal_read_billing(const uint8_t *bytes, size_t size, Billing *billing)
{
    Reader in = reader_on(bytes, size);
    memset(billing, 0, sizeof *billing);
    billing->seed = reader_bits(&in, 32);
    billing->first_act = reader_below(&in, ACT_CAP);
    billing->opening_scene = reader_flag(&in);
    billing->second_house = reader_flag(&in);
    billing->double_bill = reader_flag(&in);
    billing->dev = reader_flag(&in);
    billing->resumed = reader_flag(&in);
    if (billing->resumed)
        reader_words(&in, &billing->bookmark, offsetof(Bookmark, condition));
    if (billing->resumed && !reader_finished(&in))
        reader_words(&in, &billing->bookmark.condition, sizeof billing->bookmark.condition);
    return reader_finished(&in);
}

static bool same_company(const ShowInput *a, const ShowInput *b)
{
    return a->present[0] == b->present[0] && a->present[1] == b->present[1] && a->one_screen == b->one_screen;
}

void journal_write_inputs(JournalPage *page, const InputRun *run)
{
    Writer out = writer_on(page->bytes, sizeof page->bytes);
    writer_hash(&out, run->hash);
    writer_below(&out, run->count - 1, PAGE_TICKS);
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

bool journal_read_inputs(const uint8_t *bytes, size_t size, InputRun *run)
{
    Reader in = reader_on(bytes, size);
    run->hash = reader_hash(&in);
    run->count = reader_below(&in, PAGE_TICKS) + 1;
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
