// The hero bot in set pieces, and against the Understudy's moves.
#include "bot_tests/play.h"
#include "bot_tests/sample_stages.h"
#include "sim/attack.h"
#include "sim/glove.h"

static const char *const FOES[] = {"clacker", "corker",   "veteran",    "hobbyhorse",
                                   "kite",    "tea-tray", "pincushion", "concertina"};

enum { SEEDS = 4 };

static Scenario *arena(void **state)
{
    Scenario *scenario = scenario_from(state, "................T", "#");
    scenario_add_set_piece(scenario, 2, 28, "{'ends_stage': true}");
    return scenario;
}

static Scenario *arena_with_two(void **state, const char *foe)
{
    Scenario *scenario = arena(state);
    scenario_add(scenario, foe, 4, 11, 1, 3, "{'wave': 1}");
    scenario_add(scenario, foe, 27, 11, 1, 3, "{'wave': 1}");
    return scenario;
}

static bool is_over(Scenario *scenario)
{
    return scenario_tableau(scenario)->match.phase == PHASE_ENDING;
}

// For as long as a duel would allow. Whether she won.
static bool fights(Scenario *scenario, Skill skill, Style style, uint32_t seed)
{
    scenario->setup.seed = seed;
    Bot *hero = bot_create(skill, seed);
    bot_set_style(hero, style);
    for (int32_t tick = 0; tick < scenario->tuning->duel.fight_ticks && !is_over(scenario); tick++) {
        bots_step(scenario, hero, NULL);
        assert_false(bot_is_stuck(hero));
    }
    bot_destroy(hero);
    return scenario_count(scenario, EVENT_FIGHT_WON) > 0;
}

static void she_has_an_answer_to_each_foe(void **state)
{
    for (int foe = 0; foe < COUNT_OF(FOES); foe++) {
        int32_t hits = 0;
        for (uint32_t seed = 1; seed <= SEEDS; seed++) {
            Scenario *scenario = arena_with_two(state, FOES[foe]);
            if (!fights(scenario, SKILL_EXPERT, STYLE_CAREFUL, seed))
                fail_msg("she did not fold two of \"%s\" with seed %u", FOES[foe], seed);
            hits += scenario_count(scenario, EVENT_HURT);
        }
        if (hits > SEEDS)
            fail_msg("\"%s\" hit her %d times in %d fights", FOES[foe], hits, SEEDS);
    }
}

static void more_skill_means_fewer_hits(void **state)
{
    int32_t hits[SKILL_COUNT] = {0};
    for (Skill skill = SKILL_NOVICE; skill <= SKILL_EXPERT; skill++)
        for (uint32_t seed = 1; seed <= 3 * SEEDS; seed++) {
            Scenario *scenario = arena(state);
            for (int foe = 0; foe < COUNT_OF(FOES); foe++)
                scenario_add(scenario, FOES[foe], foe % 2 ? 3 + foe : 28 - foe, 11, 1, 3, "{'wave': %d}",
                             1 + foe / 2);
            fights(scenario, skill, STYLE_CAREFUL, seed);
            hits[skill] += scenario_count(scenario, EVENT_HURT);
        }
    assert_true(hits[SKILL_NOVICE] > hits[SKILL_AVERAGE]);
    assert_true(hits[SKILL_AVERAGE] > hits[SKILL_EXPERT]);
}

static void she_fights_a_set_piece_and_goes_on_to_the_exit(void **state)
{
    Scenario *scenario = sample_stage_named(state, "set piece", true);
    assert_true(expert_clears(scenario));
    assert_int_equal(scenario_count(scenario, EVENT_FIGHT_WON), 1);
}

static void she_walks_to_a_set_piece_that_ends_the_stage(void **state)
{
    Scenario *scenario = scenario_from(state, "..T.............................................", "#");
    scenario_add_set_piece(scenario, 24, 20, "{'ends_stage': true}");
    scenario_add(scenario, "clacker", 40, 12, 1, 2, "{'wave': 1}");
    assert_true(expert_clears(scenario));
}

