// Each medal, just earned and just missed. shows_test.c has bots earn them by play.
#include "home/profile_fixture.h"

#include "sim/actor.h"
#include "sim/glove.h"
#include "sim/machinery.h"
#include "sim/score.h"

#include <stdio.h>

// Does the deed in full, or falls just short of it.
typedef void Deed(ProfileFixture *fixture, bool in_full);

static void clears_the_act(ProfileFixture *fixture, bool in_full)
{
    if (in_full)
        profile_fixture_clear_act(fixture);
    profile_fixture_wait(fixture, 5);
}

static void clears_a_second_house(ProfileFixture *fixture, bool in_full)
{
    profile_fixture_tableau(fixture)->run.second_house = in_full;
    profile_fixture_clear_act(fixture);
}

static void reaches_the_top_multiplier(ProfileFixture *fixture, bool in_full)
{
    Rules rules = show_rules(&fixture->show);
    for (int32_t step = 2; step < rules.tuning->house.top_multiplier + in_full; step++)
        score_add_combo(&rules, profile_fixture_tableau(fixture), 0);
    profile_fixture_wait(fixture, 1);
}

static void is_applauded(ProfileFixture *fixture, bool in_full)
{
    const Playlist *show = &fixture->content->playlist;
    Tableau *tableau = profile_fixture_tableau(fixture);
    tableau->run.applause = playlist_encore_applause(show, tableau->match.act) - !in_full;
    while (!playlist_ends_act(show, tableau->match.act))
        profile_fixture_go_on(fixture);
    profile_fixture_clear_act(fixture);
}

static void spares_the_harmless(ProfileFixture *fixture, bool in_full)
{
    profile_fixture_tableau(fixture)->run.jeers = in_full ? 0 : 20;
    profile_fixture_wait(fixture, 1);
    profile_fixture_tableau(fixture)->run.jeers = 0; // won back, but not forgotten
    profile_fixture_clear_act(fixture);
}

static void goes_unhit(ProfileFixture *fixture, bool in_full)
{
    profile_fixture_tableau(fixture)->run.hits_taken += !in_full;
    profile_fixture_clear_act(fixture);
}

// The fifth is the second of the second movement.
static void lands_five_blows_unhit(ProfileFixture *fixture, bool in_full)
{
    Tableau *tableau = profile_fixture_tableau(fixture);
    profile_fixture_wait(fixture, 1);
    tableau->beat.movement = MOVEMENT_SECOND;
    tableau->beat.blows = 1;
    profile_fixture_wait(fixture, 1);
    tableau->run.hits_taken += !in_full;
    tableau->beat.blows++;
    profile_fixture_wait(fixture, 1);
}

static void hurries(ProfileFixture *fixture, bool in_full)
{
    profile_fixture_tableau(fixture)->run.earlier_ticks = 180 * TICKS_PER_SECOND - in_full;
    profile_fixture_clear_act(fixture);
}

static void drops_sandbags_on_the_moon(ProfileFixture *fixture, bool in_full)
{
    const Thing *things = show_rules(&fixture->show).level->things;
    int32_t moon = profile_fixture_puppet(fixture, BEHAVIOUR_MOON);
    int32_t lever = NO_THING;
    while (lever == NO_THING || things[lever].room != things[moon].room)
        lever = profile_fixture_thing(fixture, THING_LEVER, lever);
    profile_fixture_put_tansy(fixture, lever);
    Tableau *tableau = profile_fixture_tableau(fixture);
    tableau->invulnerable = true;
    // She waits under the bag until it has come down there.
    for (int32_t tick = 0; tick < (in_full ? 180 : 5) * TICKS_PER_SECOND && !thing_spent(tableau, moon);
         tick++) {
        bool lying = false;
        for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
            lying |= actor->thing == moon && actor->pose == POSE_RECOVER;
        tableau->tansy.body.at.x = box_centre(things[lying || tick == 0 ? lever : things[lever].link].box).x;
        fixture->input.intents[0].pressed = lying ? BUTTON_CONTEXT : 0;
        profile_fixture_wait(fixture, 1);
    }
}

static bool in_the_finale(ProfileFixture *fixture)
{
    return profile_fixture_tableau(fixture)->match.act == fixture->content->playlist.act_count - 1;
}

