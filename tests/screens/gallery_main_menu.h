// The gallery's pictures of the main menu, and of the screens that it leads to.
#pragma once

#include "content/content.h"
#include "screens/ui/ui_context.h"

int main_menu_picture_count(void);
const char *main_menu_picture_name(int index);
bool main_menu_picture_draw(const UiContext *ui, const Content *content, int index, Error *error);

// False for a screen.
bool main_menu_picture_is_page(int index);
// With the cursor on that item of the page, or on its last.
bool main_menu_picture_draw_at(const UiContext *ui, const Content *content, int index, int cursor,
                               Error *error);
