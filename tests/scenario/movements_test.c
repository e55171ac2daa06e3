// The Metronome's three movements, on the shipped finale.
#include "support/scenario.h"

#include "sim/behaviour.h"
#include "sim/glove.h"
#include "sim/hook.h"
#include "sim/save_state.h"
#include "sim/stage.h"
#include "sim/tansy.h"
#include "support/fairness.h"
#include "support/scenario_actors.h"

static Actor *boss_of(Scenario *scenario)
{
    Actor *actors = scenario_tableau(scenario)->actors;
    for (Actor *actor = actors; actor < actors + ACTOR_CAP; actor++)
        if (actor_active(actor) && actor_type(&scenario->rules, actor)->boss)
            return actor;
    fail_msg("no boss is on stage");
    return NULL;
}

static Scenario *finale_at(void **state, Movement movement)
{
    Scenario *scenario = scenario_of_show(state);
    scenario->setup.first_act = scenario->content->playlist.act_count - 1;
    Tableau *tableau = scenario_tableau(scenario);
    for (int32_t passed = MOVEMENT_FIRST; passed < (int32_t)movement; passed++)
        stage_respawn_at(&scenario->rules, &scenario->show.stage,
                         boss_next_mark(scenario->rules.level, boss_of(scenario)->thing));
    tableau->invulnerable = true;
    scenario_wait(scenario, 1);
    assert_int_equal(tableau->beat.movement, movement);
    return scenario;
}

static void swing_at_key(Scenario *scenario)
{
    const Actor *boss = boss_of(scenario);
    scenario_put_tansy(scenario, boss->body.at.x - boss->facing * PX(100), boss->body.at.y);
    scenario_tansy(scenario)->facing = boss->facing;
    scenario_hold(scenario, BUTTON_ATTACK, 2);
}

static void win_movement(Scenario *scenario)
{
    for (int blow = 0; blow < 3; blow++) {
        assert_int_equal(scenario_tansy(scenario)->state, TANSY_ON_STAGE);
        scenario_hold_until(scenario, 0, EVENT_RUN_DOWN);
        scenario_wait(scenario, 1);
        swing_at_key(scenario);
    }
    assert_int_not_equal(scenario_tansy(scenario)->state, TANSY_ON_STAGE);
}

static void three_blows_win_each_movement_and_the_last_wins_the_show(void **state)
{
    Scenario *scenario = finale_at(state, MOVEMENT_FIRST);
    const Tableau *tableau = scenario_tableau(scenario);
    for (int32_t next = MOVEMENT_SECOND; next <= MOVEMENT_THIRD; next++) {
        scenario_tansy(scenario)->card = 1;
        win_movement(scenario);
        scenario_hold_until(scenario, 0, EVENT_MOVEMENT);
        assert_int_equal(scenario->latest[EVENT_MOVEMENT].value, next);
        // She is not mended until she has lost a take.
        assert_int_equal(tableau->tansy.card,
                         next == MOVEMENT_SECOND ? 1 : tansy_full_card(&scenario->rules, &tableau->run));
        scenario_run(scenario)->takes_lost_to_hits = 1;
    }
    assert_int_equal(scenario_count(scenario, EVENT_ACT_CLEARED), 0);
    win_movement(scenario);
    scenario_wait_for_phase(scenario, PHASE_ENDING);
    assert_int_equal(tableau->match.outcome, OUTCOME_WON);
}

static void a_movement_that_is_won_stays_won_after_a_lost_take_and_in_a_save(void **state)
{
    Scenario *scenario = finale_at(state, MOVEMENT_FIRST);
    Tableau *tableau = scenario_tableau(scenario);
    win_movement(scenario);
    SaveState save;
    save_state_capture(&scenario->rules, tableau, &save);
    assert_true(save_state_is_valid(&scenario->rules, &save));

    scenario_hold_until(scenario, 0, EVENT_MOVEMENT);
    scenario_hold_until(scenario, 0, EVENT_RUN_DOWN);
    scenario_wait(scenario, 1);
    swing_at_key(scenario);
    tableau->invulnerable = false;
    tableau->tansy.card = 1;
    scenario_hold_until(scenario, 0, EVENT_NEW_TAKE);
    scenario_wait(scenario, 1);
    assert_int_equal(tableau->beat.movement, MOVEMENT_SECOND);
    assert_int_equal(tableau->beat.blows, 1);
    assert_int_equal(boss_of(scenario)->card, actor_type(&scenario->rules, boss_of(scenario))->card * 2 / 3);

    stage_begin(&scenario->rules, &scenario->show.stage, 1);
    save_state_restore(&scenario->rules, &scenario->show.stage, &save);
    scenario_wait(scenario, 1);
    assert_int_equal(tableau->beat.movement, MOVEMENT_SECOND);
}

