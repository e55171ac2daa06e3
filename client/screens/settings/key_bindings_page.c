// The table on which every action is given its key and its button.
#include "screens/settings/state.h"

#include "base/translation.h"
#include "screens/ui/display_names.h"

#include <string.h>

#define CARD ((Rect){CENTRE_X - 490, 10, 980, 700})

enum { ROW_RESET = ACTION_COUNT, ROW_BACK, ROW_COUNT };
enum { TOP = 118, ROW_HEIGHT = 31, CELLS_X = 640, CELL_WIDTH = 152, FOOT_Y = 628, LISTENING_SECONDS = 8 };

// What each does for Tansy, and for the Understudy. NULL for nothing.
static const char *const DEEDS[ACTION_COUNT][2] = {
    {TR_LATER("run left"), TR_LATER("go left")},
    {TR_LATER("run right"), TR_LATER("go right")},
    {TR_LATER("jump, glide"), TR_LATER("fly up, hop")},
    {TR_LATER("duck"), TR_LATER("fly down, aim low")},
    {TR_LATER("swing or shoot"), TR_LATER("attack, or nudge")},
    {TR_LATER("read, open, pull, talk"), TR_LATER("step in or out")},
    {TR_LATER("take the parasol")},
    {TR_LATER("take the sling")},
    {NULL, TR_LATER("cue a machine")},
    {NULL, TR_LATER("first heckle")},
    {NULL, TR_LATER("second heckle")},
    {NULL, TR_LATER("third heckle")},
    {NULL, TR_LATER("fourth heckle")},
    {TR_LATER("pause"), TR_LATER("pause")},
};

static Bindings *bindings_of(const UiContext *ui)
{
    return &ui->preferences->current.handling.bindings;
}

static Binding binding_at(int row, int column)
{
    return (Binding){(Device)column, (Action)row};
}

static Rect cell_rect(int row, int column)
{
    float y = (float)(TOP + row * ROW_HEIGHT);
    if (row == ROW_BACK)
        return (Rect){CENTRE_X - 110, y + 2, 220, ROW_HEIGHT};
    return (Rect){(float)(CELLS_X + column * CELL_WIDTH), y, CELL_WIDTH, ROW_HEIGHT};
}

// The pad's pause and the keyboard's call it off, and so does anything on the other kind of device.
static void listen(ControlsTable *table, const UiContext *ui, const UiEvent *event)
{
    ControlPress stroke = ui->input->last_press;
    Binding binding = binding_at(table->row, table->column);
    if (!stroke.happened && !event->clicked)
        return;
    table->listening = false;
    bool suits = stroke.happened && stroke.on_pad == (binding.device == DEVICE_PAD);
    if (suits && bindings_allow(binding, stroke.control)) {
        bindings_of(ui)->controls[binding.device][binding.action] = stroke.control;
        ui_play_sound(ui, SOUND_MENU_CHOOSE);
        return;
    }
    ui_play_sound(ui, SOUND_MENU_BACK);
    if (suits && stroke.control != DEFAULT_BINDINGS.controls[binding.device][ACTION_PAUSE])
        table->remark = ui_format("%s", TR("That one is kept for the menus. Nothing has changed."));
}

// Returns whether the cell now under the cursor is chosen.
static bool steer(ControlsTable *table, const UiEvent *event)
{
    NavAction nav = event->nav.action;
    table->row = menu_wrap(table->row, (nav == NAV_DOWN) - (nav == NAV_UP), ROW_COUNT);
    table->column = menu_wrap(table->column, (nav == NAV_RIGHT) - (nav == NAV_LEFT), DEVICE_COUNT);
    for (int cell = 0; event->pointed && cell < ROW_COUNT * DEVICE_COUNT; cell++)
        if (rect_contains(cell_rect(cell / DEVICE_COUNT, cell % DEVICE_COUNT), event->pointer)) {
            table->row = cell / DEVICE_COUNT;
            table->column = cell % DEVICE_COUNT;
            return event->clicked;
        }
    return nav == NAV_CONFIRM;
}

