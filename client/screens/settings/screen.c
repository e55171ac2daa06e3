#include "screens/settings/screen.h"

#include "base/words.h"
#include "screens/settings/desk.h"

#include <stdlib.h>

static void take_touch(void *self, const Kit *kit, const Touch *touch)
{
    Desk *desk = self;
    if (desk->leaf != LEAF_CONTROLS)
        leaf_touch(desk, kit, touch);
    else if (!switchboard_touch(&desk->switchboard, kit, touch))
        desk->leaf = LEAF_GENERAL;
}

static ScreenState show_frame(void *self, const Kit *kit, ScreenWishes *wishes)
{
    Desk *desk = self;
    if (desk->over_stage)
        print_dim(kit, 0.45F);
    if (desk->leaf == LEAF_CONTROLS)
        switchboard_draw(&desk->switchboard, kit);
    else
        leaf_draw(desk, kit);
    // For the whole leaf, or letters typed in the frame that reaches the blank would be lost.
    wishes->typing = desk->leaf == LEAF_GENERAL;
    wishes->title = phrase("%s", desk->leaf == LEAF_CONTROLS ? TR("controls") : TR("settings"));
    return desk->done ? SCREEN_DONE : SCREEN_STAYS;
}

bool settings_screen_open(const ScreenCall *call, Screen *screen, Error *error)
{
    Desk *desk = calloc(1, sizeof *desk);
    if (!desk)
        return error_set(error, "%s", TR("there is not enough memory"));
    desk->over_stage = call->over_stage;
    *screen = (Screen){.self = desk, .touch = take_touch, .frame = show_frame, .close = free};
    return true;
}
