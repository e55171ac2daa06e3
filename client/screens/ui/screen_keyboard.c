#include "screens/ui/screen_keyboard.h"

#include "base/translation.h"
#include "screens/ui/menu.h"

enum { COLUMNS = 12, LETTER_ROWS = 4, ROWS = LETTER_ROWS + 1, LAYER_COUNT = 3, KEY_SIDE = 48 };
enum { PANEL_TOP = 170, PANEL_WIDTH = 660, PANEL_HEIGHT = 410, KEYS_TOP = PANEL_TOP + 136 };

// The last row's keys are each several columns wide.
typedef enum { WIDE_KEY_LAYER, WIDE_KEY_SPACE, WIDE_KEY_BACKSPACE, WIDE_KEY_DONE, WIDE_KEY_COUNT } WideKey;
enum { WIDE_KEY_COLUMNS = COLUMNS / WIDE_KEY_COUNT };

// Together they cover printable ASCII, any of which may be in a password.
static const char *const LAYERS[LAYER_COUNT][LETTER_ROWS] = {
    {"1234567890.:", "abcdefghijkl", "mnopqrstuvwx", "yz-_/@!?,'+="},
    {"#$%&*()[]{};", "ABCDEFGHIJKL", "MNOPQRSTUVWX", "YZ<>\"\\^`|~€£"},
    {"àáâäãåæçèéêë", "ìíîïñòóôöõøœ", "ùúûüýÿßšžčłń", "ÀÁÄÅÇÈÉÑÖØÜŁ"},
};

typedef struct {
    char text[8];
} Letter;

static Letter letter_at(int layer, int row, int column)
{
    const char *at = LAYERS[layer][row];
    for (; column > 0; column--)
        at += text_character_size(at);
    Letter letter = {""};
    SDL_memcpy(letter.text, at, text_character_size(at));
    return letter;
}

static int key_columns(int row)
{
    return row == LETTER_ROWS ? WIDE_KEY_COLUMNS : 1;
}

static Rect key_rect(int row, int column)
{
    int first = column - column % key_columns(row);
    return (Rect){CENTRE_X + (float)(2 * first - COLUMNS) * KEY_SIDE / 2, (float)(KEYS_TOP + row * KEY_SIDE),
                  (float)(key_columns(row) * KEY_SIDE), KEY_SIDE};
}

static Rect panel_rect(void)
{
    return (Rect){CENTRE_X - PANEL_WIDTH / 2.0F, PANEL_TOP, PANEL_WIDTH, PANEL_HEIGHT};
}

// Returns whether the event also presses the key under the cursor.
static bool move_cursor(ScreenKeyboard *keyboard, const UiEvent *event)
{
    NavAction nav = event->nav.action;
    int across = (nav == NAV_RIGHT) - (nav == NAV_LEFT);
    keyboard->column = menu_wrap(keyboard->column, across * key_columns(keyboard->row), COLUMNS);
    keyboard->row = menu_wrap(keyboard->row, (nav == NAV_DOWN) - (nav == NAV_UP), ROWS);
    for (int key = 0; event->pointed && key < ROWS * COLUMNS; key++)
        if (rect_contains(key_rect(key / COLUMNS, key % COLUMNS), event->pointer)) {
            keyboard->row = key / COLUMNS;
            keyboard->column = key % COLUMNS;
            return event->clicked;
        }
    return nav == NAV_CONFIRM;
}

// Returns whether it was the Done key.
static bool press(ScreenKeyboard *keyboard, TextField *field)
{
    WideKey wide = (WideKey)(keyboard->column / WIDE_KEY_COLUMNS);
    if (keyboard->row < LETTER_ROWS)
        text_field_insert(field, letter_at(keyboard->layer, keyboard->row, keyboard->column).text);
    else if (wide == WIDE_KEY_LAYER)
        keyboard->layer = menu_wrap(keyboard->layer, 1, LAYER_COUNT);
    else if (wide == WIDE_KEY_SPACE)
        text_field_insert(field, " ");
    else if (wide == WIDE_KEY_BACKSPACE)
        text_field_backspace(field);
    else
        keyboard->open = false;
    return !keyboard->open;
}

bool screen_keyboard_handle_event(ScreenKeyboard *keyboard, const UiContext *ui, TextField *field,
                                  const UiEvent *event)
{
    if (ui_event_is_back(event) || (event->clicked && !rect_contains(panel_rect(), event->pointer))) {
        ui_play_sound(ui, SOUND_MENU_BACK);
        keyboard->open = false;
        return false;
    }
    if (!move_cursor(keyboard, event))
        return false;
    ui_play_sound(ui, SOUND_MENU_MOVE);
    return press(keyboard, field);
}

static void draw_key(const ScreenKeyboard *keyboard, const UiContext *ui, int row, int column)
{
    static const char *const NEXT_LAYER_LABELS[LAYER_COUNT] = {"ABC #", "à é ü", "abc 1"};
    const char *const wide_labels[WIDE_KEY_COUNT] = {NEXT_LAYER_LABELS[keyboard->layer], TR("Space"),
                                                     TR("Backspace"), TR("Done")};
    Rect rect = rect_inset(key_rect(row, column), 3);
    bool current = row == keyboard->row && column == keyboard->column - keyboard->column % key_columns(row);
    shape_rect(ui->canvas, rect, current ? COLOUR_TEAL : COLOUR_BUFF);
    if (current)
        shape_frame(ui->canvas, rect_inset(rect, -2), 2, COLOUR_INK);
    Vec centre = rect_centre(rect);
    ui_draw_figures(ui,
                    row < LETTER_ROWS ? letter_at(keyboard->layer, row, column).text
                                      : wide_labels[column / WIDE_KEY_COLUMNS],
                    (LabelStyle){{centre.x, centre.y + 7},
                                 row < LETTER_ROWS ? 21 : 17,
                                 current ? COLOUR_PAPER : COLOUR_INK,
                                 ALIGN_CENTRE,
                                 rect.width - 8});
}

void screen_keyboard_draw(const ScreenKeyboard *keyboard, const UiContext *ui, const char *label,
                          const TextField *field, const char *text, TextKind kind)
{
    ui_dim(ui, DIM_BEHIND_DIALOG);
    ui_draw_panel(ui, panel_rect(), COLOUR_CREAM);
    ui_draw_label(ui, label, (LabelStyle){{CENTRE_X, PANEL_TOP + 58}, 26, COLOUR_PLUM, ALIGN_CENTRE, 560});
    Rect box = rect_around((Vec){CENTRE_X, PANEL_TOP + 98}, COLUMNS * KEY_SIDE - 6, 42);
    shape_rect(ui->canvas, box, COLOUR_PAPER);
    text_field_draw(field, ui, text, kind,
                    (LabelStyle){{box.x + 12, box.y + 29}, 22, COLOUR_INK, ALIGN_LEFT, box.width - 28});
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column += key_columns(row))
            draw_key(keyboard, ui, row, column);
}