static void it_plays_more_softly_after_a_lost_take_unless_it_has_a_player(void **state)
{
    static const struct {
        int32_t takes_lost;
        bool has_player;
        int32_t damage;
    } CASES[] = {{0, false, 4}, {1, false, 3}, {2, false, 3}, {1, true, 4}};
    for (int at = 0; at < COUNT_OF(CASES); at++) {
        Scenario *scenario = finale_at(state, MOVEMENT_FIRST);
        scenario_run(scenario)->takes_lost_to_hits = CASES[at].takes_lost;
        scenario_tableau(scenario)->invulnerable = false;
        if (CASES[at].has_player)
            scenario_both_until(scenario, 0, BUTTON_ATTACK, EVENT_HURT);
        else
            scenario_hold_until(scenario, 0, EVENT_HURT);
        assert_int_equal(scenario->latest[EVENT_HURT].value, CASES[at].damage);
        scenario_tear_down(state);
        *state = NULL;
    }
}

static void the_pendulum_is_at_one_end_on_each_downbeat_and_at_the_other_on_the_next(void **state)
{
    Scenario *scenario = finale_at(state, MOVEMENT_SECOND);
    const Tableau *tableau = scenario_tableau(scenario);
    const Actor *pendulum = scenario_actor(scenario, "pendulum");
    Box area = scenario->rules.level->things[pendulum->thing].box;
    for (int32_t bar = 1; bar <= 4; bar++) {
        while (tableau->beat.count < bar * BEATS_PER_BAR)
            scenario_wait(scenario, 1);
        Box box = actor_box(&scenario->rules, pendulum);
        assert_int_equal(bar % 2 ? box.left : box.right, bar % 2 ? area.left : area.right);
    }
}

static void a_jump_from_the_floor_does_not_reach_its_key(void **state)
{
    Scenario *scenario = finale_at(state, MOVEMENT_SECOND);
    scenario_hold_until(scenario, 0, EVENT_RUN_DOWN);
    scenario_wait(scenario, 1);
    const Actor *boss = boss_of(scenario);
    scenario_put_tansy(scenario, boss->body.at.x - boss->facing * PX(100),
                       scenario_tansy(scenario)->body.at.y);
    scenario_tansy(scenario)->facing = boss->facing;
    scenario_wait(scenario, 2);
    scenario_hold(scenario, BUTTON_JUMP, 1);
    while (scenario_tansy(scenario)->body.speed.y < 0)
        scenario_hold(scenario, BUTTON_JUMP, 1);
    scenario_hold(scenario, BUTTON_JUMP | BUTTON_ATTACK, 2);
    assert_int_equal(scenario_count(scenario, EVENT_PARRIED), 1);
    assert_int_equal(scenario_count(scenario, EVENT_STRUCK), 0);
}

static void a_blow_on_its_key_throws_her_clear_before_it_stands_up(void **state)
{
    for (int32_t movement = MOVEMENT_SECOND; movement <= MOVEMENT_THIRD; movement++) {
        Scenario *scenario = finale_at(state, (Movement)movement);
        scenario_hold_until(scenario, 0, EVENT_RUN_DOWN);
        scenario_wait(scenario, 1);
        Fixed height = boss_of(scenario)->body.at.y;
        swing_at_key(scenario);
        assert_int_equal(scenario_count(scenario, EVENT_STRUCK), 1);
        scenario_tableau(scenario)->invulnerable = false;
        scenario_wait(scenario, seconds(1.2));
        assert_int_equal(scenario_count(scenario, EVENT_HURT), 0);
        assert_true(scenario_tansy(scenario)->body.at.y > height + 2 * TILE);
    }
}

