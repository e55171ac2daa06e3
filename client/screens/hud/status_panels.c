// The panels along the top: Tansy's health, lives and weapons; Applause and Jeers; the Understudy's cues.
#include "screens/hud/hud_private.h"

#include "base/translation.h"
#include "screens/overlays/duel_overlays.h"
#include "screens/overlays/overlays.h"
#include "screens/ui/display_names.h"
#include "sim/behaviour.h"
#include "sim/glove.h"
#include "sim/run.h"
#include "sim/tansy.h"

#define BANNER_SECONDS 1.8
#define TAKES_LEFT_SECONDS 1.8F

enum { RIGHT_PANEL_X = 1074, SECOND_HALF = 2 };

// ---- Updating

static UiText banner_text(const Frame *frame, const Event *event)
{
    static const struct {
        const char *text;
        bool is_advice; // to Tansy's player, so nobody else sees it
    } BANNERS[EVENT_KIND_COUNT] = {
        [EVENT_BOUNCE] = {TR_LATER("A bounce!"), false},
        [EVENT_CORK_DUCKED] = {TR_LATER("Cork ducked!"), false},
        [EVENT_CORK_JUMPED] = {TR_LATER("Cork jumped!"), false},
        [EVENT_OVATION] = {TR_LATER("An ovation!"), false},
        [EVENT_BOUQUET_CAUGHT] = {TR_LATER("Bouquet caught!"), false},
        [EVENT_SECRET] = {TR_LATER("A secret!"), false},
        [EVENT_CHALK_MARK] = {TR_LATER("On her chalk mark"), false},
        [EVENT_JEER] = {TR_LATER("Shame! It was harmless!"), false},
        [EVENT_ACT_CLEARED] = {TR_LATER("Bravo!"), false},
        [EVENT_COLLISION] = {TR_LATER("Two at once!"), false},
        [EVENT_FIGHT_WON] = {TR_LATER("Bravo!"), false},
        [EVENT_SLING_EMPTY] = {TR_LATER("No buttons left"), true},
        [EVENT_FERRY_STALLED] = {TR_LATER("Clear the crank!"), true},
        [EVENT_RUN_DOWN] = {TR_LATER("It has wound down: strike its key!"), true},
    };
    const Level *level = frame->rules.level;
    if (event->kind == EVENT_ACTOR_FELL && event->value > 0)
        return ui_format("%s", TR("Down the trap!"));
    if (event->kind == EVENT_PICKUP && event->value == PICKUP_ITEM && event->subject >= 0 &&
        event->subject < level->thing_count)
        return ui_format(TR("She has %s"), item_title(level->things[event->subject].item));
    if (event->kind == EVENT_FIGHT_BEGAN && event->subject == frame->tableau.fight.piece)
        return ui_format("%s", set_piece_title(level, event->subject));
    int32_t wave = event->kind == EVENT_WAVE && frame->tableau.fight.piece != NO_THING
                       ? set_piece_waves_up_to(frame, event->value)
                       : 0;
    if (wave > 1)
        return ui_format(TR("Wave %d"), wave);
    const char *opening = event->kind == EVENT_RUN_DOWN
                              ? behaviour_of(&frame->rules.cast->types[event->subject])->text.opening
                              : NULL;
    const char *text = opening ? opening : BANNERS[event->kind].text;
    bool shown = text && (!BANNERS[event->kind].is_advice || frame_shows_role(frame, ROLE_HERO));
    return ui_format("%s", shown ? TR(text) : "");
}

static void handle_event(StatusPanels *status, const UiContext *ui, const Frame *frame, const Event *event)
{
    UiText text = banner_text(frame, event);
    if (text.text[0]) {
        status->banner = text;
        status->banner_until = ui->seconds + BANNER_SECONDS;
    }
    switch (event->kind) {
    case EVENT_BOUNCE:
    case EVENT_CORK_DUCKED:
    case EVENT_CORK_JUMPED:
    case EVENT_ACTOR_FELL:
        status->chained_at = ui->seconds;
        break;
    case EVENT_NEW_TAKE:
        status->new_take_at = ui->seconds;
        break;
    case EVENT_JEER:
        status->jeered_at = ui->seconds;
        break;
    case EVENT_CUE_REFUSED:
        status->cue_refused_at = ui->seconds;
        break;
    case EVENT_NOTICE:
        status->notice_earned_at = ui->seconds;
        break;
    default:
        break;
    }
}

