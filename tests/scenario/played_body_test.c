// What a body can do with the Understudy in it, and which of her misfortunes earn them Notices.
#include "support/scenario.h"

#include "sim/actor.h"
#include "sim/boss_entrance.h"
#include "sim/glove.h"
#include "sim/machinery.h"
#include "sim/view.h"

// A Corker on each side of her, and neither attacks unless it is told to.
static Scenario *between_two_corkers(void **state)
{
    Scenario *scenario = scenario_from(state, "...............T", "###");
    scenario_add(scenario, "corker", 22, 13, 1, 1, "{'facing':'right'}");
    scenario_add(scenario, "veteran", 7, 13, 1, 1, "{'facing':'left'}");
    scenario_tableau(scenario)->glove.cues = scenario->tuning->glove.cues;
    return scenario;
}

static int32_t notices(Scenario *scenario)
{
    return scenario_run(scenario)->notices;
}

static void holding_the_key_delays_the_blow_until_it_is_let_go_but_not_for_ever(void **state)
{
    const int keys[] = {BUTTON_ATTACK, BUTTON_SECOND_MOVE};
    for (int at = 0; at < COUNT_OF(keys); at++) {
        Scenario *scenario = between_two_corkers(state);
        int32_t warning = scenario_type(scenario, "corker")->warn_ticks;
        int32_t hold = seconds(1);
        scenario_step_into(scenario, "corker");
        assert_int_equal(scenario_both_until(scenario, 0, keys[at], EVENT_ATTACK), 1 + warning + hold);
        scenario_wait(scenario, seconds(4));
        scenario_glove(scenario, keys[at], warning + hold / 2);
        assert_int_equal(scenario_hold_until(scenario, 0, EVENT_ATTACK), 1);
    }
}

static void a_feint_cancels_the_attack_and_the_next_one_warns_in_full(void **state)
{
    Scenario *scenario = between_two_corkers(state);
    int32_t warning = scenario_type(scenario, "corker")->warn_ticks;
    const Actor *corker = scenario_step_into(scenario, "corker");
    scenario_glove(scenario, BUTTON_ATTACK, warning - 1);
    scenario_glove(scenario, BUTTON_CONTEXT, 1);
    assert_true(scenario_count(scenario, EVENT_FEINT) == 1 &&
                actor_is_played(scenario_tableau(scenario), corker));
    for (int32_t tick = 0; scenario_count(scenario, EVENT_WARNING) == 1; tick++)
        scenario_glove(scenario, tick % 2 ? 0 : BUTTON_ATTACK, 1);
    assert_int_equal(scenario_hold_until(scenario, 0, EVENT_ATTACK), warning);
}

static void a_warning_that_is_edged_behind_the_curtain_is_called_off(void **state)
{
    Scenario *scenario = between_two_corkers(state);
    Actor *corker = scenario_step_into(scenario, "corker");
    corker->body.at.x = view_open_box(scenario_tableau(scenario)).right - PX(4);
    scenario_glove(scenario, BUTTON_ATTACK, 1);
    scenario_glove(scenario, BUTTON_RIGHT, seconds(0.3));
    scenario_wait(scenario, seconds(2));
    assert_int_equal(scenario_count(scenario, EVENT_WARNING), 1);
    assert_int_equal(scenario_count(scenario, EVENT_ATTACK), 0);
}

static void a_body_left_in_mid_warning_finishes_its_attack_and_makes_crossfire(void **state)
{
    Scenario *scenario = between_two_corkers(state);
    const Actor *first = scenario_step_into(scenario, "corker");
    const Actor *second = scenario_actor(scenario, "veteran");
    scenario_glove(scenario, BUTTON_DUCK | BUTTON_ATTACK, 1);
    scenario_glove(scenario, BUTTON_NEXT_BODY, 1);
    scenario_glove(scenario, BUTTON_ATTACK, 1);
    assert_true(actor_is_played(scenario_tableau(scenario), second));
    assert_true(first->pose == POSE_WARN && second->pose == POSE_WARN);
    scenario_hold_until(scenario, BUTTON_DUCK, EVENT_HURT);
    assert_true(first->attacks == 1 && second->attacks == 1);
    assert_int_equal(notices(scenario), scenario->tuning->glove.hit_notices);
}

