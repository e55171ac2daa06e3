#include "looking.h"

#include "draw/picture/picture.h"
#include "draw/set/sight.h"

enum { FLOOR_ROW = 14, FLOOR_Y = FLOOR_ROW * TILE_PIXELS, SCREEN_TILES = 32 * 18 };

// The rehearsal stage, with tiles of its own for a test to change.
typedef struct {
    Canvas *canvas;
    Theatre *theatre;
    Content *content;
    Level level;
    uint8_t tiles[SCREEN_TILES];
    Frame frame;
    double seconds;
} Bench;

static void stand_at(Bench *bench, const Level *level, Point feet)
{
    Error error = {0};
    Rules rules = {&bench->content->tuning, &bench->content->cast, level};
    assert_true(picture_pose(&rules, 1, feet, &bench->frame, &error));
}

static int open_bench(void **state)
{
    Error error = {0};
    Bench *bench = *state = calloc(1, sizeof *bench);
    bench->canvas = canvas_of_size(CANVAS_WIDTH, CANVAS_HEIGHT);
    bench->theatre = theatre_create(bench->canvas, &error);
    bench->content = content_load(&error);
    assert_string_equal(error.text, "");
    bench->level = *bench->content->show.rehearsal;
    assert_int_equal(bench->level.width * bench->level.height, SCREEN_TILES);
    bench->level.tiles = memcpy(bench->tiles, bench->level.tiles, SCREEN_TILES);
    stand_at(bench, &bench->level, (Point){PX(700), PX(FLOOR_Y)});
    memset(bench->frame.tableau.actors, 0, sizeof bench->frame.tableau.actors);
    return 0;
}

static int close_bench(void **state)
{
    Bench *bench = *state;
    theatre_destroy(bench->theatre);
    canvas_destroy(bench->canvas);
    content_destroy(bench->content);
    free(bench);
    return 0;
}

// Draws once now, and then at each tenth of a second for so many more.
static void show(Bench *bench, int tenths)
{
    for (int step = 0; step <= tenths; step++) {
        Error error = {0};
        bench->seconds += step ? 0.1 : 0;
        canvas_begin(bench->canvas);
        assert_true(theatre_draw(bench->theatre, &bench->frame, 1 + bench->seconds, &error));
        bench->frame.event_count = 0;
    }
}

static SDL_Surface *look_at(Bench *bench, SDL_Rect part)
{
    show(bench, 0);
    SDL_Surface *whole = canvas_picture(bench->canvas);
    SDL_Surface *piece = SDL_CreateRGBSurfaceWithFormat(0, part.w, part.h, 32, SDL_PIXELFORMAT_RGB888);
    SDL_BlitSurface(whole, &part, piece, NULL);
    SDL_FreeSurface(whole);
    return piece;
}

static int brightness_at(Bench *bench, int x, int y)
{
    show(bench, 0);
    return colour_distance(canvas_at(bench->canvas, x, y), 0);
}

static void lay(Bench *bench, Tile tile, int column, int columns, int rows_high)
{
    for (int row = FLOOR_ROW - rows_high; row < FLOOR_ROW; row++)
        memset(bench->tiles + row * bench->level.width + column, (int)tile, (size_t)columns);
}

static int32_t first_thing(const Level *level, ThingKind kind)
{
    int32_t index = 0;
    while (index < level->thing_count && level->things[index].kind != (int32_t)kind)
        index++;
    assert_in_range(index, 0, level->thing_count - 1);
    return index;
}

static void a_wall_casts_a_shadow_that_only_the_understudy_sees_into(void **state)
{
    Bench *bench = *state;
    const SDL_Point behind = {1030, 470};
    bench->level.rooms[0].dark = true;
    lay(bench, TILE_EMPTY, 17, 10, 6);
    int lit = brightness_at(bench, behind.x, behind.y);
    lay(bench, TILE_SOLID, 21, 1, 6);
    int shaded = brightness_at(bench, behind.x, behind.y);
    bench->frame.role = ROLE_UNDERSTUDY;
    int dimmed = brightness_at(bench, behind.x, behind.y);
    assert_in_range(shaded, 0, 85);
    assert_in_range(dimmed, shaded + 30, lit - 30);
}

