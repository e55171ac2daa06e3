// Each line of the playbill and the settings with its help, and each medal in its case.
#include "sheet/galleys/forme.h"

#include "gallery_playbill.h"
#include "screens/medals/drawing.h"
#include "screens/medals/screen.h"
#include "screens/settings/ledger.h"

enum { LONGEST_PAGE = 8, LONGEST_LEAF = 10, SWITCHBOARD_COLUMNS = 4 };

static void set_playbill(Forme *forme)
{
    for (int index = 0; index < playbill_picture_count(); index++)
        for (int line = 0; line < LONGEST_PAGE && playbill_picture_is_page(index); line++)
            if (playbill_picture_draw_at(&forme->kit, forme->content, index, line, &forme->error))
                forme_pull(forme, playbill_picture_name(index), line);
}

static void set_settings(Forme *forme)
{
    for (Leaf leaf = 0; leaf < LEAF_CONTROLS; leaf++)
        for (int line = 0; line < LONGEST_LEAF; line++) {
            leaf_draw(&(Ledger){.leaf = leaf, .cursors = {line, line, line}}, &forme->kit);
            forme_pull(forme, "settings", (int)leaf * 100 + line);
        }
    for (int column = 0; column < SWITCHBOARD_COLUMNS; column++) {
        Switchboard boards[] = {{.column = column},
                                {.column = column, .listening = true, .listening_since = forme->kit.seconds},
                                {.row = ACTION_COUNT, .column = column, .resetting = true}};
        for (int i = 0; i < COUNT_OF(boards); i++) {
            switchboard_draw(&boards[i], &forme->kit);
            forme_pull(forme, "controls", column * 100 + i);
        }
    }
}

static void set_medal_case(Forme *forme)
{
    Screen screen;
    if (!medals_screen_open(&(ScreenCall){.kit = &forme->kit, .content = forme->content}, &screen,
                            &forme->error))
        return;
    for (int medal = 0; medal < MEDAL_COUNT; medal++) {
        screen.frame(screen.self, &forme->kit, &(ScreenWishes){0});
        forme_pull(forme, "medal", medal);
        screen.touch(screen.self, &forme->kit,
                     &(Touch){.gesture.kind = GESTURE_RIGHT, .event = &(SDL_Event){0}});
    }
    screen.close(screen.self);
}

void forme_set_menus(Forme *forme)
{
    set_playbill(forme);
    set_settings(forme);
    if (!forme->error.text[0])
        set_medal_case(forme);
}
