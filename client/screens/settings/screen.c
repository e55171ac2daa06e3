#include "screens/settings/screen.h"

#include "base/words.h"
#include "screens/settings/state.h"

#include <stdlib.h>

static void take_touch(void *self, const Kit *kit, const Touch *touch)
{
    SettingsScreen *settings = self;
    if (settings->page != SETTINGS_CONTROLS)
        settings_list_touch(settings, kit, touch);
    else if (!controls_table_touch(&settings->controls, kit, touch))
        settings->page = SETTINGS_GENERAL;
}

static ScreenState show_frame(void *self, const Kit *kit, ScreenWishes *wishes)
{
    SettingsScreen *settings = self;
    if (settings->over_stage)
        print_dim(kit, DIM_BEHIND_CARD);
    if (settings->page == SETTINGS_CONTROLS)
        controls_table_draw(&settings->controls, kit);
    else
        settings_list_draw(settings, kit);
    // For the whole page, or letters typed in the frame that reaches the blank would be lost.
    wishes->typing = settings->page == SETTINGS_GENERAL;
    wishes->title = phrase("%s", settings->page == SETTINGS_CONTROLS ? TR("controls") : TR("settings"));
    return settings->done ? SCREEN_DONE : SCREEN_STAYS;
}

bool settings_screen_open(const ScreenCall *call, Screen *screen, Error *error)
{
    SettingsScreen *settings = calloc(1, sizeof *settings);
    if (!settings)
        return error_set(error, "%s", TR("out of memory"));
    settings->over_stage = call->over_stage;
    *screen = (Screen){.self = settings, .touch = take_touch, .frame = show_frame, .close = free};
    return true;
}
