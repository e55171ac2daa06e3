// Each item of the main menu and the settings with its help, and each medal.
#include "sheet/words/setter.h"

#include "gallery_main_menu.h"
#include "screens/medals/medal_art.h"
#include "screens/medals/medals_screen.h"
#include "screens/settings/key_bindings_page.h"
#include "screens/settings/settings_screen.h"

#include <string.h>

enum { LONGEST_PAGE = 8, LONGEST_SETTINGS_PAGE = 9 };

static void set_main_menu(Setter *setter)
{
    for (int index = 0; index < main_menu_picture_count(); index++)
        for (int line = 0; line < LONGEST_PAGE && main_menu_picture_is_page(index); line++)
            if (main_menu_picture_draw_at(&setter->kit, setter->content, index, line, &setter->error))
                setter_hand_over(setter, main_menu_picture_name(index), line);
}

static void navigate(Setter *setter, const Screen *screen, NavAction action)
{
    screen->handle_event(screen->self, &setter->kit,
                         &(UiEvent){.nav.action = action, .sdl = &(SDL_Event){0}});
}

// Draws one item of the first page, and if it opens a page, each item of that. False for the last, Back.
static bool set_settings_item(Setter *setter, const Screen *screen, int item)
{
    Settings *settings = &setter->settings_file.current;
    Settings before;
    ScreenOutput output = {0};
    memcpy(&before, settings, sizeof before);
    for (int step = 0; step < item; step++)
        navigate(setter, screen, NAV_DOWN);
    screen->frame(screen->self, &setter->kit, &output);
    setter_hand_over(setter, "settings", item * 100);
    navigate(setter, screen, NAV_CONFIRM);
    bool opened_page = !output.text_input && memcmp((char *)&before, (char *)settings, sizeof before) == 0;
    memcpy(settings, &before, sizeof before);
    for (int inner = 1; opened_page && inner <= LONGEST_SETTINGS_PAGE; inner++) {
        ScreenResult result = screen->frame(screen->self, &setter->kit, &output);
        setter_hand_over(setter, "settings", item * 100 + inner);
        if (result == SCREEN_DONE)
            return false;
        navigate(setter, screen, NAV_DOWN);
    }
    return true;
}

static void set_settings(Setter *setter)
{
    Screen screen;
    for (int item = 0, more = true; more && settings_screen_open(&(ScreenArgs){0}, &screen, &setter->error);
         item++) {
        more = set_settings_item(setter, &screen, item);
        screen.close(screen.self);
    }
    for (int column = 0; column < DEVICE_COUNT; column++) {
        KeyBindingsPage pages[] = {
            {.column = column},
            {.column = column, .capturing = true, .capturing_since = setter->kit.seconds},
            {.row = ACTION_COUNT, .column = column, .confirming_reset = true}};
        for (int i = 0; i < COUNT_OF(pages); i++) {
            key_bindings_page_draw(&pages[i], &setter->kit);
            setter_hand_over(setter, "controls", column * 100 + i);
        }
    }
}

static void set_medals(Setter *setter)
{
    Screen screen;
    if (!medals_screen_open(&(ScreenArgs){.ui = &setter->kit, .content = setter->content}, &screen,
                            &setter->error))
        return;
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        screen.frame(screen.self, &setter->kit, &(ScreenOutput){0});
        setter_hand_over(setter, "medal", medal);
        navigate(setter, &screen, NAV_RIGHT);
    }
    screen.close(screen.self);
}

void set_words_of_menus(Setter *setter)
{
    set_main_menu(setter);
    set_settings(setter);
    if (!setter->error.text[0])
        set_medals(setter);
}