static void a_wild_swing_is_answered_with_a_note_unless_it_has_wound_down(void **state)
{
    for (int32_t movement = MOVEMENT_FIRST; movement <= MOVEMENT_SECOND; movement++)
        for (int wound_down = 0; wound_down <= 1; wound_down++) {
            Scenario *scenario = finale_at(state, (Movement)movement);
            if (wound_down)
                scenario_hold_until(scenario, 0, EVENT_RUN_DOWN);
            int before = scenario_count(scenario, EVENT_WARNING);
            scenario_hold(scenario, BUTTON_ATTACK, 1);
            scenario_wait(scenario, seconds(0.3));
            assert_int_equal(scenario_count(scenario, EVENT_WARNING) - before, !wound_down);
            assert_int_equal(actor_boss_condition(&scenario->rules, boss_of(scenario)).answer != NULL,
                             !wound_down);
        }
}

typedef struct {
    Fixed take_off;        // how far before the first note she jumps
    int32_t release_ticks; // how long she hangs on the ring
    bool bounces, hooks, glides;
} Climb;

// As a person would: one direction held throughout, and the attack key tapped whenever she is coming down.
static bool reaches_the_perch(void **state, Climb climb)
{
    Scenario *scenario = finale_at(state, MOVEMENT_THIRD);
    const Tansy *tansy = scenario_tansy(scenario);
    scenario_hold_until(scenario, 0, EVENT_RUN_DOWN);
    const Actor *boss = boss_of(scenario);
    const Actor *first = scenario_actor(scenario, "minim");
    int ahead = boss->facing < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    scenario_put_tansy(scenario, first->body.at.x - boss->facing * PX(280), tansy->body.at.y);
    while (boss->facing * (first->body.at.x - tansy->body.at.x) > climb.take_off)
        scenario_hold(scenario, ahead, 1);
    scenario_hold(scenario, ahead | BUTTON_JUMP, 20);
    while (climb.bounces && scenario_count(scenario, EVENT_NOTE_BOUNCED) < 3 &&
           tansy->body.footing == FOOTING_AIR)
        scenario_hold(
            scenario,
            ahead | BUTTON_DUCK | (tansy->swing || tansy->body.speed.y < -PX(6) ? 0 : BUTTON_ATTACK), 1);
    scenario_tansy(scenario)->hook.tired = !climb.hooks;
    while (!tansy_is_hooked(tansy) && tansy->body.footing == FOOTING_AIR)
        scenario_hold(scenario, ahead | BUTTON_JUMP, 1);
    if (tansy_is_hooked(tansy)) {
        scenario_hold(scenario, ahead | BUTTON_JUMP, climb.release_ticks);
        scenario_hold(scenario, ahead, 10);
    }
    while (tansy->body.footing == FOOTING_AIR)
        scenario_hold(scenario, ahead | (climb.glides ? BUTTON_JUMP : 0), 1);
    return tansy->body.at.y == boss->body.at.y && boss->pose == POSE_RECOVER;
}

static void the_last_climb_forgives_rough_timing(void **state)
{
    for (Fixed take_off = PX(100); take_off <= PX(180); take_off += PX(20))
        for (int32_t ticks = 20; ticks <= 36; ticks += 8)
            if (!reaches_the_perch(state, (Climb){take_off, ticks, true, true, true}))
                fail_msg("jumping %d pixels early, and letting go after %d ticks", fixed_to_pixels(take_off),
                         ticks);
}

static void the_last_climb_needs_the_bounce_the_hook_and_the_glide(void **state)
{
    for (int32_t ticks = 20; ticks <= 36; ticks += 8) {
        assert_false(reaches_the_perch(state, (Climb){PX(140), ticks, false, true, true}));
        assert_false(reaches_the_perch(state, (Climb){PX(140), ticks, true, false, true}));
        assert_false(reaches_the_perch(state, (Climb){PX(140), ticks, true, true, false}));
    }
}

static const int MOVES[] = {BUTTON_ATTACK, BUTTON_DUCK | BUTTON_ATTACK, BUTTON_SECOND_MOVE};

static void its_player_has_three_different_moves_from_the_start_of_each_movement(void **state)
{
    for (int32_t movement = MOVEMENT_FIRST; movement <= MOVEMENT_THIRD; movement++) {
        ActorTypeSet warned = 0;
        for (int move = 0; move < COUNT_OF(MOVES); move++) {
            Scenario *scenario = finale_at(state, (Movement)movement);
            scenario_glove(scenario, 0, 2);
            scenario_glove(scenario, MOVES[move], 1);
            if (scenario_count(scenario, EVENT_WARNING) == 0)
                assert_true(scenario_hold_until(scenario, 0, EVENT_WARNING) < seconds(2.5));
            ActorTypeSet type = actor_type_bit(scenario->latest[EVENT_WARNING].subject);
            assert_false(warned & type);
            warned |= type;
        }
    }
}

