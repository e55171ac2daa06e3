// Each foe's two moves, and Tansy's answer to each.
#include "support/scenario.h"

#include "sim/behaviour.h"
#include "sim/glove.h"
#include "sim/tansy.h"
#include "sim/view.h"
#include "support/scenario_actors.h"

enum { HER_COLUMN = 12 };

static Scenario *alone(void **state)
{
    return scenario_from(state, "............T", "###");
}

// It is played, and faces her from `gap` to her right. It has no guard, so that a blow tells.
static Actor *facing_her(Scenario *scenario, const char *name, Fixed gap)
{
    scenario_add(scenario, name, 28, 13, 1, 1, "{'facing':'left'}");
    Actor *foe = scenario_step_into(scenario, name);
    Tableau *tableau = scenario_tableau(scenario);
    foe->body.at = (Point){tableau->tansy.body.at.x + gap,
                           FLOOR_Y - (actor_behaviour(&scenario->rules, foe)->flies ? PX(300) : 0)};
    actor_set_pose(tableau, foe, POSE_STAND);
    foe->facing = -1;
    tableau->glove.guard_at = seconds(600);
    tableau->glove.sprint_until = 0;
    scenario_wait(scenario, 2);
    return foe;
}

// Until the warning is over, with her holding `hero_buttons`. The attack's own guard is taken from it.
static void attack(Scenario *scenario, int hero_buttons, int glove_buttons)
{
    scenario_both(scenario, hero_buttons, glove_buttons, 1);
    scenario_tableau(scenario)->actors[glove_body(scenario_tableau(scenario))].flags &= ~ACTOR_BRACED;
    assert_true(scenario_hold_until(scenario, hero_buttons, EVENT_ATTACK) >= seconds(0.5));
}

static int32_t hits(Scenario *scenario)
{
    return scenario_run(scenario)->hits_taken;
}

typedef struct {
    const char *name;
    int buttons, gap_pixels;
    int answer; // her keys
} Move;

// Whether it hurts her, if she answers `delay` ticks after the warning begins. With no answer she stands.
static bool lands(void **state, const Move *move, int answer, int32_t delay)
{
    Scenario *scenario = alone(state);
    facing_her(scenario, move->name, PX(move->gap_pixels));
    scenario_glove(scenario, move->buttons, 1);
    scenario_wait(scenario, delay);
    scenario_hold(scenario, answer, seconds(3));
    assert_int_equal(scenario_run(scenario)->notices > 0, hits(scenario) > 0);
    return hits(scenario) > 0;
}

static void every_move_hurts_her_if_she_stands_and_has_an_answer_with_time_to_spare(void **state)
{
    static const Move moves[] = {
        {"clacker", BUTTON_ATTACK, 150, BUTTON_JUMP},
        {"clacker", BUTTON_SECOND_MOVE, 0, BUTTON_LEFT},
        {"corker", BUTTON_ATTACK, 300, BUTTON_DUCK},
        {"corker", BUTTON_ATTACK | BUTTON_DUCK, 300, BUTTON_JUMP},
        {"corker", BUTTON_SECOND_MOVE, 300, BUTTON_LEFT},
        {"hobbyhorse", BUTTON_ATTACK, 300, BUTTON_JUMP},
        {"hobbyhorse", BUTTON_SECOND_MOVE, -130, BUTTON_RIGHT},
        {"kite", BUTTON_ATTACK, 220, BUTTON_LEFT},
        {"tea-tray", BUTTON_ATTACK, 150, BUTTON_LEFT},
        {"pincushion", BUTTON_ATTACK, 200, BUTTON_DUCK},
        {"pincushion", BUTTON_SECOND_MOVE, 200, BUTTON_JUMP},
        {"concertina", BUTTON_ATTACK, 250, BUTTON_JUMP},
    };
    for (const Move *move = moves; move < moves + COUNT_OF(moves); move++) {
        if (!lands(state, move, 0, 0))
            fail_msg("the %s's move %d misses her", move->name, move->buttons);
        int32_t window = 0;
        for (int32_t delay = seconds(0.25); delay < seconds(2); delay += 2)
            window += lands(state, move, move->answer, delay) ? 0 : 2;
        if (window < seconds(0.2))
            fail_msg("the %s's move %d leaves her %d ticks to answer in", move->name, move->buttons, window);
    }
}

