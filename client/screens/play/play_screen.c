#include "screens/play/play_screen.h"

#include "base/page.h"
#include "base/translation.h"
#include "screens/ui/display_names.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// When the picture freezes, players press pause. That press must not cancel the reconnection.
#define RECONNECTING_INPUT_DELAY_SECONDS 0.7F
#define EDITING_RESEND_SECONDS 0.3F

void play_screen_open(PlayScreen *screen, GameSession *session, const Content *content,
                      const NoticeQueue *notices)
{
    const LaunchOptions *launch = game_session_launch(session);
    *screen = (PlayScreen){
        .session = session, .content = content, .view.autoplay = launch->autoplay, .notices = *notices};
    SDL_strlcpy(screen->name_sent, launch->name, sizeof screen->name_sent);
    if (launch_is_online(launch))
        screen->own_stages = own_stages_create(content, session);
}

void play_screen_close(PlayScreen *screen)
{
    play_view_close(&screen->view);
    free(screen->own_stages);
    screen->own_stages = NULL;
    screen->session = NULL;
    screen->joined = screen->in_lobby = screen->in_room = false;
}

// ---- The player's own stages

void play_screen_bring_stage(PlayScreen *screen, const char *path, bool duel)
{
    const MatchChoice *choice = &net_client_lobby(game_session_client(screen->session))->choice;
    bool double_bill = !duel && choice->kind == MATCH_DOUBLE_BILL;
    RoomSetup setup = {.duel = duel,
                       .double_bill = double_bill,
                       .one_stage = !duel && !double_bill,
                       .no_handicap = choice->no_handicap};
    if (screen->own_stages)
        own_stages_bring(screen->own_stages, path, &setup);
}

Path play_screen_file_to_edit(const PlayScreen *screen)
{
    return own_stages_file_of(screen->own_stages, &screen->room.view->choice.stage.id);
}

static void read_own_stages(PlayScreen *screen)
{
    RoomState *room = &screen->room;
    own_stages_update(screen->own_stages);
    const Level *keepable = own_stages_keepable(screen->own_stages);
    room->own_stages = screen->own_stages;
    room->uploading = own_stages_are_sending(screen->own_stages);
    room->may_edit = !IN_BROWSER && !room->uploading && play_screen_file_to_edit(screen).text[0];
    room->keepable_title = keepable ? stage_title(keepable) : NULL;
}

UiText play_screen_room_note(const PlayScreen *screen)
{
    const RoomState *room = &screen->room;
    if (!screen->in_room || !screen->in_lobby)
        return ui_format("%s", TR("A match has begun without you."));
    for (int32_t number = room->chat->count - 1; number >= screen->chat_before_editing; number--) {
        const ChatEntry *entry = chat_log_entry(room->chat, number);
        if (entry && entry->line.kind == CHAT_SAID && lobby_view_person(room->view, entry->line.person))
            return ui_format("%s: %s", person_title(entry->line.name, entry->line.person).text,
                             entry->line.text);
    }
    const Person *other = room_state_opponent(room);
    return other
               ? ui_format(TR("%s is waiting in the green room."), person_title(other->name, other->id).text)
               : ui_format("%s", TR("The room is open, and its other seat is free."));
}

// Until the room shows it, since a request is lost if the connection drops.
static void tell_of_editing(PlayScreen *screen, const UiContext *ui)
{
    if (!screen->editing)
        screen->chat_before_editing = screen->room.chat->count;
    if (screen->room.me->editing == screen->editing ||
        ui_seconds_since(ui, screen->editing_sent_at) < EDITING_RESEND_SECONDS)
        return;
    screen->editing_sent_at = ui->seconds;
    net_client_set_editing(game_session_client(screen->session), screen->editing);
}

// ---- Following the session

static bool is_reconnecting(const PlayScreen *screen)
{
    return net_client_state(game_session_client(screen->session)) == NET_CLIENT_RECONNECTING;
}

static bool player_is_reading_ending(const PlayScreen *screen)
{
    return screen->joined && !screen->in_lobby && !screen->view.autoplay &&
           hud_state_match(&screen->state)->phase == PHASE_ENDING;
}