static void whatever_its_player_does_it_warns_in_view_and_keeps_winding_down(void **state)
{
    for (int32_t movement = MOVEMENT_FIRST; movement <= MOVEMENT_THIRD; movement++)
        for (int move = -1; move < COUNT_OF(MOVES); move++) {
            Scenario *scenario = finale_at(state, (Movement)movement);
            const Tableau *tableau = scenario_tableau(scenario);
            FairnessWatch watch = {0};
            while (tableau->tick < seconds(70)) {
                int hers = tableau->tick / seconds(3) % 2 ? BUTTON_LEFT : BUTTON_RIGHT;
                scenario_both(scenario, hers,
                              BUTTON_RIGHT | (move >= 0 && tableau->tick % 2 ? MOVES[move] : 0), 1);
                fairness_watch(&watch, &scenario->rules, tableau, 1);
            }
            assert_true(scenario_count(scenario, EVENT_RUN_DOWN) >= 2);
            assert_true(actor_is_played(tableau, boss_of(scenario)));
        }
}

static void nowhere_on_the_floor_is_safe_to_crouch(void **state)
{
    for (int32_t movement = MOVEMENT_SECOND; movement <= MOVEMENT_THIRD; movement++)
        for (Fixed in = PX(98), width = VIEW_WIDTH; in < width - 2 * TILE; in += 3 * TILE) {
            Scenario *scenario = finale_at(state, (Movement)movement);
            Tableau *tableau = scenario_tableau(scenario);
            Box room = scenario->rules.level->rooms[tableau->room].box;
            width = room.right - room.left;
            tableau->invulnerable = false;
            scenario_put_tansy(scenario, room.left + in, tableau->tansy.body.at.y);
            assert_true(scenario_hold_until(scenario, BUTTON_DUCK, EVENT_HURT) < seconds(12));
        }
}

// It is too tall to jump from the floor.
static void its_player_cannot_roll_it_onto_her_in_a_corner_of_the_attic(void **state)
{
    Scenario *scenario = finale_at(state, MOVEMENT_THIRD);
    scenario_tableau(scenario)->invulnerable = false;
    scenario_both(scenario, BUTTON_LEFT, BUTTON_LEFT, seconds(11));
    assert_true(boss_of(scenario)->body.at.x - scenario_tansy(scenario)->body.at.x < 6 * TILE);
    assert_int_equal(scenario_count(scenario, EVENT_HURT), 0);
}

static void scenery_falls_on_her_even_against_a_wall(void **state)
{
    Scenario *scenario = finale_at(state, MOVEMENT_THIRD);
    Tableau *tableau = scenario_tableau(scenario);
    scenario_hold_until(scenario, BUTTON_LEFT, EVENT_RUN_DOWN);
    tableau->invulnerable = false;
    assert_true(scenario_hold_until(scenario, BUTTON_LEFT, EVENT_HURT) < seconds(4));
    assert_int_equal(scenario->latest[EVENT_HURT].subject, cast_find(scenario->rules.cast, "debris"));
}

// The second player makes that move, and nothing else.
static Scenario *played_with(void **state, Movement movement, int keys)
{
    Scenario *scenario = finale_at(state, movement);
    scenario_glove(scenario, 0, 2);
    scenario_glove(scenario, keys, 1);
    return scenario;
}

static void with_duck_it_sends_a_ripple_and_in_the_second_movement_one_each_way(void **state)
{
    for (Movement movement = MOVEMENT_FIRST; movement <= MOVEMENT_THIRD; movement++) {
        Scenario *scenario = played_with(state, movement, BUTTON_DUCK | BUTTON_ATTACK);
        assert_int_equal(scenario_count_actors(scenario, "ripple", 0), movement == MOVEMENT_SECOND ? 2 : 1);
        assert_int_equal(scenario_has_a_ripple_each_way(scenario), movement == MOVEMENT_SECOND);
    }
}

