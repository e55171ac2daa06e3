#include "screens/settings/screen.h"

#include "base/words.h"
#include "screens/settings/ledger.h"

#include <stdlib.h>

static void take_touch(void *self, const Kit *kit, const Touch *touch)
{
    Ledger *ledger = self;
    if (ledger->leaf != LEAF_CONTROLS)
        leaf_touch(ledger, kit, touch);
    else if (!switchboard_touch(&ledger->switchboard, kit, touch))
        ledger->leaf = LEAF_GENERAL;
}

static ScreenState show_frame(void *self, const Kit *kit, ScreenWishes *wishes)
{
    Ledger *ledger = self;
    if (ledger->over_stage)
        print_dim(kit, 0.45F);
    if (ledger->leaf == LEAF_CONTROLS)
        switchboard_draw(&ledger->switchboard, kit);
    else
        leaf_draw(ledger, kit);
    // For the whole leaf, or letters typed in the frame that reaches the blank would be lost.
    wishes->typing = ledger->leaf == LEAF_GENERAL;
    wishes->title = phrase("%s", ledger->leaf == LEAF_CONTROLS ? TR("controls") : TR("settings"));
    return ledger->done ? SCREEN_DONE : SCREEN_STAYS;
}

bool settings_screen_open(const ScreenCall *call, Screen *screen, Error *error)
{
    Ledger *ledger = calloc(1, sizeof *ledger);
    if (!ledger)
        return error_set(error, "%s", TR("there is not enough memory"));
    ledger->over_stage = call->over_stage;
    *screen = (Screen){.self = ledger, .touch = take_touch, .frame = show_frame, .close = free};
    return true;
}
