#include "screens/settings/key_bindings_page.h"

#include "base/translation.h"
#include "draw/actors/glove_renderer.h"
#include "screens/ui/display_names.h"

#include <string.h>

#define PANEL ((Rect){CENTRE_X - 490, 10, 980, 700})

enum { ROW_RESET = ACTION_COUNT, ROW_PRESET, ROW_BACK, ROW_COUNT };
enum { TOP = 118, ROW_HEIGHT = 29, CELLS_X = 640, CELL_WIDTH = 152, FOOTER_Y = 628, CAPTURE_SECONDS = 8 };

// What each does for Tansy, and for the Understudy. NULL for nothing.
static const char *const ACTION_NAMES[ACTION_COUNT][2] = {
    {TR_LATER("run left"), TR_LATER("go left")},
    {TR_LATER("run right"), TR_LATER("go right")},
    {TR_LATER("jump, glide"), TR_LATER("fly up, hop")},
    {TR_LATER("duck"), TR_LATER("fly down, aim low")},
    {TR_LATER("swing or shoot"), TR_LATER("attack, or nudge")},
    {TR_LATER("read, open, pull, talk"), TR_LATER("step in or out, feint")},
    {TR_LATER("take the parasol"), TR_LATER("second move, casting")},
    {TR_LATER("take the sling"), TR_LATER("next body")},
    {NULL, TR_LATER("cue a machine")},
    [ACTION_PAUSE] = {TR_LATER("pause"), TR_LATER("pause")},
    [ACTION_CHAT] = {TR_LATER("chat"), TR_LATER("chat")},
};

// A heckle goes by its words.
static UiText action_name(int action, int role)
{
    if (role == ROLE_UNDERSTUDY && action >= ACTION_HECKLE && action < ACTION_PAUSE)
        return ui_format(TR("heckle: %s"), heckle_placard_text(action - ACTION_HECKLE));
    return ui_format("%s", ACTION_NAMES[action][role] ? TR(ACTION_NAMES[action][role]) : "");
}

static Bindings *bindings_of(const UiContext *ui)
{
    return &ui->settings_file->current.input.bindings;
}

static Binding binding_at(int row, int column)
{
    return (Binding){(Device)column, (Action)row};
}

static Rect cell_rect(int row, int column)
{
    float y = (float)(TOP + row * ROW_HEIGHT);
    // These two share a line.
    if (row == ROW_PRESET)
        return (Rect){PANEL.x + 30, y + 2, CELLS_X - PANEL.x - 40, ROW_HEIGHT};
    if (row == ROW_BACK)
        return (Rect){CELLS_X + CELL_WIDTH * 1.5F - 110, y - ROW_HEIGHT + 2, 220, ROW_HEIGHT};
    return (Rect){(float)(CELLS_X + column * CELL_WIDTH), y, CELL_WIDTH, ROW_HEIGHT};
}

// Esc or Start cancels it, and so does any press on the other kind of device.
static void capture(KeyBindingsPage *page, const UiContext *ui, const UiEvent *event)
{
    ControlPress press = ui->input->last_press;
    Binding binding = binding_at(page->row, page->column);
    if (!press.happened && !event->clicked)
        return;
    page->capturing = false;
    bool right_device = press.happened && press.on_pad == (binding.device == DEVICE_PAD);
    if (right_device && bindings_allow(binding, press.control)) {
        bindings_of(ui)->controls[binding.device][binding.action] = press.control;
        ui_play_sound(ui, SOUND_MENU_CHOOSE);
        return;
    }
    ui_play_sound(ui, SOUND_MENU_BACK);
    if (right_device && press.control != DEFAULT_BINDINGS.controls[binding.device][ACTION_PAUSE])
        page->message = ui_format("%s", TR("That control is reserved for the menus. Nothing was changed."));
}

// Returns whether the cell now under the cursor is chosen.
static bool move_cursor(KeyBindingsPage *page, const UiEvent *event)
{
    NavAction nav = event->nav.action;
    page->row = menu_wrap(page->row, (nav == NAV_DOWN) - (nav == NAV_UP), ROW_COUNT);
    page->column = menu_wrap(page->column, (nav == NAV_RIGHT) - (nav == NAV_LEFT), DEVICE_COUNT);
    for (int cell = 0; event->pointed && cell < ROW_COUNT * DEVICE_COUNT; cell++)
        if (rect_contains(cell_rect(cell / DEVICE_COUNT, cell % DEVICE_COUNT), event->pointer)) {
            page->row = cell / DEVICE_COUNT;
            page->column = cell % DEVICE_COUNT;
            return event->clicked;
        }
    return nav == NAV_CONFIRM;
}

