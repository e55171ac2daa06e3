#include "base/random.h"
#include "keys.h"
#include "support/testing.h"

static Input seated(int player_count)
{
    Input input;
    input_open(&input);
    input_seat(&input, player_count);
    return input;
}

static Gesture key(Input *input, SDL_Scancode scancode, bool down)
{
    SDL_Event event = key_event(scancode, down);
    return input_handle(input, &event);
}

static void a_tap_between_two_ticks_is_in_exactly_one(void **unused)
{
    (void)unused;
    Input input = seated(1);
    key(&input, SDL_SCANCODE_UP, true);
    key(&input, SDL_SCANCODE_UP, false);
    Intent first = input_take(&input, 0, false);
    Intent second = input_take(&input, 0, false);
    assert_int_equal(first.pressed, BUTTON_JUMP);
    assert_int_equal(first.held, BUTTON_JUMP);
    assert_int_equal(second.pressed | second.held, 0);
}

static void a_repeating_key_is_held_but_not_pressed_again(void **unused)
{
    (void)unused;
    Input input = seated(1);
    key(&input, SDL_SCANCODE_SPACE, true);
    input_take(&input, 0, false);
    SDL_Event repeat = key_event(SDL_SCANCODE_SPACE, true);
    repeat.key.repeat = 1;
    assert_int_equal(input_handle(&input, &repeat).kind, GESTURE_NONE);
    Intent intent = input_take(&input, 0, false);
    assert_int_equal(intent.held, BUTTON_ATTACK);
    assert_int_equal(intent.pressed, 0);
}

static void nothing_is_held_once_the_window_loses_focus(void **unused)
{
    (void)unused;
    Input input = seated(1);
    key(&input, SDL_SCANCODE_RIGHT, true);
    input_take(&input, 0, false);
    input_handle(&input,
                 &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    assert_int_equal(input_take(&input, 0, false).held, 0);
}

static void alone_either_side_of_the_keyboard_works_and_prompts_follow(void **unused)
{
    (void)unused;
    Input input = seated(1);
    assert_string_equal(input_key_name(&input, 0, ACTION_CONTEXT).text, "Enter");
    key(&input, SDL_SCANCODE_D, true);
    key(&input, SDL_SCANCODE_SPACE, true);
    assert_int_equal(input_take(&input, 0, true).held, BUTTON_RIGHT | BUTTON_ATTACK);
    assert_string_equal(input_key_name(&input, 0, ACTION_CONTEXT).text, "G");
}

static void heckles_are_sent_one_a_tick_and_none_is_lost(void **unused)
{
    (void)unused;
    Input input = seated(2);
    key(&input, SDL_SCANCODE_Z, true);
    key(&input, SDL_SCANCODE_V, true);
    assert_int_equal(input_take(&input, 0, false).order, ORDER_NONE);
    assert_int_equal(input_take(&input, 1, true).order, ORDER_HECKLE);
    assert_int_equal(input_take(&input, 1, true).order, ORDER_HECKLE + 3);
    assert_int_equal(input_take(&input, 1, true).order, ORDER_NONE);
}

static void two_players_hammering_never_lose_or_trade_a_press(void **unused)
{
    (void)unused;
    static const uint16_t BUTTONS[] = {BUTTON_LEFT,    BUTTON_RIGHT,  BUTTON_JUMP,
                                       BUTTON_DUCK,    BUTTON_ATTACK, BUTTON_CONTEXT,
                                       BUTTON_PARASOL, BUTTON_SLING,  BUTTON_CUE};
    Input input = seated(2);
    Random random = {7};
    uint16_t held[PLAYER_CAP] = {0};
    for (int tick = 0; tick < 2000; tick++) {
        uint16_t pressed[PLAYER_CAP] = {0};
        for (int32_t events = random_below(&random, 6); events > 0; events--) {
            int32_t player = random_below(&random, PLAYER_CAP);
            int32_t action = random_below(&random, COUNT_OF(BUTTONS));
            held[player] ^= BUTTONS[action];
            pressed[player] |= held[player] & BUTTONS[action];
            key(&input, (SDL_Scancode)DEFAULT_BINDINGS.controls[player][action],
                held[player] & BUTTONS[action]);
        }
        for (int player = 0; player < PLAYER_CAP; player++) {
            Intent intent = input_take(&input, player, false);
            assert_int_equal(intent.pressed, pressed[player]);
            assert_int_equal(intent.held, held[player] | pressed[player]);
        }
    }
}

static Gesture last_gesture(Input *input)
{
    Gesture last = {0};
    for (SDL_Event event; SDL_PollEvent(&event);) {
        Gesture gesture = input_handle(input, &event);
        last = gesture.kind == GESTURE_NONE ? last : gesture;
    }
    return last;
}

static void a_gamepad_plays_the_second_part_until_it_is_pulled_out(void **unused)
{
    (void)unused;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    assert_int_equal(SDL_Init(SDL_INIT_GAMECONTROLLER), 0);
    Input input = seated(2);
    SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT); // any real pads
    int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                           SDL_CONTROLLER_BUTTON_MAX, 0);
    last_gesture(&input);
    SDL_Joystick *stick = SDL_GameControllerGetJoystick(input.pads[0].controller);

    SDL_JoystickSetVirtualButton(stick, SDL_CONTROLLER_BUTTON_X, SDL_PRESSED);
    SDL_JoystickSetVirtualAxis(stick, SDL_CONTROLLER_AXIS_LEFTY, -30000);
    assert_int_equal(last_gesture(&input).kind, GESTURE_UP);
    assert_int_equal(input_take(&input, 0, false).held, 0);
    assert_int_equal(input_take(&input, 1, false).held, BUTTON_ATTACK);
    assert_int_equal(input_take(&input, 1, true).held, BUTTON_ATTACK | BUTTON_JUMP);
    assert_string_equal(input_key_name(&input, 1, ACTION_CONTEXT).text, "Y");

    SDL_JoystickDetachVirtual(device);
    assert_int_equal(last_gesture(&input).kind, GESTURE_UNPLUGGED);
    assert_int_equal(input_take(&input, 1, true).held, 0);
    input_close(&input);
    SDL_Quit();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_between_two_ticks_is_in_exactly_one),
        cmocka_unit_test(a_repeating_key_is_held_but_not_pressed_again),
        cmocka_unit_test(nothing_is_held_once_the_window_loses_focus),
        cmocka_unit_test(alone_either_side_of_the_keyboard_works_and_prompts_follow),
        cmocka_unit_test(heckles_are_sent_one_a_tick_and_none_is_lost),
        cmocka_unit_test(two_players_hammering_never_lose_or_trade_a_press),
        cmocka_unit_test(a_gamepad_plays_the_second_part_until_it_is_pulled_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
