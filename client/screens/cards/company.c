#include "screens/cards/company.h"

#include "base/words.h"
#include "screens/kit/names.h"

enum { CARD_WIDTH = 780, MEASURE = 700, LEFT = CENTRE_X - MEASURE / 2 };
enum { HEAD_HEIGHT = 104, FACT_HEIGHT = 34, NOTE_HEIGHT = 56 };
enum { MENU_WIDTH = 620, LINE_HEIGHT = 36, FOOT_HEIGHT = 56, FACT_CAP = 3, KEY_HEIGHT = 68 };

typedef struct {
    const char *labels[FACT_CAP], *values[FACT_CAP];
    int count;
    Phrase note;
    const char *key; // NULL for a guest
} Facts;

static void add_fact(Facts *facts, const char *label, const char *value)
{
    facts->labels[facts->count] = label;
    facts->values[facts->count++] = value;
}

static Facts facts_of(const Invitation *invitation)
{
    Facts facts = {.key = invitation->hosting ? invitation->key.text : NULL};
    add_fact(&facts, invitation->hosting ? TR("On your network") : TR("Tell a friend"),
             invitation->near.text);
    if (invitation->far.text[0])
        add_fact(&facts, TR("On the internet"), invitation->far.text);
    if (invitation->has_password)
        add_fact(&facts, TR("Password"), TR("they will be asked for it"));
    if (invitation->router_words.text[0])
        facts.note = phrase("%s", invitation->router_words.text);
    else if (invitation->hosting)
        facts.note = phrase("%s", TR("A friend on the internet can come in only if your router forwards that "
                                     "UDP port, and your firewall allows it."));
    else
        facts.note =
            phrase("%s", TR("They choose Join a game, and type or paste all of that as the address."));
    return facts;
}

static float facts_height(const Facts *facts)
{
    return (float)(HEAD_HEIGHT + facts->count * FACT_HEIGHT + NOTE_HEIGHT + (facts->key ? KEY_HEIGHT : 0) +
                   16);
}

static void add_removal(Menu *menu, const CompanyCard *card, Role role, const char *who)
{
    int wish = COMPANY_REMOVE + (int)role;
    menu_add(menu, wish, card->doubted == wish ? TR("Again, to be sure") : TR("Remove"), who,
             TR("They cannot come back while this room lasts."));
}

static void add_makers_lines(Menu *menu, const CompanyCard *card, const Moment *moment)
{
    const Company *company = moment->company;
    menu_add(menu, COMPANY_LOCK, company->locked ? TR("Unlock the room") : TR("Lock the room"),
             company->locked ? TR("it is locked") : TR("it is open"),
             TR("A locked room lets nobody new in. A dropped player can still come back."));
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        if (company->taken[seat] && !company->mine[seat])
            add_removal(menu, card, seat_role(moment_bill(moment), seat), seat_title(moment, seat));
    int32_t others = company->audience - moment_only_watches(moment);
    if (others > 0)
        add_removal(menu, card, ROLE_AUDIENCE, phrase(TR("the audience of %d"), others).text);
}

static Menu company_menu(const CompanyCard *card, const Moment *moment, const Invitation *invitation,
                         Rect *rect)
{
    Menu menu = {0};
    menu_add(&menu, COMPANY_COPY, TR("Copy the address"),
             card->copied ? TR("copied") : TR("to paste to a friend"),
             invitation->far.text[0] ? TR("It is the one for the internet that is copied.") : NULL);
    if (invitation->hosting)
        menu_add(&menu, COMPANY_ROUTER,
                 invitation->router_asked ? TR("Leave the router alone") : TR("Ask the router"),
                 invitation->router_asked ? TR("closes the port") : TR("to open the port"),
                 TR("This uses UPnP. The port is closed again when you leave."));
    if (moment->company->in_charge)
        add_makers_lines(&menu, card, moment);
    menu_add(&menu, COMPANY_BACK, TR("Back"), "",
             moment->company->in_charge ? NULL : TR("Only the room’s maker can lock it, or remove anybody."));
    Facts facts = facts_of(invitation);
    float above = facts_height(&facts);
    *rect = rect_around(rect_centre(CANVAS_WHOLE), CARD_WIDTH,
                        above + (float)(menu.count * LINE_HEIGHT + FOOT_HEIGHT));
    menu.first = (Rect){CENTRE_X - MENU_WIDTH / 2.0F, rect->y + above, MENU_WIDTH, LINE_HEIGHT};
    return menu;
}

