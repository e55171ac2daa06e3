// Choosing a trick (an upgrade) between acts. Each local player has a sheet of offers.
#include "screens/overlays/overlays.h"

#include "base/translation.h"
#include "screens/ui/display_names.h"

enum { OFFER_WIDTH = 256, OFFER_HEIGHT = 290, OFFER_GAP = 22 };

static bool shows_seat(const HudState *state, int32_t seat)
{
    return state->players[seat] != NO_PLAYER || (hud_state_is_spectator(state) && state->roster->taken[seat]);
}

bool trick_choice_has_two_sheets(const HudState *state)
{
    return shows_seat(state, 0) && shows_seat(state, 1);
}

static Rect sheet_rect(const HudState *state, int32_t seat)
{
    float offset = trick_choice_has_two_sheets(state) ? (seat == 0 ? -314.0F : 314.0F) : 0;
    return rect_around((Vec){CENTRE_X + offset, 364}, 610, 520);
}

static Rect offer_rect(Rect sheet, int offer)
{
    float middle = rect_centre(sheet).x;
    return (Rect){offer ? middle + OFFER_GAP / 2.0F : middle - OFFER_GAP / 2.0F - OFFER_WIDTH, sheet.y + 152,
                  OFFER_WIDTH, OFFER_HEIGHT};
}

void trick_offers_handle_event(const UiContext *ui, const HudState *state, int32_t seat,
                               const Rect offers[OFFER_COUNT], int *cursor, const UiEvent *event)
{
    int player = state->players[seat];
    if (player == NO_PLAYER)
        return;
    NavAction nav = event->nav.player == player ? event->nav.action : NAV_NONE;
    int before = *cursor;
    bool chosen = nav == NAV_CONFIRM;
    *cursor = nav == NAV_LEFT ? 0 : nav == NAV_RIGHT ? 1 : before;
    for (int offer = 0; event->pointed && offer < OFFER_COUNT; offer++)
        if (rect_contains(offers[offer], event->pointer)) {
            *cursor = offer;
            chosen = event->clicked;
        }
    if (hud_state_match(state)->seats[seat].offers[*cursor] == NO_TRICK)
        *cursor = 0;
    if (chosen || *cursor != before)
        ui_play_sound(ui, chosen ? SOUND_MENU_CHOOSE : SOUND_MENU_MOVE);
    if (chosen)
        input_queue_order(ui->input, player, *cursor ? ORDER_PICK_SECOND : ORDER_PICK_FIRST);
}

void trick_choice_handle_event(const UiContext *ui, const HudState *state, int cursors[SEAT_COUNT],
                               const UiEvent *event)
{
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++) {
        Rect sheet = sheet_rect(state, seat);
        const Rect offers[OFFER_COUNT] = {offer_rect(sheet, 0), offer_rect(sheet, 1)};
        if (hud_state_match(state)->seats[seat].picks_left > 0)
            trick_offers_handle_event(ui, state, seat, offers, &cursors[seat], event);
    }
}

static void draw_offer(const UiContext *ui, Rect rect, int32_t trick, bool current)
{
    float x = rect_centre(rect).x;
    rect.y -= current ? 6 : 0;
    ui_draw_panel(ui, rect, current ? COLOUR_PAPER : COLOUR_BUFF);
    shape_frame(ui->canvas, rect_inset(rect, 9), current ? 3 : 1, current ? COLOUR_TEAL : COLOUR_FADED);
    ui_draw_art_with_shadow(ui, ui->trick_icons[trick], (Placement){.at = {x, rect.y + 82}});
    if (current)
        ui_draw_ribbon(ui, rect_around((Vec){x, rect.y + 166}, rect.width + 14, 34), COLOUR_TEAL);
    ui_draw_label(
        ui, trick_title(trick),
        (LabelStyle){
            {x, rect.y + 172}, 19, current ? COLOUR_PAPER : COLOUR_INK, ALIGN_CENTRE, rect.width - 40});
    ui_draw_text_box(ui, trick_description(trick), FACE_ITALIC,
                     (LabelStyle){.size = 22, .colour = COLOUR_PLUM, .align = ALIGN_CENTRE},
                     (Rect){rect.x + 20, rect.y + 188, rect.width - 40, 88});
}

