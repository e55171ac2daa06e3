// The tickets, tags and placard along the top: what Tansy has, what the house thinks, and the cues.
#include "screens/hud/pieces.h"

#include "base/translation.h"
#include "screens/ui/display_names.h"
#include "sim/glove.h"
#include "sim/tansy.h"

enum { RIGHT_TICKET_X = 1074, SECOND_HALF = 2 };

// From -1 to 1, or 0 for a player who wants nothing shaken.
static float shudder(const UiContext *ui)
{
    return stage_renderer_options(ui->theatre)->no_shake ? 0 : sinf((float)ui->seconds * 55);
}

// 1 at the moment `at`, and 0 from a little later.
static float pulse(const UiContext *ui, double at)
{
    return at > 0 ? 1 - ease(ui_seconds_since(ui, at) / 0.35F) : 0;
}

static void draw_card_pip(const UiContext *ui, Rect pip, Colour line, Colour fill)
{
    for (int layer = 0; layer < 2; layer++, pip = rect_inset(pip, 1)) {
        float right = pip.x + pip.width;
        float bottom = pip.y + pip.height;
        Vec corners[] = {
            {pip.x, pip.y}, {right - 3, pip.y}, {right, pip.y + 3}, {right, bottom}, {pip.x, bottom}};
        shape_polygon(ui->canvas, corners, COUNT_OF(corners), layer ? fill : line);
    }
}

static void draw_card(const Hud *hud, const UiContext *ui, const Frame *frame)
{
    int32_t full = tansy_full_card(&frame->rules, &frame->tableau.run);
    int32_t card = frame->tableau.tansy.card;
    float pitch = 144 / (float)full;
    float throb = stage_renderer_options(ui->theatre)->no_flashes ? 0 : sinf((float)ui->seconds * 7);
    Colour whole = card * 4 > full ? COLOUR_MARIGOLD : colour_mix(COLOUR_CORAL, COLOUR_GILT, throb);
    for (int32_t pip = 0; pip < full; pip++) {
        Colour lost = colour_mix(COLOUR_CREAM, COLOUR_WIRE, hud->card - (float)pip);
        // What is lost lies folded flat.
        float height = pip < card ? 16 : 5 + 11 * clamp_float(hud->card - (float)pip, 0, 1);
        draw_card_pip(
            ui, (Rect){roundf(146 + pitch * (float)pip), 45 - height, fmaxf(3, floorf(pitch) - 2), height},
            pip < card ? COLOUR_INK : COLOUR_FADED, pip < card ? whole : lost);
    }
}

static void draw_takes(const UiContext *ui, const Frame *frame)
{
    int32_t takes = frame->tableau.run.takes;
    int32_t places = max_i32(takes, frame->rules.tuning->tansy.takes);
    for (int32_t take = 0; take < places; take++) {
        Placement star = {.at = {162 + (float)take * roundf(fminf(24, 120 / (float)places)), 64}};
        if (take >= takes) {
            star.form = FORM_SILHOUETTE;
            star.tint = COLOUR_BUFF;
        }
        ui_draw_art(ui, UI_ART_STAR, star);
    }
}

static void draw_weapon(const UiContext *ui, const HudState *state, Weapon weapon)
{
    const Tableau *tableau = &state->frame->tableau;
    bool chosen = tableau->tansy.weapon == (int32_t)weapon;
    Vec at = {weapon == WEAPON_SLING ? 122 : 54, chosen ? 104 : 99};
    Colour tint = chosen ? COLOUR_WHITE : RGB(0xC8BCAE);
    ui_draw_art_with_shadow(ui, ui->art[UI_ART_TAG], (Placement){.at = at, .tint = tint});
    if (weapon == WEAPON_PARASOL) {
        ui_draw_art(ui, UI_ART_PARASOL, (Placement){.at = {at.x, at.y + 23}, .tint = tint});
    } else {
        ui_draw_art(ui, UI_ART_SLING, (Placement){.at = {at.x - 14, at.y + 22}, .tint = tint});
        ui_draw_art(ui, UI_ART_BUTTON, (Placement){.at = {at.x + 11, at.y + 14}, .scale = 0.6F});
        ui_draw_figures(ui, ui_format("%d", tableau->run.buttons).text,
                        (LabelStyle){{at.x + 11, at.y + 39},
                                     17,
                                     tableau->run.buttons ? COLOUR_INK : COLOUR_WIRE,
                                     ALIGN_CENTRE,
                                     30});
    }
    if (chosen)
        shape_frame(ui->canvas, (Rect){at.x - 29, at.y + 1, 58, 45}, 2, COLOUR_INK);
    int player = hud_state_player(state, ROLE_HERO);
    if (player != NO_PLAYER)
        ui_draw_key_within(
            ui,
            input_key_name(ui->input, player, weapon == WEAPON_SLING ? ACTION_SLING : ACTION_PARASOL).text,
            (Vec){at.x - 34, at.y + 52}, chosen ? COLOUR_MARIGOLD : COLOUR_BUFF, 64);
}

