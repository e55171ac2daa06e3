#include "screens/kit/menu.h"

#include <assert.h>

enum { MARGIN = 34, BAR_WIDTH = 22, MASK_DOTS = 24 };

MenuLine *menu_add(Menu *menu, int choice, const char *label, const char *aside, const char *help)
{
    assert(menu->count < MENU_CAP);
    MenuLine *line = &menu->lines[menu->count++];
    *line = (MenuLine){.choice = choice, .label = label, .help = help};
    SDL_utf8strlcpy(line->aside, aside, sizeof line->aside);
    return line;
}

MenuLine *menu_add_turned(Menu *menu, int choice, const char *label, const char *value, const char *help)
{
    MenuLine *line = menu_add(menu, choice, label, phrase("‹ %s ›", value).text, help);
    line->turned = true;
    return line;
}

MenuLine *menu_add_typed(Menu *menu, int choice, const char *label, const char *typed, const char *example,
                         const char *help)
{
    MenuLine *line = menu_add(menu, choice, label, example, help);
    line->typed = typed;
    return line;
}

static int rows_seen(const Menu *menu)
{
    return menu->rows ? min_i32(menu->rows, menu->count) : menu->count;
}

int menu_top(const Menu *menu, int cursor)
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

Rect menu_line_rect(const Menu *menu, int cursor)
{
    return row_rect(menu, cursor - menu_top(menu, cursor));
}

static Rect bar_rect(const Menu *menu)
{
    Rect first = menu->first;
    return (Rect){first.x + first.width, first.y, BAR_WIDTH, first.height * (float)rows_seen(menu)};
}

const MenuLine *menu_line_at(const Menu *menu, int cursor)
{
    return &menu->lines[clamp_i32(cursor, 0, max_i32(0, menu->count - 1))];
}

// A list that scrolls moves under the wheel at once, rather than when the cursor reaches its edge.
static int wheeled(const Menu *menu, int cursor, int notches)
{
    int top = menu_top(menu, cursor);
    int bottom = top + rows_seen(menu) - 1;
    if (notches > 0 && top > 0)
        cursor = top;
    if (notches < 0 && bottom < menu->count - 1)
        cursor = bottom;
    return clamp_i32(cursor - notches, 0, menu->count - 1);
}

static int steered(const Menu *menu, int cursor, const Touch *touch)
{
    GestureKind gesture = touch->gesture.kind;
    Rect bar = bar_rect(menu);
    if (gesture == GESTURE_UP || gesture == GESTURE_DOWN)
        return menu_turned(cursor, gesture == GESTURE_UP ? -1 : 1, menu->count);
    if (touch->event->type == SDL_MOUSEWHEEL)
        return wheeled(menu, cursor, clamp_i32(touch->event->wheel.y, -MENU_CAP, MENU_CAP));
    if (touch->clicked && rows_seen(menu) < menu->count && rect_holds(bar, touch->pointer))
        return (int)((touch->pointer.y - bar.y) / bar.height * (float)menu->count);
    return cursor;
}

int menu_touch(const Kit *kit, const Menu *menu, int *cursor, const Touch *touch)
{
    if (menu->count == 0)
        return NOTHING_CHOSEN;
    int before = clamp_i32(*cursor, 0, menu->count - 1);
    bool chosen = touch->gesture.kind == GESTURE_CHOOSE;
    *cursor = steered(menu, before, touch);
    for (int row = 0; touch->pointed && row < rows_seen(menu); row++)
        if (rect_holds(row_rect(menu, row), touch->pointer)) {
            *cursor = menu_top(menu, before) + row;
            chosen = touch->clicked;
        }
    const MenuLine *line = menu_line_at(menu, *cursor);
    chosen &= !line->turned;
    if (chosen || *cursor != before)
        kit_sound(kit, chosen ? SOUND_MENU_CHOOSE : SOUND_MENU_MOVE);
    return chosen ? line->choice : NOTHING_CHOSEN;
}

// Only the left half of the value, where its ‹ is, turns it back.
static int clicked_turn(const Kit *kit, const MenuLine *line, Rect rect, Vec pointer)
{
    if (!rect_holds(rect, pointer))
        return 0;
    float width = text_width(kit->canvas, line->aside, (TextStyle){.face = FACE_ITALIC, .size = 20});
    float from_right = rect.x + rect.width - MARGIN - pointer.x;
    return from_right > width / 2 && from_right < width + MARGIN ? -1 : 1;
}

