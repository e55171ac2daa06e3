#include "keys.h"
#include "screens/playbill/playbill.h"
#include "screens/typing.h"
#include "support/testing.h"

#include <string.h>

typedef struct {
    Content *content;
    Input input;
    Playbill playbill;
    Booking booking;
} Foyer;

static int open_foyer(void **state)
{
    Foyer *foyer = *state = test_calloc(1, sizeof *foyer);
    foyer->content = content_load(&(Error){0});
    input_open(&foyer->input);
    playbill_open(&foyer->playbill, foyer->content, &(Booking){.port = DEFAULT_PORT, .skill = SKILL_AVERAGE});
    return foyer->content == NULL;
}

static int close_foyer(void **state)
{
    content_destroy(((Foyer *)*state)->content);
    test_free(*state);
    return 0;
}

static PlaybillAnswer send(Foyer *foyer, SDL_Event event, Touch touch)
{
    touch.gesture = input_handle(&foyer->input, &event);
    touch.event = &event;
    return playbill_touch(&foyer->playbill, &(Kit){.input = &foyer->input}, &touch, &foyer->booking);
}

// ^ v < > are the arrows, ! is Enter and ~ is Esc.
static PlaybillAnswer press(Foyer *foyer, const char *keys)
{
    static const char SIGNS[] = "^v<>!~";
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_UP,    SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,
                                        SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE};
    PlaybillAnswer answer = PLAYBILL_STAYS;
    for (; *keys; keys++)
        answer = send(foyer, key_event(KEYS[strchr(SIGNS, *keys) - SIGNS], true), (Touch){0});
    return answer;
}

static void type(Foyer *foyer, const char *text)
{
    for (; *text; text++) {
        if (SDL_islower(*text))
            send(foyer, key_event((SDL_Scancode)(SDL_SCANCODE_A + *text - 'a'), true), (Touch){0});
        send(foyer, (SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = {*text}}}, (Touch){0});
    }
}

static void every_way_of_playing_is_a_few_keys_from_the_front(void **state)
{
    static const struct {
        const char *keys;
        Mode mode;
        SeatWish seat;
        bool against_bot, double_bill;
    } WAYS[] = {
        {"!", MODE_SOLO, WISH_HERO},
        {"v!!!", MODE_HOST, WISH_HERO},
        {"v!!v>^!", MODE_HOST, WISH_UNDERSTUDY},
        {"v!vv!!", MODE_COUCH, WISH_HERO},
        {"v!vvv!v!", MODE_HOST, WISH_HERO, false, true},
        {"v!vvv!vv!", MODE_COUCH, WISH_HERO, false, true},
        {"v!vvv!vvv!", MODE_SOLO, WISH_HERO, true, true},
        {"vv!!", MODE_SOLO, WISH_HERO, true},
        {"vv!v!", MODE_SOLO, WISH_UNDERSTUDY, true},
        {"vv!vv!", MODE_SOLO, WISH_UNDERSTUDY},
    };
    Foyer *foyer = *state;
    for (int way = 0; way < COUNT_OF(WAYS); way++) {
        playbill_open(&foyer->playbill, foyer->content, &(Booking){.port = DEFAULT_PORT});
        assert_int_equal(press(foyer, WAYS[way].keys), PLAYBILL_BOOKED);
        assert_int_equal(foyer->booking.mode, WAYS[way].mode);
        assert_int_equal(foyer->booking.seat, WAYS[way].seat);
        assert_int_equal(foyer->booking.against_bot, WAYS[way].against_bot);
        assert_int_equal(foyer->booking.opening.double_bill, WAYS[way].double_bill);
    }
}

static void a_returning_player_can_resume_or_ask_for_a_second_house(void **state)
{
    Foyer *foyer = *state;
    foyer->playbill.saved = (SavedRun){foyer->content->show.acts[1], {.chalk_mark = 9}};
    foyer->playbill.bests.won = true;
    assert_int_equal(press(foyer, "!"), PLAYBILL_BOOKED);
    assert_true(foyer->booking.opening.resumed);
    assert_int_equal(foyer->booking.opening.bookmark.chalk_mark, 9);
    assert_int_equal(press(foyer, "vv!"), PLAYBILL_BOOKED);
    assert_true(foyer->booking.opening.second_house && !foyer->booking.opening.resumed);
    assert_int_equal(press(foyer, "v!!vv>^^!"), PLAYBILL_BOOKED);
    assert_true(foyer->booking.mode == MODE_HOST && foyer->booking.opening.resumed);
}

static void letters_that_steer_are_only_letters_in_an_address(void **state)
{
    Foyer *foyer = *state;
    assert_int_equal(press(foyer, "v!v!!"), PLAYBILL_STAYS);
    type(foyer, " wasdfg.test:7 ");
    assert_int_equal(press(foyer, "v<^!"), PLAYBILL_BOOKED);
    assert_string_equal(foyer->booking.address, "wasdfg.test:7");
    assert_int_equal(foyer->booking.seat, WISH_AUDIENCE);

    playbill_regret(&foyer->playbill, "No answer.");
    press(foyer, "!");
    assert_int_equal(foyer->playbill.page, PAGE_JOIN);
    assert_string_equal(foyer->playbill.form.address, "wasdfg.test:7");
}

static void a_port_that_is_no_port_is_named(void **state)
{
    Foyer *foyer = *state;
    press(foyer, "v!!vvv");
    type(foyer, "0");
    assert_int_equal(press(foyer, "^^^!"), PLAYBILL_STAYS);
    assert_int_equal(foyer->playbill.page, PAGE_REGRET);
    assert_non_null(strstr(foyer->playbill.regret.text, "74900"));
}

static void the_mouse_chooses_only_what_it_is_over(void **state)
{
    Foyer *foyer = *state;
    assert_int_equal(
        send(foyer, (SDL_Event){0}, (Touch){.pointed = true, .clicked = true, .pointer = {100, 580}}),
        PLAYBILL_STAYS);
    assert_int_equal(
        send(foyer, (SDL_Event){0}, (Touch){.pointed = true, .clicked = true, .pointer = {640, 580}}),
        PLAYBILL_QUIT);
}

static void pasting_and_rubbing_out_keep_letters_whole(void **unused)
{
    (void)unused;
    char text[6] = "";
    typing_append(text, sizeof text, " \ta\né€");
    assert_string_equal(text, "aé");
    SDL_Event backspace = key_event(SDL_SCANCODE_BACKSPACE, true);
    typing_touch(text, sizeof text, &backspace);
    assert_string_equal(text, "a");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(every_way_of_playing_is_a_few_keys_from_the_front, open_foyer,
                                        close_foyer),
        cmocka_unit_test_setup_teardown(a_returning_player_can_resume_or_ask_for_a_second_house, open_foyer,
                                        close_foyer),
        cmocka_unit_test_setup_teardown(letters_that_steer_are_only_letters_in_an_address, open_foyer,
                                        close_foyer),
        cmocka_unit_test_setup_teardown(a_port_that_is_no_port_is_named, open_foyer, close_foyer),
        cmocka_unit_test_setup_teardown(the_mouse_chooses_only_what_it_is_over, open_foyer, close_foyer),
        cmocka_unit_test_setup_teardown(pasting_and_rubbing_out_keep_letters_whole, open_foyer, close_foyer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