static void a_body_left_holding_its_attack_waits_as_long_as_it_may(void **state)
{
    Scenario *scenario = between_two_corkers(state);
    scenario_step_into(scenario, "corker");
    scenario_glove(scenario, BUTTON_ATTACK, seconds(0.4));
    int32_t ticks = seconds(0.4) + scenario_both_until(scenario, 0, BUTTON_NEXT_BODY, EVENT_ATTACK);
    assert_int_equal(ticks,
                     1 + scenario_type(scenario, "corker")->warn_ticks + scenario->tuning->played.hold_ticks);
}

static void the_next_body_is_the_nearest_to_her_or_on_the_side_that_is_held(void **state)
{
    Scenario *scenario = between_two_corkers(state);
    scenario_put_glove(scenario, scenario_tansy(scenario)->body.at);
    Tableau before = *scenario_tableau(scenario);
    scenario_glove(scenario, BUTTON_NEXT_BODY, 1);
    assert_true(actor_is_played(scenario_tableau(scenario), scenario_actor(scenario, "corker")));
    assert_int_equal(scenario_tableau(scenario)->glove.cues,
                     before.glove.cues - scenario->tuning->glove.step_in_cues);
    scenario_wait(scenario, 1);
    *scenario_tableau(scenario) = before;
    scenario_glove(scenario, BUTTON_NEXT_BODY | BUTTON_LEFT, 1);
    assert_true(actor_is_played(scenario_tableau(scenario), scenario_actor(scenario, "veteran")));
}

static void in_a_set_piece_bodies_are_free_and_the_cue_key_works_the_machine_by_her(void **state)
{
    Scenario *scenario = scenario_from(state, "............T", "###");
    scenario_add_set_piece(scenario, 2, 28, "{}");
    scenario_add(scenario, "corker", 27, 13, 1, 1, "{'wave':1}");
    scenario_add(scenario, "sandbag", 27, 8, 1, 1, "{}");
    int32_t over_her = scenario_add(scenario, "sandbag", 12, 8, 1, 1, "{}");
    scenario_both_until(scenario, 0, 0, EVENT_WAVE);
    int32_t cues = scenario_tableau(scenario)->glove.cues;
    scenario_both_until(scenario, 0, BUTTON_NEXT_BODY, EVENT_STEPPED_IN);
    assert_int_equal(scenario_tableau(scenario)->glove.cues, cues);
    scenario_both_until(scenario, 0, BUTTON_CUE, EVENT_CUE_SPENT);
    assert_int_equal(scenario->latest[EVENT_CUE_SPENT].subject, scenario_thing(scenario, over_her));
}

static void swing_at(Scenario *scenario, const Actor *foe)
{
    scenario_put_tansy(scenario, foe->body.at.x - PX(80), FLOOR_Y);
    scenario_wait(scenario, 1);
    scenario_hold_until(scenario, BUTTON_PARASOL | BUTTON_ATTACK, EVENT_STRUCK);
}

static void the_guard_shrugs_off_one_blow_and_comes_back_with_time(void **state)
{
    Scenario *scenario = scenario_from(state, "..T..................H", "###");
    const PlayedTuning *tuning = &scenario->tuning->played;
    const Actor *horse = scenario_step_into(scenario, "hobbyhorse");
    swing_at(scenario, horse);
    assert_int_equal(horse->pose, POSE_STAND);
    assert_int_equal(scenario->latest[EVENT_STRUCK].value,
                     (scenario->tuning->parasol.damage * tuning->damage_percent + 99) / 100);
    scenario_wait(scenario, scenario->tuning->parasol.swing_ticks);
    swing_at(scenario, horse);
    assert_int_equal(horse->pose, POSE_HURT);
    scenario_wait(scenario, tuning->guard_ticks);
    swing_at(scenario, horse);
    assert_int_equal(scenario_count(scenario, EVENT_GUARDED), 2);
}

static void a_button_spends_the_guard_and_no_change_of_body_or_seat_renews_it(void **state)
{
    Scenario *scenario = between_two_corkers(state);
    const Actor *corker = scenario_step_into(scenario, "corker");
    scenario_hold_until(scenario, BUTTON_SLING | BUTTON_ATTACK, EVENT_GUARDED);
    scenario_both_until(scenario, 0, BUTTON_NEXT_BODY, EVENT_STEPPED_IN);
    assert_false(
        actor_has_guard(&scenario->rules, scenario_tableau(scenario), scenario_actor(scenario, "veteran")));
    scenario->input.present[1] = false;
    scenario_wait(scenario, 1);
    scenario_step_into(scenario, "corker");
    swing_at(scenario, corker);
    assert_int_equal(corker->pose, POSE_HURT);
}

