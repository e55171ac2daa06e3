#include "editor/commands.h"

#include "base/translation.h"
#include "input/key_meaning.h"

// clang-format off
#define ZOOM_HELP TR_LATER("The wheel zooms too. To scroll, drag with the middle button, or on the minimap.")

const CommandInfo COMMANDS[KEYED_COMMAND_COUNT] = {
    [DO_SELECT] = {TR_LATER("Select"), "V",
        TR_LATER("Click an object, or drag round an area. Then drag it, copy it or delete it."), SDLK_v, .icon = "select"},
    [DO_PAINT] = {TR_LATER("Paint"), "B",
        TR_LATER("Paints or places whatever is chosen in the palette."), SDLK_b, .icon = "paint"},
    [DO_BLOCK] = {TR_LATER("Block"), "R",
        TR_LATER("Drag out a block of ground. The right button cuts one away."), SDLK_r, .icon = "block"},
    [DO_FILL] = {TR_LATER("Fill"), "F",
        TR_LATER("Fills an area with ground, as far as its edges or the selection's."), SDLK_f, .icon = "fill"},
    [DO_ERASE] = {TR_LATER("Erase"), "E",
        TR_LATER("Erases ground or objects, whichever it meets first."), SDLK_e, .icon = "erase"},
    [DO_PASTE] = {TR_LATER("Paste"), TR_LATER("Ctrl+V"),
        TR_LATER("Click to place what was copied. Hold Shift to place it several times."), SDLK_v, .control = true},
    [DO_COPY] = {TR_LATER("Copy"), TR_LATER("Ctrl+C"),
        TR_LATER("Copies the selection, with its links."), SDLK_c, .control = true},
    [DO_CUT] = {TR_LATER("Cut"), TR_LATER("Ctrl+X"),
        TR_LATER("Copies the selection, and deletes it."), SDLK_x, .control = true},
    [DO_DELETE] = {TR_LATER("Delete"), TR_LATER("Del"),
        TR_LATER("Deletes the selection, or else what is under the cursor."), .key = SDLK_DELETE},
    [DO_SELECT_ALL] = {TR_LATER("Select everything"), TR_LATER("Ctrl+A"), .key = SDLK_a, .control = true},
    [DO_UNDO] = {TR_LATER("Undo"), TR_LATER("Ctrl+Z"), TR_LATER("Undoes the last edit. There is no limit."),
        SDLK_z, .control = true, .repeats = true, .icon = "undo"},
    [DO_REDO] = {TR_LATER("Redo"), TR_LATER("Ctrl+Y"), TR_LATER("Redoes the last edit that was undone."),
        SDLK_y, .control = true, .repeats = true, .icon = "redo"},
    [DO_PICK_BRUSH] = {TR_LATER("Choose what is under the cursor"), "I", .key = SDLK_i},
    [DO_FLIP] = {TR_LATER("Flip an object"), "T", .key = SDLK_t},
    [DO_NEXT_BRUSH] = {TR_LATER("Next in the palette"), "W", .key = SDLK_w, .repeats = true},
    [DO_PREVIOUS_BRUSH] = {TR_LATER("Previous in the palette"), "Q", .key = SDLK_q, .repeats = true},
    [DO_INSERT_COLUMN] = {TR_LATER("Add a column here"), TR_LATER("Ctrl+→"),
        .key = SDLK_RIGHT, .control = true, .repeats = true},
    [DO_DELETE_COLUMN] = {TR_LATER("Delete this column"), TR_LATER("Ctrl+←"),
        .key = SDLK_LEFT, .control = true, .repeats = true},
    [DO_INSERT_ROW] = {TR_LATER("Add a row here"), TR_LATER("Ctrl+↑"), .key = SDLK_UP, .control = true, .repeats = true},
    [DO_DELETE_ROW] = {TR_LATER("Delete this row"), TR_LATER("Ctrl+↓"),
        .key = SDLK_DOWN, .control = true, .repeats = true},
    [DO_ZOOM_IN] = {TR_LATER("Zoom in"), "+", ZOOM_HELP, SDLK_PLUS, .repeats = true},
    [DO_ZOOM_OUT] = {TR_LATER("Zoom out"), "-", ZOOM_HELP, SDLK_MINUS, .repeats = true},
    [DO_TOGGLE_JUMP] = {TR_LATER("Jump"), "J",
        TR_LATER("Shows how far Tansy can jump and glide from the floor under the cursor."), .key = SDLK_j},
    [DO_GO_TO_START] = {TR_LATER("Go to the start"), TR_LATER("Home"), .key = SDLK_HOME},
    [DO_GO_TO_EXIT] = {TR_LATER("Go to the exit"), TR_LATER("End"), .key = SDLK_END},
    [DO_FOLLOW_LINK] = {TR_LATER("Follow this object's link"), "L", .key = SDLK_l},
    [DO_NEXT_PROBLEM] = {TR_LATER("Go to the next problem"), "N", .key = SDLK_n},
    [DO_PLAY] = {TR_LATER("Play"), "P",
        TR_LATER("P plays from the cursor, and P comes back. This button plays from the start."), SDLK_p, .icon = "play"},
    [DO_PLAY_FROM_START] = {TR_LATER("Play from the start"), TR_LATER("Shift+P"), .key = SDLK_p, .shift = true},
    [DO_PLAY_DUEL] = {TR_LATER("Play it as a duel"), "D",
        TR_LATER("Plays a duel on this stage against a bot. So does D, and P comes back."), .key = SDLK_d},
    [DO_PLAY_BOT] = {TR_LATER("Bot"), "G",
        TR_LATER("Plays the stage against a bot, in either role. P comes back."), SDLK_g, .icon = "bot"},
    [DO_PROVE] = {TR_LATER("Prove"), "O",
        TR_LATER("A bot searches for a route to the exit, and shows what it found."), SDLK_o, .icon = "prove"},
    [DO_HOST] = {TR_LATER("Host"), "H",
        TR_LATER("Saves the stage, and hosts a game on it. Whoever joins needs no copy."), SDLK_h, .icon = "host"},
    [DO_SAVE] = {TR_LATER("Save"), TR_LATER("Ctrl+S"),
        TR_LATER("Writes the stage's file, finished or not."), SDLK_s, .control = true, .icon = "save"},
    [DO_SHOW_KEYS] = {TR_LATER("Keys"), "F1", TR_LATER("Every key, and what the mouse does."), .key = SDLK_F1},
    [DO_LEAVE] = {TR_LATER("Leave"), TR_LATER("Esc"), TR_LATER("Leaves the editor, but asks first."), .key = SDLK_ESCAPE},
};
// clang-format on

