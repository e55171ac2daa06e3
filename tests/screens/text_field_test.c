// Editing a line of text. The clipboard is that of SDL's dummy video driver, and the IME's events are made
// up.
#include "base/random.h"
#include "base/text.h"
#include "keys.h"
#include "screens/ui/text_field.h"
#include "support/testing.h"

#define KEY(name) SDL_SCANCODE_##name

typedef struct {
    char text[24];
    TextField field;
} Fixture;

static void start(Fixture *fixture, const char *text, TextKind kind)
{
    *fixture = (Fixture){0};
    SDL_strlcpy(fixture->text, text, sizeof fixture->text);
    text_field_attach(&fixture->field, fixture->text, sizeof fixture->text, kind);
}

static bool press(Fixture *fixture, SDL_Scancode key, int modifiers)
{
    SDL_Event event = key_event(key, true);
    event.key.keysym.mod = (Uint16)modifiers;
    return text_field_handle_event(&fixture->field, &event);
}

static void type(Fixture *fixture, const char *text)
{
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    assert_true(text_field_handle_event(&fixture->field, &event));
}

static void compose(Fixture *fixture, const char *text)
{
    SDL_Event event = {.type = SDL_TEXTEDITING};
    SDL_strlcpy(event.edit.text, text, sizeof event.edit.text);
    assert_true(text_field_handle_event(&fixture->field, &event));
}

static void a_slip_is_corrected_at_the_caret(void **unused)
{
    (void)unused;
    Fixture fixture;
    start(&fixture, "été.tst", TEXT_PLAIN);
    press(&fixture, KEY(LEFT), KMOD_NONE);
    press(&fixture, KEY(LEFT), KMOD_NONE);
    type(&fixture, "e");
    assert_string_equal(fixture.text, "été.test");
    press(&fixture, KEY(HOME), KMOD_NONE);
    press(&fixture, KEY(DELETE), KMOD_NONE);
    press(&fixture, KEY(RIGHT), KMOD_NONE);
    press(&fixture, KEY(RIGHT), KMOD_NONE);
    press(&fixture, KEY(BACKSPACE), KMOD_NONE);
    press(&fixture, KEY(END), KMOD_NONE);
    type(&fixture, ":7");
    assert_string_equal(fixture.text, "t.test:7");
    press(&fixture, KEY(BACKSPACE), KMOD_LCTRL);
    assert_string_equal(fixture.text, "");
}

static void a_selection_is_replaced_cut_and_pasted(void **unused)
{
    (void)unused;
    Fixture fixture;
    start(&fixture, "one.test", TEXT_PLAIN);
    press(&fixture, KEY(LEFT), KMOD_LCTRL | KMOD_LSHIFT);
    press(&fixture, KEY(X), KMOD_LCTRL);
    assert_string_equal(fixture.text, "one.");
    press(&fixture, KEY(HOME), KMOD_NONE);
    press(&fixture, KEY(V), KMOD_LCTRL);
    assert_string_equal(fixture.text, "testone.");
    press(&fixture, KEY(A), KMOD_LCTRL);
    type(&fixture, "x");
    assert_string_equal(fixture.text, "x");
}

static void shortcuts_work_on_a_cyrillic_layout(void **unused)
{
    (void)unused;
    Fixture fixture;
    start(&fixture, "old", TEXT_PLAIN);
    SDL_SetClipboardText(" new\u00A0\n");
    SDL_Event select_all = layout_key_event(KEY(A), u'ф', KMOD_LCTRL, true);
    SDL_Event paste = layout_key_event(KEY(V), u'м', KMOD_LCTRL, true);
    text_field_handle_event(&fixture.field, &select_all);
    text_field_handle_event(&fixture.field, &paste);
    assert_string_equal(fixture.text, "new");
}

static void the_keypad_edits_without_num_lock_and_types_with_it(void **unused)
{
    (void)unused;
    Fixture fixture;
    start(&fixture, "abc", TEXT_PLAIN);
    press(&fixture, KEY(KP_4), KMOD_NONE);
    press(&fixture, KEY(KP_PERIOD), KMOD_NONE);
    assert_string_equal(fixture.text, "ab");
    assert_true(press(&fixture, KEY(KP_4), KMOD_NUM));
    type(&fixture, "4");
    assert_string_equal(fixture.text, "ab4");
    assert_false(press(&fixture, KEY(KP_2), KMOD_NONE));
    assert_false(press(&fixture, KEY(KP_ENTER), KMOD_NUM));
}

