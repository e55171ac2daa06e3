#include "canvas_fixture.h"

#include "base/random.h"
#include "draw/shapes.h"
#include "draw/sprite.h"
#include "draw/text.h"

#define SQUARES                                                                                              \
    "<svg width='40' height='20' viewBox='0 0 80 40' data-anchor='40,40'>"                                   \
    "<g id='left'><path d='M0,0 h40 v40 h-40Z' fill='#FF0000'/></g>"                                         \
    "<g id='right'><path d='M40,0 h40 v40 h-40Z' fill='#00FF00'/></g>"                                       \
    "<g id='spare-display' display='none'><path d='M0,0 h80 v40 h-80Z' fill='#FFFFFF'/></g></svg>"

static Sprite *squares(Canvas *canvas, const char *group)
{
    Error error = {0};
    test_art_write("canvas", "squares.svg", SQUARES);
    Sprite *sprite = sprite_load_group(canvas, "squares.svg", group, 1, &error);
    assert_string_equal(error.text, "");
    return sprite;
}

static void assert_painted(Canvas *canvas, int x, int y, int width, int height)
{
    SDL_Rect painted = canvas_painted(canvas);
    assert_int_equal(painted.x, x);
    assert_int_equal(painted.y, y);
    assert_int_equal(painted.w, width);
    assert_int_equal(painted.h, height);
    canvas_begin(canvas);
}

static void the_stage_is_letterboxed_and_nothing_spills(void **unused)
{
    (void)unused;
    Canvas *canvas = test_canvas_create(640, 600);
    shape_rect(canvas, (Rect){-500, -500, 3000, 3000}, COLOUR_WHITE);
    assert_painted(canvas, 0, 120, 640, 360);
    Vec corner = canvas_from_window(canvas, 640, 480);
    assert_float_equal(corner.x, CANVAS_WIDTH, 0.01);
    assert_float_equal(corner.y, CANVAS_HEIGHT, 0.01);
    canvas_destroy(canvas);
}

static void a_frames_sides_are_equally_thick_in_a_small_window(void **unused)
{
    (void)unused;
    Canvas *canvas = test_canvas_create(896, 504);
    for (int place = 100; place < 110; place++) {
        shape_frame(canvas, (Rect){(float)place, (float)place, 43, 43}, 2, COLOUR_WHITE);
        SDL_Rect box = canvas_painted(canvas);
        SDL_Surface *picture = canvas_capture(canvas);
        int across = 0;
        int down = 0;
        for (int step = 0; step < box.w; step++) {
            across += picture_at(picture, box.x + step, box.y + box.h / 2) == 0xFFFFFF;
            down += picture_at(picture, box.x + box.w / 2, box.y + step) == 0xFFFFFF;
        }
        assert_true(across == 2 && down == 2);
        SDL_FreeSurface(picture);
        canvas_begin(canvas);
    }
    canvas_destroy(canvas);
}

static void a_drawing_stands_on_its_anchor_and_is_sharp_at_4k(void **unused)
{
    (void)unused;
    Canvas *canvas = test_canvas_create(3840, 2160);
    sprite_draw(canvas, squares(canvas, NULL), (Placement){.at = {100, 100}});
    assert_int_equal(canvas_at(canvas, 299, 270), 0xFF0000);
    assert_int_equal(canvas_at(canvas, 300, 270), 0x00FF00);
    assert_painted(canvas, 240, 240, 120, 60);
    canvas_destroy(canvas);
}

static void a_group_is_drawn_alone_and_can_be_flipped_and_turned(void **unused)
{
    (void)unused;
    Canvas *canvas = test_canvas_create(1280, 720);
    sprite_draw(canvas, squares(canvas, "left"), (Placement){.at = {100, 100}});
    assert_painted(canvas, 80, 80, 20, 20);
    sprite_draw(canvas, squares(canvas, "left"), (Placement){.at = {100, 100}, .flip = true});
    assert_painted(canvas, 100, 80, 20, 20);
    sprite_draw(canvas, squares(canvas, "right"), (Placement){.at = {100, 100}, .turn = 90, .scale = 2});
    assert_painted(canvas, 100, 100, 40, 40);
    sprite_draw(canvas, squares(canvas, "spare-display"), (Placement){.at = {100, 100}});
    assert_painted(canvas, 80, 80, 40, 20);
    canvas_destroy(canvas);
}

