#include "canvas_fixture.h"

#include "content/content.h"
#include "draw/picture/stage_picture.h"
#include "draw/scenery/stage_view.h"
#include "sim/decks.h"
#include "sim/flats.h"
#include "sim/machinery.h"

enum {
    FLOOR_ROW = 14,
    FLOOR_Y = FLOOR_ROW * TILE_PIXELS,
    SCREEN_COLUMNS = 32,
    SCREEN_TILES = SCREEN_COLUMNS * 18
};

// The first room of the rehearsal stage, with tiles of its own for a test to change.
typedef struct {
    Canvas *canvas;
    StageRenderer *renderer;
    Content *content;
    Level level;
    uint8_t tiles[SCREEN_TILES];
    Frame frame;
    double seconds;
} StageFixture;

static void stand_at(StageFixture *fixture, const Level *level, Point feet)
{
    Error error = {0};
    Rules rules = {.tuning = &fixture->content->tuning, .cast = &fixture->content->cast, .level = level};
    assert_true(stage_picture_make_frame(&rules, 1, feet, &fixture->frame, &error));
}

// Rasterising the sprites takes most of a second, so every fixture uses this canvas, which keeps them.
static Canvas *shared_canvas;

static int fixture_open(void **state)
{
    Error error = {0};
    StageFixture *fixture = *state = calloc(1, sizeof *fixture);
    fixture->canvas = shared_canvas;
    fixture->renderer = stage_renderer_create(fixture->canvas, &error);
    fixture->content = content_load(&error);
    assert_string_equal(error.text, "");
    fixture->level = *fixture->content->playlist.rehearsal;
    assert_int_equal(SCREEN_COLUMNS * fixture->level.height, SCREEN_TILES);
    for (int32_t at = 0; at < SCREEN_TILES; at++)
        fixture->tiles[at] = (uint8_t)level_tile(&fixture->level, at % SCREEN_COLUMNS, at / SCREEN_COLUMNS);
    fixture->level.tiles = fixture->tiles;
    fixture->level.width = SCREEN_COLUMNS;
    stand_at(fixture, &fixture->level, (Point){PX(700), PX(FLOOR_Y)});
    memset(fixture->frame.tableau.actors, 0, sizeof fixture->frame.tableau.actors);
    return 0;
}

static int fixture_close(void **state)
{
    StageFixture *fixture = *state;
    stage_renderer_destroy(fixture->renderer);

    content_destroy(fixture->content);
    free(fixture);
    return 0;
}

// Draws once now, and then at each tenth of a second for so many more.
static void draw_for(StageFixture *fixture, int tenths)
{
    for (int step = 0; step <= tenths; step++) {
        Error error = {0};
        fixture->seconds += step ? 0.1 : 0;
        canvas_begin(fixture->canvas);
        assert_true(stage_renderer_draw(fixture->renderer, &fixture->frame, 1 + fixture->seconds, &error));
        fixture->frame.event_count = 0;
    }
}

static SDL_Surface *capture(StageFixture *fixture, SDL_Rect part)
{
    draw_for(fixture, 0);
    SDL_Surface *whole = canvas_capture(fixture->canvas);
    SDL_Surface *piece = SDL_CreateRGBSurfaceWithFormat(0, part.w, part.h, 32, SDL_PIXELFORMAT_RGB888);
    SDL_BlitSurface(whole, &part, piece, NULL);
    SDL_FreeSurface(whole);
    return piece;
}

static int brightness_at(StageFixture *fixture, int x, int y)
{
    draw_for(fixture, 0);
    return colour_distance(canvas_at(fixture->canvas, x, y), 0);
}

static void set_tiles(StageFixture *fixture, Tile tile, int column, int columns, int rows_high)
{
    for (int row = FLOOR_ROW - rows_high; row < FLOOR_ROW; row++)
        memset(fixture->tiles + row * fixture->level.width + column, (int)tile, (size_t)columns);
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
    StageFixture *fixture = *state;
    const SDL_Point behind = {1030, 470};
    fixture->level.rooms[0].dark = true;
    set_tiles(fixture, TILE_EMPTY, 17, 10, 6);
    int lit = brightness_at(fixture, behind.x, behind.y);
    set_tiles(fixture, TILE_SOLID, 21, 1, 6);
    int shaded = brightness_at(fixture, behind.x, behind.y);
    fixture->frame.role = ROLE_UNDERSTUDY;
    int dimmed = brightness_at(fixture, behind.x, behind.y);
    assert_in_range(shaded, 0, 85);
    assert_in_range(dimmed, shaded + 30, lit - 30);
}

