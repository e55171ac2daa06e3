// Keys and pads in; Intents for the stage, and Gestures for menus, out.
#pragma once

#include "input/bindings.h"

#include <stdbool.h>

enum { PLAYER_CAP = 2, PAD_CAP = 4, ORDER_QUEUE_CAP = 8 };

typedef enum {
    GESTURE_NONE,
    GESTURE_LEFT,
    GESTURE_RIGHT,
    GESTURE_UP,
    GESTURE_DOWN,
    GESTURE_CHOOSE,
    GESTURE_BACK,      // closes a menu, and does nothing in play
    GESTURE_PAUSE,     // closes a menu too
    GESTURE_UNPLUGGED, // the pad in their hands was pulled out
} GestureKind;

typedef struct {
    GestureKind kind;
    int player;
} Gesture;

typedef struct {
    SDL_GameController *controller; // NULL in an empty slot
    bool down[PAD_CONTROL_COUNT];
} Pad;

// One person at this screen.
typedef struct {
    Device device; // what they last steered with
    uint16_t pressed;
    uint8_t orders[ORDER_QUEUE_CAP];
    int order_count;
} Hands;

typedef struct {
    Bindings bindings;
    int player_count;
    bool keys[SDL_NUM_SCANCODES];
    Pad pads[PAD_CAP];
    Hands hands[PLAYER_CAP];
} Input;

// Pads arrive as events, once SDL's game controllers are started.
void input_open(Input *input);
void input_close(Input *input);

// One player has every device. Of two, the first has the arrows and the second the letters; the first pad
// goes to the second player, and the next to the first.
void input_seat(Input *input, int player_count);
// Give it every event.
Gesture input_handle(Input *input, const SDL_Event *event);
// Sends an order with the player's next Intent that has room for one.
void input_order(Input *input, int player, Order order);
// Once a tick. Each press is in exactly one Intent. While `flying`, a pad's stick also steers up.
Intent input_take(Input *input, int player, bool flying);
// Drops the presses not yet taken, such as the one that closed a menu.
void input_forget_presses(Input *input);

// The key for `action` on the device in that player's hands.
KeyName input_key_name(const Input *input, int player, Action action);
// The same for GESTURE_CHOOSE.
KeyName input_choose_name(const Input *input, int player);
