#include "game/recorded_show.h"

// False if the setup's save does not fit its stage, or its duel has no fit stage.
static bool plan_match(const Content *content, const RoomSetup *setup, Playlist *playlist, MatchSetup *match)
{
    if (setup->duel) {
        *match = (MatchSetup){.second_house = setup->second_house,
                              .duel = true,
                              .duel_setup = {!setup->no_handicap, setup->head_start},
                              .dev = setup->dev};
        return content_duel_playlist(content, setup->stage, playlist, &(Error){0});
    }
    const Level *stage = setup->stage ? setup->stage : content->playlist.acts[0];
    *match = (MatchSetup){.first_act = content_playlist(content, stage, playlist),
                          .opening_scene = setup->with_scene || (!setup->stage && !setup->resumed),
                          .second_house = setup->second_house,
                          .opening_night = setup->opening_night && !setup->double_bill,
                          .one_stage = setup->one_stage && !setup->double_bill,
                          .double_bill = setup->double_bill,
                          .dev = setup->dev,
                          .resumed = setup->resumed};
    if (!setup->resumed)
        return true;
    match->save_state = setup->save_state;
    Rules rules = playlist_rules(playlist, match->first_act);
    return save_state_is_valid(&rules, &match->save_state);
}

bool recorded_show_can_open(const Content *content, const RoomSetup *setup)
{
    Playlist playlist;
    MatchSetup match;
    return plan_match(content, setup, &playlist, &match);
}

bool recorded_show_open(RecordedShow *recorded, const Content *content, const RoomSetup *setup, uint32_t seed)
{
    Playlist playlist;
    MatchSetup match;
    if (!plan_match(content, setup, &playlist, &match))
        return false;
    match.seed = seed;
    recorded->unwritten.count = 0;
    recorded->writer = NULL;
    show_open(&recorded->show, &playlist, &match);
    return true;
}

void recorded_show_attach(RecordedShow *recorded, ReplayWriter *writer)
{
    recorded->writer = writer;
    JournalPage page;
    journal_write_setup(&page, &recorded->show.setup);
    replay_writer_add_page(writer, page.bytes, page.size);
}

bool recorded_show_record(RecordedShow *recorded, const Content *content, const char *path, Error *error)
{
    ReplayWriter *writer = replay_writer_open(path, content, &recorded->show.playlist, error);
    if (writer)
        recorded_show_attach(recorded, writer);
    return writer;
}

bool recorded_show_close(RecordedShow *recorded, Error *error)
{
    recorded_show_flush_page(recorded, NULL);
    bool written = replay_writer_close(recorded->writer, error);
    recorded->writer = NULL;
    return written;
}

bool recorded_show_step(RecordedShow *recorded, const ShowInput *input)
{
    recorded->unwritten.ticks[recorded->unwritten.count++] = *input;
    show_step(&recorded->show, input);
    if (recorded->writer)
        replay_writer_add_tableau(recorded->writer, recorded_show_tableau(recorded));
    return recorded_show_tableau(recorded)->match.clock % PAGE_TICKS == 0;
}

bool recorded_show_flush_page(RecordedShow *recorded, JournalPage *page)
{
    JournalInputs *inputs = &recorded->unwritten;
    if (inputs->count == 0)
        return false;
    JournalPage only_recorded;
    if (!page && recorded->writer)
        page = &only_recorded;
    if (page) {
        inputs->hash = show_hash(&recorded->show);
        journal_write_inputs(page, inputs);
        if (recorded->writer)
            replay_writer_add_page(recorded->writer, page->bytes, page->size);
    }
    inputs->count = 0;
    return true;
}