static void a_veil_passes_for_ground_until_she_is_in_it(void **state)
{
    Bench *bench = *state;
    const SDL_Rect wall = {780, 380, 280, 200};
    lay(bench, TILE_SOLID, 20, 6, 4);
    SDL_Surface *solid = look_at(bench, wall);
    lay(bench, TILE_VEIL, 20, 4, 3);
    assert_in_range(pictures_differ(solid, look_at(bench, wall)), 50, 700);

    const SDL_Rect inside = {890, 450, 60, 60};
    SDL_Surface *shut = look_at(bench, inside);
    bench->frame.tableau.tansy.body.at.x = PX(810);
    show(bench, 5);
    assert_in_range(pictures_differ(shut, look_at(bench, inside)), inside.w * inside.h / 2,
                    inside.w * inside.h);
}

static void ground_with_air_all_round_it_hangs_on_ropes(void **state)
{
    Bench *bench = *state;
    const SDL_Rect above = {800, 300, 120, 130};
    lay(bench, TILE_SOLID, 20, 3, 3);
    SDL_Surface *standing = look_at(bench, above);
    lay(bench, TILE_EMPTY, 20, 3, 2);
    assert_in_range(pictures_differ(standing, look_at(bench, above)), 200, 2000);
    lay(bench, TILE_EMPTY, 20, 3, 3);
}

static void by_the_sea_only_a_dip_with_a_floor_has_a_wall_behind_it(void **state)
{
    Bench *bench = *state;
    const SDL_Rect dip = {850, FLOOR_Y - 58, 100, 40};
    strcpy(bench->level.rooms[0].set, "sea");
    lay(bench, TILE_SOLID, 20, 1, 2);
    lay(bench, TILE_SOLID, 25, 1, 2);
    SDL_Surface *safe = look_at(bench, dip);
    bench->tiles[FLOOR_ROW * bench->level.width + 24] = TILE_EMPTY;
    assert_in_range(pictures_differ(safe, look_at(bench, dip)), dip.w * dip.h / 4, dip.w * dip.h);
}

static void every_machine_shows_its_warning(void **state)
{
    Bench *bench = *state;
    static const ThingKind MACHINES[] = {THING_TRAPDOOR, THING_SANDBAG, THING_WIND, THING_WING_DOOR};
    const SDL_Rect opening = {80, 90, 1120, 470};
    Tableau *tableau = &bench->frame.tableau;
    tableau->tick = 100;
    for (int i = 0; i < COUNT_OF(MACHINES); i++) {
        tableau->pulls[0] = (Pull){0};
        SDL_Surface *idle = look_at(bench, opening);
        tableau->pulls[0] = (Pull){first_thing(&bench->level, MACHINES[i]), .since = tableau->tick - 10};
        assert_in_range(pictures_differ(idle, look_at(bench, opening)), 400, 20000);
    }
}

static void a_trapdoor_looks_open_from_the_tick_that_it_would_swallow(void **state)
{
    Bench *bench = *state;
    int32_t trapdoor = first_thing(&bench->level, THING_TRAPDOOR);
    int middle = fixed_to_pixels(box_centre(bench->level.things[trapdoor].box).x);
    Tableau *tableau = &bench->frame.tableau;
    assert_in_range(brightness_at(bench, middle - 20, FLOOR_Y - 8), 110, 255);
    tableau->tick = 1 + bench->content->tuning.machinery.warn_ticks;
    tableau->pulls[0] = (Pull){trapdoor, .since = 1};
    assert_in_range(brightness_at(bench, middle - 20, FLOOR_Y - 8), 0, 80);
}

