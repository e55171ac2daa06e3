#include "canvas_fixture.h"

#include "draw/layout_check.h"
#include "draw/text.h"
#include "draw/visual_options.h"

#include <limits.h>
#include <locale.h>

static const TextStyle LABEL = {.face = FACE_LABEL, .size = 40, .colour = RGB_INIT(0xFFFFFF)};

static SDL_Surface *picture_of(Canvas *canvas, const char *text)
{
    canvas_begin(canvas);
    text_draw(canvas, text, (Vec){100, 100}, LABEL);
    return canvas_capture(canvas);
}

static void a_line_sits_on_its_baseline_where_it_was_measured(void **unused)
{
    (void)unused;
    Canvas *canvas = test_canvas_create(1280, 720);
    for (Align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
        TextStyle style = LABEL;
        style.align = align;
        canvas_begin(canvas);
        int width = (int)text_draw(canvas, "The Matinée", (Vec){600, 300}, style);
        SDL_Rect painted = canvas_painted(canvas);
        assert_in_range(painted.w, width - 5, width + 2);
        assert_in_range(painted.x + width * (int)align / 2, 598, 604);
        assert_in_range(painted.y + painted.h, 300, 302);
    }
    canvas_destroy(canvas);
}

static void a_line_is_as_long_in_any_window_and_shrinks_to_fit(void **unused)
{
    (void)unused;
    Canvas *small = test_canvas_create(960, 540);
    Canvas *large = test_canvas_create(1920, 1080);
    assert_float_equal(text_width(small, "Raise the curtain", LABEL),
                       text_width(large, "Raise the curtain", LABEL), 0);
    TextStyle squeezed = LABEL;
    squeezed.fit = 200;
    text_draw(large, "Raise the curtain", (Vec){100, 100}, squeezed);
    assert_in_range(canvas_painted(large).w, 294, 301);
    canvas_destroy(small);
    canvas_destroy(large);
}

static void pairs_are_kerned_but_figures_keep_their_columns(void **unused)
{
    (void)unused;
    Canvas *canvas = test_canvas_create(128, 72);
    for (Face face = 0; face < FACE_COUNT; face++) {
        TextStyle style = {.face = face, .size = 100};
        assert_true(text_width(canvas, "Way", style) < text_width(canvas, "ayW", style) - 3);
    }
    TextStyle italic = {.face = FACE_ITALIC, .size = 100};
    assert_true(text_width(canvas, "t 1", italic) > text_width(canvas, "1 t", italic) + 5);
    TextStyle figures = {.face = FACE_FIGURES, .size = 100};
    assert_float_equal(text_width(canvas, "1,174", figures), text_width(canvas, "8,000", figures), 1);
    canvas_destroy(canvas);
}

static void labels_are_capitals_and_borrow_the_letters_that_they_lack(void **unused)
{
    (void)unused;
    Canvas *canvas = test_canvas_create(1280, 720);
    SDL_Surface *lower = picture_of(canvas, "été жар");
    assert_int_equal(pictures_differ(lower, picture_of(canvas, "ÉTÉ ЖАР")), 0);
    // Two missing letters would both be the same empty box.
    SDL_Surface *times = picture_of(canvas, "×");
    assert_true(pictures_differ(times, picture_of(canvas, "☂")) > 50);
    canvas_destroy(canvas);
}

static void every_face_draws_the_letters_of_latin_greek_and_cyrillic_names(void **unused)
{
    (void)unused;
    static const uint32_t RANGES[][2] = {{0xC0, 0x17F},  {0x218, 0x21B}, {0x388, 0x38A}, {0x38E, 0x3A1},
                                         {0x3A3, 0x3CE}, {0x400, 0x45F}, {0x490, 0x49B}, {0x1EA0, 0x1EF9}};
    Canvas *canvas = test_canvas_create(128, 72);
    assert_non_null(setlocale(LC_CTYPE, "C.UTF-8"));
    for (Face face = 0; face < FACE_COUNT; face++) {
        TextStyle style = {.face = face, .size = 300, .colour = COLOUR_WHITE};
        for (int range = 0; range < COUNT_OF(RANGES); range++)
            for (uint32_t letter = RANGES[range][0]; letter <= RANGES[range][1]; letter++) {
                char text[MB_LEN_MAX + 1] = "";
                assert_true(wctomb(text, (wchar_t)letter) > 1);
                canvas_begin(canvas);
                text_draw(canvas, "\U0010FFFD", (Vec){200, 500}, style);
                SDL_Surface *missing = canvas_capture(canvas);
                canvas_begin(canvas);
                text_draw(canvas, text, (Vec){200, 500}, style);
                if (pictures_differ(missing, canvas_capture(canvas)) == 0 || canvas_painted(canvas).h < 8)
                    fail_msg("face %d does not draw %s", face, text);
            }
    }
    canvas_destroy(canvas);
}

