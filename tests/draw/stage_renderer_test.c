#include "canvas_fixture.h"

#include "content/content.h"
#include "draw/picture/stage_picture.h"
#include "draw/scenery/stage_view.h"

enum { FLOOR_ROW = 14, FLOOR_Y = FLOOR_ROW * TILE_PIXELS, SCREEN_TILES = 32 * 18 };

// The rehearsal stage, with tiles of its own for a test to change.
typedef struct {
    Canvas *canvas;
    StageRenderer *theatre;
    Content *content;
    Level level;
    uint8_t tiles[SCREEN_TILES];
    Frame frame;
    double seconds;
} Editor;

static void stand_at(Editor *editor, const Level *level, Point feet)
{
    Error error = {0};
    Rules rules = {&editor->content->tuning, &editor->content->cast, level};
    assert_true(stage_picture_make_frame(&rules, 1, feet, &editor->frame, &error));
}

static int open_bench(void **state)
{
    Error error = {0};
    Editor *editor = *state = calloc(1, sizeof *editor);
    editor->canvas = test_canvas_create(CANVAS_WIDTH, CANVAS_HEIGHT);
    editor->theatre = stage_renderer_create(editor->canvas, &error);
    editor->content = content_load(&error);
    assert_string_equal(error.text, "");
    editor->level = *editor->content->playlist.rehearsal;
    assert_int_equal(editor->level.width * editor->level.height, SCREEN_TILES);
    editor->level.tiles = memcpy(editor->tiles, editor->level.tiles, SCREEN_TILES);
    stand_at(editor, &editor->level, (Point){PX(700), PX(FLOOR_Y)});
    memset(editor->frame.tableau.actors, 0, sizeof editor->frame.tableau.actors);
    return 0;
}

static int close_bench(void **state)
{
    Editor *editor = *state;
    stage_renderer_destroy(editor->theatre);
    canvas_destroy(editor->canvas);
    content_destroy(editor->content);
    free(editor);
    return 0;
}

// Draws once now, and then at each tenth of a second for so many more.
static void show(Editor *editor, int tenths)
{
    for (int step = 0; step <= tenths; step++) {
        Error error = {0};
        editor->seconds += step ? 0.1 : 0;
        canvas_begin(editor->canvas);
        assert_true(stage_renderer_draw(editor->theatre, &editor->frame, 1 + editor->seconds, &error));
        editor->frame.event_count = 0;
    }
}

static SDL_Surface *look_at(Editor *editor, SDL_Rect part)
{
    show(editor, 0);
    SDL_Surface *whole = canvas_capture(editor->canvas);
    SDL_Surface *piece = SDL_CreateRGBSurfaceWithFormat(0, part.w, part.h, 32, SDL_PIXELFORMAT_RGB888);
    SDL_BlitSurface(whole, &part, piece, NULL);
    SDL_FreeSurface(whole);
    return piece;
}

static int brightness_at(Editor *editor, int x, int y)
{
    show(editor, 0);
    return colour_distance(canvas_at(editor->canvas, x, y), 0);
}

static void lay(Editor *editor, Tile tile, int column, int columns, int rows_high)
{
    for (int row = FLOOR_ROW - rows_high; row < FLOOR_ROW; row++)
        memset(editor->tiles + row * editor->level.width + column, (int)tile, (size_t)columns);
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
    Editor *editor = *state;
    const SDL_Point behind = {1030, 470};
    editor->level.rooms[0].dark = true;
    lay(editor, TILE_EMPTY, 17, 10, 6);
    int lit = brightness_at(editor, behind.x, behind.y);
    lay(editor, TILE_SOLID, 21, 1, 6);
    int shaded = brightness_at(editor, behind.x, behind.y);
    editor->frame.role = ROLE_UNDERSTUDY;
    int dimmed = brightness_at(editor, behind.x, behind.y);
    assert_in_range(shaded, 0, 85);
    assert_in_range(dimmed, shaded + 30, lit - 30);
}