static void read_room(PlayScreen *screen)
{
    NetClient *client = game_session_client(screen->session);
    RoomState *room = &screen->room;
    screen->in_room =
        screen->joined && launch_is_online(game_session_launch(screen->session)) && net_client_me(client);
    if (!screen->in_room)
        return;
    *room = (RoomState){.view = net_client_lobby(client),
                        .me = net_client_me(client),
                        .roster = net_client_roster(client),
                        .chat = net_client_chat(client),
                        .stage_offer = net_client_stage_offer(client),
                        .invite = game_session_invite(screen->session),
                        .hero_seat = screen->in_lobby ? 0 : hud_state_match(&screen->state)->hero_seat,
                        .seconds_left = net_client_lobby_seconds_left(client),
                        .fill_in_bot = game_session_fill_in_bot_state(screen->session)};
    room->downloading = net_client_fetching(client, &room->download_share);
    if (screen->in_lobby && screen->own_stages)
        read_own_stages(screen);
    screen->state.lobby = room->view;
    screen->state.lobby_seconds_left = room->seconds_left;
}

// Nothing of the last match is kept but the rules that have been explained, and the network graph.
static void reset_view(PlayView *view)
{
    play_view_close(view);
    *view = (PlayView){.autoplay = view->autoplay,
                       .explained = view->explained,
                       .hud.shows_net_graph = view->hud.shows_net_graph};
}

static Greeting greeting_for(const PlayScreen *screen, const UiContext *ui)
{
    if (screen->greeted || screen->view.autoplay || ui->settings_file->current.name[0])
        return GREETING_NONE;
    bool invited = IN_BROWSER && game_session_launch(screen->session)->trust.link_key.text[0];
    return invited ? GREETING_OFFER_HELP : GREETING_ASK_NAME;
}

static void enter_lobby(PlayScreen *screen, const UiContext *ui)
{
    Greeting greeting = greeting_for(screen, ui);
    screen->greeted = true;
    reset_view(&screen->view);
    if (screen->own_stages)
        own_stages_rescan(screen->own_stages);
    lobby_screen_enter(&screen->lobby, ui, screen->content, greeting);
}

// Whether an online match has begun, or is counting in after a pause.
static bool needs_stage(const PlayScreen *screen, bool is_new_match)
{
    if (!screen->joined || screen->in_lobby || !screen->state.online)
        return false;
    int32_t phase = hud_state_match(&screen->state)->phase;
    bool resumes = phase == PHASE_COUNT_IN || (phase == PHASE_PLAY && !phase_is_live(screen->view.phase));
    // A player whose pause was cut short by a stall is about to have it back.
    bool will_play = !hud_state_is_spectator(&screen->state) && !screen->view.wants_pause;
    return is_new_match || (phase != screen->view.phase && resumes && will_play);
}

bool play_screen_read_session(PlayScreen *screen, const UiContext *ui)
{
    // A host who finishes the ending first may leave and stop the server. The guest can still read to the
    // end.
    if (game_session_failure(screen->session) && !player_is_reading_ending(screen))
        return false;
    bool in_match = game_session_hud_state(screen->session, &screen->state);
    bool in_lobby = !in_match && game_session_in_lobby(screen->session) &&
                    net_client_me(game_session_client(screen->session));
    int32_t match_count = net_client_match_count(game_session_client(screen->session));
    bool is_new_match = in_match && screen->in_lobby;
    if (in_lobby && !screen->in_lobby)
        enter_lobby(screen, ui);
    else if (match_count != screen->match_count && screen->match_count > 0)
        reset_view(&screen->view);
    screen->match_count = match_count;
    screen->in_lobby = in_lobby;
    screen->joined = in_match || in_lobby;
    screen->wants_stage = needs_stage(screen, is_new_match);
    read_room(screen);
    if ((is_reconnecting(screen) || in_lobby) && !screen->editing)
        input_clear_presses(ui->input);
    if (!is_reconnecting(screen))
        screen->connected_at = ui->seconds;
    return true;
}

bool play_screen_wants_text_input(const PlayScreen *screen)
{
    return screen->in_room && !is_reconnecting(screen) &&
           (screen->overlays.chat_field.open || (screen->in_lobby && screen->lobby.name_prompt.open));
}