static void draw_inventory(const UiContext *ui, const Run *run)
{
    Vec at = {190, 99};
    for (int32_t item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        if (!run_has_item(run, item))
            continue;
        Vec size = sprite_size(ui->item_icons[item]);
        ui_draw_art_with_shadow(ui, ui->art[UI_ART_TAG], (Placement){.at = at});
        sprite_draw(ui->canvas, ui->item_icons[item],
                    (Placement){.at = {at.x, at.y + 24}, .scale = fminf(48 / size.x, 36 / size.y)});
        at.x += 62;
    }
}

static void draw_tricks(const UiContext *ui, const Run *run, bool understudys, Vec at)
{
    for (Trick trick = 0; trick < TRICK_SLOTS; trick++)
        if (run_has_trick(run, trick) && TRICK_TYPES[trick].for_understudy == understudys) {
            ui_draw_art_with_shadow(ui, ui->trick_icons[trick], (Placement){.at = at, .scale = 0.4F});
            at = vec_add(at, understudys ? (Vec){-40, 0} : (Vec){0, 40});
        }
}

static void draw_tansys_ticket(const Hud *hud, const UiContext *ui, const HudState *state)
{
    const Frame *frame = state->frame;
    draw_weapon(ui, state, WEAPON_PARASOL);
    draw_weapon(ui, state, WEAPON_SLING);
    draw_inventory(ui, &frame->tableau.run);
    draw_tricks(ui, &frame->tableau.run, false, (Vec){38, 192});
    ui_draw_art_with_shadow(ui, ui->art[UI_ART_TICKET], (Placement){.at = {16, 14}});
    float wince = fminf(1, hud->card - (float)frame->tableau.tansy.card);
    ui_draw_art(ui, UI_ART_PORTRAIT, (Placement){.at = {54 + roundf(wince * 2 * shudder(ui)), 51}});
    ui_draw_label(ui, TR("Card"), (LabelStyle){{102, 42}, 12, COLOUR_PLUM, ALIGN_LEFT, 41});
    ui_draw_label(ui, TR("Takes"), (LabelStyle){{102, 69}, 12, COLOUR_PLUM, ALIGN_LEFT, 46});
    draw_card(hud, ui, frame);
    draw_takes(ui, frame);
    ui_draw_figures(ui, ui_format_time(frame->tableau.run.earlier_ticks + frame->tableau.tick).text,
                    (LabelStyle){{287, 69}, 13, COLOUR_PLUM, ALIGN_RIGHT, 0});
}

static void draw_rosette(const Hud *hud, const UiContext *ui, const Frame *frame)
{
    enum { ARC_POINTS = 25 };
    const Tableau *tableau = &frame->tableau;
    float left =
        ((float)tableau->combo_until - frame_ticks(frame)) / (float)frame->rules.tuning->house.chain_ticks;
    if (tableau->multiplier < 2 || left <= 0)
        return;
    Vec centre = {764, 60};
    float scale = 1 + 0.3F * pulse(ui, hud->chained_at);
    ui_draw_art_with_shadow(ui, ui->art[UI_ART_ROSETTE], (Placement){.at = centre, .scale = scale});
    Vec arc[ARC_POINTS];
    for (int i = 0; i < ARC_POINTS; i++)
        arc[i] =
            vec_add(centre, vec_scaled(vec_heading(360 * fminf(left, 1) * (float)i / (ARC_POINTS - 1) - 90),
                                       20 * scale));
    shape_polyline(ui->canvas, arc, ARC_POINTS, 3.4F, COLOUR_GILT);
    ui_draw_figures(ui, ui_format("×%d", tableau->multiplier).text,
                    (LabelStyle){{centre.x, centre.y + 7}, 19, COLOUR_PAPER, ALIGN_CENTRE, 0});
}

