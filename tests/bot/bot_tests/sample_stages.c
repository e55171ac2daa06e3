#include "bot_tests/sample_stages.h"

#include <stdlib.h>
#include <string.h>

enum { ROWS = 18, WIDEST_GLIDE = 15 };

void paint_tiles(Scenario *scenario, char letter, int column, int row, int width, int height)
{
    static const char TILES[] = ".#=~";
    json_t *data = json_object_get(json_array_get(json_object_get(scenario->map, "layers"), 0), "data");
    int columns = (int)json_array_size(data) / ROWS;
    assert_true(column + width <= columns);
    for (int y = row; y < row + height; y++)
        for (int x = column; x < column + width; x++)
            json_array_set_new(data, (size_t)y * (size_t)columns + (size_t)x,
                               json_integer(strchr(TILES, letter) - TILES));
}

Scenario *flat_stage(void **state, int columns)
{
    char *top = calloc((size_t)columns + 1, 1);
    memset(top, '.', (size_t)columns);
    top[2] = 'T';
    top[columns - 2] = 'E';
    Scenario *scenario = scenario_from(state, top, "#");
    free(top);
    return scenario;
}

static void dig(Scenario *scenario, int column, int width)
{
    paint_tiles(scenario, '.', column, FLOOR_ROW, width, ROWS - FLOOR_ROW);
}

static void wall(Scenario *scenario, int column, int height)
{
    paint_tiles(scenario, '#', column, FLOOR_ROW - height, 2, height);
}

static json_t *objects_of(const Scenario *scenario)
{
    return json_object_get(json_array_get(json_object_get(scenario->map, "layers"), 1), "objects");
}

static void doors(Scenario *scenario, int from, int to, const char *needs)
{
    int32_t far = scenario_add(scenario, "door", to, 11, 2, 3, "{'to': %d}",
                               (int)json_array_size(objects_of(scenario)) + 2);
    scenario_add(scenario, "door", from, 11, 2, 3, "{'to': %d, 'needs': '%s'}", far, needs);
}

Scenario *sample_stage_with_gap(void **state, int tiles)
{
    Scenario *scenario = flat_stage(state, max_i32(32, tiles + 12));
    dig(scenario, SAMPLE_GAP_COLUMN, tiles);
    return scenario;
}

static Scenario *glide(void **state, bool winnable)
{
    return sample_stage_with_gap(state, WIDEST_GLIDE + !winnable);
}

static Scenario *high_wall(void **state, bool winnable)
{
    Scenario *scenario = flat_stage(state, 32);
    wall(scenario, 15, winnable ? 4 : 5);
    return scenario;
}

static Scenario *crawl(void **state, bool winnable)
{
    Scenario *scenario = flat_stage(state, 32);
    paint_tiles(scenario, '#', 8, 0, 14, winnable ? 12 : 13);
    return scenario;
}

static Scenario *board(void **state, bool winnable)
{
    return scenario_from(state, "..T", winnable ? "########################==#" : "#", ".", ".", ".E.", "#");
}

static Scenario *stepping_stones(void **state, bool winnable)
{
    Scenario *scenario = sample_stage_with_gap(state, 44);
    paint_tiles(scenario, '#', 20, FLOOR_ROW, 1, 4);
    paint_tiles(scenario, '#', winnable ? 35 : 39, FLOOR_ROW, 1, 4);
    return scenario;
}

static Scenario *key_and_door(void **state, bool winnable)
{
    Scenario *scenario = flat_stage(state, 40);
    wall(scenario, 20, 14);
    doors(scenario, 16, 24, "brass-key");
    scenario_add(scenario, "brass-key", winnable ? 8 : 30, 8, 1, 1, "{}");
    return scenario;
}

static Scenario *key_far_behind(void **state, bool winnable)
{
    Scenario *scenario = flat_stage(state, 200);
    json_t *start = json_array_get(objects_of(scenario), 0);
    json_object_set_new(start, "x", json_integer(170 * TILE_PIXELS));
    for (int column = 20; column < 160; column += 30)
        dig(scenario, column, 9);
    wall(scenario, 184, 14);
    doors(scenario, 180, 188, "tin-key");
    scenario_add(scenario, winnable ? "tin-key" : "winder", 3, 13, 1, 1, "{}");
    scenario_add(scenario, "tin-key", 194, 13, 1, 1, "{}");
    return scenario;
}

