// What the long stages promise, checked over each place where Tansy can stand.
#include "bot/navigation/nav_builder.h"
#include "bot/navigation/pathfinding.h"
#include "sim/glove_plan.h"
#include "sim/hook.h"
#include "sim/machinery.h"
#include "sim/tansy.h"
#include "sim/view.h"
#include "support/scenario.h"

#include <stdlib.h>

enum { ORCHARD, TRANSFORMATION, SEA, LOFT, ACT_COUNT };

static const char *const NAMES[ACT_COUNT] = {"orchard", "transformation", "sea", "loft"};

typedef struct {
    Content *content;
    Rules rules;
    StageState stage;
    NavCache *nav_cache;
    const NavGraph *graph;
    bool *reached; // by node: whether it can be reached from the start
} Act;

static const char *name_of(const Act *act)
{
    return act->rules.level->name;
}

static int32_t node_of(const Act *act, int32_t thing)
{
    Point feet = box_feet(act->rules.level->things[thing].box);
    return nav_node_below(act->graph, &act->rules, &act->stage.tableau, feet);
}

static void begin_stage(Act *act, bool second_house)
{
    memset(&act->stage, 0, sizeof act->stage);
    act->stage.tableau.run = (Run){.takes = act->rules.tuning->tansy.takes, .second_house = second_house};
    stage_begin(&act->rules, &act->stage, 1);
}

// From a thing, or with NO_THING from the start, by any route that uses no machine of that kind.
static void find_reached(Act *act, bool *reached, int32_t from, ThingKind without)
{
    reached[node_of(act, from)] = true;
    for (bool grew = true; grew;) {
        grew = false;
        for (const NavEdge *edge = act->graph->edges; edge < act->graph->edges + act->graph->edge_count;
             edge++) {
            int32_t thing = act->graph->platforms[act->graph->nodes[edge->to].platform].thing;
            if (act->rules.level->things[thing].kind == (int32_t)without)
                continue;
            grew |= reached[edge->from] && !reached[edge->to];
            reached[edge->to] |= reached[edge->from];
        }
    }
}

static int load_acts(void **state)
{
    Error error = {0};
    Content *content = content_load(&error);
    Act *acts = calloc(ACT_COUNT, sizeof *acts);
    *state = acts;
    if (!content || !acts)
        return -1;
    for (int32_t index = 0; index < ACT_COUNT; index++) {
        Act *act = &acts[index];
        act->content = content;
        for (int32_t stage = 0; stage < content->playlist.act_count; stage++)
            if (content->playlist.acts[stage] == content_find(content, NAMES[index]))
                act->rules = playlist_rules(&content->playlist, stage);
        if (!act->rules.tuning)
            return -1;
        begin_stage(act, false);
        act->nav_cache = nav_cache_create();
        act->graph = nav_cache_get(act->nav_cache, &act->rules, &act->stage.tableau, &WORK_UNLIMITED);
        act->reached = act->graph ? calloc((size_t)act->graph->node_count, sizeof(bool)) : NULL;
        if (!act->reached)
            return -1;
        find_reached(act, act->reached, NO_THING, THING_KIND_COUNT);
    }
    return 0;
}

static int free_acts(void **state)
{
    Act *acts = *state;
    for (Act *act = acts; act < acts + ACT_COUNT; act++) {
        nav_cache_destroy(act->nav_cache);
        free(act->reached);
    }
    content_destroy(acts->content);
    free(acts);
    return 0;
}

// Locks are on the way into prop rooms only, so she needs no key for this.
static void from_anywhere_she_can_stand_she_can_reach_the_exit(void **state)
{
    for (Act *acts = *state, *act = acts; act < acts + ACT_COUNT; act++) {
        begin_stage(act, false);
        FlowField field;
        assert_true(flow_field_create(&field, act->graph));
        for (int32_t thing = 0; thing < act->rules.level->thing_count; thing++)
            if (act->rules.level->things[thing].kind == THING_EXIT)
                flow_field_add_goal(&field, node_of(act, thing));
        flow_field_compute(&field, act->graph, &act->rules, &act->stage.tableau, UNREACHABLE,
                           &WORK_UNLIMITED);
        int32_t stranded = 0;
        for (int32_t node = 0; node < act->graph->node_count; node++) {
            Point at = act->graph->nodes[node].at;
            if (act->reached[node] && field.distances[node] >= UNREACHABLE && ++stranded < 10)
                print_error("%s: no route from tile %d, %d\n", name_of(act), tile_of(at.x), tile_of(at.y));
        }
        flow_field_destroy(&field);
        assert_int_equal(stranded, 0);
    }
}

