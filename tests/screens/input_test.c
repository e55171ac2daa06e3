// From key and gamepad events to Intents and menu actions. The gamepads are SDL's virtual ones.
#include "base/random.h"
#include "keys.h"
#include "pads.h"
#include "support/testing.h"

static Input input_for(int player_count)
{
    Input input;
    input_open(&input);
    input_set_player_count(&input, player_count);
    return input;
}

static NavInput key(Input *input, SDL_Scancode scancode, bool down)
{
    SDL_Event event = key_event(scancode, down);
    return input_handle_event(input, &event);
}

static void a_tap_between_two_ticks_is_in_exactly_one(void **unused)
{
    (void)unused;
    Input input = input_for(1);
    key(&input, SDL_SCANCODE_UP, true);
    key(&input, SDL_SCANCODE_UP, false);
    Intent first = input_take_intent(&input, 0, false);
    Intent second = input_take_intent(&input, 0, false);
    assert_int_equal(first.pressed, BUTTON_JUMP);
    assert_int_equal(first.held, BUTTON_JUMP);
    assert_int_equal(second.pressed | second.held, 0);
}

static void a_repeating_key_is_held_but_not_pressed_again(void **unused)
{
    (void)unused;
    Input input = input_for(1);
    key(&input, SDL_SCANCODE_SPACE, true);
    input_take_intent(&input, 0, false);
    SDL_Event repeat = key_event(SDL_SCANCODE_SPACE, true);
    repeat.key.repeat = 1;
    assert_int_equal(input_handle_event(&input, &repeat).action, NAV_NONE);
    Intent intent = input_take_intent(&input, 0, false);
    assert_int_equal(intent.held, BUTTON_ATTACK);
    assert_int_equal(intent.pressed, 0);
}

static void nothing_is_held_once_the_window_loses_focus(void **unused)
{
    (void)unused;
    Input input = input_for(1);
    key(&input, SDL_SCANCODE_RIGHT, true);
    input_take_intent(&input, 0, false);
    input_handle_event(
        &input, &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    assert_int_equal(input_take_intent(&input, 0, false).held, 0);
}

static void alone_either_side_of_the_keyboard_works_and_prompts_follow(void **unused)
{
    (void)unused;
    Input input = input_for(1);
    assert_string_equal(input_key_name(&input, 0, ACTION_CONTEXT).text, "Enter");
    key(&input, SDL_SCANCODE_D, true);
    key(&input, SDL_SCANCODE_SPACE, true);
    assert_int_equal(input_take_intent(&input, 0, true).held, BUTTON_RIGHT | BUTTON_ATTACK);
    assert_string_equal(input_key_name(&input, 0, ACTION_CONTEXT).text, "G");
}

static void heckles_are_sent_one_a_tick_and_none_is_lost(void **unused)
{
    (void)unused;
    Input input = input_for(2);
    key(&input, SDL_SCANCODE_Z, true);
    key(&input, SDL_SCANCODE_V, true);
    assert_int_equal(input_take_intent(&input, 0, false).order, ORDER_NONE);
    assert_int_equal(input_take_intent(&input, 1, true).order, ORDER_HECKLE);
    assert_int_equal(input_take_intent(&input, 1, true).order, ORDER_HECKLE + 3);
    assert_int_equal(input_take_intent(&input, 1, true).order, ORDER_NONE);
}

static void two_players_hammering_never_lose_or_trade_a_press(void **unused)
{
    (void)unused;
    static const uint16_t BUTTONS[] = {BUTTON_LEFT,    BUTTON_RIGHT,  BUTTON_JUMP,
                                       BUTTON_DUCK,    BUTTON_ATTACK, BUTTON_CONTEXT,
                                       BUTTON_PARASOL, BUTTON_SLING,  BUTTON_CUE};
    Input input = input_for(2);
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
            Intent intent = input_take_intent(&input, player, false);
            assert_int_equal(intent.pressed, pressed[player]);
            assert_int_equal(intent.held, held[player] | pressed[player]);
        }
    }
}