// One key, and two doors that would each use it up. The nearer leads into a dead end.
static Scenario *wrong_door(void **state, bool winnable)
{
    Scenario *scenario = flat_stage(state, 64);
    wall(scenario, 30, 14);
    wall(scenario, 42, 14);
    doors(scenario, 6, 35, "brass-key");
    doors(scenario, winnable ? 26 : 38, 48, "brass-key");
    scenario_add(scenario, "brass-key", 4, 13, 1, 1, "{}");
    return scenario;
}

static Scenario *prop_room(void **state, bool winnable)
{
    Scenario *scenario = flat_stage(state, 96);
    for (int room = 0; room < 3; room++)
        scenario_add(scenario, "room", 32 * room, 0, 32, ROWS, "{}");
    doors(scenario, 10, 36, winnable ? "winder" : "lantern");
    doors(scenario, 26, 70, "lantern");
    scenario_add(scenario, "winder", 20, 9, 1, 1, "{}");
    scenario_add(scenario, "lantern", 60, 13, 1, 1, "{}");
    return scenario;
}

static Scenario *key_bearer(void **state, bool winnable)
{
    Scenario *scenario = flat_stage(state, 64);
    wall(scenario, 30, 14);
    doors(scenario, 26, 34, "tin-key");
    int column = winnable ? 10 : 42;
    int32_t bearer = scenario_add(scenario, "hobbyhorse", column, 11, 12, 3, "{}");
    scenario_add(scenario, "tin-key", column, 13, 1, 1, "{'bearer': %d}", bearer);
    return scenario;
}

// The exit is in a cellar, under a hole for a trapdoor.
static Scenario *cellar(void **state, int hole)
{
    Scenario *scenario =
        scenario_from(state, "..T..............................................................", "#", ".",
                      ".", ".", ".E.", "#");
    paint_tiles(scenario, '.', hole, 9, 2, 1);
    return scenario;
}

static Scenario *lever(void **state, bool winnable)
{
    int hole = winnable ? 22 : 30;
    Scenario *scenario = cellar(state, hole);
    int32_t trapdoor = scenario_add(scenario, "trapdoor", hole, 9, 2, 1, "{}");
    scenario_add(scenario, "lever", 5, 7, 1, 2, "{'pulls': %d}", trapdoor);
    return scenario;
}

static Scenario *clocked_trapdoor(void **state, bool winnable)
{
    Scenario *scenario = cellar(state, 40);
    scenario_add(scenario, "trapdoor", 40, 9, 2, 1,
                 winnable ? "{'period': 900, 'on': 20, 'phase': 30}" : "{}");
    return scenario;
}

static Scenario *moving_deck(void **state, bool winnable)
{
    Scenario *scenario = sample_stage_with_gap(state, 50);
    scenario_add(scenario, "deck", 14, FLOOR_ROW, 2, 1, "{'drive': 'clock', 'travel_x': %d, 'period': 900}",
                 winnable ? 1280 : 400);
    return scenario;
}

static Scenario *lift(void **state, bool winnable)
{
    Scenario *scenario = flat_stage(state, 32);
    wall(scenario, 20, 11);
    scenario_add(scenario, "deck", 16, 13, 3, 1, "{'drive': 'weight', 'travel_y': %d, 'period': 400}",
                 winnable ? -280 : -160);
    return scenario;
}

// Her weight on one deck raises the other, which is sinking again by the time that she gets to it.
static Scenario *counterweight(void **state, bool winnable)
{
    Scenario *scenario = flat_stage(state, 48);
    wall(scenario, winnable ? 19 : 37, 7);
    int32_t weight =
        scenario_add(scenario, "deck", 4, 11, 3, 1, "{'drive': 'weight', 'travel_y': 80, 'period': 120}");
    scenario_add(scenario, "deck", winnable ? 16 : 34, 17, 3, 1,
                 "{'drive': 'weight', 'travel_y': -400, 'period': 120, 'partner': %d}", weight);
    return scenario;
}

