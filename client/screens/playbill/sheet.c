// The playbill as it is seen: the sheet, its type, and the company on either side of it.
#include "screens/playbill/page.h"

enum { PROSE_MEASURE = 504, PROSE_SIZE = 23 };

static void draw_masthead(const Kit *kit)
{
    text_draw(kit->canvas, TR("The Attic Theatre"), (Vec){CENTRE_X, 79},
              (TextStyle){.face = FACE_LABEL,
                          .size = 22,
                          .colour = COLOUR_INK,
                          .align = ALIGN_CENTRE,
                          .spacing = 4,
                          .fit = 480});
}

static void draw_title(const Kit *kit)
{
    draw_masthead(kit);
    print_italic(kit, TR("Ninetieth year of the run, and positively the last performance"),
                 (Slug){{CENTRE_X, 104}, 20, COLOUR_PLUM, ALIGN_CENTRE, 490});
    print_art(kit, PRINT_TITLE, (Placing){.at = {CENTRE_X, 121}});
    print_art(kit, PRINT_PEAR, (Placing){.at = {400, 170}});
    print_art(kit, PRINT_PEAR, (Placing){.at = {880, 170}, .flip = true});
    print_italic(kit, TR("or, The Closing Line"),
                 (Slug){{CENTRE_X, 344}, 29, COLOUR_INK, ALIGN_CENTRE, SHEET_MEASURE});
    print_rule(kit, (Vec){CENTRE_X, 363}, SHEET_MEASURE);
}

void page_print_prose(const Kit *kit, const char *text, Face face, Rect room)
{
    print_within(kit, text, face, (Slug){.size = PROSE_SIZE, .colour = COLOUR_INK, .align = ALIGN_CENTRE},
                 room);
}

static Rect prose_room(float top, float bottom)
{
    return (Rect){CENTRE_X - PROSE_MEASURE / 2.0F, top, PROSE_MEASURE, bottom - top};
}

static void draw_heading(const Playbill *playbill, const Kit *kit)
{
    const PageKind *kind = page_kind(playbill);
    Phrase heading = page_heading(playbill);
    draw_masthead(kit);
    print_label(kit, heading.text, (Slug){{CENTRE_X + 2, 150}, 48, COLOUR_MARIGOLD, ALIGN_CENTRE, 520});
    print_label(kit, heading.text, (Slug){{CENTRE_X, 148}, 48, COLOUR_PLUM, ALIGN_CENTRE, 520});
    print_rule(kit, (Vec){CENTRE_X, kind->draw ? 180 : 294}, SHEET_MEASURE);
    Phrase address = kind->address ? kind->address(playbill) : (Phrase){""};
    Rect room = prose_room(168, kind->address ? 250 : 284);
    if (kind->introduce)
        page_print_prose(kit, kind->introduce(playbill).text, FACE_ITALIC, room);
    else if (kind->introduction)
        page_print_prose(kit, TR(kind->introduction), FACE_ITALIC, room);
    if (address.text[0])
        print_figures(kit, address.text,
                      (Slug){{CENTRE_X, 274}, 22, COLOUR_PLUM, ALIGN_CENTRE, PROSE_MEASURE});
}

static Phrase how_to_go_on(const Kit *kit, const MenuLine *line)
{
    bool pad = kit->input->hands[0].device == DEVICE_PAD;
    // Typing would make it seem that the player steers by the letters.
    KeyName choose =
        pad ? input_gesture_name(kit->input, 0, GESTURE_CHOOSE) : legend_of_key(SDL_SCANCODE_RETURN);
    if (line->turned)
        return phrase("%s", TR("Left and right to change"));
    if (line->typed)
        return phrase(pad ? TR("%s to spell it out") : TR("Type it in  ·  %s to go on"), choose.text);
    return phrase(TR("Up and down to choose  ·  %s to go on"), choose.text);
}

static void draw_foot(const Kit *kit, const MenuLine *line)
{
    print_rule(kit, (Vec){CENTRE_X, SHEET_FOOT}, SHEET_MEASURE);
    if (line->help)
        print_italic(kit, line->help, (Slug){{CENTRE_X, 641}, 20, COLOUR_INK, ALIGN_CENTRE, 500});
    print_label(kit, how_to_go_on(kit, line).text,
                (Slug){{CENTRE_X, 665}, 12, COLOUR_PLUM, ALIGN_CENTRE, 480});
}

static void draw_page(const Playbill *playbill, const Kit *kit, const Menu *menu, int cursor)
{
    const PageKind *kind = page_kind(playbill);
    menu_draw(kit, menu, cursor);
    if (kind->draw)
        kind->draw(playbill, kit, prose_room(194, menu->first.y - 8));
    if (playbill_page(playbill) == PAGE_KEYS)
        return;
    if (playbill_page(playbill) == PAGE_FRONT)
        draw_title(kit);
    else
        draw_heading(playbill, kit);
    draw_foot(kit, menu_line_at(menu, cursor));
}

void playbill_draw(const Playbill *playbill, const Kit *kit, float flown)
{
    theatre_draw_curtain(kit->theatre, 1, kit->seconds);
    if (flown >= 1)
        return;
    curtain_puppets_draw(&kit->puppets, kit->canvas, MOOD_POSING, flown, kit->seconds);
    Vec shift = canvas_shift(kit->canvas, (Vec){0, roundf(-740 * ease(flown))});
    print_lifted(kit, kit->prints[PRINT_SHEET], (Placing){.at = {CENTRE_X - 320, 16}});
    print_art(kit, PRINT_PIN, (Placing){.at = {333, 30}});
    print_art(kit, PRINT_PIN, (Placing){.at = {947, 30}});
    Menu menu = page_menu(playbill);
    int cursor = playbill->trail[playbill->depth].cursor;
    draw_page(playbill, kit, &menu, cursor);
    canvas_shift(kit->canvas, shift);
    screen_keyboard_draw(&playbill->keyboard, kit, menu_line_at(&menu, cursor));
}
