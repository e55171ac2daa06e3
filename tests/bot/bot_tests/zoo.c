#include "bot_tests/zoo.h"

enum { ROWS = 18, WIDEST_GLIDE = 15 };

void zoo_paint(Scene *scene, char letter, int column, int row, int width, int height)
{
    static const char TILES[] = ".#=~";
    json_t *data = json_object_get(json_array_get(json_object_get(scene->map, "layers"), 0), "data");
    int columns = (int)json_array_size(data) / ROWS;
    assert_true(column + width <= columns);
    for (int y = row; y < row + height; y++)
        for (int x = column; x < column + width; x++)
            json_array_set_new(data, (size_t)y * (size_t)columns + (size_t)x,
                               json_integer(strchr(TILES, letter) - TILES));
}

// A level floor with the start at its left end, and the exit at its right.
static Scene *plain(void **state, int width)
{
    char top[1024] = {0};
    assert_true(width < (int)sizeof top);
    memset(top, '.', (size_t)width);
    top[2] = 'T';
    top[width - 2] = 'E';
    return scene_from(state, top, "#");
}

static void dig(Scene *scene, int column, int width)
{
    zoo_paint(scene, '.', column, FLOOR_ROW, width, ROWS - FLOOR_ROW);
}

static void wall(Scene *scene, int column, int height)
{
    zoo_paint(scene, '#', column, FLOOR_ROW - height, 2, height);
}

static json_t *objects_of(const Scene *scene)
{
    return json_object_get(json_array_get(json_object_get(scene->map, "layers"), 1), "objects");
}

static void doors(Scene *scene, int from, int to, const char *needs)
{
    int32_t far =
        scene_add(scene, "door", to, 11, 2, 3, "{'to': %d}", (int)json_array_size(objects_of(scene)) + 2);
    scene_add(scene, "door", from, 11, 2, 3, "{'to': %d, 'needs': '%s'}", far, needs);
}

Scene *zoo_gap(void **state, int tiles)
{
    Scene *scene = plain(state, max_i32(32, tiles + 12));
    dig(scene, ZOO_BRINK_COLUMN, tiles);
    return scene;
}

static Scene *glide(void **state, bool winnable)
{
    return zoo_gap(state, WIDEST_GLIDE + !winnable);
}

static Scene *high_wall(void **state, bool winnable)
{
    Scene *scene = plain(state, 32);
    wall(scene, 15, winnable ? 4 : 5);
    return scene;
}

static Scene *crawl(void **state, bool winnable)
{
    Scene *scene = plain(state, 32);
    zoo_paint(scene, '#', 8, 0, 14, winnable ? 12 : 13);
    return scene;
}

static Scene *board(void **state, bool winnable)
{
    return scene_from(state, "..T", winnable ? "########################==#" : "#", ".", ".", ".E.", "#");
}

static Scene *stepping_stones(void **state, bool winnable)
{
    Scene *scene = zoo_gap(state, 44);
    zoo_paint(scene, '#', 20, FLOOR_ROW, 1, 4);
    zoo_paint(scene, '#', winnable ? 35 : 39, FLOOR_ROW, 1, 4);
    return scene;
}

static Scene *key_and_door(void **state, bool winnable)
{
    Scene *scene = plain(state, 40);
    wall(scene, 20, 14);
    doors(scene, 16, 24, "brass-key");
    scene_add(scene, "brass-key", winnable ? 8 : 30, 8, 1, 1, "{}");
    return scene;
}

static Scene *key_far_behind(void **state, bool winnable)
{
    Scene *scene = plain(state, 200);
    json_t *start = json_array_get(objects_of(scene), 0);
    json_object_set_new(start, "x", json_integer(170 * TILE_PIXELS));
    for (int column = 20; column < 160; column += 30)
        dig(scene, column, 9);
    wall(scene, 184, 14);
    doors(scene, 180, 188, "tin-key");
    scene_add(scene, winnable ? "tin-key" : "winder", 3, 13, 1, 1, "{}");
    scene_add(scene, "tin-key", 194, 13, 1, 1, "{}");
    return scene;
}

// One key, and two doors that would each use it up. The nearer leads into a cupboard.
static Scene *wrong_door(void **state, bool winnable)
{
    Scene *scene = plain(state, 64);
    wall(scene, 30, 14);
    wall(scene, 42, 14);
    doors(scene, 6, 35, "brass-key");
    doors(scene, winnable ? 26 : 38, 48, "brass-key");
    scene_add(scene, "brass-key", 4, 13, 1, 1, "{}");
    return scene;
}