// The same with time to spare, and twice: the second pair lifts her from the top of the first wall.
static Scenario *slow_counterweights(void **state, bool winnable)
{
    Scenario *scenario = flat_stage(state, 64);
    paint_tiles(scenario, '#', 19, 8, 21, 6);
    wall(scenario, 40, winnable ? 11 : FLOOR_ROW);
    for (int pair = 0; pair < 2; pair++) {
        int32_t weight = scenario_add(scenario, "deck", 5 + 20 * pair, 11 - 6 * pair, 3, 1,
                                      "{'drive': 'weight', 'travel_y': 80, 'period': 240}");
        scenario_add(scenario, "deck", 16 + 21 * pair, 16 - 6 * pair, 3, 1,
                     "{'drive': 'weight', 'travel_y': -240, 'period': 240, 'partner': %d}", weight);
    }
    return scenario;
}

static Scenario *ferry(void **state, bool winnable)
{
    Scenario *scenario = sample_stage_with_gap(state, 70);
    int32_t deck = scenario_add(scenario, "deck", 6, FLOOR_ROW, 12, 1,
                                "{'drive': 'ferry', 'travel_x': %d, 'period': 1500}", winnable ? 2200 : 1400);
    int32_t crank = scenario_add(scenario, "crank", 9, 12, 1, 2, "{'rides': %d}", deck);
    scenario_add(scenario, "wing-door", 12, 4, 2, 3,
                 "{'rides': %d, 'sends': 'clacker', 'temperament': 'boarder', 'crank': %d, 'period': 240, "
                 "'flown': true}",
                 deck, crank);
    return scenario;
}

static Scenario *updraught(void **state, bool winnable)
{
    Scenario *scenario = sample_stage_with_gap(state, 34);
    scenario_add(scenario, "wind", winnable ? 18 : 30, 2, 3, 14,
                 "{'speed_y': -300, 'period': 400, 'on': 150}");
    return scenario;
}

static Scenario *levered_wind(void **state, bool winnable)
{
    Scenario *scenario = flat_stage(state, 32);
    wall(scenario, 22, 9);
    int32_t wind = scenario_add(scenario, "wind", 18, 2, 3, 12, "{'speed_y': -400, 'facing': 'right'}");
    scenario_add(scenario, "lever", winnable ? 5 : 27, 12, 1, 2, "{'pulls': %d}", wind);
    return scenario;
}

static Scenario *wind_beside_lever(void **state, bool winnable)
{
    Scenario *scenario = flat_stage(state, 32);
    wall(scenario, 22, winnable ? 9 : FLOOR_ROW);
    int32_t wind = scenario_add(scenario, "wind", 18, 2, 3, 12, "{'speed_y': -400, 'facing': 'right'}");
    scenario_add(scenario, "lever", 12, 12, 1, 2, "{'pulls': %d}", wind);
    return scenario;
}

static Scenario *bounce(void **state, bool winnable)
{
    Scenario *scenario = flat_stage(state, 32);
    wall(scenario, 20, winnable ? 7 : 13);
    scenario_add(scenario, "corker", 17, 11, 1, 3, "{}");
    return scenario;
}

static Scenario *drum_under_wall(void **state, int height)
{
    Scenario *scenario = flat_stage(state, 32);
    wall(scenario, 20, height);
    scenario_add(scenario, "drum", 15, 13, 3, 1, "{}");
    return scenario;
}

static Scenario *drum(void **state, bool winnable)
{
    return drum_under_wall(state, winnable ? 6 : 11);
}

static Scenario *drum_bounce(void **state, bool winnable)
{
    return drum_under_wall(state, winnable ? 10 : 11);
}

static Scenario *drum_to_drum(void **state, bool winnable)
{
    Scenario *scenario = sample_stage_with_gap(state, 40);
    scenario_add(scenario, "drum", 14, FLOOR_ROW, 3, 1, "{'throw': 120}");
    if (winnable)
        for (int column = 24; column < 40; column += 10)
            scenario_add(scenario, "drum", column, FLOOR_ROW, 3, 1, "{'throw': 120}");
    return scenario;
}