static int32_t damage_taken(Scenario *scenario)
{
    scenario_hold_until(scenario, 0, EVENT_HURT);
    return scenario->latest[EVENT_HURT].value;
}

static void a_change_of_move_takes_more_card_and_a_repeated_move_does_not(void **state)
{
    static const struct {
        int keys, extra;
    } moves[] = {{BUTTON_SECOND_MOVE, 0},
                 {BUTTON_SECOND_MOVE, 0},
                 {BUTTON_ATTACK, 1},
                 {BUTTON_ATTACK | BUTTON_DUCK, 0},
                 {BUTTON_SECOND_MOVE, 1}};
    Scenario *scenario = alone(state);
    Actor *corker = facing_her(scenario, "corker", PX(200));
    for (int at = 0; at < COUNT_OF(moves); at++) {
        scenario_tansy(scenario)->card = scenario->tuning->tansy.card;
        corker->body.at.x = scenario_tansy(scenario)->body.at.x + PX(200);
        // A feint with the other move is no change.
        scenario_glove(scenario, moves[at].keys == BUTTON_SECOND_MOVE ? BUTTON_ATTACK : BUTTON_SECOND_MOVE,
                       1);
        scenario_glove(scenario, BUTTON_CONTEXT, 1);
        scenario_wait(scenario, seconds(0.5));
        attack(scenario, 0, moves[at].keys);
        assert_int_equal(damage_taken(scenario),
                         scenario_type(scenario, "cork")->touch_damage + moves[at].extra);
        scenario_wait(scenario, seconds(2.5));
    }
}

static void a_players_lob_or_bow_meets_her_if_she_keeps_running_but_not_if_she_turns(void **state)
{
    for (int bow = 0; bow <= 1; bow++) {
        for (int turns = 0; turns <= 1; turns++) {
            Scenario *scenario = alone(state);
            facing_her(scenario, bow ? "kite" : "corker", PX(bow ? 340 : 560));
            attack(scenario, BUTTON_RIGHT, BUTTON_SECOND_MOVE);
            scenario_hold(scenario, turns ? BUTTON_LEFT : BUTTON_RIGHT, seconds(0.8));
            assert_int_equal(scenario_count(scenario, bow ? EVENT_TANGLED : EVENT_HURT), !turns);
        }
    }
}

static void a_players_roll_turns_back_for_her(void **state)
{
    Scenario *scenario = alone(state);
    Actor *cushion = facing_her(scenario, "pincushion", PX(100));
    cushion->facing = 1;
    attack(scenario, 0, BUTTON_SECOND_MOVE);
    scenario_wait(scenario, seconds(0.5));
    assert_int_equal(hits(scenario), 0);
    scenario_glove(scenario, BUTTON_LEFT, seconds(0.8));
    assert_int_equal(hits(scenario), 1);
}

static void a_harmless_move_can_be_followed_up_with_no_reload(void **state)
{
    static const char *const names[] = {"kite", "concertina", "tea-tray"};
    for (int at = 0; at < COUNT_OF(names); at++) {
        for (int second = 0; second <= 1; second++) {
            Scenario *scenario = alone(state);
            const Actor *foe = facing_her(scenario, names[at], PX(400));
            attack(scenario, 0, second ? BUTTON_SECOND_MOVE : BUTTON_ATTACK);
            while (foe->pose == POSE_ATTACK)
                scenario_wait(scenario, 1);
            assert_int_equal(foe->ready_at - scenario_tableau(scenario)->tick,
                             second ? 0 : scenario_type(scenario, names[at])->reload_ticks);
        }
    }
}

