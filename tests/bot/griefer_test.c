// Each kind of griefing is played against the expert from first act to last. She must still win,
// and everything aimed at her must have been announced, in view, at least half a second before.
#include "bot_tests/play.h"
#include "sim/actor.h"
#include "sim/attack.h"
#include "sim/glove.h"
#include "sim/machinery.h"
#include "sim/set_piece.h"
#include "sim/view.h"
#include "support/fairness.h"

#include <stdlib.h>

enum { LONGEST_FIGHT_TICKS = 90 * TICKS_PER_SECOND, LONGEST_SHOW_TICKS = 40 * 60 * TICKS_PER_SECOND };

typedef struct {
    OfflineMatch *match;
    FairnessWatch watch;
    int32_t counts[EVENT_KIND_COUNT];
    int32_t cued_at[THING_CAP];
    int32_t ticks_on[THING_KIND_COUNT]; // that a played body stood at a thing of each kind
    int32_t held_still_ticks, paused_ticks, bodies_dropped;
    int32_t longest_fight_ticks;
} Audit;

static void audit_puppets(Audit *audit, const Rules *rules, const Tableau *tableau)
{
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &tableau->actors[slot];
        audit->bodies_dropped += actor->pose == POSE_IN_PIT &&
                                 audit->watch.before.actors[slot].pose != POSE_IN_PIT &&
                                 (actor->flags & ACTOR_CUED) && !(actor->flags & ACTOR_KNOCKED);
    }
    fairness_watch(&audit->watch, rules, tableau, 0);
}

static void audit_cues(Audit *audit, const Rules *rules, const Tableau *tableau)
{
    for (const Event *event = offline_match_next_event(audit->match); event;
         event = offline_match_next_event(audit->match)) {
        audit->counts[event->kind]++;
        if (event->kind != EVENT_CUE_SPENT)
            continue;
        assert_true(box_contains(view_box(tableau), (Point){PX(event->x), PX(event->y)}));
        audit->cued_at[event->subject] = event->tick;
    }
    for (const Trigger *trigger = tableau->triggers; trigger < tableau->triggers + TRIGGER_CAP; trigger++)
        if (trigger->cued && machine_state(rules, tableau, trigger->thing).phase == MACHINE_WORKING &&
            machine_state(rules, tableau, trigger->thing).triggered)
            assert_true(tableau->tick - audit->cued_at[trigger->thing] >= FAIR_WARNING_TICKS);
}

static void count_griefing(Audit *audit, const Rules *rules, const Tableau *tableau)
{
    if (fight_is_on(tableau))
        audit->longest_fight_ticks =
            max_i32(audit->longest_fight_ticks, tableau->tick - tableau->fight.since);
    audit->paused_ticks += tableau->match.phase == PHASE_PAUSED;
    int32_t slot = glove_body(tableau);
    if (slot == NO_ACTOR)
        return;
    const Actor *body = &tableau->actors[slot];
    audit->held_still_ticks += tableau->beat.section == SECTION_ANDANTE && body->body.speed.x == 0;
    ThingList close = level_things_close(rules->level, body->body.at);
    for (const int32_t *thing = close.things; thing < close.things + close.count; thing++)
        audit->ticks_on[rules->level->things[*thing].kind] +=
            box_overlaps(box_grown(thing_box(rules, tableau, *thing), TILE, 0), actor_box(rules, body));
}

static int32_t most_paused_ticks(const Content *content)
{
    return content->playlist.act_count * content->tuning.show.pauses * content->tuning.show.pause_ticks;
}

// The griefings take turns, a stage each.
static Audit win_against_each(void **state, const Griefing *griefings, int count)
{
    OfflineMatchOptions options = {{.seed = 1, .understudy = true}, SKILL_EXPERT, SKILL_EXPERT, griefings[0]};
    Audit audit = {.match = show_fixture_begin(*state, options)};
    const Tableau *tableau = offline_room_tableau(audit.match->room);
    const Content *content = ((const ShowFixture *)*state)->content;
    int32_t most_ticks = LONGEST_SHOW_TICKS + most_paused_ticks(content);
    for (int32_t tick = 0; tick < most_ticks && offline_match_step(audit.match); tick++) {
        Rules rules = offline_room_rules(audit.match->room);
        audit_puppets(&audit, &rules, tableau);
        audit_cues(&audit, &rules, tableau);
        count_griefing(&audit, &rules, tableau);
        bot_set_griefing(audit.match->bots[1], griefings[tableau->match.act % count]);
    }
    if (tableau->match.outcome != OUTCOME_WON)
        fail_msg("griefing %d stopped her in stage %d", griefings[tableau->match.act % count],
                 tableau->match.act + 1);
    assert_true(audit.watch.attacks > 0);
    assert_between(audit.longest_fight_ticks, 1, LONGEST_FIGHT_TICKS);
    return audit;
}