// The exit is under two floors, each with a trapdoor.
static Scenario *lever_for_two(void **state, bool winnable)
{
    Scenario *scenario = scenario_from(state, "..T", "#", ".", ".", ".", "#", ".", ".", ".E.", "#");
    paint_tiles(scenario, '.', 10, 6, 2, 5);
    int32_t upper = scenario_add(scenario, "trapdoor", 10, 6, 2, 1, "{}");
    int32_t lower = scenario_add(scenario, "trapdoor", 10, 10, 2, 1, "{}");
    scenario_add(scenario, "lever", 5, 4, 1, 2, "{'pulls': %d, 'pulls_2': %d}", upper, winnable ? lower : 0);
    return scenario;
}

// They take turns to be in.
static Scenario *flats(void **state, bool winnable)
{
    Scenario *scenario = sample_stage_with_gap(state, 32);
    for (int number = 0; number < 4; number++)
        scenario_add(scenario, "flat", 9 + 7 * number, FLOOR_ROW, 4, 1,
                     "{'period': 240, 'on': %d, 'phase': %d}", winnable ? 120 : 240, number % 2 * 120);
    return scenario;
}

static Scenario *levered_flat(void **state, bool winnable)
{
    Scenario *scenario = sample_stage_with_gap(state, 22);
    int32_t flat = scenario_add(scenario, "flat", 14, FLOOR_ROW, 4, 1, "{'waits_out': true}");
    scenario_add(scenario, "lever", winnable ? 4 : 29, 12, 1, 2, "{'pulls': %d}", flat);
    return scenario;
}

static Scenario *paper_wall(void **state, bool winnable)
{
    Scenario *scenario = flat_stage(state, 32);
    paint_tiles(scenario, '#', 15, 0, 2, 10);
    scenario_add(scenario, "paper", 15, 10, 1, 4, "{}");
    if (!winnable)
        wall(scenario, 16, 4);
    return scenario;
}

static Scenario *paper_floor(void **state, bool winnable)
{
    Scenario *scenario = cellar(state, 22);
    scenario_add(scenario, "paper", 22, 9, 2, 1, "{}");
    if (!winnable)
        paint_tiles(scenario, '#', 21, 10, 4, 1);
    return scenario;
}

static Scenario *paper_ceiling(void **state, bool winnable)
{
    Scenario *scenario = scenario_from(state, "...........................E.", "#", ".", ".", "..T", "#");
    paint_tiles(scenario, '.', 12, 10, 3, 1);
    scenario_add(scenario, "paper", 12, 10, 3, 1, "{}");
    if (!winnable)
        paint_tiles(scenario, '#', 11, 9, 5, 1);
    return scenario;
}

// It closes the far side of the gap, where there is nothing to stand on.
static Scenario *target_over_gap(void **state, bool winnable)
{
    Scenario *scenario = sample_stage_with_gap(state, 10);
    scenario_add(scenario, "paper", SAMPLE_GAP_COLUMN + 9, 0, 1, FLOOR_ROW, "{'target': true}");
    if (!winnable)
        wall(scenario, SAMPLE_GAP_COLUMN + 10, FLOOR_ROW);
    return scenario;
}

static Scenario *pear_to_pear(void **state, bool winnable)
{
    Scenario *scenario = sample_stage_with_gap(state, 36);
    for (int number = 0; number < (winnable ? 4 : 1); number++)
        scenario_add(scenario, "pear", SAMPLE_GAP_COLUMN + 4 + 7 * number, 13 - number, 2, 2, "{}");
    return scenario;
}

static Scenario *drum_to_ring(void **state, bool winnable)
{
    Scenario *scenario = flat_stage(state, 40);
    wall(scenario, 28, 11);
    scenario_add(scenario, "drum", 14, 13, 3, 1, "{'throw': 160}");
    if (winnable)
        scenario_add(scenario, "ring", 20, 3, 1, 1, "{}");
    return scenario;
}

static Scenario *ring_to_deck(void **state, bool winnable)
{
    Scenario *scenario = sample_stage_with_gap(state, 48);
    scenario_add(scenario, "ring", SAMPLE_GAP_COLUMN + 9, 9, 1, 1, "{}");
    if (winnable)
        scenario_add(scenario, "deck", SAMPLE_GAP_COLUMN + 22, FLOOR_ROW, 3, 1,
                     "{'drive': 'clock', 'travel_x': 640, 'period': 480}");
    return scenario;
}

