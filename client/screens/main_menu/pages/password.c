// Asking for a server's password.
#include "screens/main_menu/call.h"
#include "screens/main_menu/form.h"

static void enter(MainMenu *main_menu)
{
    main_menu->server.trust.password[0] = '\0';
}

static UiText introduce(const MainMenu *main_menu)
{
    return ui_format(
        "%s", main_menu->error.kind == JOIN_ERROR_WRONG_PASSWORD
                  ? TR("That is not the password. Capitals and spaces count.")
                  : TR("The doorkeeper would like the password. Whoever runs the game can tell you it."));
}

static void list(const MainMenu *main_menu, Menu *menu)
{
    form_add(menu, main_menu, FIELD_PASSWORD);
    page_add_back(menu);
}

static void choose(MainMenu *main_menu, int choice)
{
    (void)choice;
    if (main_menu->server.trust.password[0])
        call_again(main_menu);
}

const PageKind PASSWORD_PAGE = {TR_LATER("The password"), .introduce = introduce, .address = call_address,
                                .enter = enter,           .list = list,           .choose = choose};
