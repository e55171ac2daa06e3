// Asking for a server's password.
#include "screens/playbill/call.h"
#include "screens/playbill/form.h"

static void enter(Playbill *playbill)
{
    playbill->call.trust.password[0] = '\0';
}

static Phrase introduce(const Playbill *playbill)
{
    return phrase("%s",
                  playbill->setback.kind == SETBACK_WRONG_PASSWORD
                      ? TR("That is not the password. Capitals and spaces count.")
                      : TR("The doorkeeper would like the password. Whoever runs the game can tell you it."));
}

static void list(const Playbill *playbill, Menu *menu)
{
    form_add(menu, playbill, FIELD_PASSWORD);
    page_add_back(menu);
}

static void choose(Playbill *playbill, int choice)
{
    (void)choice;
    if (playbill->call.trust.password[0])
        call_again(playbill);
}

const PageKind PASSWORD_PAGE = {TR_LATER("The password"), .introduce = introduce, .address = call_address,
                                .enter = enter,           .list = list,           .choose = choose};