static void a_trapdoor_swings_shut(void **state)
{
    Bench *bench = *state;
    const MachineryTuning *tuning = &bench->content->tuning.machinery;
    int32_t trapdoor = first_thing(&bench->level, THING_TRAPDOOR);
    int middle = fixed_to_pixels(box_centre(bench->level.things[trapdoor].box).x);
    Tableau *tableau = &bench->frame.tableau;
    tableau->pulls[0] = (Pull){trapdoor, .since = 1};
    tableau->tick = 2 + tuning->warn_ticks + tuning->trapdoor_ticks;
    assert_in_range(brightness_at(bench, middle - 20, FLOOR_Y - 8), 0, 80);
    tableau->tick += 12;
    assert_in_range(brightness_at(bench, middle - 20, FLOOR_Y - 8), 110, 255);
}

// Two ticks after a blow on her, far from the scraps that it throws.
static SDL_Surface *look_after_blow(Bench *bench, bool struck, SDL_Rect part)
{
    bench->frame.tableau.cut++;
    bench->frame.events[0] = (Event){.kind = EVENT_HURT, .x = 700, .y = 500};
    bench->frame.event_count = struck;
    show(bench, 0);
    bench->frame.tableau.tick += 2;
    SDL_Surface *picture = look_at(bench, part);
    bench->frame.tableau.tick -= 2;
    return picture;
}

static void a_blow_shakes_the_stage_unless_the_player_would_rather_not(void **state)
{
    Bench *bench = *state;
    const SDL_Rect part = {100, 400, 300, 170};
    for (int still = 0; still < 2; still++) {
        theatre_aids(bench->theatre)->no_shake = still;
        SDL_Surface *calm = look_after_blow(bench, false, part);
        assert_int_equal(pictures_differ(calm, look_after_blow(bench, true, part)) == 0, still);
    }
}

static void without_flashes_her_grace_does_not_flicker(void **state)
{
    Bench *bench = *state;
    bench->frame.tableau.tansy.grace_until = 1000;
    for (int steady = 0; steady < 2; steady++) {
        int least = 255;
        int most = 0;
        theatre_aids(bench->theatre)->no_flashes = steady;
        for (int step = 0; step < 7; step++) {
            bench->frame.tableau.tick += 3;
            show(bench, 0);
            int blue = (int)(canvas_at(bench->canvas, 700, FLOOR_Y - 30) & 255);
            least = SDL_min(least, blue);
            most = SDL_max(most, blue);
        }
        assert_int_equal(most - least < 25, steady);
    }
}

static void in_high_contrast_floors_are_white_on_dark_and_veils_keep_their_secret(void **state)
{
    Bench *bench = *state;
    const int top = FLOOR_Y - 4 * TILE_PIXELS;
    theatre_aids(bench->theatre)->high_contrast = true;
    lay(bench, TILE_VEIL, 22, 3, 4);
    assert_in_range(brightness_at(bench, 930, top - 40), 0, 70);
    assert_in_range(brightness_at(bench, 930, top + 1), 250, 255);
    assert_in_range(brightness_at(bench, 930, FLOOR_Y + 1), 0, 240);
}

static void a_ghost_is_seen_for_the_frame_that_it_is_given(void **state)
{
    Bench *bench = *state;
    const SDL_Rect part = {850, FLOOR_Y - 110, 100, 110};
    Frame ghost = bench->frame;
    ghost.tableau.tansy.body.at.x = PX(900);
    theatre_set_ghost(bench->theatre, &ghost);
    SDL_Surface *haunted = look_at(bench, part);
    assert_in_range(pictures_differ(haunted, look_at(bench, part)), 500, 6000);
}

// The same moment, in a second theatre in which nothing has happened.
static int change_made_by(Bench *bench, Event event, SDL_Rect part, int tenths)
{
    Bench *quiet;
    open_bench((void **)&quiet);
    quiet->seconds = bench->seconds;
    bench->frame.events[0] = event;
    bench->frame.event_count = 1;
    show(bench, tenths);
    show(quiet, tenths);
    int changed = pictures_differ(look_at(bench, part), look_at(quiet, part));
    close_bench((void **)&quiet);
    return changed;
}