static void finds_the_secrets(ProfileFixture *fixture, bool in_full)
{
    for (bool misses_one = !in_full;; profile_fixture_go_on(fixture)) {
        const Level *level = show_rules(&fixture->show).level;
        for (int32_t index = 1; index < level->thing_count; index++) {
            if (level->things[index].kind != THING_SECRET)
                continue;
            if (!misses_one) {
                profile_fixture_put_tansy(fixture, index);
                profile_fixture_wait(fixture, 1);
            }
            misses_one = false;
        }
        if (in_the_finale(fixture))
            return;
    }
}

static void plays_to_the_end(ProfileFixture *fixture)
{
    while (!in_the_finale(fixture))
        profile_fixture_go_on(fixture);
    profile_fixture_clear_act(fixture);
}

// The take is back by the next stage, and is not forgotten.
static void keeps_her_takes(ProfileFixture *fixture, bool in_full)
{
    if (!in_full)
        profile_fixture_drop_tansy(fixture);
    profile_fixture_wait(fixture, 2 * TICKS_PER_SECOND);
    plays_to_the_end(fixture);
}

static void survives_opening_night(ProfileFixture *fixture, bool in_full)
{
    Run *run = &profile_fixture_tableau(fixture)->run;
    run->opening_night = true;
    profile_fixture_go_on(fixture);
    if (!in_full) {
        run->takes = 0;
        profile_fixture_wait_for(fixture, PHASE_ENDING);
        fixture->input.intents[0].order = ORDER_AGAIN;
        profile_fixture_wait(fixture, 1);
    }
    plays_to_the_end(fixture);
}

static Actor *step_into(ProfileFixture *fixture, Behaviour behaviour)
{
    Tableau *tableau = profile_fixture_tableau(fixture);
    Rules rules = show_rules(&fixture->show);
    int32_t mark = profile_fixture_puppet(fixture, behaviour);
    if (behaviour != BEHAVIOUR_METRONOME)
        profile_fixture_put_tansy(fixture, mark);
    Actor *actor = tableau->actors;
    while (actor->thing != mark)
        assert_true(++actor < tableau->actors + ACTOR_CAP);
    tableau->glove.cues = 4;
    tableau->glove.at = point_minus(box_centre(actor_box(&rules, actor)), tableau->view);
    fixture->input.intents[1].pressed = BUTTON_CONTEXT;
    profile_fixture_wait(fixture, 1);
    assert_int_equal(tableau->glove.body_id, actor->id);
    return actor;
}

static void steps_in(ProfileFixture *fixture, bool in_full)
{
    if (in_full)
        step_into(fixture, BEHAVIOUR_CLACKER);
    profile_fixture_wait(fixture, 5);
}

static void plays_three_puppets(ProfileFixture *fixture, bool in_full)
{
    step_into(fixture, BEHAVIOUR_CLACKER);
    step_into(fixture, BEHAVIOUR_CORKER);
    step_into(fixture, in_full ? BEHAVIOUR_HOBBYHORSE : BEHAVIOUR_CLACKER);
}

static void cues(ProfileFixture *fixture, bool in_full)
{
    Tableau *tableau = profile_fixture_tableau(fixture);
    for (int32_t cue = 0; cue < 5; cue++) {
        tableau->triggers[0] = (Trigger){profile_fixture_thing(fixture, THING_TRAPDOOR, NO_THING),
                                         tableau->tick + 1, in_full || cue > 0};
        profile_fixture_wait(fixture, 3);
    }
}

static void earns_notices(ProfileFixture *fixture, bool in_full)
{
    profile_fixture_tableau(fixture)->run.notices += 9 + in_full;
    profile_fixture_wait(fixture, 1);
}

static void hits_as_the_metronome(ProfileFixture *fixture, bool in_full)
{
    const Tableau *tableau = profile_fixture_tableau(fixture);
    const Actor *metronome = in_full ? step_into(fixture, BEHAVIOUR_METRONOME) : NULL;
    while (tableau->run.hits_taken == 0) {
        assert_true(tableau->tick < 60 * TICKS_PER_SECOND);
        if (metronome)
            fixture->input.intents[1].held =
                metronome->body.at.x < tableau->tansy.body.at.x ? BUTTON_RIGHT : BUTTON_LEFT;
        profile_fixture_wait(fixture, 1);
    }
}

