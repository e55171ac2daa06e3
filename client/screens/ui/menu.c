#include "screens/ui/menu.h"

#include "input/key_meaning.h"

#include <assert.h>
#include <string.h>

#define DETAIL_STYLE ((TextStyle){.face = FACE_ITALIC, .size = 20})
// When a label and its detail do not both fit, the label may take this much of the row.
#define MIN_LABEL_SHARE 0.62F

enum { MARGIN = 34, SCROLL_BAR_WIDTH = 22, FIELD_LABEL_WIDTH = 150 };

MenuItem *menu_add(Menu *menu, int id, const char *label, const char *detail, const char *help)
{
    assert(menu->count < MENU_CAP);
    MenuItem *item = &menu->items[menu->count++];
    *item = (MenuItem){.id = id, .label = label, .help = help};
    SDL_utf8strlcpy(item->detail, detail, sizeof item->detail);
    return item;
}

MenuItem *menu_add_selector(Menu *menu, int id, const char *label, const char *value, const char *help)
{
    MenuItem *item = menu_add(menu, id, label, ui_format("‹ %s ›", value).text, help);
    item->is_selector = true;
    return item;
}

MenuItem *menu_add_text_field(Menu *menu, int id, const char *label, char *text, size_t size,
                              const char *placeholder, const char *help)
{
    MenuItem *item = menu_add(menu, id, label, placeholder, help);
    item->text = text;
    item->text_size = size;
    return item;
}

static int visible_count(const Menu *menu)
{
    return menu->visible_rows ? min_i32(menu->visible_rows, menu->count) : menu->count;
}

int menu_scroll_top(const Menu *menu, int cursor)
{
    int rows = visible_count(menu);
    return clamp_i32(max_i32(min_i32(menu->top, cursor), cursor - rows + 1), 0, menu->count - rows);
}

static Rect row_rect(const Menu *menu, int row)
{
    Rect rect = menu->first;
    rect.y += rect.height * (float)row;
    return rect;
}

Rect menu_item_rect(const Menu *menu, int cursor)
{
    return row_rect(menu, cursor - menu_scroll_top(menu, cursor));
}

static Rect scroll_bar_rect(const Menu *menu)
{
    Rect first = menu->first;
    return (Rect){first.x + first.width, first.y, SCROLL_BAR_WIDTH,
                  first.height * (float)visible_count(menu)};
}

const MenuItem *menu_item_at(const Menu *menu, int cursor)
{
    return &menu->items[clamp_i32(cursor, 0, max_i32(0, menu->count - 1))];
}

int menu_find_id(const Menu *menu, int id)
{
    for (int index = 0; index < menu->count; index++)
        if (menu->items[index].id == id)
            return index;
    return 0;
}

int menu_find_label(const Menu *menu, const char *label)
{
    for (int index = 0; index < menu->count; index++)
        if (strcmp(menu->items[index].label, label) == 0)
            return index;
    return -1;
}

TypingResult menu_handle_typing(const UiContext *ui, const Menu *menu, int cursor, MenuTyping *typing,
                                const UiEvent *event)
{
    const MenuItem *item = menu_item_at(menu, cursor);
    if (!item->text) {
        // Text input stops here, so an IME's unfinished composition would never be ended.
        *typing = (MenuTyping){0};
        return TYPING_IGNORED;
    }
    text_field_attach(&typing->field, item->text, item->text_size, item->text_kind);
    bool is_key = event->sdl->type == SDL_KEYDOWN;
    // While the on-screen keyboard is open, the arrows move over its keys. Real typing closes it.
    bool is_arrow = is_key && key_is_arrow(key_meaning(event->sdl->key.keysym));
    if (!(typing->keyboard.open && is_arrow) && text_field_handle_event(&typing->field, event->sdl)) {
        typing->keyboard.open = false;
        return TYPING_HANDLED;
    }
    if (typing->keyboard.open)
        return screen_keyboard_handle_event(&typing->keyboard, ui, &typing->field, event) ? TYPING_DONE
                                                                                          : TYPING_HANDLED;
    bool opens = (event->nav.action == NAV_CONFIRM && !is_key) ||
                 (event->clicked && rect_contains(menu_item_rect(menu, cursor), event->pointer));
    typing->keyboard = (ScreenKeyboard){.open = opens};
    return opens ? TYPING_HANDLED : TYPING_IGNORED;
}

