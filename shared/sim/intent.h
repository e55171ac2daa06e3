// One tick's input, from a person, a bot or a puppet's AI.
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    BUTTON_LEFT = 1 << 0,
    BUTTON_RIGHT = 1 << 1,
    BUTTON_JUMP = 1 << 2,    // up, for the glove
    BUTTON_DUCK = 1 << 3,    // down, for the glove; with BUTTON_ATTACK, a Corker fires low
    BUTTON_ATTACK = 1 << 4,  // the glove nudges
    BUTTON_CONTEXT = 1 << 5, // the glove steps in or out; during a warning, it feints
    BUTTON_PARASOL = 1 << 6,
    BUTTON_SLING = 1 << 7,
    BUTTON_CUE = 1 << 8,
    BUTTON_STROLL = 1 << 9, // a puppet's slower pace
    BUTTON_ALL = (1 << 10) - 1
} Button;

// The Understudy has no weapons, and uses their keys. Out of a body, the second move opens the casting.
#define BUTTON_SECOND_MOVE BUTTON_PARASOL
#define BUTTON_NEXT_BODY BUTTON_SLING

enum {
    NO_PLACARD = -1,
    PLACARD_SPEAK_UP,
    PLACARD_OFF_BOOK,
    PLACARD_MIND_THE_BOARDS,
    PLACARD_WELL_PLAYED,
    PLACARD_COUNT
};

// One-off commands. One that makes no sense just then is ignored. Replays store these numbers.
typedef enum {
    ORDER_NONE,
    ORDER_PAUSE,
    ORDER_RESUME,
    ORDER_PASS_SCENE,
    ORDER_PICK_FIRST,
    ORDER_PICK_SECOND,
    ORDER_AGAIN,  // at an ending: the stage again, a second house, or a rematch
    ORDER_HECKLE, // plus the placard's number
    ORDER_DEV_INVULNERABLE = ORDER_HECKLE + PLACARD_COUNT,
    ORDER_DEV_NEXT_MARK,
    ORDER_DEV_NEXT_ACT,
    ORDER_DEV_STEP,          // holds the stage and moves it one tick; ORDER_RESUME lets it go
    ORDER_HEAD_START_FIRST,  // before a duel: moves the head start one step towards seat 0
    ORDER_HEAD_START_SECOND, // towards seat 1
    ORDER_RESTART_SHOW,      // after a lost Opening night: another, from the first stage
    ORDER_LONG_PAUSE,        // only a room gives it, once both players have agreed
    ORDER_COUNT
} Order;

// Whether only a room with --dev obeys it.
static inline bool order_is_dev(int32_t order)
{
    return order == ORDER_DEV_INVULNERABLE || order == ORDER_DEV_NEXT_MARK || order == ORDER_DEV_NEXT_ACT ||
           order == ORDER_DEV_STEP;
}

typedef struct {
    uint16_t held;
    uint16_t pressed; // went down since the last tick, even if already let go
    uint8_t order;
    uint8_t lag_ticks; // Tansy's: she was looking at the stage this long before the tick that this makes
    uint8_t
        control; // the Understudy's: Glove.control as they last knew it; presses with an old one are dropped
} Intent;

// -1, 0 or 1.
static inline int32_t intent_direction(Intent intent)
{
    return ((intent.held & BUTTON_RIGHT) != 0) - ((intent.held & BUTTON_LEFT) != 0);
}
