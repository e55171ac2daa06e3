#include "screens/main_menu/call.h"

#include "client/net/net_client.h"
#include "screens/main_menu/form.h"
#include "screens/ui/text_field.h"

#include <string.h>

Directions directions_read(const char *text)
{
    Directions directions = {0};
    RoomCode code;
    text += strspn(text, " ");
    if (room_code_parse(text, &code) && strpbrk(text, "- ")) {
        SDL_strlcpy(directions.room, code.text, sizeof directions.room);
        return directions;
    }
    const char *scheme = strstr(text, "://");
    text = scheme ? scheme + strlen("://") : text;
    size_t length = strcspn(text, " /,");
    SDL_strlcpy(directions.address, text, SDL_min(length + 1, sizeof directions.address));
    SDL_utf8strlcpy(directions.room, text + length + strspn(text + length, " /,"), sizeof directions.room);
    text_trim(directions.room);
    return directions;
}

void call_hang_up(ServerChoice *call)
{
    inquiry_thread_stop(call->asking);
    call->asking = NULL;
}

UiText call_address(const MainMenu *main_menu)
{
    return ui_format("%s", main_menu->server.address);
}

LaunchOptions call_booking(const MainMenu *main_menu, LaunchOptions launch, const char *room)
{
    launch.seat = form_join_part(&main_menu->form);
    launch.trust = main_menu->server.trust;
    SDL_strlcpy(launch.address, main_menu->server.address, sizeof launch.address);
    SDL_strlcpy(launch.room, room, sizeof launch.room);
    return launch;
}

void call_join_room(MainMenu *main_menu, const ListedRoom *room)
{
    LaunchOptions launch = call_booking(main_menu, form_booking(main_menu, MODE_JOIN), room->name);
    bool has_seat = room->free[ROLE_HERO] || room->free[ROLE_UNDERSTUDY] ||
                    net_client_has_ticket(main_menu->server.address, room->name);
    if (launch.seat == SEAT_CHOICE_FIRST_FREE && !has_seat)
        launch.seat = SEAT_CHOICE_AUDIENCE;
    form_book(main_menu, &launch);
}

static void ask_for_rooms(MainMenu *main_menu)
{
    call_hang_up(&main_menu->server);
    main_menu->server.joining = main_menu->server.downloading = false;
    main_menu_open_page(main_menu, PAGE_CONNECTING);
}

void call_on(MainMenu *main_menu, const char *address)
{
    ServerChoice *call = &main_menu->server;
    Error error = {0};
    if (!address_parse(address, &(Address){0}, &error)) {
        main_menu_show_error(main_menu, error.text);
        return;
    }
    // What was typed for one server is never tried on another.
    if (strcmp(call->address, address) != 0)
        call->trust = main_menu->defaults.trust;
    call->trust.pins_key = true;
    SDL_strlcpy(call->address, address, sizeof call->address);
    text_trim(main_menu->form.room);
    if (!main_menu->form.room[0]) {
        ask_for_rooms(main_menu);
        return;
    }
    LaunchOptions launch = call_booking(main_menu, form_booking(main_menu, MODE_JOIN), main_menu->form.room);
    form_book(main_menu, &launch);
}

void call_again(MainMenu *main_menu)
{
    if (main_menu->server.joining) {
        main_menu->launch.trust = main_menu->server.trust;
        main_menu->result = MAIN_MENU_LAUNCH;
    } else {
        ask_for_rooms(main_menu);
    }
}

void main_menu_show_connecting(MainMenu *main_menu, const LaunchOptions *launch)
{
    ServerChoice *call = &main_menu->server;
    call_hang_up(call);
    main_menu->launch = *launch;
    call->joining = true;
    call->downloading = false;
    call->trust = launch->trust;
    SDL_strlcpy(call->address, launch->address, sizeof call->address);
    main_menu_open_page(main_menu, PAGE_CONNECTING);
}

static Page page_for(JoinErrorKind kind)
{
    switch (kind) {
    case JOIN_ERROR_NEEDS_PASSWORD:
    case JOIN_ERROR_WRONG_PASSWORD:
        return PAGE_PASSWORD;
    case JOIN_ERROR_KEY_CHANGED:
        return PAGE_KEY_CHANGED;
    case JOIN_ERROR_NO_ANSWER:
        return PAGE_NO_ANSWER;
    default:
        return PAGE_ERROR;
    }
}

void main_menu_show_join_error(MainMenu *main_menu, const JoinError *join_error)
{
    main_menu->error = *join_error;
    main_menu_open_page(main_menu, page_for(join_error->kind));
}

static bool is_in_the_show(const Content *content, const char *name)
{
    return show_find_act(content, name) || strcmp(content->playlist.rehearsal->name, name) == 0;
}

// The show's acts are offered as places to start from, and not as the server's stages.
static void take_listing(MainMenu *main_menu, const Listing *heard)
{
    Listing *listing = &main_menu->server.listing;
    *listing = *heard;
    listing->stage_count = 0;
    for (int32_t index = 0; index < heard->stage_count; index++)
        if (!is_in_the_show(main_menu->content, heard->stages[index]))
            SDL_strlcpy(listing->stages[listing->stage_count++], heard->stages[index], NAME_SIZE);
}

bool call_inquire(MainMenu *main_menu, Micros now)
{
    ServerChoice *call = &main_menu->server;
    JoinError join_error = {.kind = JOIN_ERROR_OTHER};
    call->joining = false;
    if (!call->asking)
        call->asking = inquiry_thread_start(call->address, &call->trust, &join_error.message);
    ServerQueryState state = call->asking ? inquiry_thread_state(call->asking) : SERVER_QUERY_FAILED;
    if (state == SERVER_QUERY_BUSY)
        return false;
    const ServerQuery *query = call->asking ? inquiry_thread_result(call->asking) : NULL;
    bool listed = state == SERVER_QUERY_ANSWERED && !server_query_listing(query)->withheld;
    if (listed) {
        take_listing(main_menu, server_query_listing(query));
        call->rtt_ms = server_query_rtt_ms(query);
    } else if (state == SERVER_QUERY_ANSWERED) {
        join_error.kind = JOIN_ERROR_NEEDS_PASSWORD;
    } else if (query) {
        join_error = *server_query_error(query);
    }
    call->answered_at = now;
    call_hang_up(call);
    if (listed)
        return true;
    // The server's page would only fail again.
    if (main_menu_page(main_menu) == PAGE_SERVER)
        page_turn_back(main_menu);
    main_menu_show_join_error(main_menu, &join_error);
    return false;
}