static void reset(ControlsTable *table, const UiContext *ui)
{
    table->resetting = !table->resetting;
    table->remark =
        ui_format("%s", table->resetting ? TR("Once more, to put this whole column back as it came.")
                                         : TR("This column is as it came."));
    if (!table->resetting)
        memcpy(bindings_of(ui)->controls[table->column], DEFAULT_BINDINGS.controls[table->column],
               sizeof DEFAULT_BINDINGS.controls[0]);
}

bool controls_table_touch(ControlsTable *table, const UiContext *ui, const UiEvent *event)
{
    if (table->listening) {
        listen(table, ui, event);
        return true;
    }
    // The key just bound may be an arrow, and still be down.
    if (event->sdl->type == SDL_KEYDOWN && event->sdl->key.repeat && table->listening_since > 0)
        return true;
    int before = table->row * DEVICE_COUNT + table->column;
    bool chosen = steer(table, event);
    if (ui_event_is_back(event) || (chosen && table->row == ROW_BACK)) {
        ui_play_sound(ui, SOUND_MENU_BACK);
        return false;
    }
    if (before != table->row * DEVICE_COUNT + table->column) {
        ui_play_sound(ui, SOUND_MENU_MOVE);
        *table = (ControlsTable){.row = table->row, .column = table->column};
    }
    if (chosen)
        ui_play_sound(ui, SOUND_MENU_CHOOSE);
    if (chosen && table->row == ROW_RESET)
        reset(table, ui);
    else if (chosen)
        *table =
            (ControlsTable){table->row, table->column, .listening = true, .listening_since = ui->seconds};
    return true;
}

static bool clashes(const UiContext *ui, Binding binding)
{
    return bindings_conflict(bindings_of(ui), binding).action != ACTION_COUNT;
}

static void draw_cell(const ControlsTable *table, const UiContext *ui, int row, int column)
{
    Rect cell = cell_rect(row, column);
    Vec centre = rect_centre(cell);
    bool current = row == table->row && (column == table->column || row == ROW_BACK);
    LabelStyle slug = {
        {centre.x, centre.y + 6}, 19, current ? COLOUR_PAPER : COLOUR_PLUM, ALIGN_CENTRE, cell.width - 26};
    if (current)
        ui_draw_ribbon(ui, rect_inset(cell, 1), table->listening ? COLOUR_PLUM : COLOUR_TEAL);
    if (row == ROW_BACK) {
        ui_draw_label(ui, TR("Back"), slug);
    } else if (row == ROW_RESET) {
        ui_draw_italic(ui, current && table->resetting ? TR("really?") : TR("reset"), slug);
    } else if (current && table->listening) {
        ui_draw_italic(ui, TR("press one"), slug);
    } else {
        bool clash = clashes(ui, binding_at(row, column));
        KeyName name = input_binding_name(ui->input, 0, binding_at(row, column));
        float left = centre.x - ui_key_width(ui, name.text) / 2;
        ui_draw_key(ui, name.text, (Vec){left, centre.y - 1}, clash ? COLOUR_WARNING : COLOUR_PAPER);
        if (clash) {
            shape_disc(ui->canvas, (Vec){left - 14, centre.y}, 10, COLOUR_WIRE);
            ui_draw_figures(ui, "!",
                            (LabelStyle){{left - 14, centre.y + 6}, 16, COLOUR_PAPER, ALIGN_CENTRE, 0});
        }
    }
}