// In the middle of a jump toward her foe she is put over a drum, with a wall between her and her landing.
static void she_gives_up_a_move_that_only_bounces_her_on_a_drum(void **state)
{
    // clang-format off
    Scenario *scenario = scenario_from(state,
        "..........#.................",
        "..........#.................",
        "..........#.................",
        "..........#.................",
        "..........#...........####..",
        "..........#...........####..",
        "..........#....T......####..",
        "############################");
    // clang-format on
    scenario_add_set_piece(scenario, 2, 28, "{'ends_stage': true}");
    scenario_add(scenario, "drum", 7, 13, 3, 1, "{'throw': 200}");
    scenario_add(scenario, "clacker", 24, 9, 1, 2, "{'wave': 1, 'temperament': 'stickler'}");
    scenario_tableau(scenario)->invulnerable = true;
    Bot *hero = bot_create(SKILL_EXPERT, 1);
    const Body *body = &scenario_tansy(scenario)->body;
    for (int32_t tick = 0; tick < seconds(10) && (body->speed.y >= 0 || body->speed.x <= 0); tick++)
        bots_step(scenario, hero, NULL);
    scenario_put_tansy(scenario, 9 * TILE, 11 * TILE);
    for (int32_t tick = 0; tick < seconds(30) && !is_over(scenario); tick++)
        bots_step(scenario, hero, NULL);
    bot_destroy(hero);
    assert_true(scenario_count(scenario, EVENT_SPRUNG) > 3);
    assert_int_equal(scenario_count(scenario, EVENT_FIGHT_WON), 1);
}

static void she_goes_up_after_a_foe_that_hops_on_the_end_of_a_board(void **state)
{
    Scenario *scenario = scenario_from(state, "...===", ".", "................T", "#");
    scenario_add_set_piece(scenario, 2, 28, "{'ends_stage': true}");
    scenario_add(scenario, "tea-tray", 3, 9, 1, 2, "{'wave': 1}");
    scenario_tableau(scenario);
    Bot *hero = bot_create(SKILL_EXPERT, 1);
    Bot *understudy = bot_create(SKILL_EXPERT, 2);
    bot_set_griefing(understudy, GRIEFING_HIDE_BODY);
    for (int32_t tick = 0; tick < seconds(75) && !is_over(scenario); tick++)
        bots_step(scenario, hero, understudy);
    bot_destroy(hero);
    bot_destroy(understudy);
    assert_int_equal(scenario_count(scenario, EVENT_FIGHT_WON), 1);
}

static void she_spares_a_harmless_puppet_in_a_fight(void **state)
{
    Scenario *scenario = arena_with_two(state, "corker");
    scenario_add(scenario, "bobbin", 8, 13, 16, 1, "{}");
    assert_true(fights(scenario, SKILL_EXPERT, STYLE_CAREFUL, 1));
    assert_int_equal(scenario_run(scenario)->jeers, 0);
}

static void she_slings_a_kite_and_does_not_swing_at_armour(void **state)
{
    Scenario *scenario = arena_with_two(state, "kite");
    assert_true(fights(scenario, SKILL_EXPERT, STYLE_CAREFUL, 1));
    assert_true(scenario_count(scenario, EVENT_SLING) > 0);
    scenario = arena_with_two(state, "tea-tray");
    assert_true(fights(scenario, SKILL_EXPERT, STYLE_CAREFUL, 1));
    assert_true(scenario_count(scenario, EVENT_PARRIED) < scenario_count(scenario, EVENT_STRUCK));
}

