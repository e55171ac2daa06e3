// The duel's scoreboard: each player's name, role and rounds, the clock, and the mark to beat.
#include "screens/overlays/duel_overlays.h"
#include "screens/overlays/score_card.h"
#include "screens/ui/display_names.h"
#include "sim/contest.h"
#include "sim/duel_casting.h"

enum { CLOCK_Y = 50, CLOCK_RADIUS = 42, WING_TOP = 16, WING_HEIGHT = 58, RIBBON_Y = 110, HURRY_SECONDS = 10 };

int32_t duel_folded_percent(const DuelHalf *half)
{
    return half->cast_cost > 0 ? scale_i32(min_i32(half->folded_cost, half->cast_cost), 100, half->cast_cost)
                               : 0;
}

UiText duel_round_title(const HudState *state)
{
    UiText round = ui_format(TR("Round %d"), hud_state_match(state)->duel.round);
    const char *stage = stage_text(state->frame->rules.level->heading.text);
    return stage[0] ? ui_format("%s  ·  %s", round.text, stage) : round;
}

UiText duel_progress_text(const HudState *state)
{
    const MatchState *match = hud_state_match(state);
    const DuelHalf *half = &match->duel.halves[match->hero_seat];
    return ui_format(TR("%d%% folded, %d card lost"), duel_folded_percent(half), duel_card_counted(half));
}

// Such as "+3 card"; "" if that seat has none.
static UiText handicap_text(const HudState *state, int32_t seat, Role role)
{
    const DuelTuning *tuning = &state->frame->rules.tuning->duel;
    int32_t steps = hud_state_match(state)->duel.handicap[seat];
    if (steps == 0)
        return (UiText){""};
    return role == ROLE_HERO ? ui_format(TR("+%d card"), steps * tuning->handicap_card)
                             : ui_format(TR("+%d purse"), steps * tuning->handicap_purse);
}

UiText duel_mark_to_beat(const HudState *state)
{
    const Tableau *tableau = &state->frame->tableau;
    const MatchState *match = &tableau->match;
    bool has_begun = match->duel.half == 1;
    int32_t seat = has_begun ? match->hero_seat : 1 - match->hero_seat;
    const DuelHalf unbegun = {.card_lost = -match->duel.handicap[seat] *
                                           state->frame->rules.tuning->duel.handicap_card};
    const DuelHalf *mark = &match->duel.halves[1 - seat];
    const DuelHalf *own = has_begun ? &match->duel.halves[seat] : &unbegun;
    if (!mark->cleared) {
        if (duel_folded_lead(own, mark) > 0)
            return ui_format("%s", TR("The mark is beaten!"));
        return mark->folded_cost == 0
                   ? ui_format("%s", TR("To win: fold any one foe"))
                   : ui_format(TR("To win: fold more than %d%%"), duel_folded_percent(mark));
    }
    // Losing as much as the mark leaves it to the clock.
    int32_t spare_card = duel_card_counted(mark) - own->card_lost;
    int32_t spare_ticks = mark->ticks - (own->ticks || !has_begun ? own->ticks : tableau->tick);
    bool by_card = spare_card > 0 && mark->card_lost > 0;
    if (!by_card && (spare_card < 0 || spare_ticks < 0))
        return ui_format("%s", TR("The mark is out of reach"));
    int32_t may_lose = spare_card - by_card;
    bool hurt = own->card_lost > unbegun.card_lost;
    UiText card =
        may_lose > 0
            ? ui_format(hurt ? TR("lose at most %d more card") : TR("lose at most %d card"), may_lose)
            : ui_format("%s", hurt ? TR("lose no more card") : TR("lose no card"));
    return by_card ? ui_format(TR("To win: fold them all, and %s"), card.text)
                   : ui_format(TR("To win: fold them all in %d s, and %s"), spare_ticks / TICKS_PER_SECOND,
                               card.text);
}

