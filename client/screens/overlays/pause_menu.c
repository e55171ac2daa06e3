// The pause menu, which also appears while waiting for a player, and the countdown that resumes play.
#include "screens/overlays/overlays.h"

#include "base/translation.h"
#include "screens/overlays/score_card.h"
#include "screens/ui/display_names.h"

enum { DIALOG_WIDTH = 600, DIALOG_TOP = 130, MENU_TOP = 304, ITEM_HEIGHT = 38 };

UiText not_ready_text(const HudState *state, int32_t seat)
{
    int32_t seconds = hud_state_seconds_left(state);
    const char *who = seat_title(state, seat);
    return seconds ? ui_format(TR("%s is not ready yet. The game continues in %d s."), who, seconds)
                   : ui_format(TR("%s is not ready yet."), who);
}

void overlay_add_leave_item(Menu *menu, const HudState *state, OverlayCursor cursor)
{
    menu_add(menu, PLAY_COMMAND_LEAVE, cursor.confirming_leave ? TR("Confirm") : TR("Leave"),
             state->hosting ? TR("ends the game for everyone") : TR("back to the main menu"), NULL);
}

void overlay_add_queue_item(Menu *menu, const HudState *state)
{
    if (!state->lobby || !hud_state_is_spectator(state) || hud_state_has_free_seat(state))
        return;
    const Person *me = lobby_view_person(state->lobby, state->lobby->you);
    menu_add(menu, PLAY_COMMAND_QUEUE, me->queue_place ? TR("Leave the queue") : TR("Join the queue"),
             TR("winner stays on"), NULL);
}

static bool can_ask_for_long_pause(const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    bool is_limited = match->phase == PHASE_PAUSED ? match->phase_until != 0 : match->phase == PHASE_PLAY;
    return state->lobby && is_limited && !match_is_in_long_pause(match) && !hud_state_is_spectator(state) &&
           !hud_state_has_free_seat(state);
}

static void add_ready_item(Menu *menu, const HudState *state)
{
    const Seat *seats = hud_state_match(state)->seats;
    int32_t own = hud_state_own_seat(state);
    UiText other = ui_format("%s", seat_title(state, 1 - own));
    UiText detail = seats[own].ready       ? ui_format(TR("waiting for %s"), other.text)
                    : seats[1 - own].ready ? ui_format(TR("%s is ready"), other.text)
                                           : ui_format("%s", TR("it starts when you both are"));
    menu_add(menu, PLAY_COMMAND_CONTINUE, seats[own].ready ? TR("Ready") : TR("I am ready"), detail.text,
             NULL)
        ->quotes = true;
}

