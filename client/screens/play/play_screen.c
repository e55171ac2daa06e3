#include "screens/play/play_screen.h"

#include "base/translation.h"
#include "screens/overlays/reconnecting.h"
#include "screens/ui/display_names.h"

#include <string.h>

// A player whose stage freezes reaches for the pause key, which must not be taken for giving up.
#define RECONNECTING_DEAF_SECONDS 0.7F

bool play_screen_open(PlayScreen *screen, const UiContext *ui, const Content *content,
                      const LaunchOptions *launch, const NoticeQueue *notices, Error *error)
{
    const Settings *settings = &ui->preferences->current;
    *screen = (PlayScreen){.content = content,
                           .launch = *launch,
                           .view.autoplay = launch->autoplay,
                           .notices = *notices,
                           .report = screen->report};
    LaunchOptions *own = &screen->launch;
    own->saves_progress = !own->test_play;
    own->extra_card = own->autoplay ? 0 : settings->extra_card;
    SDL_strlcpy(own->name, settings->name, sizeof own->name);
    screen->session = game_session_open(content, own, error);
    input_set_player_count(ui->input, own->mode == MODE_COUCH ? 2 : 1);
    return screen->session != NULL;
}

bool play_screen_close(PlayScreen *screen, const UiContext *ui, Error *error)
{
    if (!screen->session)
        return true;
    json_decref(screen->report);
    screen->report = game_session_report(screen->session);
    bool kept = game_session_close(screen->session, error);
    screen->session = NULL;
    screen->joined = false;
    play_view_close(&screen->view);
    input_set_player_count(ui->input, 1);
    ui_set_audio_speed(ui, FULL_SPEED_PERCENT);
    return kept;
}

static bool is_reconnecting(const PlayScreen *screen)
{
    return net_client_state(game_session_client(screen->session)) == NET_CLIENT_RECONNECTING;
}

// Whoever finishes first may leave, and take the server with them. That is no reason to miss the last line.
static bool is_reading_the_ending(const PlayScreen *screen)
{
    return screen->joined && !screen->launch.autoplay &&
           hud_state_match(&screen->state)->phase == PHASE_ENDING;
}

PlayScreenResult play_screen_update(PlayScreen *screen, const UiContext *ui, Micros now, bool hands_off,
                                    JoinError *join_error)
{
    GameSession *session = screen->session;
    int32_t speed = screen->launch.autoplay ? FULL_SPEED_PERCENT : ui->preferences->current.speed;
    ui_set_audio_speed(ui, game_session_set_speed(session, speed));
    game_session_update(session, now, ui->input,
                        hands_off || screen->room_card.open || play_view_shows_menu(&screen->view));
    if (game_session_failure(session) && !is_reading_the_ending(screen)) {
        *join_error = *net_client_error(game_session_client(session));
        return PLAY_SCREEN_FAILED;
    }
    screen->joined = game_session_hud_state(session, &screen->state);
    if (is_reconnecting(screen))
        input_clear_presses(ui->input);
    else
        screen->connected_at = ui->seconds;
    return PLAY_SCREEN_CONTINUE;
}

// The medal's card would cover the Understudy's crib, so there it waits for a break in play.
static void award(PlayScreen *screen, Medal medal)
{
    medal_toast_add(&screen->medals, medal);
    if (hud_shows_key_hints(&screen->state))
        hud_notify(&screen->view.hud, ui_format(TR("A medal: %s"), TR(medal_info(medal)->title)).text);
}

static void tell_news(PlayScreen *screen)
{
    Hud *hud = &screen->view.hud;
    for (ProgressMessage news; game_session_next_notice(screen->session, &news);)
        if (news.medal == NO_MEDAL)
            notice_queue_add(&screen->notices, news.warning.text);
        else
            award(screen, news.medal);
    if (hud->notifications.count > 0)
        return;
    // The company card shows the router's words itself.
    const RouterMessage *router = &game_session_invite(screen->session)->router_message;
    if (!screen->room_card.open && notice_queue_advance(&screen->notices)) {
        hud_notify(hud, notice_queue_current(&screen->notices));
    } else if (strcmp(router->text, screen->router_message_shown.text) != 0) {
        screen->router_message_shown = *router;
        if (!screen->room_card.open)
            hud_notify(hud, router->text);
    }
}

void play_screen_animate(PlayScreen *screen, const UiContext *ui)
{
    play_view_update(&screen->view, ui, &screen->state);
    tell_news(screen);
}

