// What a key, a pad or the mouse means in each phase of a performance.
#include "screens/play/play_view.h"

#include "base/translation.h"

#define CARD_DEAF_SECONDS 0.6F
#define HAMMERING_SECONDS 0.3F

// A card waits for a player who is still hammering at the stage, or at a scene, to stop.
static bool card_listens(PlayView *view, const UiContext *ui, bool chooses)
{
    bool hammering =
        view->ignored_at > view->card_since && ui_seconds_since(ui, view->ignored_at) < HAMMERING_SECONDS;
    bool listens = ui_seconds_since(ui, view->card_since) > CARD_DEAF_SECONDS && !hammering;
    if (chooses && !listens)
        view->ignored_at = ui->seconds;
    return listens;
}

static bool touch_function_key(PlayView *view, const UiContext *ui, const HudState *state,
                               const SDL_Event *event)
{
    static const Order DEV_ORDERS[] = {ORDER_DEV_INVULNERABLE, ORDER_DEV_NEXT_MARK, ORDER_DEV_NEXT_ACT,
                                       ORDER_DEV_STEP, ORDER_RESUME};
    if (event->type != SDL_KEYDOWN || (event->key.repeat && event->key.keysym.scancode != SDL_SCANCODE_F8))
        return false;
    SDL_Scancode key = event->key.keysym.scancode;
    if (key == SDL_SCANCODE_F3)
        view->hud.shows_net_graph = !view->hud.shows_net_graph;
    else if (state->dev && key == SDL_SCANCODE_F10)
        view->hud.shows_hitboxes = !view->hud.shows_hitboxes;
    else if (state->dev && key >= SDL_SCANCODE_F5 && key <= SDL_SCANCODE_F9)
        input_queue_order(ui->input, 0, DEV_ORDERS[key - SDL_SCANCODE_F5]);
    else
        return false;
    return true;
}

static bool can_pause(const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    bool company = state->online && match->seats[0].present && match->seats[1].present;
    return match->phase == PHASE_PLAY && !hud_state_is_spectator(state) &&
           (!company || match->seats[hud_state_own_seat(state)].pauses_left > 0);
}

// A host with a friend in the room has to choose Leave twice.
static int touch_menu(CardCursor *cursor, const UiContext *ui, const HudState *state, const Menu *menu,
                      const UiEvent *event)
{
    int choice = menu_handle_event(ui, menu, &cursor->line, event);
    cursor->confirming_leave &= menu_item_at(menu, cursor->line)->id == PLAY_COMMAND_LEAVE;
    if (choice != PLAY_COMMAND_LEAVE || cursor->confirming_leave || !hud_state_hosts_remote_player(state))
        return choice;
    cursor->confirming_leave = true;
    return MENU_NO_CHOICE;
}

static PlayCommand touch_pause_card(PlayView *view, const UiContext *ui, const HudState *state,
                                    const UiEvent *event)
{
    if (view->shows_keys) {
        view->shows_keys = event->nav.action == NAV_NONE && !event->clicked;
        return PLAY_COMMAND_NONE;
    }
    Menu menu = pause_menu(state, view->cursor);
    int choice =
        ui_event_is_back(event) ? PLAY_COMMAND_CONTINUE : touch_menu(&view->cursor, ui, state, &menu, event);
    if (choice == MENU_NO_CHOICE || choice == PLAY_COMMAND_NONE)
        return PLAY_COMMAND_NONE;
    if (choice == PLAY_COMMAND_SETTINGS || choice == PLAY_COMMAND_ROOM)
        return (PlayCommand)choice;
    if (choice == PLAY_COMMAND_CONTROLS) {
        view->shows_keys = true;
        return PLAY_COMMAND_NONE;
    }
    if (view->phase == PHASE_PAUSED && choice != PLAY_COMMAND_LEAVE)
        play_view_order_all(ui, state, ORDER_RESUME);
    view->unpaused_menu = view->holds_pause = false;
    input_clear_presses(ui->input);
    return choice == PLAY_COMMAND_CONTINUE ? PLAY_COMMAND_NONE : (PlayCommand)choice;
}

static PlayCommand touch_ending(PlayView *view, const UiContext *ui, const HudState *state,
                                const UiEvent *event)
{
    Menu menu = ending_menu(state, view->cursor);
    if (ui_event_is_back(event))
        view->cursor.line = menu.count - 1;
    int choice = touch_menu(&view->cursor, ui, state, &menu, event);
    if (choice == PLAY_COMMAND_CONTINUE)
        play_view_order_all(ui, state, ORDER_AGAIN);
    return choice == PLAY_COMMAND_LEAVE || choice == PLAY_COMMAND_SWAP_ROLES ? (PlayCommand)choice
                                                                             : PLAY_COMMAND_NONE;
}

