// A duel's results: the two halves side by side after each, and the ending.
#include "screens/overlays/duel_overlays.h"
#include "screens/overlays/overlays.h"
#include "screens/overlays/score_card.h"
#include "screens/ui/display_names.h"
#include "sim/contest.h"

#define DIALOG ((Rect){CENTRE_X - 330, 56, 660, 616})

enum { CARD_TOP = 226, CARD_HEIGHT = 226, FIRST_ROW = 118, ROW_PITCH = 43, NEXT_Y = 478, FOOTER_Y = 632 };

typedef enum { ROW_FOLDED, ROW_CARD, ROW_TIME, ROW_COUNT } Row;

// ROW_COUNT if none did.
static Row deciding_row(const Duel *duel)
{
    switch (duel->verdict) {
    case VERDICT_CLEARED:
    case VERDICT_FOLDED:
        return ROW_FOLDED;
    case VERDICT_CARD:
        return ROW_CARD;
    case VERDICT_TIME:
        return ROW_TIME;
    default:
        return ROW_COUNT;
    }
}

// To the hundredth, which tells any two ticks apart.
static UiText seconds_text(int32_t ticks)
{
    return ui_format(TR("%d.%02d s"), ticks / TICKS_PER_SECOND,
                     ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND);
}

// The handicap's extra card is lost first, and does not count.
static void draw_card_excused(const UiContext *ui, const HudState *state, int32_t seat, Rect line)
{
    const Duel *duel = &hud_state_match(state)->duel;
    int32_t extra = duel->handicap[seat] * state->frame->rules.tuning->duel.handicap_card;
    int32_t excused = extra + min_i32(duel->halves[seat].card_lost, 0);
    if (excused > 0)
        ui_draw_italic(
            ui, ui_format(TR("and %d from the handicap"), excused).text,
            (LabelStyle){{line.x + line.width, line.y + 17}, 15, COLOUR_INK, ALIGN_RIGHT, line.width});
}

static void draw_half(const UiContext *ui, const HudState *state, int32_t seat)
{
    const Duel *duel = &hud_state_match(state)->duel;
    const DuelHalf *half = &duel->halves[seat];
    bool winner = duel->verdict != VERDICT_NONE && duel->round_winner == seat;
    Rect card = score_card_rect(seat, CARD_TOP, CARD_HEIGHT);
    float x = rect_centre(card).x;
    score_card_draw(ui, state, seat, card, winner);
    round_stars_draw(ui, state->frame, seat, (Vec){x, card.y + 72}, 1.4F);
    if (!half->played) {
        ui_draw_text_box(ui, duel_mark_to_beat(state).text, FACE_ITALIC,
                         (LabelStyle){.size = 25, .colour = COLOUR_INK, .align = ALIGN_CENTRE},
                         (Rect){card.x + 24, card.y + 100, card.width - 48, 100});
        return;
    }
    const char *labels[ROW_COUNT] = {TR("Folded"), TR("Card lost"), TR("Time")};
    const UiText values[ROW_COUNT] = {
        half->cleared ? ui_format("%s", TR("all")) : ui_format(TR("%d%%"), duel_folded_percent(half)),
        ui_format("%d", duel_card_counted(half)), half->cleared ? seconds_text(half->ticks) : ui_format("–")};
    for (Row row = 0; row < ROW_COUNT; row++) {
        Rect line = score_card_line(card, (float)(FIRST_ROW + ROW_PITCH * (int)row));
        if (row == deciding_row(duel))
            shape_rect(ui->canvas,
                       (Rect){card.x + 10, line.y - 23, card.width - 20,
                              row == ROW_CARD && duel->handicap[seat] > 0 ? 46 : 34},
                       winner ? COLOUR_GILT : COLOUR_WARNING);
        float opacity = canvas_opacity(
            ui->canvas, duel->verdict == VERDICT_NONE || row == deciding_row(duel) ? 1 : 0.55F);
        statistic_draw(ui, labels[row], values[row].text, line);
        if (row == ROW_CARD)
            draw_card_excused(ui, state, seat, line);
        canvas_opacity(ui->canvas, opacity);
    }
}

