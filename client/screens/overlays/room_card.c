#include "screens/overlays/room_card.h"

#include "base/translation.h"
#include "screens/ui/display_names.h"

enum { CARD_WIDTH = 780, MEASURE = 700, LEFT = CENTRE_X - MEASURE / 2 };
enum { HEAD_HEIGHT = 104, FACT_HEIGHT = 34, NOTE_HEIGHT = 56 };
enum { MENU_WIDTH = 620, LINE_HEIGHT = 36, FOOT_HEIGHT = 56, FACT_CAP = 3, KEY_HEIGHT = 68 };

typedef struct {
    const char *labels[FACT_CAP], *values[FACT_CAP];
    int count;
    UiText note;
    const char *key; // NULL for a guest
} Facts;

static void add_fact(Facts *facts, const char *label, const char *value)
{
    facts->labels[facts->count] = label;
    facts->values[facts->count++] = value;
}

static Facts facts_of(const Invite *invite)
{
    Facts facts = {.key = invite->hosting ? invite->key.text : NULL};
    add_fact(&facts, invite->hosting ? TR("On your network") : TR("Tell a friend"), invite->lan.text);
    if (invite->internet.text[0])
        add_fact(&facts, TR("On the internet"), invite->internet.text);
    if (invite->has_password)
        add_fact(&facts, TR("Password"), TR("they will be asked for it"));
    if (invite->router_message.text[0])
        facts.note = ui_format("%s", invite->router_message.text);
    else if (invite->hosting)
        facts.note =
            ui_format("%s", TR("A friend on the internet can come in only if your router forwards that "
                               "UDP port, and your firewall allows it."));
    else
        facts.note =
            ui_format("%s", TR("They choose Join a game, and type or paste all of that as the address."));
    return facts;
}

static float facts_height(const Facts *facts)
{
    return (float)(HEAD_HEIGHT + facts->count * FACT_HEIGHT + NOTE_HEIGHT + (facts->key ? KEY_HEIGHT : 0) +
                   16);
}

static void add_removal(Menu *menu, const RoomCard *card, Role role, const char *who)
{
    int wish = ROOM_CARD_REMOVE + (int)role;
    menu_add(menu, wish, card->confirming == wish ? TR("Again, to be sure") : TR("Remove"), who,
             TR("They cannot come back while this room lasts."));
}

static void add_makers_lines(Menu *menu, const RoomCard *card, const HudState *state)
{
    const Roster *roster = state->roster;
    menu_add(menu, ROOM_CARD_LOCK, roster->locked ? TR("Unlock the room") : TR("Lock the room"),
             roster->locked ? TR("it is locked") : TR("it is open"),
             TR("A locked room lets nobody new in. A dropped player can still come back."));
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        if (roster->taken[seat] && !roster->mine[seat])
            add_removal(menu, card, seat_role(hud_state_match(state), seat), seat_title(state, seat));
    int32_t others = roster->audience - hud_state_is_spectator(state);
    if (others > 0)
        add_removal(menu, card, ROLE_AUDIENCE, ui_format(TR("the audience of %d"), others).text);
}

static Menu company_menu(const RoomCard *card, const HudState *state, const Invite *invite, Rect *rect)
{
    Menu menu = {0};
    menu_add(&menu, ROOM_CARD_COPY, TR("Copy the address"),
             card->copied ? TR("copied") : TR("to paste to a friend"),
             invite->internet.text[0] ? TR("It is the one for the internet that is copied.") : NULL);
    if (invite->hosting)
        menu_add(&menu, ROOM_CARD_FORWARD_PORT,
                 invite->forwarding_requested ? TR("Leave the router alone") : TR("Ask the router"),
                 invite->forwarding_requested ? TR("closes the port") : TR("to open the port"),
                 TR("This uses UPnP. The port is closed again when you leave."));
    if (state->roster->is_owner)
        add_makers_lines(&menu, card, state);
    menu_add(&menu, ROOM_CARD_BACK, TR("Back"), "",
             state->roster->is_owner ? NULL : TR("Only the room’s maker can lock it, or remove anybody."));
    Facts facts = facts_of(invite);
    float above = facts_height(&facts);
    *rect = rect_around(rect_centre(CANVAS_WHOLE), CARD_WIDTH,
                        above + (float)(menu.count * LINE_HEIGHT + FOOT_HEIGHT));
    menu.first = (Rect){CENTRE_X - MENU_WIDTH / 2.0F, rect->y + above, MENU_WIDTH, LINE_HEIGHT};
    return menu;
}