static void takes_her_last_take(ProfileFixture *fixture, bool in_full)
{
    steps_in(fixture, in_full);
    profile_fixture_tableau(fixture)->run.takes = 0;
    profile_fixture_wait_for(fixture, PHASE_ENDING);
}

// The player is Tansy first.
static void plays_a_double_bill(ProfileFixture *fixture, bool in_full)
{
    for (int32_t half = 0; half < 2; half++) {
        fixture->input.intents[0].order = ORDER_PASS_SCENE;
        profile_fixture_wait_for(fixture, PHASE_PLAY);
        profile_fixture_tableau(fixture)->run.applause = 100 + (half == 0 && in_full);
        profile_fixture_clear_act(fixture);
        profile_fixture_wait_for(fixture, half == 0 ? PHASE_HALF_TIME : PHASE_ENDING);
    }
}

static const struct {
    const char *stage;
    Deed *deed;
} FEATS[MEDAL_COUNT] = {
    [MEDAL_WINDFALL] = {"orchard", clears_the_act},
    [MEDAL_OUT_OF_STEAM] = {"flat-iron", clears_the_act},
    [MEDAL_CAST_OFF] = {"draught-excluder", clears_the_act},
    [MEDAL_AS_HERSELF] = {"understudy", clears_the_act},
    [MEDAL_OPENING_NIGHT] = {"orchard", survives_opening_night},
    [MEDAL_SEA_LEGS] = {"sea", clears_the_act},
    [MEDAL_HEAD_FOR_HEIGHTS] = {"loft", clears_the_act},
    [MEDAL_CLOSING_LINE] = {"pit", clears_the_act},
    [MEDAL_SECOND_HOUSE] = {"pit", clears_a_second_house},
    [MEDAL_OVATION] = {"orchard", reaches_the_top_multiplier},
    [MEDAL_ENCORE] = {"sea", is_applauded},
    [MEDAL_NOT_A_MURMUR] = {"orchard", spares_the_harmless},
    [MEDAL_UNCREASED] = {"loft", goes_unhit},
    [MEDAL_EARLY_TRAIN] = {"orchard", hurries},
    [MEDAL_MOONSET] = {"loft", drops_sandbags_on_the_moon},
    [MEDAL_EVERY_CUPBOARD] = {"orchard", finds_the_secrets},
    [MEDAL_STRICT_TIME] = {"pit", lands_five_blows_unhit},
    [MEDAL_ONE_TAKE] = {"orchard", keeps_her_takes},
    [MEDAL_WALK_ON] = {"orchard", steps_in},
    [MEDAL_QUICK_CHANGE] = {"sea", plays_three_puppets},
    [MEDAL_STAGEHAND] = {"orchard", cues},
    [MEDAL_GOOD_NOTICES] = {"orchard", earns_notices},
    [MEDAL_BEATING_TIME] = {"pit", hits_as_the_metronome},
    [MEDAL_HELD_OVER] = {"orchard", takes_her_last_take},
    [MEDAL_TOP_OF_THE_BILL] = {"orchard", plays_a_double_bill},
};

static int32_t seat_for(Medal medal)
{
    return medal >= MEDAL_WALK_ON && medal != MEDAL_TOP_OF_THE_BILL;
}

static bool earns(const Content *content, Medal medal, bool in_full, ProfileFixtureOptions options)
{
    remove(path_player_data("medals.json").text);
    options.setup.stage = content_find(content, FEATS[medal].stage);
    options.setup.double_bill = medal == MEDAL_TOP_OF_THE_BILL;
    options.understudy = true;
    ProfileFixture *fixture = profile_fixture_open(content, options);
    FEATS[medal].deed(fixture, in_full);
    MedalSet told = profile_fixture_close(fixture);
    Medals medals;
    assert_true(medals_load(&medals, &(Error){""}));
    assert_int_equal(medals.earned, told);
    return told & medal_bit(medal);
}