static void a_veil_looks_like_ground_until_tansy_is_in_it(void **state)
{
    StageFixture *fixture = *state;
    const SDL_Rect wall = {780, 380, 280, 200};
    set_tiles(fixture, TILE_SOLID, 20, 6, 4);
    SDL_Surface *solid = capture(fixture, wall);
    set_tiles(fixture, TILE_VEIL, 20, 4, 3);
    assert_in_range(pictures_differ(solid, capture(fixture, wall)), 50, 700);

    const SDL_Rect inside = {890, 450, 60, 60};
    SDL_Surface *shut = capture(fixture, inside);
    fixture->frame.tableau.tansy.body.at.x = PX(810);
    draw_for(fixture, 5);
    assert_in_range(pictures_differ(shut, capture(fixture, inside)), inside.w * inside.h / 2,
                    inside.w * inside.h);
}

static void ground_with_air_all_round_it_hangs_on_ropes(void **state)
{
    StageFixture *fixture = *state;
    const SDL_Rect above = {800, 300, 120, 130};
    set_tiles(fixture, TILE_SOLID, 20, 3, 3);
    SDL_Surface *standing = capture(fixture, above);
    set_tiles(fixture, TILE_EMPTY, 20, 3, 2);
    assert_in_range(pictures_differ(standing, capture(fixture, above)), 200, 2000);
    set_tiles(fixture, TILE_EMPTY, 20, 3, 3);
}

static void by_the_sea_only_a_dip_with_a_floor_has_sand_behind_it(void **state)
{
    StageFixture *fixture = *state;
    const SDL_Rect dip = {850, FLOOR_Y - 58, 100, 40};
    strcpy(fixture->level.rooms[0].set, "sea");
    set_tiles(fixture, TILE_SOLID, 20, 1, 2);
    set_tiles(fixture, TILE_SOLID, 25, 1, 2);
    SDL_Surface *safe = capture(fixture, dip);
    fixture->tiles[FLOOR_ROW * fixture->level.width + 24] = TILE_EMPTY;
    assert_in_range(pictures_differ(safe, capture(fixture, dip)), dip.w * dip.h / 4, dip.w * dip.h);
}

static int brightest_along(StageFixture *fixture, int left, int right, int y)
{
    draw_for(fixture, 0);
    int brightest = 0;
    for (int x = left; x < right; x++)
        brightest = max_i32(brightest, colour_distance(canvas_at(fixture->canvas, x, y), 0));
    return brightest;
}

static void a_pit_shows_even_in_a_shadow(void **state)
{
    StageFixture *fixture = *state;
    fixture->level.rooms[0].dark = true;
    set_tiles(fixture, TILE_SOLID, 20, 1, 6);
    int shadow = brightest_along(fixture, 890, 930, FLOOR_Y + 40);
    for (int row = FLOOR_ROW; row < fixture->level.height; row++)
        memset(fixture->tiles + row * SCREEN_COLUMNS + 22, TILE_EMPTY, 3);
    assert_true(brightest_along(fixture, 890, 930, FLOOR_Y + 40) > shadow + 80);
}

static void a_cord_runs_from_each_lever_to_its_machine(void **state)
{
    StageFixture *fixture = *state;
    const Level *loft = content_find(fixture->content, "loft");
    Thing *things = malloc((size_t)loft->thing_count * sizeof *things);
    fixture->level = *loft;
    fixture->level.things = memcpy(things, loft->things, (size_t)loft->thing_count * sizeof *things);
    fixture->level.rooms[0].dark = false;
    Thing *lever = &things[first_thing(loft, THING_LEVER)];
    stand_at(fixture, &fixture->level, box_feet(lever->box));
    Point between = point_plus(box_centre(lever->box), box_centre(things[lever->link].box));
    Point view = fixture->frame.tableau.view;
    SDL_Rect midway = {fixed_to_pixels(between.x / 2 - view.x) - 40,
                       fixed_to_pixels(between.y / 2 - view.y) - 40, 80, 80};
    SDL_Surface *tied = capture(fixture, midway);
    lever->kind = THING_SECRET;
    assert_in_range(pictures_differ(tied, capture(fixture, midway)), 150, 1000);
    free(things);
}