static void the_house_claps_and_boos_and_then_settles(void **state)
{
    const SDL_Rect stalls = {0, 590, CANVAS_WIDTH, 130};
    assert_in_range(change_made_by(*state, (Event){.kind = EVENT_OVATION}, stalls, 4), 3000, 80000);
    assert_in_range(change_made_by(*state, (Event){.kind = EVENT_JUMP}, stalls, 35), 0, 300);
    assert_in_range(change_made_by(*state, (Event){.kind = EVENT_JEER}, stalls, 4), 3000, 80000);
}

static void a_nudge_swings_only_the_scenery_that_is_near(void **state)
{
    const Event nudge = {.kind = EVENT_NUDGE, .x = 1100, .y = 200};
    const SDL_Rect left_lamps = {120, 100, 260, 150};
    assert_int_equal(change_made_by(*state, nudge, left_lamps, 2), 0);
    assert_in_range(change_made_by(*state, (Event){.kind = EVENT_NUDGE, .x = 440, .y = 140}, left_lamps, 2),
                    500, 30000);
}

static void the_lowered_curtain_hides_everything(void **state)
{
    Bench *bench = *state;
    SDL_Surface *pictures[2];
    for (int i = 0; i < 2; i++) {
        canvas_begin(bench->canvas);
        shape_rect(bench->canvas, CANVAS_WHOLE, i ? COLOUR_WHITE : COLOUR_TEAL);
        theatre_draw_curtain(bench->theatre, 1, 0);
        pictures[i] = canvas_picture(bench->canvas);
    }
    assert_int_equal(pictures_differ(pictures[0], pictures[1]), 0);
}

static void no_chalk_mark_of_the_show_takes_over_sixty_draw_calls(void **state)
{
    Bench *bench = *state;
    for (int32_t act = 0; act < bench->content->show.act_count; act++) {
        const Level *level = bench->content->show.acts[act];
        for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
            if (thing->kind != THING_CHALK_MARK && thing->kind != THING_START)
                continue;
            stand_at(bench, level, box_feet(thing->box));
            show(bench, 0);
            assert_in_range(canvas_counts(bench->canvas).draw_calls, 1, 60);
        }
    }
}

#define ON_A_BENCH(test) cmocka_unit_test_setup_teardown(test, open_bench, close_bench)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_A_BENCH(a_wall_casts_a_shadow_that_only_the_understudy_sees_into),
        ON_A_BENCH(a_veil_passes_for_ground_until_she_is_in_it),
        ON_A_BENCH(by_the_sea_only_a_dip_with_a_floor_has_a_wall_behind_it),
        ON_A_BENCH(every_machine_shows_its_warning),
        ON_A_BENCH(a_trapdoor_looks_open_from_the_tick_that_it_would_swallow),
        ON_A_BENCH(the_house_claps_and_boos_and_then_settles),
        ON_A_BENCH(a_nudge_swings_only_the_scenery_that_is_near),
        ON_A_BENCH(the_lowered_curtain_hides_everything),
        ON_A_BENCH(no_chalk_mark_of_the_show_takes_over_sixty_draw_calls),
    };
    // A bench takes a second to build, and these can do with one between them.
    const struct CMUnitTest sharing[] = {
        cmocka_unit_test(a_trapdoor_swings_shut),
        cmocka_unit_test(a_blow_shakes_the_stage_unless_the_player_would_rather_not),
        cmocka_unit_test(without_flashes_her_grace_does_not_flicker),
        cmocka_unit_test(a_ghost_is_seen_for_the_frame_that_it_is_given),
        cmocka_unit_test(ground_with_air_all_round_it_hangs_on_ropes),
        cmocka_unit_test(in_high_contrast_floors_are_white_on_dark_and_veils_keep_their_secret),
    };
    return cmocka_run_group_tests(tests, NULL, NULL) +
           cmocka_run_group_tests(sharing, open_bench, close_bench);
}