static void an_ime_has_the_keys_until_it_commits_or_is_cancelled(void **unused)
{
    (void)unused;
    Fixture fixture;
    start(&fixture, "a", TEXT_PLAIN);
    compose(&fixture, "やまだ");
    assert_true(press(&fixture, KEY(BACKSPACE), KMOD_NONE) && press(&fixture, KEY(RETURN), KMOD_NONE));
    assert_string_equal(fixture.text, "a");
    type(&fixture, "山田");
    assert_string_equal(fixture.text, "a山田");
    assert_false(press(&fixture, KEY(RETURN), KMOD_NONE));
    compose(&fixture, "た");
    assert_true(press(&fixture, KEY(ESCAPE), KMOD_NONE));
    assert_false(press(&fixture, KEY(ESCAPE), KMOD_NONE));
    assert_string_equal(fixture.text, "a山田");
}

static void a_password_keeps_its_spaces_and_cannot_be_copied(void **unused)
{
    (void)unused;
    Fixture fixture;
    start(&fixture, "", TEXT_PASSWORD);
    SDL_SetClipboardText(" pear ");
    press(&fixture, KEY(V), KMOD_LCTRL);
    type(&fixture, "tree");
    press(&fixture, KEY(A), KMOD_LCTRL);
    press(&fixture, KEY(C), KMOD_LCTRL);
    press(&fixture, KEY(V), KMOD_LCTRL);
    assert_string_equal(fixture.text, " pear ");
}

static void only_whole_printable_characters_are_inserted(void **unused)
{
    (void)unused;
    char text[6] = "";
    TextField field = {0};
    text_field_attach(&field, text, sizeof text, TEXT_PLAIN);
    text_field_insert(&field, " \ta\n\xFF"
                              "é€");
    assert_string_equal(text, "aé");
    text_field_backspace(&field);
    assert_string_equal(text, "a");
}

static void any_editing_leaves_valid_text_that_fits(void **unused)
{
    (void)unused;
    static const SDL_Scancode KEYS[] = {KEY(LEFT),      KEY(RIGHT), KEY(HOME), KEY(END), KEY(DELETE),
                                        KEY(BACKSPACE), KEY(A),     KEY(C),    KEY(X),   KEY(V)};
    static const int MODIFIERS[] = {KMOD_NONE, KMOD_LSHIFT, KMOD_LCTRL, KMOD_LCTRL | KMOD_LSHIFT};
    static const char *const TYPED[] = {"a", " ", ".", "é", "山田", "🎭", "\x1B", "\x80\x80", "\xE2\x82"};
    Random random = {11};
    Fixture fixture;
    start(&fixture, "", TEXT_PLAIN);
    for (int step = 0; step < 20000; step++) {
        // The owner may change the text between two events.
        if (random_below(&random, 50) == 0)
            SDL_strlcpy(fixture.text, random_below(&random, 2) ? "abcdef" : "山田", sizeof fixture.text);
        text_field_attach(&fixture.field, fixture.text, sizeof fixture.text, TEXT_PLAIN);
        if (random_below(&random, 2))
            type(&fixture, TYPED[random_below(&random, COUNT_OF(TYPED))]);
        else
            press(&fixture, KEYS[random_below(&random, COUNT_OF(KEYS))],
                  MODIFIERS[random_below(&random, COUNT_OF(MODIFIERS))]);
        assert_true(strlen(fixture.text) < sizeof fixture.text && text_is_printable(fixture.text));
    }
}

static int start_video(void **unused)
{
    (void)unused;
    SDL_setenv("SDL_VIDEODRIVER", "dummy", true);
    return SDL_Init(SDL_INIT_VIDEO);
}

static int stop_video(void **unused)
{
    (void)unused;
    SDL_Quit();
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slip_is_corrected_at_the_caret),
        cmocka_unit_test(a_selection_is_replaced_cut_and_pasted),
        cmocka_unit_test(shortcuts_work_on_a_cyrillic_layout),
        cmocka_unit_test(the_keypad_edits_without_num_lock_and_types_with_it),
        cmocka_unit_test(an_ime_has_the_keys_until_it_commits_or_is_cancelled),
        cmocka_unit_test(a_password_keeps_its_spaces_and_cannot_be_copied),
        cmocka_unit_test(only_whole_printable_characters_are_inserted),
        cmocka_unit_test(any_editing_leaves_valid_text_that_fits),
    };
    return cmocka_run_group_tests(tests, start_video, stop_video);
}