static void each_is_earned_by_its_feat_and_by_nothing_less(void **state)
{
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
        for (int in_full = 0; in_full < 2; in_full++)
            if (earns(*state, medal, in_full, (ProfileFixtureOptions){.seat = seat_for(medal)}) != in_full)
                fail_msg("%s is %s", medal_info(medal)->name, in_full ? "withheld" : "given too soon");
}

static void none_is_given_for_what_the_other_seat_does(void **state)
{
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
        if (earns(*state, medal, true, (ProfileFixtureOptions){.seat = 1 - seat_for(medal)}))
            fail_msg("%s is given", medal_info(medal)->name);
}

static void none_is_given_to_autoplay_dev_or_the_audience(void **state)
{
    const ProfileFixtureOptions barred[] = {{.seat = SEAT_COUNT, .progress.owner = PROFILE_AUTOPLAY},
                                            {.seat = SEAT_COUNT, .setup.dev = true},
                                            {.seat = -1}};
    for (int at = 0; at < COUNT_OF(barred); at++) {
        earns(*state, MEDAL_WINDFALL, true, barred[at]);
        assert_false(home_has("medals.json"));
        earns(*state, MEDAL_WALK_ON, true, barred[at]);
        assert_false(home_has("medals.json"));
    }
}

static void the_access_settings_forfeit_nothing_and_hide_no_lost_take(void **state)
{
    Content *eased = content_fork(*state, &(Assists){.extra_card = 6, .unlimited_takes = true}, &(Error){""});
    assert_true(earns(eased, MEDAL_UNCREASED, true, (ProfileFixtureOptions){0}));
    assert_false(earns(eased, MEDAL_ONE_TAKE, false, (ProfileFixtureOptions){0}));
    assert_true(home_bests(*state).acts[show_stage(*state, "loft")].ticks > 0);
    content_destroy(eased);
}

static void one_already_held_is_not_announced_again(void **state)
{
    assert_true(earns(*state, MEDAL_WINDFALL, true, (ProfileFixtureOptions){0}));
    ProfileFixture *fixture = profile_fixture_open_act(*state, 0);
    profile_fixture_clear_act(fixture);
    assert_int_equal(profile_fixture_close(fixture), 0);
}

static void a_seat_taken_at_the_last_moment_does_not_clear_the_act(void **state)
{
    const Content *content = *state;
    ProfileFixture *fixture = profile_fixture_open(
        content, (ProfileFixtureOptions){.setup.stage = content->playlist.acts[0], .seat = -1});
    profile_fixture_wait(fixture, 2 * TICKS_PER_SECOND);
    fixture->session.occupants[0] = OCCUPANT_PLAYER;
    profile_fixture_wait(fixture, 1);
    profile_fixture_clear_act(fixture);
    assert_int_equal(profile_fixture_close(fixture), 0);
}

static void resuming_forgives_no_hit_or_jeer(void **state)
{
    ProfileFixture *fixture = profile_fixture_open_act(*state, 0);
    profile_fixture_tableau(fixture)->run.hits_taken = 1;
    thing_spend(profile_fixture_tableau(fixture), profile_fixture_puppet(fixture, BEHAVIOUR_MOTH));
    profile_fixture_reach_mark(fixture);
    profile_fixture_close(fixture);
    SavedRun saved = home_slot(*state, 1);
    fixture = profile_fixture_open(
        *state, (ProfileFixtureOptions){
                    .setup = {.stage = saved.stage, .resumed = true, .save_state = saved.save_state}});
    profile_fixture_clear_act(fixture);
    assert_int_equal(profile_fixture_close(fixture),
                     medal_bit(MEDAL_WINDFALL) | medal_bit(MEDAL_EARLY_TRAIN));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(each_is_earned_by_its_feat_and_by_nothing_less),
        AT_HOME(none_is_given_for_what_the_other_seat_does),
        AT_HOME(none_is_given_to_autoplay_dev_or_the_audience),
        AT_HOME(the_access_settings_forfeit_nothing_and_hide_no_lost_take),
        AT_HOME(one_already_held_is_not_announced_again),
        AT_HOME(a_seat_taken_at_the_last_moment_does_not_clear_the_act),
        AT_HOME(resuming_forgives_no_hit_or_jeer),
    };
    return cmocka_run_group_tests(tests, content_set_up, content_tear_down);
}
