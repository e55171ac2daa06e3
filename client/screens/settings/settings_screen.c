#include "screens/settings/settings_screen.h"

#include "base/translation.h"
#include "screens/settings/state.h"

#include <stdlib.h>

static void take_touch(void *self, const UiContext *ui, const UiEvent *event)
{
    SettingsScreen *settings = self;
    if (settings->page != SETTINGS_CONTROLS)
        settings_list_touch(settings, ui, event);
    else if (!controls_table_touch(&settings->controls, ui, event))
        settings->page = SETTINGS_GENERAL;
}

static ScreenResult show_frame(void *self, const UiContext *ui, ScreenOutput *output)
{
    SettingsScreen *settings = self;
    if (settings->over_stage)
        ui_dim(ui, DIM_BEHIND_DIALOG);
    if (settings->page == SETTINGS_CONTROLS)
        controls_table_draw(&settings->controls, ui);
    else
        settings_list_draw(settings, ui);
    // For the whole page, or letters typed in the frame that reaches the blank would be lost.
    output->text_input = settings->page == SETTINGS_GENERAL;
    output->title = ui_format("%s", settings->page == SETTINGS_CONTROLS ? TR("controls") : TR("settings"));
    return settings->done ? SCREEN_DONE : SCREEN_CONTINUE;
}

bool settings_screen_open(const ScreenArgs *args, Screen *screen, Error *error)
{
    SettingsScreen *settings = calloc(1, sizeof *settings);
    if (!settings)
        return error_set(error, "%s", TR("out of memory"));
    settings->over_stage = args->over_game;
    *screen = (Screen){.self = settings, .handle_event = take_touch, .frame = show_frame, .close = free};
    return true;
}