// The system needs a CJK font; on Debian, `./run test` installs fonts-droid-fallback.
static void a_system_font_draws_the_characters_that_ours_lack(void **unused)
{
    (void)unused;
    Canvas *canvas = test_canvas_create(1280, 720);
    const char *const characters[] = {"山", "田", "あ", "\U0010FFFD"};
    for (int i = 0; i < COUNT_OF(characters); i++)
        for (int other = 0; other < i; other++) {
            SDL_Surface *first = picture_of(canvas, characters[i]);
            if (pictures_differ(first, picture_of(canvas, characters[other])) < 50)
                fail_msg("%s is drawn as a box: is a CJK font installed?", characters[other]);
        }
    canvas_begin(canvas);
    int width = (int)text_draw(canvas, "山田", (Vec){100, 100}, LABEL);
    SDL_Rect painted = canvas_painted(canvas);
    assert_in_range(painted.w, width - 12, width);
    assert_in_range(painted.y + painted.h, 98, 106);
    canvas_destroy(canvas);
}

static void with_no_system_fonts_a_missing_character_is_a_box(void **unused)
{
    (void)unused;
    Error error = {0};
    const char *empty = "<fontconfig><cachedir>" BIN_DIR "/../test-share</cachedir></fontconfig>";
    assert_true(folder_make(BIN_DIR "/../test-share", &error));
    assert_true(file_write(BIN_DIR "/../test-share/no-fonts.conf", empty, strlen(empty), &error));
    setenv("FONTCONFIG_FILE", BIN_DIR "/../test-share/no-fonts.conf", 1);
    Canvas *canvas = test_canvas_create(1280, 720);
    SDL_Surface *first = picture_of(canvas, "山");
    unsetenv("FONTCONFIG_FILE");
    assert_true(canvas_painted(canvas).h > 8);
    assert_int_equal(pictures_differ(first, picture_of(canvas, "田")), 0);
    canvas_destroy(canvas);
}

static void the_layout_check_finds_each_way_of_not_fitting(void **unused)
{
    (void)unused;
    Canvas *canvas = test_canvas_create(128, 72);
    LayoutCheck check;
    TextStyle squeezed = LABEL;
    squeezed.fit = 60;
    layout_check_attach(canvas, &check);
    layout_check_add_panel(canvas, (Rect){0, 0, 300, 300});
    text_draw(canvas, "fits", (Vec){10, 50}, LABEL);
    assert_int_equal(check.fault_count, 0);
    text_draw(canvas, "over", (Vec){20, 60}, LABEL);
    text_draw(canvas, "too wide", (Vec){150, 150}, LABEL);
    text_draw(canvas, "squeezed", (Vec){10, 250}, squeezed);
    text_draw(canvas, "edge", (Vec){1250, 250}, LABEL);
    assert_string_equal(check.faults, "\"over\" runs into fits\n\"too wide\" runs off its panel\n"
                                      "\"squeezed\" is shrunk too far\n\"edge\" runs off the canvas\n");
    canvas_begin(canvas);
    assert_int_equal(check.fault_count, 0);
    canvas_destroy(canvas);
}

static void signs_name_the_players_own_keys(void **unused)
{
    (void)unused;
    VisualOptions options = {.keys = {[SIGN_KEY_JUMP] = "A", [SIGN_KEY_DUCK] = "{jump}"}};
    assert_string_equal(sign_text_localise(&options, "Keep Up held: glide").text, "Keep A held: glide");
    assert_string_equal(sign_text_localise(&options, "Up with {duck}, {use} and {%s").text,
                        "Up with {jump}, Enter and {%s");
    options.glide_toggles = true;
    assert_string_equal(sign_text_localise(&options, "Keep Up held: glide").text,
                        "In the air,\nA again: glide");
}