static void its_notes_cost_three_card_and_its_ripples_two(void **state)
{
    for (Movement movement = MOVEMENT_FIRST; movement <= MOVEMENT_SECOND; movement++)
        for (int note = 0; note <= 1; note++) {
            Scenario *scenario =
                played_with(state, movement, note ? BUTTON_SECOND_MOVE : BUTTON_DUCK | BUTTON_ATTACK);
            scenario_tableau(scenario)->invulnerable = false;
            scenario_hold_until(scenario, 0, EVENT_HURT);
            Event hurt = scenario->latest[EVENT_HURT];
            assert_string_equal(scenario->rules.cast->names[hurt.subject], note ? "crotchet" : "ripple");
            assert_int_equal(hurt.value, note ? 3 : 2);
        }
}

static void its_scale_is_a_note_on_each_of_three_beats_and_one_more_for_each_blow(void **state)
{
    for (int32_t blows = 0; blows <= 2; blows++) {
        Scenario *scenario = played_with(state, MOVEMENT_SECOND, BUTTON_ATTACK);
        Beat *beat = &scenario_tableau(scenario)->beat;
        beat->blows = blows;
        scenario_hold_until(scenario, 0, EVENT_ATTACK); // with the first note
        for (int32_t note = 1; note < 3 + blows; note++)
            assert_int_equal(scenario_hold_until(scenario, 0, EVENT_WARNING), beat->length_ticks);
        int32_t warnings = scenario_count(scenario, EVENT_WARNING);
        scenario_hold_until(scenario, 0, EVENT_RUN_DOWN);
        assert_int_equal(scenario_count(scenario, EVENT_WARNING), warnings);
    }
}

static void in_the_last_movement_it_leaps_on_her_and_lands_with_two_ripples(void **state)
{
    Scenario *scenario = played_with(state, MOVEMENT_THIRD, BUTTON_ATTACK);
    Point her = point_minus(boss_of(scenario)->body.at, (Point){8 * TILE, 0});
    scenario_put_tansy(scenario, her.x, her.y);
    scenario_hold_until(scenario, 0, EVENT_SLAM);
    assert_int_equal(boss_of(scenario)->body.at.x, her.x);
    assert_true(scenario_has_a_ripple_each_way(scenario));
}

static void its_player_can_drop_scenery_while_it_is_wound_down(void **state)
{
    Scenario *scenario = played_with(state, MOVEMENT_THIRD, BUTTON_DUCK);
    scenario_hold_until(scenario, 0, EVENT_RUN_DOWN);
    assert_null(scenario_find(scenario, "debris"));
    scenario_glove(scenario, BUTTON_SECOND_MOVE, 1);
    assert_non_null(scenario_find(scenario, "debris"));
}

static void in_the_last_movement_a_wild_swing_goes_unanswered(void **state)
{
    Scenario *scenario = finale_at(state, MOVEMENT_THIRD);
    scenario_hold(scenario, BUTTON_ATTACK, seconds(0.5));
    assert_int_equal(scenario_count(scenario, EVENT_SWING), 1);
    assert_int_equal(scenario_count(scenario, EVENT_WARNING), 0);
}

// The middle of the furthest board from the boss, in her room.
static Point far_board(Scenario *scenario)
{
    const Level *level = scenario->rules.level;
    Point boss = boss_of(scenario)->body.at;
    Point found = boss;
    for (const Ledge *ledge = level->ledges; ledge < level->ledges + level->ledge_count; ledge++) {
        Point middle = {(ledge->left + ledge->right) / 2, ledge->y};
        if (box_contains(level->rooms[scenario_tableau(scenario)->room].box, middle) &&
            level_tile(level, tile_of(middle.x), tile_of(middle.y)) == TILE_BOARD &&
            abs_i32(middle.x - boss.x) > abs_i32(found.x - boss.x))
            found = middle;
    }
    return found;
}

static void she_clears_its_charge_with_a_jump_from_a_board_but_not_from_the_floor(void **state)
{
    for (int from_board = 0; from_board <= 1; from_board++) {
        Scenario *scenario = played_with(state, MOVEMENT_FIRST, BUTTON_ATTACK);
        const Actor *boss = boss_of(scenario);
        Point board = far_board(scenario);
        scenario_put_tansy(scenario, board.x, from_board ? board.y : boss->body.at.y);
        scenario_tableau(scenario)->invulnerable = false;
        scenario_hold_until(scenario, 0, EVENT_ATTACK);
        while (boss->pose == POSE_ATTACK && abs_i32(boss->body.at.x - board.x) > 7 * TILE)
            scenario_wait(scenario, 1);
        scenario_hold_until(scenario, BUTTON_JUMP, EVENT_RUN_DOWN);
        assert_int_equal(scenario_count(scenario, EVENT_HURT) == 0, from_board);
    }
}