static void a_hunter_that_picks_its_move_by_chance_makes_both(void **state)
{
    const char *const names[] = {"clacker", "kite", "pincushion", "concertina"};
    for (int at = 0; at < COUNT_OF(names); at++) {
        Scenario *scenario = alone(state);
        scenario_add_set_piece(scenario, 2, 28, "{}");
        scenario_add(scenario, names[at], 22, 13, 1, 1, "{'wave':1}");
        scenario_tableau(scenario)->invulnerable = true;
        bool made[AIM_COUNT] = {0};
        for (int32_t attacks = 0; attacks < 40; attacks++) {
            scenario_hold_until(scenario, 0, EVENT_ATTACK);
            made[scenario->latest[EVENT_ATTACK].value] = true;
        }
        assert_true(made[AIM_HIGH] && made[AIM_SECOND]);
    }
}

static void a_hanging_clacker_is_steered_over_her_and_drops_through_a_board(void **state)
{
    Scenario *scenario = scenario_from(state, "..........======.", ".", ".", "............T", "###");
    const Actor *clacker = facing_her(scenario, "clacker", PX(200));
    while (clacker->body.at.x > scenario_tansy(scenario)->body.at.x)
        scenario_glove(scenario, BUTTON_SECOND_MOVE | BUTTON_LEFT, 1);
    assert_true(clacker->pose == POSE_WARN && clacker->body.at.y < 10 * TILE);
    scenario_hold_until(scenario, 0, EVENT_HURT);
}

static void a_corker_lobs_at_her_where_it_has_no_straight_shot(void **state)
{
    Scenario *scenario = scenario_from(state, "................#.", "............T...#.", "###");
    scenario_add(scenario, "corker", 22, 13, 1, 1, "{'temperament':'hunter','facing':'left'}");
    scenario_hold_until(scenario, 0, EVENT_HURT);
    assert_int_equal(scenario->latest[EVENT_HURT].subject, scenario_type(scenario, "corker")->second_sends);
}

static void a_kite_hovers_out_of_her_reach_and_a_button_brings_it_down(void **state)
{
    Scenario *scenario = alone(state);
    scenario_add(scenario, "kite", 14, 5, 8, 3, "{}");
    Actor *kite = scenario_actor(scenario, "kite");
    kite->ready_at = seconds(600);
    scenario_wait(scenario, seconds(2));
    Fixed highest = FLOOR_Y;
    for (int32_t tick = 0; tick < seconds(1.5); tick++) {
        scenario_hold(scenario, tick < seconds(0.5) ? BUTTON_JUMP : 0, 1);
        highest = min_i32(highest, tansy_box(&scenario->rules, scenario_tansy(scenario)).top);
    }
    assert_true(kite->body.at.y < highest);
    scenario_hold_until(scenario, BUTTON_SLING | BUTTON_ATTACK, EVENT_STRUCK);
    scenario_wait(scenario, seconds(0.9));
    assert_true(kite->pose == POSE_HURT && kite->body.at.y > FLOOR_Y - TILE);
    kite->ready_at = 0;
    scenario_hold_until(scenario, 0, EVENT_WARNING);
    assert_true(kite->body.at.y < FLOOR_Y - 5 * TILE);
}

static void a_swing_meets_a_kites_dive(void **state)
{
    Scenario *scenario = alone(state);
    const Actor *kite = facing_her(scenario, "kite", PX(260));
    attack(scenario, 0, BUTTON_ATTACK);
    while (kite->body.at.x - scenario_tansy(scenario)->body.at.x > PX(130))
        scenario_wait(scenario, 1);
    scenario_hold_until(scenario, BUTTON_ATTACK, EVENT_STRUCK);
    scenario_wait(scenario, seconds(2));
    assert_int_equal(hits(scenario), 0);
}

static void a_kite_cannot_be_flown_out_of_sight(void **state)
{
    Scenario *scenario = alone(state);
    const Actor *kite = facing_her(scenario, "kite", PX(200));
    scenario_glove(scenario, BUTTON_JUMP, seconds(4));
    assert_true(actor_box(&scenario->rules, kite).top >= view_open_box(scenario_tableau(scenario)).top);
    scenario_hold_until(scenario, BUTTON_SLING | BUTTON_ATTACK, EVENT_STRUCK);
}

static void the_sling_shoots_level_at_a_nearer_foe_than_the_kite(void **state)
{
    Scenario *scenario = scenario_from(state, "............T....C", "###");
    facing_her(scenario, "kite", PX(300));
    scenario_hold_until(scenario, BUTTON_SLING | BUTTON_ATTACK, EVENT_STRUCK);
    assert_int_equal(scenario->latest[EVENT_STRUCK].subject, scenario_actor(scenario, "corker")->type);
}