static void each_attack_has_a_guard_of_its_own_which_a_feint_does_not_renew(void **state)
{
    Scenario *scenario = scenario_from(state, "..T..................H", "###");
    const Actor *horse = scenario_step_into(scenario, "hobbyhorse");
    scenario_tableau(scenario)->glove.guard_at = seconds(600);
    scenario_glove(scenario, BUTTON_ATTACK, 1);
    swing_at(scenario, horse);
    assert_int_equal(horse->pose, POSE_WARN);
    scenario_glove(scenario, BUTTON_CONTEXT, 1);
    for (int32_t tick = 0; tick < scenario->tuning->parasol.swing_ticks; tick++)
        scenario_glove(scenario, tick % 2 ? BUTTON_ATTACK : 0, 1);
    swing_at(scenario, horse);
    assert_int_equal(horse->pose, POSE_HURT);
}

static void a_guard_counts_as_she_saw_it_and_no_claim_of_lag_reaches_past_the_limit(void **state)
{
    for (int saw_it = 0; saw_it <= 1; saw_it++) {
        Scenario *scenario = scenario_from(state, "..T..................H", "###");
        const Actor *horse = scenario_step_into(scenario, "hobbyhorse");
        int32_t limit = scenario->tuning->stage.rewind_ticks;
        scenario_tableau(scenario)->glove.guard_at = seconds(600);
        scenario_wait(scenario, limit);
        scenario_glove(scenario, BUTTON_ATTACK, saw_it ? limit : 2);
        scenario->input.intents[0].lag_ticks = UINT8_MAX;
        swing_at(scenario, horse);
        assert_int_equal(horse->pose, saw_it ? POSE_WARN : POSE_HURT);
        // Her view still shows the guard that she has spent.
        scenario_wait(scenario, scenario->tuning->parasol.swing_ticks);
        scenario_hold(scenario, BUTTON_ATTACK, 2);
        assert_true(!saw_it || scenario_count(scenario, EVENT_STRUCK) == 2);
        assert_int_equal(scenario_count(scenario, EVENT_GUARDED), saw_it);
    }
}

static void a_quick_foe_recoils_from_where_she_saw_it(void **state)
{
    Scenario *scenario = scenario_from(state, "..T..................H", "###");
    const Actor *horse = scenario_step_into(scenario, "hobbyhorse");
    scenario_tableau(scenario)->glove.guard_at = seconds(600);
    Fixed seen_x = horse->body.at.x;
    scenario_put_tansy(scenario, seen_x - PX(80), FLOOR_Y);
    scenario_wait(scenario, seconds(1));
    scenario_glove(scenario, BUTTON_RIGHT, 20);
    scenario->input.intents[0].lag_ticks = 21;
    assert_true(horse->body.at.x > seen_x + TILE);
    scenario_hold_until(scenario, BUTTON_ATTACK, EVENT_STRUCK);
    assert_int_equal(horse->body.at.x, seen_x + scenario->tuning->parasol.knockback_speed);
}

static void a_body_keeps_up_with_her_for_a_few_seconds_but_not_in_a_set_piece(void **state)
{
    for (int in_fight = 0; in_fight <= 1; in_fight++) {
        Scenario *scenario = scenario_from(state, "............T", "###");
        const PlayedTuning *tuning = &scenario->tuning->played;
        if (in_fight)
            scenario_add_set_piece(scenario, 2, 28, "{}");
        scenario_add(scenario, "corker", 27, 13, 1, 1, "{'wave':%d}", in_fight);
        scenario_wait(scenario, seconds(1.25));
        const Actor *corker = scenario_step_into(scenario, "corker");
        scenario_glove(scenario, BUTTON_LEFT, 1);
        assert_int_equal(-corker->body.speed.x >= scenario->tuning->tansy.run_speed, !in_fight);
        scenario_wait(scenario, tuning->sprint_ticks);
        scenario_glove(scenario, BUTTON_LEFT, 1);
        assert_int_equal(-corker->body.speed.x,
                         scenario_type(scenario, "corker")->speed * tuning->speed_percent / 100);
    }
}

