// The pages for joining a friend's game or a server.
//
//   Join -> Connecting -> Rooms  -> New room
//
// Connecting asks the server for its rooms. It is skipped if a room was typed, and Rooms is skipped for a
// friend's game, which has only one. Any attempt may end on Password, Key changed, Role taken or No answer,
// which retry it.
#include "client/net/net_client.h"
#include "screens/main_menu/form.h"
#include "screens/ui/display_names.h"

#include <stdio.h>
#include <string.h>

enum { ROOM_LIST_REFRESH_SECONDS = 4 };

// ---- Querying and joining the chosen server

static UiText server_address(const MainMenu *main_menu)
{
    return ui_format("%s", main_menu->server.address);
}

// Empty unless the last link was to the chosen server.
static JoinTarget link_to_server(const MainMenu *main_menu)
{
    const JoinTarget *link = &main_menu->form.link;
    return strcmp(link->address, main_menu->server.address) == 0 ? *link : (JoinTarget){0};
}

static void set_join_target(const MainMenu *main_menu, const char *room, LaunchOptions *launch)
{
    launch->in_lobby = true;
    launch->seat = main_menu->form.join_seat;
    launch->trust = main_menu->server.trust;
    launch->page = link_to_server(main_menu).page;
    SDL_strlcpy(launch->address, main_menu->server.address, sizeof launch->address);
    SDL_strlcpy(launch->room, room, sizeof launch->room);
}

// A player who would take either role watches instead, if both are taken and neither is held for them.
static void join_listed_room(MainMenu *main_menu, const ListedRoom *room)
{
    LaunchOptions launch = form_launch_options(main_menu, MODE_JOIN);
    set_join_target(main_menu, room->name, &launch);
    bool has_seat = room->free[ROLE_HERO] || room->free[ROLE_UNDERSTUDY] ||
                    net_client_has_ticket(main_menu->server.address, room->name);
    if (launch.seat == SEAT_CHOICE_FIRST_FREE && !has_seat)
        launch.seat = SEAT_CHOICE_AUDIENCE;
    main_menu_launch(main_menu, &launch);
}

// Joins the room named in the form, or else asks for the server's rooms.
static void connect_to(MainMenu *main_menu, const char *address)
{
    ServerChoice *server = &main_menu->server;
    Error error = {0};
    if (!address_parse(address, &(Address){0}, &error)) {
        main_menu_show_error(main_menu, error.text);
        return;
    }
    // A password that was typed for one server is never sent to another.
    if (strcmp(server->address, address) != 0)
        server->trust = main_menu->defaults.trust;
    server->trust.pins_key = true;
    SDL_strlcpy(server->address, address, sizeof server->address);
    server->trust.link_key = link_to_server(main_menu).key;
    text_trim(main_menu->form.room);
    if (!main_menu->form.room[0]) {
        main_menu_query_server(main_menu);
        return;
    }
    LaunchOptions launch = form_launch_options(main_menu, MODE_JOIN);
    set_join_target(main_menu, main_menu->form.room, &launch);
    main_menu_launch(main_menu, &launch);
}

static bool read_query_result(MainMenu *main_menu, ServerQueryState state, JoinError *error)
{
    const ServerQuery *query = background_query_result(main_menu->server.query);
    if (state == SERVER_QUERY_FAILED) {
        *error = *server_query_error(query);
        return false;
    }
    if (server_query_listing(query)->withheld) {
        error->kind = JOIN_ERROR_NEEDS_PASSWORD;
        return false;
    }
    main_menu->server.listing = *server_query_listing(query);
    main_menu->server.rtt_ms = server_query_rtt_ms(query);
    return true;
}

// Starts a query unless one is running. Returns true when a new Listing has arrived; a failure opens its
// page.
static bool poll_query(MainMenu *main_menu, Micros now)
{
    ServerChoice *server = &main_menu->server;
    JoinError error = {.kind = JOIN_ERROR_OTHER};
    server->joining = false;
    if (!server->query)
        server->query = background_query_start(server->address, &server->trust, &error.message);
    ServerQueryState state =
        server->query ? background_query_update(server->query, now) : SERVER_QUERY_FAILED;
    if (state == SERVER_QUERY_BUSY)
        return false;
    bool answered = server->query && read_query_result(main_menu, state, &error);
    server->answered_at = now;
    main_menu_cancel_query(main_menu);
    if (answered)
        return true;
    // Going back to the rooms would only fail again.
    if (main_menu_page(main_menu) == PAGE_ROOMS)
        main_menu_pop_page(main_menu);
    main_menu_show_join_error(main_menu, &error);
    return false;
}