static void a_pacifist_never_attacks_and_is_hit_less_than_one_who_stands(void **state)
{
    Scenario *scenario = arena_with_two(state, "clacker");
    fights(scenario, SKILL_IDLE, STYLE_CAREFUL, 1);
    int32_t standing_hits = scenario_count(scenario, EVENT_HURT);
    scenario = arena_with_two(state, "clacker");
    assert_false(fights(scenario, SKILL_EXPERT, STYLE_PACIFIST, 1));
    assert_int_equal(scenario_count(scenario, EVENT_SWING) + scenario_count(scenario, EVENT_SLING), 0);
    assert_true(scenario_count(scenario, EVENT_HURT) < standing_hits / 2);
}

static void a_masher_swings_all_the_way_to_the_exit(void **state)
{
    Scenario *scenario = scenario_from(state, "..T...........................E.", "#");
    fights(scenario, SKILL_EXPERT, STYLE_MASHER, 1);
    int32_t ticks = scenario->latest[EVENT_ACT_CLEARED].tick;
    assert_true(ticks > 0);
    assert_true(scenario_count(scenario, EVENT_SWING) >= ticks / scenario->tuning->parasol.swing_ticks - 1);
}

// The Understudy takes a body, and makes one move whenever it can, holding each for `hold_ticks`.
static Intent repeat_move(Scenario *scenario, uint16_t keys, int32_t hold_ticks)
{
    const Tableau *tableau = scenario_tableau(scenario);
    Intent intent = {.control = (uint8_t)tableau->glove.control};
    if (glove_body(tableau) == NO_ACTOR) {
        intent.pressed = BUTTON_NEXT_BODY;
        return intent;
    }
    const Actor *body = &tableau->actors[glove_body(tableau)];
    if (body->pose == POSE_STAND || (body->pose == POSE_WARN && actor_pose_ticks(tableau, body) < hold_ticks))
        intent.held = intent.pressed = keys;
    if (body->pose == POSE_STAND)
        intent.held |= actor_direction_to_tansy(tableau, body) < 0 ? BUTTON_LEFT : BUTTON_RIGHT;
    return intent;
}

static void step_against(Scenario *scenario, Bot *hero, uint16_t keys, int32_t hold_ticks)
{
    while (!bot_prepare(hero, &scenario->rules, scenario_tableau(scenario), ROLE_HERO))
        continue;
    scenario->input.present[1] = true;
    scenario->input.intents[0] = bot_play(hero, &scenario->rules, scenario_tableau(scenario), ROLE_HERO);
    scenario->input.intents[1] = repeat_move(scenario, keys, hold_ticks);
    scenario_order(scenario, 0, (Order)scenario->input.intents[0].order);
}

static void assert_expert_survives(Scenario *scenario, const char *foe, uint16_t keys, int32_t hold_ticks)
{
    scenario_tableau(scenario);
    Bot *hero = bot_create(SKILL_EXPERT, 1);
    for (int32_t tick = 0; tick < seconds(180) && !is_over(scenario); tick++)
        step_against(scenario, hero, keys, hold_ticks);
    bot_destroy(hero);
    if (scenario_tableau(scenario)->match.outcome != OUTCOME_WON || scenario_count(scenario, EVENT_NEW_TAKE))
        fail_msg("\"%s\" beat her with keys %#x held for %d ticks", foe, keys, hold_ticks);
    assert_true(scenario_count(scenario, EVENT_STEPPED_IN) > 0);
}

static void no_one_move_beats_her_however_it_is_held(void **state)
{
    static const uint16_t MOVES[] = {BUTTON_ATTACK, BUTTON_ATTACK | BUTTON_DUCK, BUTTON_SECOND_MOVE};
    for (int move = 0; move < COUNT_OF(MOVES); move++) {
        for (int foe = 0; foe < COUNT_OF(FOES); foe++)
            for (int32_t hold_ticks = 0; hold_ticks <= seconds(2); hold_ticks += seconds(1))
                assert_expert_survives(arena_with_two(state, FOES[foe]), FOES[foe], MOVES[move], hold_ticks);
        Scenario *finale = scenario_of_show(state);
        finale->setup.first_act = finale->content->playlist.act_count - 1;
        assert_expert_survives(finale, "metronome", MOVES[move], 0);
    }
}

