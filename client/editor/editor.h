// The editor's parts put together, and the commands that involve more than one of them.
#pragma once

#include "editor/dialog.h"
#include "editor/palette_pane.h"
#include "editor/problem_pane.h"
#include "editor/proof.h"
#include "editor/property_pane.h"
#include "editor/stage_display.h"
#include "editor/test_play.h"

typedef struct {
    Workspace workspace;
    Viewport viewport;
    StageDisplay display;
    PalettePane palette;
    PropertyPane properties;
    ProblemPane problems;
    EditorDialog dialog;
    Proof proof;
    TestPlay test_play;

    Widgets widgets;
    BrushSprites *brush_icons;
    Sprite *command_icons[KEYED_COMMAND_COUNT];
    Pane focused_pane;
    Command focus;      // identifies the focused widget of that pane
    uint16_t modifiers; // as of the event being handled; SDL's own may be later

    int32_t typed_row;       // the property row that the text field is for
    ScreenResult on_leaving; // SCREEN_DONE, or SCREEN_QUIT if the window is being closed
    ScreenResult on_saved;   // what follows the save in progress
    ScreenResult result;     // what the next frame returns

    LaunchOptions defaults;
    SeatChoice hosting_seat;
    UiText room_note;      // "" unless the maker is in a room meanwhile
    char music[NAME_SIZE]; // what is playing
    double frame_seconds;  // the UI's clock at the last frame
} Editor;

// NULL comes with an error that names the cause.
Editor *editor_create(const ScreenArgs *args, Error *error);
void editor_destroy(Editor *editor);

void editor_run(Editor *editor, Command command);
// Brings `widgets` up to date, and returns the focused one, or NULL.
const Widget *editor_lay_out(Editor *editor);
// Ends any drag first.
void editor_open_dialog(Editor *editor, DialogKind kind);
void editor_show_error(Editor *editor, const char *message);
// Call it once a frame: it continues a proof, if one is running.
void editor_continue_proof(Editor *editor);