static void a_bow_slows_her_for_a_moment_and_does_no_harm(void **state)
{
    Scenario *scenario = alone(state);
    facing_her(scenario, "kite", PX(400));
    attack(scenario, 0, BUTTON_SECOND_MOVE);
    scenario_hold(scenario, BUTTON_LEFT, seconds(1));
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_TANGLED);
    int32_t half = scenario_type(scenario, "bow")->tangle_ticks / 2;
    scenario_hold(scenario, BUTTON_RIGHT, half);
    assert_true(scenario_tansy(scenario)->body.speed.x < scenario->tuning->tansy.run_speed * 2 / 3);
    scenario_hold(scenario, BUTTON_RIGHT, half + seconds(0.25));
    assert_int_equal(scenario_tansy(scenario)->body.speed.x, scenario->tuning->tansy.run_speed);
    assert_int_equal(hits(scenario) + scenario_run(scenario)->notices, 0);
}

static void plunge_onto(Scenario *scenario, const Actor *foe)
{
    scenario_put_tansy(scenario, foe->body.at.x, actor_box(&scenario->rules, foe).top - 2 * TILE);
    scenario_wait(scenario, 1);
    scenario_hold(scenario, BUTTON_DUCK | BUTTON_ATTACK, seconds(0.3));
}

static void a_tea_tray_is_hurt_only_from_behind_or_above(void **state)
{
    Scenario *scenario = alone(state);
    Actor *tray = facing_her(scenario, "tea-tray", PX(90));
    scenario_hold_until(scenario, BUTTON_ATTACK, EVENT_PARRIED);
    scenario_wait(scenario, seconds(0.5));
    scenario_hold_until(scenario, BUTTON_SLING | BUTTON_ATTACK, EVENT_PARRIED);
    scenario_wait(scenario, seconds(0.5));
    assert_int_equal(scenario_count(scenario, EVENT_STRUCK), 0);
    tray->facing = 1;
    scenario_wait(scenario, 1);
    scenario_hold_until(scenario, BUTTON_PARASOL | BUTTON_ATTACK, EVENT_STRUCK);
    scenario_wait(scenario, seconds(1));
    assert_int_equal(tray->facing, 1);
    plunge_onto(scenario, tray);
    assert_int_equal(scenario_count(scenario, EVENT_STRUCK), 2);
}

static void no_key_turns_a_tea_tray_at_once(void **state)
{
    const int tricks[] = {0, BUTTON_ATTACK, BUTTON_SECOND_MOVE, BUTTON_JUMP, BUTTON_CONTEXT};
    for (int at = 0; at < COUNT_OF(tricks); at++) {
        Scenario *scenario = alone(state);
        const Actor *tray = facing_her(scenario, "tea-tray", PX(-100));
        for (int32_t tick = 0; tick < seconds(0.3); tick++)
            scenario_glove(scenario, BUTTON_RIGHT | (tick % 2 ? tricks[at] : 0), 1);
        assert_int_equal(tray->facing, -1);
    }
}

static void a_tea_tray_turns_round_at_the_end_of_its_patrol(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    scenario_add(scenario, "tea-tray", 20, 13, 6, 1, "{}");
    const Actor *tray = scenario_actor(scenario, "tea-tray");
    int32_t turns = 0;
    for (int32_t tick = 0, facing = tray->facing; tick < seconds(20); tick++, facing = tray->facing) {
        scenario_wait(scenario, 1);
        turns += tray->facing != facing;
    }
    assert_between(turns, 3, 20);
}

static void a_shove_throws_her_further_than_a_snap(void **state)
{
    Fixed thrown[2];
    const char *const names[] = {"clacker", "tea-tray"};
    for (int at = 0; at < COUNT_OF(names); at++) {
        Scenario *scenario = alone(state);
        facing_her(scenario, names[at], PX(150));
        attack(scenario, 0, BUTTON_ATTACK);
        scenario_wait(scenario, seconds(1.5));
        thrown[at] = HER_COLUMN * TILE - scenario_tansy(scenario)->body.at.x;
    }
    assert_true(thrown[0] > 0 && thrown[1] > thrown[0] * 3 / 2);
}