static void what_will_sweep_the_ferry_is_striped(void **state)
{
    StageFixture *fixture = *state;
    const Level *sea = content_find(fixture->content, "sea");
    const Thing *ferry = &sea->things[sea->things[first_thing(sea, THING_CRANK)].carrier];
    Point face = {ferry->box.right, ferry->box.top - TILE};
    while (!tile_blocks(level_tile(sea, tile_of(face.x), tile_of(face.y))))
        face.x += TILE;
    stand_at(fixture, sea, (Point){face.x - 4 * TILE, ferry->box.top});
    Tableau *tableau = &fixture->frame.tableau;
    memset(tableau->actors, 0, sizeof tableau->actors);
    SDL_Rect band = {fixed_to_pixels(face.x - tableau->view.x) + 4, fixed_to_pixels(face.y - tableau->view.y),
                     12, 30};
    tableau->decks[ferry->slot].progress = deck_full_progress(ferry); // far out of view
    SDL_Surface *plain = capture(fixture, band);
    tableau->decks[ferry->slot].progress =
        scale_i32(deck_full_progress(ferry), face.x - ferry->box.right, ferry->travel.x);
    assert_in_range(pictures_differ(plain, capture(fixture, band)), band.w * band.h / 2, band.w * band.h);
}

static void every_machine_shows_its_warning(void **state)
{
    StageFixture *fixture = *state;
    static const ThingKind MACHINES[] = {THING_TRAPDOOR, THING_SANDBAG, THING_WIND, THING_WING_DOOR};
    const SDL_Rect opening = {80, 90, 1120, 470};
    Tableau *tableau = &fixture->frame.tableau;
    tableau->tick = 100;
    for (int i = 0; i < COUNT_OF(MACHINES); i++) {
        tableau->triggers[0] = (Trigger){0};
        SDL_Surface *idle = capture(fixture, opening);
        tableau->triggers[0] =
            (Trigger){first_thing(&fixture->level, MACHINES[i]), .since = tableau->tick - 10};
        assert_in_range(pictures_differ(idle, capture(fixture, opening)), 400, 20000);
    }
}

static void a_trapdoor_looks_open_from_the_first_tick_that_it_is_open(void **state)
{
    StageFixture *fixture = *state;
    int32_t trapdoor = first_thing(&fixture->level, THING_TRAPDOOR);
    int middle = fixed_to_pixels(box_centre(fixture->level.things[trapdoor].box).x);
    Tableau *tableau = &fixture->frame.tableau;
    assert_in_range(brightness_at(fixture, middle - 20, FLOOR_Y - 8), 110, 255);
    tableau->tick = 1 + fixture->content->tuning.machinery.warn_ticks;
    tableau->triggers[0] = (Trigger){trapdoor, .since = 1};
    assert_in_range(brightness_at(fixture, middle - 20, FLOOR_Y - 8), 0, 80);
}

static void the_backdrop_is_a_wood_or_a_palace_as_the_gold_or_the_blue_flats_are_in(void **state)
{
    StageFixture *fixture = *state;
    const Level *level = content_find(fixture->content, "transformation");
    stand_at(fixture, level, box_feet(level->things[0].box));
    for (int32_t tick = 40; tick < 1000; tick += 199) {
        fixture->frame.tableau.tick = tick;
        draw_for(fixture, 0);
        uint32_t sky = canvas_at(fixture->canvas, 420, 300);
        bool is_warm = sky >> 16 > (sky & 0xFF);
        for (int32_t thing = 0; thing < level->thing_count; thing++)
            if (flat_has_cycle(&level->things[thing]))
                assert_int_equal(
                    machine_supports(&fixture->frame.rules, &fixture->frame.tableau, thing, false),
                    is_warm == (flat_painting(&level->things[thing]) == PAINTING_DAY));
    }
}

static void a_trapdoor_swings_shut(void **state)
{
    StageFixture *fixture = *state;
    const MachineryTuning *tuning = &fixture->content->tuning.machinery;
    int32_t trapdoor = first_thing(&fixture->level, THING_TRAPDOOR);
    int middle = fixed_to_pixels(box_centre(fixture->level.things[trapdoor].box).x);
    Tableau *tableau = &fixture->frame.tableau;
    tableau->triggers[0] = (Trigger){trapdoor, .since = 1};
    tableau->tick = 2 + tuning->warn_ticks + tuning->trapdoor_ticks;
    assert_in_range(brightness_at(fixture, middle - 20, FLOOR_Y - 8), 0, 80);
    tableau->tick += 12;
    assert_in_range(brightness_at(fixture, middle - 20, FLOOR_Y - 8), 110, 255);
}

