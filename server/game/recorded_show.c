#include "game/recorded_show.h"

bool recorded_show_open(RecordedShow *recorded, const Content *content, const RoomSetup *setup, uint32_t seed)
{
    Playlist playlist;
    const Level *stage = setup->stage ? setup->stage : content->playlist.acts[0];
    MatchSetup match = {.seed = seed,
                        .first_act = content_playlist(content, stage, &playlist),
                        .opening_scene = setup->with_scene || (!setup->stage && !setup->resumed),
                        .second_house = setup->second_house,
                        .double_bill = setup->double_bill,
                        .dev = setup->dev,
                        .resumed = setup->resumed};
    if (match.resumed) {
        Rules rules = playlist_rules(&playlist, match.first_act);
        if (!save_state_is_valid(&rules, &setup->bookmark))
            return false;
        match.bookmark = setup->bookmark;
    }
    recorded->unwritten.count = 0;
    recorded->recorder = NULL;
    show_open(&recorded->show, &playlist, &match);
    return true;
}

bool recorded_show_record(RecordedShow *recorded, const Content *content, const char *path, Error *error)
{
    recorded->recorder = replay_writer_open(path, content, &recorded->show.programme, error);
    if (!recorded->recorder)
        return false;
    JournalPage page;
    journal_write_setup(&page, &recorded->show.setup);
    replay_writer_add_page(recorded->recorder, page.bytes, page.size);
    return true;
}

bool recorded_show_close(RecordedShow *recorded, Error *error)
{
    recorded_show_flush_page(recorded, NULL);
    bool written = replay_writer_close(recorded->recorder, error);
    recorded->recorder = NULL;
    return written;
}

bool recorded_show_step(RecordedShow *recorded, const ShowInput *input)
{
    recorded->unwritten.inputs[recorded->unwritten.count++] = *input;
    show_step(&recorded->show, input);
    if (recorded->recorder)
        replay_writer_add_tableau(recorded->recorder, recorded_show_tableau(recorded));
    return recorded_show_tableau(recorded)->match.clock % PAGE_TICKS == 0;
}

bool recorded_show_flush_page(RecordedShow *recorded, JournalPage *page)
{
    JournalInputs *run = &recorded->unwritten;
    if (run->count == 0)
        return false;
    JournalPage only_recorded;
    if (!page && recorded->recorder)
        page = &only_recorded;
    if (page) {
        run->hash = show_hash(&recorded->show);
        journal_write_inputs(page, run);
        if (recorded->recorder)
            replay_writer_add_page(recorded->recorder, page->bytes, page->size);
    }
    run->count = 0;
    return true;
}