int room_card_handle_event(RoomCard *card, const UiContext *ui, const HudState *state, const Invite *invite,
                           const UiEvent *event)
{
    Rect rect;
    Menu menu = company_menu(card, state, invite, &rect);
    int wish = ui_event_is_back(event) ? ROOM_CARD_BACK : menu_handle_event(ui, &menu, &card->cursor, event);
    if (menu_item_at(&menu, card->cursor)->id != card->confirming)
        card->confirming = ROOM_CARD_NONE;
    if (wish == ROOM_CARD_BACK)
        *card = (RoomCard){0};
    if (wish == ROOM_CARD_COPY)
        card->copied =
            SDL_SetClipboardText(invite->internet.text[0] ? invite->internet.text : invite->lan.text) == 0;
    if (wish >= ROOM_CARD_REMOVE)
        card->confirming = card->confirming == wish ? ROOM_CARD_NONE : wish;
    return wish == MENU_NO_CHOICE || wish == card->confirming ? ROOM_CARD_NONE : wish;
}

static void draw_fact(const UiContext *ui, const char *label, const char *value, float y)
{
    float label_width = ui_draw_label(ui, label, (LabelStyle){{LEFT, y}, 16, COLOUR_PLUM, ALIGN_LEFT, 210});
    float value_width = ui_draw_figures(
        ui, value, (LabelStyle){{LEFT + MEASURE, y}, 20, COLOUR_INK, ALIGN_RIGHT, MEASURE - 230});
    ui_draw_dotted_line(ui, LEFT + label_width, LEFT + MEASURE - value_width, y);
}

static void draw_facts(const UiContext *ui, const Facts *facts, float y)
{
    for (int fact = 0; fact < facts->count; fact++) {
        y += FACT_HEIGHT;
        draw_fact(ui, facts->labels[fact], facts->values[fact], y);
    }
    ui_draw_text_box(ui, facts->note.text, FACE_ITALIC,
                     (LabelStyle){.size = 19, .colour = COLOUR_INK, .align = ALIGN_CENTRE},
                     (Rect){LEFT, y + 10, MEASURE, NOTE_HEIGHT});
    if (!facts->key)
        return;
    y += NOTE_HEIGHT + FACT_HEIGHT;
    draw_fact(ui, TR("Your public key"), facts->key, y);
    ui_draw_italic(ui, TR("No secret: a friend who is warned that it has changed can compare it with this."),
                   (LabelStyle){{CENTRE_X, y + 28}, 19, COLOUR_INK, ALIGN_CENTRE, MEASURE});
}

void room_card_draw(const RoomCard *card, const UiContext *ui, const HudState *state, const Invite *invite)
{
    Rect rect;
    Menu menu = company_menu(card, state, invite, &rect);
    Facts facts = facts_of(invite);
    ui_dim(ui, DIM_BEHIND_DIALOG);
    ui_draw_panel(ui, rect, COLOUR_CREAM);
    ui_draw_art(ui, UI_ART_PIN, (Placement){.at = {CENTRE_X, rect.y + 8}});
    ui_draw_label(ui, TR("The company"),
                  (LabelStyle){{CENTRE_X, rect.y + 66}, 36, COLOUR_PLUM, ALIGN_CENTRE, MEASURE});
    ui_draw_divider(ui, (Vec){CENTRE_X, rect.y + 88}, MEASURE);
    draw_facts(ui, &facts, rect.y + HEAD_HEIGHT - 12);
    ui_draw_divider(ui, (Vec){CENTRE_X, menu.first.y - 10}, MEASURE);
    menu_draw(ui, &menu, card->cursor);
    const char *help = menu_item_at(&menu, card->cursor)->help;
    if (help)
        ui_draw_italic(
            ui, help,
            (LabelStyle){{CENTRE_X, rect.y + rect.height - 26}, 19, COLOUR_PLUM, ALIGN_CENTRE, MEASURE});
}
