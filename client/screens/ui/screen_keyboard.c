#include "screens/ui/screen_keyboard.h"

#include "base/translation.h"
#include "screens/ui/text_field.h"

enum { COLUMNS = 12, LETTER_ROWS = 4, ROWS = LETTER_ROWS + 1, TRAY_COUNT = 3, KEY_SIDE = 48 };
enum { CARD_TOP = 170, CARD_WIDTH = 660, CARD_HEIGHT = 410, KEYS_TOP = CARD_TOP + 136 };

// The last row's keys are each several columns wide.
typedef enum { TOOL_TRAY, TOOL_SPACE, TOOL_RUB_OUT, TOOL_DONE, TOOL_COUNT } Tool;
enum { TOOL_COLUMNS = COLUMNS / TOOL_COUNT };

// Between them they have all of ASCII, since a password may.
static const char *const TRAYS[TRAY_COUNT][LETTER_ROWS] = {
    {"1234567890.:", "abcdefghijkl", "mnopqrstuvwx", "yz-_/@!?,'+="},
    {"#$%&*()[]{};", "ABCDEFGHIJKL", "MNOPQRSTUVWX", "YZ<>\"\\^`|~€£"},
    {"àáâäãåæçèéêë", "ìíîïñòóôöõøœ", "ùúûüýÿßšžčłń", "ÀÁÄÅÇÈÉÑÖØÜŁ"},
};

typedef struct {
    char text[8];
} Letter;

static Letter letter_at(int tray, int row, int column)
{
    const char *at = TRAYS[tray][row];
    for (; column > 0; column--)
        at += typing_letter_size(at);
    Letter letter = {""};
    SDL_memcpy(letter.text, at, typing_letter_size(at));
    return letter;
}

static int key_columns(int row)
{
    return row == LETTER_ROWS ? TOOL_COLUMNS : 1;
}

static Rect key_rect(int row, int column)
{
    int first = column - column % key_columns(row);
    return (Rect){CENTRE_X + (float)(2 * first - COLUMNS) * KEY_SIDE / 2, (float)(KEYS_TOP + row * KEY_SIDE),
                  (float)(key_columns(row) * KEY_SIDE), KEY_SIDE};
}

static Rect card_rect(void)
{
    return (Rect){CENTRE_X - CARD_WIDTH / 2.0F, CARD_TOP, CARD_WIDTH, CARD_HEIGHT};
}

// Returns whether the key now under the cursor is pressed.
static bool steer(ScreenKeyboard *keyboard, const UiEvent *event)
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

static Typed press(ScreenKeyboard *keyboard, char *text, size_t size, bool masked)
{
    Tool tool = (Tool)(keyboard->column / TOOL_COLUMNS);
    if (keyboard->row < LETTER_ROWS)
        text_append(text, size, letter_at(keyboard->tray, keyboard->row, keyboard->column).text);
    else if (tool == TOOL_TRAY)
        keyboard->tray = menu_wrap(keyboard->tray, 1, TRAY_COUNT);
    else if (tool == TOOL_SPACE)
        (masked ? typing_append_exactly : text_append)(text, size, " ");
    else if (tool == TOOL_RUB_OUT)
        typing_rub_out(text);
    else
        keyboard->open = false;
    return keyboard->open ? TYPED_ON : TYPED_FINISHED;
}

Typed screen_keyboard_handle_event(ScreenKeyboard *keyboard, const UiContext *ui, const Menu *menu,
                                   int cursor, char *text, size_t size, const UiEvent *event)
{
    bool masked = menu_item_at(menu, cursor)->masked;
    if ((masked ? typing_touch_exactly : text_field_handle_event)(text, size, event->sdl)) {
        keyboard->open = false;
        return TYPED_ON;
    }
    bool chooses = event->nav.action == NAV_CONFIRM;
    bool by_key = event->sdl->type == SDL_KEYDOWN;
    if (!keyboard->open) {
        bool opens = (chooses && !by_key) ||
                     (event->clicked && rect_contains(menu_item_rect(menu, cursor), event->pointer));
        *keyboard = (ScreenKeyboard){.open = opens};
        return opens ? TYPED_ON : TYPED_NOTHING;
    }
    if (ui_event_is_back(event) || (event->clicked && !rect_contains(card_rect(), event->pointer))) {
        ui_play_sound(ui, SOUND_MENU_BACK);
        keyboard->open = false;
    } else if (steer(keyboard, event)) {
        ui_play_sound(ui, SOUND_MENU_MOVE);
        return press(keyboard, text, size, masked);
    }
    return TYPED_ON;
}

static void draw_key(const ScreenKeyboard *keyboard, const UiContext *ui, int row, int column)
{
    static const char *const NEXT_TRAYS[TRAY_COUNT] = {"ABC #", "à é ü", "abc 1"};
    const char *const tools[TOOL_COUNT] = {NEXT_TRAYS[keyboard->tray], TR("Space"), TR("Rub out"),
                                           TR("Done")};
    Rect rect = rect_inset(key_rect(row, column), 3);
    bool current = row == keyboard->row && column == keyboard->column - keyboard->column % key_columns(row);
    shape_rect(ui->canvas, rect, current ? COLOUR_TEAL : COLOUR_BUFF);
    if (current)
        shape_frame(ui->canvas, rect_inset(rect, -2), 2, COLOUR_INK);
    Vec centre = rect_centre(rect);
    ui_draw_figures(
        ui, row < LETTER_ROWS ? letter_at(keyboard->tray, row, column).text : tools[column / TOOL_COLUMNS],
        (LabelStyle){{centre.x, centre.y + 7},
                     row < LETTER_ROWS ? 21 : 17,
                     current ? COLOUR_PAPER : COLOUR_INK,
                     ALIGN_CENTRE,
                     rect.width - 8});
}

void screen_keyboard_draw(const ScreenKeyboard *keyboard, const UiContext *ui, const MenuItem *item)
{
    if (!keyboard->open || !item->typed)
        return;
    ui_dim(ui, DIM_BEHIND_DIALOG);
    ui_draw_panel(ui, card_rect(), COLOUR_CREAM);
    ui_draw_label(ui, item->label,
                  (LabelStyle){{CENTRE_X, CARD_TOP + 58}, 26, COLOUR_PLUM, ALIGN_CENTRE, 560});
    Rect blank = rect_around((Vec){CENTRE_X, CARD_TOP + 98}, COLUMNS * KEY_SIDE - 6, 42);
    shape_rect(ui->canvas, blank, COLOUR_PAPER);
    LabelStyle slug = {{blank.x + 12, blank.y + 29}, 22, COLOUR_INK, ALIGN_LEFT, blank.width - 28};
    float width = ui_draw_figures(ui, menu_shown_text(item).text, slug);
    shape_rect(ui->canvas, (Rect){slug.at.x + width + 2, blank.y + 8, 2, 26}, COLOUR_PLUM);
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column += key_columns(row))
            draw_key(keyboard, ui, row, column);
}