static bool is_cut_off(Act *act, int32_t from, ThingKind without)
{
    bool *reached = calloc((size_t)act->graph->node_count, sizeof *reached);
    assert_non_null(reached);
    begin_stage(act, false);
    find_reached(act, reached, from, without);
    bool needs = true;
    for (int32_t thing = 0; thing < act->rules.level->thing_count; thing++)
        needs &= act->rules.level->things[thing].kind != THING_EXIT || !reached[node_of(act, thing)];
    free(reached);
    return needs;
}

static bool exit_needs(Act *act, ThingKind kind)
{
    return is_cut_off(act, NO_THING, kind);
}

static bool is_cut_off_under(Rules rules)
{
    Act *changed = calloc(1, sizeof *changed);
    assert_non_null(changed);
    changed->rules = rules;
    changed->nav_cache = nav_cache_create();
    begin_stage(changed, false);
    changed->graph =
        nav_cache_get(changed->nav_cache, &changed->rules, &changed->stage.tableau, &WORK_UNLIMITED);
    assert_non_null(changed->graph);
    bool cut_off = is_cut_off(changed, NO_THING, THING_KIND_COUNT);
    nav_cache_destroy(changed->nav_cache);
    free(changed);
    return cut_off;
}

static void the_orchard_needs_the_glide(void **state)
{
    const Act *orchard = (Act *)*state + ORCHARD;
    Rules rules = orchard->rules;
    assert_false(is_cut_off_under(rules));
    Tuning tuning = *rules.tuning;
    tuning.tansy.glide_fall_speed = tuning.stage.fall_speed;
    rules.tuning = &tuning;
    assert_true(is_cut_off_under(rules));
}

// Without it, a target is a wall.
static void the_orchard_needs_the_sling(void **state)
{
    Rules rules = ((Act *)*state)[ORCHARD].rules;
    Level level = *rules.level;
    size_t size = (size_t)level.width * (size_t)level.height;
    level.tiles = malloc(size);
    assert_non_null(level.tiles);
    memcpy(level.tiles, rules.level->tiles, size);
    for (const Thing *thing = level.things; thing < level.things + level.thing_count; thing++) {
        if (!paper_needs_button(thing))
            continue;
        for (int32_t row = tile_of(thing->box.top); row < tile_of(thing->box.bottom); row++)
            level.tiles[row * level.width + tile_of(thing->box.left)] = TILE_SOLID;
    }
    rules.level = &level;
    assert_true(is_cut_off_under(rules));
    free(level.tiles);
}

static void the_orchards_closing_run_cannot_be_skipped(void **state)
{
    Act *orchard = (Act *)*state + ORCHARD;
    const Thing *things = orchard->rules.level->things;
    int32_t last = NO_THING;
    for (int32_t thing = 0; thing < orchard->rules.level->thing_count; thing++)
        if (things[thing].kind == THING_CHALK_MARK && things[thing].box.left > things[last].box.left)
            last = thing;
    assert_true(is_cut_off(orchard, last, THING_PEAR));
}

static void the_orchard_needs_the_bounce_the_sea_the_hook_and_the_loft_both(void **state)
{
    Act *acts = *state;
    assert_true(exit_needs(&acts[ORCHARD], THING_PEAR));
    assert_true(exit_needs(&acts[SEA], THING_RING));
    assert_true(exit_needs(&acts[LOFT], THING_PEAR) && exit_needs(&acts[LOFT], THING_RING));
    assert_false(exit_needs(&acts[SEA], THING_PEAR));
}

static bool is_worth_finding(const Thing *thing)
{
    return thing->kind == THING_SECRET || thing->kind == THING_DOOR || thing->kind == THING_LEVER ||
           thing->kind == THING_CHALK_MARK || thing->kind == THING_PROMPTER || thing->kind == THING_SIGN ||
           (thing->kind == THING_PICKUP && thing->pickup == PICKUP_ITEM);
}

// On a deck, in any phase.
static bool is_reached(const Act *act, int32_t node)
{
    const NavNode *nodes = act->graph->nodes;
    for (int32_t other = 0; node != NO_NODE && other < act->graph->node_count; other++)
        if (act->reached[other] && nodes[other].platform == nodes[node].platform &&
            nodes[other].slot == nodes[node].slot)
            return true;
    return false;
}