// A list that scrolls moves under the wheel at once, rather than when the cursor reaches its edge.
static int cursor_after_wheel(const Menu *menu, int cursor, int notches)
{
    int top = menu_scroll_top(menu, cursor);
    int bottom = top + visible_count(menu) - 1;
    if (notches > 0 && top > 0)
        cursor = top;
    if (notches < 0 && bottom < menu->count - 1)
        cursor = bottom;
    return clamp_i32(cursor - notches, 0, menu->count - 1);
}

// Not Alt+Tab, which is the desktop's.
static bool is_tab(const SDL_Event *event)
{
    return event->type == SDL_KEYDOWN && key_meaning(event->key.keysym) == SDLK_TAB &&
           !(event->key.keysym.mod & (KMOD_ALT | KMOD_GUI));
}

static int cursor_after_event(const Menu *menu, int cursor, const UiEvent *event)
{
    NavAction nav = event->nav.action;
    Rect bar = scroll_bar_rect(menu);
    if (nav == NAV_UP || nav == NAV_DOWN)
        return menu_wrap(cursor, nav == NAV_UP ? -1 : 1, menu->count);
    if (nav == NAV_NONE && is_tab(event->sdl))
        return menu_wrap(cursor, event->sdl->key.keysym.mod & KMOD_SHIFT ? -1 : 1, menu->count);
    if (event->sdl->type == SDL_MOUSEWHEEL)
        return cursor_after_wheel(menu, cursor, clamp_i32(event->sdl->wheel.y, -MENU_CAP, MENU_CAP));
    if (event->clicked && visible_count(menu) < menu->count && rect_contains(bar, event->pointer))
        return (int)((event->pointer.y - bar.y) / bar.height * (float)menu->count);
    return cursor;
}

int menu_handle_event(const UiContext *ui, const Menu *menu, int *cursor, const UiEvent *event)
{
    if (menu->count == 0)
        return MENU_NO_CHOICE;
    int before = clamp_i32(*cursor, 0, menu->count - 1);
    bool chosen = event->nav.action == NAV_CONFIRM;
    *cursor = cursor_after_event(menu, before, event);
    for (int row = 0; event->pointed && row < visible_count(menu); row++)
        if (rect_contains(row_rect(menu, row), event->pointer)) {
            *cursor = menu_scroll_top(menu, before) + row;
            chosen = event->clicked;
        }
    const MenuItem *item = menu_item_at(menu, *cursor);
    chosen &= !item->is_selector;
    if (chosen || *cursor != before)
        ui_play_sound(ui, chosen ? SOUND_MENU_CHOOSE : SOUND_MENU_MOVE);
    return chosen ? item->id : MENU_NO_CHOICE;
}

// A click steps forward, unless it is on the left half of the value, where the ‹ is.
static int step_of_click(const UiContext *ui, const MenuItem *item, Rect rect, Vec pointer)
{
    if (!rect_contains(rect, pointer))
        return 0;
    float width = text_width(ui->canvas, item->detail, DETAIL_STYLE);
    float from_right = rect.x + rect.width - MARGIN - pointer.x;
    return from_right > width / 2 && from_right < width + MARGIN ? -1 : 1;
}

int menu_selector_step(const UiContext *ui, const Menu *menu, int cursor, const UiEvent *event)
{
    const MenuItem *item = menu_item_at(menu, cursor);
    if (menu->count == 0 || !item->is_selector)
        return 0;
    NavAction nav = event->nav.action;
    int step = (nav == NAV_RIGHT || nav == NAV_CONFIRM) - (nav == NAV_LEFT);
    if (event->clicked)
        step = step_of_click(ui, item, menu_item_rect(menu, cursor), event->pointer);
    if (step)
        ui_play_sound(ui, SOUND_MENU_MOVE);
    return step;
}

static void draw_text_field(const UiContext *ui, const MenuItem *item, Rect box, const TextField *focus)
{
    LabelStyle style = {{box.x + 8, box.y + 18}, 16, COLOUR_INK, ALIGN_LEFT, box.width - 20};
    shape_rect(ui->canvas, box, focus ? COLOUR_PAPER : COLOUR_BUFF);
    text_field_draw(focus, ui, item->text, item->text_kind, style);
    if (!item->text[0] && !(focus && focus->composition[0]))
        ui_draw_italic(ui, item->detail,
                       (LabelStyle){{style.at.x + 4, style.at.y}, 19, RGB(0x7D6C5A), ALIGN_LEFT, style.fit});
}