static void a_bounce_on_a_white_note_takes_her_up_to_the_rostrum(void **state)
{
    Scenario *scenario = finale_at(state, MOVEMENT_SECOND);
    const Body *her = &scenario_tansy(scenario)->body;
    scenario_hold_until(scenario, 0, EVENT_RUN_DOWN);
    scenario_put_tansy(scenario, scenario_actor(scenario, "minim")->body.at.x, her->at.y);
    scenario_wait(scenario, 1);
    scenario_hold(scenario, BUTTON_JUMP, 22);
    scenario_hold_until(scenario, BUTTON_DUCK | BUTTON_ATTACK, EVENT_NOTE_BOUNCED);
    const Actor *boss = boss_of(scenario);
    scenario_hold_until(scenario, boss->facing < 0 ? BUTTON_LEFT : BUTTON_RIGHT, EVENT_LAND);
    assert_int_equal(her->at.y, boss->body.at.y);
}

static void against_a_player_she_begins_each_movement_with_full_card(void **state)
{
    Scenario *scenario = played_with(state, MOVEMENT_FIRST, 0);
    scenario_tansy(scenario)->card = 1;
    win_movement(scenario);
    scenario_hold_until(scenario, 0, EVENT_MOVEMENT);
    assert_int_equal(scenario_tansy(scenario)->card, scenario->tuning->tansy.card);
}

static void against_a_player_a_lost_take_keeps_no_blow(void **state)
{
    Scenario *scenario = played_with(state, MOVEMENT_SECOND, 0);
    int32_t card = boss_of(scenario)->card;
    scenario_hold_until(scenario, 0, EVENT_RUN_DOWN);
    scenario_wait(scenario, 1);
    swing_at_key(scenario);
    assert_true(boss_of(scenario)->card < card);
    scenario_tableau(scenario)->invulnerable = false;
    scenario_tansy(scenario)->card = 1;
    scenario_hold_until(scenario, 0, EVENT_NEW_TAKE);
    assert_int_equal(boss_of(scenario)->card, card);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(three_blows_win_each_movement_and_the_last_wins_the_show),
        SCENARIO(a_movement_that_is_won_stays_won_after_a_lost_take_and_in_a_save),
        SCENARIO(it_plays_more_softly_after_a_lost_take_unless_it_has_a_player),
        SCENARIO(the_pendulum_is_at_one_end_on_each_downbeat_and_at_the_other_on_the_next),
        SCENARIO(a_jump_from_the_floor_does_not_reach_its_key),
        SCENARIO(a_blow_on_its_key_throws_her_clear_before_it_stands_up),
        SCENARIO(a_wild_swing_is_answered_with_a_note_unless_it_has_wound_down),
        SCENARIO(the_last_climb_forgives_rough_timing),
        SCENARIO(the_last_climb_needs_the_bounce_the_hook_and_the_glide),
        SCENARIO(its_player_has_three_different_moves_from_the_start_of_each_movement),
        SCENARIO(whatever_its_player_does_it_warns_in_view_and_keeps_winding_down),
        SCENARIO(nowhere_on_the_floor_is_safe_to_crouch),
        SCENARIO(its_player_cannot_roll_it_onto_her_in_a_corner_of_the_attic),
        SCENARIO(scenery_falls_on_her_even_against_a_wall),
        SCENARIO(with_duck_it_sends_a_ripple_and_in_the_second_movement_one_each_way),
        SCENARIO(its_notes_cost_three_card_and_its_ripples_two),
        SCENARIO(its_scale_is_a_note_on_each_of_three_beats_and_one_more_for_each_blow),
        SCENARIO(in_the_last_movement_it_leaps_on_her_and_lands_with_two_ripples),
        SCENARIO(its_player_can_drop_scenery_while_it_is_wound_down),
        SCENARIO(in_the_last_movement_a_wild_swing_goes_unanswered),
        SCENARIO(she_clears_its_charge_with_a_jump_from_a_board_but_not_from_the_floor),
        SCENARIO(a_bounce_on_a_white_note_takes_her_up_to_the_rostrum),
        SCENARIO(against_a_player_she_begins_each_movement_with_full_card),
        SCENARIO(against_a_player_a_lost_take_keeps_no_blow),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
