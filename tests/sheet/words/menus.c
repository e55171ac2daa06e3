// Each line of the playbill and the settings with its help, and each medal in its case.
#include "sheet/words/setter.h"

#include "gallery_main_menu.h"
#include "screens/medals/drawing.h"
#include "screens/medals/medals_screen.h"
#include "screens/settings/state.h"

enum { LONGEST_PAGE = 8, LONGEST_SETTINGS_PAGE = 10 };

static void set_playbill(Setter *setter)
{
    for (int index = 0; index < main_menu_picture_count(); index++)
        for (int line = 0; line < LONGEST_PAGE && main_menu_picture_is_page(index); line++)
            if (main_menu_picture_draw_at(&setter->kit, setter->content, index, line, &setter->error))
                setter_hand_over(setter, main_menu_picture_name(index), line);
}

static void set_settings(Setter *setter)
{
    for (SettingsPage page = 0; page < SETTINGS_CONTROLS; page++)
        for (int line = 0; line < LONGEST_SETTINGS_PAGE; line++) {
            settings_list_draw(&(SettingsScreen){.page = page, .cursors = {line, line, line}}, &setter->kit);
            setter_hand_over(setter, "settings", (int)page * 100 + line);
        }
    for (int column = 0; column < DEVICE_COUNT; column++) {
        ControlsTable tables[] = {
            {.column = column},
            {.column = column, .listening = true, .listening_since = setter->kit.seconds},
            {.row = ACTION_COUNT, .column = column, .resetting = true}};
        for (int i = 0; i < COUNT_OF(tables); i++) {
            controls_table_draw(&tables[i], &setter->kit);
            setter_hand_over(setter, "controls", column * 100 + i);
        }
    }
}

static void set_medal_case(Setter *setter)
{
    Screen screen;
    if (!medals_screen_open(&(ScreenArgs){.ui = &setter->kit, .content = setter->content}, &screen,
                            &setter->error))
        return;
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        screen.frame(screen.self, &setter->kit, &(ScreenOutput){0});
        setter_hand_over(setter, "medal", medal);
        screen.handle_event(screen.self, &setter->kit,
                            &(UiEvent){.nav.action = NAV_RIGHT, .sdl = &(SDL_Event){0}});
    }
    screen.close(screen.self);
}

void set_words_of_menus(Setter *setter)
{
    set_playbill(setter);
    set_settings(setter);
    if (!setter->error.text[0])
        set_medal_case(setter);
}
