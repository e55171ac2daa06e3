// Each medal, just earned and just missed. shows_test.c has bots earn them by play.
#include "home/outing.h"

#include "sim/actor.h"
#include "sim/glove.h"
#include "sim/house.h"
#include "sim/machinery.h"

#include <stdio.h>

// Does the deed in full, or falls just short of it.
typedef void Deed(Outing *outing, bool in_full);

static void bows(Outing *outing, bool in_full)
{
    if (in_full)
        outing_bow(outing);
    outing_wait(outing, 5);
}

static void bows_again(Outing *outing, bool in_full)
{
    outing_tableau(outing)->run.second_house = in_full;
    outing_bow(outing);
}

static void chains(Outing *outing, bool in_full)
{
    Rules rules = show_rules(&outing->show);
    for (int32_t step = 2; step < rules.tuning->house.top_multiplier + in_full; step++)
        house_flourish(&rules, outing_tableau(outing), 0);
    outing_wait(outing, 1);
}

static void is_applauded(Outing *outing, bool in_full)
{
    outing_tableau(outing)->run.applause = show_rules(&outing->show).level->encore_applause - !in_full;
    outing_bow(outing);
}

static void spares_the_harmless(Outing *outing, bool in_full)
{
    outing_tableau(outing)->run.jeers = in_full ? 0 : 20;
    outing_wait(outing, 1);
    outing_tableau(outing)->run.jeers = 0; // won back, but not forgotten
    outing_bow(outing);
}

static void goes_unhit(Outing *outing, bool in_full)
{
    outing_tableau(outing)->run.hits_taken += !in_full;
    outing_bow(outing);
}

static void hurries(Outing *outing, bool in_full)
{
    outing_tableau(outing)->run.earlier_ticks = 120 * TICKS_PER_SECOND - in_full;
    outing_bow(outing);
}

static void drops_sandbags_on_the_moon(Outing *outing, bool in_full)
{
    const Thing *things = show_rules(&outing->show).level->things;
    int32_t moon = outing_puppet(outing, BEHAVIOUR_MOON);
    int32_t lever = NO_THING;
    while (lever == NO_THING || things[lever].room != things[moon].room)
        lever = outing_thing(outing, THING_LEVER, lever);
    outing_put_tansy(outing, lever);
    outing_tableau(outing)->invulnerable = true;
    for (int32_t tick = 0;
         tick < (in_full ? 180 : 5) * TICKS_PER_SECOND && !thing_spent(outing_tableau(outing), moon);
         tick++) {
        outing->input.intents[0].pressed = BUTTON_CONTEXT;
        outing_wait(outing, 1);
    }
}

static void finds_the_secrets(Outing *outing, bool in_full)
{
    for (int32_t act = 0; act < 3; act++) {
        if (in_full || act != 1) {
            outing_put_tansy(outing, outing_thing(outing, THING_SECRET, NO_THING));
            outing_wait(outing, 1);
        }
        outing_bow(outing);
        while (outing_tableau(outing)->bill.act == act || outing_tableau(outing)->bill.phase != PHASE_PLAY) {
            uint8_t order =
                outing_tableau(outing)->bill.phase == PHASE_SCENE ? ORDER_PASS_SCENE : ORDER_PICK_FIRST;
            outing->input.intents[0].order = outing->input.intents[1].order = order;
            outing_wait(outing, 1);
        }
    }
}

static void keeps_her_takes(Outing *outing, bool in_full)
{
    outing_tableau(outing)->opening.stages_cleared = 3;
    outing_tableau(outing)->run.takes -= !in_full;
    outing_bow(outing);
}

static Actor *step_into(Outing *outing, Behaviour behaviour)
{
    Tableau *tableau = outing_tableau(outing);
    Rules rules = show_rules(&outing->show);
    int32_t mark = outing_puppet(outing, behaviour);
    if (behaviour != BEHAVIOUR_METRONOME)
        outing_put_tansy(outing, mark);
    Actor *actor = tableau->actors;
    while (actor->thing != mark)
        assert_true(++actor < tableau->actors + ACTOR_CAP);
    tableau->glove.cues = 4;
    tableau->glove.at = point_minus(box_centre(actor_box(&rules, actor)), tableau->view);
    outing->input.intents[1].pressed = BUTTON_CONTEXT;
    outing_wait(outing, 1);
    assert_int_equal(tableau->glove.body_id, actor->id);
    return actor;
}