Menu pause_menu(const HudState *state, OverlayCursor cursor)
{
    const MatchState *match = hud_state_match(state);
    bool hero_absent = !state->roster->taken[match->hero_seat];
    Menu menu = {.first = {CENTRE_X - 250, MENU_TOP, 500, ITEM_HEIGHT}};
    if (match_is_in_long_pause(match) && !hud_state_is_spectator(state))
        add_ready_item(&menu, state);
    else if (!hud_state_is_waiting(state) &&
             (match->phase != PHASE_PAUSED || state->players[match->paused_by] != NO_PLAYER))
        menu_add(&menu, PLAY_COMMAND_CONTINUE, TR("Resume"), TR("close this menu"), NULL);
    else // a harmless first item, for a key press that was meant for the game
        menu_add(&menu, PLAY_COMMAND_NONE, TR("Wait"), TR("stay in the room"), NULL);
    if (can_ask_for_long_pause(state))
        menu_add(&menu, PLAY_COMMAND_LONG_PAUSE, TR("A longer pause"),
                 ui_format(TR("%d minutes, if you both agree"), LONG_PAUSE_SECONDS / 60).text, NULL);
    overlay_add_queue_item(&menu, state);
    if (hud_state_is_spectator(state) && hud_state_has_free_seat(state))
        menu_add(&menu, PLAY_COMMAND_TAKE_SEAT, TR("Take the free seat"),
                 hero_absent ? TR("as Tansy") : TR("as the Understudy"), NULL);
    if (state->fill_in_bot == FILL_IN_BOT_AVAILABLE)
        menu_add(&menu, PLAY_COMMAND_ADD_BOT, TR("Add a bot"),
                 hero_absent ? TR("to play Tansy") : TR("to play the Understudy"), NULL);
    menu_add(&menu, PLAY_COMMAND_CONTROLS, TR("Controls"), TR("for both roles"), NULL);
    menu_add(&menu, PLAY_COMMAND_SETTINGS, TR("Settings"), TR("sound, keys, accessibility"), NULL);
    if (state->online)
        menu_add(&menu, PLAY_COMMAND_ROOM, TR("Room options"),
                 state->roster->is_owner ? TR("invite, mute, lock, remove") : TR("invite, mute"), NULL);
    if (state->fill_in_bot == FILL_IN_BOT_PLAYING)
        menu_add(&menu, PLAY_COMMAND_REMOVE_BOT, TR("Remove the bot"), TR("frees its seat"), NULL);
    if (state->lobby && !hud_state_is_spectator(state))
        menu_add(&menu, PLAY_COMMAND_LOBBY, TR("The green room"),
                 hud_state_has_free_seat(state) ? TR("ends this match")
                                                : TR("end the match, if you both agree"),
                 NULL);
    overlay_add_leave_item(&menu, state, cursor);
    return menu;
}

// The seat being waited for: Tansy's, unless she is present in a double bill or a duel that has no second
// player.
static int32_t absent_seat(const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    return state->roster->kind != MATCH_SHOW && match->seats[match->hero_seat].present ? 1 - match->hero_seat
                                                                                       : match->hero_seat;
}

static UiText pause_heading(const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    int32_t seat = absent_seat(state);
    if (!hud_state_is_waiting(state))
        return ui_format("%s", match->phase == PHASE_PAUSED ? TR("Paused") : TR("Menu"));
    if (state->roster->taken[seat])
        return ui_format(TR("Waiting for %s"), seat_title(state, seat));
    return ui_format("%s", seat == match->hero_seat && state->roster->kind == MATCH_SHOW
                               ? TR("Waiting for Tansy")
                               : TR("Waiting for an opponent"));
}

static UiText waiting_explanation(const HudState *state)
{
    int32_t seat = absent_seat(state);
    int32_t seconds = hud_state_seconds_left(state);
    const char *cause = TR("The game is paused until somebody takes the empty seat.");
    if (hud_state_match(state)->phase == PHASE_REHEARSAL)
        cause = TR("The match begins when somebody takes the other seat.");
    if (state->roster->disconnected[seat])
        cause = TR("They lost their connection. Their seat is reserved.");
    else if (state->roster->taken[seat])
        cause = TR("They are away or loading, or their connection is poor.");
    if (seconds && match_is_duel(hud_state_match(state)))
        return ui_format("%s\n%s", cause,
                         ui_format(hud_state_is_spectator(state) ? TR("The duel is forfeited in %d s.")
                                                                 : TR("You win by forfeit in %d s."),
                                   seconds)
                             .text);
    return seconds ? ui_format("%s\n%s", cause,
                               ui_format(TR("Rehearsal (practice) starts in %d s."), seconds).text)
                   : ui_format("%s", cause);
}

