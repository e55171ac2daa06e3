// The table on which every action is given its key and its button.
#include "screens/settings/state.h"

#include "base/words.h"
#include "screens/kit/names.h"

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

static Bindings *bindings_of(const Kit *kit)
{
    return &kit->preferences->now.handling.bindings;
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
static void listen(ControlsTable *table, const Kit *kit, const Touch *touch)
{
    Keystroke stroke = kit->input->stroke;
    Binding binding = binding_at(table->row, table->column);
    if (!stroke.made && !touch->clicked)
        return;
    table->listening = false;
    bool suits = stroke.made && stroke.on_pad == (binding.device == DEVICE_PAD);
    if (suits && bindings_allow(binding, stroke.control)) {
        bindings_of(kit)->controls[binding.device][binding.action] = stroke.control;
        kit_sound(kit, SOUND_MENU_CHOOSE);
        return;
    }
    kit_sound(kit, SOUND_MENU_BACK);
    if (suits && stroke.control != DEFAULT_BINDINGS.controls[binding.device][ACTION_PAUSE])
        table->remark = phrase("%s", TR("That one is kept for the menus. Nothing has changed."));
}

// Returns whether the cell now under the cursor is chosen.
static bool steer(ControlsTable *table, const Touch *touch)
{
    GestureKind gesture = touch->gesture.kind;
    table->row = menu_turned(table->row, (gesture == GESTURE_DOWN) - (gesture == GESTURE_UP), ROW_COUNT);
    table->column =
        menu_turned(table->column, (gesture == GESTURE_RIGHT) - (gesture == GESTURE_LEFT), DEVICE_COUNT);
    for (int cell = 0; touch->pointed && cell < ROW_COUNT * DEVICE_COUNT; cell++)
        if (rect_holds(cell_rect(cell / DEVICE_COUNT, cell % DEVICE_COUNT), touch->pointer)) {
            table->row = cell / DEVICE_COUNT;
            table->column = cell % DEVICE_COUNT;
            return touch->clicked;
        }
    return gesture == GESTURE_CHOOSE;
}

static void reset(ControlsTable *table, const Kit *kit)
{
    table->resetting = !table->resetting;
    table->remark = phrase("%s", table->resetting ? TR("Once more, to put this whole column back as it came.")
                                                  : TR("This column is as it came."));
    if (!table->resetting)
        memcpy(bindings_of(kit)->controls[table->column], DEFAULT_BINDINGS.controls[table->column],
               sizeof DEFAULT_BINDINGS.controls[0]);
}

bool controls_table_touch(ControlsTable *table, const Kit *kit, const Touch *touch)
{
    if (table->listening) {
        listen(table, kit, touch);
        return true;
    }
    // The key just bound may be an arrow, and still be down.
    if (touch->event->type == SDL_KEYDOWN && touch->event->key.repeat && table->listening_since > 0)
        return true;
    int before = table->row * DEVICE_COUNT + table->column;
    bool chosen = steer(table, touch);
    if (touch_backs_out(touch) || (chosen && table->row == ROW_BACK)) {
        kit_sound(kit, SOUND_MENU_BACK);
        return false;
    }
    if (before != table->row * DEVICE_COUNT + table->column) {
        kit_sound(kit, SOUND_MENU_MOVE);
        *table = (ControlsTable){.row = table->row, .column = table->column};
    }
    if (chosen)
        kit_sound(kit, SOUND_MENU_CHOOSE);
    if (chosen && table->row == ROW_RESET)
        reset(table, kit);
    else if (chosen)
        *table =
            (ControlsTable){table->row, table->column, .listening = true, .listening_since = kit->seconds};
    return true;
}

static bool clashes(const Kit *kit, Binding binding)
{
    return bindings_clash(bindings_of(kit), binding).action != ACTION_COUNT;
}

static void draw_cell(const ControlsTable *table, const Kit *kit, int row, int column)
{
    Rect cell = cell_rect(row, column);
    Vec centre = rect_centre(cell);
    bool current = row == table->row && (column == table->column || row == ROW_BACK);
    Slug slug = {
        {centre.x, centre.y + 6}, 19, current ? COLOUR_PAPER : COLOUR_PLUM, ALIGN_CENTRE, cell.width - 26};
    if (current)
        print_ribbon(kit, rect_inset(cell, 1), table->listening ? COLOUR_PLUM : COLOUR_TEAL);
    if (row == ROW_BACK) {
        print_label(kit, TR("Back"), slug);
    } else if (row == ROW_RESET) {
        print_italic(kit, current && table->resetting ? TR("really?") : TR("reset"), slug);
    } else if (current && table->listening) {
        print_italic(kit, TR("press one"), slug);
    } else {
        bool clash = clashes(kit, binding_at(row, column));
        KeyName name = input_binding_name(kit->input, 0, binding_at(row, column));
        float left = centre.x - print_key_width(kit, name.text) / 2;
        print_key(kit, name.text, (Vec){left, centre.y - 1}, clash ? COLOUR_WARNING : COLOUR_PAPER);
        if (clash) {
            shape_disc(kit->canvas, (Vec){left - 14, centre.y}, 10, COLOUR_WIRE);
            print_figures(kit, "!", (Slug){{left - 14, centre.y + 6}, 16, COLOUR_PAPER, ALIGN_CENTRE, 0});
        }
    }
}

static void draw_row(const ControlsTable *table, const Kit *kit, int row)
{
    Rect band = {CARD.x + 30, cell_rect(row, 0).y, CARD.width - 60, ROW_HEIGHT};
    if (row % 2 == 0 && row < ACTION_COUNT)
        shape_rect(kit->canvas, band, colour_faded(COLOUR_BUFF, 0.55F));
    for (int part = 0; part < 2 && row < ACTION_COUNT; part++)
        print_italic(kit, DEEDS[row][part] ? TR(DEEDS[row][part]) : "",
                     (Slug){{band.x + 12 + 226 * (float)part, band.y + 22}, 20, COLOUR_INK, ALIGN_LEFT, 214});
    for (int column = 0; column < (row == ROW_BACK ? 1 : DEVICE_COUNT); column++)
        draw_cell(table, kit, row, column);
}

static Phrase foot_words(const ControlsTable *table, const Kit *kit)
{
    Binding binding = binding_at(table->row, table->column);
    int left = LISTENING_SECONDS - (int)kit_since(kit, table->listening_since);
    if (table->listening)
        return phrase(binding.device == DEVICE_PAD
                          ? TR("Press a button or lean a stick. Or wait %d s, to leave it as it is.")
                          : TR("Press a key. Or wait %d s, to leave it as it is."),
                      left);
    if (table->remark.text[0])
        return table->remark;
    if (table->row < ACTION_COUNT && clashes(kit, binding)) {
        Binding other = bindings_clash(bindings_of(kit), binding);
        return phrase(other.device == binding.device
                          ? TR("A clash: %s is also “%s” for %s, and does both.")
                          : TR("A clash for two at one keyboard: %s is also “%s” for %s."),
                      input_binding_name(kit->input, 0, binding).text,
                      TR(DEEDS[other.action][!DEEDS[other.action][0]]), device_title(other.device));
    }
    return phrase(
        "%s",
        binding.device == DEVICE_PAD
            ? TR("The left stick steers too, and the d-pad, A, B and Start always work the menus.")
            : TR("Alone, both sets of keys are yours. The arrows, Enter and Esc always work the menus."));
}

void controls_table_draw(ControlsTable *table, const Kit *kit)
{
    table->listening &= kit_since(kit, table->listening_since) < LISTENING_SECONDS;
    print_card(kit, CARD, COLOUR_CREAM);
    print_art(kit, PRINT_PIN, (Placing){.at = {CENTRE_X, CARD.y + 8}});
    print_label(kit, TR("Controls"), (Slug){{CENTRE_X, 74}, 36, COLOUR_PLUM, ALIGN_CENTRE, 600});
    print_label(kit, TR("Tansy"), (Slug){{CARD.x + 42, TOP - 9}, 15, COLOUR_PLUM, ALIGN_LEFT, 214});
    print_label(kit, TR("The Understudy"), (Slug){{CARD.x + 268, TOP - 9}, 15, COLOUR_PLUM, ALIGN_LEFT, 214});
    for (int column = 0; column < DEVICE_COUNT; column++)
        print_label(kit, device_title((Device)column),
                    (Slug){{rect_centre(cell_rect(0, column)).x, TOP - 9},
                           15,
                           COLOUR_PLUM,
                           ALIGN_CENTRE,
                           CELL_WIDTH - 10});
    for (int row = 0; row < ROW_COUNT; row++)
        draw_row(table, kit, row);
    print_italic(kit, foot_words(table, kit).text,
                 (Slug){{CENTRE_X, FOOT_Y + 16}, 21, COLOUR_INK, ALIGN_CENTRE, CARD.width - 70});
    Hint hints[] = {{.key = input_choose_name(kit->input, 0),
                     .words = table->row < ACTION_COUNT ? TR("change") : TR("choose")},
                    {.key = input_gesture_name(kit->input, 0, GESTURE_BACK), .words = TR("back")}};
    if (!table->listening)
        print_hints(kit, hints, COUNT_OF(hints), (Vec){CENTRE_X, FOOT_Y + 46}, COLOUR_PLUM);
}
