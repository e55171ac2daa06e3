#include "bot_tests/large_stages.h"

#include "bot_tests/sample_stages.h"

enum { ROWS = 18, CLUSTER_COLUMNS = 64, SPACING = 8 };

// These two scatter things over about one screen.
static int cluster_column(int index)
{
    return 8 + index * 7 % 36;
}

static int cluster_row(int index)
{
    return 4 + index % 9;
}

// No two neighbours have the same period.
static int32_t add_clock_deck(Scenario *scenario, int index, int column, int row, Point travel,
                              int32_t carrier)
{
    return scenario_add(scenario, "deck", column, row, 3, 1,
                        "{'drive':'clock','travel_x':%d,'travel_y':%d,'period':%d,'rides':%d}", travel.x,
                        travel.y, 240 + index % 40 * 10, carrier);
}

static Scenario *long_floor(void **state, int count)
{
    return flat_stage(state, (count + 4) * SPACING);
}

static Scenario *gaps_and_boards(void **state, int count)
{
    Scenario *scenario = long_floor(state, count);
    for (int index = 1; index <= count; index++) {
        paint_tiles(scenario, '.', index * SPACING, FLOOR_ROW, 3, ROWS - FLOOR_ROW);
        paint_tiles(scenario, '=', index * SPACING + 4, 5 + index % 3 * 2, 2, 1);
    }
    return scenario;
}

static Scenario *decks_side_by_side(void **state, int count)
{
    Scenario *scenario = long_floor(state, count);
    for (int index = 1; index <= count; index++)
        add_clock_deck(scenario, index, index * SPACING, 11, (Point){120, -80}, 0);
    return scenario;
}

static Scenario *decks_on_one_screen(void **state, int count)
{
    Scenario *scenario = flat_stage(state, CLUSTER_COLUMNS);
    for (int index = 0; index < count; index++)
        add_clock_deck(scenario, index, cluster_column(index), cluster_row(index), (Point){200, -100}, 0);
    return scenario;
}

static Scenario *decks_stacked(void **state, int count)
{
    Scenario *scenario = flat_stage(state, CLUSTER_COLUMNS);
    for (int index = 0; index < count; index++)
        add_clock_deck(scenario, index, 20, cluster_row(index), (Point){0, -80}, 0);
    return scenario;
}

// In chains of four, each riding the one before, which is the deepest that a stage may nest them.
static Scenario *decks_nested(void **state, int count)
{
    Scenario *scenario = flat_stage(state, CLUSTER_COLUMNS);
    int32_t carrier = 0;
    for (int index = 0; index < count; index++)
        carrier = add_clock_deck(scenario, index, cluster_column(index / 4), 12 - index % 4 * 2,
                                 (Point){60, -20}, index % 4 ? carrier : 0);
    return scenario;
}

static Scenario *cluster_of(void **state, int count, const char *type, int height, const char *properties)
{
    Scenario *scenario = flat_stage(state, CLUSTER_COLUMNS);
    for (int index = 0; index < count; index++)
        scenario_add(scenario, type, cluster_column(index), cluster_row(index), 2, height, "%s", properties);
    return scenario;
}

static Scenario *still_decks(void **state, int count)
{
    return cluster_of(state, count, "deck", 1, "{}");
}

static Scenario *updraughts(void **state, int count)
{
    return cluster_of(state, count, "wind", 2, "{'speed_y':-300,'period':400,'on':150}");
}

static Scenario *trapdoors(void **state, int count)
{
    return cluster_of(state, count, "trapdoor", 1, "{'period':360,'on':100}");
}

static Scenario *chalk_marks(void **state, int count)
{
    return cluster_of(state, count, "chalk-mark", 1, "{}");
}

static Scenario *doors(void **state, int count)
{
    Scenario *scenario = flat_stage(state, CLUSTER_COLUMNS);
    // The start and the exit have the first two ids, and each door leads to its neighbour in the list.
    for (int index = 0; index < count; index++)
        scenario_add(scenario, "door", cluster_column(index), 11, 2, 3, "{'to':%d}", 3 + (index ^ 1));
    return scenario;
}

const StageFamily STAGE_FAMILIES[] = {
    {"long floor", long_floor, 40},
    {"gaps and boards", gaps_and_boards, 40},
    {"decks side by side", decks_side_by_side, 16},
    {"decks on one screen", decks_on_one_screen, 16},
    {"decks stacked", decks_stacked, 16},
    {"decks nested", decks_nested, 16},
    {"still decks", still_decks, 40},
    {"updraughts", updraughts, 40},
    {"trapdoors", trapdoors, 40},
    {"chalk marks", chalk_marks, 40},
    {"doors", doors, 40},
};
const int STAGE_FAMILY_COUNT = COUNT_OF(STAGE_FAMILIES);

Scenario *large_stage_named(void **state, const char *name, int count)
{
    int index = 0;
    while (index < STAGE_FAMILY_COUNT && strcmp(STAGE_FAMILIES[index].name, name) != 0)
        index++;
    assert_true(index < STAGE_FAMILY_COUNT);
    return STAGE_FAMILIES[index].draw(state, count);
}
