// A server that is known by one key has shown another.
#include "screens/main_menu/call.h"

static void list(const MainMenu *main_menu, Menu *menu)
{
    (void)main_menu;
    menu_add(menu, CHOICE_BACK, TR("Stay away"), TR("keep the old key"),
             TR("No password has been sent to it."));
    menu_add(menu, CHOICE_OWN, TR("Accept the new key"), TR("and go in"),
             TR("Do so if whoever runs it reads you the same key."));
}

static void choose(MainMenu *main_menu, int choice)
{
    (void)choice;
    ServerTrust *trust = &main_menu->server.trust;
    SDL_strlcpy(trust->accepted_key, main_menu->error.offered_key.text, sizeof trust->accepted_key);
    call_again(main_menu);
}

static void draw_key(const UiContext *ui, const char *label, const Fingerprint *key, float y, float width)
{
    ui_draw_label(ui, label, (LabelStyle){{CENTRE_X, y}, 14, COLOUR_PLUM, ALIGN_CENTRE, width});
    ui_draw_figures(ui, key->text, (LabelStyle){{CENTRE_X, y + 26}, 20, COLOUR_INK, ALIGN_CENTRE, width});
}

static void draw(const MainMenu *main_menu, const UiContext *ui, Rect room)
{
    ui_draw_figures(ui, main_menu->server.address,
                    (LabelStyle){{CENTRE_X, room.y + 30}, 22, COLOUR_PLUM, ALIGN_CENTRE, room.width});
    room.y += 44;
    room.height -= 180;
    page_print_prose(
        ui,
        TR("This server does not have the key that it had last time. It may have been set up afresh, or "
           "another computer may have that address now. Or somebody may be posing as it, to listen in."),
        FACE_BOOK, room);
    float y = room.y + room.height + 20;
    draw_key(ui, TR("The key you knew"), &main_menu->error.pinned_key, y, room.width);
    draw_key(ui, TR("The key it shows now"), &main_menu->error.offered_key, y + 62, room.width);
}

const PageKind NEW_KEY_PAGE = {TR_LATER("Its key has changed"), .list = list, .choose = choose, .draw = draw};