// The streamer names a flourish. Between those, it gives the figure to beat in a double bill.
static void draw_streamer(const Hud *hud, const UiContext *ui, const MatchState *match)
{
    UiText words = hud->banner;
    float shown = ease(-ui_seconds_since(ui, hud->banner_until) * 5);
    if (shown == 0 && match->double_bill == SECOND_HALF) {
        words =
            ui_format(TR("%s to beat"), ui_format_number(match->seats[1 - match->hero_seat].applause).text);
        shown = 1;
    }
    if (shown == 0)
        return;
    float opacity = canvas_opacity(ui->canvas, 1);
    canvas_opacity(ui->canvas, opacity * shown);
    float width = ui_hints_width(ui, &(KeyHint){.text = words.text}, 1);
    ui_draw_ribbon(ui, rect_around((Vec){CENTRE_X, 112}, roundf(width) + 48, 30), COLOUR_PLUM);
    ui_draw_italic(ui, words.text, (LabelStyle){{CENTRE_X, 118}, 20, COLOUR_PAPER, ALIGN_CENTRE, 0});
    canvas_opacity(ui->canvas, opacity);
}

static void draw_jeers(const Hud *hud, const UiContext *ui, const Frame *frame)
{
    const HouseTuning *house = &frame->rules.tuning->house;
    float x = RIGHT_TICKET_X + roundf(4 * pulse(ui, hud->jeered_at) * shudder(ui));
    Rect gauge = {x + 60, 32, 112, 14};
    float share = clamp_float((float)frame->tableau.run.jeers / (float)house->curtain_jeers, 0, 1);
    float darts = gauge.width * (float)house->dart_jeers / (float)house->curtain_jeers;
    ui_draw_art_with_shadow(ui, ui->art[UI_ART_SMALL_TICKET], (Placement){.at = {x, 14}});
    ui_draw_label(ui, TR("Jeers"), (LabelStyle){{x + 15, 44}, 12, COLOUR_PLUM, ALIGN_LEFT, 42});
    shape_rect(ui->canvas, gauge, COLOUR_BUFF);
    shape_rect(ui->canvas, (Rect){gauge.x, gauge.y, gauge.width * share, gauge.height}, COLOUR_CORAL);
    for (int hatch = (int)darts; hatch < (int)gauge.width; hatch += 4)
        shape_rect(ui->canvas, (Rect){gauge.x + (float)hatch, gauge.y, 1, gauge.height},
                   colour_faded(COLOUR_INK, 0.35F));
    shape_frame(ui->canvas, gauge, 1, COLOUR_INK);
    ui_draw_art(ui, UI_ART_DART, (Placement){.at = {roundf(gauge.x + darts), 37}});
}

static void draw_applause(const Hud *hud, const UiContext *ui, const HudState *state)
{
    ui_draw_art_with_shadow(ui, ui->art[UI_ART_PLACARD], (Placement){.at = {CENTRE_X, 10}});
    ui_draw_label(ui, TR("Applause"), (LabelStyle){{CENTRE_X, 40}, 12, COLOUR_PLUM, ALIGN_CENTRE, 92});
    ui_draw_figures(ui, ui_format_number((int32_t)hud->applause).text,
                    (LabelStyle){{CENTRE_X, 76}, 34, COLOUR_INK, ALIGN_CENTRE, 140});
    draw_streamer(hud, ui, hud_state_match(state));
    draw_rosette(hud, ui, state->frame);
}

static void draw_cue_cards(const UiContext *ui, const Frame *frame, Vec at)
{
    const Glove *glove = &frame->tableau.glove;
    int32_t cap = glove_cue_cap(&frame->rules, &frame->tableau.run);
    float pitch = floorf(fminf(22, 92 / (float)cap));
    float refilled = (frame_ticks(frame) - (float)glove->refill_since) /
                     (float)glove_refill_ticks(&frame->rules, &frame->tableau.run);
    for (int32_t cue = 0; cue < cap; cue++) {
        Rect card = {at.x + pitch * (float)cue, at.y, pitch - 4, 20};
        if (cue < glove->cues) {
            shape_rect(ui->canvas, card, COLOUR_PLUM);
            ui_draw_sparkle(ui, rect_centre(card), 5, COLOUR_GILT);
        } else if (cue == glove->cues) {
            float height = card.height * clamp_float(refilled, 0, 1);
            shape_rect(ui->canvas, (Rect){card.x, card.y + card.height - height, card.width, height},
                       RGB(0xB57A96));
        }
        shape_frame(ui->canvas, card, 1, cue < glove->cues ? COLOUR_INK : COLOUR_FADED);
    }
}

