#include "editor/commands.h"

#include "base/translation.h"

const CommandInfo COMMANDS[KEYED_COMMAND_COUNT] = {
    [DO_SELECT] = {TR_LATER("Select"), "V",
                   TR_LATER("Click a piece, or drag round a patch. Then drag it, copy it or delete it."),
                   .key = SDLK_v, .icon = "select"},
    [DO_PAINT] = {TR_LATER("Paint"), "B",
                  TR_LATER("Paints ground, or puts down whatever is chosen in the drawers."), .key = SDLK_b,
                  .icon = "paint"},
    [DO_BLOCK] = {TR_LATER("Block"), "R",
                  TR_LATER("Drag out a block of ground. The right button cuts one away."), .key = SDLK_r,
                  .icon = "block"},
    [DO_FILL] = {TR_LATER("Fill"), "F",
                 TR_LATER("Floods a patch with ground, as far as its edges or the selection's."),
                 .key = SDLK_f, .icon = "fill"},
    [DO_ERASE] = {TR_LATER("Erase"), "E", TR_LATER("Rubs out ground or pieces, whichever it meets first."),
                  .key = SDLK_e, .icon = "erase"},
    [DO_PASTE] = {TR_LATER("Paste"), TR_LATER("Ctrl+V"),
                  TR_LATER("Takes up what was copied. Click to put it down; with Shift, again and again."),
                  .key = SDLK_v, .with_control = true},
    [DO_COPY] = {TR_LATER("Copy"), TR_LATER("Ctrl+C"), TR_LATER("Copies the selection, with its links."),
                 .key = SDLK_c, .with_control = true},
    [DO_CUT] = {TR_LATER("Cut"), TR_LATER("Ctrl+X"), TR_LATER("Copies the selection, and deletes it."),
                .key = SDLK_x, .with_control = true},
    [DO_DELETE] = {TR_LATER("Delete"), TR_LATER("Del"),
                   TR_LATER("Deletes the selection, or else what is under the cursor."), .key = SDLK_DELETE},
    [DO_SELECT_ALL] = {TR_LATER("Select everything"), TR_LATER("Ctrl+A"), .key = SDLK_a,
                       .with_control = true},
    [DO_UNDO] = {TR_LATER("Undo"), TR_LATER("Ctrl+Z"),
                 TR_LATER("Takes back the last step, as far back as you like."), .key = SDLK_z,
                 .with_control = true, .icon = "undo"},
    [DO_REDO] = {TR_LATER("Redo"), TR_LATER("Ctrl+Y"), TR_LATER("Does again what was taken back."),
                 .key = SDLK_y, .with_control = true, .icon = "redo"},
    [DO_SAMPLE] = {TR_LATER("Take up another of these"), "I", .key = SDLK_i},
    [DO_TURN_ROUND] = {TR_LATER("Turn a piece round"), "T", .key = SDLK_t},
    [DO_NEXT_BRUSH] = {TR_LATER("Next in the drawers"), "W", .key = SDLK_w},
    [DO_PREVIOUS_BRUSH] = {TR_LATER("Previous in the drawers"), "Q", .key = SDLK_q},
    [DO_ADD_COLUMN] = {TR_LATER("Add a column here"), TR_LATER("Ctrl+→"), .key = SDLK_RIGHT,
                       .with_control = true},
    [DO_DROP_COLUMN] = {TR_LATER("Take this column out"), TR_LATER("Ctrl+←"), .key = SDLK_LEFT,
                        .with_control = true},
    [DO_ADD_ROW] = {TR_LATER("Add a row here"), TR_LATER("Ctrl+↑"), .key = SDLK_UP, .with_control = true},
    [DO_DROP_ROW] = {TR_LATER("Take this row out"), TR_LATER("Ctrl+↓"), .key = SDLK_DOWN,
                     .with_control = true},
    [DO_ZOOM_IN] = {TR_LATER("Nearer"), "+",
                    TR_LATER(
                        "The wheel zooms too. Drag with the middle button, or on the strip, to move about."),
                    .key = SDLK_PLUS},
    [DO_ZOOM_OUT] = {TR_LATER("Further"), "-",
                     TR_LATER(
                         "The wheel zooms too. Drag with the middle button, or on the strip, to move about."),
                     .key = SDLK_MINUS},
    [DO_SHOW_LEAP] = {TR_LATER("Leap"), "J",
                      TR_LATER("Shows how far Tansy can jump and glide from the floor under the cursor."),
                      .key = SDLK_j},
    [DO_GO_TO_START] = {TR_LATER("Go to the start"), TR_LATER("Home"), .key = SDLK_HOME},
    [DO_GO_TO_EXIT] = {TR_LATER("Go to the exit"), TR_LATER("End"), .key = SDLK_END},
    [DO_FOLLOW_LINK] = {TR_LATER("Go where this piece is tied"), "L", .key = SDLK_l},
    [DO_NEXT_PROBLEM] = {TR_LATER("Go to the next problem"), "N", .key = SDLK_n},
    [DO_PLAY] = {TR_LATER("Play"), "P",
                 TR_LATER("P plays from the cursor, and P comes back. This button plays from the start."),
                 .key = SDLK_p, .icon = "play"},
    [DO_PLAY_FROM_START] = {TR_LATER("Play from the start"), TR_LATER("Shift+P"), .key = SDLK_p,
                            .with_shift = true},
    [DO_PROVE] = {TR_LATER("Prove"), "O",
                  TR_LATER("Sends a bot to look for a way through, and shows what it found."), .key = SDLK_o,
                  .icon = "prove"},
    [DO_HOST] = {TR_LATER("Host"), "H",
                 TR_LATER("Saves the stage, and opens it to a friend. They need no copy."), .key = SDLK_h,
                 .icon = "host"},
    [DO_SAVE] = {TR_LATER("Save"), TR_LATER("Ctrl+S"), TR_LATER("Writes the stage's file, finished or not."),
                 .key = SDLK_s, .with_control = true, .icon = "save"},
    [DO_SHOW_KEYS] = {TR_LATER("Keys"), "F1", TR_LATER("Every key, and what the mouse does."),
                      .key = SDLK_F1},
    [DO_LEAVE] = {TR_LATER("Leave"), TR_LATER("Esc"), TR_LATER("Leaves the bench, but asks first."),
                  .key = SDLK_ESCAPE},
};

// The other keys that mean the same.
static SDL_Keycode usual_key(SDL_Keycode key)
{
    switch (key) {
    case SDLK_EQUALS:
    case SDLK_KP_PLUS:
        return SDLK_PLUS;
    case SDLK_KP_MINUS:
        return SDLK_MINUS;
    case SDLK_BACKSPACE:
        return SDLK_DELETE;
    default:
        return key;
    }
}

CommandKind command_of_key(SDL_Keysym key)
{
    bool control = key.mod & (KMOD_CTRL | KMOD_GUI);
    bool shift = key.mod & KMOD_SHIFT;
    if (control && shift && key.sym == SDLK_z)
        return DO_REDO;
    CommandKind found = DO_NOTHING;
    for (CommandKind kind = DO_SELECT; kind < KEYED_COMMAND_COUNT; kind++)
        if (COMMANDS[kind].key == usual_key(key.sym) && COMMANDS[kind].with_control == control &&
            (shift || !COMMANDS[kind].with_shift))
            found = kind;
    return found;
}
