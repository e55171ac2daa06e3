// Playing either part against a bot, or rehearsing.
#include "screens/main_menu/form.h"

enum { CHOICE_TANSY = CHOICE_OWN, CHOICE_UNDERSTUDY, CHOICE_REHEARSE };

static void list(const MainMenu *main_menu, Menu *menu)
{
    menu_add(menu, CHOICE_TANSY, TR("Be Tansy"), TR("against a bot Understudy"),
             TR("There is somebody in the wings."));
    menu_add(menu, CHOICE_UNDERSTUDY, TR("Be the Understudy"), TR("against a bot Tansy"),
             TR("Keep the run going."));
    menu_add(menu, CHOICE_REHEARSE, TR("Rehearse"), TR("try every puppet"),
             TR("An empty stage, and nobody to hurt."));
    form_add(menu, main_menu, FIELD_SKILL);
    form_add(menu, main_menu, FIELD_START);
    page_add_back(menu);
}

static void choose(MainMenu *main_menu, int choice)
{
    LaunchOptions launch = form_booking_from_start(main_menu, MODE_SOLO);
    launch.against_bot = choice != CHOICE_REHEARSE;
    if (choice != CHOICE_TANSY) {
        launch.seat = SEAT_CHOICE_UNDERSTUDY;
        // What a bot makes of a saved run is not written back.
        launch.slot = SLOT_UNCHOSEN;
    }
    form_book(main_menu, &launch);
}

const PageKind BOT_PAGE = {
    TR_LATER("With a bot"),
    TR_LATER("A bot takes the other part. It has the same keys as you, and sees no more."),
    .enter = form_start_at_top,
    .list = list,
    .choose = choose,
};
