// Bots on stages with very many things. These tests count work; navigation_bench measures the time.
#include "bot/navigation/pathfinding.h"
#include "bot/prover/prover.h"
#include "bot_tests/large_stages.h"
#include "bot_tests/play.h"
#include "bot_tests/sample_stages.h"

static const NavGraph *build(NavCache *cache, Scenario *scenario, WorkMeter *meter)
{
    const Tableau *tableau = scenario_tableau(scenario);
    return nav_cache_get(cache, &scenario->rules, tableau, meter);
}

static Work work_to_build(Scenario *scenario)
{
    NavCache *cache = nav_cache_create();
    WorkMeter meter = WORK_UNLIMITED;
    assert_true(build(cache, scenario, &meter)->edge_count > 0);
    nav_cache_destroy(cache);
    return meter.spent;
}

// If it grew with the square, the ratio would be 16.
static void four_times_the_things_take_under_six_times_the_work(void **state)
{
    for (const StageFamily *family = STAGE_FAMILIES; family < STAGE_FAMILIES + STAGE_FAMILY_COUNT; family++) {
        Work small = work_to_build(family->draw(state, family->base_count));
        Work large = work_to_build(family->draw(state, 4 * family->base_count));
        if (large >= 6 * small)
            fail_msg("%s: %.1f times the work", family->name, (double)large / (double)small);
    }
}

static void a_graph_built_in_slices_is_the_same(void **state)
{
    Scenario *scenario = large_stage_named(state, "decks nested", 8);
    NavCache *caches[] = {nav_cache_create(), nav_cache_create()};
    const NavGraph *whole = build(caches[0], scenario, &WORK_UNLIMITED);
    const NavGraph *sliced = NULL;
    int32_t slices = 0;
    for (; !sliced; slices++)
        sliced = build(caches[1], scenario, &(WorkMeter){.limit = 1});
    assert_true(slices > whole->node_count);
    assert_int_equal(sliced->edge_count, whole->edge_count);
    assert_memory_equal(sliced->edges, whole->edges, (size_t)whole->edge_count * sizeof(NavEdge));
    assert_memory_equal(sliced->incoming, whole->incoming, (size_t)whole->edge_count * sizeof(int32_t));
    nav_cache_destroy(caches[0]);
    nav_cache_destroy(caches[1]);
}

// Each node has many more decks in range than it tries, and the nearest are all in its own cluster.
static void the_graph_crosses_a_pit_by_clusters_of_decks(void **state)
{
    Scenario *scenario = sample_stage_with_gap(state, 36);
    for (int index = 0; index < 24; index++)
        scenario_add(scenario, "deck", 12 + index % 3 * 10, 13, 2, 1,
                     "{'drive':'clock','travel_y':-60,'period':%d}", 200 + 10 * index);
    NavCache *cache = nav_cache_create();
    const NavGraph *graph = build(cache, scenario, &WORK_UNLIMITED);
    const Tableau *tableau = scenario_tableau(scenario);
    FlowField field;
    assert_true(flow_field_create(&field, graph));
    flow_field_add_goal(&field,
                        nav_node_below(graph, &scenario->rules, tableau, (Point){45 * TILE, FLOOR_Y}));
    flow_field_compute(&field, graph, &scenario->rules, tableau, UNREACHABLE, &WORK_UNLIMITED);
    int32_t start = nav_node_of_body(graph, &scenario->rules, tableau, &tableau->tansy.body);
    assert_true(field.distances[start] < UNREACHABLE);
    flow_field_destroy(&field);
    nav_cache_destroy(cache);
}

// A step that has begun is finished, so the budget may be overrun by one step.
static void play_within_budget(Scenario *scenario, Bot *hero, int32_t ticks)
{
    const Work most = BOT_WORK_BURST + 10 * WORK_PER_MS;
    for (int32_t tick = 1; tick <= ticks && scenario_tableau(scenario)->match.phase != PHASE_ENDING; tick++) {
        Work before = bot_work_spent(hero);
        bots_step_unprepared(scenario, hero, NULL);
        assert_between(bot_work_spent(hero) - before, 0, most);
        assert_between(bot_work_spent(hero), 0, (Work)tick * BOT_WORK_PER_TICK + most);
    }
}

static void a_hero_builds_its_graph_over_many_ticks_and_then_wins(void **state)
{
    Scenario *scenario = large_stage_named(state, "decks on one screen", 20);
    Bot *hero = bot_create(SKILL_EXPERT, 1);
    play_within_budget(scenario, hero, seconds(30));
    assert_true(bot_work_spent(hero) > 2 * (Work)BOT_WORK_BURST);
    assert_int_equal(scenario_tableau(scenario)->match.outcome, OUTCOME_WON);
    bot_destroy(hero);
}

static void a_hero_whose_graph_takes_long_plays_without_it(void **state)
{
    Scenario *scenario = large_stage_named(state, "decks stacked", 200);
    Bot *hero = bot_create(SKILL_EXPERT, 1);
    // Having only a share of the time for the graph keeps this test short.
    bot_set_cache_users(hero, 100);
    play_within_budget(scenario, hero, seconds(40));
    assert_int_equal(scenario_tableau(scenario)->match.outcome, OUTCOME_WON);
    assert_false(bot_prepare(hero, &scenario->rules, scenario_tableau(scenario), ROLE_HERO));
    bot_destroy(hero);
}