static UiText verdict_text(const Duel *duel)
{
    const DuelHalf *winner = &duel->halves[duel->round_winner];
    const DuelHalf *loser = &duel->halves[1 - duel->round_winner];
    switch (duel->verdict) {
    case VERDICT_CLEARED:
        return ui_format("%s", TR("Only one Tansy folded the whole cast,\nso nothing else counts."));
    case VERDICT_CARD:
        return ui_format(TR("Both folded the whole cast,\nso less card lost wins: %d against %d."),
                         duel_card_counted(winner), loser->card_lost);
    case VERDICT_TIME:
        return ui_format(TR("Both folded the whole cast, level on card,\nso the quicker wins, by %s."),
                         seconds_text(loser->ticks - winner->ticks).text);
    case VERDICT_FOLDED:
        return ui_format(TR("Neither folded the whole cast,\nso more folded wins: %d%% against %d%%."),
                         duel_folded_percent(winner), duel_folded_percent(loser));
    default:
        // The round has been counted already.
        return ui_format("%s",
                         duel->rounds_won[duel->round_winner] <= duel->rounds_won[1 - duel->round_winner]
                             ? TR("A dead heat, so it goes to\nthe player who was behind.")
                             : TR("A dead heat, so it goes to\nthe player who was Tansy second."));
    }
}

static const char *half_outcome_text(const Frame *frame)
{
    const Tableau *tableau = &frame->tableau;
    if (tableau->match.duel.halves[tableau->match.hero_seat].cleared)
        return TR("All folded!");
    if (tableau->run.jeers >= frame->rules.tuning->house.curtain_jeers)
        return TR("Jeered off");
    return tableau->run.takes == 0 ? TR("Tansy is out of card") : TR("Time is up");
}

static void draw_heading(const UiContext *ui, const HudState *state)
{
    const Duel *duel = &hud_state_match(state)->duel;
    if (duel->verdict == VERDICT_NONE) {
        ui_draw_dialog(ui, DIALOG, half_outcome_text(state->frame),
                       TR("That is the mark to beat. Now swap roles:\nthe better Tansy takes the round."));
    } else {
        UiText heading = seat_is_viewer(state, duel->round_winner)
                             ? ui_format("%s", TR("You take the round"))
                             : ui_format(TR("%s takes the round"), seat_title(state, duel->round_winner));
        ui_draw_dialog(ui, DIALOG, heading.text, verdict_text(duel).text);
    }
    ui_draw_ribbon(ui, rect_around((Vec){CENTRE_X, DIALOG.y}, 460, 36),
                   duel->verdict == VERDICT_NONE ? COLOUR_BRASS : seat_colour(duel->round_winner));
    ui_draw_label(ui, duel_round_title(state).text,
                  (LabelStyle){{CENTRE_X, DIALOG.y + 6}, 19, COLOUR_PAPER, ALIGN_CENTRE, 410});
}

// Under each player's card.
static void draw_next_role(const UiContext *ui, const HudState *state, int32_t seat)
{
    const MatchState *match = hud_state_match(state);
    Role role = seat == duel_next_hero_seat(match) ? ROLE_HERO : ROLE_UNDERSTUDY;
    bool again = role == seat_role(match, seat);
    int player = state->players[seat];
    Rect box = score_card_rect(seat, NEXT_Y, 0);
    LabelStyle style = {{box.x + 78, box.y + 24}, 20, COLOUR_PLUM, ALIGN_LEFT, box.width - 80};
    role_badge_draw(ui, role, (Vec){box.x + 36, box.y + 32}, 32);
    ui_draw_italic(ui, again ? TR("up next, once again") : TR("up next"), style);
    style.at.y += 28;
    style.colour = COLOUR_INK;
    ui_draw_label(ui, role_title(role), style);
    if (player == NO_PLAYER)
        return;
    const Input *input = ui->input;
    KeyName moves = input_key_group_name(input, player, input->players[player].device, ACTION_LEFT);
    const struct {
        KeyName key;
        const char *text;
    } keys[] = {{moves, TR("move")}, {input_key_name(input, player, ACTION_ATTACK), TR("attack")}};
    for (int at = 0; at < COUNT_OF(keys); at++) {
        Vec place = {box.x + 78, box.y + 73 + 26 * (float)at};
        float width = ui_draw_key_within(ui, keys[at].key.text, place, COLOUR_PAPER, 100) + 8;
        ui_draw_italic(
            ui, keys[at].text,
            (LabelStyle){{place.x + width, place.y + 6}, 20, COLOUR_INK, ALIGN_LEFT, style.fit - width});
    }
}

