#include "game/recorded_show.h"

bool recorded_show_open(RecordedShow *recorded, const Content *content, const Opening *opening, uint32_t seed)
{
    Programme programme;
    const Level *stage = opening->stage ? opening->stage : content->show.acts[0];
    Billing billing = {.seed = seed,
                       .first_act = content_programme(content, stage, &programme),
                       .opening_scene = opening->with_scene || (!opening->stage && !opening->resumed),
                       .second_house = opening->second_house,
                       .double_bill = opening->double_bill,
                       .dev = opening->dev,
                       .resumed = opening->resumed};
    if (billing.resumed) {
        Rules rules = programme_rules(&programme, billing.first_act);
        if (!bookmark_fits(&rules, &opening->bookmark))
            return false;
        billing.bookmark = opening->bookmark;
    }
    recorded->unwritten.count = 0;
    recorded->recorder = NULL;
    show_open(&recorded->show, &programme, &billing);
    return true;
}

bool recorded_show_record(RecordedShow *recorded, const Content *content, const char *path, Error *error)
{
    recorded->recorder = recorder_open(path, content, &recorded->show.programme, error);
    if (!recorded->recorder)
        return false;
    JournalPage page;
    journal_write_billing(&page, &recorded->show.billing);
    recorder_add_page(recorded->recorder, page.bytes, page.size);
    return true;
}

bool recorded_show_close(RecordedShow *recorded, Error *error)
{
    recorded_show_turn_page(recorded, NULL);
    bool written = recorder_close(recorded->recorder, error);
    recorded->recorder = NULL;
    return written;
}

bool recorded_show_step(RecordedShow *recorded, const ShowInput *input)
{
    recorded->unwritten.inputs[recorded->unwritten.count++] = *input;
    show_step(&recorded->show, input);
    if (recorded->recorder)
        recorder_add_tableau(recorded->recorder, recorded_show_tableau(recorded));
    return recorded_show_tableau(recorded)->bill.clock % PAGE_TICKS == 0;
}

bool recorded_show_turn_page(RecordedShow *recorded, JournalPage *page)
{
    InputRun *run = &recorded->unwritten;
    if (run->count == 0)
        return false;
    JournalPage only_recorded;
    if (!page && recorded->recorder)
        page = &only_recorded;
    if (page) {
        run->hash = show_hash(&recorded->show);
        journal_write_inputs(page, run);
        if (recorded->recorder)
            recorder_add_page(recorded->recorder, page->bytes, page->size);
    }
    run->count = 0;
    return true;
}