static float draw_quoted(const UiContext *ui, const char *text, LabelStyle style)
{
    return ui_draw_shortened(ui, text, FACE_ITALIC, style);
}

static void draw_item(const UiContext *ui, const Menu *menu, const MenuItem *item, Rect rect, bool current)
{
    Vec centre = rect_centre(rect);
    float baseline = centre.y + 6;
    float left = rect.x + MARGIN;
    float right = rect.x + rect.width - MARGIN;
    if (current) {
        float glint = 6 + sinf((float)ui->seconds * 4);
        ui_draw_ribbon(ui, rect_around(centre, rect.width, fminf(rect.height, 34)), COLOUR_TEAL);
        ui_draw_sparkle(ui, (Vec){left - 13, centre.y}, glint, COLOUR_GILT);
        ui_draw_sparkle(ui, (Vec){right + 13, centre.y}, glint, COLOUR_GILT);
    }
    Colour ink = current ? COLOUR_PAPER : COLOUR_INK;
    if (item->text) {
        Rect box = {left + FIELD_LABEL_WIDTH, centre.y - 12, right - left - FIELD_LABEL_WIDTH, 24};
        ui_draw_label(ui, item->label,
                      (LabelStyle){{left, baseline}, 19, ink, ALIGN_LEFT, FIELD_LABEL_WIDTH - 10});
        draw_text_field(ui, item, box, current ? &menu->typing->field : NULL);
        return;
    }
    if (!item->detail[0]) {
        ui_draw_label(ui, item->label,
                      (LabelStyle){{centre.x, baseline}, 19, ink, ALIGN_CENTRE, right - left});
        return;
    }
    float detail_width = text_width(ui->canvas, item->detail, DETAIL_STYLE);
    float label_room = fmaxf((right - left) * MIN_LABEL_SHARE, right - left - detail_width - 24);
    LabelStyle label = {{left, baseline}, item->verbatim ? 17 : 19, ink, ALIGN_LEFT, label_room};
    left += item->verbatim ? ui_draw_shortened(ui, item->label, FACE_FIGURES, label)
                           : ui_draw_label(ui, item->label, label);
    right -= (item->quotes ? draw_quoted : ui_draw_italic)(
        ui, item->detail,
        (LabelStyle){
            {right, baseline}, 20, current ? COLOUR_PAPER : COLOUR_PLUM, ALIGN_RIGHT, right - left - 12});
    ui_draw_dotted_line(ui, left, right, baseline);
}

static void draw_scroll_bar(const UiContext *ui, const Menu *menu, int top)
{
    Rect bar = scroll_bar_rect(menu);
    float x = rect_centre(bar).x;
    float share = (float)visible_count(menu) / (float)menu->count;
    float length = fmaxf(16, bar.height * share);
    float along = (float)top / (float)(menu->count - visible_count(menu));
    shape_rect(ui->canvas, (Rect){x - 1, bar.y, 2, bar.height}, COLOUR_FADED);
    shape_rect(ui->canvas, (Rect){x - 3, bar.y + (bar.height - length) * along, 6, length}, COLOUR_PLUM);
}

void menu_draw(const UiContext *ui, const Menu *menu, int cursor)
{
    int top = menu_scroll_top(menu, cursor);
    for (int row = 0; row < visible_count(menu); row++) {
        const MenuItem *item = &menu->items[top + row];
        draw_item(ui, menu, item, row_rect(menu, row), item == menu_item_at(menu, cursor));
    }
    if (visible_count(menu) < menu->count)
        draw_scroll_bar(ui, menu, top);
}

void menu_draw_keyboard(const UiContext *ui, const Menu *menu, int cursor)
{
    const MenuItem *item = menu_item_at(menu, cursor);
    if (item->text && menu->typing->keyboard.open)
        screen_keyboard_draw(&menu->typing->keyboard, ui, item->label, &menu->typing->field, item->text,
                             item->text_kind);
}