static void a_tray_returns_her_button_only_once_it_has_warned_and_she_can_duck_it(void **state)
{
    for (int ducks = 0; ducks <= 1; ducks++) {
        Scenario *scenario = alone(state);
        facing_her(scenario, "tea-tray", PX(300));
        scenario_both(scenario, BUTTON_SLING | BUTTON_ATTACK, BUTTON_SECOND_MOVE, 1);
        scenario_hold_until(scenario, 0, EVENT_ATTACK);
        assert_int_equal(scenario_count(scenario, EVENT_PARRIED), 1);
        assert_null(scenario_find(scenario, "returned-button"));
        scenario_hold_until(scenario, BUTTON_ATTACK, EVENT_PARRIED);
        scenario_hold(scenario, ducks ? BUTTON_DUCK : 0, seconds(1));
        assert_int_equal(hits(scenario), !ducks);
        assert_int_equal(scenario_run(scenario)->notices > 0, !ducks);
    }
}

static void a_tray_in_its_stance_cannot_be_walked_into_her(void **state)
{
    Scenario *scenario = alone(state);
    const Actor *tray = facing_her(scenario, "tea-tray", PX(70));
    attack(scenario, 0, BUTTON_SECOND_MOVE);
    scenario_glove(scenario, BUTTON_LEFT, seconds(1));
    assert_true(tray->pose == POSE_ATTACK && tray->body.at.x - scenario_tansy(scenario)->body.at.x < PX(40));
    assert_int_equal(hits(scenario), 0);
}

static void an_armed_pincushion_pricks_a_swing_or_a_bounce_but_takes_a_button(void **state)
{
    Scenario *scenario = alone(state);
    const Actor *cushion = facing_her(scenario, "pincushion", PX(90));
    scenario_hold_until(scenario, BUTTON_ATTACK, EVENT_HURT);
    scenario_wait(scenario, scenario->tuning->tansy.grace_ticks);
    plunge_onto(scenario, cushion);
    assert_int_equal(hits(scenario), 2);
    assert_int_equal(scenario_count(scenario, EVENT_STRUCK) + scenario_run(scenario)->notices, 0);
    scenario_put_tansy(scenario, cushion->body.at.x - PX(200), FLOOR_Y);
    scenario_tansy(scenario)->facing = 1;
    scenario_wait(scenario, seconds(0.5));
    scenario_hold_until(scenario, BUTTON_SLING | BUTTON_ATTACK, EVENT_STRUCK);
}

static void a_pincushion_is_bald_from_firing_until_it_can_fire_again_even_if_struck(void **state)
{
    Scenario *scenario = alone(state);
    Actor *cushion = facing_her(scenario, "pincushion", PX(90));
    const BehaviourCode *behaviour = actor_behaviour(&scenario->rules, cushion);
    attack(scenario, 0, BUTTON_RIGHT | BUTTON_ATTACK);
    scenario_hold_until(scenario, BUTTON_ATTACK, EVENT_STRUCK);
    int32_t bald_ticks = 0;
    for (; !behaviour->pricks(scenario_tableau(scenario), cushion); bald_ticks++) {
        assert_int_equal(scenario_count(scenario, EVENT_WARNING), 1);
        scenario_glove(scenario, bald_ticks % 2 ? BUTTON_ATTACK : 0, 1);
    }
    assert_true(bald_ticks >= scenario_type(scenario, "pincushion")->reload_ticks);
}

static void a_concertina_leaps_over_her_and_ripples_both_ways(void **state)
{
    Scenario *scenario = alone(state);
    const Actor *concertina = facing_her(scenario, "concertina", PX(250));
    attack(scenario, 0, BUTTON_ATTACK);
    scenario_hold_until(scenario, 0, EVENT_SLAM);
    assert_true(hits(scenario) == 0 && concertina->body.at.x < scenario_tansy(scenario)->body.at.x);
    const Actor *last = &scenario_tableau(scenario)->actors[ACTOR_CAP - 1];
    assert_int_equal(last[0].facing * last[-1].facing, -1);
}