static bool layout_has(SDL_Keycode key)
{
    return SDL_GetScancodeFromKey(key) != SDL_SCANCODE_UNKNOWN;
}

static SDL_Keycode digit_at(int position)
{
    return SDLK_0 + (position + 1) % 10;
}

// Some layouts put signs on the number row, and its digits under Shift. Its keys count as digits, except
// where the sign is one of ours.
static SDL_Keycode number_row_meaning(SDL_Keysym keysym)
{
    bool plain = !(keysym.mod & (KMOD_SHIFT | KMOD_CTRL | KMOD_GUI));
    if (plain && (keysym.sym == SDLK_MINUS || keysym.sym == SDLK_PLUS))
        return keysym.sym;
    // Newer versions of SDL report a French number row as digits, which hides the "-" under its 6.
    bool is_french = SDL_GetKeyFromScancode(SDL_SCANCODE_Q) == SDLK_a && !layout_has(SDLK_MINUS);
    if (plain && is_french && keysym.scancode == SDL_SCANCODE_6)
        return SDLK_MINUS;
    return digit_at((int)keysym.scancode - SDL_SCANCODE_1);
}

static SDL_Keycode meaning_of(SDL_Keysym keysym)
{
    SDL_Keycode key = key_meaning(keysym);
    SDL_Scancode position = keysym.scancode;
    if (position >= SDL_SCANCODE_1 && position <= SDL_SCANCODE_0)
        return number_row_meaning(keysym);
    if (key >= SDLK_KP_1 && key <= SDLK_KP_0)
        return digit_at(key - SDLK_KP_1);
    if (key == SDLK_PLUS || key == SDLK_EQUALS || key == SDLK_KP_PLUS)
        return SDLK_PLUS;
    if (key == SDLK_MINUS || key == SDLK_KP_MINUS)
        return SDLK_MINUS;
    if (key == SDLK_BACKSPACE)
        return SDLK_DELETE;
    if (key >= SDLK_a && key <= SDLK_z)
        return key;
    // What has no meaning here counts as the key in its place on a US keyboard. So Greek's ";" is Q, and a
    // layout whose "+" needs Shift can still zoom.
    if (position == SDL_SCANCODE_MINUS || position == SDL_SCANCODE_EQUALS)
        return position == SDL_SCANCODE_MINUS ? SDLK_MINUS : SDLK_PLUS;
    SDL_Keycode letter = SDLK_a + ((int)position - SDL_SCANCODE_A);
    return position >= SDL_SCANCODE_A && position <= SDL_SCANCODE_Z && !layout_has(letter) ? letter : key;
}

EditorKey editor_key(SDL_Keysym keysym)
{
    return (EditorKey){meaning_of(keysym), keysym.mod & (KMOD_CTRL | KMOD_GUI), keysym.mod & KMOD_SHIFT};
}

CommandKind command_of_key(EditorKey key)
{
    if (key.control && key.shift && key.meaning == SDLK_z)
        return DO_REDO;
    // The last match wins, so that Shift+P is not taken for P.
    CommandKind found = DO_NOTHING;
    for (CommandKind kind = DO_SELECT; kind < KEYED_COMMAND_COUNT; kind++)
        if (COMMANDS[kind].key == key.meaning && COMMANDS[kind].control == key.control &&
            (key.shift || !COMMANDS[kind].shift))
            found = kind;
    return found;
}

CommandKind command_of_tool(Tool tool)
{
    static const CommandKind KINDS[TOOL_COUNT] = {
        [TOOL_SELECT] = DO_SELECT, [TOOL_PAINT] = DO_PAINT, [TOOL_BLOCK] = DO_BLOCK,
        [TOOL_FILL] = DO_FILL,     [TOOL_ERASE] = DO_ERASE, [TOOL_PASTE] = DO_PASTE};
    return KINDS[tool];
}