static void a_body_walked_into_her_or_left_on_top_of_her_does_no_harm(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.........K", "###");
    const Actor *clacker = scenario_step_into(scenario, "clacker");
    while (clacker->body.at.x > scenario_tansy(scenario)->body.at.x)
        scenario_glove(scenario, BUTTON_LEFT, 1);
    scenario_glove(scenario, 0, seconds(1));
    scenario_glove(scenario, BUTTON_CONTEXT, seconds(5));
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 0);
}

static void an_attack_already_under_way_when_they_step_in_is_not_theirs(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.........H", "###");
    scenario_both_until(scenario, 0, 0, EVENT_ATTACK);
    scenario_step_into(scenario, "hobbyhorse");
    scenario_hold_until(scenario, 0, EVENT_HURT);
    assert_int_equal(notices(scenario), 0);
}

static void a_body_that_they_left_long_ago_earns_them_nothing(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.........C", "###");
    scenario_step_into(scenario, "corker");
    scenario_wait(scenario, 1);
    scenario_both_until(scenario, 0, BUTTON_CONTEXT, EVENT_HURT);
    assert_int_equal(notices(scenario), 0);
}

static void an_idle_understudy_earns_nothing_whatever_happens_to_her(void **state)
{
    // Random keys get her no further than the first lesson of some stages, where nothing can hurt her.
    int32_t stages_that_hurt = 0;
    int32_t stage_count = scenario_of_show(state)->content->playlist.act_count;
    for (int32_t act = 0; act < stage_count; act++) {
        Scenario *scenario = scenario_of_show(state);
        scenario->setup.first_act = act;
        Random random = {(uint32_t)act};
        for (int32_t turn = 0; turn < 600 && scenario_count(scenario, EVENT_NEW_TAKE) < 8; turn++) {
            int keys = (int)random_next(&random) & (BUTTON_JUMP | BUTTON_ATTACK);
            scenario_both(scenario, keys | (random_chance(&random, 800) ? BUTTON_RIGHT : BUTTON_LEFT), 0, 25);
            scenario_run(scenario)->takes = 2;
            scenario_run(scenario)->jeers = 0;
        }
        stages_that_hurt += scenario_count(scenario, EVENT_HURT) + scenario_count(scenario, EVENT_FELL) > 0;
        assert_int_equal(scenario_count(scenario, EVENT_NOTICE), 0);
    }
    assert_true(stages_that_hurt > stage_count / 2);
}

static void a_fall_just_after_their_hit_or_gust_is_theirs(void **state)
{
    const char *const names[] = {"tea-tray", "concertina"};
    for (int gusts = 0; gusts <= 1; gusts++) {
        Scenario *scenario = scenario_from(state, "............T", "####.......####");
        scenario_add(scenario, names[gusts], 16, 13, 1, 1, "{'facing':'left'}");
        scenario_actor(scenario, names[gusts])->ready_at = 4;
        scenario_step_into(scenario, names[gusts]);
        scenario_wait(scenario, 4);
        scenario_glove(scenario, gusts ? BUTTON_SECOND_MOVE : BUTTON_ATTACK, 1);
        scenario_hold_until(scenario, 0, EVENT_FELL);
        const GloveTuning *tuning = &scenario->tuning->glove;
        assert_int_equal(notices(scenario), tuning->take_notices + (gusts ? 0 : tuning->hit_notices));
    }
}

static void a_fall_long_after_their_hit_is_her_own(void **state)
{
    Scenario *scenario = scenario_from(state, "............T..........C", "####.....####");
    scenario_step_into(scenario, "corker");
    scenario_both_until(scenario, 0, BUTTON_ATTACK, EVENT_HURT);
    scenario_wait(scenario, seconds(2));
    scenario_hold_until(scenario, BUTTON_LEFT, EVENT_FELL);
    assert_int_equal(notices(scenario), scenario->tuning->glove.hit_notices);
}

static void a_fall_through_a_trapdoor_is_theirs_only_if_they_cued_it(void **state)
{
    for (int cued = 0; cued <= 1; cued++) {
        Scenario *scenario = scenario_from(state, "..T", "##########....#");
        int32_t trap = scenario_add(scenario, "trapdoor", 10, 14, 4, 1, "{}");
        scenario_put_tansy(scenario, 12 * TILE, FLOOR_Y);
        machine_trigger(&scenario->rules, scenario_tableau(scenario), scenario_thing(scenario, trap), cued);
        scenario_both_until(scenario, 0, 0, EVENT_FELL);
        assert_int_equal(notices(scenario), cued * scenario->tuning->glove.take_notices);
    }
}

