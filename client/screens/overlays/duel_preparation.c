// While the Understudy casts a duel's half, Tansy chooses a trick. Before the first, either may propose a
// head start.
#include "screens/overlays/duel_overlays.h"
#include "screens/overlays/overlays.h"
#include "screens/overlays/score_card.h"
#include "screens/ui/display_names.h"
#include "sim/duel_casting.h"

// The casting has the other half of the apron.
#define SHEET ((Rect){10, 597, 620, 120})

enum { OFFER_WIDTH = 294, OFFER_HEIGHT = 64, HEAD_START_Y = 113 };

static Rect offer_rect(int offer)
{
    return (Rect){SHEET.x + 12 + (float)offer * (OFFER_WIDTH + 8), SHEET.y + 28, OFFER_WIDTH, OFFER_HEIGHT};
}

// The weapon keys do nothing else just now, for either role.
static void propose_head_start(const UiContext *ui, const HudState *state)
{
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        int player = state->players[seat];
        if (player != NO_PLAYER && input_take_press(ui->input, player, BUTTON_PARASOL))
            input_queue_order(ui->input, player, ORDER_HEAD_START_FIRST);
        if (player != NO_PLAYER && input_take_press(ui->input, player, BUTTON_SLING))
            input_queue_order(ui->input, player, ORDER_HEAD_START_SECOND);
    }
}

void duel_preparation_handle_event(const UiContext *ui, const HudState *state, int *cursor,
                                   const UiEvent *event)
{
    const MatchState *match = hud_state_match(state);
    if (duel_takes_head_start(match))
        propose_head_start(ui, state);
    const Rect offers[OFFER_COUNT] = {offer_rect(0), offer_rect(1)};
    trick_offers_handle_event(ui, state, match->hero_seat, offers, cursor, event);
}

static void draw_offer(const UiContext *ui, Rect rect, int32_t trick, bool current, bool taken)
{
    Rect text = {rect.x + 66, rect.y + 26, rect.width - 74, rect.height - 28};
    shape_rect(ui->canvas, rect, taken ? COLOUR_GILT : current ? COLOUR_PAPER : COLOUR_BUFF);
    shape_frame(ui->canvas, rect, current ? 3 : 1, current ? COLOUR_TEAL : COLOUR_FADED);
    sprite_draw(ui->canvas, ui->trick_icons[trick],
                (Placement){.at = {rect.x + 34, rect_centre(rect).y}, .scale = 0.5F});
    ui_draw_label(ui, trick_title(trick),
                  (LabelStyle){{text.x, rect.y + 22}, 15, COLOUR_INK, ALIGN_LEFT, text.width});
    ui_draw_text_box(ui, trick_description(trick), FACE_ITALIC,
                     (LabelStyle){.size = 18, .colour = COLOUR_PLUM}, text);
}

static void draw_trick_sheet(const UiContext *ui, const HudState *state, int cursor)
{
    const Tableau *tableau = &state->frame->tableau;
    int32_t seat = tableau->match.hero_seat;
    const Seat *hero = &tableau->match.seats[seat];
    int player = state->players[seat];
    Vec foot = {rect_centre(SHEET).x, SHEET.y + SHEET.height - 14};
    shape_rect(ui->canvas, rect_inset(SHEET, -1), COLOUR_INK);
    shape_rect(ui->canvas, SHEET, COLOUR_CREAM);
    ui_draw_ribbon(ui, rect_around((Vec){foot.x, SHEET.y + 13}, SHEET.width - 70, 24), seat_colour(seat));
    role_badge_draw(ui, ROLE_HERO, (Vec){SHEET.x + 30, SHEET.y + 8}, 20);
    UiText heading = seat_is_viewer(state, seat) ? ui_format("%s", TR("You are Tansy: choose a trick"))
                                                 : ui_format(TR("%s is Tansy"), seat_title(state, seat));
    ui_draw_label(ui, heading.text,
                  (LabelStyle){{foot.x, SHEET.y + 19}, 16, COLOUR_PAPER, ALIGN_CENTRE, SHEET.width - 130});
    for (int offer = 0; offer < OFFER_COUNT; offer++)
        if (hero->offers[offer] != NO_TRICK)
            draw_offer(ui, offer_rect(offer), hero->offers[offer], player != NO_PLAYER && offer == cursor,
                       run_has_trick(&tableau->run, (Trick)hero->offers[offer]));
    if (player == NO_PLAYER || hero->ready) {
        const char *text = !hero->ready          ? TR("choosing a trick")
                           : player == NO_PLAYER ? TR("ready")
                                                 : TR("Ready. The Understudy is still casting.");
        ui_draw_hints(ui, &(KeyHint){.text = text}, 1, foot, hero->ready ? COLOUR_TEAL : COLOUR_INK);
        return;
    }
    KeyHint hints[] = {{input_nav_key_name(ui->input, player, NAV_LEFT),
                        input_nav_key_name(ui->input, player, NAV_RIGHT), TR("choose a trick")},
                       {.key = input_confirm_key_name(ui->input, player), .text = TR("ready")}};
    ui_draw_hints(ui, hints, COUNT_OF(hints), foot, COLOUR_INK);
}

// The scoreboard shows what it gives.
static void draw_head_start(const UiContext *ui, const HudState *state)
{
    int player = state->players[hud_state_own_seat(state)];
    int32_t steps = duel_head_start(&hud_state_match(state)->duel);
    if (player == NO_PLAYER)
        return;
    KeyHint hints[] = {{.text = steps ? TR("Ready agrees to this head start.") : TR("A head start?")},
                       {.key = input_key_name(ui->input, player, ACTION_PARASOL)},
                       {.key = input_key_name(ui->input, player, ACTION_SLING)}};
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        hints[1 + seat].text = steps == 0            ? seat_short_title(state, seat)
                               : (steps < 0) == seat ? TR("more")
                                                     : TR("less");
    // Notifications have the left of its row.
    Vec at = {CANVAS_WIDTH - 24 - ui_hints_width(ui, hints, COUNT_OF(hints)) / 2, HEAD_START_Y};
    ui_draw_hint_panel(ui, hints, COUNT_OF(hints), at, steps ? COLOUR_GILT : COLOUR_CREAM);
}

void duel_preparation_draw(const UiContext *ui, const HudState *state, int cursor)
{
    draw_trick_sheet(ui, state, cursor);
    if (duel_takes_head_start(hud_state_match(state)))
        draw_head_start(ui, state);
}