// ---- How a room is listed

static const char *free_roles_text(const ListedRoom *room)
{
    if (room->locked)
        return TR("locked");
    if (!room->in_lobby && room->kind != MATCH_SHOW && (room->free[ROLE_HERO] || room->free[ROLE_UNDERSTUDY]))
        return TR("needs an opponent");
    if (room->free[ROLE_HERO])
        return room->free[ROLE_UNDERSTUDY] ? TR("both roles free") : TR("needs a hero");
    return room->free[ROLE_UNDERSTUDY] ? TR("needs an enemy") : TR("you may watch");
}

static const char *playing_text(const ListedRoom *room)
{
    if (room->in_lobby)
        return TR("The green room");
    if (room->kind != MATCH_SHOW)
        return match_kind_title(room->kind);
    return stage_text(room->stage_title);
}

// Each name is cut short, so that the free role stays in view.
static UiText players_text(const char players[SEAT_COUNT][DISPLAY_NAME_SIZE])
{
    enum { NAME_BYTES = 14 };
    UiText text = {""};
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        char name[NAME_BYTES + 1];
        bool is_cut = SDL_utf8strlcpy(name, player_title(players[seat]), sizeof name) <
                      strlen(player_title(players[seat]));
        if (name[0])
            text = ui_format("%s%s%s%s", text.text, text.text[0] ? ", " : "", name, is_cut ? "…" : "");
    }
    return text;
}

static UiText room_text(const ListedRoom *room)
{
    UiText players = players_text(room->players);
    return ui_format("%s  ·  %s", players.text[0] ? players.text : playing_text(room), free_roles_text(room));
}

// ---- Join: typing an address, or choosing a game on the local network or a recent server

enum { JOIN_FIRST_SERVER = MENU_ID_OWN }; // plus its index

static UiText join_introduction(const MainMenu *main_menu)
{
    if (!main_menu->form.address[0] && main_menu->form.room[0])
        return ui_format("%s", TR("Which server is that room on? Type its address, or choose it below."));
    if (main_menu->server_list.lan_count > 0)
        return ui_format("%s",
                         TR("Choose a game on your network, paste a friend’s link, or type an address."));
    return ui_format("%s",
                     TR("Paste a friend’s link, or type the address of a game or a server. Games on your "
                        "network appear below; there are none just now."));
}

// Of the server under the cursor, which may be listed by its name.
static UiText join_selected_address(const MainMenu *main_menu)
{
    const ServerList *list = &main_menu->server_list;
    int index = main_menu->stack[main_menu->depth].cursor - 1;
    return ui_format("%s", index >= 0 && index < list->count ? list->servers[index].address : "");
}

static void join_update(MainMenu *main_menu, Micros now)
{
    server_list_update(&main_menu->server_list, now, &main_menu->notices);
}

static UiText listed_server_text(const ListedServer *server)
{
    if (!server->on_lan)
        return ui_format("%s", TR("joined recently"));
    if (server->protocol_version != PROTOCOL_VERSION)
        return ui_format(TR("version %d; yours is %d"), server->protocol_version, PROTOCOL_VERSION);
    if (server->wants_password)
        return ui_format("%s", TR("nearby, with a password"));
    if (server->rooms == 0)
        return ui_format("%s", TR("nearby, with no room yet"));
    if (players_text(server->room.players).text[0])
        return room_text(&server->room);
    UiText seats = ui_format(TR_COUNTED("nearby, %d seat free", "nearby, %d seats free", server->free_seats),
                             server->free_seats);
    return server->room.kind == MATCH_SHOW
               ? seats
               : ui_format("%s  ·  %s", match_kind_title(server->room.kind), seats.text);
}

static void join_add_items(const MainMenu *main_menu, Menu *menu)
{
    form_add(menu, main_menu, FIELD_ADDRESS);
    for (int index = 0; index < main_menu->server_list.count; index++) {
        const ListedServer *server = &main_menu->server_list.servers[index];
        MenuItem *item =
            menu_add(menu, JOIN_FIRST_SERVER + index, server->name[0] ? server->name : server->address,
                     listed_server_text(server).text, NULL);
        item->verbatim = item->quotes = true;
    }
    form_add(menu, main_menu, FIELD_ROOM);
    form_add(menu, main_menu, FIELD_JOIN_ROLE);
    form_add(menu, main_menu, FIELD_NAME);
    page_add_back(menu);
}