static Scenario *finale(void **state)
{
    Scenario *scenario = scenario_from(state, "##....T...............M.......##", "###");
    scenario->input.present[1] = true;
    return scenario;
}

static void the_metronome_is_theirs_from_its_first_tick_and_plays_on_until_they_press_a_key(void **state)
{
    Scenario *scenario = finale(state);
    const Actor *metronome = scenario_actor(scenario, "metronome");
    while (scenario_tableau(scenario)->tick == 0)
        scenario_wait(scenario, 1);
    assert_int_equal(scenario_tableau(scenario)->glove.body_id, metronome->id);
    scenario_wait(scenario, ENTRANCE_TICKS + seconds(0.5));
    assert_true(metronome->body.speed.x < 0);
    scenario_glove(scenario, BUTTON_RIGHT | BUTTON_CONTEXT, 1);
    assert_true(metronome->body.speed.x > 0);
    assert_int_equal(scenario_tableau(scenario)->glove.cues, scenario->tuning->glove.first_cues);
}

static void each_of_the_metronomes_three_moves_warns_and_earns_a_notice(void **state)
{
    const int moves[] = {BUTTON_ATTACK, BUTTON_ATTACK | BUTTON_DUCK, BUTTON_SECOND_MOVE};
    ActorTypeSet hurt_by = 0;
    for (int at = 0; at < COUNT_OF(moves); at++) {
        Scenario *scenario = finale(state);
        scenario_wait(scenario, 2);
        scenario_both_until(scenario, 0, moves[at], EVENT_WARNING);
        assert_true(scenario_hold_until(scenario, 0, EVENT_HURT) >= seconds(0.5));
        assert_int_equal(notices(scenario), scenario->tuning->glove.hit_notices);
        assert_false(hurt_by & actor_type_bit(scenario->latest[EVENT_HURT].subject));
        hurt_by |= actor_type_bit(scenario->latest[EVENT_HURT].subject);
    }
}

static void with_the_first_releases_cast_it_cannot_flood_the_floor_with_ripples(void **state)
{
    Scenario *scenario = finale(state);
    Cast *cast = &scenario->content->cast;
    cast->types[cast_find(cast, "metronome")].reload_ticks = 0;
    for (int32_t tick = 0; tick < seconds(0.9); tick++)
        scenario_glove(scenario, BUTTON_DUCK | (tick % 2 ? BUTTON_ATTACK : 0), 1);
    assert_int_equal(scenario_count(scenario, EVENT_WARNING), 1);
}

static void what_the_metronome_does_unasked_earns_nothing(void **state)
{
    Scenario *scenario = finale(state);
    scenario_glove(scenario, BUTTON_RIGHT, 3);
    scenario_tableau(scenario)->beat.blows = scenario->tuning->metronome.blows_before_ripples;
    scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_HURT);
    while (scenario_count(scenario, EVENT_RUN_DOWN) == 0) {
        scenario_tansy(scenario)->card = scenario->tuning->tansy.card;
        scenario_wait(scenario, 1);
    }
    assert_true(scenario_count(scenario, EVENT_HURT) >= 3);
    assert_int_equal(notices(scenario), 0);
}

static void touching_a_boss_throws_her_clear_of_it_even_beside_a_wall(void **state)
{
    static const char wall[] = "##............................##";
    for (int column = 4; column <= 28; column++)
        for (Fixed offset = PX(-60); offset <= PX(60); offset += PX(20)) {
            Scenario *scenario =
                scenario_from(state, wall, wall, wall, wall, wall, "##....T...............M.......##", "###");
            scenario_glove(scenario, BUTTON_DUCK, 2);
            Actor *metronome = scenario_actor(scenario, "metronome");
            metronome->body.at.x = column * TILE;
            scenario_put_tansy(scenario, metronome->body.at.x + offset, FLOOR_Y);
            scenario_hold_until(scenario, 0, EVENT_HURT);
            scenario_wait(scenario, 2 * scenario->tuning->tansy.grace_ticks);
            if (scenario_count(scenario, EVENT_HURT) > 1)
                fail_msg("hurt twice, %d pixels from a boss in column %d", fixed_to_pixels(offset), column);
        }
}

