// The gallery's pictures of the playbill, and of the screens that it leads to.
#pragma once

#include "screens/kit/kit.h"

int playbill_picture_count(void);
const char *playbill_picture_name(int index);
bool playbill_picture_draw(const Kit *kit, const Content *content, int index, Error *error);

// False for a screen.
bool playbill_picture_is_page(int index);
// With the cursor on that line of the page, or on its last.
bool playbill_picture_draw_at(const Kit *kit, const Content *content, int index, int cursor, Error *error);
