#include "screens/ui/menu.h"

#include <assert.h>

enum { MARGIN = 34, BAR_WIDTH = 22, MASK_DOTS = 24 };

MenuItem *menu_add(Menu *menu, int choice, const char *label, const char *aside, const char *help)
{
    assert(menu->count < MENU_CAP);
    MenuItem *item = &menu->items[menu->count++];
    *item = (MenuItem){.id = choice, .label = label, .help = help};
    SDL_utf8strlcpy(item->detail, aside, sizeof item->detail);
    return item;
}

MenuItem *menu_add_selector(Menu *menu, int choice, const char *label, const char *value, const char *help)
{
    MenuItem *item = menu_add(menu, choice, label, ui_format("‹ %s ›", value).text, help);
    item->is_selector = true;
    return item;
}

MenuItem *menu_add_text_field(Menu *menu, int choice, const char *label, const char *typed,
                              const char *example, const char *help)
{
    MenuItem *item = menu_add(menu, choice, label, example, help);
    item->typed = typed;
    return item;
}

static int rows_seen(const Menu *menu)
{
    return menu->visible_rows ? min_i32(menu->visible_rows, menu->count) : menu->count;
}

int menu_scroll_top(const Menu *menu, int cursor)
{
    int rows = rows_seen(menu);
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

static Rect bar_rect(const Menu *menu)
{
    Rect first = menu->first;
    return (Rect){first.x + first.width, first.y, BAR_WIDTH, first.height * (float)rows_seen(menu)};
}

const MenuItem *menu_item_at(const Menu *menu, int cursor)
{
    return &menu->items[clamp_i32(cursor, 0, max_i32(0, menu->count - 1))];
}

// A list that scrolls moves under the wheel at once, rather than when the cursor reaches its edge.
static int wheeled(const Menu *menu, int cursor, int notches)
{
    int top = menu_scroll_top(menu, cursor);
    int bottom = top + rows_seen(menu) - 1;
    if (notches > 0 && top > 0)
        cursor = top;
    if (notches < 0 && bottom < menu->count - 1)
        cursor = bottom;
    return clamp_i32(cursor - notches, 0, menu->count - 1);
}

static int steered(const Menu *menu, int cursor, const UiEvent *event)
{
    NavAction nav = event->nav.action;
    Rect bar = bar_rect(menu);
    if (nav == NAV_UP || nav == NAV_DOWN)
        return menu_wrap(cursor, nav == NAV_UP ? -1 : 1, menu->count);
    if (event->sdl->type == SDL_MOUSEWHEEL)
        return wheeled(menu, cursor, clamp_i32(event->sdl->wheel.y, -MENU_CAP, MENU_CAP));
    if (event->clicked && rows_seen(menu) < menu->count && rect_contains(bar, event->pointer))
        return (int)((event->pointer.y - bar.y) / bar.height * (float)menu->count);
    return cursor;
}

int menu_handle_event(const UiContext *ui, const Menu *menu, int *cursor, const UiEvent *event)
{
    if (menu->count == 0)
        return MENU_NO_CHOICE;
    int before = clamp_i32(*cursor, 0, menu->count - 1);
    bool chosen = event->nav.action == NAV_CONFIRM;
    *cursor = steered(menu, before, event);
    for (int row = 0; event->pointed && row < rows_seen(menu); row++)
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

// Only the left half of the value, where its ‹ is, turns it back.
static int clicked_turn(const UiContext *ui, const MenuItem *item, Rect rect, Vec pointer)
{
    if (!rect_contains(rect, pointer))
        return 0;
    float width = text_width(ui->canvas, item->detail, (TextStyle){.face = FACE_ITALIC, .size = 20});
    float from_right = rect.x + rect.width - MARGIN - pointer.x;
    return from_right > width / 2 && from_right < width + MARGIN ? -1 : 1;
}

int menu_selector_step(const UiContext *ui, const Menu *menu, int cursor, const UiEvent *event)
{
    const MenuItem *item = menu_item_at(menu, cursor);
    if (menu->count == 0 || !item->is_selector)
        return 0;
    NavAction nav = event->nav.action;
    int by = (nav == NAV_RIGHT || nav == NAV_CONFIRM) - (nav == NAV_LEFT);
    if (event->clicked)
        by = clicked_turn(ui, item, menu_item_rect(menu, cursor), event->pointer);
    if (by)
        ui_play_sound(ui, SOUND_MENU_MOVE);
    return by;
}

UiText menu_shown_text(const MenuItem *item)
{
    if (!item->masked)
        return ui_format("%s", item->typed);
    UiText dots = {""};
    for (int dot = min_i32((int32_t)SDL_utf8strlen(item->typed), MASK_DOTS); dot > 0; dot--)
        SDL_strlcat(dots.text, "•", sizeof dots.text);
    return dots;
}

static void draw_blank(const UiContext *ui, const MenuItem *item, Rect blank, bool current)
{
    LabelStyle slug = {{blank.x + 8, blank.y + 18}, 16, COLOUR_INK, ALIGN_LEFT, blank.width - 20};
    shape_rect(ui->canvas, blank, current ? COLOUR_PAPER : COLOUR_BUFF);
    float width = ui_draw_figures(ui, menu_shown_text(item).text, slug);
    if (!item->typed[0])
        ui_draw_italic(ui, item->detail,
                       (LabelStyle){{slug.at.x + 4, slug.at.y}, 19, RGB(0x7D6C5A), ALIGN_LEFT, slug.fit});
    if (current && fmod(ui->seconds, 1) < 0.6)
        shape_rect(ui->canvas, (Rect){slug.at.x + width + 1, blank.y + 3, 2, 18}, COLOUR_PLUM);
}

static void draw_line(const UiContext *ui, const MenuItem *item, Rect rect, bool current)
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
    if (item->typed) {
        ui_draw_label(ui, item->label, (LabelStyle){{left, baseline}, 19, ink, ALIGN_LEFT, 140});
        draw_blank(ui, item, (Rect){left + 150, centre.y - 12, right - left - 150, 24}, current);
        return;
    }
    if (!item->detail[0]) {
        ui_draw_label(ui, item->label,
                      (LabelStyle){{centre.x, baseline}, 19, ink, ALIGN_CENTRE, right - left});
        return;
    }
    LabelStyle label = {{left, baseline}, item->verbatim ? 17 : 19, ink, ALIGN_LEFT, (right - left) * 0.62F};
    left += item->verbatim ? ui_draw_figures(ui, item->label, label) : ui_draw_label(ui, item->label, label);
    right -= ui_draw_italic(
        ui, item->detail,
        (LabelStyle){
            {right, baseline}, 20, current ? COLOUR_PAPER : COLOUR_PLUM, ALIGN_RIGHT, right - left - 12});
    ui_draw_dotted_line(ui, left, right, baseline);
}

static void draw_bar(const UiContext *ui, const Menu *menu, int top)
{
    Rect bar = bar_rect(menu);
    float x = rect_centre(bar).x;
    float share = (float)rows_seen(menu) / (float)menu->count;
    float length = fmaxf(16, bar.height * share);
    float along = (float)top / (float)(menu->count - rows_seen(menu));
    shape_rect(ui->canvas, (Rect){x - 1, bar.y, 2, bar.height}, COLOUR_FADED);
    shape_rect(ui->canvas, (Rect){x - 3, bar.y + (bar.height - length) * along, 6, length}, COLOUR_PLUM);
}

void menu_draw(const UiContext *ui, const Menu *menu, int cursor)
{
    int top = menu_scroll_top(menu, cursor);
    for (int row = 0; row < rows_seen(menu); row++) {
        const MenuItem *item = &menu->items[top + row];
        draw_line(ui, item, row_rect(menu, row), item == menu_item_at(menu, cursor));
    }
    if (rows_seen(menu) < menu->count)
        draw_bar(ui, menu, top);
}
