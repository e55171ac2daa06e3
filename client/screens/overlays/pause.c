// The cards of a show that is held: the pause, the wait for an empty seat, and the count back in.
#include "screens/overlays/overlays.h"

#include "base/translation.h"
#include "screens/ui/display_names.h"

enum { CARD_WIDTH = 600, CARD_TOP = 130, MENU_TOP = 304, LINE_HEIGHT = 38 };

UiText not_ready_text(const HudState *state, int32_t seat)
{
    int32_t seconds = hud_state_seconds_left(state);
    const char *who = seat_title(state, seat);
    return seconds ? ui_format(TR("%s is not ready yet. The show goes on in %d s."), who, seconds)
                   : ui_format(TR("%s is not ready yet."), who);
}

void card_add_leave(Menu *menu, const HudState *state, CardCursor cursor)
{
    menu_add(menu, PLAY_COMMAND_LEAVE, cursor.confirming_leave ? TR("Again, to be sure") : TR("Leave"),
             state->hosting ? TR("ends it for everyone") : TR("back to the playbill"), NULL);
}

Menu pause_menu(const HudState *state, CardCursor cursor)
{
    const MatchState *match = hud_state_match(state);
    bool hero_away = !state->roster->taken[match->hero_seat];
    Menu menu = {.first = {CENTRE_X - 250, MENU_TOP, 500, LINE_HEIGHT}};
    if (match->phase != PHASE_WAITING &&
        (match->phase != PHASE_PAUSED || state->players[match->paused_by] != NO_PLAYER))
        menu_add(&menu, PLAY_COMMAND_CONTINUE, TR("On with the show"), TR("resume"), NULL);
    else // first, so that a key that was meant for the stage does nothing
        menu_add(&menu, PLAY_COMMAND_NONE, TR("Wait"), TR("and keep your place"), NULL);
    if (hud_state_is_spectator(state) && hud_state_has_free_seat(state))
        menu_add(&menu, PLAY_COMMAND_TAKE_SEAT, TR("Take the free seat"),
                 hero_away ? TR("as Tansy") : TR("as the Understudy"), NULL);
    if (state->fill_in_bot == FILL_IN_BOT_AVAILABLE)
        menu_add(&menu, PLAY_COMMAND_ADD_BOT, TR("Call a bot"),
                 hero_away ? TR("to play Tansy") : TR("to be the Understudy"), NULL);
    menu_add(&menu, PLAY_COMMAND_CONTROLS, TR("The keys"), TR("for both parts"), NULL);
    menu_add(&menu, PLAY_COMMAND_SETTINGS, TR("Settings"), TR("sound, controls, access"), NULL);
    if (state->online)
        menu_add(&menu, PLAY_COMMAND_ROOM, TR("The company"), TR("who is in the room"), NULL);
    if (state->fill_in_bot == FILL_IN_BOT_PLAYING)
        menu_add(&menu, PLAY_COMMAND_REMOVE_BOT, TR("Send the bot home"), TR("frees its seat"), NULL);
    card_add_leave(&menu, state, cursor);
    return menu;
}

// Tansy's, unless she is here and it is a double bill that lacks her rival.
static int32_t absent_seat(const MatchState *match)
{
    return match->double_bill && match->seats[match->hero_seat].present ? 1 - match->hero_seat
                                                                        : match->hero_seat;
}

static UiText pause_heading(const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    int32_t seat = absent_seat(match);
    if (match->phase != PHASE_WAITING)
        return ui_format("%s", match->phase == PHASE_PAUSED ? TR("A short pause") : TR("The foyer"));
    if (state->roster->taken[seat])
        return ui_format(TR("Waiting for %s"), seat_title(state, seat));
    return ui_format("%s", seat == match->hero_seat ? TR("Waiting for Tansy") : TR("Waiting for a rival"));
}

static UiText waiting_aside(const HudState *state)
{
    int32_t seat = absent_seat(hud_state_match(state));
    int32_t seconds = hud_state_seconds_left(state);
    const char *cause = TR("The stage is held, just as it is, until the empty seat is taken.");
    if (state->roster->disconnected[seat])
        cause = TR("Their line has dropped, and their seat is being kept.");
    else if (state->roster->taken[seat])
        cause = TR("They are loading, or their line is bad. The seat is kept.");
    return seconds ? ui_format("%s\n%s", cause, ui_format(TR("In %d s we go to rehearsal."), seconds).text)
                   : ui_format("%s", cause);
}