static NavInput last_nav(Input *input)
{
    NavInput last = {0};
    for (SDL_Event event; SDL_PollEvent(&event);) {
        NavInput nav = input_handle_event(input, &event);
        last = nav.action == NAV_NONE ? last : nav;
    }
    return last;
}

static void no_bindings_can_lock_a_player_out_of_the_menus(void **unused)
{
    (void)unused;
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT,  SDL_SCANCODE_UP,
                                        SDL_SCANCODE_DOWN, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE,
                                        SDL_SCANCODE_J};
    static const NavAction EXPECTED[] = {NAV_LEFT, NAV_RIGHT, NAV_UP, NAV_DOWN, NAV_CONFIRM, NAV_PAUSE};
    Random random = {3};
    Input input = input_for(1);
    for (int round = 0; round < 500; round++) {
        Binding binding = {(Device)random_below(&random, DEVICE_PAD),
                           (Action)random_below(&random, ACTION_COUNT)};
        int control = (int)KEYS[random_below(&random, COUNT_OF(KEYS))];
        if (bindings_allow(binding, control))
            input.settings.bindings.controls[binding.device][binding.action] = control;
        for (int i = 0; i < COUNT_OF(EXPECTED); i++)
            assert_int_equal(key(&input, KEYS[i], true).action, EXPECTED[i]);
    }
}

static void a_remapped_key_acts_and_is_named_and_the_old_one_is_dead(void **unused)
{
    (void)unused;
    Input input = input_for(1);
    input.settings.bindings.controls[DEVICE_ARROWS][ACTION_CUE] = SDL_SCANCODE_K;
    key(&input, SDL_SCANCODE_RSHIFT, true);
    assert_int_equal(input_take_intent(&input, 0, false).held, 0);
    key(&input, SDL_SCANCODE_K, true);
    assert_int_equal(input_take_intent(&input, 0, false).pressed, BUTTON_CUE);
    assert_string_equal(input_key_name(&input, 0, ACTION_CUE).text, "K");
}

static void a_key_bound_in_both_sets_acts_for_both_only_with_two_players(void **unused)
{
    (void)unused;
    for (int player_count = 1; player_count <= PLAYER_CAP; player_count++) {
        Input input = input_for(player_count);
        input.settings.bindings.controls[DEVICE_ARROWS][ACTION_ATTACK] = SDL_SCANCODE_S;
        key(&input, SDL_SCANCODE_S, true);
        assert_int_equal(input_take_intent(&input, 0, false).held, BUTTON_ATTACK);
        assert_int_equal(input_take_intent(&input, 1, false).held, player_count > 1 ? BUTTON_DUCK : 0);
    }
}

static NavAction press_in_layout(Input *input, SDL_Scancode position, SDL_Keycode meaning, int modifiers)
{
    SDL_Event event = layout_key_event(position, meaning, modifiers, true);
    return input_handle_event(input, &event).action;
}

static void esc_and_enter_are_wherever_the_layout_puts_them(void **unused)
{
    (void)unused;
    Input input = input_for(1);
    assert_int_equal(press_in_layout(&input, SDL_SCANCODE_CAPSLOCK, SDLK_ESCAPE, KMOD_NONE), NAV_PAUSE);
    assert_int_equal(press_in_layout(&input, SDL_SCANCODE_ESCAPE, SDLK_CAPSLOCK, KMOD_NONE), NAV_NONE);
    assert_int_equal(input.last_press.control, SDL_SCANCODE_CAPSLOCK);
    assert_int_equal(press_in_layout(&input, SDL_SCANCODE_RALT, SDLK_RETURN, KMOD_NONE), NAV_CONFIRM);
    assert_int_equal(input_take_intent(&input, 0, false).pressed, BUTTON_CONTEXT);
}

static void letter_keys_keep_their_places_on_any_layout(void **unused)
{
    (void)unused;
    Input input = input_for(1);
    assert_int_equal(press_in_layout(&input, SDL_SCANCODE_A, SDLK_q, KMOD_NONE), NAV_LEFT);
    assert_int_equal(press_in_layout(&input, SDL_SCANCODE_W, u'ц', KMOD_NONE), NAV_UP);
    assert_int_equal(input_take_intent(&input, 0, false).held, BUTTON_LEFT | BUTTON_JUMP);
}