static void tiles_leave_no_seam_at_an_awkward_size(void **unused)
{
    (void)unused;
    Canvas *canvas = test_canvas_create(1111, 625);
    sprite_draw_tiled(canvas, squares(canvas, "spare-display"), CANVAS_WHOLE, (Vec){-13.3F, 7.7F},
                      COLOUR_WHITE);
    SDL_Surface *tiled = canvas_capture(canvas);
    shape_rect(canvas, CANVAS_WHOLE, COLOUR_WHITE);
    assert_int_equal(pictures_differ(tiled, canvas_capture(canvas)), 0);
    canvas_destroy(canvas);
}

static void paint_covers_or_adds_light(void **unused)
{
    (void)unused;
    const uint32_t expected[] = {[BLEND_OVER] = 0xC06030, [BLEND_ADD] = 0xFFA040};
    Canvas *canvas = test_canvas_create(320, 180);
    for (Blend blend = BLEND_OVER; blend <= BLEND_ADD; blend++) {
        canvas_begin(canvas);
        shape_rect(canvas, CANVAS_WHOLE, RGB(0x808040));
        canvas_blend(canvas, blend);
        shape_rect(canvas, CANVAS_WHOLE,
                   colour_faded(blend == BLEND_ADD ? RGB(0xFF4000) : RGB(0xFF4020), 0.5F));
        assert_in_range(colour_distance(canvas_at(canvas, 160, 90), expected[blend]), 0, 2);
    }
    canvas_destroy(canvas);
}

static void a_faint_hollow_shape_is_painted_exactly_once(void **unused)
{
    (void)unused;
    const Vec cup[] = {{100, 100}, {200, 100}, {200, 300}, {300, 300},
                       {300, 100}, {400, 100}, {400, 400}, {100, 400}};
    Canvas *canvas = test_canvas_create(1280, 720);
    Colour faint = colour_faded(COLOUR_WHITE, 0.5F);
    shape_polygon(canvas, cup, 8, faint);
    SDL_Surface *whole = canvas_capture(canvas);
    canvas_begin(canvas);
    shape_rect(canvas, (Rect){100, 100, 100, 200}, faint);
    shape_rect(canvas, (Rect){300, 100, 100, 200}, faint);
    shape_rect(canvas, (Rect){100, 300, 300, 100}, faint);
    assert_int_equal(pictures_differ(whole, canvas_capture(canvas)), 0);
    canvas_destroy(canvas);
}

static void only_what_is_in_view_is_drawn_and_in_one_batch(void **unused)
{
    (void)unused;
    Canvas *canvas = test_canvas_create(1280, 720);
    Sprite *sprite = squares(canvas, NULL);
    for (int i = -1000; i < 1000; i++)
        sprite_draw(canvas, sprite, (Placement){.at = {(float)i * 128 + 64, 100}});
    assert_int_equal(canvas_stats(canvas).commands, 10);
    shape_disc(canvas, (Vec){50, 50}, 9, COLOUR_TEAL);
    text_draw(canvas, "Act I", (Vec){9, 300}, (TextStyle){.size = 20, .colour = COLOUR_CREAM});
    assert_int_equal(canvas_stats(canvas).draw_calls, 1);
    canvas_destroy(canvas);
}

static float anywhere(Random *random, int32_t span)
{
    return (float)random_between(random, -span * 16, span * 16) / 16;
}

static void however_it_is_placed_nothing_leaves_the_clip(void **unused)
{
    (void)unused;
    Canvas *canvas = test_canvas_create(320, 180);
    Sprite *sprite = squares(canvas, NULL);
    canvas_clip(canvas, (Rect){400, 200, 400, 200});
    Random random = {7};
    for (int i = 0; i < 3000; i++) {
        int32_t span = i % 3 ? 900 : 900000;
        Vec at = {anywhere(&random, span), anywhere(&random, span)};
        Vec stretch = {anywhere(&random, 3) / (i % 5 ? 1 : 4000), anywhere(&random, i % 7 ? 3 : 3000)};
        sprite_draw(
            canvas, sprite,
            (Placement){.at = at, .turn = anywhere(&random, 180) * (float)(i % 2), .stretch = stretch});
        sprite_draw_region(canvas, sprite, (Rect){anywhere(&random, 50), anywhere(&random, 50), 30, 30},
                           (Rect){at.x, at.y, 99, 120}, COLOUR_WHITE);
        shape_line(canvas, at, (Vec){anywhere(&random, span), anywhere(&random, span)}, 12, COLOUR_WHITE);
    }
    assert_painted(canvas, 100, 50, 100, 50);
    canvas_destroy(canvas);
}