static void she_can_reach_every_key_door_and_mark_and_the_one_secret(void **state)
{
    for (Act *acts = *state, *act = acts; act < acts + ACT_COUNT; act++) {
        begin_stage(act, false);
        int32_t secrets = 0;
        for (int32_t index = 0; index < act->rules.level->thing_count; index++) {
            const Thing *thing = &act->rules.level->things[index];
            secrets += thing->kind == THING_SECRET;
            if (is_worth_finding(thing) && !is_reached(act, node_of(act, index)))
                fail_msg("%s: object %d is out of reach", name_of(act), thing->id);
        }
        assert_int_equal(secrets, act == &acts[TRANSFORMATION] ? 0 : 1);
    }
}

static bool is_hurt_standing_at(Act *act, int32_t thing, bool second_house)
{
    begin_stage(act, second_house);
    stage_respawn_at(&act->rules, &act->stage, thing);
    for (int32_t tick = 0; tick < seconds(10); tick++)
        stage_step(&act->rules, &act->stage, (Intent){0}, (Intent){0});
    const Run *run = &act->stage.tableau.run;
    return run->hits_taken > 0 || run->takes < act->rules.tuning->tansy.takes;
}

// The chalk mark on the ferry does not count: it travels into the boarders and the scenery.
static bool is_resting_place(const Thing *thing)
{
    return thing->carrier == NO_THING && (thing->kind == THING_START || thing->kind == THING_DOOR ||
                                          thing->kind == THING_CHALK_MARK || thing->kind == THING_PROMPTER);
}

static void she_can_rest_at_the_start_a_chalk_mark_a_door_or_a_prompter(void **state)
{
    for (Act *acts = *state, *act = acts; act < acts + ACT_COUNT; act++)
        for (int32_t index = 0; index < act->rules.level->thing_count; index++) {
            const Thing *thing = &act->rules.level->things[index];
            if (is_resting_place(thing) &&
                (is_hurt_standing_at(act, index, false) || is_hurt_standing_at(act, index, true)))
                fail_msg("%s: she is hurt at object %d", name_of(act), thing->id);
        }
}

static bool has_a_machine_in_view(Act *act, const NavNode *node)
{
    Tableau *tableau = &act->stage.tableau;
    const NavPlatform *platform = &act->graph->platforms[node->platform];
    nav_pose_platform(&act->rules, tableau, platform, node->phase);
    tableau->room = platform->room;
    tableau->tansy.body = (Body){.at = node->at, .deck = platform->mover};
    view_cut(&act->rules, tableau);
    for (int32_t thing = 0; thing < act->rules.level->thing_count; thing++)
        if (glove_plan_can_cue(&act->rules, tableau, thing) &&
            glove_check_machine(&act->rules, tableau, thing).refusal != REFUSAL_CHALK_MARK)
            return true;
    return false;
}

// Decks are left out, since they have a node for every phase.
static void the_understudy_has_a_machine_in_view_with_every_body_folded(void **state)
{
    for (Act *acts = *state, *act = acts; act < acts + ACT_COUNT; act++) {
        begin_stage(act, false);
        int32_t node_count = 0;
        int32_t covered = 0;
        for (int32_t index = 0; index < act->graph->node_count; index++) {
            const NavNode *node = &act->graph->nodes[index];
            if (!act->reached[index] || act->graph->platforms[node->platform].mover != NO_THING)
                continue;
            node_count++;
            covered += has_a_machine_in_view(act, node);
        }
        assert_between(100 * covered / max_i32(node_count, 1), 90, 100);
    }
}

enum { NOTICE_TICKS = TICKS_PER_SECOND, LONGEST_GLIDE_TICKS = 10 * TICKS_PER_SECOND };

