// All that can be asked of the bench, by a button or a key, and the words for each.
#pragma once

#include <SDL.h>
#include <stdbool.h>

typedef enum {
    DO_NOTHING,
    // In the order of the Tools.
    DO_SELECT,
    DO_PAINT,
    DO_BLOCK,
    DO_FILL,
    DO_ERASE,
    DO_PASTE,
    DO_COPY,
    DO_CUT,
    DO_DELETE,
    DO_SELECT_ALL,
    DO_UNDO,
    DO_REDO,
    DO_SAMPLE,
    DO_TURN_ROUND,
    DO_NEXT_BRUSH,
    DO_PREVIOUS_BRUSH,
    DO_ADD_COLUMN,
    DO_DROP_COLUMN,
    DO_ADD_ROW,
    DO_DROP_ROW,
    DO_ZOOM_IN,
    DO_ZOOM_OUT,
    DO_SHOW_LEAP,
    DO_GO_TO_START,
    DO_GO_TO_EXIT,
    DO_FOLLOW_LINK,
    DO_NEXT_PROBLEM,
    DO_PLAY,
    DO_PLAY_FROM_START,
    DO_PROVE,
    DO_HOST,
    DO_SAVE,
    DO_SHOW_KEYS,
    DO_LEAVE,
    KEYED_COMMAND_COUNT,
    // These take `which`.
    DO_OPEN_DRAWER = KEYED_COMMAND_COUNT,
    DO_SCROLL_DRAWER,
    DO_TAKE_BRUSH,
    DO_TAKE_SLOT,
    DO_OPEN_PAGE,
    DO_WORK_ROW,
    DO_SHOW_PROBLEM,
    // The answers on cards.
    DO_CLOSE_CARD,
    DO_SAVE_AND_LEAVE,
    DO_LEAVE_UNSAVED,
    DO_SAVE_OVER,
    DO_SAVE_BESIDE,
    DO_RELOAD,
    DO_TAKE_UP,
    DO_THROW_AWAY,
    DO_STOP_PROVING,
    DO_WATCH_PROOF,
    DO_END_TYPING,
} CommandKind;

typedef struct {
    CommandKind kind;
    int32_t which;
} Command;

// Show each through TR().
typedef struct {
    const char *label, *key_name, *help;
    SDL_Keycode key;
    bool with_control, with_shift;
    const char *icon; // a group of art/editor/tools.svg, or NULL
} CommandInfo;

extern const CommandInfo COMMANDS[KEYED_COMMAND_COUNT];

// DO_NOTHING if the key is none of these.
CommandKind command_of_key(SDL_Keysym key);