static void the_keypad_has_arrows_unless_num_lock_is_on_or_it_is_bound(void **unused)
{
    (void)unused;
    Input input = input_for(1);
    assert_int_equal(key(&input, SDL_SCANCODE_KP_2, true).action, NAV_DOWN);
    assert_int_equal(input_take_intent(&input, 0, false).held, BUTTON_DUCK);
    SDL_Event release_with_num_lock = layout_key_event(SDL_SCANCODE_KP_2, SDLK_KP_2, KMOD_NUM, false);
    input_handle_event(&input, &release_with_num_lock);
    assert_int_equal(input_take_intent(&input, 0, false).held, 0);
    assert_int_equal(press_in_layout(&input, SDL_SCANCODE_KP_2, SDLK_KP_2, KMOD_NUM), NAV_NONE);

    input.settings.bindings.controls[DEVICE_ARROWS][ACTION_SLING] = SDL_SCANCODE_KP_4;
    key(&input, SDL_SCANCODE_KP_4, true);
    assert_int_equal(input_take_intent(&input, 0, false).held, BUTTON_SLING);
    assert_int_equal(key(&input, SDL_SCANCODE_KP_ENTER, true).action, NAV_CONFIRM);
}

static int start_pads(void **unused)
{
    (void)unused;
    return !pads_start();
}

static int stop_pads(void **unused)
{
    (void)unused;
    SDL_Quit();
    return 0;
}

static void a_gamepad_is_player_twos_until_it_is_unplugged(void **unused)
{
    (void)unused;
    Input input = input_for(2);
    VirtualPad pad = {0};
    pad_plug_in(&pad);
    last_nav(&input);
    pad_hold(&pad, SDL_CONTROLLER_BUTTON_X, true);
    pad_lean(&pad, SDL_CONTROLLER_AXIS_LEFTY, -30000);
    assert_int_equal(last_nav(&input).action, NAV_UP);
    assert_int_equal(input_take_intent(&input, 0, false).held, 0);
    assert_int_equal(input_take_intent(&input, 1, false).held, BUTTON_ATTACK);
    assert_int_equal(input_take_intent(&input, 1, true).held, BUTTON_ATTACK | BUTTON_JUMP);
    assert_string_equal(input_key_name(&input, 1, ACTION_CONTEXT).text, "Y");

    pad_pull_out(&pad);
    assert_int_equal(last_nav(&input).action, NAV_UNPLUGGED);
    assert_int_equal(input_take_intent(&input, 1, true).held, 0);
    assert_string_equal(input_key_name(&input, 1, ACTION_CONTEXT).text, "G");
}

static int player_of(Input *input, const VirtualPad *pad)
{
    last_nav(input);
    pad_tap(pad, SDL_CONTROLLER_BUTTON_A);
    return last_nav(input).player;
}

static void two_pads_return_to_their_own_players_in_either_order(void **unused)
{
    (void)unused;
    Input input = input_for(2);
    VirtualPad pads[] = {{.model = 1}, {.model = 2}};
    for (int round = 0; round < 4; round++) {
        for (int turn = 0; turn < 2; turn++) {
            int which = (round + turn) % 2;
            pad_plug_in(&pads[which]);
            assert_int_equal(player_of(&input, &pads[which]), 1 - which);
        }
        for (int turn = 0; turn < 2; turn++) {
            int which = (round / 2 + turn) % 2;
            pad_pull_out(&pads[which]);
            assert_int_equal(last_nav(&input).player, 1 - which);
        }
    }
}

