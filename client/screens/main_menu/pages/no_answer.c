// Nothing came back from a server, with the ways out of that.
#include "screens/main_menu/call.h"

enum { OPENING_HEIGHT = 84, LABEL_WIDTH = 140 };

static void list(const MainMenu *main_menu, Menu *menu)
{
    (void)main_menu;
    page_add_back(menu);
    menu_add(menu, CHOICE_OWN, TR("Knock again"), "", NULL);
}

static void choose(MainMenu *main_menu, int choice)
{
    (void)choice;
    call_again(main_menu);
}

static void draw(const MainMenu *main_menu, const UiContext *ui, Rect room)
{
    static const char *const WAYS[][2] = {
        {TR_LATER("The firewall"),
         TR_LATER("The host’s firewall must let that port in, and their router must forward it.")},
        {TR_LATER("Swap hosts"), TR_LATER("Host the game yourself. Your router may be more obliging.")},
        {TR_LATER("A VPN"), TR_LATER("On the same VPN, you are as good as in the same house.")},
        {TR_LATER("A server"), TR_LATER("Both of you can join matinee-server on a rented machine.")},
    };
    Address address = {.port = DEFAULT_PORT};
    address_parse(main_menu->server.address, &address, &(Error){0});
    ui_draw_figures(ui, ui_format(TR("%s, UDP port %d"), address.host, address.port).text,
                    (LabelStyle){{CENTRE_X, room.y + 24}, 22, COLOUR_PLUM, ALIGN_CENTRE, room.width});
    page_print_prose(ui, TR("If that is right, and the game is running, there are four ways out."), FACE_BOOK,
                     (Rect){room.x, room.y + 32, room.width, OPENING_HEIGHT - 32});
    float pitch = (room.height - OPENING_HEIGHT) / COUNT_OF(WAYS);
    for (int way = 0; way < COUNT_OF(WAYS); way++) {
        Rect box = {room.x + LABEL_WIDTH, room.y + OPENING_HEIGHT + pitch * (float)way,
                    room.width - LABEL_WIDTH, pitch};
        ui_draw_label(
            ui, TR(WAYS[way][0]),
            (LabelStyle){{room.x, rect_centre(box).y + 5}, 15, COLOUR_PLUM, ALIGN_LEFT, LABEL_WIDTH - 14});
        ui_draw_text_box(ui, TR(WAYS[way][1]), FACE_ITALIC, (LabelStyle){.size = 20, .colour = COLOUR_INK},
                         box);
    }
}

const PageKind NO_ANSWER_PAGE = {TR_LATER("No answer"), .list = list, .choose = choose, .draw = draw};