static void a_body_hops_and_while_it_warns_can_walk_and_hop_but_not_turn(void **state)
{
    for (int warns = 0; warns <= 1; warns++) {
        Scenario *scenario = between_two_corkers(state);
        const Actor *corker = scenario_step_into(scenario, "corker");
        int held = warns ? BUTTON_ATTACK : 0;
        scenario_glove(scenario, held, 10);
        Fixed x = corker->body.at.x;
        scenario_glove(scenario, held | BUTTON_RIGHT | BUTTON_JUMP, 10);
        assert_true(corker->body.at.x > x + TILE && corker->body.at.y < FLOOR_Y - TILE);
        assert_int_equal(corker->facing, warns ? -1 : 1);
    }
}

static void
a_body_outruns_her_for_four_and_a_half_seconds_and_is_then_still_quicker_than_its_kind(void **state)
{
    Scenario *scenario = between_two_corkers(state);
    const Actor *corker = scenario_step_into(scenario, "corker");
    int32_t sprinted = 0;
    for (int32_t tick = 0; tick < seconds(6); tick++) {
        scenario_glove(scenario, tick % 2 ? BUTTON_LEFT : BUTTON_RIGHT, 1);
        sprinted += abs_i32(corker->body.speed.x) > scenario->tuning->tansy.run_speed;
    }
    assert_between(sprinted, seconds(4.5) - 1, seconds(4.5));
    assert_true(abs_i32(corker->body.speed.x) > scenario_type(scenario, "corker")->speed);
}

static void a_body_takes_less_damage_even_with_no_guard(void **state)
{
    Scenario *scenario = scenario_from(state, "..T..................H", "###");
    const Actor *horse = scenario_step_into(scenario, "hobbyhorse");
    scenario_tableau(scenario)->glove.guard_at = seconds(600);
    swing_at(scenario, horse);
    assert_between(scenario->latest[EVENT_STRUCK].value, 1, scenario->tuning->parasol.damage - 1);
}

static void a_spent_guard_is_back_in_three_seconds(void **state)
{
    Scenario *scenario = scenario_from(state, "..T..................H", "###");
    const Actor *horse = scenario_step_into(scenario, "hobbyhorse");
    swing_at(scenario, horse);
    scenario_wait(scenario, seconds(3) - 1);
    assert_false(actor_has_guard(&scenario->rules, scenario_tableau(scenario), horse));
    scenario_wait(scenario, 1);
    assert_true(actor_has_guard(&scenario->rules, scenario_tableau(scenario), horse));
}

static void a_change_of_move_counts_from_one_puppet_to_the_next(void **state)
{
    Scenario *scenario = between_two_corkers(state);
    Actor *first = scenario_step_into(scenario, "corker");
    scenario_both_until(scenario, 0, BUTTON_ATTACK, EVENT_HURT);
    first->ready_at = seconds(600);
    scenario_glove(scenario, BUTTON_NEXT_BODY, seconds(1));
    scenario_both_until(scenario, 0, BUTTON_SECOND_MOVE, EVENT_HURT);
    assert_int_equal(scenario->latest[EVENT_HURT].value,
                     scenario_type(scenario, "lobbed-cork")->touch_damage + 1);
}

typedef struct {
    const char *name;
    int column, row, width, height;
    bool on_the_floor;
} Boss;

// All but the Understudy in costume.
static const Boss BOSSES[] = {{"flat-iron", 2, 10, 28, 4, true},
                              {"draught-excluder", 2, 3, 28, 11, false},
                              {"moon", 10, 4, 12, 5, false},
                              {"metronome", 22, 13, 1, 1, true}};

static Scenario *facing_boss(void **state, const Boss *boss)
{
    Scenario *scenario = scenario_from(state, "##....T.......................##", "###");
    scenario_add(scenario, boss->name, boss->column, boss->row, boss->width, boss->height, "{}");
    return scenario;
}

// Its player attacks, and holds `keys` from then on.
static int32_t ticks_of_warning(void **state, const Boss *boss, int keys)
{
    Scenario *scenario = facing_boss(state, boss);
    const Actor *actor = scenario_actor(scenario, boss->name);
    for (int32_t tick = 0; tick < seconds(5) && actor->pose != POSE_WARN; tick++)
        scenario_glove(scenario, tick % 2 ? BUTTON_ATTACK : 0, 1);
    assert_true(actor->pose == POSE_WARN && actor_is_played(scenario_tableau(scenario), actor));
    assert_false(actor_has_guard(&scenario->rules, scenario_tableau(scenario), actor));
    return scenario_both_until(scenario, 0, keys, EVENT_ATTACK);
}