void status_panels_update(StatusPanels *status, const UiContext *ui, const Frame *frame,
                          float elapsed_seconds)
{
    float applause = (float)frame->tableau.run.applause;
    float eased = mix_float(status->applause, applause, 1 - expf(-9 * elapsed_seconds));
    status->applause = fminf(applause, eased + 60 * elapsed_seconds);
    status->card = fmaxf((float)frame->tableau.tansy.card, status->card - 4 * elapsed_seconds);
    for (int i = 0; i < frame->event_count; i++)
        handle_event(status, ui, frame, &frame->events[i]);
}

// ---- Drawing

// From -1 to 1, or 0 if the settings turn shaking off.
static float shake(const UiContext *ui)
{
    return stage_renderer_options(ui->stage_renderer)->no_shake ? 0 : sinf((float)ui->seconds * 55);
}

// 1 at the time `at`, falling to 0 soon after.
static float pulse(const UiContext *ui, double at)
{
    return at > 0 ? 1 - ease(ui_seconds_since(ui, at) / 0.35F) : 0;
}

static void draw_health_pip(const UiContext *ui, Rect pip, Colour line, Colour fill)
{
    for (int layer = 0; layer < 2; layer++, pip = rect_inset(pip, 1)) {
        float right = pip.x + pip.width;
        float bottom = pip.y + pip.height;
        Vec corners[] = {
            {pip.x, pip.y}, {right - 3, pip.y}, {right, pip.y + 3}, {right, bottom}, {pip.x, bottom}};
        shape_polygon(ui->canvas, corners, COUNT_OF(corners), layer ? fill : line);
    }
}

static void draw_health(const StatusPanels *status, const UiContext *ui, const Frame *frame)
{
    int32_t full = tansy_full_card(&frame->rules, &frame->tableau.run);
    int32_t card = frame->tableau.tansy.card;
    float spacing = 144 / (float)full;
    float throb = stage_renderer_options(ui->stage_renderer)->no_flashes ? 0 : sinf((float)ui->seconds * 7);
    Colour whole = card * 4 > full ? COLOUR_MARIGOLD : colour_mix(COLOUR_CORAL, COLOUR_GILT, throb);
    for (int32_t pip = 0; pip < full; pip++) {
        Colour lost = colour_mix(COLOUR_CREAM, COLOUR_WIRE, status->card - (float)pip);
        // A lost point of health shrinks to a stub.
        float height = pip < card ? 16 : 5 + 11 * clamp_float(status->card - (float)pip, 0, 1);
        draw_health_pip(
            ui,
            (Rect){roundf(146 + spacing * (float)pip), 45 - height, fmaxf(3, floorf(spacing) - 2), height},
            pip < card ? COLOUR_INK : COLOUR_FADED, pip < card ? whole : lost);
    }
}

static void draw_unlimited_takes(const UiContext *ui)
{
    ui_draw_art(ui, UI_ART_STAR, (Placement){.at = {162, 64}});
    for (int loop = 0; loop < 2; loop++)
        shape_ring(ui->canvas, (Vec){(float)(187 + loop * 12), 65}, 6, 2.5F, COLOUR_PLUM);
}

