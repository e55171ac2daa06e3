#include "screens/menu.h"

#include <assert.h>

void menu_add(Menu *menu, int choice, const char *label, const char *aside, const char *help)
{
    assert(menu->count < MENU_CAP);
    menu->lines[menu->count++] = (MenuLine){choice, label, phrase("%s", aside), help, NULL};
}

static Rect line_rect(const Menu *menu, int index)
{
    Rect rect = menu->first;
    rect.y += rect.height * (float)index;
    return rect;
}

const MenuLine *menu_line_at(const Menu *menu, int cursor)
{
    return &menu->lines[clamp_i32(cursor, 0, menu->count - 1)];
}

int menu_touch(const Kit *kit, const Menu *menu, int *cursor, const Touch *touch)
{
    if (menu->count == 0)
        return NOTHING_CHOSEN;
    int before = *cursor = clamp_i32(*cursor, 0, menu->count - 1);
    bool chosen = touch->gesture.kind == GESTURE_CHOOSE;
    if (touch->gesture.kind == GESTURE_UP)
        *cursor = (*cursor + menu->count - 1) % menu->count;
    if (touch->gesture.kind == GESTURE_DOWN)
        *cursor = (*cursor + 1) % menu->count;
    for (int index = 0; touch->pointed && index < menu->count; index++)
        if (rect_holds(line_rect(menu, index), touch->pointer)) {
            *cursor = index;
            chosen = touch->clicked;
        }
    if (chosen || *cursor != before)
        kit_sound(kit, chosen ? SOUND_MENU_CHOOSE : SOUND_MENU_MOVE);
    return chosen ? menu->lines[*cursor].choice : NOTHING_CHOSEN;
}

static void draw_blank(const Kit *kit, const MenuLine *line, Rect blank, bool current)
{
    Slug slug = {{blank.x + 8, blank.y + 18}, 16, COLOUR_INK, ALIGN_LEFT, blank.width - 20};
    shape_rect(kit->canvas, blank, current ? COLOUR_PAPER : COLOUR_BUFF);
    float width = print_figures(kit, line->typed, slug);
    if (!line->typed[0])
        print_italic(kit, line->aside.text,
                     (Slug){{slug.at.x + 4, slug.at.y}, 19, RGB(0x7D6C5A), ALIGN_LEFT, slug.fit});
    if (current && fmod(kit->seconds, 1) < 0.6)
        shape_rect(kit->canvas, (Rect){slug.at.x + width + 1, blank.y + 3, 2, 18}, COLOUR_PLUM);
}

static void draw_line(const Kit *kit, const MenuLine *line, Rect rect, bool current)
{
    Vec centre = rect_centre(rect);
    float baseline = centre.y + 6;
    float left = rect.x + 34;
    float right = rect.x + rect.width - 34;
    if (current) {
        float glint = 6 + sinf((float)kit->seconds * 4);
        print_ribbon(kit, rect_around(centre, rect.width, fminf(rect.height, 34)), COLOUR_TEAL);
        print_spark(kit, (Vec){left - 13, centre.y}, glint, COLOUR_GILT);
        print_spark(kit, (Vec){right + 13, centre.y}, glint, COLOUR_GILT);
    }
    Colour ink = current ? COLOUR_PAPER : COLOUR_INK;
    if (!line->aside.text[0]) {
        print_label(kit, line->label, (Slug){{centre.x, baseline}, 19, ink, ALIGN_CENTRE, right - left});
        return;
    }
    if (line->typed) {
        print_label(kit, line->label, (Slug){{left, baseline}, 19, ink, ALIGN_LEFT, 140});
        draw_blank(kit, line, (Rect){left + 150, centre.y - 12, right - left - 150, 24}, current);
        return;
    }
    left +=
        print_label(kit, line->label, (Slug){{left, baseline}, 19, ink, ALIGN_LEFT, (right - left) * 0.62F});
    right -= print_italic(
        kit, line->aside.text,
        (Slug){{right, baseline}, 20, current ? COLOUR_PAPER : COLOUR_PLUM, ALIGN_RIGHT, right - left - 12});
    print_leader(kit, left, right, baseline);
}

void menu_draw(const Kit *kit, const Menu *menu, int cursor)
{
    for (int index = 0; index < menu->count; index++)
        draw_line(kit, &menu->lines[index], line_rect(menu, index),
                  &menu->lines[index] == menu_line_at(menu, cursor));
}