// She jumps and glides on. Whatever she comes down on must be in view for the last second.
static bool glides_blind(Act *act, const NavNode *node, int32_t facing)
{
    Tableau *tableau = &act->stage.tableau;
    Tansy *tansy = &tableau->tansy;
    tableau->room = act->graph->platforms[node->platform].room;
    *tansy = (Tansy){.body = {.at = node->at, .footing = FOOTING_SOLID}, .facing = facing};
    view_cut(&act->rules, tableau);
    Intent glide = {.held = BUTTON_JUMP | (facing < 0 ? BUTTON_LEFT : BUTTON_RIGHT), .pressed = BUTTON_JUMP};
    Box seen[LONGEST_GLIDE_TICKS];
    int32_t ticks = 0;
    do {
        seen[ticks++] = view_open_box(tableau);
        machinery_step(&act->rules, tableau);
        tansy_move(&act->rules, tableau, glide);
        view_follow(&act->rules, tableau);
        glide.pressed = 0;
    } while (ticks < LONGEST_GLIDE_TICKS && tansy->body.footing == FOOTING_AIR &&
             tansy->state == TANSY_ON_STAGE);
    if (tansy_is_hooked(tansy))
        return false;
    // In a pit, she has sunk below its brink.
    Point landing = {tansy->body.at.x, tansy->body.at.y - (tansy->state == TANSY_FALLEN ? TILE : 0)};
    Fixed stage_floor = act->rules.level->rooms[tableau->room].box.bottom - 4 * TILE;
    landing.y = min_i32(landing.y, stage_floor);
    for (int32_t tick = max_i32(ticks - NOTICE_TICKS, 0); tick < ticks; tick++)
        if (landing.y > seen[tick].bottom)
            return true;
    return false;
}

static void the_view_shows_where_a_glide_will_end(void **state)
{
    int32_t blind = 0;
    int32_t glides = 0;
    for (Act *acts = *state, *act = acts; act < acts + ACT_COUNT; act++) {
        begin_stage(act, false);
        for (int32_t index = 0; index < act->graph->node_count; index++) {
            const NavNode *node = &act->graph->nodes[index];
            if (!act->reached[index] || act->graph->platforms[node->platform].mover != NO_THING)
                continue;
            for (int32_t facing = -1; facing <= 1; facing += 2, glides++)
                if (glides_blind(act, node, facing) && ++blind < 40)
                    print_error("%s: from tile %d, %d, facing %d\n", name_of(act), tile_of(node->at.x),
                                tile_of(node->at.y), facing);
        }
    }
    assert_true(glides > 1000);
    assert_int_equal(blind, 0);
}

static int32_t find_puppet(const Act *act, const char *name)
{
    const Level *level = act->rules.level;
    for (int32_t thing = 0; thing < level->thing_count; thing++)
        if (level->things[thing].kind == THING_PUPPET &&
            level->things[thing].actor_type == cast_find(act->rules.cast, name))
            return thing;
    return NO_THING;
}

static void crouching_at_a_lever_in_the_moons_room_costs_a_take_and_does_not_fold_it(void **state)
{
    Act *loft = (Act *)*state + LOFT;
    const Level *level = loft->rules.level;
    const Tableau *tableau = &loft->stage.tableau;
    int32_t moon = find_puppet(loft, "moon");
    int32_t levers = 0;
    for (int32_t thing = 0; thing < level->thing_count; thing++) {
        if (level->things[thing].kind != THING_LEVER || level->things[thing].room != level->things[moon].room)
            continue;
        levers++;
        begin_stage(loft, false);
        stage_respawn_at(&loft->rules, &loft->stage, thing);
        while (tableau->tick < seconds(90) && tableau->tansy.state == TANSY_ON_STAGE)
            stage_step(&loft->rules, &loft->stage, (Intent){.held = BUTTON_DUCK, .pressed = BUTTON_CONTEXT},
                       (Intent){0});
        assert_int_equal(tableau->tansy.state, TANSY_KNOCKED_OUT);
        assert_false(thing_spent(tableau, moon));
    }
    assert_int_equal(levers, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(from_anywhere_she_can_stand_she_can_reach_the_exit),
        cmocka_unit_test(the_orchard_needs_the_bounce_the_sea_the_hook_and_the_loft_both),
        cmocka_unit_test(the_orchard_needs_the_glide),
        cmocka_unit_test(the_orchard_needs_the_sling),
        cmocka_unit_test(the_orchards_closing_run_cannot_be_skipped),
        cmocka_unit_test(she_can_reach_every_key_door_and_mark_and_the_one_secret),
        cmocka_unit_test(she_can_rest_at_the_start_a_chalk_mark_a_door_or_a_prompter),
        cmocka_unit_test(the_view_shows_where_a_glide_will_end),
        cmocka_unit_test(crouching_at_a_lever_in_the_moons_room_costs_a_take_and_does_not_fold_it),
        cmocka_unit_test(the_understudy_has_a_machine_in_view_with_every_body_folded),
    };
    return cmocka_run_group_tests(tests, load_acts, free_acts);
}