static void a_veil_passes_for_ground_until_she_is_in_it(void **state)
{
    Editor *editor = *state;
    const SDL_Rect wall = {780, 380, 280, 200};
    lay(editor, TILE_SOLID, 20, 6, 4);
    SDL_Surface *solid = look_at(editor, wall);
    lay(editor, TILE_VEIL, 20, 4, 3);
    assert_in_range(pictures_differ(solid, look_at(editor, wall)), 50, 700);

    const SDL_Rect inside = {890, 450, 60, 60};
    SDL_Surface *shut = look_at(editor, inside);
    editor->frame.tableau.tansy.body.at.x = PX(810);
    show(editor, 5);
    assert_in_range(pictures_differ(shut, look_at(editor, inside)), inside.w * inside.h / 2,
                    inside.w * inside.h);
}

static void ground_with_air_all_round_it_hangs_on_ropes(void **state)
{
    Editor *editor = *state;
    const SDL_Rect above = {800, 300, 120, 130};
    lay(editor, TILE_SOLID, 20, 3, 3);
    SDL_Surface *standing = look_at(editor, above);
    lay(editor, TILE_EMPTY, 20, 3, 2);
    assert_in_range(pictures_differ(standing, look_at(editor, above)), 200, 2000);
    lay(editor, TILE_EMPTY, 20, 3, 3);
}

static void by_the_sea_only_a_dip_with_a_floor_has_a_wall_behind_it(void **state)
{
    Editor *editor = *state;
    const SDL_Rect dip = {850, FLOOR_Y - 58, 100, 40};
    strcpy(editor->level.rooms[0].set, "sea");
    lay(editor, TILE_SOLID, 20, 1, 2);
    lay(editor, TILE_SOLID, 25, 1, 2);
    SDL_Surface *safe = look_at(editor, dip);
    editor->tiles[FLOOR_ROW * editor->level.width + 24] = TILE_EMPTY;
    assert_in_range(pictures_differ(safe, look_at(editor, dip)), dip.w * dip.h / 4, dip.w * dip.h);
}

static void every_machine_shows_its_warning(void **state)
{
    Editor *editor = *state;
    static const ThingKind MACHINES[] = {THING_TRAPDOOR, THING_SANDBAG, THING_WIND, THING_WING_DOOR};
    const SDL_Rect opening = {80, 90, 1120, 470};
    Tableau *tableau = &editor->frame.tableau;
    tableau->tick = 100;
    for (int i = 0; i < COUNT_OF(MACHINES); i++) {
        tableau->triggers[0] = (Trigger){0};
        SDL_Surface *idle = look_at(editor, opening);
        tableau->triggers[0] =
            (Trigger){first_thing(&editor->level, MACHINES[i]), .since = tableau->tick - 10};
        assert_in_range(pictures_differ(idle, look_at(editor, opening)), 400, 20000);
    }
}

static void a_trapdoor_looks_open_from_the_tick_that_it_would_swallow(void **state)
{
    Editor *editor = *state;
    int32_t trapdoor = first_thing(&editor->level, THING_TRAPDOOR);
    int middle = fixed_to_pixels(box_centre(editor->level.things[trapdoor].box).x);
    Tableau *tableau = &editor->frame.tableau;
    assert_in_range(brightness_at(editor, middle - 20, FLOOR_Y - 8), 110, 255);
    tableau->tick = 1 + editor->content->tuning.machinery.warn_ticks;
    tableau->triggers[0] = (Trigger){trapdoor, .since = 1};
    assert_in_range(brightness_at(editor, middle - 20, FLOOR_Y - 8), 0, 80);
}

static void a_trapdoor_swings_shut(void **state)
{
    Editor *editor = *state;
    const MachineryTuning *tuning = &editor->content->tuning.machinery;
    int32_t trapdoor = first_thing(&editor->level, THING_TRAPDOOR);
    int middle = fixed_to_pixels(box_centre(editor->level.things[trapdoor].box).x);
    Tableau *tableau = &editor->frame.tableau;
    tableau->triggers[0] = (Trigger){trapdoor, .since = 1};
    tableau->tick = 2 + tuning->warn_ticks + tuning->trapdoor_ticks;
    assert_in_range(brightness_at(editor, middle - 20, FLOOR_Y - 8), 0, 80);
    tableau->tick += 12;
    assert_in_range(brightness_at(editor, middle - 20, FLOOR_Y - 8), 110, 255);
}