int company_touch(CompanyCard *card, const Kit *kit, const Moment *moment, const Invitation *invitation,
                  const Touch *touch)
{
    Rect rect;
    Menu menu = company_menu(card, moment, invitation, &rect);
    int wish = touch_backs_out(touch) ? COMPANY_BACK : menu_touch(kit, &menu, &card->cursor, touch);
    if (menu_line_at(&menu, card->cursor)->choice != card->doubted)
        card->doubted = COMPANY_NOTHING;
    if (wish == COMPANY_BACK)
        *card = (CompanyCard){0};
    if (wish == COMPANY_COPY)
        card->copied =
            SDL_SetClipboardText(invitation->far.text[0] ? invitation->far.text : invitation->near.text) == 0;
    if (wish >= COMPANY_REMOVE)
        card->doubted = card->doubted == wish ? COMPANY_NOTHING : wish;
    return wish == NOTHING_CHOSEN || wish == card->doubted ? COMPANY_NOTHING : wish;
}

static void draw_fact(const Kit *kit, const char *label, const char *value, float y)
{
    float label_width = print_label(kit, label, (Slug){{LEFT, y}, 16, COLOUR_PLUM, ALIGN_LEFT, 210});
    float value_width =
        print_figures(kit, value, (Slug){{LEFT + MEASURE, y}, 20, COLOUR_INK, ALIGN_RIGHT, MEASURE - 230});
    print_leader(kit, LEFT + label_width, LEFT + MEASURE - value_width, y);
}

static void draw_facts(const Kit *kit, const Facts *facts, float y)
{
    for (int fact = 0; fact < facts->count; fact++) {
        y += FACT_HEIGHT;
        draw_fact(kit, facts->labels[fact], facts->values[fact], y);
    }
    print_within(kit, facts->note.text, FACE_ITALIC,
                 (Slug){.size = 19, .colour = COLOUR_INK, .align = ALIGN_CENTRE},
                 (Rect){LEFT, y + 10, MEASURE, NOTE_HEIGHT});
    if (!facts->key)
        return;
    y += NOTE_HEIGHT + FACT_HEIGHT;
    draw_fact(kit, TR("Your public key"), facts->key, y);
    print_italic(kit, TR("No secret: a friend who is warned that it has changed can compare it with this."),
                 (Slug){{CENTRE_X, y + 28}, 19, COLOUR_INK, ALIGN_CENTRE, MEASURE});
}

void company_draw(const CompanyCard *card, const Kit *kit, const Moment *moment, const Invitation *invitation)
{
    Rect rect;
    Menu menu = company_menu(card, moment, invitation, &rect);
    Facts facts = facts_of(invitation);
    print_dim(kit, DIM_BEHIND_CARD);
    print_card(kit, rect, COLOUR_CREAM);
    print_art(kit, PRINT_PIN, (Placing){.at = {CENTRE_X, rect.y + 8}});
    print_label(kit, TR("The company"),
                (Slug){{CENTRE_X, rect.y + 66}, 36, COLOUR_PLUM, ALIGN_CENTRE, MEASURE});
    print_rule(kit, (Vec){CENTRE_X, rect.y + 88}, MEASURE);
    draw_facts(kit, &facts, rect.y + HEAD_HEIGHT - 12);
    print_rule(kit, (Vec){CENTRE_X, menu.first.y - 10}, MEASURE);
    menu_draw(kit, &menu, card->cursor);
    const char *help = menu_line_at(&menu, card->cursor)->help;
    if (help)
        print_italic(kit, help,
                     (Slug){{CENTRE_X, rect.y + rect.height - 26}, 19, COLOUR_PLUM, ALIGN_CENTRE, MEASURE});
}