static void a_bounce_on_a_concertina_throws_her_far_higher(void **state)
{
    Fixed heights[2] = {0};
    const char *const names[] = {"corker", "concertina"};
    for (int at = 0; at < COUNT_OF(names); at++) {
        Scenario *scenario = alone(state);
        plunge_onto(scenario, facing_her(scenario, names[at], PX(200)));
        assert_int_equal(scenario_count(scenario, EVENT_BOUNCE), 1);
        while (scenario_tansy(scenario)->body.speed.y < 0)
            scenario_wait(scenario, 1);
        heights[at] = PX(scenario->latest[EVENT_BOUNCE].y) - scenario_tansy(scenario)->body.at.y;
    }
    assert_true(heights[1] > heights[0] * 3 / 2);
}

static void a_gust_moves_her_unless_she_ducks_and_does_no_harm(void **state)
{
    for (int ducks = 0; ducks <= 1; ducks++) {
        Scenario *scenario = alone(state);
        facing_her(scenario, "concertina", PX(250));
        attack(scenario, 0, BUTTON_SECOND_MOVE);
        scenario_hold(scenario, ducks ? BUTTON_DUCK : 0, seconds(2));
        assert_int_equal(scenario_tansy(scenario)->body.at.x < (HER_COLUMN - 2) * TILE, !ducks);
        assert_int_equal(hits(scenario), 0);
    }
}

static void a_gust_turns_a_cork_round_and_makes_it_theirs(void **state)
{
    Scenario *scenario = scenario_from(state, "............T...C", "###");
    facing_her(scenario, "concertina", PX(520));
    Actor *corker = scenario_actor(scenario, "corker");
    corker->facing = 1;
    scenario_cue_cork(scenario, AIM_HIGH);
    scenario_glove(scenario, BUTTON_SECOND_MOVE, 1);
    while (!scenario_find(scenario, "cork") || scenario_actor(scenario, "cork")->facing > 0) {
        assert_true(scenario_tableau(scenario)->tick < seconds(3));
        scenario_wait(scenario, 1);
    }
    scenario_hold_until(scenario, 0, EVENT_HURT);
    assert_int_equal(scenario->latest[EVENT_HURT].subject, scenario_type(scenario, "corker")->sends);
    assert_int_equal(scenario_run(scenario)->notices, scenario->tuning->glove.hit_notices);
}

static void a_foe_knocked_into_another_knocks_it_over_too(void **state)
{
    Scenario *scenario = scenario_from(state, "............T.C.V", "###");
    scenario_hold_until(scenario, BUTTON_ATTACK, EVENT_COLLISION);
    const Actor *second = scenario_actor(scenario, "veteran");
    assert_true(second->pose == POSE_HURT && second->body.speed.x > 0);
    assert_true(scenario->latest[EVENT_COLLISION].value > 0);
    scenario_wait(scenario, seconds(0.6));
    assert_int_equal(second->card,
                     scenario_type(scenario, "veteran")->card - scenario->tuning->set_piece.collision_damage);
}

static void a_foe_knocked_into_a_harmless_puppet_earns_no_jeers(void **state)
{
    Scenario *scenario = scenario_from(state, "............T.C.b", "###");
    scenario_hold(scenario, BUTTON_ATTACK, seconds(1));
    assert_int_equal(scenario_count(scenario, EVENT_STRUCK), 1);
    assert_int_equal(scenario_run(scenario)->jeers, 0);
}

static void a_players_lob_is_quicker_the_nearer_she_is(void **state)
{
    int32_t ticks[2];
    for (int far = 0; far <= 1; far++) {
        Scenario *scenario = alone(state);
        facing_her(scenario, "corker", PX(far ? 560 : 160));
        attack(scenario, 0, BUTTON_SECOND_MOVE);
        ticks[far] = scenario_hold_until(scenario, 0, EVENT_HURT);
    }
    assert_true(ticks[0] < ticks[1] * 2 / 3);
}