static void join_choose(MainMenu *main_menu, int id)
{
    Form *form = &main_menu->form;
    if (id >= JOIN_FIRST_SERVER) {
        connect_to(main_menu, main_menu->server_list.servers[id - JOIN_FIRST_SERVER].address);
        return;
    }
    JoinTarget target = join_target_read(form->address);
    if (target.problem.text[0]) {
        main_menu_show_error(main_menu, target.problem.text);
        return;
    }
    if (invitation_is_in(form->address)) {
        form->link = target;
        form->room[0] = '\0';
        form->join_seat = target.seat == SEAT_CHOICE_FIRST_FREE ? form->join_seat : target.seat;
    }
    SDL_strlcpy(form->address, target.address, sizeof form->address);
    if (target.room[0])
        SDL_utf8strlcpy(form->room, target.room, sizeof form->room);
    if (form->address[0] && id != MENU_ID_FIELD + FIELD_NAME)
        connect_to(main_menu, form->address);
    else
        page_select_first_item(main_menu);
}

const PageType JOIN_PAGE = {
    .heading = TR_LATER("Join a game"),
    .get_introduction = join_introduction,
    .get_address = join_selected_address,
    .update = join_update,
    .add_items = join_add_items,
    .choose = join_choose,
};

// ---- In a browser, in place of Join: the only server is the one that served the page

enum { ONLINE_ROOMS = MENU_ID_OWN };

static UiText online_address(const MainMenu *main_menu)
{
    return ui_format("%s", main_menu->defaults.page.text);
}

static void online_enter(MainMenu *main_menu)
{
    main_menu->form.room[0] = '\0';
}

static void online_add_items(const MainMenu *main_menu, Menu *menu)
{
    menu_add(menu, ONLINE_ROOMS, TR("The rooms"), TR("join a room, or create one"),
             TR("Create a room, and send its link to a friend."));
    form_add(menu, main_menu, FIELD_ROOM);
    form_add(menu, main_menu, FIELD_JOIN_ROLE);
    form_add(menu, main_menu, FIELD_NAME);
    page_add_back(menu);
}

static void online_choose(MainMenu *main_menu, int id)
{
    if (id == ONLINE_ROOMS)
        main_menu->form.room[0] = '\0';
    if (id == MENU_ID_FIELD + FIELD_NAME)
        page_select_first_item(main_menu);
    else
        connect_to(main_menu, main_menu->defaults.address);
}

const PageType ONLINE_PAGE = {
    .heading = TR_LATER("Play online"),
    .introduction = TR_LATER("These are the games on this server. To join one elsewhere, open its link."),
    .get_address = online_address,
    .enter = online_enter,
    .add_items = online_add_items,
    .choose = online_choose,
};

// ---- Connecting: while a server has yet to answer, or is sending a stage

static void connecting_update(MainMenu *main_menu, Micros now)
{
    const Listing *listing = &main_menu->server.listing;
    if (!poll_query(main_menu, now))
        return;
    recent_servers_add(main_menu->server.address, &main_menu->notices);
    if (listing->listen_server && listing->room_count == 1)
        join_listed_room(main_menu, &listing->rooms[0]);
    else
        main_menu_push_page(main_menu, PAGE_ROOMS);
}

static void connecting_add_items(const MainMenu *main_menu, Menu *menu)
{
    (void)main_menu;
    menu_add(menu, MENU_ID_BACK, TR("Cancel"), "", NULL);
}

static void connecting_draw(const MainMenu *main_menu, const UiContext *ui, Rect area)
{
    const ServerChoice *server = &main_menu->server;
    Vec centre = rect_centre(area);
    area.height = area.height / 2 - 32;
    page_draw_text(ui,
                   server->downloading ? TR("Downloading the stage from the server.")
                                       : TR("Waiting for the server to answer."),
                   FACE_ITALIC, area);
    ui_draw_figures(ui, server->address, (LabelStyle){centre, 26, COLOUR_INK, ALIGN_CENTRE, area.width});
    if (server->downloading)
        ui_draw_progress_bar(ui, server->download_share, (Vec){centre.x, centre.y + 70});
}

const PageType CONNECTING_PAGE = {
    .heading = TR_LATER("Connecting"),
    .update = connecting_update,
    .add_items = connecting_add_items,
    .draw = connecting_draw,
};

// ---- A server's rooms