// Two ticks after a blow on her, far from the scraps that it throws.
static SDL_Surface *capture_after_hit(StageFixture *fixture, bool struck, SDL_Rect part)
{
    fixture->frame.tableau.cut++;
    fixture->frame.events[0] = (Event){.kind = EVENT_HURT, .x = 700, .y = 500};
    fixture->frame.event_count = struck;
    draw_for(fixture, 0);
    fixture->frame.tableau.tick += 2;
    SDL_Surface *picture = capture(fixture, part);
    fixture->frame.tableau.tick -= 2;
    return picture;
}

static void a_hit_shakes_the_camera_unless_shake_is_off(void **state)
{
    StageFixture *fixture = *state;
    const SDL_Rect part = {100, 400, 300, 170};
    for (int still = 0; still < 2; still++) {
        stage_renderer_options(fixture->renderer)->no_shake = still;
        SDL_Surface *calm = capture_after_hit(fixture, false, part);
        assert_int_equal(pictures_differ(calm, capture_after_hit(fixture, true, part)) == 0, still);
    }
}

static void with_flashes_off_invulnerability_does_not_flicker(void **state)
{
    StageFixture *fixture = *state;
    fixture->frame.tableau.tansy.grace_until = 1000;
    for (int steady = 0; steady < 2; steady++) {
        int least = 255;
        int most = 0;
        stage_renderer_options(fixture->renderer)->no_flashes = steady;
        for (int step = 0; step < 7; step++) {
            fixture->frame.tableau.tick += 3;
            draw_for(fixture, 0);
            int blue = (int)(canvas_at(fixture->canvas, 700, FLOOR_Y - 30) & 255);
            least = SDL_min(least, blue);
            most = SDL_max(most, blue);
        }
        assert_int_equal(most - least < 25, steady);
    }
}

static void in_high_contrast_floors_are_white_on_dark_and_veils_look_solid(void **state)
{
    StageFixture *fixture = *state;
    const int top = FLOOR_Y - 4 * TILE_PIXELS;
    stage_renderer_options(fixture->renderer)->high_contrast = true;
    set_tiles(fixture, TILE_VEIL, 22, 3, 4);
    assert_in_range(brightness_at(fixture, 930, top - 40), 0, 70);
    assert_in_range(brightness_at(fixture, 930, top + 1), 250, 255);
    assert_in_range(brightness_at(fixture, 930, FLOOR_Y + 1), 0, 240);
}

static void a_ghost_is_seen_for_the_frame_that_it_is_given(void **state)
{
    StageFixture *fixture = *state;
    const SDL_Rect part = {850, FLOOR_Y - 110, 100, 110};
    Frame ghost = fixture->frame;
    ghost.tableau.tansy.body.at.x = PX(900);
    stage_renderer_set_ghost(fixture->renderer, &ghost);
    SDL_Surface *with_ghost = capture(fixture, part);
    assert_in_range(pictures_differ(with_ghost, capture(fixture, part)), 500, 6000);
}

// Compares with a second renderer that was given no event.
static int change_made_by(StageFixture *fixture, Event event, SDL_Rect part, int tenths)
{
    StageFixture *quiet;
    fixture_open((void **)&quiet);
    quiet->seconds = fixture->seconds;
    fixture->frame.events[0] = event;
    fixture->frame.event_count = 1;
    draw_for(fixture, tenths);
    draw_for(quiet, tenths);
    int changed = pictures_differ(capture(fixture, part), capture(quiet, part));
    fixture_close((void **)&quiet);
    return changed;
}

static void the_audience_claps_and_boos_and_then_settles(void **state)
{
    const SDL_Rect audience = {0, 590, CANVAS_WIDTH, 130};
    assert_in_range(change_made_by(*state, (Event){.kind = EVENT_OVATION}, audience, 4), 3000, 80000);
    assert_in_range(change_made_by(*state, (Event){.kind = EVENT_JUMP}, audience, 35), 0, 300);
    assert_in_range(change_made_by(*state, (Event){.kind = EVENT_JEER}, audience, 4), 3000, 80000);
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
    StageFixture *fixture = *state;
    SDL_Surface *pictures[2];
    for (int i = 0; i < 2; i++) {
        canvas_begin(fixture->canvas);
        shape_rect(fixture->canvas, CANVAS_WHOLE, i ? COLOUR_WHITE : COLOUR_TEAL);
        stage_renderer_draw_curtain(fixture->renderer, 1, 0);
        pictures[i] = canvas_capture(fixture->canvas);
    }
    assert_int_equal(pictures_differ(pictures[0], pictures[1]), 0);
}