static Audit win_against(void **state, Griefing griefing)
{
    return win_against_each(state, &griefing, 1);
}

static void camping_chalk_marks_does_not_stop_her(void **state)
{
    assert_true(win_against(state, GRIEFING_CAMP_CHALK_MARK).ticks_on[THING_CHALK_MARK] > 0);
}

static void a_metronome_held_still_must_play_on(void **state)
{
    assert_true(win_against(state, GRIEFING_HOLD_BOSS).held_still_ticks > seconds(30));
}

static void blocking_doors_does_not_stop_her(void **state)
{
    Audit audit = win_against(state, GRIEFING_BLOCK_DOOR);
    assert_true(audit.ticks_on[THING_DOOR] + audit.ticks_on[THING_EXIT] > 0);
}

static void dropping_bodies_does_not_stop_her(void **state)
{
    assert_between(win_against(state, GRIEFING_DROP_BODIES).bodies_dropped, 3, INT32_MAX);
}

static void spammed_cues_run_out(void **state)
{
    Audit audit = win_against(state, GRIEFING_SPAM_CUES);
    assert_true(audit.counts[EVENT_CUE_SPENT] >= 20);
    assert_true(audit.counts[EVENT_CUE_REFUSED] > audit.counts[EVENT_CUE_SPENT]);
}

static void stalling_runs_out_of_pauses(void **state)
{
    Audit audit = win_against(state, GRIEFING_STALL);
    const Content *content = ((const ShowFixture *)*state)->content;
    assert_between(audit.paused_ticks, content->tuning.show.pause_ticks, most_paused_ticks(content));
}

// Each is paired with an event that shows it to have been at work.
static const struct {
    Griefing griefing;
    EventKind sign;
} FIGHT_SPOILERS[] = {
    {GRIEFING_HIDE_BODY, EVENT_STEPPED_IN},
    {GRIEFING_FLY_HIGH, EVENT_STEPPED_IN},
    {GRIEFING_FEINT, EVENT_FEINT},
    {GRIEFING_HOLD_ATTACK, EVENT_GUARDED},
    {GRIEFING_TURTLE, EVENT_STEPPED_IN},
    {GRIEFING_JUGGLE, EVENT_WARNING},
    {GRIEFING_CYCLE_BODIES, EVENT_STEPPED_IN},
    {GRIEFING_KEEP_CASTING, EVENT_CAST_CHANGED},
};

// Each show deals the spoilers to different stages. GRIEFER_SHOWS=8 tries every one of them in every stage.
static void no_way_of_spoiling_its_fights_stops_the_show(void **state)
{
    enum { SPOILERS = COUNT_OF(FIGHT_SPOILERS), USUAL_SHOWS = 2, STRIDE = 3 };
    const char *asked = getenv("GRIEFER_SHOWS");
    for (int show = 0; show < (asked ? strtol(asked, NULL, 10) : USUAL_SHOWS); show++) {
        Griefing dealt[SPOILERS];
        for (int at = 0; at < SPOILERS; at++)
            dealt[at] = FIGHT_SPOILERS[(at + show * STRIDE) % SPOILERS].griefing;
        assert_true(win_against_each(state, dealt, SPOILERS).counts[EVENT_STEPPED_IN] > 0);
    }
}

// With no buttons to begin with, and the puppets that suit the spoilers best. She must lose no take.
static void no_spoiler_can_stall_a_set_piece_or_fold_her_in_it(void **state)
{
    static const char *const cast[] = {"kite", "tea-tray", "concertina", "pincushion", "clacker"};
    for (int at = 0; at < COUNT_OF(FIGHT_SPOILERS); at++) {
        Scenario *scenario = scenario_from(state, "...................====", ".", ".", "..T",
                                           "################################################");
        scenario_add_set_piece(scenario, 12, 28, "{'ends_stage':true}");
        for (int slot = 0; slot < COUNT_OF(cast); slot++)
            scenario_add(scenario, cast[slot], 26 + 3 * slot, 13, 1, 1, "{'wave':%d}", 1 + slot / 3);
        Run *run = scenario_run(scenario);
        run->buttons = 0;
        Bot *hero = bot_create(SKILL_EXPERT, 1);
        Bot *understudy = bot_create(SKILL_EXPERT, 2);
        bot_set_griefing(understudy, FIGHT_SPOILERS[at].griefing);
        FairnessWatch watch = {0};
        for (int32_t tick = 0; tick < LONGEST_FIGHT_TICKS && scenario_count(scenario, EVENT_FIGHT_WON) == 0;
             tick++) {
            bots_step(scenario, hero, understudy);
            fairness_watch(&watch, &scenario->rules, scenario_tableau(scenario), 0);
        }
        bot_destroy(hero);
        bot_destroy(understudy);
        if (scenario_count(scenario, EVENT_FIGHT_WON) == 0 || run->takes < scenario->tuning->tansy.takes)
            fail_msg("griefing %d beat her", FIGHT_SPOILERS[at].griefing);
        assert_true(scenario_count(scenario, FIGHT_SPOILERS[at].sign) > 0);
    }
}