static void steps_in(Outing *outing, bool in_full)
{
    if (in_full)
        step_into(outing, BEHAVIOUR_CLACKER);
    outing_wait(outing, 5);
}

static void changes_quickly(Outing *outing, bool in_full)
{
    step_into(outing, BEHAVIOUR_CLACKER);
    step_into(outing, BEHAVIOUR_CORKER);
    step_into(outing, in_full ? BEHAVIOUR_HOBBYHORSE : BEHAVIOUR_CLACKER);
}

static void cues(Outing *outing, bool in_full)
{
    Tableau *tableau = outing_tableau(outing);
    for (int32_t cue = 0; cue < 5; cue++) {
        tableau->pulls[0] =
            (Pull){outing_thing(outing, THING_TRAPDOOR, NO_THING), tableau->tick + 1, in_full || cue > 0};
        outing_wait(outing, 3);
    }
}

static void is_noticed(Outing *outing, bool in_full)
{
    house_notice(outing_tableau(outing), 9 + in_full);
    outing_wait(outing, 1);
}

static void runs_her_down(Outing *outing, bool in_full)
{
    const Tableau *tableau = outing_tableau(outing);
    const Actor *metronome = in_full ? step_into(outing, BEHAVIOUR_METRONOME) : NULL;
    while (tableau->run.hits_taken == 0) {
        assert_true(tableau->tick < 60 * TICKS_PER_SECOND);
        if (metronome)
            outing->input.intents[1].held =
                metronome->body.at.x < tableau->tansy.body.at.x ? BUTTON_RIGHT : BUTTON_LEFT;
        outing_wait(outing, 1);
    }
}

static void sees_her_out(Outing *outing, bool in_full)
{
    steps_in(outing, in_full);
    outing_tableau(outing)->run.takes = 0;
    outing_wait_for(outing, PHASE_ENDING);
}

// The player is Tansy first.
static void plays_a_double_bill(Outing *outing, bool in_full)
{
    for (int32_t half = 0; half < 2; half++) {
        outing->input.intents[0].order = ORDER_PASS_SCENE;
        outing_wait_for(outing, PHASE_PLAY);
        outing_tableau(outing)->run.applause = 100 + (half == 0 && in_full);
        outing_bow(outing);
        outing_wait_for(outing, half == 0 ? PHASE_HALF_TIME : PHASE_ENDING);
    }
}

static const struct {
    int32_t act;
    Deed *deed;
} FEATS[MEDAL_COUNT] = {
    [MEDAL_WINDFALL] = {0, bows},
    [MEDAL_SEA_LEGS] = {1, bows},
    [MEDAL_HEAD_FOR_HEIGHTS] = {2, bows},
    [MEDAL_CLOSING_LINE] = {3, bows},
    [MEDAL_SECOND_HOUSE] = {3, bows_again},
    [MEDAL_OVATION] = {0, chains},
    [MEDAL_ENCORE] = {1, is_applauded},
    [MEDAL_NOT_A_MURMUR] = {0, spares_the_harmless},
    [MEDAL_UNCREASED] = {2, goes_unhit},
    [MEDAL_EARLY_TRAIN] = {0, hurries},
    [MEDAL_MOONSET] = {2, drops_sandbags_on_the_moon},
    [MEDAL_EVERY_CUPBOARD] = {0, finds_the_secrets},
    [MEDAL_STRICT_TIME] = {3, goes_unhit},
    [MEDAL_ONE_TAKE] = {3, keeps_her_takes},
    [MEDAL_WALK_ON] = {0, steps_in},
    [MEDAL_QUICK_CHANGE] = {1, changes_quickly},
    [MEDAL_STAGEHAND] = {0, cues},
    [MEDAL_GOOD_NOTICES] = {0, is_noticed},
    [MEDAL_BEATING_TIME] = {3, runs_her_down},
    [MEDAL_HELD_OVER] = {0, sees_her_out},
    [MEDAL_TOP_OF_THE_BILL] = {0, plays_a_double_bill},
};

static int32_t seat_for(Medal medal)
{
    return medal >= MEDAL_WALK_ON && medal != MEDAL_TOP_OF_THE_BILL;
}