static Scene *prop_room(void **state, bool winnable)
{
    Scene *scene = plain(state, 96);
    for (int room = 0; room < 3; room++)
        scene_add(scene, "room", 32 * room, 0, 32, ROWS, "{}");
    doors(scene, 10, 36, winnable ? "winder" : "lantern");
    doors(scene, 26, 70, "lantern");
    scene_add(scene, "winder", 20, 9, 1, 1, "{}");
    scene_add(scene, "lantern", 60, 13, 1, 1, "{}");
    return scene;
}

static Scene *key_bearer(void **state, bool winnable)
{
    Scene *scene = plain(state, 64);
    wall(scene, 30, 14);
    doors(scene, 26, 34, "tin-key");
    int column = winnable ? 10 : 42;
    int32_t bearer = scene_add(scene, "hobbyhorse", column, 11, 12, 3, "{}");
    scene_add(scene, "tin-key", column, 13, 1, 1, "{'bearer': %d}", bearer);
    return scene;
}

// The exit is in a cellar, whose hole wants a lid.
static Scene *cellar(void **state, int hole)
{
    Scene *scene = scene_from(state, "..T..............................................................", "#",
                              ".", ".", ".", ".E.", "#");
    zoo_paint(scene, '.', hole, 9, 2, 1);
    return scene;
}

static Scene *lever(void **state, bool winnable)
{
    int hole = winnable ? 22 : 30;
    Scene *scene = cellar(state, hole);
    int32_t lid = scene_add(scene, "trapdoor", hole, 9, 2, 1, "{}");
    scene_add(scene, "lever", 5, 7, 1, 2, "{'pulls': %d}", lid);
    return scene;
}

static Scene *clocked_trapdoor(void **state, bool winnable)
{
    Scene *scene = cellar(state, 40);
    scene_add(scene, "trapdoor", 40, 9, 2, 1, winnable ? "{'period': 900, 'on': 20, 'phase': 30}" : "{}");
    return scene;
}

static Scene *moving_deck(void **state, bool winnable)
{
    Scene *scene = zoo_gap(state, 50);
    scene_add(scene, "deck", 14, FLOOR_ROW, 2, 1, "{'drive': 'clock', 'travel_x': %d, 'period': 900}",
              winnable ? 1200 : 400);
    return scene;
}

static Scene *lift(void **state, bool winnable)
{
    Scene *scene = plain(state, 32);
    wall(scene, 20, 11);
    scene_add(scene, "deck", 16, 13, 3, 1, "{'drive': 'weight', 'travel_y': %d, 'period': 400}",
              winnable ? -280 : -160);
    return scene;
}

// Her weight on one deck raises the other, which is sinking again by the time that she gets to it.
static Scene *counterweight(void **state, bool winnable)
{
    Scene *scene = plain(state, 48);
    wall(scene, winnable ? 19 : 37, 7);
    int32_t weight =
        scene_add(scene, "deck", 4, 11, 3, 1, "{'drive': 'weight', 'travel_y': 80, 'period': 120}");
    scene_add(scene, "deck", winnable ? 16 : 34, 17, 3, 1,
              "{'drive': 'weight', 'travel_y': -400, 'period': 120, 'partner': %d}", weight);
    return scene;
}

static Scene *ferry(void **state, bool winnable)
{
    Scene *scene = zoo_gap(state, 70);
    int32_t deck = scene_add(scene, "deck", 6, FLOOR_ROW, 12, 1,
                             "{'drive': 'ferry', 'travel_x': %d, 'period': 1500}", winnable ? 2200 : 1400);
    int32_t crank = scene_add(scene, "crank", 9, 12, 1, 2, "{'rides': %d}", deck);
    scene_add(scene, "wing-door", 12, 4, 2, 3,
              "{'rides': %d, 'sends': 'clacker', 'temperament': 'boarder', 'crank': %d, 'period': 240, "
              "'flown': true}",
              deck, crank);
    return scene;
}

static Scene *updraught(void **state, bool winnable)
{
    Scene *scene = zoo_gap(state, 34);
    scene_add(scene, "wind", winnable ? 18 : 30, 2, 3, 14, "{'speed_y': -300, 'period': 400, 'on': 150}");
    return scene;
}

