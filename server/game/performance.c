#include "game/performance.h"

bool performance_open(Performance *performance, const Content *content, const Opening *opening, uint32_t seed)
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
    performance->unwritten.count = 0;
    performance->recorder = NULL;
    show_open(&performance->show, &programme, &billing);
    return true;
}

bool performance_record(Performance *performance, const Content *content, const char *path, Error *error)
{
    performance->recorder = recorder_open(path, content, &performance->show.programme, error);
    if (!performance->recorder)
        return false;
    Page page;
    journal_write_billing(&page, &performance->show.billing);
    recorder_add_page(performance->recorder, page.bytes, page.size);
    return true;
}

bool performance_close(Performance *performance, Error *error)
{
    performance_turn_page(performance, NULL);
    bool written = recorder_close(performance->recorder, error);
    performance->recorder = NULL;
    return written;
}

bool performance_step(Performance *performance, const ShowInput *input)
{
    performance->unwritten.inputs[performance->unwritten.count++] = *input;
    show_step(&performance->show, input);
    if (performance->recorder)
        recorder_add_tableau(performance->recorder, performance_tableau(performance));
    return performance_tableau(performance)->bill.clock % PAGE_TICKS == 0;
}

bool performance_turn_page(Performance *performance, Page *page)
{
    InputRun *run = &performance->unwritten;
    if (run->count == 0)
        return false;
    Page only_recorded;
    if (!page && performance->recorder)
        page = &only_recorded;
    if (page) {
        run->hash = show_hash(&performance->show);
        journal_write_inputs(page, run);
        if (performance->recorder)
            recorder_add_page(performance->recorder, page->bytes, page->size);
    }
    run->count = 0;
    return true;
}