static void a_players_roll_lasts_twice_as_long(void **state)
{
    Scenario *scenario = alone(state);
    const Actor *cushion = facing_her(scenario, "pincushion", PX(500));
    attack(scenario, 0, BUTTON_SECOND_MOVE);
    int32_t ticks = 0;
    for (; cushion->pose == POSE_ATTACK; ticks++)
        scenario_wait(scenario, 1);
    assert_int_equal(ticks, 2 * scenario_type(scenario, "pincushion")->attack_ticks);
}

static void a_pincushions_pins_fan_out_ahead_of_it_and_over_its_back(void **state)
{
    Scenario *scenario = alone(state);
    facing_her(scenario, "pincushion", PX(300));
    attack(scenario, 0, BUTTON_ATTACK);
    assert_int_equal(scenario_count_actors(scenario, "pin", -1), 4);
    assert_int_equal(scenario_count_actors(scenario, "pin", 1), 1);
}

static void she_can_bounce_on_a_galloping_hobbyhorse(void **state)
{
    Scenario *scenario = alone(state);
    const Actor *horse = facing_her(scenario, "hobbyhorse", PX(300));
    attack(scenario, 0, BUTTON_ATTACK);
    scenario_hold(scenario, BUTTON_JUMP, 20);
    scenario_hold_until(scenario, BUTTON_DUCK | BUTTON_ATTACK, EVENT_BOUNCE);
    assert_true(horse->pose == POSE_ATTACK && horse->card < scenario_type(scenario, "hobbyhorse")->card);
    assert_int_equal(hits(scenario), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(every_move_hurts_her_if_she_stands_and_has_an_answer_with_time_to_spare),
        SCENARIO(a_change_of_move_takes_more_card_and_a_repeated_move_does_not),
        SCENARIO(a_players_lob_or_bow_meets_her_if_she_keeps_running_but_not_if_she_turns),
        SCENARIO(a_players_roll_turns_back_for_her),
        SCENARIO(a_harmless_move_can_be_followed_up_with_no_reload),
        SCENARIO(a_hunter_that_picks_its_move_by_chance_makes_both),
        SCENARIO(a_hanging_clacker_is_steered_over_her_and_drops_through_a_board),
        SCENARIO(a_corker_lobs_at_her_where_it_has_no_straight_shot),
        SCENARIO(a_kite_hovers_out_of_her_reach_and_a_button_brings_it_down),
        SCENARIO(a_swing_meets_a_kites_dive),
        SCENARIO(a_kite_cannot_be_flown_out_of_sight),
        SCENARIO(the_sling_shoots_level_at_a_nearer_foe_than_the_kite),
        SCENARIO(a_bow_slows_her_for_a_moment_and_does_no_harm),
        SCENARIO(a_tea_tray_is_hurt_only_from_behind_or_above),
        SCENARIO(no_key_turns_a_tea_tray_at_once),
        SCENARIO(a_tea_tray_turns_round_at_the_end_of_its_patrol),
        SCENARIO(a_shove_throws_her_further_than_a_snap),
        SCENARIO(a_tray_returns_her_button_only_once_it_has_warned_and_she_can_duck_it),
        SCENARIO(a_tray_in_its_stance_cannot_be_walked_into_her),
        SCENARIO(an_armed_pincushion_pricks_a_swing_or_a_bounce_but_takes_a_button),
        SCENARIO(a_pincushion_is_bald_from_firing_until_it_can_fire_again_even_if_struck),
        SCENARIO(a_concertina_leaps_over_her_and_ripples_both_ways),
        SCENARIO(a_bounce_on_a_concertina_throws_her_far_higher),
        SCENARIO(a_gust_moves_her_unless_she_ducks_and_does_no_harm),
        SCENARIO(a_gust_turns_a_cork_round_and_makes_it_theirs),
        SCENARIO(a_foe_knocked_into_another_knocks_it_over_too),
        SCENARIO(a_foe_knocked_into_a_harmless_puppet_earns_no_jeers),
        SCENARIO(a_players_lob_is_quicker_the_nearer_she_is),
        SCENARIO(a_players_roll_lasts_twice_as_long),
        SCENARIO(a_pincushions_pins_fan_out_ahead_of_it_and_over_its_back),
        SCENARIO(she_can_bounce_on_a_galloping_hobbyhorse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