static void draw_row(const ControlsTable *table, const UiContext *ui, int row)
{
    Rect band = {CARD.x + 30, cell_rect(row, 0).y, CARD.width - 60, ROW_HEIGHT};
    if (row % 2 == 0 && row < ACTION_COUNT)
        shape_rect(ui->canvas, band, colour_faded(COLOUR_BUFF, 0.55F));
    for (int part = 0; part < 2 && row < ACTION_COUNT; part++)
        ui_draw_italic(
            ui, DEEDS[row][part] ? TR(DEEDS[row][part]) : "",
            (LabelStyle){{band.x + 12 + 226 * (float)part, band.y + 22}, 20, COLOUR_INK, ALIGN_LEFT, 214});
    for (int column = 0; column < (row == ROW_BACK ? 1 : DEVICE_COUNT); column++)
        draw_cell(table, ui, row, column);
}

static UiText foot_words(const ControlsTable *table, const UiContext *ui)
{
    Binding binding = binding_at(table->row, table->column);
    int left = LISTENING_SECONDS - (int)ui_seconds_since(ui, table->listening_since);
    if (table->listening)
        return ui_format(binding.device == DEVICE_PAD
                             ? TR("Press a button or lean a stick. Or wait %d s, to leave it as it is.")
                             : TR("Press a key. Or wait %d s, to leave it as it is."),
                         left);
    if (table->remark.text[0])
        return table->remark;
    if (table->row < ACTION_COUNT && clashes(ui, binding)) {
        Binding other = bindings_conflict(bindings_of(ui), binding);
        return ui_format(other.device == binding.device
                             ? TR("A clash: %s is also “%s” for %s, and does both.")
                             : TR("A clash for two at one keyboard: %s is also “%s” for %s."),
                         input_binding_name(ui->input, 0, binding).text,
                         TR(DEEDS[other.action][!DEEDS[other.action][0]]), device_title(other.device));
    }
    return ui_format(
        "%s",
        binding.device == DEVICE_PAD
            ? TR("The left stick steers too, and the d-pad, A, B and Start always work the menus.")
            : TR("Alone, both sets of keys are yours. The arrows, Enter and Esc always work the menus."));
}

void controls_table_draw(ControlsTable *table, const UiContext *ui)
{
    table->listening &= ui_seconds_since(ui, table->listening_since) < LISTENING_SECONDS;
    ui_draw_panel(ui, CARD, COLOUR_CREAM);
    ui_draw_art(ui, UI_ART_PIN, (Placement){.at = {CENTRE_X, CARD.y + 8}});
    ui_draw_label(ui, TR("Controls"), (LabelStyle){{CENTRE_X, 74}, 36, COLOUR_PLUM, ALIGN_CENTRE, 600});
    ui_draw_label(ui, TR("Tansy"), (LabelStyle){{CARD.x + 42, TOP - 9}, 15, COLOUR_PLUM, ALIGN_LEFT, 214});
    ui_draw_label(ui, TR("The Understudy"),
                  (LabelStyle){{CARD.x + 268, TOP - 9}, 15, COLOUR_PLUM, ALIGN_LEFT, 214});
    for (int column = 0; column < DEVICE_COUNT; column++)
        ui_draw_label(ui, device_title((Device)column),
                      (LabelStyle){{rect_centre(cell_rect(0, column)).x, TOP - 9},
                                   15,
                                   COLOUR_PLUM,
                                   ALIGN_CENTRE,
                                   CELL_WIDTH - 10});
    for (int row = 0; row < ROW_COUNT; row++)
        draw_row(table, ui, row);
    ui_draw_italic(ui, foot_words(table, ui).text,
                   (LabelStyle){{CENTRE_X, FOOT_Y + 16}, 21, COLOUR_INK, ALIGN_CENTRE, CARD.width - 70});
    KeyHint hints[] = {{.key = input_confirm_key_name(ui->input, 0),
                        .text = table->row < ACTION_COUNT ? TR("change") : TR("choose")},
                       {.key = input_nav_key_name(ui->input, 0, NAV_BACK), .text = TR("back")}};
    if (!table->listening)
        ui_draw_hints(ui, hints, COUNT_OF(hints), (Vec){CENTRE_X, FOOT_Y + 46}, COLOUR_PLUM);
}