static void a_slight_push_steers_only_with_a_small_dead_zone(void **unused)
{
    (void)unused;
    Input input = input_for(1);
    VirtualPad pad = {0};
    pad_plug_in(&pad);
    last_nav(&input);
    for (int light = 0; light < 2; light++) {
        input.settings.stick_travel = light ? MIN_STICK_TRAVEL : DEFAULT_STICK_TRAVEL;
        pad_lean(&pad, SDL_CONTROLLER_AXIS_LEFTX, (int16_t)(10000 + light));
        last_nav(&input);
        assert_int_equal(input_take_intent(&input, 0, false).held, light ? BUTTON_RIGHT : 0);
    }
    input_handle_event(
        &input, &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
    assert_int_equal(input_take_intent(&input, 0, false).held, 0);
    pad_pull_out(&pad);
    last_nav(&input);
}

static void pushing_the_stick_up_is_one_press_for_the_glove_and_none_for_tansy(void **unused)
{
    (void)unused;
    Input input = input_for(1);
    VirtualPad pad = {0};
    pad_plug_in(&pad);
    for (int flying = 0; flying < 2; flying++) {
        for (int pushed = 0; pushed < 2; pushed++) {
            pad_lean(&pad, SDL_CONTROLLER_AXIS_LEFTY, pushed ? INT16_MIN : 0);
            last_nav(&input);
            assert_int_equal(input_take_intent(&input, 0, flying).pressed,
                             flying && pushed ? BUTTON_JUMP : 0);
            assert_int_equal(input_take_intent(&input, 0, flying).pressed, 0);
        }
    }
    pad_pull_out(&pad);
    last_nav(&input);
}

static void buttons_are_named_as_each_make_of_gamepad_labels_them(void **unused)
{
    (void)unused;
    static const struct {
        VirtualPad pad;
        const char *jump, *attack, *parasol, *pause;
    } MAKES[] = {
        {{.vendor = 0x045E, .model = 0x028E}, "A", "X", "LB", "Start"},
        {{.vendor = 0x054C, .model = 0x09CC}, "✕", "□", "L1", "Options"},
        {{.vendor = 0x054C, .model = 0x0CE6}, "✕", "□", "L1", "Options"},
        {{.vendor = 0x057E, .model = 0x2009}, "B", "Y", "L", "+"},
        {{.vendor = 0x057E, .model = 0x2008}, "B", "Y", "L", "+"},
    };
    for (int make = 0; make < COUNT_OF(MAKES); make++) {
        Input input = input_for(1);
        VirtualPad pad = MAKES[make].pad;
        pad_plug_in(&pad);
        last_nav(&input);
        assert_string_equal(input_key_name(&input, 0, ACTION_UP).text, MAKES[make].jump);
        assert_string_equal(input_confirm_key_name(&input, 0).text, MAKES[make].jump);
        assert_string_equal(input_key_name(&input, 0, ACTION_ATTACK).text, MAKES[make].attack);
        assert_string_equal(input_key_name(&input, 0, ACTION_PARASOL).text, MAKES[make].parasol);
        assert_string_equal(input_key_name(&input, 0, ACTION_PAUSE).text, MAKES[make].pause);
        pad_pull_out(&pad);
        last_nav(&input);
    }
}

// Only real hardware shows the effect of these hints.
static void sdl_is_asked_for_buttons_by_position_and_for_bluetooth_rumble(void **unused)
{
    (void)unused;
    assert_false(SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, true));
    assert_true(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, false));
    assert_true(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, false));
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
        cmocka_unit_test(no_bindings_can_lock_a_player_out_of_the_menus),
        cmocka_unit_test(a_remapped_key_acts_and_is_named_and_the_old_one_is_dead),
        cmocka_unit_test(a_gamepad_is_player_twos_until_it_is_unplugged),
        cmocka_unit_test(two_pads_return_to_their_own_players_in_either_order),
        cmocka_unit_test(a_slight_push_steers_only_with_a_small_dead_zone),
        cmocka_unit_test(pushing_the_stick_up_is_one_press_for_the_glove_and_none_for_tansy),
        cmocka_unit_test(a_key_bound_in_both_sets_acts_for_both_only_with_two_players),
        cmocka_unit_test(esc_and_enter_are_wherever_the_layout_puts_them),
        cmocka_unit_test(letter_keys_keep_their_places_on_any_layout),
        cmocka_unit_test(the_keypad_has_arrows_unless_num_lock_is_on_or_it_is_bound),
        cmocka_unit_test(buttons_are_named_as_each_make_of_gamepad_labels_them),
        cmocka_unit_test(sdl_is_asked_for_buttons_by_position_and_for_bluetooth_rumble),
    };
    return cmocka_run_group_tests(tests, start_pads, stop_pads);
}