static void no_chalk_mark_of_the_show_takes_over_sixty_draw_calls(void **state)
{
    StageFixture *fixture = *state;
    for (int32_t act = 0; act < fixture->content->playlist.act_count; act++) {
        const Level *level = fixture->content->playlist.acts[act];
        for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
            if (thing->kind != THING_CHALK_MARK && thing->kind != THING_START)
                continue;
            stand_at(fixture, level, box_feet(thing->box));
            draw_for(fixture, 0);
            assert_in_range(canvas_stats(fixture->canvas).draw_calls, 1, 60);
        }
    }
}

#define FIXTURE_TEST(test) cmocka_unit_test_setup_teardown(test, fixture_open, fixture_close)

static void in_high_contrast_the_ground_does_not_change_with_the_flats(void **state)
{
    StageFixture *fixture = *state;
    const SDL_Rect wall = {810, 430, 220, 120};
    const Level *level = content_find(fixture->content, "transformation");
    const Thing *leader = flats_leader(level);
    Level walled = *level;
    size_t size = (size_t)level->width * (size_t)level->height;
    walled.tiles = memset(malloc(size), TILE_SOLID, size);
    stand_at(fixture, &walled, box_feet(level->things[0].box));
    memset(fixture->frame.tableau.actors, 0, sizeof fixture->frame.tableau.actors);
    for (int plain = 0; plain < 2; plain++) {
        stage_renderer_options(fixture->renderer)->high_contrast = plain;
        fixture->frame.tableau.tick = leader->period_ticks / 4;
        SDL_Surface *earlier = capture(fixture, wall);
        fixture->frame.tableau.tick += leader->period_ticks / 2;
        assert_int_equal(pictures_differ(earlier, capture(fixture, wall)) < wall.w * wall.h / 4, plain);
    }
    free(walled.tiles);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        FIXTURE_TEST(a_wall_casts_a_shadow_that_only_the_understudy_sees_into),
        FIXTURE_TEST(a_veil_looks_like_ground_until_tansy_is_in_it),
        FIXTURE_TEST(by_the_sea_only_a_dip_with_a_floor_has_sand_behind_it),
        FIXTURE_TEST(what_will_sweep_the_ferry_is_striped),
        FIXTURE_TEST(a_pit_shows_even_in_a_shadow),
        FIXTURE_TEST(a_cord_runs_from_each_lever_to_its_machine),
        FIXTURE_TEST(every_machine_shows_its_warning),
        FIXTURE_TEST(a_trapdoor_looks_open_from_the_first_tick_that_it_is_open),
        FIXTURE_TEST(the_audience_claps_and_boos_and_then_settles),
        FIXTURE_TEST(a_nudge_swings_only_the_scenery_that_is_near),
        FIXTURE_TEST(the_lowered_curtain_hides_everything),
        FIXTURE_TEST(a_trapdoor_swings_shut),
        FIXTURE_TEST(the_backdrop_is_a_wood_or_a_palace_as_the_gold_or_the_blue_flats_are_in),
        FIXTURE_TEST(a_hit_shakes_the_camera_unless_shake_is_off),
        FIXTURE_TEST(with_flashes_off_invulnerability_does_not_flicker),
        FIXTURE_TEST(a_ghost_is_seen_for_the_frame_that_it_is_given),
        FIXTURE_TEST(ground_with_air_all_round_it_hangs_on_ropes),
        FIXTURE_TEST(in_high_contrast_floors_are_white_on_dark_and_veils_look_solid),
        FIXTURE_TEST(no_chalk_mark_of_the_show_takes_over_sixty_draw_calls),
        FIXTURE_TEST(in_high_contrast_the_ground_does_not_change_with_the_flats),
    };
    shared_canvas = test_canvas_create(CANVAS_WIDTH, CANVAS_HEIGHT);
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    canvas_destroy(shared_canvas);
    return failed;
}