static void bad_bytes_show_as_replacements(void **unused)
{
    (void)unused;
    Canvas *canvas = test_canvas_create(1280, 720);
    SDL_Surface *broken = picture_of(canvas, "x\xFFy\xE2\x82");
    assert_int_equal(pictures_differ(broken, picture_of(canvas, "x\uFFFDy\uFFFD")), 0);
    canvas_destroy(canvas);
}

static void wrapping_keeps_within_the_width(void **unused)
{
    (void)unused;
    Canvas *canvas = test_canvas_create(1280, 720);
    float two_words = text_width(canvas, "one one", LABEL) + 1;
    assert_int_equal(text_count_lines(canvas, "one one one one one", two_words, LABEL), 3);
    assert_int_equal(text_count_lines(canvas, "one\n\none", two_words, LABEL), 3);
    assert_int_equal(text_count_lines(canvas, "", two_words, LABEL), 0);
    assert_int_equal(text_count_lines(canvas, "née", 1, LABEL), 3);
    assert_true(text_draw_wrapped(canvas, "Anunbrokenandverylongname", (Vec){0, 50}, 200, 44, LABEL) > 2);
    assert_in_range(canvas_painted(canvas).w, 150, 200);
    canvas_destroy(canvas);
}

static void text_still_shows_after_the_glyph_cache_overflows(void **unused)
{
    (void)unused;
    Canvas *canvas = test_canvas_create(1280, 720);
    SDL_Surface *before = picture_of(canvas, "Zany");
    for (int letter = 0; letter < 3300; letter++) {
        char text[] = {(char)0xE2, (char)(0x80 + letter / 64), (char)(0x80 + letter % 64), 0};
        text_draw(canvas, text, (Vec){9, 9}, (TextStyle){.size = 6, .colour = COLOUR_CREAM});
    }
    assert_int_equal(pictures_differ(before, picture_of(canvas, "Zany")), 0);
    canvas_begin(canvas);
    text_draw(canvas, "Quick", (Vec){100, 100}, LABEL);
    assert_true(canvas_painted(canvas).w > 100);
    canvas_destroy(canvas);
}

static SDL_Rect painted_by(Canvas *canvas, char letter, Face face)
{
    canvas_begin(canvas);
    text_draw(canvas, (char[]){letter, '\0'}, (Vec){200, 400},
              (TextStyle){.face = face, .size = 400, .colour = COLOUR_WHITE});
    return canvas_painted(canvas);
}

static void in_every_face_a_figure_stands_on_the_line_and_is_taller_than_an_o(void **unused)
{
    (void)unused;
    Canvas *canvas = test_canvas_create(CANVAS_WIDTH / 4, CANVAS_HEIGHT / 4);
    int small_letter = painted_by(canvas, 'o', FACE_ITALIC).h;
    for (Face face = 0; face < FACE_COUNT; face++)
        for (const char *digit = "0123456789"; *digit; digit++) {
            SDL_Rect painted = painted_by(canvas, *digit, face);
            assert_in_range(painted.y + painted.h, 98, 104);
            assert_in_range(painted.h, small_letter * 5 / 4, 2 * small_letter);
        }
    canvas_destroy(canvas);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_line_sits_on_its_baseline_where_it_was_measured),
        cmocka_unit_test(a_line_is_as_long_in_any_window_and_shrinks_to_fit),
        cmocka_unit_test(pairs_are_kerned_but_figures_keep_their_columns),
        cmocka_unit_test(labels_are_capitals_and_borrow_the_letters_that_they_lack),
        cmocka_unit_test(bad_bytes_show_as_replacements),
        cmocka_unit_test(every_face_draws_the_letters_of_latin_greek_and_cyrillic_names),
        cmocka_unit_test(a_system_font_draws_the_characters_that_ours_lack),
        cmocka_unit_test(with_no_system_fonts_a_missing_character_is_a_box),
        cmocka_unit_test(the_layout_check_finds_each_way_of_not_fitting),
        cmocka_unit_test(signs_name_the_players_own_keys),
        cmocka_unit_test(wrapping_keeps_within_the_width),
        cmocka_unit_test(text_still_shows_after_the_glyph_cache_overflows),
        cmocka_unit_test(in_every_face_a_figure_stands_on_the_line_and_is_taller_than_an_o),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
