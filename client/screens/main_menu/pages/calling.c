// While a server has yet to answer, or is sending a stage.
#include "screens/main_menu/call.h"
#include "screens/main_menu/form.h"

// A friend's own game has just the one room, so there is nothing to choose.
static void update(MainMenu *main_menu, Micros now)
{
    const Listing *listing = &main_menu->server.listing;
    if (!call_inquire(main_menu, now))
        return;
    recent_servers_add(main_menu->server.address, &main_menu->notices);
    if (listing->listen_server && listing->room_count == 1)
        call_join_room(main_menu, &listing->rooms[0]);
    else
        main_menu_open_page(main_menu, PAGE_SERVER);
}

static void list(const MainMenu *main_menu, Menu *menu)
{
    (void)main_menu;
    menu_add(menu, CHOICE_BACK, TR("Cancel"), "", NULL);
}

static void draw_progress(const UiContext *ui, float share, Vec centre)
{
    Rect bar = rect_around(centre, 420, 26);
    Rect filled = rect_inset(bar, 5);
    filled.width *= clamp_float(share, 0, 1);
    shape_rect(ui->canvas, bar, COLOUR_PAPER);
    shape_frame(ui->canvas, bar, 2, COLOUR_INK);
    shape_rect(ui->canvas, filled, COLOUR_TEAL);
    ui_draw_figures(ui, ui_format(TR("%d%%"), (int)(share * 100)).text,
                    (LabelStyle){{centre.x, centre.y + 42}, 18, COLOUR_PLUM, ALIGN_CENTRE, 0});
}

static void draw(const MainMenu *main_menu, const UiContext *ui, Rect room)
{
    const ServerChoice *call = &main_menu->server;
    Vec centre = rect_centre(room);
    room.height = room.height / 2 - 32;
    page_print_prose(ui,
                     call->downloading
                         ? TR("The scenery is being carried in: this stage is on its way from the server.")
                         : TR("We are knocking at the stage door."),
                     FACE_ITALIC, room);
    ui_draw_figures(ui, call->address, (LabelStyle){centre, 26, COLOUR_INK, ALIGN_CENTRE, room.width});
    if (call->downloading)
        draw_progress(ui, call->download_share, (Vec){centre.x, centre.y + 70});
}

const PageKind CALLING_PAGE = {TR_LATER("One moment"), .update = update, .list = list, .draw = draw};