static UiText pause_explanation(const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    int32_t seconds = hud_state_seconds_left(state);
    int32_t left = match->seats[match->paused_by].pauses_left;
    if (hud_state_is_waiting(state))
        return waiting_explanation(state);
    if (match_is_in_long_pause(match))
        return ui_format("%s", TR("The players agreed to a longer pause.\nIt ends when both are ready."));
    if (match->phase == PHASE_PAUSED && seconds > 0 && state->players[match->paused_by] != NO_PLAYER)
        return ui_format(match_is_duel(match)
                             ? TR("Your pauses left in this duel: %d.\nThe game resumes in %d s.")
                             : TR("Your pauses left in this stage: %d.\nThe game resumes in %d s."),
                         left, seconds);
    if (match->phase == PHASE_PAUSED && seconds > 0)
        return ui_format(TR("%s paused the game. Their pauses left: %d.\nThe game resumes in %d s."),
                         seat_title(state, match->paused_by), left, seconds);
    if (match->phase == PHASE_PAUSED)
        return ui_format("%s", TR("The game is paused, with no time limit."));
    if (match->phase == PHASE_PLAY && !hud_state_is_spectator(state) && state->online &&
        match->seats[hud_state_own_seat(state)].pauses_left == 0)
        return ui_format("%s", TR("You have no pauses left, so the game is still running behind this menu."));
    return ui_format("%s", TR("The game is not paused.\nIt is still running behind this menu."));
}

void pause_draw(const UiContext *ui, const HudState *state, OverlayCursor cursor)
{
    Menu menu = pause_menu(state, cursor);
    float height = (float)(MENU_TOP - DIALOG_TOP + ITEM_HEIGHT * menu.count + 32);
    ui_dim(ui, DIM_BEHIND_DIALOG);
    ui_draw_dialog(ui, (Rect){CENTRE_X - DIALOG_WIDTH / 2.0F, DIALOG_TOP, DIALOG_WIDTH, height},
                   pause_heading(state).text, pause_explanation(state).text);
    menu_draw(ui, &menu, cursor.item);
    if (ui->input->players[0].lost_pad || ui->input->players[1].lost_pad)
        ui_draw_hint_panel(
            ui, &(KeyHint){.text = TR("A gamepad is unplugged. Plug it back in, or use the keyboard.")}, 1,
            (Vec){CENTRE_X, DIALOG_TOP - 30}, COLOUR_GILT);
    if (state->invite_address[0] && hud_state_has_free_seat(state))
        ui_draw_join_address(ui, state->invite_address, (Vec){CENTRE_X, DIALOG_TOP + height + 4});
}

// The players swap roles in a double bill or a duel, so the countdown says who plays which.
static UiText countdown_text(const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    bool hero = hud_state_player(state, ROLE_HERO) != NO_PLAYER;
    bool understudy = hud_state_player(state, ROLE_UNDERSTUDY) != NO_PLAYER;
    if (!match_is_contest(match))
        return ui_format("%s", TR("Get ready"));
    if (hero == understudy)
        return ui_format(TR("%s is Tansy"), seat_title(state, match->hero_seat));
    return ui_format("%s", hero ? TR("You are Tansy") : TR("You are the Understudy"));
}

void countdown_draw(const UiContext *ui, const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    float into_second =
        (float)(TICKS_PER_SECOND - 1 - max_i32(0, match->phase_until - match->clock - 1) % TICKS_PER_SECOND);
    float scale = 1 + 0.25F * (1 - ease(into_second / 14));
    // At the bottom, so that the players can see the stage.
    Vec centre = {CENTRE_X, 606};
    shape_disc(ui->canvas, centre, 46 * scale, COLOUR_INK);
    shape_disc(ui->canvas, centre, 44 * scale, COLOUR_CREAM);
    shape_ring(ui->canvas, centre, 38 * scale, 2, COLOUR_PLUM);
    ui_draw_figures(ui, ui_format("%d", hud_state_seconds_left(state)).text,
                    (LabelStyle){{centre.x, centre.y + 18}, 50, COLOUR_PLUM, ALIGN_CENTRE, 0});
    ui_draw_ribbon(ui, rect_around((Vec){centre.x, centre.y + 54}, 320, 32), seat_colour(match->hero_seat));
    ui_draw_label(ui, countdown_text(state).text,
                  (LabelStyle){{centre.x, centre.y + 60}, 17, COLOUR_PAPER, ALIGN_CENTRE, 280});
}
