#include "screens/overlays/room_menu.h"

#include "base/translation.h"
#include "screens/ui/display_names.h"

enum { DIALOG_WIDTH = 780, MAX_HEIGHT = 704, TEXT_WIDTH = 700, LEFT = CENTRE_X - TEXT_WIDTH / 2 };
enum { HEADER_HEIGHT = 104, ROW_HEIGHT = 34, NOTE_HEIGHT = 56 };
enum { MENU_WIDTH = 620, ITEM_HEIGHT = 33, FOOTER_HEIGHT = 56, ROW_CAP = 4, KEY_HEIGHT = 68 };

// The part above the menu items: how to join this room.
typedef struct {
    const char *labels[ROW_CAP], *values[ROW_CAP];
    int count;
    UiText note;
    const char *key; // NULL unless hosting
} JoinInfo;

static void add_row(JoinInfo *info, const char *label, const char *value)
{
    info->labels[info->count] = label;
    info->values[info->count++] = value;
}

static JoinInfo join_info(const Invite *invite)
{
    JoinInfo info = {.key = invite->hosting ? invite->key.text : NULL};
    add_row(&info, invite->hosting ? TR("On your network") : TR("Address"), invite->lan.text);
    if (invite->internet.text[0])
        add_row(&info, TR("On the internet"), invite->internet.text);
    if (invite->page.text[0])
        add_row(&info, TR("In a browser"), invite->page.text);
    if (invite->has_password)
        add_row(&info, TR("Password"), TR("required to join"));
    if (invite->router_message.text[0])
        info.note = ui_format("%s", invite->router_message.text);
    else if (invite->hosting && invite->page.text[0])
        info.note = ui_format("%s", TR("A friend on the internet can join only if your router forwards this "
                                       "port, for UDP and TCP, and your firewall allows it."));
    else if (invite->hosting)
        info.note = ui_format("%s", TR("A friend on the internet can join only if your router forwards this "
                                       "UDP port and your firewall allows it."));
    else if (invite->page.text[0])
        info.note = ui_format("%s", TR("Copy the link, and send it to a friend. It leads to this room."));
    else
        info.note =
            ui_format("%s", TR("A friend chooses Join a game, and types or pastes this whole address."));
    return info;
}

static float join_info_height(const JoinInfo *info)
{
    return (float)(HEADER_HEIGHT + info->count * ROW_HEIGHT + NOTE_HEIGHT + (info->key ? KEY_HEIGHT : 0) +
                   16);
}

static void add_remove_item(Menu *menu, const RoomMenu *options, Role role, const char *who)
{
    int choice = ROOM_MENU_REMOVE + (int)role;
    menu_add(menu, choice, options->confirming == choice ? TR("Confirm") : TR("Remove"), who,
             TR("They cannot rejoin this room."))
        ->quotes = true;
}

static void add_owner_items(Menu *menu, const RoomMenu *options, const RoomState *room)
{
    bool locked = room->roster->locked;
    menu_add(menu, ROOM_MENU_LOCK, locked ? TR("Unlock the room") : TR("Lock the room"),
             locked ? TR("it is locked") : TR("it is open"),
             TR("Nobody new can join a locked room. A disconnected player can still reconnect."));
    for (Role part = ROLE_HERO; part < ROLE_AUDIENCE; part++) {
        const Person *player = lobby_view_player(room->view, part);
        if (player && player != room->me)
            add_remove_item(menu, options, room_state_role(room, player),
                            person_title(player->name, player->id).text);
    }
    int32_t spectators = room_state_spectator_count(room) - (room->me->part == ROLE_AUDIENCE);
    if (spectators > 0)
        add_remove_item(menu, options, ROLE_AUDIENCE, ui_format(TR("all spectators (%d)"), spectators).text);
}

// The items' labels, which a Menu only borrows.
typedef struct {
    UiText of[MEMBER_CAP];
} Names;

static void add_people(Menu *menu, const RoomState *room, Names *names)
{
    for (int32_t index = 0; index < room->view->person_count; index++) {
        const Person *person = &room->view->people[index];
        bool muted = chat_log_is_muted(room->chat, person->id);
        const char *status = person == room->me ? TR("you") : muted ? TR("muted") : TR("not muted");
        const char *help = muted ? TR("Choose it to see their chat and heckles again.")
                                 : TR("Choose it to hide their chat and heckles. They are not told.");
        names->of[index] = person_title(person->name, person->id);
        menu_add(menu, ROOM_MENU_MUTE + index, names->of[index].text,
                 ui_format("%s  ·  %s", role_title(room_state_role(room, person)), status).text,
                 person == room->me ? TR("You can change your name in the settings.") : help)
            ->verbatim = true;
    }
}