static void draw_takes(const UiContext *ui, const Frame *frame)
{
    if (run_has_unlimited_takes(&frame->rules, &frame->tableau)) {
        draw_unlimited_takes(ui);
        return;
    }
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

static void draw_tricks(const UiContext *ui, const Run *run, bool for_understudy, Vec at)
{
    for (Trick trick = 0; trick < TRICK_SLOTS; trick++)
        if (run_has_trick(run, trick) && TRICK_TYPES[trick].for_understudy == for_understudy) {
            ui_draw_art_with_shadow(ui, ui->trick_icons[trick], (Placement){.at = at, .scale = 0.4F});
            at = vec_add(at, for_understudy ? (Vec){-40, 0} : (Vec){0, 40});
        }
}

static void draw_hero_panel(const StatusPanels *status, const UiContext *ui, const HudState *state)
{
    const Frame *frame = state->frame;
    draw_weapon(ui, state, WEAPON_PARASOL);
    draw_weapon(ui, state, WEAPON_SLING);
    draw_inventory(ui, &frame->tableau.run);
    draw_tricks(ui, &frame->tableau.run, false, (Vec){38, 192});
    ui_draw_art_with_shadow(ui, ui->art[UI_ART_TICKET], (Placement){.at = {16, 14}});
    float hurt = fminf(1, status->card - (float)frame->tableau.tansy.card);
    ui_draw_art(ui, UI_ART_PORTRAIT, (Placement){.at = {54 + roundf(hurt * 2 * shake(ui)), 51}});
    ui_draw_label(ui, TR("Card"), (LabelStyle){{102, 42}, 12, COLOUR_PLUM, ALIGN_LEFT, 41});
    draw_health(status, ui, frame);
    if (match_is_duel(&frame->tableau.match)) {
        ui_draw_figures(ui, duel_progress_text(state).text,
                        (LabelStyle){{102, 69}, 13, COLOUR_PLUM, ALIGN_LEFT, 186});
        return;
    }
    ui_draw_label(ui, TR("Takes"), (LabelStyle){{102, 69}, 12, COLOUR_PLUM, ALIGN_LEFT, 46});
    draw_takes(ui, frame);
    ui_draw_figures(ui, ui_format_time(frame->tableau.run.earlier_ticks + frame->tableau.tick).text,
                    (LabelStyle){{287, 69}, 13, COLOUR_PLUM, ALIGN_RIGHT, 0});
}

static void draw_multiplier(const StatusPanels *status, const UiContext *ui, const Frame *frame)
{
    enum { ARC_POINTS = 25 };
    const Tableau *tableau = &frame->tableau;
    float left =
        ((float)tableau->combo_until - frame_ticks(frame)) / (float)frame->rules.tuning->house.chain_ticks;
    if (tableau->multiplier < 2 || left <= 0)
        return;
    Vec centre = {764, 60};
    float scale = 1 + 0.3F * pulse(ui, status->chained_at);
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

// Between events, the second half of a double bill shows the score to beat here.
static void draw_banner(const StatusPanels *status, const UiContext *ui, const Tableau *tableau)
{
    UiText text = status->banner;
    float shown = ease(-ui_seconds_since(ui, status->banner_until) * 5);
    if (shown == 0 && tableau->match.double_bill == SECOND_HALF) {
        text = ui_format(TR("%s to beat"), ui_format_number(double_bill_mark_to_beat(tableau)).text);
        shown = 1;
    }
    if (shown == 0)
        return;
    float opacity = canvas_opacity(ui->canvas, 1);
    canvas_opacity(ui->canvas, opacity * shown);
    float width = ui_hints_width(ui, &(KeyHint){.text = text.text}, 1);
    ui_draw_ribbon(ui, rect_around((Vec){CENTRE_X, 112}, roundf(width) + 48, 30), COLOUR_PLUM);
    ui_draw_italic(ui, text.text, (LabelStyle){{CENTRE_X, 118}, 20, COLOUR_PAPER, ALIGN_CENTRE, 0});
    canvas_opacity(ui->canvas, opacity);
}

// Few duel stages have anything to jeer at.
static bool shows_jeers(const Tableau *tableau)
{
    return tableau->match.act != ACT_REHEARSAL && (!match_is_duel(&tableau->match) || tableau->run.jeers > 0);
}

static void draw_jeers(const StatusPanels *status, const UiContext *ui, const Frame *frame)
{
    const HouseTuning *house = &frame->rules.tuning->house;
    float x = RIGHT_PANEL_X + roundf(4 * pulse(ui, status->jeered_at) * shake(ui));
    Rect gauge = {x + 60, 32, 112, 14};
    float share = clamp_float((float)frame->tableau.run.jeers / (float)house->curtain_jeers, 0, 1);
    float darts = gauge.width * (float)house->dart_jeers / (float)house->curtain_jeers;
    ui_draw_art_with_shadow(ui, ui->art[UI_ART_SMALL_TICKET], (Placement){.at = {x, 14}});
    ui_draw_label(ui, TR("Jeers"), (LabelStyle){{x + 15, 44}, 12, COLOUR_PLUM, ALIGN_LEFT, 42});
    shape_rect(ui->canvas, (Rect){gauge.x, gauge.y, gauge.width * share, gauge.height}, COLOUR_CORAL);
    shape_frame(ui->canvas, gauge, 1, COLOUR_INK);
    // In an empty gauge, the mark where darts begin would pass for its level.
    if (frame->tableau.run.jeers == 0)
        return;
    shape_rect(ui->canvas, (Rect){roundf(gauge.x + darts), gauge.y, 1, gauge.height}, COLOUR_FADED);
    bool throwing = frame->tableau.run.jeers >= house->dart_jeers;
    ui_draw_art(ui, UI_ART_DART,
                (Placement){.at = {roundf(gauge.x + darts), 37}, .fade = throwing ? 0 : 0.65F});
}

static void draw_applause(const StatusPanels *status, const UiContext *ui, const HudState *state)
{
    ui_draw_art_with_shadow(ui, ui->art[UI_ART_PLACARD], (Placement){.at = {CENTRE_X, 10}});
    ui_draw_label(ui, TR("Applause"), (LabelStyle){{CENTRE_X, 40}, 12, COLOUR_PLUM, ALIGN_CENTRE, 92});
    ui_draw_figures(ui, ui_format_number((int32_t)status->applause).text,
                    (LabelStyle){{CENTRE_X, 76}, 34, COLOUR_INK, ALIGN_CENTRE, 140});
    draw_banner(status, ui, &state->frame->tableau);
    draw_multiplier(status, ui, state->frame);
}

static void draw_score(const StatusPanels *status, const UiContext *ui, const HudState *state)
{
    if (!match_is_duel(hud_state_match(state))) {
        hud_begin_fading_panel(ui, state->frame, (Vec){CENTRE_X, 0}, (Rect){CENTRE_X - 130, 0, 280, 128});
        draw_applause(status, ui, state);
        return;
    }
    // It is too wide to be magnified.
    hud_end_panel(ui);
    canvas_opacity(ui->canvas, hud_opacity_over(state->frame, (Rect){CENTRE_X - 280, 0, 560, 128}));
    duel_scoreboard_draw(ui, state, ui->seconds < status->banner_until ? status->banner.text : "");
}

void cue_icon_draw(const UiContext *ui, Rect icon)
{
    shape_rect(ui->canvas, icon, COLOUR_PLUM);
    shape_frame(ui->canvas, icon, 1, COLOUR_CREAM);
    ui_draw_sparkle(ui, rect_centre(icon), 5, COLOUR_GILT);
}

static void draw_cue_icons(const UiContext *ui, const Frame *frame, Vec at)
{
    const Glove *glove = &frame->tableau.glove;
    int32_t cap = glove_cue_cap(&frame->rules, &frame->tableau.run);
    float spacing = floorf(fminf(22, 92 / (float)cap));
    float refilled = (frame_ticks(frame) - (float)glove->refill_since) /
                     (float)glove_refill_ticks(&frame->rules, &frame->tableau.run);
    for (int32_t cue = 0; cue < cap; cue++) {
        Rect icon = {at.x + spacing * (float)cue, at.y, spacing - 4, 20};
        if (cue < glove->cues) {
            cue_icon_draw(ui, icon);
        } else if (cue == glove->cues) {
            float height = icon.height * clamp_float(refilled, 0, 1);
            shape_rect(ui->canvas, (Rect){icon.x, icon.y + icon.height - height, icon.width, height},
                       RGB(0xB57A96));
        }
        shape_frame(ui->canvas, icon, 1, cue < glove->cues ? COLOUR_INK : COLOUR_FADED);
    }
}

// In place of the cues, while there is no glove.
static void draw_empty_seat(const UiContext *ui, const HudState *state, Vec at)
{
    int32_t seat = role_seat(hud_state_match(state), ROLE_UNDERSTUDY);
    bool reserved = state->online && state->roster->taken[seat];
    if (!reserved && !state->invite_address[0])
        return;
    ui_draw_art_with_shadow(ui, ui->art[UI_ART_SMALL_TICKET], (Placement){.at = at});
    ui_draw_italic(ui, reserved ? TR("Seat reserved for") : ui_join_caption(state->invite_address),
                   (LabelStyle){{at.x + 95, at.y + 22}, 16, COLOUR_PLUM, ALIGN_CENTRE, 160});
    ui_draw_figures(ui, reserved ? seat_title(state, seat) : state->invite_address,
                    (LabelStyle){{at.x + 95, at.y + 37}, 13, COLOUR_INK, ALIGN_CENTRE, 160});
}

static void draw_cues(const StatusPanels *status, const UiContext *ui, const HudState *state)
{
    const Frame *frame = state->frame;
    bool is_duel = match_is_duel(&frame->tableau.match); // which Notices do not decide
    float y = shows_jeers(&frame->tableau) ? 68 : 14;
    float x = RIGHT_PANEL_X + roundf(4 * pulse(ui, status->cue_refused_at) * shake(ui));
    if (!glove_has_player(&frame->tableau.glove)) {
        draw_empty_seat(ui, state, (Vec){x, y});
        return;
    }
    if (frame->tableau.match.act != ACT_REHEARSAL && !is_duel) {
        ui_draw_panel(ui, (Rect){RIGHT_PANEL_X + 66, y + 52, 118, 26},
                      colour_mix(COLOUR_CREAM, COLOUR_MARIGOLD, pulse(ui, status->notice_earned_at)));
        ui_draw_label(ui, TR("Notices"),
                      (LabelStyle){{RIGHT_PANEL_X + 76, y + 70}, 12, COLOUR_PLUM, ALIGN_LEFT, 64});
        ui_draw_figures(ui, ui_format_number(frame->tableau.run.notices).text,
                        (LabelStyle){{RIGHT_PANEL_X + 175, y + 71}, 17, COLOUR_INK, ALIGN_RIGHT, 32});
        draw_tricks(ui, &frame->tableau.run, true, (Vec){RIGHT_PANEL_X + 42, y + 70});
    }
    ui_draw_art_with_shadow(ui, ui->art[UI_ART_SMALL_TICKET], (Placement){.at = {x, y}});
    shape_disc(ui->canvas, (Vec){x + 27, y + 25}, 16, COLOUR_PLUM);
    ui_draw_art(ui, UI_ART_GLOVE, (Placement){.at = {x + 27, y + 25}, .scale = 0.62F});
    ui_draw_label(ui, TR("Cues"), (LabelStyle){{x + 47, y + 30}, 12, COLOUR_PLUM, ALIGN_LEFT, 37});
    draw_cue_icons(ui, frame, (Vec){x + 88, y + 15});
}

void status_panels_draw_takes_left(const StatusPanels *status, const UiContext *ui, const Frame *frame)
{
    float seconds_left = TAKES_LEFT_SECONDS - ui_seconds_since(ui, status->new_take_at);
    if (status->new_take_at == 0 || seconds_left <= 0 || frame->tableau.match.act == ACT_REHEARSAL ||
        match_is_duel(&frame->tableau.match))
        return;
    int32_t takes = frame->tableau.run.takes;
    UiText text = takes > 1 ? ui_format(TR("%d takes left"), takes) : ui_format("%s", TR("Last take!"));
    if (run_has_unlimited_takes(&frame->rules, &frame->tableau))
        text = ui_format(TR("Take %d"), stage_result(&frame->tableau).takes_lost + 1);
    float opacity = canvas_opacity(ui->canvas, ease(seconds_left * 4));
    ui_draw_panel(ui, rect_around((Vec){CENTRE_X, 262}, 420, 78), takes > 1 ? COLOUR_CREAM : COLOUR_WARNING);
    ui_draw_label(ui, text.text, (LabelStyle){{CENTRE_X, 274}, 38, COLOUR_PLUM, ALIGN_CENTRE, 370});
    canvas_opacity(ui->canvas, opacity);
}

// A duel's stage is one screen, and needs no map.
static void draw_bottom_strip(const UiContext *ui, const Frame *frame)
{
    const MatchState *match = &frame->tableau.match;
    if (match->phase == PHASE_CASTING || set_piece_gauge_draw(ui, frame) || match->act == ACT_REHEARSAL)
        return;
    movement_title_draw(ui, frame);
    if (!boss_gauge_draw(ui, frame) && !match_is_duel(match))
        minimap_draw(ui, frame);
}

void hud_draw_status_panels(const Hud *hud, const UiContext *ui, const HudState *state)
{
    const StatusPanels *status = &hud->status;
    const Frame *frame = state->frame;
    Rect right_corner = {RIGHT_PANEL_X, 0, CANVAS_WIDTH - RIGHT_PANEL_X, 120};
    draw_bottom_strip(ui, frame);
    if (frame->tableau.match.act == ACT_REHEARSAL) {
        // The checklist leaves it no room to be magnified.
        canvas_opacity(ui->canvas, hud_opacity_over(frame, right_corner));
    } else {
        hud_begin_fading_panel(ui, frame, (Vec){0, 0}, (Rect){0, 0, 310, 130});
        draw_hero_panel(status, ui, state);
        draw_score(status, ui, state);
        hud_begin_fading_panel(ui, frame, (Vec){CANVAS_WIDTH, 0}, right_corner);
        if (shows_jeers(&frame->tableau))
            draw_jeers(status, ui, frame);
    }
    draw_cues(status, ui, state);
    hud_end_panel(ui);
}