static void a_boss_has_no_guard_and_can_neither_delay_nor_feint(void **state)
{
    for (const Boss *boss = BOSSES; boss < BOSSES + COUNT_OF(BOSSES); boss++) {
        int32_t usual = ticks_of_warning(state, boss, 0);
        assert_int_equal(ticks_of_warning(state, boss, BUTTON_ATTACK), usual);
        assert_int_equal(ticks_of_warning(state, boss, BUTTON_CONTEXT), usual);
    }
}

static void walking_into_a_boss_costs_one_card(void **state)
{
    for (const Boss *boss = BOSSES; boss < BOSSES + COUNT_OF(BOSSES); boss++) {
        if (!boss->on_the_floor)
            continue;
        Scenario *scenario = facing_boss(state, boss);
        scenario_hold_until(scenario, BUTTON_RIGHT, EVENT_HURT);
        assert_int_equal(scenario->latest[EVENT_HURT].value, 1);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(holding_the_key_delays_the_blow_until_it_is_let_go_but_not_for_ever),
        SCENARIO(a_feint_cancels_the_attack_and_the_next_one_warns_in_full),
        SCENARIO(a_warning_that_is_edged_behind_the_curtain_is_called_off),
        SCENARIO(a_body_left_in_mid_warning_finishes_its_attack_and_makes_crossfire),
        SCENARIO(a_body_left_holding_its_attack_waits_as_long_as_it_may),
        SCENARIO(the_next_body_is_the_nearest_to_her_or_on_the_side_that_is_held),
        SCENARIO(in_a_set_piece_bodies_are_free_and_the_cue_key_works_the_machine_by_her),
        SCENARIO(the_guard_shrugs_off_one_blow_and_comes_back_with_time),
        SCENARIO(a_button_spends_the_guard_and_no_change_of_body_or_seat_renews_it),
        SCENARIO(each_attack_has_a_guard_of_its_own_which_a_feint_does_not_renew),
        SCENARIO(a_guard_counts_as_she_saw_it_and_no_claim_of_lag_reaches_past_the_limit),
        SCENARIO(a_quick_foe_recoils_from_where_she_saw_it),
        SCENARIO(a_body_keeps_up_with_her_for_a_few_seconds_but_not_in_a_set_piece),
        SCENARIO(a_body_walked_into_her_or_left_on_top_of_her_does_no_harm),
        SCENARIO(an_attack_already_under_way_when_they_step_in_is_not_theirs),
        SCENARIO(a_body_that_they_left_long_ago_earns_them_nothing),
        SCENARIO(an_idle_understudy_earns_nothing_whatever_happens_to_her),
        SCENARIO(a_fall_just_after_their_hit_or_gust_is_theirs),
        SCENARIO(a_fall_long_after_their_hit_is_her_own),
        SCENARIO(a_fall_through_a_trapdoor_is_theirs_only_if_they_cued_it),
        SCENARIO(the_metronome_is_theirs_from_its_first_tick_and_plays_on_until_they_press_a_key),
        SCENARIO(each_of_the_metronomes_three_moves_warns_and_earns_a_notice),
        SCENARIO(with_the_first_releases_cast_it_cannot_flood_the_floor_with_ripples),
        SCENARIO(what_the_metronome_does_unasked_earns_nothing),
        SCENARIO(touching_a_boss_throws_her_clear_of_it_even_beside_a_wall),
        SCENARIO(a_body_hops_and_while_it_warns_can_walk_and_hop_but_not_turn),
        SCENARIO(a_body_outruns_her_for_four_and_a_half_seconds_and_is_then_still_quicker_than_its_kind),
        SCENARIO(a_body_takes_less_damage_even_with_no_guard),
        SCENARIO(a_spent_guard_is_back_in_three_seconds),
        SCENARIO(a_change_of_move_counts_from_one_puppet_to_the_next),
        SCENARIO(a_boss_has_no_guard_and_can_neither_delay_nor_feint),
        SCENARIO(walking_into_a_boss_costs_one_card),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
