#include "screens/lobby/call_board.h"

#include "base/translation.h"
#include "screens/lobby/lobby_scene.h"

enum { TEXT_WIDTH = 460, MENU_WIDTH = 464, MENU_DOWN = 82, ROW_HEIGHT = 31, VISIBLE_ROWS = 9 };
enum { MOST_CLOSE_ROWS = 12 };

Menu call_board_menu(int scroll_top)
{
    return (Menu){.first = {CENTRE_X - MENU_WIDTH / 2.0F, LOBBY_SHEET.y + MENU_DOWN, MENU_WIDTH, ROW_HEIGHT},
                  .visible_rows = VISIBLE_ROWS,
                  .top = scroll_top};
}

void call_board_fit(Menu *menu)
{
    menu->visible_rows = clamp_i32(menu->count, VISIBLE_ROWS, MOST_CLOSE_ROWS);
    menu->first.height = floorf((float)(ROW_HEIGHT * VISIBLE_ROWS) / (float)menu->visible_rows);
}

void call_board_draw(const UiContext *ui, const char *heading, const char *subheading, const Menu *menu,
                     int cursor)
{
    float top = LOBBY_SHEET.y;
    const char *help = menu_item_at(menu, cursor)->help;
    ui_draw_label(ui, heading, (LabelStyle){{CENTRE_X, top + 30}, 34, COLOUR_PLUM, ALIGN_CENTRE, TEXT_WIDTH});
    ui_draw_shortened(ui, subheading, FACE_ITALIC,
                      (LabelStyle){{CENTRE_X, top + 58}, 22, COLOUR_INK, ALIGN_CENTRE, TEXT_WIDTH});
    ui_draw_divider(ui, (Vec){CENTRE_X, top + 73}, TEXT_WIDTH);
    menu_draw(ui, menu, cursor);
    KeyHint hints[] = {
        {input_nav_key_name(ui->input, 0, NAV_UP), input_nav_key_name(ui->input, 0, NAV_DOWN), TR("move")},
        {.key = input_confirm_key_name(ui->input, 0), .text = TR("choose")}};
    Vec footer = {CENTRE_X, top + LOBBY_SHEET.height - 20};
    if (help)
        ui_draw_italic(
            ui, help, (LabelStyle){{footer.x, footer.y + 6}, 18, COLOUR_PLUM, ALIGN_CENTRE, TEXT_WIDTH - 16});
    else
        ui_draw_hints(ui, hints, COUNT_OF(hints), footer, COLOUR_PLUM);
}