int menu_turn(const Kit *kit, const Menu *menu, int cursor, const Touch *touch)
{
    const MenuLine *line = menu_line_at(menu, cursor);
    if (menu->count == 0 || !line->turned)
        return 0;
    GestureKind gesture = touch->gesture.kind;
    int by = (gesture == GESTURE_RIGHT || gesture == GESTURE_CHOOSE) - (gesture == GESTURE_LEFT);
    if (touch->clicked)
        by = clicked_turn(kit, line, menu_line_rect(menu, cursor), touch->pointer);
    if (by)
        kit_sound(kit, SOUND_MENU_MOVE);
    return by;
}

Phrase menu_shown_text(const MenuLine *line)
{
    if (!line->masked)
        return phrase("%s", line->typed);
    Phrase dots = {""};
    for (int dot = min_i32((int32_t)SDL_utf8strlen(line->typed), MASK_DOTS); dot > 0; dot--)
        SDL_strlcat(dots.text, "•", sizeof dots.text);
    return dots;
}

static void draw_blank(const Kit *kit, const MenuLine *line, Rect blank, bool current)
{
    Slug slug = {{blank.x + 8, blank.y + 18}, 16, COLOUR_INK, ALIGN_LEFT, blank.width - 20};
    shape_rect(kit->canvas, blank, current ? COLOUR_PAPER : COLOUR_BUFF);
    float width = print_figures(kit, menu_shown_text(line).text, slug);
    if (!line->typed[0])
        print_italic(kit, line->aside,
                     (Slug){{slug.at.x + 4, slug.at.y}, 19, RGB(0x7D6C5A), ALIGN_LEFT, slug.fit});
    if (current && fmod(kit->seconds, 1) < 0.6)
        shape_rect(kit->canvas, (Rect){slug.at.x + width + 1, blank.y + 3, 2, 18}, COLOUR_PLUM);
}

static void draw_line(const Kit *kit, const MenuLine *line, Rect rect, bool current)
{
    Vec centre = rect_centre(rect);
    float baseline = centre.y + 6;
    float left = rect.x + MARGIN;
    float right = rect.x + rect.width - MARGIN;
    if (current) {
        float glint = 6 + sinf((float)kit->seconds * 4);
        print_ribbon(kit, rect_around(centre, rect.width, fminf(rect.height, 34)), COLOUR_TEAL);
        print_spark(kit, (Vec){left - 13, centre.y}, glint, COLOUR_GILT);
        print_spark(kit, (Vec){right + 13, centre.y}, glint, COLOUR_GILT);
    }
    Colour ink = current ? COLOUR_PAPER : COLOUR_INK;
    if (line->typed) {
        print_label(kit, line->label, (Slug){{left, baseline}, 19, ink, ALIGN_LEFT, 140});
        draw_blank(kit, line, (Rect){left + 150, centre.y - 12, right - left - 150, 24}, current);
        return;
    }
    if (!line->aside[0]) {
        print_label(kit, line->label, (Slug){{centre.x, baseline}, 19, ink, ALIGN_CENTRE, right - left});
        return;
    }
    Slug label = {{left, baseline}, line->verbatim ? 17 : 19, ink, ALIGN_LEFT, (right - left) * 0.62F};
    left += line->verbatim ? print_figures(kit, line->label, label) : print_label(kit, line->label, label);
    right -= print_italic(
        kit, line->aside,
        (Slug){{right, baseline}, 20, current ? COLOUR_PAPER : COLOUR_PLUM, ALIGN_RIGHT, right - left - 12});
    print_leader(kit, left, right, baseline);
}

static void draw_bar(const Kit *kit, const Menu *menu, int top)
{
    Rect bar = bar_rect(menu);
    float x = rect_centre(bar).x;
    float share = (float)rows_seen(menu) / (float)menu->count;
    float length = fmaxf(16, bar.height * share);
    float along = (float)top / (float)(menu->count - rows_seen(menu));
    shape_rect(kit->canvas, (Rect){x - 1, bar.y, 2, bar.height}, COLOUR_FADED);
    shape_rect(kit->canvas, (Rect){x - 3, bar.y + (bar.height - length) * along, 6, length}, COLOUR_PLUM);
}

void menu_draw(const Kit *kit, const Menu *menu, int cursor)
{
    int top = menu_top(menu, cursor);
    for (int row = 0; row < rows_seen(menu); row++) {
        const MenuLine *line = &menu->lines[top + row];
        draw_line(kit, line, row_rect(menu, row), line == menu_line_at(menu, cursor));
    }
    if (rows_seen(menu) < menu->count)
        draw_bar(kit, menu, top);
}
