// While a server has yet to answer, or is sending a stage.
#include "screens/playbill/call.h"
#include "screens/playbill/form.h"

// A friend's own game has just the one room, so there is nothing to choose.
static void update(Playbill *playbill, Micros now)
{
    const Listing *listing = &playbill->call.listing;
    if (!call_inquire(playbill, now))
        return;
    recent_note(playbill->call.address, &playbill->notices);
    if (listing->personal && listing->room_count == 1)
        call_join_room(playbill, &listing->rooms[0]);
    else
        playbill_turn_to(playbill, PAGE_SERVER);
}

static void list(const Playbill *playbill, Menu *menu)
{
    (void)playbill;
    menu_add(menu, CHOICE_BACK, TR("Cancel"), "", NULL);
}

static void draw_progress(const Kit *kit, float share, Vec centre)
{
    Rect bar = rect_around(centre, 420, 26);
    Rect filled = rect_inset(bar, 5);
    filled.width *= clamp_float(share, 0, 1);
    shape_rect(kit->canvas, bar, COLOUR_PAPER);
    shape_frame(kit->canvas, bar, 2, COLOUR_INK);
    shape_rect(kit->canvas, filled, COLOUR_TEAL);
    print_figures(kit, phrase(TR("%d%%"), (int)(share * 100)).text,
                  (Slug){{centre.x, centre.y + 42}, 18, COLOUR_PLUM, ALIGN_CENTRE, 0});
}

static void draw(const Playbill *playbill, const Kit *kit, Rect room)
{
    const Call *call = &playbill->call;
    Vec centre = rect_centre(room);
    room.height = room.height / 2 - 32;
    page_print_prose(kit,
                     call->fetching
                         ? TR("The scenery is being carried in: this stage is on its way from the server.")
                         : TR("We are knocking at the stage door."),
                     FACE_ITALIC, room);
    print_figures(kit, call->address, (Slug){centre, 26, COLOUR_INK, ALIGN_CENTRE, room.width});
    if (call->fetching)
        draw_progress(kit, call->fetched, (Vec){centre.x, centre.y + 70});
}

const PageKind CALLING_PAGE = {TR_LATER("One moment"), .update = update, .list = list, .draw = draw};