static void ask_for_pause(PlayView *view, const UiContext *ui, const HudState *state, int player)
{
    ui_play_sound(ui, SOUND_MENU_BACK);
    view->cursor = (CardCursor){0};
    view->unpaused_menu = !can_pause(state);
    // The count-in cannot be paused, but what it leads to can.
    view->holds_pause = !state->dev && (!view->unpaused_menu || view->phase == PHASE_COUNT_IN);
    if (view->unpaused_menu)
        return;
    input_queue_order(ui->input, player, ORDER_PAUSE);
    view->asked_at = ui->seconds;
}

// Looking at another window is not worth one of the few pauses that a shared show allows.
static bool looks_away(const PlayView *view, const HudState *state, const UiEvent *event)
{
    return event->sdl->type == SDL_WINDOWEVENT && event->sdl->window.event == SDL_WINDOWEVENT_FOCUS_LOST &&
           !state->online && !view->autoplay;
}

void play_view_mind_pauses(PlayView *view, const UiContext *ui, const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    bool pause_is_limited = match->phase == PHASE_PAUSED && match->phase_until != 0;
    if (pause_is_limited || (match->phase == PHASE_PLAY && !can_pause(state)))
        view->holds_pause = false;
    // The server ends the pause of a player who falls silent, as when their machine stalls or sleeps.
    if (view->holds_pause && view->asked_at == 0 && !view->unpaused_menu && can_pause(state))
        ask_for_pause(view, ui, state, 0);
    for (int player = 0; player < PLAYER_CAP; player++) {
        bool *owed = &view->pauses_pending[player];
        *owed &= ui->input->players[player].lost_pad && !play_view_shows_menu(view);
        if (*owed && can_pause(state)) {
            *owed = false;
            ask_for_pause(view, ui, state, player);
        }
    }
}

static PlayCommand touch_as_audience(NavAction nav)
{
    if (nav == NAV_LEFT || nav == NAV_RIGHT)
        return PLAY_COMMAND_SPECTATE_OTHER;
    return nav == NAV_CONFIRM ? PLAY_COMMAND_TAKE_SEAT : PLAY_COMMAND_NONE;
}

PlayCommand play_view_handle_event(PlayView *view, const UiContext *ui, const HudState *state,
                                   const UiEvent *event)
{
    NavAction nav = event->nav.action;
    bool chooses = nav == NAV_CONFIRM || event->clicked;
    bool listens = card_listens(view, ui, chooses);
    bool called_here =
        view->unpaused_menu ||
        (view->phase == PHASE_PAUSED && state->players[hud_state_match(state)->paused_by] != NO_PLAYER);
    bool before_curtain = view->backdrop == BACKDROP_CURTAIN && listens;
    if (nav == NAV_UNPLUGGED && view->phase != PHASE_PLAY)
        view->pauses_pending[event->nav.player] = true;
    if (nav == NAV_UNPLUGGED && !can_pause(state) && !play_view_shows_menu(view))
        hud_notify(&view->hud, TR("A gamepad is unplugged. Plug it back in, or go on with the keys."));
    if (touch_function_key(view, ui, state, event->sdl))
        return PLAY_COMMAND_NONE;
    if (play_view_shows_menu(view))
        return listens || called_here ? touch_pause_card(view, ui, state, event) : PLAY_COMMAND_NONE;
    if (view->backdrop == BACKDROP_SCENE) {
        if (ui_event_is_back(event))
            scene_skip(&view->scene, ui);
        else if (chooses && view->curtain_raised == 1)
            scene_advance(&view->scene, ui);
    } else if (view->phase == PHASE_ENDING) {
        return before_curtain ? touch_ending(view, ui, state, event) : PLAY_COMMAND_NONE;
    } else if (nav == NAV_PAUSE ||
               ((nav == NAV_UNPLUGGED || looks_away(view, state, event)) && can_pause(state))) {
        ask_for_pause(view, ui, state, event->nav.player);
    } else if (hud_state_is_spectator(state)) {
        return touch_as_audience(nav);
    } else if (before_curtain && view->phase == PHASE_TRICKS) {
        trick_choice_handle_event(ui, state, view->trick_cursors, event);
    } else if (before_curtain && view->phase == PHASE_HALF_TIME && chooses) {
        play_view_order_all(ui, state, ORDER_PASS_SCENE);
    }
    return PLAY_COMMAND_NONE;
}