static UiText pause_aside(const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    int32_t seconds = hud_state_seconds_left(state);
    int32_t left = match->seats[match->paused_by].pauses_left;
    if (match->phase == PHASE_WAITING)
        return waiting_aside(state);
    if (match->phase == PHASE_PAUSED && seconds > 0 && state->players[match->paused_by] != NO_PLAYER)
        return ui_format(TR("Pauses left to you in this act: %d.\nThe show goes on in %d s."), left, seconds);
    if (match->phase == PHASE_PAUSED && seconds > 0)
        return ui_format(TR("%s has called a pause, and has %d more.\nThe show goes on in %d s."),
                         seat_title(state, match->paused_by), left, seconds);
    if (match->phase == PHASE_PAUSED)
        return ui_format(
            "%s",
            TR("The company is holding its breath, which is easy, being card. Take as long as you like."));
    if (match->phase == PHASE_PLAY && !hud_state_is_spectator(state) && state->online &&
        match->seats[hud_state_own_seat(state)].pauses_left == 0)
        return ui_format("%s", TR("You have no pauses left, so the show is going on behind this card."));
    return ui_format("%s", TR("Nothing is paused.\nThe show is going on behind this card."));
}

void pause_draw(const UiContext *ui, const HudState *state, CardCursor cursor)
{
    Menu menu = pause_menu(state, cursor);
    float height = (float)(MENU_TOP - CARD_TOP + LINE_HEIGHT * menu.count + 32);
    ui_dim(ui, DIM_BEHIND_DIALOG);
    ui_draw_dialog(ui, (Rect){CENTRE_X - CARD_WIDTH / 2.0F, CARD_TOP, CARD_WIDTH, height},
                   pause_heading(state).text, pause_aside(state).text);
    menu_draw(ui, &menu, cursor.line);
    if (ui->input->players[0].lost_pad || ui->input->players[1].lost_pad)
        ui_draw_hint_panel(
            ui, &(KeyHint){.text = TR("A gamepad is unplugged. Plug it back in, or go on with the keys.")}, 1,
            (Vec){CENTRE_X, CARD_TOP - 30}, COLOUR_GILT);
    if (state->invite_address[0] && hud_state_has_free_seat(state))
        ui_draw_join_address(ui, state->invite_address, (Vec){CENTRE_X, CARD_TOP + height + 4});
}

// In a double bill the parts change hands, so it says whose they are.
static UiText count_in_words(const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    bool hero = hud_state_player(state, ROLE_HERO) != NO_PLAYER;
    bool understudy = hud_state_player(state, ROLE_UNDERSTUDY) != NO_PLAYER;
    if (!match->double_bill)
        return ui_format("%s", TR("Places, please"));
    if (hero == understudy)
        return ui_format(TR("%s is Tansy"), seat_title(state, match->hero_seat));
    return ui_format("%s", hero ? TR("You are Tansy") : TR("You are the Understudy"));
}

void count_in_draw(const UiContext *ui, const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    float into_second =
        (float)(TICKS_PER_SECOND - 1 - max_i32(0, match->phase_until - match->clock - 1) % TICKS_PER_SECOND);
    float scale = 1 + 0.25F * (1 - ease(into_second / 14));
    // Over the footlights: the stage is what they need to see.
    Vec centre = {CENTRE_X, 606};
    shape_disc(ui->canvas, centre, 46 * scale, COLOUR_INK);
    shape_disc(ui->canvas, centre, 44 * scale, COLOUR_CREAM);
    shape_ring(ui->canvas, centre, 38 * scale, 2, COLOUR_PLUM);
    ui_draw_figures(ui, ui_format("%d", hud_state_seconds_left(state)).text,
                    (LabelStyle){{centre.x, centre.y + 18}, 50, COLOUR_PLUM, ALIGN_CENTRE, 0});
    ui_draw_ribbon(ui, rect_around((Vec){centre.x, centre.y + 54}, 320, 32), COLOUR_TEAL);
    ui_draw_label(ui, count_in_words(state).text,
                  (LabelStyle){{centre.x, centre.y + 60}, 17, COLOUR_PAPER, ALIGN_CENTRE, 280});
}