enum { ROOMS_FIRST_ROOM = MENU_ID_OWN }; // plus its index

static UiText rooms_introduction(const MainMenu *main_menu)
{
    const Listing *listing = &main_menu->server.listing;
    UiText rooms = ui_format(TR_COUNTED("%d room is open.", "%d rooms are open.", listing->room_total),
                             listing->room_total);
    if (listing->room_total == 0)
        rooms = ui_format("%s", TR("No room is open yet."));
    else if (listing->room_total > listing->room_count)
        rooms =
            ui_format(TR("Showing %d of the server’s %d rooms."), listing->room_count, listing->room_total);
    return ui_format("%s %s\n%s", rooms.text, listing->full ? TR("The server cannot open any more.") : "",
                     ui_format(TR("Ping: %d ms"), main_menu->server.rtt_ms).text);
}

static void rooms_update(MainMenu *main_menu, Micros now)
{
    if (now - main_menu->server.answered_at >= SECONDS(ROOM_LIST_REFRESH_SECONDS))
        poll_query(main_menu, now);
}

static void rooms_add_items(const MainMenu *main_menu, Menu *menu)
{
    const Listing *listing = &main_menu->server.listing;
    if (!listing->full)
        menu_add(menu, PAGE_NEW_ROOM, TR("Create a room"), TR("for you and a friend"),
                 TR("A room is one game on this server."));
    for (int32_t index = 0; index < listing->room_count; index++) {
        const ListedRoom *room = &listing->rooms[index];
        MenuItem *item = menu_add(menu, ROOMS_FIRST_ROOM + index, room->name, room_text(room).text,
                                  room->locked ? TR("Its owner has locked it, so nobody else can join.")
                                               : playing_text(room));
        item->verbatim = item->quotes = true;
    }
    form_add(menu, main_menu, FIELD_JOIN_ROLE);
    page_add_back(menu);
}

static void rooms_choose(MainMenu *main_menu, int id)
{
    join_listed_room(main_menu, &main_menu->server.listing.rooms[id - ROOMS_FIRST_ROOM]);
}

const PageType ROOMS_PAGE = {
    .heading = TR_LATER("The rooms"),
    .get_introduction = rooms_introduction,
    .get_address = server_address,
    .update = rooms_update,
    .add_items = rooms_add_items,
    .choose = rooms_choose,
};

// ---- Creating a room on a server

enum { NEW_ROOM_CREATE = MENU_ID_OWN };

static bool room_name_is_taken(const Listing *listing, const char *name)
{
    for (int32_t index = 0; index < listing->room_count; index++)
        if (strcmp(listing->rooms[index].name, name) == 0)
            return true;
    return false;
}

static void new_room_enter(MainMenu *main_menu)
{
    Form *form = &main_menu->form;

    SDL_strlcpy(form->new_room, DEFAULT_ROOM, sizeof form->new_room);
    for (int number = 2; room_name_is_taken(&main_menu->server.listing, form->new_room); number++)
        snprintf(form->new_room, sizeof form->new_room, "%s %d", TR("room"), number);
}

static void new_room_add_items(const MainMenu *main_menu, Menu *menu)
{
    menu_add(menu, NEW_ROOM_CREATE, TR("Create the room"), TR("in the green room"),
             TR("There you invite a friend, and choose what to play."));
    form_add(menu, main_menu, FIELD_UNLISTED);
    if (!main_menu->form.unlisted)
        form_add(menu, main_menu, FIELD_NEW_ROOM);
    page_add_back(menu);
}

static void new_room_choose(MainMenu *main_menu, int id)
{
    Form *form = &main_menu->form;
    text_trim(form->new_room);
    if (id != NEW_ROOM_CREATE) {
        page_select_first_item(main_menu);
        return;
    }
    const char *name = form->unlisted ? "" : form->new_room;
    if (!form->unlisted && (!name[0] || room_name_is_taken(&main_menu->server.listing, name))) {
        main_menu_show_error(main_menu, TR("The room needs a name that no other room on this server has."));
        return;
    }
    LaunchOptions launch = form_launch_options(main_menu, MODE_JOIN);
    if (main_menu_came_through(main_menu, PAGE_DUEL))
        form_make_duel(main_menu, &launch);
    set_join_target(main_menu, name, &launch);
    launch.unlisted = form->unlisted;
    if (launch.seat == SEAT_CHOICE_FIRST_FREE)
        launch.seat = SEAT_CHOICE_HERO;
    main_menu_launch(main_menu, &launch);
}

