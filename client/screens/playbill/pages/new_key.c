// A server that is known by one key has shown another.
#include "screens/playbill/call.h"

static void list(const Playbill *playbill, Menu *menu)
{
    (void)playbill;
    menu_add(menu, CHOICE_BACK, TR("Stay away"), TR("keep the old key"),
             TR("No password has been sent to it."));
    menu_add(menu, CHOICE_OWN, TR("Accept the new key"), TR("and go in"),
             TR("Do so if whoever runs it reads you the same key."));
}

static void choose(Playbill *playbill, int choice)
{
    (void)choice;
    Trust *trust = &playbill->call.trust;
    SDL_strlcpy(trust->accepted_key, playbill->setback.offered_key.text, sizeof trust->accepted_key);
    call_again(playbill);
}

static void draw_key(const Kit *kit, const char *label, const Fingerprint *key, float y, float width)
{
    print_label(kit, label, (Slug){{CENTRE_X, y}, 14, COLOUR_PLUM, ALIGN_CENTRE, width});
    print_figures(kit, key->text, (Slug){{CENTRE_X, y + 26}, 20, COLOUR_INK, ALIGN_CENTRE, width});
}

static void draw(const Playbill *playbill, const Kit *kit, Rect room)
{
    print_figures(kit, playbill->call.address,
                  (Slug){{CENTRE_X, room.y + 30}, 22, COLOUR_PLUM, ALIGN_CENTRE, room.width});
    room.y += 44;
    room.height -= 180;
    page_print_prose(
        kit,
        TR("This server does not have the key that it had last time. It may have been set up afresh, or "
           "another computer may have that address now. Or somebody may be posing as it, to listen in."),
        FACE_BOOK, room);
    float y = room.y + room.height + 20;
    draw_key(kit, TR("The key you knew"), &playbill->setback.pinned_key, y, room.width);
    draw_key(kit, TR("The key it shows now"), &playbill->setback.offered_key, y + 62, room.width);
}

const PageKind NEW_KEY_PAGE = {TR_LATER("Its key has changed"), .list = list, .choose = choose, .draw = draw};