// In place of the cues, while there is no glove.
static void draw_absence(const UiContext *ui, const HudState *state, Vec at)
{
    int32_t seat = role_seat(hud_state_match(state), ROLE_UNDERSTUDY);
    bool kept = state->online && state->roster->taken[seat];
    if (!kept && !state->invite_address[0])
        return;
    ui_draw_art_with_shadow(ui, ui->art[UI_ART_SMALL_TICKET], (Placement){.at = at});
    ui_draw_italic(ui, kept ? TR("A seat is kept for") : TR("A friend can join at"),
                   (LabelStyle){{at.x + 95, at.y + 22}, 16, COLOUR_PLUM, ALIGN_CENTRE, 160});
    ui_draw_figures(ui, kept ? seat_title(state, seat) : state->invite_address,
                    (LabelStyle){{at.x + 95, at.y + 37}, 13, COLOUR_INK, ALIGN_CENTRE, 160});
}

static void draw_cues(const Hud *hud, const UiContext *ui, const HudState *state)
{
    const Frame *frame = state->frame;
    float y = frame->tableau.match.act == ACT_REHEARSAL ? 14 : 68;
    float x = RIGHT_TICKET_X + roundf(4 * pulse(ui, hud->refused_at) * shudder(ui));
    if (!frame->tableau.glove.present) {
        draw_absence(ui, state, (Vec){x, y});
        return;
    }
    if (frame->tableau.match.act != ACT_REHEARSAL) {
        ui_draw_panel(ui, (Rect){RIGHT_TICKET_X + 66, y + 52, 118, 26},
                      colour_mix(COLOUR_CREAM, COLOUR_MARIGOLD, pulse(ui, hud->noticed_at)));
        ui_draw_label(ui, TR("Notices"),
                      (LabelStyle){{RIGHT_TICKET_X + 76, y + 70}, 12, COLOUR_PLUM, ALIGN_LEFT, 64});
        ui_draw_figures(ui, ui_format_number(frame->tableau.run.notices).text,
                        (LabelStyle){{RIGHT_TICKET_X + 175, y + 71}, 17, COLOUR_INK, ALIGN_RIGHT, 32});
        draw_tricks(ui, &frame->tableau.run, true, (Vec){RIGHT_TICKET_X + 42, y + 70});
    }
    ui_draw_art_with_shadow(ui, ui->art[UI_ART_SMALL_TICKET], (Placement){.at = {x, y}});
    shape_disc(ui->canvas, (Vec){x + 27, y + 25}, 16, COLOUR_PLUM);
    ui_draw_art(ui, UI_ART_GLOVE, (Placement){.at = {x + 27, y + 25}, .scale = 0.62F});
    ui_draw_label(ui, TR("Cues"), (LabelStyle){{x + 47, y + 30}, 12, COLOUR_PLUM, ALIGN_LEFT, 37});
    draw_cue_cards(ui, frame, (Vec){x + 88, y + 15});
}

void hud_draw_status_panels(const Hud *hud, const UiContext *ui, const HudState *state)
{
    const Frame *frame = state->frame;
    bool rehearsing = frame->tableau.match.act == ACT_REHEARSAL;
    if (!rehearsing) {
        const Actor *boss = hud_boss_in_view(frame);
        if (boss)
            hud_draw_boss_gauge(ui, frame, boss);
        else
            hud_draw_minimap(ui, frame);
        hud_begin_piece(ui, frame, (Vec){0, 0}, (Rect){0, 0, 310, 130});
        draw_tansys_ticket(hud, ui, state);
        hud_begin_piece(ui, frame, (Vec){CENTRE_X, 0}, (Rect){CENTRE_X - 130, 0, 280, 128});
        draw_applause(hud, ui, state);
    }
    hud_begin_piece(ui, frame, (Vec){CANVAS_WIDTH, 0},
                    (Rect){RIGHT_TICKET_X, 0, CANVAS_WIDTH - RIGHT_TICKET_X, 120});
    if (!rehearsing)
        draw_jeers(hud, ui, frame);
    draw_cues(hud, ui, state);
    hud_end_piece(ui);
}