const PageType NEW_ROOM_PAGE = {
    .heading = TR_LATER("Create a room"),
    .introduction = TR_LATER("You own the room that you create, so you can lock it or remove a player."),
    .enter = new_room_enter,
    .add_items = new_room_add_items,
    .choose = new_room_choose,
};

// ---- The role that was asked for is taken

enum { ROLE_TAKEN_JOIN = MENU_ID_OWN }; // plus a SeatChoice

static void role_taken_add_items(const MainMenu *main_menu, Menu *menu)
{
    if (main_menu->error.other_part_free && main_menu->launch.seat == SEAT_CHOICE_HERO)
        menu_add(menu, ROLE_TAKEN_JOIN + SEAT_CHOICE_UNDERSTUDY, TR("Join as the enemy"),
                 TR("play the Understudy"), TR("You can ask to swap roles in the green room."));
    else if (main_menu->error.other_part_free)
        menu_add(menu, ROLE_TAKEN_JOIN + SEAT_CHOICE_HERO, TR("Join as the hero"), TR("play Tansy"),
                 TR("You can ask to swap roles in the green room."));
    menu_add(menu, ROLE_TAKEN_JOIN + SEAT_CHOICE_AUDIENCE, TR("Watch instead"), TR("as a spectator"),
             TR("You can chat, heckle, and queue to play next."));
    menu_add(menu, ROLE_TAKEN_JOIN + (int)main_menu->launch.seat, TR("Try again"), TR("for the same role"),
             TR("A player who drops out keeps their role for a minute."));
    page_add_back(menu);
}

static void role_taken_choose(MainMenu *main_menu, int id)
{
    main_menu->launch.seat = (SeatChoice)(id - ROLE_TAKEN_JOIN);
    main_menu_retry_server(main_menu);
}

static UiText role_taken_introduction(const MainMenu *main_menu)
{
    return ui_format("%s", main_menu->error.other_part_free
                               ? TR("Somebody is playing that role, but the other is free.")
                               : TR("Both roles are taken."));
}

const PageType ROLE_TAKEN_PAGE = {
    .heading = TR_LATER("That role is taken"),
    .get_introduction = role_taken_introduction,
    .add_items = role_taken_add_items,
    .choose = role_taken_choose,
};

// ---- The server wants a password

static UiText password_introduction(const MainMenu *main_menu)
{
    return ui_format("%s", main_menu->error.kind == JOIN_ERROR_WRONG_PASSWORD
                               ? TR("Wrong password. Capitals and spaces count.")
                               : TR("This game needs a password. Ask whoever hosts it."));
}

static void password_add_items(const MainMenu *main_menu, Menu *menu)
{
    form_add(menu, main_menu, FIELD_JOIN_PASSWORD);
    page_add_back(menu);
}

static void password_choose(MainMenu *main_menu, int id)
{
    (void)id;
    if (main_menu->server.trust.password[0])
        main_menu_retry_server(main_menu);
}

const PageType PASSWORD_PAGE = {
    .heading = TR_LATER("The password"),
    .get_introduction = password_introduction,
    .get_address = server_address,
    .add_items = password_add_items,
    .choose = password_choose,
};

// ---- The server's public key is not the one that was pinned

static void key_changed_add_items(const MainMenu *main_menu, Menu *menu)
{
    (void)main_menu;
    menu_add(menu, MENU_ID_BACK, TR("Do not connect"), TR("keep the old key"),
             TR("No password has been sent to it."));
    menu_add(menu, MENU_ID_OWN, TR("Accept the new key"), TR("and connect"),
             TR("Do this only if the server’s owner confirms the new key."));
}

static void key_changed_choose(MainMenu *main_menu, int id)
{
    (void)id;
    ServerTrust *trust = &main_menu->server.trust;
    SDL_strlcpy(trust->accepted_key, main_menu->error.offered_key.text, sizeof trust->accepted_key);
    main_menu_retry_server(main_menu);
}

static void draw_fingerprint(const UiContext *ui, const char *label, const Fingerprint *key, float y,
                             float width)
{
    ui_draw_label(ui, label, (LabelStyle){{CENTRE_X, y}, 14, COLOUR_PLUM, ALIGN_CENTRE, width});
    ui_draw_figures(ui, key->text, (LabelStyle){{CENTRE_X, y + 26}, 20, COLOUR_INK, ALIGN_CENTRE, width});
}

