// Hosting a game on this computer.
#include "screens/main_menu/form.h"

#include <stdlib.h>

enum { CHOICE_OPEN = CHOICE_OWN };

static bool is_double_bill(const MainMenu *main_menu)
{
    return page_is_on_trail(main_menu, PAGE_DOUBLE_BILL);
}

static void enter(MainMenu *main_menu)
{
    main_menu->own_address = lan_address_host(main_menu->defaults.bind);
    form_start_at_top(main_menu);
}

static UiText address(const MainMenu *main_menu)
{
    const char *port = main_menu->form.port;
    return ui_format("%s:%s", main_menu->own_address.text, strtol(port, NULL, 10) ? port : "…");
}

static void list(const MainMenu *main_menu, Menu *menu)
{
    menu_add(menu, CHOICE_OPEN, TR("Open the doors"), TR("start hosting"),
             TR("The pause card has all that a friend needs to be told."));
    if (!is_double_bill(main_menu)) {
        form_add(menu, main_menu, FIELD_HOST_PART);
        form_add(menu, main_menu, FIELD_START);
    }
    form_add(menu, main_menu, FIELD_NAME);
    form_add(menu, main_menu, FIELD_PORT);
    form_add(menu, main_menu, FIELD_HOST_PASSWORD);
    form_add(menu, main_menu, FIELD_ROUTER);
    page_add_back(menu);
}

static void choose(MainMenu *main_menu, int choice)
{
    const Form *form = &main_menu->form;
    if (choice != CHOICE_OPEN) {
        main_menu->stack[main_menu->depth].cursor = 0;
        return;
    }
    LaunchOptions launch = form_booking_from_start(main_menu, MODE_HOST);
    if (is_double_bill(main_menu))
        form_make_double_bill(main_menu, &launch);
    else
        launch.seat = (SeatChoice)form->host_part;
    launch.opens_router = form->opens_router;
    SDL_strlcpy(launch.trust.password, form->host_password, sizeof launch.trust.password);
    if (form_read_port(main_menu, &launch))
        form_book(main_menu, &launch);
}

const PageKind HOST_PAGE = {
    TR_LATER("Host a game"),
    TR_LATER(
        "The show runs on this computer. A friend on your network finds it under Join a game, or types this "
        "address there."),
    .address = address,
    .enter = enter,
    .list = list,
    .choose = choose,
};
