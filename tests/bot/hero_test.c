// The hero bot on small stages.
#include "bot/navigation/nav_builder.h"
#include "bot/navigation/pathfinding.h"
#include "bot_tests/play.h"
#include "bot_tests/sample_stages.h"

static void assert_cleared_in_one_take(Scenario *scenario)
{
    assert_true(expert_clears(scenario));
    assert_int_equal(scenario_run(scenario)->takes, scenario->tuning->tansy.takes);
}

static void she_jumps_a_gap_and_glides_a_wider_one(void **state)
{
    // clang-format off
    Scenario *scenario = scenario_from(state,
        "..T............................E.",
        "######~~~~#####~~~~~~~~~~########");
    // clang-format on
    assert_cleared_in_one_take(scenario);
    assert_true(scenario_count(scenario, EVENT_GLIDE) > 0);
}

static void she_does_not_jump_a_gap_that_is_too_wide(void **state)
{
    // clang-format off
    Scenario *scenario = scenario_from(state,
        "..T............................E.",
        "######~~~~~~~~~~~~~~~~~~~~~######");
    // clang-format on
    assert_false(expert_clears(scenario));
    assert_int_equal(scenario_count(scenario, EVENT_FELL), 0);
}

static void she_finds_an_exit_behind_her_by_boards_and_a_crawlway(void **state)
{
    // clang-format off
    Scenario *scenario = scenario_from(state,
        "######.....#.........",
        "######.....#.........",
        "######...............",
        "######...............",
        "######...............",
        "######=====#.........",
        "######.....#.........",
        "######.....#...====..",
        "...###.....#.........",
        "...........#......T..",
        ".E.........#.........",
        "#####################");
    // clang-format on
    assert_cleared_in_one_take(scenario);
    assert_true(scenario_count(scenario, EVENT_DUCK) > 0);
}

static void she_jumps_for_an_exit_overhead(void **state)
{
    Scenario *scenario = scenario_from(state, "..T", "###");
    scenario_add(scenario, "exit", 20, 8, 1, 1, "{}");
    assert_cleared_in_one_take(scenario);
}

static void she_swings_from_ring_to_ring(void **state)
{
    Scenario *scenario = sample_stage_named(state, "ring to ring", true);
    assert_cleared_in_one_take(scenario);
    assert_int_equal(scenario_count(scenario, EVENT_HOOKED), 2);
}

static void she_pumps_a_ring_to_get_over_a_wall(void **state)
{
    assert_cleared_in_one_take(sample_stage_named(state, "ring and wall", true));
}

static void she_hangs_on_while_a_deck_carries_the_ring(void **state)
{
    assert_cleared_in_one_take(sample_stage_named(state, "travelling ring", true));
}

// The fallback search would cross them too, but with no reaction time and no mistakes.
static void her_own_graph_has_the_way_over_rings(void **state)
{
    static const char *const NAMES[] = {"ring to ring", "ring and wall", "travelling ring"};
    for (int index = 0; index < COUNT_OF(NAMES); index++) {
        Scenario *scenario = sample_stage_named(state, NAMES[index], true);
        const Tableau *tableau = scenario_tableau(scenario);
        const Rules *rules = &scenario->rules;
        NavCache *cache = nav_cache_create();
        const NavGraph *graph = nav_cache_get(cache, rules, tableau, &WORK_UNLIMITED);
        FlowField field;
        assert_true(flow_field_create(&field, graph));
        flow_field_clear(&field);
        flow_field_add_goal(
            &field, nav_node_below(graph, rules, tableau, (Point){(graph->width - 1) * TILE, FLOOR_Y}));
        flow_field_compute(&field, graph, rules, tableau, UNREACHABLE, &WORK_UNLIMITED);
        if (field.distances[nav_node_below(graph, rules, tableau, tableau->tansy.body.at)] == UNREACHABLE)
            fail_msg("no route through \"%s\"", NAMES[index]);
        flow_field_destroy(&field);
        nav_cache_destroy(cache);
    }
}

static void she_rides_a_clock_deck(void **state)
{
    // clang-format off
    Scenario *scenario = scenario_from(state,
        "..T..............................E.",
        "#####~~~~~~~~~~~~~~~~~~~~~~~~~~####");
    // clang-format on
    scenario_add(scenario, "deck", 6, 14, 4, 1, "{'drive':'clock','period':600,'travel_x':720}");
    assert_cleared_in_one_take(scenario);
}