static void draw_footer(const UiContext *ui, const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    int32_t awaited = hud_state_awaited_seat(state);

    ui_draw_divider(ui, (Vec){CENTRE_X, FOOTER_Y - 28}, DIALOG.width - 80);
    if (hud_state_is_spectator(state) || !duel_result_can_be_passed(match))
        return;
    if (hud_state_waits_for_opponent(state)) {
        ui_draw_italic(
            ui, not_ready_text(state, awaited).text,
            (LabelStyle){{CENTRE_X, FOOTER_Y + 6}, 20, COLOUR_INK, ALIGN_CENTRE, DIALOG.width - 80});
        return;
    }
    UiText limit = ui_format(TR("%d s left"), hud_state_seconds_left(state));
    KeyHint hints[] = {{.key = input_confirm_key_name(ui->input, 0), .text = TR("go on")},
                       {.text = limit.text}};
    ui_draw_hints(ui, hints, match->phase_until ? 2 : 1, (Vec){CENTRE_X, FOOTER_Y}, COLOUR_INK);
}

void duel_result_draw(const UiContext *ui, const HudState *state)
{
    bool decided = duel_is_decided(state->frame->rules.tuning, &hud_state_match(state)->duel);
    draw_heading(ui, state);
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        draw_half(ui, state, seat);
        if (!decided)
            draw_next_role(ui, state, seat);
    }
    if (decided)
        ui_draw_label(
            ui, TR("And with it, the duel"),
            (LabelStyle){{CENTRE_X, NEXT_Y + 62}, 28, COLOUR_PLUM, ALIGN_CENTRE, DIALOG.width - 80});
    draw_footer(ui, state);
}

static void draw_totals(const UiContext *ui, const HudState *state, int32_t seat, float top)
{
    const MatchState *match = hud_state_match(state);
    const Seat *player = &match->seats[seat];
    Rect card = score_card_rect(seat, top, 232);
    float x = rect_centre(card).x;
    score_card_draw(ui, state, seat, card, contest_winner(match) == seat);
    ui_draw_figures(ui, ui_format("%d", match->duel.rounds_won[seat]).text,
                    (LabelStyle){{x - 72, card.y + 110}, 60, COLOUR_INK, ALIGN_CENTRE, 70});
    round_stars_draw(ui, state->frame, seat, (Vec){x + 36, card.y + 90}, 1.6F);
    statistic_draw(ui, TR("Stages cleared"), ui_format_number(player->cleared).text,
                   score_card_line(card, 152));
    statistic_draw(ui, TR("Hits taken"), ui_format_number(player->hits_taken).text,
                   score_card_line(card, 181));
    statistic_draw(ui, TR("Notices"), ui_format_number(player->notices).text, score_card_line(card, 210));
}

void duel_ending_draw(const UiContext *ui, const HudState *state, Rect dialog)
{
    const Duel *duel = &hud_state_match(state)->duel;
    int32_t winner = duel->round_winner;
    UiText heading = seat_is_viewer(state, winner)
                         ? ui_format("%s", TR("You win the duel"))
                         : ui_format(TR("%s wins the duel"), seat_title(state, winner));
    UiText text =
        duel->verdict == VERDICT_FORFEIT
            ? ui_format("%s", TR("The other player stayed away too long.\nThe management regrets."))
            : ui_format(TR("By %d rounds to %d.\n%s is said to be lying down."), duel->rounds_won[winner],
                        duel->rounds_won[1 - winner], seat_title(state, 1 - winner));
    ui_draw_dialog(ui, dialog, heading.text, text.text);
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        draw_totals(ui, state, seat, dialog.y + 168);
}
