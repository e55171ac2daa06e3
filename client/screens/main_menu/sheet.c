// The playbill as it is seen: the sheet, its type, and the company on either side of it.
#include "screens/main_menu/page.h"

enum { PROSE_MEASURE = 504, PROSE_SIZE = 23 };

static void draw_masthead(const UiContext *ui)
{
    text_draw(ui->canvas, TR("The Attic Theatre"), (Vec){CENTRE_X, 79},
              (TextStyle){.face = FACE_LABEL,
                          .size = 22,
                          .colour = COLOUR_INK,
                          .align = ALIGN_CENTRE,
                          .spacing = 4,
                          .fit = 480});
}

static void draw_title(const UiContext *ui)
{
    draw_masthead(ui);
    ui_draw_italic(ui, TR("Ninetieth year of the run, and positively the last performance"),
                   (LabelStyle){{CENTRE_X, 104}, 20, COLOUR_PLUM, ALIGN_CENTRE, 490});
    ui_draw_art(ui, UI_ART_TITLE, (Placement){.at = {CENTRE_X, 121}});
    ui_draw_art(ui, UI_ART_PEAR, (Placement){.at = {400, 170}});
    ui_draw_art(ui, UI_ART_PEAR, (Placement){.at = {880, 170}, .flip = true});
    ui_draw_italic(ui, TR("or, The Closing Line"),
                   (LabelStyle){{CENTRE_X, 344}, 29, COLOUR_INK, ALIGN_CENTRE, SHEET_MEASURE});
    ui_draw_divider(ui, (Vec){CENTRE_X, 363}, SHEET_MEASURE);
}

void page_print_prose(const UiContext *ui, const char *text, Face face, Rect room)
{
    ui_draw_text_box(ui, text, face,
                     (LabelStyle){.size = PROSE_SIZE, .colour = COLOUR_INK, .align = ALIGN_CENTRE}, room);
}

static Rect prose_room(float top, float bottom)
{
    return (Rect){CENTRE_X - PROSE_MEASURE / 2.0F, top, PROSE_MEASURE, bottom - top};
}

static void draw_heading(const MainMenu *main_menu, const UiContext *ui)
{
    const PageKind *kind = page_kind(main_menu);
    UiText heading = page_heading(main_menu);
    draw_masthead(ui);
    ui_draw_label(ui, heading.text,
                  (LabelStyle){{CENTRE_X + 2, 150}, 48, COLOUR_MARIGOLD, ALIGN_CENTRE, 520});
    ui_draw_label(ui, heading.text, (LabelStyle){{CENTRE_X, 148}, 48, COLOUR_PLUM, ALIGN_CENTRE, 520});
    ui_draw_divider(ui, (Vec){CENTRE_X, kind->draw ? 180 : 294}, SHEET_MEASURE);
    UiText address = kind->address ? kind->address(main_menu) : (UiText){""};
    Rect room = prose_room(168, kind->address ? 250 : 284);
    if (kind->introduce)
        page_print_prose(ui, kind->introduce(main_menu).text, FACE_ITALIC, room);
    else if (kind->introduction)
        page_print_prose(ui, TR(kind->introduction), FACE_ITALIC, room);
    if (address.text[0])
        ui_draw_figures(ui, address.text,
                        (LabelStyle){{CENTRE_X, 274}, 22, COLOUR_PLUM, ALIGN_CENTRE, PROSE_MEASURE});
}

static UiText how_to_go_on(const UiContext *ui, const MenuItem *item)
{
    bool pad = ui->input->players[0].device == DEVICE_PAD;
    // Typing would make it seem that the player steers by the letters.
    KeyName choose =
        pad ? input_nav_key_name(ui->input, 0, NAV_CONFIRM) : key_name_of_scancode(SDL_SCANCODE_RETURN);
    if (item->is_selector)
        return ui_format("%s", TR("Left and right to change"));
    if (item->text)
        return ui_format(pad ? TR("%s to spell it out") : TR("Type it in  ·  %s to go on"), choose.text);
    return ui_format(TR("Up and down to choose  ·  %s to go on"), choose.text);
}

static void draw_foot(const UiContext *ui, const MenuItem *item)
{
    ui_draw_divider(ui, (Vec){CENTRE_X, SHEET_FOOT}, SHEET_MEASURE);
    if (item->help)
        ui_draw_italic(ui, item->help, (LabelStyle){{CENTRE_X, 641}, 20, COLOUR_INK, ALIGN_CENTRE, 500});
    ui_draw_label(ui, how_to_go_on(ui, item).text,
                  (LabelStyle){{CENTRE_X, 665}, 12, COLOUR_PLUM, ALIGN_CENTRE, 480});
}

static void draw_page(const MainMenu *main_menu, const UiContext *ui, const Menu *menu, int cursor)
{
    const PageKind *kind = page_kind(main_menu);
    menu_draw(ui, menu, cursor);
    if (kind->draw)
        kind->draw(main_menu, ui, prose_room(194, menu->first.y - 8));
    if (main_menu_page(main_menu) == PAGE_KEYS)
        return;
    if (main_menu_page(main_menu) == PAGE_TITLE)
        draw_title(ui);
    else
        draw_heading(main_menu, ui);
    draw_foot(ui, menu_item_at(menu, cursor));
}

void main_menu_draw(const MainMenu *main_menu, const UiContext *ui, float flown)
{
    stage_renderer_draw_curtain(ui->theatre, 1, ui->seconds);
    if (flown >= 1)
        return;
    curtain_puppets_draw(&ui->puppets, ui->canvas, CURTAIN_POSING, flown, ui->seconds);
    Vec shift = canvas_shift(ui->canvas, (Vec){0, roundf(-740 * ease(flown))});
    ui_draw_art_with_shadow(ui, ui->art[UI_ART_SHEET], (Placement){.at = {CENTRE_X - 320, 16}});
    ui_draw_art(ui, UI_ART_PIN, (Placement){.at = {333, 30}});
    ui_draw_art(ui, UI_ART_PIN, (Placement){.at = {947, 30}});
    Menu menu = page_menu(main_menu);
    int cursor = main_menu->stack[main_menu->depth].cursor;
    draw_page(main_menu, ui, &menu, cursor);
    canvas_shift(ui->canvas, shift);
    menu_draw_keyboard(ui, &menu, cursor);
}