static Menu build_menu(const RoomMenu *options, const RoomState *room, Names *names, Rect *rect)
{
    const Invite *invite = room->invite;
    JoinInfo info = join_info(invite);
    float above = join_info_height(&info);
    Menu menu = {.top = options->scroll_top,
                 .visible_rows = (int)(MAX_HEIGHT - FOOTER_HEIGHT - above) / ITEM_HEIGHT};
    menu_add(&menu, ROOM_MENU_COPY, TR("Copy the link"),
             options->copied ? TR("copied") : TR("to the clipboard"),
             TR("It names this room and the server’s key, but not the password."));
    add_people(&menu, room, names);
    if (room->roster->is_owner)
        add_owner_items(&menu, options, room);
    if (invite->hosting)
        menu_add(&menu, ROOM_MENU_FORWARD_PORT,
                 invite->forwarding_requested ? TR("Close the router’s port") : TR("Open the router’s port"),
                 "UPnP", TR("Lets friends join over the internet. The port is closed again when you leave."));
    menu_add(&menu, ROOM_MENU_BACK, TR("Back"), "",
             room->roster->is_owner ? NULL : TR("Only the room’s owner can lock it or remove players."));

    *rect =
        rect_around(rect_centre(CANVAS_WHOLE), DIALOG_WIDTH,
                    above + (float)(min_i32(menu.count, menu.visible_rows) * ITEM_HEIGHT + FOOTER_HEIGHT));
    menu.first = (Rect){CENTRE_X - MENU_WIDTH / 2.0F, rect->y + above, MENU_WIDTH, ITEM_HEIGHT};
    return menu;
}

int room_menu_handle_event(RoomMenu *options, const UiContext *ui, const RoomState *room,
                           const UiEvent *event)
{
    const Invite *invite = room->invite;
    Rect rect;
    Names names;
    Menu menu = build_menu(options, room, &names, &rect);
    int choice =
        ui_event_is_back(event) ? ROOM_MENU_BACK : menu_handle_event(ui, &menu, &options->cursor, event);
    options->scroll_top = menu_scroll_top(&menu, options->cursor);
    if (menu_item_at(&menu, options->cursor)->id != options->confirming)
        options->confirming = ROOM_MENU_NONE;
    if (choice == ROOM_MENU_BACK)
        *options = (RoomMenu){0};
    if (choice == ROOM_MENU_COPY)
        options->copied = SDL_SetClipboardText(invite_link(invite)) == 0;
    if (choice >= ROOM_MENU_REMOVE && choice < ROOM_MENU_MUTE)
        options->confirming = options->confirming == choice ? ROOM_MENU_NONE : choice;
    return choice == MENU_NO_CHOICE || choice == options->confirming ? ROOM_MENU_NONE : choice;
}

static void draw_row(const UiContext *ui, const char *label, const char *value, float y)
{
    float label_width = ui_draw_label(ui, label, (LabelStyle){{LEFT, y}, 16, COLOUR_PLUM, ALIGN_LEFT, 210});
    float value_width = ui_draw_figures(
        ui, value, (LabelStyle){{LEFT + TEXT_WIDTH, y}, 20, COLOUR_INK, ALIGN_RIGHT, TEXT_WIDTH - 230});
    ui_draw_dotted_line(ui, LEFT + label_width, LEFT + TEXT_WIDTH - value_width, y);
}

static void draw_join_info(const UiContext *ui, const JoinInfo *info, float y)
{
    for (int row = 0; row < info->count; row++) {
        y += ROW_HEIGHT;
        draw_row(ui, info->labels[row], info->values[row], y);
    }
    ui_draw_text_box(ui, info->note.text, FACE_ITALIC,
                     (LabelStyle){.size = 19, .colour = COLOUR_INK, .align = ALIGN_CENTRE},
                     (Rect){LEFT, y + 10, TEXT_WIDTH, NOTE_HEIGHT});
    if (!info->key)
        return;
    y += NOTE_HEIGHT + ROW_HEIGHT;
    draw_row(ui, TR("Your public key"), info->key, y);
    ui_draw_italic(
        ui, TR("Not a secret. A friend who is warned that your key has changed can compare it with this."),
        (LabelStyle){{CENTRE_X, y + 28}, 19, COLOUR_INK, ALIGN_CENTRE, TEXT_WIDTH});
}

void room_menu_draw(const RoomMenu *options, const UiContext *ui, const RoomState *room)
{
    Rect rect;
    Names names;
    Menu menu = build_menu(options, room, &names, &rect);
    JoinInfo info = join_info(room->invite);
    ui_dim(ui, DIM_BEHIND_DIALOG);
    ui_draw_panel(ui, rect, COLOUR_CREAM);
    ui_draw_art(ui, UI_ART_PIN, (Placement){.at = {CENTRE_X, rect.y + 8}});
    ui_draw_label(ui, TR("Room options"),
                  (LabelStyle){{CENTRE_X, rect.y + 66}, 36, COLOUR_PLUM, ALIGN_CENTRE, TEXT_WIDTH});
    ui_draw_divider(ui, (Vec){CENTRE_X, rect.y + 88}, TEXT_WIDTH);
    draw_join_info(ui, &info, rect.y + HEADER_HEIGHT - 12);
    ui_draw_divider(ui, (Vec){CENTRE_X, menu.first.y - 10}, TEXT_WIDTH);
    menu_draw(ui, &menu, options->cursor);
    const char *help = menu_item_at(&menu, options->cursor)->help;
    if (help)
        ui_draw_italic(
            ui, help,
            (LabelStyle){{CENTRE_X, rect.y + rect.height - 26}, 19, COLOUR_PLUM, ALIGN_CENTRE, TEXT_WIDTH});
}
