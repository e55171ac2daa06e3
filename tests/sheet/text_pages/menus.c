// Each item of the main menu and the settings with its help, and each medal.
#include "sheet/text_pages/page_writer.h"

#include "gallery_main_menu.h"
#include "screens/medals/medal_art.h"
#include "screens/medals/medals_screen.h"
#include "screens/settings/key_bindings_page.h"
#include "screens/settings/settings_screen.h"

#include <string.h>

enum { LONGEST_PAGE = 8, LONGEST_SETTINGS_PAGE = 9 };

static void draw_main_menu(PageWriter *writer)
{
    for (int index = 0; index < main_menu_picture_count(); index++)
        for (int line = 0; line < LONGEST_PAGE && main_menu_picture_is_page(index); line++)
            if (main_menu_picture_draw_at(&writer->ui, writer->content, index, line, &writer->error))
                page_writer_finish_page(writer, main_menu_picture_name(index), line);
}

static void navigate(PageWriter *writer, const Screen *screen, NavAction action)
{
    screen->handle_event(screen->self, &writer->ui, &(UiEvent){.nav.action = action, .sdl = &(SDL_Event){0}});
}

// Draws one item of the first page, and if it opens a page, each item of that. False for the last, Back.
static bool set_settings_item(PageWriter *writer, const Screen *screen, int item)
{
    Settings *settings = &writer->settings_file.current;
    Settings before;
    ScreenOutput output = {0};
    memcpy(&before, settings, sizeof before);
    for (int step = 0; step < item; step++)
        navigate(writer, screen, NAV_DOWN);
    screen->frame(screen->self, &writer->ui, &output);
    page_writer_finish_page(writer, "settings", item * 100);
    navigate(writer, screen, NAV_CONFIRM);
    bool opened_page = !output.text_input && memcmp((char *)&before, (char *)settings, sizeof before) == 0;
    memcpy(settings, &before, sizeof before);
    for (int inner = 1; opened_page && inner <= LONGEST_SETTINGS_PAGE; inner++) {
        ScreenResult result = screen->frame(screen->self, &writer->ui, &output);
        page_writer_finish_page(writer, "settings", item * 100 + inner);
        if (result == SCREEN_DONE)
            return false;
        navigate(writer, screen, NAV_DOWN);
    }
    return true;
}

static void draw_settings(PageWriter *writer)
{
    Screen screen;
    for (int item = 0, more = true; more && settings_screen_open(&(ScreenArgs){0}, &screen, &writer->error);
         item++) {
        more = set_settings_item(writer, &screen, item);
        screen.close(screen.self);
    }
    for (int column = 0; column < DEVICE_COUNT; column++) {
        KeyBindingsPage pages[] = {
            {.column = column},
            {.column = column, .capturing = true, .capturing_since = writer->ui.seconds},
            {.row = ACTION_COUNT, .column = column, .confirming_reset = true}};
        for (int i = 0; i < COUNT_OF(pages); i++) {
            key_bindings_page_draw(&pages[i], &writer->ui);
            page_writer_finish_page(writer, "controls", column * 100 + i);
        }
    }
}

static void draw_medals(PageWriter *writer)
{
    Screen screen;
    if (!medals_screen_open(&(ScreenArgs){.ui = &writer->ui, .content = writer->content}, &screen,
                            &writer->error))
        return;
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        screen.frame(screen.self, &writer->ui, &(ScreenOutput){0});
        page_writer_finish_page(writer, "medal", medal);
        navigate(writer, &screen, NAV_RIGHT);
    }
    screen.close(screen.self);
}

void draw_menu_pages(PageWriter *writer)
{
    draw_main_menu(writer);
    draw_settings(writer);
    if (!writer->error.text[0])
        draw_medals(writer);
}
