// How the lobby's pages are printed on the call board: a heading, a line under it, a menu and its help.
#pragma once

#include "screens/ui/menu.h"

// An empty menu, laid out for the board.
Menu call_board_menu(int scroll_top);
// Sets the rows closer, within reason, so that a finished menu need not scroll.
void call_board_fit(Menu *menu);
void call_board_draw(const UiContext *ui, const char *heading, const char *subheading, const Menu *menu,
                     int cursor);