static void reset_column(KeyBindingsPage *page, const UiContext *ui)
{
    page->confirming_reset = !page->confirming_reset;
    page->message = ui_format("%s", page->confirming_reset
                                        ? TR("Choose it again to reset this whole column to the defaults.")
                                        : TR("This column has been reset to the defaults."));
    if (!page->confirming_reset)
        memcpy(bindings_of(ui)->controls[page->column], DEFAULT_BINDINGS.controls[page->column],
               sizeof DEFAULT_BINDINGS.controls[0]);
}

static KeyPreset offered_preset(const UiContext *ui)
{
    return bindings_preset(bindings_of(ui)) == KEY_PRESET_SPACE_JUMPS ? KEY_PRESET_UP_JUMPS
                                                                      : KEY_PRESET_SPACE_JUMPS;
}

// It asks before it replaces keys that the player chose.
static void switch_preset(KeyBindingsPage *page, const UiContext *ui)
{
    page->confirming_reset = !page->confirming_reset && bindings_preset(bindings_of(ui)) == KEY_PRESET_COUNT;
    page->message =
        ui_format("%s", page->confirming_reset
                            ? TR("Choose it again to replace your own keys for jumping and attacking.")
                            : "");
    if (!page->confirming_reset)
        bindings_apply_preset(bindings_of(ui), offered_preset(ui));
}

bool key_bindings_page_handle_event(KeyBindingsPage *page, const UiContext *ui, const UiEvent *event)
{
    if (page->capturing) {
        capture(page, ui, event);
        return true;
    }
    // The key just bound may be an arrow, and still be down.
    if (event->sdl->type == SDL_KEYDOWN && event->sdl->key.repeat && page->capturing_since > 0)
        return true;
    int before = page->row * DEVICE_COUNT + page->column;
    bool chosen = move_cursor(page, event);
    if (ui_event_is_back(event) || (chosen && page->row == ROW_BACK)) {
        ui_play_sound(ui, SOUND_MENU_BACK);
        return false;
    }
    if (before != page->row * DEVICE_COUNT + page->column) {
        ui_play_sound(ui, SOUND_MENU_MOVE);
        *page = (KeyBindingsPage){.row = page->row, .column = page->column};
    }
    if (chosen)
        ui_play_sound(ui, SOUND_MENU_CHOOSE);
    if (chosen && page->row == ROW_RESET)
        reset_column(page, ui);
    else if (chosen && page->row == ROW_PRESET)
        switch_preset(page, ui);
    else if (chosen)
        *page = (KeyBindingsPage){page->row, page->column, .capturing = true, .capturing_since = ui->seconds};
    return true;
}

static bool has_conflict(const UiContext *ui, Binding binding)
{
    return bindings_conflict(bindings_of(ui), binding).action != ACTION_COUNT;
}

static void draw_cell(const KeyBindingsPage *page, const UiContext *ui, int row, int column)
{
    Rect cell = cell_rect(row, column);
    Vec centre = rect_centre(cell);
    bool current = row == page->row && (column == page->column || row > ROW_RESET);
    LabelStyle style = {
        {centre.x, centre.y + 6}, 19, current ? COLOUR_PAPER : COLOUR_PLUM, ALIGN_CENTRE, cell.width - 26};
    if (current)
        ui_draw_ribbon(ui, rect_inset(cell, 1), page->capturing ? COLOUR_PLUM : COLOUR_TEAL);
    if (row == ROW_BACK) {
        ui_draw_label(ui, TR("Back"), style);
    } else if (row == ROW_PRESET) {
        ui_draw_label(
            ui, offered_preset(ui) == KEY_PRESET_SPACE_JUMPS ? TR("Jump with Space") : TR("Jump with Up"),
            style);
    } else if (row == ROW_RESET) {
        ui_draw_italic(ui, current && page->confirming_reset ? TR("confirm") : TR("reset"), style);
    } else if (current && page->capturing) {
        ui_draw_italic(ui, TR("press it now"), style);
    } else {
        bool conflict = has_conflict(ui, binding_at(row, column));
        KeyName name = input_binding_name(ui->input, 0, binding_at(row, column));
        float left = centre.x - ui_key_width(ui, name.text) / 2;
        ui_draw_key(ui, name.text, (Vec){left, centre.y - 1}, conflict ? COLOUR_WARNING : COLOUR_PAPER);
        if (conflict) {
            shape_disc(ui->canvas, (Vec){left - 14, centre.y}, 10, COLOUR_WIRE);
            ui_draw_figures(ui, "!",
                            (LabelStyle){{left - 14, centre.y + 6}, 16, COLOUR_PAPER, ALIGN_CENTRE, 0});
        }
    }
}