bool play_screen_shows_menu(const PlayScreen *screen)
{
    return screen->in_lobby || screen->overlays.chat_field.open || room_overlays_cover(&screen->overlays) ||
           play_view_shows_menu(&screen->view);
}

// ---- Updating

static void announce_medal(PlayScreen *screen, Medal medal)
{
    medal_toast_add(&screen->medals, medal);
    // The toast waits while it would cover the key hints, so a notification says it meanwhile.
    if (!screen->in_lobby && hud_shows_key_hints(&screen->state))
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
    if (!screen->overlays.menu.open && notice_queue_advance(&screen->notices)) {
        hud_notify(hud, notice_queue_current(&screen->notices));
    } else if (strcmp(router->text, screen->router_message_shown.text) != 0) {
        screen->router_message_shown = *router;
        // The room menu shows the router's message itself.
        if (!screen->overlays.menu.open)
            hud_notify(hud, router->text);
    }
}

// The name may have been changed at the prompt, or in the settings.
static void send_new_name(PlayScreen *screen, const UiContext *ui)
{
    const char *name = ui->settings_file->current.name;
    Error error = {0};
    if (strcmp(name, screen->name_sent) == 0)
        return;
    SDL_strlcpy(screen->name_sent, name, sizeof screen->name_sent);
    if (!net_client_rename(game_session_client(screen->session), name, &error))
        notice_queue_add(&screen->notices, error.text);
}

static bool question_may_interrupt(const PlayScreen *screen)
{
    if (screen->in_lobby)
        return !screen->lobby.name_prompt.open;
    return play_view_shows_menu(&screen->view) || screen->view.phase == PHASE_ENDING;
}

void play_screen_update(PlayScreen *screen, const UiContext *ui, bool covered)
{
    assert(screen->joined);
    if (screen->in_lobby) {
        lobby_screen_update(&screen->lobby, ui, &screen->room);
        hud_update_notifications(&screen->view.hud, ui);
    } else {
        play_view_update(&screen->view, ui, &screen->state);
    }
    if (screen->wants_stage)
        screen->overlays.menu = (RoomMenu){0};
    if (screen->in_room)
        room_overlays_update(&screen->overlays, ui, &screen->room,
                             !covered && question_may_interrupt(screen));
    if (screen->in_room && !covered)
        send_new_name(screen, ui);
    if (screen->in_room)
        tell_of_editing(screen, ui);
    if (screen->own_stages && screen->own_stages->message.text[0]) {
        hud_notify(&screen->view.hud, screen->own_stages->message.text);
        screen->own_stages->message = (Error){0};
    }
    collect_notices(screen);
    if (screen->view.hud.notifications.count == 0)
        show_next_notice(screen);
}

// ---- Events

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
        screen->overlays.menu.open = screen->in_room;
        screen->view.unpaused_menu = false;
        hud_clear_notifications(&screen->view.hud);
        break;
    case PLAY_COMMAND_SWAP_ROLES:
        net_client_propose(game_session_client(session), PROPOSAL_SWAP_PARTS);
        break;
    case PLAY_COMMAND_LONG_PAUSE:
        net_client_propose(game_session_client(session), PROPOSAL_LONG_PAUSE);
        screen->view.cursor = (OverlayCursor){0};
        break;
    case PLAY_COMMAND_LOBBY:
        net_client_return_to_lobby(game_session_client(session));
        break;
    case PLAY_COMMAND_QUEUE:
        net_client_set_queued(game_session_client(session), screen->room.me->queue_place == 0);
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

static PlayScreenResult handle_lobby_event(PlayScreen *screen, const UiContext *ui, const UiEvent *event)
{
    LobbyScreenResult result = lobby_screen_handle_event(&screen->lobby, ui, &screen->room, screen->session,
                                                         &screen->notices, event);
    if (result == LOBBY_SCREEN_CHAT)
        chat_field_open(&screen->overlays.chat_field, ui);
    screen->overlays.menu.open |= result == LOBBY_SCREEN_ROOM_OPTIONS;
    if (result == LOBBY_SCREEN_EDITOR)
        return PLAY_SCREEN_OPEN_EDITOR;
    if (result == LOBBY_SCREEN_SETTINGS)
        return PLAY_SCREEN_OPEN_SETTINGS;
    return result == LOBBY_SCREEN_LEAVE ? PLAY_SCREEN_LEAVE : PLAY_SCREEN_CONTINUE;
}

