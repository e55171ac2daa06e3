#include "screens/overlays/score_card.h"

#include "screens/ui/display_names.h"

enum { CARD_WIDTH = 268, CARD_GAP = 28, CARD_MARGIN = 24, STAR_PITCH = 24, MOST_STARS = 5 };

Colour seat_colour(int32_t seat)
{
    return seat == 0 ? COLOUR_TEAL : COLOUR_PLUM;
}

bool seat_is_viewer(const HudState *state, int32_t seat)
{
    return state->players[seat] != NO_PLAYER && state->players[1 - seat] == NO_PLAYER;
}

const char *seat_short_title(const HudState *state, int32_t seat)
{
    return seat_is_viewer(state, seat) ? TR("You") : seat_title(state, seat);
}

void statistic_draw(const UiContext *ui, const char *label, const char *value, Rect line)
{
    float right = line.x + line.width;
    right -= ui_draw_figures(ui, value,
                             (LabelStyle){{right, line.y}, 19, COLOUR_PLUM, ALIGN_RIGHT, line.width * 0.6F});
    float width = ui_draw_label(
        ui, label, (LabelStyle){{line.x, line.y}, 16, COLOUR_INK, ALIGN_LEFT, right - line.x - 8});
    ui_draw_dotted_line(ui, line.x + width, right, line.y);
}

void role_badge_draw(const UiContext *ui, Role role, Vec centre, float radius)
{
    shape_disc(ui->canvas, centre, radius + 1, COLOUR_INK);
    shape_disc(ui->canvas, centre, radius, role == ROLE_HERO ? COLOUR_GILT : COLOUR_INK);
    ui_draw_art(ui, role == ROLE_HERO ? UI_ART_PORTRAIT : UI_ART_GLOVE,
                (Placement){.at = centre, .scale = radius / (role == ROLE_HERO ? 25.0F : 28.0F)});
}

void round_stars_draw(const UiContext *ui, const Frame *frame, int32_t seat, Vec centre, float scale)
{
    int32_t count = frame->rules.tuning->duel.rounds_to_win;
    int32_t won = frame->tableau.match.duel.rounds_won[seat];
    float pitch = STAR_PITCH * scale * fminf(1, MOST_STARS / (float)count);
    for (int32_t round = 0; round < count; round++) {
        Placement star = {
            .at = {roundf(centre.x + pitch * ((float)round - (float)(count - 1) / 2)), centre.y},
            .scale = scale};
        if (round >= won) {
            star.form = FORM_SILHOUETTE;
            star.tint = colour_mix(COLOUR_BUFF, COLOUR_FADED, 0.45F);
        }
        ui_draw_art(ui, UI_ART_STAR, star);
    }
}

Rect score_card_rect(int32_t seat, float top, float height)
{
    return (Rect){CENTRE_X + (seat ? CARD_GAP / 2.0F : -CARD_GAP / 2.0F - CARD_WIDTH), top, CARD_WIDTH,
                  height};
}

void score_card_draw(const UiContext *ui, const HudState *state, int32_t seat, Rect card, bool winner)
{
    float x = rect_centre(card).x;
    ui_draw_panel(ui, card, winner ? COLOUR_PAPER : COLOUR_BUFF);
    if (winner)
        shape_frame(ui->canvas, rect_inset(card, 5), 2, seat_colour(seat));
    ui_draw_ribbon(ui, rect_around((Vec){x, card.y + 30}, card.width - 24, 32), seat_colour(seat));
    ui_draw_label(ui, seat_short_title(state, seat),
                  (LabelStyle){{x, card.y + 36}, 17, COLOUR_PAPER, ALIGN_CENTRE, card.width - 80});
    if (!winner)
        return;
    Vec at = {seat ? card.x + card.width + 6 : card.x - 6, card.y + 22};
    ui_draw_art_with_shadow(ui, ui->art[UI_ART_ROSETTE], (Placement){.at = at});
    ui_draw_sparkle(ui, at, 15, COLOUR_GILT);
}

Rect score_card_line(Rect card, float down)
{
    return (Rect){card.x + CARD_MARGIN, card.y + down, card.width - 2 * CARD_MARGIN, 0};
}