static Scenario *moth_to_moth(void **state, bool winnable)
{
    Scenario *scenario = sample_stage_with_gap(state, 36);
    scenario_add(scenario, "moth", 17, 13, 1, 1, "{}");
    if (winnable)
        scenario_add(scenario, "moth", 29, 13, 1, 1, "{}");
    return scenario;
}

static Scenario *ring_to_ring(void **state, bool winnable)
{
    Scenario *scenario = sample_stage_with_gap(state, 48);
    scenario_add(scenario, "ring", SAMPLE_GAP_COLUMN + 9, 9, 1, 1, "{}");
    if (winnable)
        scenario_add(scenario, "ring", SAMPLE_GAP_COLUMN + 28, 9, 1, 1, "{}");
    return scenario;
}

static Scenario *ring_and_wall(void **state, bool winnable)
{
    Scenario *scenario = flat_stage(state, 32);
    wall(scenario, 22, winnable ? 8 : 12);
    scenario_add(scenario, "ring", 14, 7, 1, 1, "{}");
    return scenario;
}

static Scenario *travelling_ring(void **state, bool winnable)
{
    Scenario *scenario = sample_stage_with_gap(state, 48);
    int32_t deck = scenario_add(scenario, "deck", SAMPLE_GAP_COLUMN + 3, 0, 3, 1,
                                "{'drive': 'clock', 'travel_x': %d, 'period': 480}", winnable ? 1200 : 40);
    scenario_add(scenario, "ring", SAMPLE_GAP_COLUMN + 4, 9, 1, 1, "{'rides': %d}", deck);
    return scenario;
}

static Scenario *boss(void **state, bool winnable)
{
    Scenario *scenario =
        scenario_from(state, "....=====..............=====", ".", ".", "...T..................M.....", "#");
    paint_tiles(scenario, '.', 28, 10, 4, 1);
    if (!winnable)
        wall(scenario, 12, 14);
    return scenario;
}

// The last of them comes on in a box, which it can leave only if its floor is a board.
static void add_cast(Scenario *scenario, int column, bool winnable)
{
    scenario_add(scenario, "tea-tray", column + 14, 12, 1, 2, "{'wave': 1}");
    scenario_add(scenario, "kite", column + 4, 5, 1, 2, "{'wave': 1}");
    scenario_add(scenario, "pincushion", column + 2, 12, 1, 2, "{'wave': 2}");
    scenario_add(scenario, "corker", column + 18, 7, 1, 3, "{'wave': 3}");
    paint_tiles(scenario, '#', column + 15, 4, 7, 7);
    paint_tiles(scenario, '.', column + 17, 6, 3, 4);
    if (winnable)
        paint_tiles(scenario, '=', column + 17, 10, 3, 1);
}

static Scenario *set_piece(void **state, bool winnable)
{
    Scenario *scenario = flat_stage(state, 44);
    scenario_add_set_piece(scenario, 10, 24, "{}");
    add_cast(scenario, 10, winnable);
    return scenario;
}

static Scenario *duel_stage(void **state, bool winnable)
{
    Scenario *scenario = scenario_from(state, "............T", "#");
    scenario_add_set_piece(scenario, 2, 28, "{'ends_stage': true}");
    add_cast(scenario, 4, winnable);
    return scenario;
}