PlayScreenResult play_screen_handle_event(PlayScreen *screen, const UiContext *ui, const UiEvent *event)
{
    assert(screen->joined);
    if (is_reconnecting(screen)) {
        bool accepts_input = ui_seconds_since(ui, screen->connected_at) > RECONNECTING_INPUT_DELAY_SECONDS;
        return accepts_input && reconnecting_is_cancelled(event) ? PLAY_SCREEN_LEAVE : PLAY_SCREEN_CONTINUE;
    }
    bool asks_name = screen->in_lobby && screen->lobby.name_prompt.open;
    if (screen->in_room && !asks_name &&
        room_overlays_handle_event(&screen->overlays, ui, &screen->room, screen->session, &screen->notices,
                                   event))
        return PLAY_SCREEN_CONTINUE;
    if (screen->in_lobby)
        return handle_lobby_event(screen, ui, event);
    return run_command(screen, play_view_handle_event(&screen->view, ui, &screen->state, event));
}

// ---- Drawing

static bool draw_match(PlayScreen *screen, const UiContext *ui, Error *error)
{
    const Frame *ghost = game_session_ghost(screen->session);
    if (ghost)
        stage_renderer_set_ghost(ui->stage_renderer, ghost);
    screen->view.covered = room_overlays_cover(&screen->overlays) || is_reconnecting(screen);
    if (!play_view_draw(&screen->view, ui, &screen->state, error))
        return false;
    KeyHint chat = {.key = input_key_name(ui->input, 0, ACTION_CHAT), .text = TR("chat")};
    if (screen->in_room && !screen->view.covered && play_view_shows_menu(&screen->view))
        ui_draw_hint_panel(ui, &chat, 1, (Vec){120, CANVAS_HEIGHT - 24}, COLOUR_CREAM);
    if (screen->in_room)
        chat_overlay_draw(&screen->overlays.chat, &screen->overlays.chat_field, ui, &screen->room,
                          hud_free_space(&screen->view.hud, ui, &screen->state));
    return true;
}

// The toast waits while it would cover the key hints, a scene's dialogue or a review.
static bool has_room_for_medal(const PlayScreen *screen)
{
    return screen->in_lobby ||
           (!hud_shows_key_hints(&screen->state) && screen->view.backdrop != BACKDROP_SCENE &&
            play_view_sheet(&screen->view, &screen->state) == REPORT_NONE);
}

bool play_screen_draw(PlayScreen *screen, const UiContext *ui, Error *error)
{
    assert(screen->joined);
    if (screen->in_lobby) {
        lobby_screen_draw(&screen->lobby, ui, &screen->room, &screen->overlays.chat_field);
        hud_draw_notification(&screen->view.hud, ui);
    } else if (!draw_match(screen, ui, error)) {
        return false;
    }
    if (is_reconnecting(screen))
        reconnecting_draw(ui, net_client_reconnect_seconds_left(game_session_client(screen->session)));
    else if (screen->in_room)
        room_overlays_draw(&screen->overlays, ui, &screen->room);
    if (has_room_for_medal(screen))
        medal_toast_draw(&screen->medals, ui);
    return true;
}

void play_screen_draw_clock(const PlayScreen *screen, const UiContext *ui, bool covered)
{
    // While reconnecting, the match's clock is not known.
    if (!screen->in_lobby && !is_reconnecting(screen) &&
        (covered || room_overlays_cover(&screen->overlays) || play_view_shows_menu(&screen->view)))
        match_clock_draw(ui, &screen->state);
}

UiText play_screen_title(const PlayScreen *screen)
{
    if (is_reconnecting(screen))
        return ui_format("%s", TR("Reconnecting"));
    if (screen->overlays.menu.open)
        return ui_format("%s", TR("Room options"));
    return screen->in_lobby ? ui_format("%s", TR("The green room")) : match_title(&screen->state);
}