static void broken_art_is_named_with_its_fault(void **unused)
{
    (void)unused;
    static const char *const faults[][2] = {
        {"<svg width='9' height='9' viewBox='0 0 9 9'>\n<g></svg>", "bad.svg:2: mismatched tag"},
        {"", "bad.svg:1: no element found"},
        {"<svg viewBox='0 0 9 9'></svg>", "a width and a height"},
        {"<svg width='99999' height='9' viewBox='0 0 9 9'></svg>", "from 1 to 4096"},
        {"<svg width='9' height='9'></svg>", "needs a viewBox"},
        {"<svg width='9' height='9' viewBox='0 0 9 9' data-anchor='foot'></svg>", "two numbers"},
        {"<svg width='9' height='9' viewBox='0 0 9 9'><g id='a'/><g id='a'/></svg>", "its own id"},
    };
    Canvas *canvas = test_canvas_create(320, 180);
    Error error = {0};
    for (size_t i = 0; i < SDL_arraysize(faults); i++) {
        test_art_write("canvas", "bad.svg", faults[i][0]);
        assert_null(sprite_load(canvas, "bad.svg", &error));
        assert_fault(&error, faults[i][1]);
    }
    assert_null(sprite_load(canvas, "absent.svg", &error));
    assert_null(sprite_load(canvas, "bad.svg", &error));
    assert_fault(&error, "absent.svg");
    squares(canvas, NULL);
    assert_null(sprite_load_group(canvas, "squares.svg", "middle", 1, &error));
    assert_fault(&error, "squares.svg: there is no top-level group \"middle\"");
    assert_false(canvas_screenshot(canvas, BIN_DIR "/absent/shot.png", &error));
    assert_fault(&error, "absent/shot.png");
    canvas_destroy(canvas);
    assert_null(canvas_create((CanvasOptions){0}, &error));
    assert_fault(&error, "fonts/EBGaramond12-Bold.otf");
}

static void a_resized_window_is_filled_at_once_and_sharp_when_it_settles(void **unused)
{
    (void)unused;
    Canvas *canvas = test_window_create("dummy", "0");
    Sprite *sprite = squares(canvas, NULL);
    sprite_draw(canvas, sprite, (Placement){.at = {100, 100}});
    canvas_present(canvas);
    SDL_SetWindowSize(canvas_window(canvas), 2560, 1440);
    canvas_begin(canvas);
    sprite_draw(canvas, sprite, (Placement){.at = {100, 100}});
    assert_int_equal(canvas_at(canvas, 220, 180), 0x00FF00);
    // Stretched pixels blur the edge between the squares.
    for (uint64_t deadline = SDL_GetTicks64() + 20000; canvas_at(canvas, 199, 180) != 0xFF0000;) {
        assert_true(SDL_GetTicks64() < deadline);
        SDL_Delay(20);
        canvas_begin(canvas);
        sprite_draw(canvas, sprite, (Placement){.at = {100, 100}});
    }
    canvas_present(canvas);
    assert_int_equal(canvas_at(canvas, 199, 180), 0xFF0000);
    assert_int_equal(canvas_at(canvas, 200, 180), 0x00FF00);
    canvas_destroy(canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_stage_is_letterboxed_and_nothing_spills),
        cmocka_unit_test(a_frames_sides_are_equally_thick_in_a_small_window),
        cmocka_unit_test(paint_covers_or_adds_light),
        cmocka_unit_test(a_faint_hollow_shape_is_painted_exactly_once),
        cmocka_unit_test_teardown(a_drawing_stands_on_its_anchor_and_is_sharp_at_4k, test_art_restore),
        cmocka_unit_test_teardown(a_group_is_drawn_alone_and_can_be_flipped_and_turned, test_art_restore),
        cmocka_unit_test_teardown(tiles_leave_no_seam_at_an_awkward_size, test_art_restore),
        cmocka_unit_test_teardown(only_what_is_in_view_is_drawn_and_in_one_batch, test_art_restore),
        cmocka_unit_test_teardown(however_it_is_placed_nothing_leaves_the_clip, test_art_restore),
        cmocka_unit_test_teardown(broken_art_is_named_with_its_fault, test_art_restore),
        cmocka_unit_test_teardown(a_resized_window_is_filled_at_once_and_sharp_when_it_settles,
                                  test_art_restore),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
