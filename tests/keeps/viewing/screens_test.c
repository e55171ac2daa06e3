// The medal case, the shelf and the viewer, worked by keys, a pad and the mouse. Each frame is proofread.
// With $PICTURES naming a folder, some are written there.
#include "draw/proof.h"
#include "home/home.h"
#include "keys.h"
#include "pads.h"
#include "screens/medals/notice.h"
#include "screens/medals/screen.h"
#include "screens/replays/screen.h"

#include <jansson.h>
#include <stdlib.h>

#define REPLAY KEPT_DIR "/first-release.replay"

typedef struct {
    Content *content;
    Input input;
    Kit kit;
    Proof proof;
    Screen screen;
    ScreenWishes wishes;
} Stalls;

static int open_stalls(void **state)
{
    Stalls *stalls = *state = calloc(1, sizeof *stalls);
    Error error = {""};
    CanvasOptions size =
        getenv("PICTURES") ? (CanvasOptions){0} : (CanvasOptions){.width = 256, .height = 144};
    stalls->content = content_load(&error);
    stalls->kit = (Kit){.canvas = canvas_create(size, &error), .input = &stalls->input, .seconds = 1};
    stalls->kit.theatre = theatre_create(stalls->kit.canvas, &error);
    proof_attach(stalls->kit.canvas, &stalls->proof);
    input_open(&stalls->input);
    input_seat(&stalls->input, 1);
    return !kit_unpack(&stalls->kit, &error) || !pads_start();
}

static int close_stalls(void **state)
{
    Stalls *stalls = *state;
    input_close(&stalls->input);
    kit_pack_away(&stalls->kit);
    theatre_destroy(stalls->kit.theatre);
    canvas_destroy(stalls->kit.canvas);
    content_destroy(stalls->content);
    free(stalls);
    SDL_Quit();
    return 0;
}

static void open_screen(Stalls *stalls, ScreenOpener *open, const char *path)
{
    Error error = {""};
    if (!open(&(ScreenCall){&stalls->kit, stalls->content, path, &(Booking){0}, false}, &stalls->screen,
              &error))
        fail_msg("%s", error.text);
}

static ScreenState next_frame(Stalls *stalls, double seconds)
{
    stalls->kit.seconds += seconds;
    stalls->wishes = (ScreenWishes){0};
    canvas_begin(stalls->kit.canvas);
    ScreenState state = stalls->screen.frame(stalls->screen.self, &stalls->kit, &stalls->wishes);
    assert_string_equal(stalls->proof.faults, "");
    return state;
}

static void take_picture(const Stalls *stalls, const char *name)
{
    if (getenv("PICTURES"))
        canvas_screenshot(stalls->kit.canvas, path_format("%s/%s.png", getenv("PICTURES"), name).text,
                          &(Error){""});
}

static bool shows(Stalls *stalls, const char *words)
{
    next_frame(stalls, 0);
    for (int line = 0; line < stalls->proof.line_count; line++)
        if (strstr(stalls->proof.lines[line].text, words))
            return true;
    return false;
}

static void send(Stalls *stalls, SDL_Event event)
{
    Touch touch = {.gesture = input_handle(&stalls->input, &event), .event = &event};
    stalls->screen.touch(stalls->screen.self, &stalls->kit, &touch);
}

static void press(Stalls *stalls, SDL_Scancode key)
{
    send(stalls, key_event(key, true));
    send(stalls, key_event(key, false));
}

static void point(Stalls *stalls, Vec at, bool clicked)
{
    stalls->screen.touch(stalls->screen.self, &stalls->kit,
                         &(Touch){.pointed = true, .clicked = clicked, .pointer = at});
}

static void tap(Stalls *stalls, const VirtualPad *pad, SDL_GameControllerButton button)
{
    pad_tap(pad, button);
    for (SDL_Event event; SDL_PollEvent(&event);)
        send(stalls, event);
}

static int32_t ticks_after(Stalls *stalls, double seconds)
{
    next_frame(stalls, seconds);
    json_t *report = stalls->screen.report(stalls->screen.self);
    int32_t ticks = (int32_t)json_integer_value(json_object_get(report, "ticks"));
    json_decref(report);
    return ticks;
}

static void keys_pause_hasten_seek_and_change_seats(void **state)
{
    Stalls *stalls = *state;
    open_screen(stalls, replays_screen_open, REPLAY);
    assert_int_equal(ticks_after(stalls, 0), 0);
    assert_int_equal(ticks_after(stalls, 0.5), 30);
    press(stalls, SDL_SCANCODE_UP);
    assert_int_equal(ticks_after(stalls, 0.5), 90);
    press(stalls, SDL_SCANCODE_RETURN);
    assert_int_equal(ticks_after(stalls, 0.5), 90);
    press(stalls, SDL_SCANCODE_RIGHT);
    press(stalls, SDL_SCANCODE_2);
    assert_int_equal(ticks_after(stalls, 0.5), 390);
    assert_true(shows(stalls, "Understudy’s seat"));
    take_picture(stalls, "viewer");
    press(stalls, SDL_SCANCODE_LEFT);
    press(stalls, SDL_SCANCODE_LEFT);
    assert_int_equal(ticks_after(stalls, 0.5), 0);
    press(stalls, SDL_SCANCODE_END);
    assert_true(shows(stalls, "ends here"));
    press(stalls, SDL_SCANCODE_ESCAPE);
    assert_int_equal(next_frame(stalls, 0), SCREEN_DONE);
    stalls->screen.close(stalls->screen.self);
}