static Scene *levered_wind(void **state, bool winnable)
{
    Scene *scene = plain(state, 32);
    wall(scene, 22, 9);
    int32_t wind = scene_add(scene, "wind", 18, 2, 3, 12, "{'speed_y': -400, 'facing': 'right'}");
    scene_add(scene, "lever", winnable ? 5 : 27, 12, 1, 2, "{'pulls': %d}", wind);
    return scene;
}

static Scene *bounce(void **state, bool winnable)
{
    Scene *scene = plain(state, 32);
    wall(scene, 20, winnable ? 7 : 13);
    scene_add(scene, "corker", 17, 11, 1, 3, "{}");
    return scene;
}

static Scene *moth_to_moth(void **state, bool winnable)
{
    Scene *scene = zoo_gap(state, 36);
    scene_add(scene, "moth", 17, 13, 1, 1, "{}");
    if (winnable)
        scene_add(scene, "moth", 29, 13, 1, 1, "{}");
    return scene;
}

static Scene *boss(void **state, bool winnable)
{
    Scene *scene =
        scene_from(state, "....=====..............=====", ".", ".", "...T..................M.....", "#");
    zoo_paint(scene, '.', 28, 10, 4, 1);
    if (!winnable)
        wall(scene, 12, 14);
    return scene;
}

const Exhibit ZOO[] = {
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
    {"ferry", ferry},
    {"updraught", updraught},
    {"levered wind", levered_wind},
    {"bounce", bounce},
    {"moth to moth", moth_to_moth},
    {"boss", boss},
};
const int ZOO_SIZE = COUNT_OF(ZOO);

Scene *zoo_exhibit(void **state, const char *name, bool winnable)
{
    int index = 0;
    while (index < ZOO_SIZE && strcmp(ZOO[index].name, name) != 0)
        index++;
    assert_true(index < ZOO_SIZE);
    return ZOO[index].draw(state, winnable);
}

enum { PIECES = 8, PIECE_COLUMNS = 44, PIECE_KINDS = 8 };

// Its first ten columns and its last four are level floor.
static void lay_piece(Scene *scene, Random *random, int column)
{
    static const char *const FOES[] = {"clacker", "corker", "veteran", "hobbyhorse", "bobbin", "moth"};
    int at = column + 10;
    switch (random_below(random, PIECE_KINDS)) {
    case 0:
        dig(scene, at, random_between(random, 3, WIDEST_GLIDE - 1));
        break;
    case 1:
        zoo_paint(scene, '=', at + random_below(random, 4), 10, 2, 1);
        wall(scene, at + 6, random_between(random, 5, 8));
        break;
    case 2:
        zoo_paint(scene, '#', at, 0, random_between(random, 1, 12), 12);
        break;
    case 3:
        dig(scene, at, 30);
        scene_add(scene, "deck", at + 3, random_between(random, 12, 15), random_between(random, 1, 4), 1,
                  "{'drive': 'clock', 'travel_x': 800, 'period': %d}", random_between(random, 400, 1200));
        break;
    case 4:
        dig(scene, at, 26);
        scene_add(scene, "wind", at + random_between(random, 9, 12), 3, 3, 13,
                  "{'speed_y': -300, 'always': true}");
        break;
    case 5:
        wall(scene, at + 20, 14);
        doors(scene, at + 16, at + 24, "brass-key");
        scene_add(scene, "brass-key", at + random_below(random, 12), random_between(random, 8, 13), 1, 1,
                  "{}");
        break;
    case 6:
        wall(scene, at + 20, 9);
        scene_add(scene, "lever", at + random_between(random, 4, 12), 12, 1, 2, "{'pulls': %d}",
                  scene_add(scene, "wind", at + 16, 2, 3, 12, "{'speed_y': -400}"));
        break;
    default:
        for (int foe = random_between(random, 1, 4); foe > 0; foe--)
            scene_add(scene, FOES[random_below(random, COUNT_OF(FOES))], at + random_below(random, 20), 11, 8,
                      3, "{}");
    }
}

Scene *zoo_random(void **state, uint32_t seed, bool winnable, int *wall_column)
{
    Random random = {seed};
    Scene *scene = plain(state, PIECES * PIECE_COLUMNS + 4);
    for (int piece = 0; piece < PIECES; piece++)
        lay_piece(scene, &random, piece * PIECE_COLUMNS);
    *wall_column = random_between(&random, 1, PIECES - 1) * PIECE_COLUMNS;
    if (!winnable)
        wall(scene, *wall_column, 14);
    return scene;
}