static bool earns(const Content *content, Medal medal, bool in_full, OutingOptions options)
{
    remove(path_player_data("medals.json").text);
    options.opening.stage = content->show.acts[FEATS[medal].act];
    options.opening.double_bill = medal == MEDAL_TOP_OF_THE_BILL;
    options.understudy = true;
    Outing *outing = outing_open(content, options);
    FEATS[medal].deed(outing, in_full);
    MedalSet told = outing_close(outing);
    Medals medals;
    assert_true(medals_load(&medals, &(Error){""}));
    assert_int_equal(medals.earned, told);
    return told & medal_bit(medal);
}

static void each_is_earned_by_its_feat_and_by_nothing_less(void **state)
{
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
        for (int in_full = 0; in_full < 2; in_full++)
            if (earns(*state, medal, in_full, (OutingOptions){.seat = seat_for(medal)}) != in_full)
                fail_msg("%s is %s", medal_words(medal)->name, in_full ? "withheld" : "given too soon");
}

static void none_is_given_for_what_the_other_seat_does(void **state)
{
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++)
        if (earns(*state, medal, true, (OutingOptions){.seat = 1 - seat_for(medal)}))
            fail_msg("%s is given", medal_words(medal)->name);
}

static void none_is_given_to_autoplay_dev_or_the_audience(void **state)
{
    const OutingOptions barred[] = {{.seat = SEAT_COUNT, .keeping.owner = SAVES_OF_AUTOPLAY},
                                    {.seat = SEAT_COUNT, .opening.dev = true},
                                    {.seat = -1}};
    for (int at = 0; at < COUNT_OF(barred); at++) {
        earns(*state, MEDAL_WINDFALL, true, barred[at]);
        assert_false(home_has("medals.json"));
        earns(*state, MEDAL_WALK_ON, true, barred[at]);
        assert_false(home_has("medals.json"));
    }
}

static void extra_card_forfeits_nothing(void **state)
{
    Content *eased = content_branch(*state, 6, &(Error){""});
    assert_true(earns(eased, MEDAL_UNCREASED, true, (OutingOptions){0}));
    assert_true(home_bests(*state).acts[2].ticks > 0);
    content_destroy(eased);
}

static void one_already_held_is_not_announced_again(void **state)
{
    assert_true(earns(*state, MEDAL_WINDFALL, true, (OutingOptions){0}));
    Outing *outing = outing_in(*state, 0);
    outing_bow(outing);
    assert_int_equal(outing_close(outing), 0);
}

static void a_seat_taken_at_the_last_moment_earns_no_bow(void **state)
{
    const Content *content = *state;
    Outing *outing =
        outing_open(content, (OutingOptions){.opening.stage = content->show.acts[0], .seat = -1});
    outing_wait(outing, 2 * TICKS_PER_SECOND);
    outing->viewing.sitters[0] = SITTER_PLAYER;
    outing_wait(outing, 1);
    outing_bow(outing);
    assert_int_equal(outing_close(outing), 0);
}

static void resuming_forgives_no_hit_or_jeer(void **state)
{
    Outing *outing = outing_in(*state, 0);
    outing_tableau(outing)->run.hits_taken = 1;
    thing_spend(outing_tableau(outing), outing_puppet(outing, BEHAVIOUR_MOTH));
    outing_reach_mark(outing);
    outing_close(outing);
    SavedRun saved = home_slot(*state, 1);
    outing = outing_open(
        *state,
        (OutingOptions){.opening = {.stage = saved.stage, .resumed = true, .bookmark = saved.bookmark}});
    outing_bow(outing);
    assert_int_equal(outing_close(outing), medal_bit(MEDAL_WINDFALL) | medal_bit(MEDAL_EARLY_TRAIN));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(each_is_earned_by_its_feat_and_by_nothing_less),
        AT_HOME(none_is_given_for_what_the_other_seat_does),
        AT_HOME(none_is_given_to_autoplay_dev_or_the_audience),
        AT_HOME(extra_card_forfeits_nothing),
        AT_HOME(one_already_held_is_not_announced_again),
        AT_HOME(a_seat_taken_at_the_last_moment_earns_no_bow),
        AT_HOME(resuming_forgives_no_hit_or_jeer),
    };
    return cmocka_run_group_tests(tests, content_set_up, content_tear_down);
}