static Scenario *stage_with_a_cliff(void **state)
{
    // clang-format off
    return scenario_from(state,
        "..................E.",
        "..............######",
        "..............######",
        "..............######",
        "..............######",
        "..............######",
        "..............######",
        "..T...........######",
        "####################");
    // clang-format on
}

static void she_takes_a_weighted_lift(void **state)
{
    Scenario *scenario = stage_with_a_cliff(state);
    scenario_add(scenario, "deck", 10, 13, 3, 1, "{'drive':'weight','period':200,'travel_y':-240}");
    assert_cleared_in_one_take(scenario);
}

static void she_rises_on_a_wind_that_comes_and_goes(void **state)
{
    Scenario *scenario = stage_with_a_cliff(state);
    scenario_add(scenario, "wind", 9, 4, 4, 10, "{'speed_y':-330,'period':400,'on':150,'phase':150}");
    assert_cleared_in_one_take(scenario);
}

static void she_waits_for_a_trapdoor_to_shut(void **state)
{
    // clang-format off
    Scenario *scenario = scenario_from(state,
        "......##############......",
        "..........................",
        "..........................",
        "..T.....................E.",
        "#########........#########");
    // clang-format on
    scenario_add(scenario, "trapdoor", 9, 14, 8, 1, "{'period':360,'on':200}");
    assert_cleared_in_one_take(scenario);
}

static void she_takes_a_key_from_its_bearer_to_open_the_way(void **state)
{
    // clang-format off
    Scenario *scenario = scenario_from(state,
        "....................#.........",
        "....................#.........",
        "....................#.........",
        "....................#.........",
        "....................#.........",
        "....................#.........",
        "............T.......#.......E.",
        "##############################");
    // clang-format on
    int32_t bearer = scenario_add(scenario, "clacker", 2, 12, 4, 2, "{}");
    scenario_add(scenario, "brass-key", 3, 13, 1, 1, "{'bearer':%d}", bearer);
    int32_t door = scenario_add(scenario, "door", 16, 11, 2, 3, "{'needs':'brass-key','to':%d}", bearer + 3);
    scenario_add(scenario, "door", 22, 11, 2, 3, "{'to':%d}", door);
    assert_cleared_in_one_take(scenario);
    assert_int_equal(scenario_count(scenario, EVENT_UNLOCKED), 1);
}

static void she_clears_the_crank_and_stays_aboard(void **state)
{
    // clang-format off
    Scenario *scenario = scenario_from(state,
        "..T..........................................E.",
        "#####~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~####");
    // clang-format on
    int32_t ferry =
        scenario_add(scenario, "deck", 5, 14, 14, 1, "{'drive':'ferry','period':600,'travel_x':960}");
    int32_t crank = scenario_add(scenario, "crank", 15, 12, 1, 2, "{'rides':%d}", ferry);
    scenario_add(scenario, "clacker", 15, 12, 1, 2, "{'rides':%d,'temperament':'boarder','crank':%d}", ferry,
                 crank);
    assert_cleared_in_one_take(scenario);
    assert_int_equal(scenario_count(scenario, EVENT_FERRY_DOCKED), 1);
}

// If the ferry moved, it would bring the crank to her.
static void she_climbs_back_over_a_hamper_to_free_the_crank(void **state)
{
    // clang-format off
    Scenario *scenario = scenario_from(state,
        ".................##............................",
        ".................##............................",
        ".................##............................",
        "..T..............##..........................E.",
        "#####~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~####");
    // clang-format on
    int32_t ferry =
        scenario_add(scenario, "deck", 5, 14, 18, 1, "{'drive':'ferry','period':600,'travel_x':800}");
    int32_t crank = scenario_add(scenario, "crank", 15, 12, 1, 2, "{'rides':%d}", ferry);
    scenario_add(scenario, "clacker", 15, 12, 1, 2, "{'rides':%d,'temperament':'boarder','crank':%d}", ferry,
                 crank);
    scenario_put_tansy(scenario, 20 * TILE, FLOOR_Y);
    assert_cleared_in_one_take(scenario);
}