const SampleStage SAMPLE_STAGES[] = {
    {"glide", glide},
    {"high wall", high_wall},
    {"crawl", crawl},
    {"board", board},
    {"stepping stones", stepping_stones},
    {"key and door", key_and_door},
    {"key far behind", key_far_behind},
    {"wrong door", wrong_door},
    {"prop room", prop_room},
    {"key bearer", key_bearer},
    {"lever", lever},
    {"clocked trapdoor", clocked_trapdoor},
    {"moving deck", moving_deck},
    {"lift", lift},
    {"counterweight", counterweight},
    {"slow counterweights", slow_counterweights},
    {"ferry", ferry},
    {"updraught", updraught},
    {"levered wind", levered_wind},
    {"wind beside its lever", wind_beside_lever},
    {"bounce", bounce},
    {"moth to moth", moth_to_moth},
    {"drum", drum},
    {"drum bounce", drum_bounce},
    {"drum to drum", drum_to_drum},
    {"lever for two", lever_for_two},
    {"flats", flats},
    {"levered flat", levered_flat},
    {"paper wall", paper_wall},
    {"paper floor", paper_floor},
    {"paper ceiling", paper_ceiling},
    {"target over a gap", target_over_gap},
    {"pear to pear", pear_to_pear},
    {"drum to ring", drum_to_ring},
    {"ring to deck", ring_to_deck},
    {"ring to ring", ring_to_ring},
    {"ring and wall", ring_and_wall},
    {"travelling ring", travelling_ring},
    {"boss", boss},
    {"set piece", set_piece},
    {"duel stage", duel_stage},
};
const int SAMPLE_STAGE_COUNT = COUNT_OF(SAMPLE_STAGES);

Scenario *sample_stage_named(void **state, const char *name, bool winnable)
{
    int index = 0;
    while (index < SAMPLE_STAGE_COUNT && strcmp(SAMPLE_STAGES[index].name, name) != 0)
        index++;
    assert_true(index < SAMPLE_STAGE_COUNT);
    return SAMPLE_STAGES[index].draw(state, winnable);
}

enum { OBSTACLES = 8, OBSTACLE_COLUMNS = 44, OBSTACLE_KINDS = 8 };

// Its first ten columns and its last four are level floor.
static void add_obstacle(Scenario *scenario, Random *random, int column)
{
    static const char *const FOES[] = {"clacker", "corker", "veteran", "hobbyhorse", "bobbin", "moth"};
    int at = column + 10;
    switch (random_below(random, OBSTACLE_KINDS)) {
    case 0:
        dig(scenario, at, random_between(random, 3, WIDEST_GLIDE - 1));
        break;
    case 1:
        paint_tiles(scenario, '=', at + random_below(random, 4), 10, 2, 1);
        wall(scenario, at + 6, random_between(random, 5, 8));
        break;
    case 2:
        paint_tiles(scenario, '#', at, 0, random_between(random, 1, 12), 12);
        break;
    case 3:
        dig(scenario, at, 30);
        scenario_add(scenario, "deck", at + 3, random_between(random, 12, 15), random_between(random, 1, 4),
                     1, "{'drive': 'clock', 'travel_x': 800, 'period': %d}",
                     random_between(random, 400, 1200));
        break;
    case 4:
        dig(scenario, at, 26);
        scenario_add(scenario, "wind", at + random_between(random, 9, 12), 3, 3, 13,
                     "{'speed_y': -300, 'always': true}");
        break;
    case 5:
        wall(scenario, at + 20, 14);
        doors(scenario, at + 16, at + 24, "brass-key");
        scenario_add(scenario, "brass-key", at + random_below(random, 12), random_between(random, 8, 13), 1,
                     1, "{}");
        break;
    case 6:
        wall(scenario, at + 20, 9);
        scenario_add(scenario, "lever", at + random_between(random, 4, 12), 12, 1, 2, "{'pulls': %d}",
                     scenario_add(scenario, "wind", at + 16, 2, 3, 12, "{'speed_y': -400}"));
        break;
    default:
        for (int foe = random_between(random, 1, 4); foe > 0; foe--)
            scenario_add(scenario, FOES[random_below(random, COUNT_OF(FOES))], at + random_below(random, 20),
                         11, 8, 3, "{}");
    }
}

Scenario *sample_stage_random(void **state, uint32_t seed, bool winnable, int *wall_column)
{
    Random random = {seed};
    Scenario *scenario = flat_stage(state, OBSTACLES * OBSTACLE_COLUMNS + 4);
    for (int obstacle = 0; obstacle < OBSTACLES; obstacle++)
        add_obstacle(scenario, &random, obstacle * OBSTACLE_COLUMNS);
    *wall_column = random_between(&random, 1, OBSTACLES - 1) * OBSTACLE_COLUMNS;
    if (!winnable)
        wall(scenario, *wall_column, 14);
    return scenario;
}