// What a player who has chosen reads while waiting.
static void draw_learnt_tricks(const UiContext *ui, const Run *run, bool for_understudy, Rect area)
{
    enum { TALLEST_ROW = 96 };
    Trick learnt[TRICK_SLOTS];
    int count = 0;
    for (Trick trick = 0; trick < TRICK_SLOTS; trick++)
        if (run_has_trick(run, trick) && TRICK_TYPES[trick].for_understudy == for_understudy)
            learnt[count++] = trick;
    float height = fminf(TALLEST_ROW, area.height / (float)max_i32(count, 1));
    float text_x = area.x + height;
    for (int row = 0; row < count; row++) {
        float y = roundf(rect_centre(area).y + height * ((float)row - (float)(count - 1) / 2));
        LabelStyle style = {{text_x, y - 3}, 19, COLOUR_INK, ALIGN_LEFT, area.width - height};
        ui_draw_art_with_shadow(ui, ui->trick_icons[learnt[row]],
                                (Placement){.at = {area.x + height * 0.45F, y}, .scale = height / 112});
        ui_draw_label(ui, trick_title((int32_t)learnt[row]), style);
        ui_draw_italic(ui, trick_description((int32_t)learnt[row]),
                       (LabelStyle){{text_x, y + 18}, 20, COLOUR_PLUM, ALIGN_LEFT, style.fit});
    }
}

static void draw_sheet(const UiContext *ui, const HudState *state, int32_t seat, int cursor)
{
    const MatchState *match = hud_state_match(state);
    const Seat *picker = &match->seats[seat];
    int player = state->players[seat];
    Rect sheet = sheet_rect(state, seat);
    float x = rect_centre(sheet).x;
    const char *detail = picker->picks_left > 1 ? TR("An encore! Choose two tricks (upgrades).")
                                                : TR("Choose one trick (an upgrade).");
    ui_draw_dialog(ui, sheet, seat == match->hero_seat ? TR("A trick for Tansy") : TR("For the Understudy"),
                   picker->picks_left ? detail : TR("Trick chosen."));
    if (picker->picks_left == 0) {
        draw_learnt_tricks(ui, &state->frame->tableau.run, seat != match->hero_seat,
                           (Rect){sheet.x + 40, sheet.y + 140, sheet.width - 80, 290});
        ui_draw_text_box(ui, not_ready_text(state, 1 - seat).text, FACE_ITALIC,
                         (LabelStyle){.size = 22, .colour = COLOUR_INK, .align = ALIGN_CENTRE},
                         (Rect){sheet.x + 40, sheet.y + 438, sheet.width - 80, 58});
        return;
    }
    if (picker->offers[cursor] == NO_TRICK)
        cursor = 0;
    for (int offer = 0; offer < OFFER_COUNT; offer++)
        if (picker->offers[offer] != NO_TRICK)
            draw_offer(ui, offer_rect(sheet, offer), picker->offers[offer],
                       player != NO_PLAYER && offer == cursor);
    if (player == NO_PLAYER)
        return;
    UiText limit = ui_format(TR("%d s left"), hud_state_seconds_left(state));
    KeyHint hints[] = {{input_nav_key_name(ui->input, player, NAV_LEFT),
                        input_nav_key_name(ui->input, player, NAV_RIGHT), TR("choose")},
                       {.key = input_confirm_key_name(ui->input, player), .text = TR("learn it")},
                       {.text = limit.text}};
    ui_draw_hints(ui, hints, match->phase_until ? 3 : 2, (Vec){x, sheet.y + 476}, COLOUR_INK);
}

void trick_choice_draw(const UiContext *ui, const HudState *state, const int cursors[SEAT_COUNT])
{
    for (int32_t seat = 0; seat < SEAT_COUNT; seat++)
        if (shows_seat(state, seat))
            draw_sheet(ui, state, seat, cursors[seat]);
}