// Two ticks after a blow on her, far from the scraps that it throws.
static SDL_Surface *look_after_blow(Editor *editor, bool struck, SDL_Rect part)
{
    editor->frame.tableau.cut++;
    editor->frame.events[0] = (Event){.kind = EVENT_HURT, .x = 700, .y = 500};
    editor->frame.event_count = struck;
    show(editor, 0);
    editor->frame.tableau.tick += 2;
    SDL_Surface *picture = look_at(editor, part);
    editor->frame.tableau.tick -= 2;
    return picture;
}

static void a_blow_shakes_the_stage_unless_the_player_would_rather_not(void **state)
{
    Editor *editor = *state;
    const SDL_Rect part = {100, 400, 300, 170};
    for (int still = 0; still < 2; still++) {
        stage_renderer_options(editor->theatre)->no_shake = still;
        SDL_Surface *calm = look_after_blow(editor, false, part);
        assert_int_equal(pictures_differ(calm, look_after_blow(editor, true, part)) == 0, still);
    }
}

static void without_flashes_her_grace_does_not_flicker(void **state)
{
    Editor *editor = *state;
    editor->frame.tableau.tansy.grace_until = 1000;
    for (int steady = 0; steady < 2; steady++) {
        int least = 255;
        int most = 0;
        stage_renderer_options(editor->theatre)->no_flashes = steady;
        for (int step = 0; step < 7; step++) {
            editor->frame.tableau.tick += 3;
            show(editor, 0);
            int blue = (int)(canvas_at(editor->canvas, 700, FLOOR_Y - 30) & 255);
            least = SDL_min(least, blue);
            most = SDL_max(most, blue);
        }
        assert_int_equal(most - least < 25, steady);
    }
}

static void in_high_contrast_floors_are_white_on_dark_and_veils_keep_their_secret(void **state)
{
    Editor *editor = *state;
    const int top = FLOOR_Y - 4 * TILE_PIXELS;
    stage_renderer_options(editor->theatre)->high_contrast = true;
    lay(editor, TILE_VEIL, 22, 3, 4);
    assert_in_range(brightness_at(editor, 930, top - 40), 0, 70);
    assert_in_range(brightness_at(editor, 930, top + 1), 250, 255);
    assert_in_range(brightness_at(editor, 930, FLOOR_Y + 1), 0, 240);
}

static void a_ghost_is_seen_for_the_frame_that_it_is_given(void **state)
{
    Editor *editor = *state;
    const SDL_Rect part = {850, FLOOR_Y - 110, 100, 110};
    Frame ghost = editor->frame;
    ghost.tableau.tansy.body.at.x = PX(900);
    stage_renderer_set_ghost(editor->theatre, &ghost);
    SDL_Surface *haunted = look_at(editor, part);
    assert_in_range(pictures_differ(haunted, look_at(editor, part)), 500, 6000);
}

// The same moment, in a second theatre in which nothing has happened.
static int change_made_by(Editor *editor, Event event, SDL_Rect part, int tenths)
{
    Editor *quiet;
    open_bench((void **)&quiet);
    quiet->seconds = editor->seconds;
    editor->frame.events[0] = event;
    editor->frame.event_count = 1;
    show(editor, tenths);
    show(quiet, tenths);
    int changed = pictures_differ(look_at(editor, part), look_at(quiet, part));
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
    Editor *editor = *state;
    SDL_Surface *pictures[2];
    for (int i = 0; i < 2; i++) {
        canvas_begin(editor->canvas);
        shape_rect(editor->canvas, CANVAS_WHOLE, i ? COLOUR_WHITE : COLOUR_TEAL);
        stage_renderer_draw_curtain(editor->theatre, 1, 0);
        pictures[i] = canvas_capture(editor->canvas);
    }
    assert_int_equal(pictures_differ(pictures[0], pictures[1]), 0);
}

static void no_chalk_mark_of_the_show_takes_over_sixty_draw_calls(void **state)
{
    Editor *editor = *state;
    for (int32_t act = 0; act < editor->content->playlist.act_count; act++) {
        const Level *level = editor->content->playlist.acts[act];
        for (const Thing *thing = level->things; thing < level->things + level->thing_count; thing++) {
            if (thing->kind != THING_CHALK_MARK && thing->kind != THING_START)
                continue;
            stand_at(editor, level, box_feet(thing->box));
            show(editor, 0);
            assert_in_range(canvas_stats(editor->canvas).draw_calls, 1, 60);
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
