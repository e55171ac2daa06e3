#include "home/profile_fixture.h"

#include "sim/interactables.h"
#include "sim/tansy.h"

#include <stdlib.h>

enum { PATIENCE_TICKS = 30 * TICKS_PER_SECOND };

ProfileFixtureOptions profile_fixture_resuming(const SavedRun *saved)
{
    return (ProfileFixtureOptions){
        .setup = {.stage = saved->stage, .resumed = true, .save_state = saved->save_state},
        .progress.slot = saved->slot};
}

ProfileFixture *profile_fixture_open(const Content *content, ProfileFixtureOptions options)
{
    ProfileFixture *fixture = calloc(1, sizeof *fixture);
    const RoomSetup *setup = &options.setup;
    Playlist playlist;
    MatchSetup match = {.first_act = content_playlist(content, setup->stage, &playlist),
                        .second_house = setup->second_house,
                        .opening_night = setup->opening_night,
                        .one_stage = setup->one_stage,
                        .double_bill = setup->double_bill,
                        .dev = setup->dev,
                        .resumed = setup->resumed,
                        .save_state = setup->save_state};
    options.progress.setup = setup;
    fixture->content = content;
    fixture->session = recorder_fixture_open(content, options.progress, options.seat);
    fixture->input =
        (ShowInput){.present = {true, options.understudy || options.seat > 0}, .one_screen = true};
    show_open(&fixture->show, &playlist, &match);
    profile_fixture_record(fixture);
    profile_fixture_wait(fixture, 1);
    return fixture;
}

ProfileFixture *profile_fixture_open_act(const Content *content, int32_t act)
{
    return profile_fixture_open(content, (ProfileFixtureOptions){.setup.stage = content->playlist.acts[act]});
}

ProfileFixture *profile_fixture_open_stage(const Content *content, const char *name)
{
    return profile_fixture_open_act(content, show_stage(content, name));
}

MedalSet profile_fixture_close(ProfileFixture *fixture)
{
    recorder_fixture_close(&fixture->session);
    MedalSet told = fixture->session.announced;
    free(fixture);
    return told;
}

void profile_fixture_record(ProfileFixture *fixture)
{
    recorder_fixture_update(&fixture->session, &fixture->show.playlist, profile_fixture_tableau(fixture));
}

void profile_fixture_wait(ProfileFixture *fixture, int32_t ticks)
{
    for (; ticks > 0; ticks--) {
        fixture->input.intents[1 - profile_fixture_tableau(fixture)->match.hero_seat].control =
            (uint8_t)profile_fixture_tableau(fixture)->glove.control;
        show_step(&fixture->show, &fixture->input);
        for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
            fixture->input.intents[seat] = (Intent){.held = fixture->input.intents[seat].held};
        profile_fixture_record(fixture);
    }
}

void profile_fixture_wait_for(ProfileFixture *fixture, Phase phase)
{
    for (int32_t ticks = 0; profile_fixture_tableau(fixture)->match.phase != (int32_t)phase; ticks++) {
        assert_true(ticks < PATIENCE_TICKS);
        profile_fixture_wait(fixture, 1);
    }
}

int32_t profile_fixture_thing(ProfileFixture *fixture, ThingKind kind, int32_t index)
{
    const Level *level = show_rules(&fixture->show).level;
    do
        assert_true(++index < level->thing_count);
    while (level->things[index].kind != (int32_t)kind || level->things[index].second_house_only);
    return index;
}

int32_t profile_fixture_puppet(ProfileFixture *fixture, Behaviour behaviour)
{
    Rules rules = show_rules(&fixture->show);
    int32_t index = NO_THING;
    do
        index = profile_fixture_thing(fixture, THING_PUPPET, index);
    while (rules.cast->types[rules.level->things[index].actor_type].behaviour != (int32_t)behaviour ||
           rules.level->things[index].wave != 0 || rules.level->things[index].second_house_only);
    return index;
}

void profile_fixture_put_tansy(ProfileFixture *fixture, int32_t thing)
{
    Rules rules = show_rules(&fixture->show);
    int32_t chalk_mark = profile_fixture_tableau(fixture)->chalk_mark;
    stage_respawn_at(&rules, &fixture->show.stage, thing);
    profile_fixture_tableau(fixture)->chalk_mark = chalk_mark;
}

int32_t profile_fixture_reach_mark(ProfileFixture *fixture)
{
    int32_t mark =
        profile_fixture_thing(fixture, THING_CHALK_MARK, profile_fixture_tableau(fixture)->chalk_mark);
    profile_fixture_put_tansy(fixture, mark);
    profile_fixture_wait(fixture, 1);
    assert_int_equal(profile_fixture_tableau(fixture)->chalk_mark, mark);
    return mark;
}

void profile_fixture_clear_act(ProfileFixture *fixture)
{
    tansy_bow(profile_fixture_tableau(fixture));
    profile_fixture_record(fixture);
}

void profile_fixture_go_on(ProfileFixture *fixture)
{
    const MatchState *match = &profile_fixture_tableau(fixture)->match;
    profile_fixture_clear_act(fixture);
    profile_fixture_wait_for(fixture, PHASE_SCENE);
    while (match->phase != PHASE_PLAY) {
        uint8_t order = match->phase == PHASE_SCENE ? ORDER_PASS_SCENE : ORDER_PICK_FIRST;
        fixture->input.intents[0].order = fixture->input.intents[1].order = order;
        profile_fixture_wait(fixture, 1);
    }
}

void profile_fixture_drop_tansy(ProfileFixture *fixture)
{
    Body *body = &profile_fixture_tableau(fixture)->tansy.body;
    *body = (Body){.at = {body->at.x, (show_rules(&fixture->show).level->height + 4) * TILE}};
}