static void key_changed_draw(const MainMenu *main_menu, const UiContext *ui, Rect area)
{
    ui_draw_figures(ui, main_menu->server.address,
                    (LabelStyle){{CENTRE_X, area.y + 30}, 22, COLOUR_PLUM, ALIGN_CENTRE, area.width});
    area.y += 44;
    area.height -= 180;
    page_draw_text(
        ui,
        TR("This server’s public key is not the one that it had last time. It may have been "
           "reinstalled, another computer may now have its address, or somebody may be posing as it."),
        FACE_BOOK, area);
    float y = area.y + area.height + 20;
    draw_fingerprint(ui, TR("Old key"), &main_menu->error.pinned_key, y, area.width);
    draw_fingerprint(ui, TR("New key"), &main_menu->error.offered_key, y + 62, area.width);
}

const PageType KEY_CHANGED_PAGE = {
    .heading = TR_LATER("Server key changed"),
    .add_items = key_changed_add_items,
    .choose = key_changed_choose,
    .draw = key_changed_draw,
};

// ---- The server never answered

static void no_answer_add_items(const MainMenu *main_menu, Menu *menu)
{
    (void)main_menu;
    page_add_back(menu);
    menu_add(menu, MENU_ID_OWN, TR("Try again"), "", NULL);
}

static void no_answer_choose(MainMenu *main_menu, int id)
{
    (void)id;
    main_menu_retry_server(main_menu);
}

// A tunnel or a firewall may let a link's page through, and no UDP.
static bool was_sent_to_a_page(const MainMenu *main_menu)
{
    return main_menu->server.joining ? main_menu->launch.page.text[0]
                                     : link_to_server(main_menu).page.text[0];
}

static void no_answer_draw(const MainMenu *main_menu, const UiContext *ui, Rect area)
{
    enum { HEADER_HEIGHT = 84, LABEL_WIDTH = 140 };
    static const struct {
        const char *label, *text;
    } REMEDIES[] = {
        {TR_LATER("The firewall"),
         TR_LATER("The host’s firewall must let that port in, and their router must forward it.")},
        {TR_LATER("Swap hosts"), TR_LATER("Host the game yourself, in case your router can open the port.")},
        {TR_LATER("A VPN"), TR_LATER("If you are both on the same VPN, no port needs opening.")},
        {TR_LATER("A server"), TR_LATER("Both of you can join matinee-server on a rented machine.")},
    };
    Address address = {.port = DEFAULT_PORT};
    address_parse(main_menu->server.address, &address, &(Error){0});
    ui_draw_figures(ui, ui_format(TR("%s, UDP port %d"), address.host, address.port).text,
                    (LabelStyle){{CENTRE_X, area.y + 24}, 22, COLOUR_PLUM, ALIGN_CENTRE, area.width});
    page_draw_text(ui,
                   was_sent_to_a_page(main_menu)
                       ? TR("Open the link in a browser, which may get through. Or try one of these.")
                       : TR("If that address is right and the game is running, try one of these."),
                   FACE_BOOK, (Rect){area.x, area.y + 32, area.width, HEADER_HEIGHT - 32});
    float row_height = (area.height - HEADER_HEIGHT) / COUNT_OF(REMEDIES);
    for (int row = 0; row < COUNT_OF(REMEDIES); row++) {
        Rect box = {area.x + LABEL_WIDTH, area.y + HEADER_HEIGHT + row_height * (float)row,
                    area.width - LABEL_WIDTH, row_height};
        ui_draw_label(
            ui, TR(REMEDIES[row].label),
            (LabelStyle){{area.x, rect_centre(box).y + 5}, 15, COLOUR_PLUM, ALIGN_LEFT, LABEL_WIDTH - 14});
        ui_draw_text_box(ui, TR(REMEDIES[row].text), FACE_ITALIC,
                         (LabelStyle){.size = 20, .colour = COLOUR_INK}, box);
    }
}

static void refused_socket_draw(const MainMenu *main_menu, const UiContext *ui, Rect area)
{
    (void)main_menu;
    page_draw_text(
        ui,
        TR("The page loaded, but its WebSocket connection to the game server failed. The server may "
           "have stopped, or a proxy or a firewall may be blocking WebSockets. You can still play "
           "alone."),
        FACE_BOOK, area);
}

const PageType NO_ANSWER_PAGE = {
    .heading = TR_LATER("No answer"),
    .add_items = no_answer_add_items,
    .choose = no_answer_choose,
    .draw = IN_BROWSER ? refused_socket_draw : no_answer_draw,
};
