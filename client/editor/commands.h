// Every command of the editor, with its key and its text.
#pragma once

#include "editor/model/cursor.h"

#include <SDL.h>

typedef enum {
    DO_NOTHING,
    // These have keys, and the list of keys shows them in this order.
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
    DO_PICK_BRUSH,
    DO_FLIP,
    DO_NEXT_BRUSH,
    DO_PREVIOUS_BRUSH,
    DO_INSERT_COLUMN,
    DO_DELETE_COLUMN,
    DO_INSERT_ROW,
    DO_DELETE_ROW,
    DO_ZOOM_IN,
    DO_ZOOM_OUT,
    DO_TOGGLE_JUMP,
    DO_GO_TO_START,
    DO_GO_TO_EXIT,
    DO_FOLLOW_LINK,
    DO_NEXT_PROBLEM,
    DO_PLAY,
    DO_PLAY_FROM_START,
    DO_PLAY_DUEL,
    DO_PLAY_BOT,
    DO_PROVE,
    DO_HOST,
    DO_SAVE,
    DO_SHOW_KEYS,
    DO_LEAVE,
    KEYED_COMMAND_COUNT,
    // Those of the panes. All but the last two use `index`.
    DO_OPEN_TAB = KEYED_COMMAND_COUNT,
    DO_SCROLL_PALETTE,
    DO_CHOOSE_BRUSH,
    DO_CHOOSE_SLOT,
    DO_OPEN_PAGE,
    DO_EDIT_ROW,
    DO_VISIT_PROBLEM,
    DO_ADD_SIDE_ROOM,
    DO_MAKE_DUEL_STAGE,
    // The answers in dialogs.
    DO_CLOSE_DIALOG,
    DO_SAVE_AND_LEAVE,
    DO_LEAVE_UNSAVED,
    DO_OVERWRITE,
    DO_SAVE_COPY,
    DO_RELOAD,
    DO_RECOVER,
    DO_DISCARD_RECOVERED,
    DO_CANCEL_PROOF,
    DO_WATCH_PROOF,
    DO_ACCEPT_TEXT,
    DO_PLAY_BOT_AS_HERO,
    DO_PLAY_BOT_AS_UNDERSTUDY,
    DO_HOST_AS_HERO,
    DO_HOST_AS_UNDERSTUDY,
} CommandKind;

typedef struct {
    CommandKind kind;
    int32_t index;
} Command;

// Show its text through TR().
typedef struct {
    const char *label, *key_name, *help;
    SDL_Keycode key;
    bool control, shift;
    bool repeats;     // while its key is held
    const char *icon; // a group of art/editor/tools.svg, or NULL
} CommandInfo;

extern const CommandInfo COMMANDS[KEYED_COMMAND_COUNT];

// A key as the editor's shortcuts read it, so that each of them can be reached on any layout.
typedef struct {
    SDL_Keycode meaning; // any key that stands for a digit, "+", "-" or Delete gives that one's code
    bool control, shift;
} EditorKey;

EditorKey editor_key(SDL_Keysym keysym);
// DO_NOTHING if the key has no command.
CommandKind command_of_key(EditorKey key);
CommandKind command_of_tool(Tool tool);