// With larger text the panels at either side grow, and leave less room.
static void draw_wing(const UiContext *ui, const HudState *state, int32_t seat)
{
    float side = seat ? 1 : -1;
    float width = text_is_large(ui->canvas) ? 200 : 250;
    Role role = seat_role(hud_state_match(state), seat);
    Rect wing = rect_around((Vec){CENTRE_X + side * (30 + width / 2), WING_TOP + WING_HEIGHT / 2.0F}, width,
                            WING_HEIGHT);
    float room = width - 74;
    float x = CENTRE_X + side * (CLOCK_RADIUS + 6 + room / 2);
    ui_draw_panel(ui, wing, COLOUR_CREAM);
    shape_rect(ui->canvas, (Rect){wing.x + 5, wing.y + 4, wing.width - 10, 24}, seat_colour(seat));
    role_badge_draw(ui, role, (Vec){CENTRE_X + side * (width + 2), rect_centre(wing).y}, 24);
    ui_draw_label(ui, seat_short_title(state, seat),
                  (LabelStyle){{x, wing.y + 21}, 15, COLOUR_PAPER, ALIGN_CENTRE, room});
    round_stars_draw(ui, state->frame, seat, (Vec){x, wing.y + 43}, 1);
    UiText handicap = handicap_text(state, seat, role);
    if (!handicap.text[0])
        return;
    Rect tag = rect_around((Vec){CENTRE_X + side * (width - 26), wing.y + wing.height + 9}, 104, 20);
    ui_draw_panel(ui, tag, COLOUR_GILT);
    ui_draw_figures(
        ui, handicap.text,
        (LabelStyle){{rect_centre(tag).x, tag.y + 15}, 13, COLOUR_INK, ALIGN_CENTRE, tag.width - 12});
}

static void draw_clock(const UiContext *ui, const HudState *state)
{
    enum { ARC_POINTS = 49 };
    const Tableau *tableau = &state->frame->tableau;
    const MatchState *match = &tableau->match;
    const Tuning *tuning = state->frame->rules.tuning;
    bool casting = match->phase == PHASE_CASTING;
    int32_t ticks =
        casting ? max_i32(match->phase_until - match->clock, 0) : duel_fight_ticks_left(tuning, tableau);
    int32_t full =
        max_i32(casting ? tuning->duel.casting_ticks : tuning->duel.fight_ticks, max_i32(ticks, 1));
    // While a casting is held up, only the server knows how much of it is left.
    bool held_up = tableau->casting.open && !casting;
    bool hurry = seconds_rounded_up(ticks) <= (casting ? HURRY_SECONDS / 2 : HURRY_SECONDS);
    Vec centre = {CENTRE_X, CLOCK_Y};
    shape_disc(ui->canvas, vec_add(centre, (Vec){3, 5}), CLOCK_RADIUS, colour_faded(COLOUR_SHADOW, 0.35F));
    shape_disc(ui->canvas, centre, CLOCK_RADIUS + 1, COLOUR_INK);
    shape_disc(ui->canvas, centre, CLOCK_RADIUS, COLOUR_SHADOW);
    Vec arc[ARC_POINTS];
    for (int i = 0; i < ARC_POINTS; i++) {
        float share = (float)ticks / (float)full * (float)i / (ARC_POINTS - 1);
        arc[i] = vec_add(centre, vec_scaled(vec_heading(-90 - 360 * share), CLOCK_RADIUS - 3));
    }
    if (ticks > 0 && !held_up)
        shape_polyline(ui->canvas, arc, ARC_POINTS, 5, hurry ? COLOUR_CORAL : COLOUR_MARIGOLD);
    shape_disc(ui->canvas, centre, CLOCK_RADIUS - 6, hurry ? COLOUR_WARNING : COLOUR_PAPER);
    ui_draw_figures(
        ui, held_up ? "–" : ui_format("%d", seconds_rounded_up(ticks)).text,
        (LabelStyle){{centre.x, centre.y + 13}, 36, hurry ? COLOUR_WIRE : COLOUR_INK, ALIGN_CENTRE, 56});
}

static UiText ribbon_text(const HudState *state, const char *banner)
{
    const MatchState *match = hud_state_match(state);
    if (duel_takes_head_start(match)) // which is agreed in this place
        return (UiText){""};
    if (match->duel.half == 1 && seat_is_viewer(state, match->hero_seat))
        return duel_mark_to_beat(state);
    if (match->duel.half == 1) // or the Understudy would take it for their own task
        return ui_format("%s · %s", TR("Tansy"), duel_mark_to_beat(state).text);
    if (banner[0] || match->phase == PHASE_PLAY)
        return ui_format("%s", banner);
    return duel_round_title(state);
}

void duel_scoreboard_draw(const UiContext *ui, const HudState *state, const char *banner)
{
    enum { MOST_RIBBON_WIDTH = 700 };
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        draw_wing(ui, state, seat);
    draw_clock(ui, state);
    UiText text = ribbon_text(state, banner);
    if (!text.text[0])
        return;
    float width = fminf(roundf(ui_hints_width(ui, &(KeyHint){.text = text.text}, 1)) + 2, MOST_RIBBON_WIDTH);
    ui_draw_ribbon(ui, rect_around((Vec){CENTRE_X, RIBBON_Y + 2}, width + 48, 30),
                   seat_colour(hud_state_match(state)->hero_seat));
    ui_draw_italic(ui, text.text,
                   (LabelStyle){{CENTRE_X, RIBBON_Y + 8}, 20, COLOUR_PAPER, ALIGN_CENTRE, width});
}