static void so_do_the_mouse_and_a_pad(void **state)
{
    Stalls *stalls = *state;
    open_screen(stalls, replays_screen_open, REPLAY);
    point(stalls, (Vec){82, 646}, true);
    point(stalls, (Vec){200, 650}, true);
    point(stalls, (Vec){459, 400}, false);
    send(stalls, (SDL_Event){.type = SDL_MOUSEBUTTONUP});
    assert_between(ticks_after(stalls, 0.5), 599, 601);
    point(stalls, (Vec){1060, 646}, true);
    point(stalls, (Vec){832, 646}, true);
    assert_true(shows(stalls, "Understudy’s seat") && shows(stalls, "×½"));

    VirtualPad pad = {.model = 1};
    pad_plug_in(&pad);
    for (SDL_Event event; SDL_PollEvent(&event);)
        send(stalls, event);
    tap(stalls, &pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    tap(stalls, &pad, SDL_CONTROLLER_BUTTON_DPAD_UP);
    tap(stalls, &pad, SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    tap(stalls, &pad, SDL_CONTROLLER_BUTTON_A);
    assert_between(ticks_after(stalls, 0.5), 329, 331);
    assert_true(shows(stalls, "Tansy’s seat"));
    pad_pull_out(&pad);
    stalls->screen.close(stalls->screen.self);
}

static void furnish_home(void)
{
    home_put_kept("medals.json", "medals-1.json");
    home_put_kept("bests.json", "bests-1-with-replays.json");
    home_put_kept("replays/shelf.json", "shelf-1.json");
    home_put_kept("replays/2026-12-25-145329-01.replay", "first-release.replay");
}

static void the_shelf_leads_to_the_viewer_and_to_a_race(void **state)
{
    Stalls *stalls = *state;
    furnish_home();
    home_put("replays/0 torn.replay", "PMREP");
    open_screen(stalls, replays_screen_open, NULL);
    assert_true(shows(stalls, "11,990"));
    take_picture(stalls, "shelf");
    for (int line = 0; line < 2; line++) {
        press(stalls, SDL_SCANCODE_RETURN);
        next_frame(stalls, 0);
        if (shows(stalls, "Tansy’s seat"))
            press(stalls, SDL_SCANCODE_ESCAPE);
        else
            assert_true(shows(stalls, "not a replay"));
        assert_int_equal(next_frame(stalls, 0), SCREEN_STAYS);
        press(stalls, SDL_SCANCODE_DOWN);
    }
    press(stalls, SDL_SCANCODE_RIGHT);
    press(stalls, SDL_SCANCODE_DOWN);
    assert_true(shows(stalls, "race your ghost"));
    take_picture(stalls, "shelf-bests");
    press(stalls, SDL_SCANCODE_RETURN);
    assert_int_equal(next_frame(stalls, 0), SCREEN_BOOKS);
    assert_true(stalls->wishes.booking.race);
    assert_string_equal(stalls->wishes.booking.opening.stage->name, "orchard");
    stalls->screen.close(stalls->screen.self);
}

static void the_case_shows_each_medal_and_the_bests(void **state)
{
    Stalls *stalls = *state;
    furnish_home();
    open_screen(stalls, medals_screen_open, NULL);
    assert_true(shows(stalls, "12 of 21") && shows(stalls, "11,990") && shows(stalls, "8:19"));
    take_picture(stalls, "medals");
    Medals medals;
    medals_load(&medals, &(Error){""});
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        assert_int_equal(shows(stalls, "2026-12-25"), (medals.earned & medal_bit(medal)) != 0);
        press(stalls, SDL_SCANCODE_RIGHT);
    }
    stalls->screen.close(stalls->screen.self);

    assert_true(medals_add(medal_bit(MEDAL_COUNT) - 1, &(Error){""}, &(Error){""}));
    open_screen(stalls, medals_screen_open, NULL);
    point(stalls, (Vec){450, 380}, false);
    assert_true(shows(stalls, "21 of 21") && shows(stalls, "Moth-eaten"));
    take_picture(stalls, "medals-all");
    point(stalls, (Vec){130, 70}, true);
    assert_int_equal(next_frame(stalls, 0), SCREEN_DONE);
    stalls->screen.close(stalls->screen.self);
}

static void notices_take_their_turns_and_leave(void **state)
{
    Stalls *stalls = *state;
    MedalNotice notice = {0};
    medal_notice_add(&notice, MEDAL_OVATION);
    medal_notice_add(&notice, MEDAL_WALK_ON);
    MedalSet seen = 0;
    for (int frame = 0; frame < 48; frame++) {
        stalls->kit.seconds += 0.25;
        canvas_begin(stalls->kit.canvas);
        medal_notice_draw(&notice, &stalls->kit, false);
        seen |= stalls->proof.line_count > 0 ? medal_bit(notice.medal) : 0;
        if (frame == 8) {
            assert_string_equal(stalls->proof.faults, "");
            take_picture(stalls, "notice");
        }
    }
    assert_int_equal(seen, medal_bit(MEDAL_OVATION) | medal_bit(MEDAL_WALK_ON));
    assert_int_equal(stalls->proof.line_count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        AT_HOME(keys_pause_hasten_seek_and_change_seats),
        AT_HOME(so_do_the_mouse_and_a_pad),
        AT_HOME(the_shelf_leads_to_the_viewer_and_to_a_race),
        AT_HOME(the_case_shows_each_medal_and_the_bests),
        AT_HOME(notices_take_their_turns_and_leave),
    };
    return cmocka_run_group_tests(tests, open_stalls, close_stalls);
}