static void draw_row(const KeyBindingsPage *page, const UiContext *ui, int row)
{
    Rect stripe = {PANEL.x + 30, cell_rect(row, 0).y, PANEL.width - 60, ROW_HEIGHT};
    if (row % 2 == 0 && row < ACTION_COUNT)
        shape_rect(ui->canvas, stripe, colour_faded(COLOUR_BUFF, 0.55F));
    for (int role = 0; role < 2 && row < ACTION_COUNT; role++)
        ui_draw_italic(
            ui, action_name(row, role).text,
            (LabelStyle){
                {stripe.x + 12 + 226 * (float)role, stripe.y + 22}, 20, COLOUR_INK, ALIGN_LEFT, 214});
    for (int column = 0; column < (row > ROW_RESET ? 1 : DEVICE_COUNT); column++)
        draw_cell(page, ui, row, column);
}

static UiText footer_text(const KeyBindingsPage *page, const UiContext *ui)
{
    Binding binding = binding_at(page->row, page->column);
    int left = CAPTURE_SECONDS - (int)ui_seconds_since(ui, page->capturing_since);
    if (page->capturing)
        return ui_format(binding.device == DEVICE_PAD
                             ? TR("Press a button or push a stick, or wait %d s to cancel.")
                             : TR("Press a key, or wait %d s to cancel."),
                         left);
    if (page->message.text[0])
        return page->message;
    if (page->row == ROW_PRESET)
        return ui_format("%s", TR("Changes player one’s keys for jumping and attacking, and no others."));
    if (page->row < ACTION_COUNT && has_conflict(ui, binding)) {
        Binding other = bindings_conflict(bindings_of(ui), binding);
        return ui_format(other.device == binding.device
                             ? TR("Conflict: %s is also “%s” for %s, and does both.")
                             : TR("Conflict when two share the keyboard: %s is also “%s” for %s."),
                         input_binding_name(ui->input, 0, binding).text,
                         action_name((int)other.action, !ACTION_NAMES[other.action][0]).text,
                         device_title(other.device));
    }
    return ui_format(
        "%s", binding.device == DEVICE_PAD
                  ? TR("The left stick also moves. The menus keep their own buttons, whatever you bind.")
                  : TR("A single player can use both sets of keys. The arrows, Enter and Esc always work the "
                       "menus."));
}

void key_bindings_page_draw(KeyBindingsPage *page, const UiContext *ui)
{
    page->capturing &= ui_seconds_since(ui, page->capturing_since) < CAPTURE_SECONDS;
    ui_draw_panel(ui, PANEL, COLOUR_CREAM);
    ui_draw_art(ui, UI_ART_PIN, (Placement){.at = {CENTRE_X, PANEL.y + 8}});
    ui_draw_label(ui, TR("Controls"), (LabelStyle){{CENTRE_X, 74}, 36, COLOUR_PLUM, ALIGN_CENTRE, 600});
    ui_draw_label(ui, TR("Tansy"), (LabelStyle){{PANEL.x + 42, TOP - 9}, 15, COLOUR_PLUM, ALIGN_LEFT, 214});
    ui_draw_label(ui, TR("The Understudy"),
                  (LabelStyle){{PANEL.x + 268, TOP - 9}, 15, COLOUR_PLUM, ALIGN_LEFT, 214});
    for (int column = 0; column < DEVICE_COUNT; column++)
        ui_draw_label(ui, device_title((Device)column),
                      (LabelStyle){{rect_centre(cell_rect(0, column)).x, TOP - 9},
                                   15,
                                   COLOUR_PLUM,
                                   ALIGN_CENTRE,
                                   CELL_WIDTH - 10});
    for (int row = 0; row < ROW_COUNT; row++)
        draw_row(page, ui, row);
    ui_draw_italic(ui, footer_text(page, ui).text,
                   (LabelStyle){{CENTRE_X, FOOTER_Y + 16}, 21, COLOUR_INK, ALIGN_CENTRE, PANEL.width - 70});
    KeyHint hints[] = {{.key = input_confirm_key_name(ui->input, 0),
                        .text = page->row < ACTION_COUNT ? TR("change") : TR("choose")},
                       {.key = input_nav_key_name(ui->input, 0, NAV_BACK), .text = TR("back")}};
    if (!page->capturing)
        ui_draw_hints(ui, hints, COUNT_OF(hints), (Vec){CENTRE_X, FOOTER_Y + 46}, COLOUR_PLUM);
}