static void touch_company(PlayScreen *screen, const UiContext *ui, const UiEvent *event)
{
    GameSession *session = screen->session;
    const Invite *invite = game_session_invite(session);
    int wish = room_card_handle_event(&screen->room_card, ui, &screen->state, invite, event);
    if (wish == ROOM_CARD_FORWARD_PORT)
        game_session_forward_port(session, !invite->forwarding_requested);
    else if (wish == ROOM_CARD_LOCK)
        net_client_lock_room(game_session_client(session), !screen->state.roster->locked);
    else if (wish >= ROOM_CARD_REMOVE)
        net_client_kick(game_session_client(session), (Role)(wish - ROOM_CARD_REMOVE));
    input_clear_presses(ui->input);
}

// A rehearsal of one's own has no door for a bot to come in by, so it is booked afresh with one.
static PlayScreenResult call_stand_in(PlayScreen *screen, const UiContext *ui, JoinError *join_error)
{
    Error error = {0};
    if (screen->state.online) {
        if (!game_session_add_fill_in_bot(screen->session, &error))
            hud_notify(&screen->view.hud, error.text);
        return PLAY_SCREEN_CONTINUE;
    }
    LaunchOptions launch = screen->launch;
    NoticeQueue news = screen->notices;
    launch.against_bot = true;
    if (!play_screen_close(screen, ui, &error))
        notice_queue_add(&news, error.text);
    *join_error = (JoinError){.kind = JOIN_ERROR_OTHER};
    bool begun = play_screen_open(screen, ui, screen->content, &launch, &news, &join_error->message);
    return begun ? PLAY_SCREEN_CONTINUE : PLAY_SCREEN_FAILED;
}

PlayScreenResult play_screen_handle_event(PlayScreen *screen, const UiContext *ui, const UiEvent *event,
                                          JoinError *join_error)
{
    if (is_reconnecting(screen)) {
        bool listens = ui_seconds_since(ui, screen->connected_at) > RECONNECTING_DEAF_SECONDS;
        return listens && reconnecting_is_cancelled(event) ? PLAY_SCREEN_LEFT : PLAY_SCREEN_CONTINUE;
    }
    if (screen->room_card.open) {
        touch_company(screen, ui, event);
        return PLAY_SCREEN_CONTINUE;
    }
    switch (play_view_handle_event(&screen->view, ui, &screen->state, event)) {
    case PLAY_COMMAND_SETTINGS:
        return PLAY_SCREEN_OPEN_SETTINGS;
    case PLAY_COMMAND_LEAVE:
        return PLAY_SCREEN_LEFT;
    case PLAY_COMMAND_ADD_BOT:
        return call_stand_in(screen, ui, join_error);
    case PLAY_COMMAND_ROOM:
        screen->room_card.open = true;
        screen->view.unpaused_menu = false;
        screen->view.hud.notifications = (NotificationQueue){0};
        break;
    case PLAY_COMMAND_REMOVE_BOT:
        game_session_remove_fill_in_bot(screen->session);
        break;
    case PLAY_COMMAND_SWAP_ROLES:
        net_client_swap_roles(game_session_client(screen->session));
        break;
    case PLAY_COMMAND_TAKE_SEAT:
        game_session_take_seat(screen->session);
        break;
    case PLAY_COMMAND_SPECTATE_OTHER:
        game_session_spectate_other(screen->session);
        break;
    default:
        break;
    }
    return PLAY_SCREEN_CONTINUE;
}

bool play_screen_draw(PlayScreen *screen, const UiContext *ui, Error *error)
{
    GameSession *session = screen->session;
    const Frame *ghost = game_session_ghost(session);
    if (ghost)
        stage_renderer_set_ghost(ui->theatre, ghost);
    screen->view.covered = screen->room_card.open || is_reconnecting(screen);
    if (!play_view_draw(&screen->view, ui, &screen->state, error))
        return false;
    if (is_reconnecting(screen))
        reconnecting_draw(ui, net_client_reconnect_seconds_left(game_session_client(session)));
    else if (screen->room_card.open)
        room_card_draw(&screen->room_card, ui, &screen->state, game_session_invite(session));
    // It waits, where it would cover the crib or what is said in a scene.
    if (!hud_shows_key_hints(&screen->state) && screen->view.backdrop != BACKDROP_SCENE)
        medal_toast_draw(&screen->medals, ui);
    return true;
}

UiText play_screen_title(const PlayScreen *screen)
{
    if (is_reconnecting(screen))
        return ui_format("%s", TR("Reconnecting"));
    return screen->room_card.open ? ui_format("%s", TR("The company")) : match_title(&screen->state);
}