// Two identical bots watch the same fight, until one of them is shown that an attack has begun, or that a
// key is held.
static int32_t ticks_until_she_reacts(void **state, Skill skill, bool only_the_key)
{
    Scenario *scenario = arena(state);
    scenario_add(scenario, "hobbyhorse", 20, 11, 1, 3, "{'wave': 1}");
    scenario_hold_until(scenario, 0, EVENT_WAVE);
    Tableau calm = *scenario_tableau(scenario);
    int32_t slot = (int32_t)(scenario_actor(scenario, "hobbyhorse") - scenario_tableau(scenario)->actors);
    Actor *horse = &calm.actors[slot];
    horse->body = (Body){.at = {calm.tansy.body.at.x + 4 * TILE, FLOOR_Y}, .footing = FOOTING_SOLID};
    horse->pose = only_the_key ? POSE_WARN : POSE_STAND;
    horse->pose_since = 200;
    horse->flags = ACTOR_CUED;
    Tableau changed = calm;
    changed.actors[slot].pose = only_the_key ? POSE_WARN : POSE_ATTACK;
    changed.actors[slot].body.speed.x =
        only_the_key ? 0 : -scenario_type(scenario, "hobbyhorse")->attack_speed;
    changed.actors[slot].flags |= only_the_key ? ACTOR_HOLDING : 0;

    Bot *bots[] = {bot_create(skill, 1), bot_create(skill, 1)};
    int32_t reacted = -1;
    for (int32_t tick = -60; tick < 60 && reacted < 0; tick++) {
        calm.tick = changed.tick = 200 + tick;
        Intent first = bot_play(bots[0], &scenario->rules, &calm, ROLE_HERO);
        Intent second = bot_play(bots[1], &scenario->rules, tick < 0 ? &calm : &changed, ROLE_HERO);
        reacted = first.held != second.held ? tick : -1;
    }
    bot_destroy(bots[0]);
    bot_destroy(bots[1]);
    return reacted;
}

static void in_a_fight_she_reacts_no_sooner_than_her_reaction_time(void **state)
{
    static const int32_t reactions[] = {[SKILL_NOVICE] = 24, [SKILL_AVERAGE] = 17, [SKILL_EXPERT] = 11};
    for (Skill skill = SKILL_NOVICE; skill <= SKILL_EXPERT; skill++)
        assert_between(ticks_until_she_reacts(state, skill, false), reactions[skill], 59);
}

static void she_knows_of_a_held_key_only_once_the_screen_has_shown_it(void **state)
{
    assert_between(ticks_until_she_reacts(state, SKILL_EXPERT, true), ATTACK_TAP_TICKS + 11, 59);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(she_has_an_answer_to_each_foe),
        SCENARIO(more_skill_means_fewer_hits),
        SCENARIO(she_fights_a_set_piece_and_goes_on_to_the_exit),
        SCENARIO(she_walks_to_a_set_piece_that_ends_the_stage),
        SCENARIO(she_gives_up_a_move_that_only_bounces_her_on_a_drum),
        SCENARIO(she_goes_up_after_a_foe_that_hops_on_the_end_of_a_board),
        SCENARIO(she_spares_a_harmless_puppet_in_a_fight),
        SCENARIO(she_slings_a_kite_and_does_not_swing_at_armour),
        SCENARIO(a_pacifist_never_attacks_and_is_hit_less_than_one_who_stands),
        SCENARIO(a_masher_swings_all_the_way_to_the_exit),
        SCENARIO(no_one_move_beats_her_however_it_is_held),
        SCENARIO(in_a_fight_she_reacts_no_sooner_than_her_reaction_time),
        SCENARIO(she_knows_of_a_held_key_only_once_the_screen_has_shown_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