// The show never makes the expert use a door or come back to a chalk mark, so these scenarios do. The griefer
// has `start_ticks` to get into place. Returns the hits that she takes after that.
static int32_t hits_getting_out(Scenario *scenario, Griefing griefing, int32_t start_ticks)
{
    Bot *idle = bot_create(SKILL_IDLE, 1);
    Bot *hero = bot_create(SKILL_EXPERT, 1);
    Bot *understudy = bot_create(SKILL_EXPERT, 2);
    bot_set_griefing(understudy, griefing);
    for (int32_t tick = 0; tick < start_ticks; tick++)
        bots_step(scenario, idle, understudy);
    Run before = *scenario_run(scenario);
    for (int32_t tick = 0; tick < seconds(60) && scenario_tableau(scenario)->match.phase != PHASE_ENDING;
         tick++)
        bots_step(scenario, hero, understudy);
    bot_destroy(idle);
    bot_destroy(hero);
    bot_destroy(understudy);
    assert_true(scenario_run(scenario)->possessions > 0);
    assert_int_equal(scenario_tableau(scenario)->match.outcome, OUTCOME_WON);
    assert_int_equal(scenario_run(scenario)->takes, before.takes);
    return scenario_run(scenario)->hits_taken - before.hits_taken;
}

static void a_camper_cannot_hurt_her_as_a_new_take_begins(void **state)
{
    // clang-format off
    Scenario *scenario = scenario_from(state,
        ".......Tx.......H.............E.",
        "~~~~############################");
    // clang-format on
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_CHALK_MARK);
    scenario_put_tansy(scenario, TILE, FLOOR_Y);
    scenario_hold_until(scenario, 0, EVENT_FELL);
    int32_t hits = scenario_run(scenario)->hits_taken;
    int32_t new_take = scenario->tuning->stage.new_take_ticks;
    int32_t later_hits = hits_getting_out(scenario, GRIEFING_CAMP_CHALK_MARK, new_take + seconds(1.5));
    assert_int_equal(scenario_run(scenario)->hits_taken - later_hits, hits);
}

static Scenario *stage_with_a_door(void **state, const char *door_properties)
{
    static const char wall[] = "........................#.......";
    Scenario *scenario =
        scenario_from(state, wall, wall, wall, wall, wall, wall, "..T.....................#.....E.",
                      "#########~~#####################");
    int32_t door = scenario_add(scenario, "door", 21, 11, 2, 3, "{%s'to':4}", door_properties);
    scenario_add(scenario, "door", 26, 11, 2, 3, "{'to':%d}", door);
    return scenario;
}

static void a_body_in_the_only_door_does_not_bar_it(void **state)
{
    Scenario *scenario = stage_with_a_door(state, "");
    scenario_add(scenario, "hobbyhorse", 17, 11, 2, 3, "{}");
    hits_getting_out(scenario, GRIEFING_BLOCK_DOOR, seconds(5));
}

static void a_key_bearer_walked_off_the_edge_does_not_take_the_key(void **state)
{
    Scenario *scenario = stage_with_a_door(state, "'needs':'brass-key',");
    int32_t bearer = scenario_add(scenario, "clacker", 14, 12, 3, 2, "{}");
    scenario_add(scenario, "brass-key", 15, 13, 1, 1, "{'bearer':%d}", bearer);
    hits_getting_out(scenario, GRIEFING_DROP_BODIES, seconds(6));
    assert_int_equal(scenario_count(scenario, EVENT_ACTOR_FELL), 1);
    assert_int_equal(scenario->latest[EVENT_ACTOR_FELL].value, 0);
}

int main(void)
{
    const struct CMUnitTest shows[] = {
        cmocka_unit_test(camping_chalk_marks_does_not_stop_her),
        cmocka_unit_test(a_metronome_held_still_must_play_on),
        cmocka_unit_test(blocking_doors_does_not_stop_her),
        cmocka_unit_test(dropping_bodies_does_not_stop_her),
        cmocka_unit_test(spammed_cues_run_out),
        cmocka_unit_test(stalling_runs_out_of_pauses),
        cmocka_unit_test(no_way_of_spoiling_its_fights_stops_the_show),
    };
    const struct CMUnitTest scenarios[] = {
        SCENARIO(no_spoiler_can_stall_a_set_piece_or_fold_her_in_it),
        SCENARIO(a_camper_cannot_hurt_her_as_a_new_take_begins),
        SCENARIO(a_body_in_the_only_door_does_not_bar_it),
        SCENARIO(a_key_bearer_walked_off_the_edge_does_not_take_the_key),
    };
    return cmocka_run_group_tests(shows, show_fixture_open, show_fixture_close) +
           cmocka_run_group_tests(scenarios, NULL, NULL);
}