static void she_fights_her_way_down_a_corridor_and_spares_the_harmless(void **state)
{
    // clang-format off
    Scenario *scenario = scenario_from(state,
        "########################################",
        "........................................",
        "................m.......................",
        "..T......K..............b......C......E.",
        "########################################");
    // clang-format on
    assert_cleared_in_one_take(scenario);
    assert_int_equal(scenario_count(scenario, EVENT_FOLDED), 2);
    assert_int_equal(scenario_run(scenario)->jeers, 0);
}

// Two identical bots are shown the same stage, until one of them is also shown a Clacker through a wall.
static int32_t ticks_until_she_reacts(void **state, Skill skill, bool dark)
{
    // clang-format off
    Scenario *scenario = scenario_from(state,
        "........#..",
        "........#..",
        "..T.....#.K",
        "###########");
    // clang-format on
    if (dark)
        scenario_add(scenario, "room", 0, 0, 32, 18, "{'dark':true}");
    Tableau empty = *scenario_tableau(scenario);
    Tableau ambush = empty;
    Actor *clacker = &ambush.actors[scenario_actor(scenario, "clacker") - scenario_tableau(scenario)->actors];
    clacker->body.speed.x = 0;
    empty.tansy.body.at.x = ambush.tansy.body.at.x = 7 * TILE + TILE / 2 + PX(2);
    clacker->body.at.x = empty.tansy.body.at.x + PX(82);
    memset(empty.actors, 0, sizeof empty.actors);

    Bot *bots[] = {bot_create(skill, 1), bot_create(skill, 1)};
    int32_t reacted = -1;
    for (int32_t tick = -60; tick < 60 && reacted < 0; tick++) {
        empty.tick = ambush.tick = 200 + tick;
        // There is no route, so this keeps the fallback search from taking over.
        empty.tansy.state_since = ambush.tansy.state_since = empty.tick;
        Intent calm = bot_play(bots[0], &scenario->rules, &empty, ROLE_HERO);
        Intent shown = bot_play(bots[1], &scenario->rules, tick < 0 ? &empty : &ambush, ROLE_HERO);
        reacted = calm.held != shown.held ? tick : -1;
    }
    bot_destroy(bots[0]);
    bot_destroy(bots[1]);
    return reacted;
}

static void she_reacts_no_sooner_than_her_reaction_time(void **state)
{
    static const int32_t reactions[] = {[SKILL_NOVICE] = 24, [SKILL_AVERAGE] = 17, [SKILL_EXPERT] = 11};
    for (Skill skill = SKILL_NOVICE; skill <= SKILL_EXPERT; skill++)
        assert_between(ticks_until_she_reacts(state, skill, false), reactions[skill], reactions[skill] + 5);
}

static void she_does_not_react_to_what_the_dark_hides(void **state)
{
    assert_int_equal(ticks_until_she_reacts(state, SKILL_EXPERT, true), -1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(she_jumps_a_gap_and_glides_a_wider_one),
        SCENARIO(she_does_not_jump_a_gap_that_is_too_wide),
        SCENARIO(she_finds_an_exit_behind_her_by_boards_and_a_crawlway),
        SCENARIO(she_jumps_for_an_exit_overhead),
        SCENARIO(she_swings_from_ring_to_ring),
        SCENARIO(she_pumps_a_ring_to_get_over_a_wall),
        SCENARIO(she_hangs_on_while_a_deck_carries_the_ring),
        SCENARIO(her_own_graph_has_the_way_over_rings),
        SCENARIO(she_rides_a_clock_deck),
        SCENARIO(she_takes_a_weighted_lift),
        SCENARIO(she_rises_on_a_wind_that_comes_and_goes),
        SCENARIO(she_waits_for_a_trapdoor_to_shut),
        SCENARIO(she_takes_a_key_from_its_bearer_to_open_the_way),
        SCENARIO(she_clears_the_crank_and_stays_aboard),
        SCENARIO(she_climbs_back_over_a_hamper_to_free_the_crank),
        SCENARIO(she_fights_her_way_down_a_corridor_and_spares_the_harmless),
        SCENARIO(she_reacts_no_sooner_than_her_reaction_time),
        SCENARIO(she_does_not_react_to_what_the_dark_hides),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