static void a_frame_of_many_ticks_gets_the_budget_of_two(void **state)
{
    Scenario *scenario = large_stage_named(state, "decks on one screen", 40);
    Bot *hero = bot_create(SKILL_EXPERT, 1);
    bot_begin_frame(hero);
    for (int tick = 0; tick < 30; tick++)
        bots_step_unprepared(scenario, hero, NULL);
    assert_between(bot_work_spent(hero), 1, 2 * (Work)BOT_WORK_PER_TICK);
    bot_destroy(hero);
}

static void heroes_that_share_a_cache_share_the_work_on_its_graph(void **state)
{
    enum { HEROES = 20, TICKS = 20 };
    Scenario *scenario = large_stage_named(state, "decks on one screen", 400);
    const Tableau *tableau = scenario_tableau(scenario);
    NavCache *cache = nav_cache_create();
    Work total = 0;
    for (uint32_t seed = 0; seed < HEROES; seed++) {
        Bot *hero = bot_create_with_cache(cache, SKILL_EXPERT, seed);
        bot_set_cache_users(hero, HEROES);
        for (int tick = 0; tick < TICKS; tick++)
            bot_play(hero, &scenario->rules, tableau, ROLE_HERO);
        total += bot_work_spent(hero);
        bot_destroy(hero);
    }
    assert_between(total, 1, TICKS * (Work)BOT_WORK_PER_TICK);
    nav_cache_destroy(cache);
}

// A foe makes it consider every platform in range.
static void choosing_a_move_among_many_decks_keeps_to_the_budget(void **state)
{
    Scenario *scenario = large_stage_named(state, "still decks", 400);
    scenario_add(scenario, "hobbyhorse", 10, 11, 12, 3, "{}");
    scenario_add(scenario, "veteran", 16, 11, 12, 3, "{}");
    const Tableau *tableau = scenario_tableau(scenario);
    Bot *hero = bot_create(SKILL_EXPERT, 1);
    while (!bot_prepare(hero, &scenario->rules, tableau, ROLE_HERO))
        continue;
    play_within_budget(scenario, hero, seconds(3));
    assert_true(bot_work_spent(hero) > BOT_WORK_BURST);
    bot_destroy(hero);
}

static void a_stage_too_large_for_a_graph_is_played_by_search(void **state)
{
    Scenario *scenario = large_stage_named(state, "long floor", 200);
    scenario_add(scenario, "exit", 12, 11, 2, 3, "{}");
    for (int index = 0; index < 8; index++)
        scenario_add(scenario, "deck", 40, 4, 600, 1, "{'drive':'clock','travel_x':12000,'period':6000}");
    NavCache *cache = nav_cache_create();
    assert_int_equal(build(cache, scenario, &WORK_UNLIMITED)->node_count, 0);
    nav_cache_destroy(cache);
    assert_true(expert_clears(scenario));
}

static int64_t most_ticks_in_a_slice(Scenario *scenario, int32_t slice_ticks)
{
    scenario_tableau(scenario);
    Prover *prover =
        prover_create(scenario->content, scenario->rules.level, (ProverOptions){.seed = 1}, &(Error){0});
    int64_t most = 0;
    for (int slice = 0; slice < 10; slice++) {
        int64_t before = prover_progress(prover).ticks_tried;
        prover_work(prover, slice_ticks);
        int64_t ticks = prover_progress(prover).ticks_tried - before;
        most = ticks > most ? ticks : most;
    }
    prover_destroy(prover);
    return most;
}

static void a_slice_of_the_prover_has_fewer_ticks_where_they_cost_more(void **state)
{
    enum { SLICE_TICKS = 6000 };
    assert_true(most_ticks_in_a_slice(large_stage_named(state, "long floor", 200), SLICE_TICKS) >
                SLICE_TICKS);
    Scenario *crowded = large_stage_named(state, "decks on one screen", LARGE_STAGE_MAX_COUNT);
    assert_between(most_ticks_in_a_slice(crowded, SLICE_TICKS), 1, SLICE_TICKS / 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCENARIO(four_times_the_things_take_under_six_times_the_work),
        SCENARIO(a_graph_built_in_slices_is_the_same),
        SCENARIO(the_graph_crosses_a_pit_by_clusters_of_decks),
        SCENARIO(a_hero_builds_its_graph_over_many_ticks_and_then_wins),
        SCENARIO(a_hero_whose_graph_takes_long_plays_without_it),
        SCENARIO(a_frame_of_many_ticks_gets_the_budget_of_two),
        SCENARIO(heroes_that_share_a_cache_share_the_work_on_its_graph),
        SCENARIO(choosing_a_move_among_many_decks_keeps_to_the_budget),
        SCENARIO(a_stage_too_large_for_a_graph_is_played_by_search),
        SCENARIO(a_slice_of_the_prover_has_fewer_ticks_where_they_cost_more),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
