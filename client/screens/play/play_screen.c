#include "screens/play/play_screen.h"

#include "base/translation.h"
#include "screens/ui/display_names.h"

#include <assert.h>
#include <string.h>

// When the picture freezes, players press pause. That press must not cancel the reconnection.
#define RECONNECTING_INPUT_DELAY_SECONDS 0.7F

void play_screen_open(PlayScreen *screen, GameSession *session, const NoticeQueue *notices)
{
    *screen = (PlayScreen){
        .session = session, .view.autoplay = game_session_launch(session)->autoplay, .notices = *notices};
}

void play_screen_close(PlayScreen *screen)
{
    play_view_close(&screen->view);
    screen->session = NULL;
    screen->joined = false;
}

static bool is_reconnecting(const PlayScreen *screen)
{
    return net_client_state(game_session_client(screen->session)) == NET_CLIENT_RECONNECTING;
}

static bool player_is_reading_ending(const PlayScreen *screen)
{
    return screen->joined && !screen->view.autoplay && hud_state_match(&screen->state)->phase == PHASE_ENDING;
}

bool play_screen_read_session(PlayScreen *screen, const UiContext *ui)
{
    // A host who finishes the ending first may leave and stop the server. The guest can still read to the
    // end.
    if (game_session_failure(screen->session) && !player_is_reading_ending(screen))
        return false;
    screen->joined = game_session_hud_state(screen->session, &screen->state);
    if (is_reconnecting(screen))
        input_clear_presses(ui->input);
    else
        screen->connected_at = ui->seconds;
    return true;
}

bool play_screen_shows_menu(const PlayScreen *screen)
{
    return screen->room_menu.open || play_view_shows_menu(&screen->view);
}

static void announce_medal(PlayScreen *screen, Medal medal)
{
    medal_toast_add(&screen->medals, medal);
    // The toast waits while it would cover the key hints, so a notification says it meanwhile.
    if (hud_shows_key_hints(&screen->state))
        hud_notify(&screen->view.hud, ui_format(TR("A medal: %s"), TR(medal_info(medal)->title)).text);
}

static void collect_notices(PlayScreen *screen)
{
    for (ProgressMessage notice; game_session_next_notice(screen->session, &notice);)
        if (notice.medal == NO_MEDAL)
            notice_queue_add(&screen->notices, notice.warning.text);
        else
            announce_medal(screen, notice.medal);
}

static void show_next_notice(PlayScreen *screen)
{
    Hud *hud = &screen->view.hud;
    const RouterMessage *router = &game_session_invite(screen->session)->router_message;
    if (!screen->room_menu.open && notice_queue_advance(&screen->notices)) {
        hud_notify(hud, notice_queue_current(&screen->notices));
    } else if (strcmp(router->text, screen->router_message_shown.text) != 0) {
        screen->router_message_shown = *router;
        // The room menu shows the router's message itself.
        if (!screen->room_menu.open)
            hud_notify(hud, router->text);
    }
}

void play_screen_update(PlayScreen *screen, const UiContext *ui)
{
    assert(screen->joined);
    play_view_update(&screen->view, ui, &screen->state);
    collect_notices(screen);
    if (screen->view.hud.notifications.count == 0)
        show_next_notice(screen);
}

static void handle_room_menu_event(PlayScreen *screen, const UiContext *ui, const UiEvent *event)
{
    GameSession *session = screen->session;
    const Invite *invite = game_session_invite(session);
    int choice = room_menu_handle_event(&screen->room_menu, ui, &screen->state, invite, event);
    if (choice == ROOM_MENU_FORWARD_PORT)
        game_session_forward_port(session, !invite->forwarding_requested);
    else if (choice == ROOM_MENU_LOCK)
        net_client_lock_room(game_session_client(session), !screen->state.roster->locked);
    else if (choice >= ROOM_MENU_REMOVE)
        net_client_kick(game_session_client(session), (Role)(choice - ROOM_MENU_REMOVE));
    input_clear_presses(ui->input);
}

static PlayScreenResult run_command(PlayScreen *screen, PlayCommand command)
{
    GameSession *session = screen->session;
    Error error = {0};
    switch (command) {
    case PLAY_COMMAND_SETTINGS:
        return PLAY_SCREEN_OPEN_SETTINGS;
    case PLAY_COMMAND_LEAVE:
        return PLAY_SCREEN_LEAVE;
    case PLAY_COMMAND_ADD_BOT:
        if (!screen->state.online)
            return PLAY_SCREEN_RESTART_WITH_BOT;
        if (!game_session_add_fill_in_bot(session, &error))
            hud_notify(&screen->view.hud, error.text);
        break;
    case PLAY_COMMAND_REMOVE_BOT:
        game_session_remove_fill_in_bot(session);
        break;
    case PLAY_COMMAND_ROOM:
        screen->room_menu.open = true;
        screen->view.unpaused_menu = false;
        hud_clear_notifications(&screen->view.hud);
        break;
    case PLAY_COMMAND_SWAP_ROLES:
        net_client_propose(game_session_client(session), PROPOSAL_SWAP_PARTS);
        break;
    case PLAY_COMMAND_TAKE_SEAT:
        game_session_take_seat(session);
        break;
    case PLAY_COMMAND_SPECTATE_OTHER:
        game_session_spectate_other(session);
        break;
    case PLAY_COMMAND_NONE:
    case PLAY_COMMAND_CONTINUE: // the view carries these out itself
    case PLAY_COMMAND_CONTROLS:
    case PLAY_COMMAND_RESTART_SHOW:
        break;
    }
    return PLAY_SCREEN_CONTINUE;
}

PlayScreenResult play_screen_handle_event(PlayScreen *screen, const UiContext *ui, const UiEvent *event)
{
    assert(screen->joined);
    if (is_reconnecting(screen)) {
        bool accepts_input = ui_seconds_since(ui, screen->connected_at) > RECONNECTING_INPUT_DELAY_SECONDS;
        return accepts_input && reconnecting_is_cancelled(event) ? PLAY_SCREEN_LEAVE : PLAY_SCREEN_CONTINUE;
    }
    if (screen->room_menu.open) {
        handle_room_menu_event(screen, ui, event);
        return PLAY_SCREEN_CONTINUE;
    }
    return run_command(screen, play_view_handle_event(&screen->view, ui, &screen->state, event));
}

bool play_screen_draw(PlayScreen *screen, const UiContext *ui, Error *error)
{
    assert(screen->joined);
    GameSession *session = screen->session;
    const Frame *ghost = game_session_ghost(session);
    if (ghost)
        stage_renderer_set_ghost(ui->stage_renderer, ghost);
    screen->view.covered = screen->room_menu.open || is_reconnecting(screen);
    if (!play_view_draw(&screen->view, ui, &screen->state, error))
        return false;
    if (is_reconnecting(screen))
        reconnecting_draw(ui, net_client_reconnect_seconds_left(game_session_client(session)));
    else if (screen->room_menu.open)
        room_menu_draw(&screen->room_menu, ui, &screen->state, game_session_invite(session));
    // The toast waits while it would cover the key hints, a scene's dialogue or a review.
    if (!hud_shows_key_hints(&screen->state) && screen->view.backdrop != BACKDROP_SCENE &&
        play_view_sheet(&screen->view, &screen->state) == REPORT_NONE)
        medal_toast_draw(&screen->medals, ui);
    return true;
}

UiText play_screen_title(const PlayScreen *screen)
{
    if (is_reconnecting(screen))
        return ui_format("%s", TR("Reconnecting"));
    return screen->room_menu.open ? ui_format("%s", TR("Room options")) : match_title(&screen->state);
}
