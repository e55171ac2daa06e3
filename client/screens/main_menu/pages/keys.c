// The table of keys. It needs the whole sheet, so it sets its own heading.
#include "screens/main_menu/page.h"
#include "screens/overlays/overlays.h"

static void list(const MainMenu *main_menu, Menu *menu)
{
    (void)main_menu;
    page_add_back(menu);
}

static void draw(const MainMenu *main_menu, const UiContext *ui, Rect room)
{
    (void)room;
    ui_draw_label(ui, page_heading(main_menu).text,
                  (LabelStyle){{CENTRE_X, 90}, 36, COLOUR_PLUM, ALIGN_CENTRE, 480});
    ui_draw_divider(ui, (Vec){CENTRE_X, 112}, SHEET_MEASURE);
    key_table_draw(ui, (Rect){CENTRE_X - 270, 128, 540, 494});
}

const PageKind KEYS_PAGE = {TR_LATER("The keys"), .list = list, .draw = draw};
