// A double bill's scores, item by item: at half time, and at the end.
#include "screens/overlays/overlays.h"
#include "screens/overlays/score_card.h"
#include "screens/ui/display_names.h"
#include "sim/contest.h"

enum { CARD_DOWN = 168, CARD_HEIGHT = 232, FIRST_ROW = 76, ROW_PITCH = 27 };

static void draw_item(const UiContext *ui, Rect card, int row, const char *label, int32_t points)
{
    statistic_draw(ui, label, ui_format_number(points).text,
                   score_card_line(card, (float)(FIRST_ROW + ROW_PITCH * row)));
}

// Each player has had one role by half time, and so has only that role's items.
static void draw_score(const UiContext *ui, const HudState *state, int32_t seat, Rect dialog)
{
    const MatchState *match = hud_state_match(state);
    DoubleBillScore score = double_bill_score(match, seat);
    bool is_over = match->phase == PHASE_ENDING;
    bool was_tansy = is_over || seat != match->hero_seat;
    Rect card = score_card_rect(seat, dialog.y + CARD_DOWN, CARD_HEIGHT);
    Rect total = score_card_line(card, 172);
    score_card_draw(ui, state, seat, card, contest_winner(match) == seat);
    if (was_tansy) {
        draw_item(ui, card, 0, TR("Applause"), score.applause);
    } else {
        role_badge_draw(ui, ROLE_HERO, (Vec){total.x + 28, card.y + 94}, 28);
        ui_draw_text_box(ui, TR("plays Tansy next"), FACE_ITALIC,
                         (LabelStyle){.size = 22, .colour = COLOUR_PLUM},
                         (Rect){total.x + 68, card.y + 60, total.width - 68, 68});
    }
    if (score.itemised && was_tansy) {
        bool cleared = match->seats[seat].cleared;
        draw_item(ui, card, 1, ui_format(TR("Takes left: %d"), score.takes.count).text, score.takes.points);
        draw_item(ui, card, 2,
                  cleared ? ui_format(TR("Time: %s"), ui_format_time(match->seats[seat].ticks).text).text
                          : TR("Not cleared"),
                  score.seconds.points);
    }
    if (score.itemised && (is_over || !was_tansy))
        draw_item(ui, card, 3, ui_format(TR("Notices: %d"), score.notices.count).text, score.notices.points);
    shape_rect(ui->canvas, (Rect){total.x, total.y, total.width, 2}, COLOUR_INK);
    ui_draw_figures(
        ui, ui_format_number(score.total).text,
        (LabelStyle){{total.x + total.width, total.y + 42}, 38, COLOUR_INK, ALIGN_RIGHT, total.width * 0.6F});
    ui_draw_label(ui, is_over ? TR("Total") : TR("So far"),
                  (LabelStyle){{total.x, total.y + 36}, 16, COLOUR_INK, ALIGN_LEFT, total.width * 0.38F});
}

void double_bill_ending_draw(const UiContext *ui, const HudState *state, Rect dialog)
{
    const MatchState *match = hud_state_match(state);
    int32_t winner = contest_winner(match);
    UiText text = ui_format("%s", TR("It is a draw.\nBoth names will be printed the same size."));
    if (winner != NO_WINNER) {
        UiText margin = ui_format_number(double_bill_score(match, winner).total -
                                         double_bill_score(match, 1 - winner).total);
        text = seat_is_viewer(state, winner)
                   ? ui_format(TR("You win by %s.\n%s is said to be lying down."), margin.text,
                               seat_title(state, 1 - winner))
                   : ui_format(TR("%s wins by %s.\n%s is said to be lying down."), seat_title(state, winner),
                               margin.text, seat_title(state, 1 - winner));
    }
    ui_draw_dialog(ui, dialog, TR("The double bill"), text.text);
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        draw_score(ui, state, seat, dialog);
}

void half_time_draw(const UiContext *ui, const HudState *state)
{
    ui_draw_dialog(
        ui, RESULT_DIALOG, TR("Half time"),
        TR("You swap roles and keep your controls.\nThe same stage, from the same start: the higher "
           "total wins."));
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        draw_score(ui, state, seat, RESULT_DIALOG);
    UiText waiting;
    KeyHint hint = {.key = input_confirm_key_name(ui->input, 0), .text = TR("ready for the second half")};
    if (hud_state_waits_for_opponent(state)) {
        waiting = not_ready_text(state, hud_state_awaited_seat(state));
        hint = (KeyHint){.text = waiting.text};
    }
    if (!hud_state_is_spectator(state))
        ui_draw_hints(ui, &hint, 1, (Vec){CENTRE_X, 548}, COLOUR_INK);
}

int32_t double_bill_mark_to_beat(const Tableau *tableau)
{
    const MatchState *match = &tableau->match;
    int32_t notices =
        match->scores_contest ? min_i32(tableau->run.notices, INT16_MAX) * POINTS_PER_NOTICE : 0;
    return max_i32(double_bill_score(match, 1 - match->hero_seat).total + notices -
                       double_bill_score(match, match->hero_seat).total,
                   0);
}
