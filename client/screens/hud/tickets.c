// The tickets, tags and placard along the top: what Tansy has, what the house thinks, and the cues.
#include "screens/hud/pieces.h"

#include "base/words.h"
#include "screens/kit/names.h"
#include "sim/glove.h"
#include "sim/tansy.h"

enum { RIGHT_TICKET_X = 1074, SECOND_HALF = 2 };

// From -1 to 1, or 0 for a player who wants nothing shaken.
static float shudder(const Kit *kit)
{
    return theatre_aids(kit->theatre)->no_shake ? 0 : sinf((float)kit->seconds * 55);
}

// 1 at the moment `at`, and 0 from a little later.
static float pulse(const Kit *kit, double at)
{
    return at > 0 ? 1 - ease(kit_since(kit, at) / 0.35F) : 0;
}

static void draw_card_pip(const Kit *kit, Rect pip, Colour line, Colour fill)
{
    for (int layer = 0; layer < 2; layer++, pip = rect_inset(pip, 1)) {
        float right = pip.x + pip.width;
        float bottom = pip.y + pip.height;
        Vec corners[] = {
            {pip.x, pip.y}, {right - 3, pip.y}, {right, pip.y + 3}, {right, bottom}, {pip.x, bottom}};
        shape_polygon(kit->canvas, corners, COUNT_OF(corners), layer ? fill : line);
    }
}

static void draw_card(const Hud *hud, const Kit *kit, const Frame *frame)
{
    int32_t full = tansy_full_card(&frame->rules, &frame->tableau.run);
    int32_t card = frame->tableau.tansy.card;
    float pitch = 144 / (float)full;
    float throb = theatre_aids(kit->theatre)->no_flashes ? 0 : sinf((float)kit->seconds * 7);
    Colour whole = card * 4 > full ? COLOUR_MARIGOLD : colour_mix(COLOUR_CORAL, COLOUR_GILT, throb);
    for (int32_t pip = 0; pip < full; pip++) {
        Colour lost = colour_mix(COLOUR_CREAM, COLOUR_WIRE, hud->card - (float)pip);
        // What is lost lies folded flat.
        float height = pip < card ? 16 : 5 + 11 * clamp_float(hud->card - (float)pip, 0, 1);
        draw_card_pip(
            kit, (Rect){roundf(146 + pitch * (float)pip), 45 - height, fmaxf(3, floorf(pitch) - 2), height},
            pip < card ? COLOUR_INK : COLOUR_FADED, pip < card ? whole : lost);
    }
}

static void draw_takes(const Kit *kit, const Frame *frame)
{
    int32_t takes = frame->tableau.run.takes;
    int32_t places = max_i32(takes, frame->rules.tuning->tansy.takes);
    for (int32_t take = 0; take < places; take++) {
        Placing star = {.at = {162 + (float)take * roundf(fminf(24, 120 / (float)places)), 64}};
        if (take >= takes) {
            star.form = FORM_SILHOUETTE;
            star.tint = COLOUR_BUFF;
        }
        print_art(kit, PRINT_STAR, star);
    }
}

static void draw_weapon(const Kit *kit, const Moment *moment, Weapon weapon)
{
    const Tableau *tableau = &moment->frame->tableau;
    bool chosen = tableau->tansy.weapon == (int32_t)weapon;
    Vec at = {weapon == WEAPON_SLING ? 122 : 54, chosen ? 104 : 99};
    Colour tint = chosen ? COLOUR_WHITE : RGB(0xC8BCAE);
    print_lifted(kit, kit->prints[PRINT_TAG], (Placing){.at = at, .tint = tint});
    if (weapon == WEAPON_PARASOL) {
        print_art(kit, PRINT_PARASOL, (Placing){.at = {at.x, at.y + 23}, .tint = tint});
    } else {
        print_art(kit, PRINT_SLING, (Placing){.at = {at.x - 14, at.y + 22}, .tint = tint});
        print_art(kit, PRINT_BUTTON, (Placing){.at = {at.x + 11, at.y + 14}, .scale = 0.6F});
        print_figures(kit, phrase("%d", tableau->run.buttons).text,
                      (Slug){{at.x + 11, at.y + 39},
                             17,
                             tableau->run.buttons ? COLOUR_INK : COLOUR_WIRE,
                             ALIGN_CENTRE,
                             30});
    }
    if (chosen)
        shape_frame(kit->canvas, (Rect){at.x - 29, at.y + 1, 58, 45}, 2, COLOUR_INK);
    int player = moment_player(moment, ROLE_HERO);
    if (player != NO_PLAYER)
        print_key_within(
            kit,
            input_key_name(kit->input, player, weapon == WEAPON_SLING ? ACTION_SLING : ACTION_PARASOL).text,
            (Vec){at.x - 34, at.y + 52}, chosen ? COLOUR_MARIGOLD : COLOUR_BUFF, 64);
}

static void draw_inventory(const Kit *kit, const Run *run)
{
    Vec at = {190, 99};
    for (int32_t item = ITEM_NONE + 1; item < ITEM_COUNT; item++) {
        if (!run_carries(run, item))
            continue;
        Vec size = art_size(kit->items[item]);
        print_lifted(kit, kit->prints[PRINT_TAG], (Placing){.at = at});
        art_draw(kit->canvas, kit->items[item],
                 (Placing){.at = {at.x, at.y + 24}, .scale = fminf(48 / size.x, 36 / size.y)});
        at.x += 62;
    }
}

static void draw_tricks(const Kit *kit, const Run *run, Trick first, Trick end, Vec at)
{
    for (Trick trick = first; trick < end; trick++)
        if (run_knows(run, trick)) {
            print_lifted(kit, kit->tricks[trick], (Placing){.at = at, .scale = 0.4F});
            at = vec_add(at, first == TRICK_LONG_GLIDE ? (Vec){0, 40} : (Vec){-40, 0});
        }
}

static void draw_tansys_ticket(const Hud *hud, const Kit *kit, const Moment *moment)
{
    const Frame *frame = moment->frame;
    draw_weapon(kit, moment, WEAPON_PARASOL);
    draw_weapon(kit, moment, WEAPON_SLING);
    draw_inventory(kit, &frame->tableau.run);
    draw_tricks(kit, &frame->tableau.run, TRICK_LONG_GLIDE, TRICK_QUICK_STUDY, (Vec){38, 192});
    print_lifted(kit, kit->prints[PRINT_TICKET], (Placing){.at = {16, 14}});
    float wince = fminf(1, hud->card - (float)frame->tableau.tansy.card);
    print_art(kit, PRINT_PORTRAIT, (Placing){.at = {54 + roundf(wince * 2 * shudder(kit)), 51}});
    print_label(kit, TR("Card"), (Slug){{102, 42}, 12, COLOUR_PLUM, ALIGN_LEFT, 41});
    print_label(kit, TR("Takes"), (Slug){{102, 69}, 12, COLOUR_PLUM, ALIGN_LEFT, 46});
    draw_card(hud, kit, frame);
    draw_takes(kit, frame);
    print_figures(kit, phrase_time(frame->tableau.run.earlier_ticks + frame->tableau.tick).text,
                  (Slug){{287, 69}, 13, COLOUR_PLUM, ALIGN_RIGHT, 0});
}

static void draw_rosette(const Hud *hud, const Kit *kit, const Frame *frame)
{
    enum { ARC_POINTS = 25 };
    const Tableau *tableau = &frame->tableau;
    float left =
        ((float)tableau->chain_until - frame_ticks(frame)) / (float)frame->rules.tuning->house.chain_ticks;
    if (tableau->multiplier < 2 || left <= 0)
        return;
    Vec centre = {764, 60};
    float scale = 1 + 0.3F * pulse(kit, hud->chained_at);
    print_lifted(kit, kit->prints[PRINT_ROSETTE], (Placing){.at = centre, .scale = scale});
    Vec arc[ARC_POINTS];
    for (int i = 0; i < ARC_POINTS; i++)
        arc[i] =
            vec_add(centre, vec_scaled(vec_heading(360 * fminf(left, 1) * (float)i / (ARC_POINTS - 1) - 90),
                                       20 * scale));
    shape_polyline(kit->canvas, arc, ARC_POINTS, 3.4F, COLOUR_GILT);
    print_figures(kit, phrase("×%d", tableau->multiplier).text,
                  (Slug){{centre.x, centre.y + 7}, 19, COLOUR_PAPER, ALIGN_CENTRE, 0});
}

// The streamer names a flourish. Between those, it gives the figure to beat in a double bill.
static void draw_streamer(const Hud *hud, const Kit *kit, const Bill *bill)
{
    Phrase words = hud->streamer;
    float shown = ease(-kit_since(kit, hud->streamer_until) * 5);
    if (shown == 0 && bill->double_bill == SECOND_HALF) {
        words = phrase(TR("%s to beat"), phrase_number(bill->seats[1 - bill->hero_seat].applause).text);
        shown = 1;
    }
    if (shown == 0)
        return;
    float opacity = canvas_opacity(kit->canvas, 1);
    canvas_opacity(kit->canvas, opacity * shown);
    float width = print_hints_width(kit, &(Hint){.words = words.text}, 1);
    print_ribbon(kit, rect_around((Vec){CENTRE_X, 112}, roundf(width) + 48, 30), COLOUR_PLUM);
    print_italic(kit, words.text, (Slug){{CENTRE_X, 118}, 20, COLOUR_PAPER, ALIGN_CENTRE, 0});
    canvas_opacity(kit->canvas, opacity);
}

static void draw_jeers(const Hud *hud, const Kit *kit, const Frame *frame)
{
    const HouseTuning *house = &frame->rules.tuning->house;
    float x = RIGHT_TICKET_X + roundf(4 * pulse(kit, hud->jeered_at) * shudder(kit));
    Rect gauge = {x + 60, 32, 112, 14};
    float share = clamp_float((float)frame->tableau.run.jeers / (float)house->curtain_jeers, 0, 1);
    float darts = gauge.width * (float)house->dart_jeers / (float)house->curtain_jeers;
    print_lifted(kit, kit->prints[PRINT_SMALL_TICKET], (Placing){.at = {x, 14}});
    print_label(kit, TR("Jeers"), (Slug){{x + 15, 44}, 12, COLOUR_PLUM, ALIGN_LEFT, 42});
    shape_rect(kit->canvas, gauge, COLOUR_BUFF);
    shape_rect(kit->canvas, (Rect){gauge.x, gauge.y, gauge.width * share, gauge.height}, COLOUR_CORAL);
    for (int hatch = (int)darts; hatch < (int)gauge.width; hatch += 4)
        shape_rect(kit->canvas, (Rect){gauge.x + (float)hatch, gauge.y, 1, gauge.height},
                   colour_faded(COLOUR_INK, 0.35F));
    shape_frame(kit->canvas, gauge, 1, COLOUR_INK);
    print_art(kit, PRINT_DART, (Placing){.at = {roundf(gauge.x + darts), 37}});
}

static void draw_applause(const Hud *hud, const Kit *kit, const Moment *moment)
{
    print_lifted(kit, kit->prints[PRINT_PLACARD], (Placing){.at = {CENTRE_X, 10}});
    print_label(kit, TR("Applause"), (Slug){{CENTRE_X, 40}, 12, COLOUR_PLUM, ALIGN_CENTRE, 92});
    print_figures(kit, phrase_number((int32_t)hud->applause).text,
                  (Slug){{CENTRE_X, 76}, 34, COLOUR_INK, ALIGN_CENTRE, 140});
    draw_streamer(hud, kit, moment_bill(moment));
    draw_rosette(hud, kit, moment->frame);
}

static void draw_cue_cards(const Kit *kit, const Frame *frame, Vec at)
{
    const Glove *glove = &frame->tableau.glove;
    int32_t cap = glove_cue_cap(&frame->rules, &frame->tableau.run);
    float pitch = floorf(fminf(22, 92 / (float)cap));
    float refilled = (frame_ticks(frame) - (float)glove->refill_since) /
                     (float)glove_refill_ticks(&frame->rules, &frame->tableau.run);
    for (int32_t cue = 0; cue < cap; cue++) {
        Rect card = {at.x + pitch * (float)cue, at.y, pitch - 4, 20};
        if (cue < glove->cues) {
            shape_rect(kit->canvas, card, COLOUR_PLUM);
            print_spark(kit, rect_centre(card), 5, COLOUR_GILT);
        } else if (cue == glove->cues) {
            float height = card.height * clamp_float(refilled, 0, 1);
            shape_rect(kit->canvas, (Rect){card.x, card.y + card.height - height, card.width, height},
                       RGB(0xB57A96));
        }
        shape_frame(kit->canvas, card, 1, cue < glove->cues ? COLOUR_INK : COLOUR_FADED);
    }
}

// In place of the cues, while there is no glove.
static void draw_absence(const Kit *kit, const Moment *moment, Vec at)
{
    int32_t seat = role_seat(moment_bill(moment), ROLE_UNDERSTUDY);
    bool kept = moment->shared && moment->company->taken[seat];
    if (!kept && !moment->invitation[0])
        return;
    print_lifted(kit, kit->prints[PRINT_SMALL_TICKET], (Placing){.at = at});
    print_italic(kit, kept ? TR("A seat is kept for") : TR("A friend can join at"),
                 (Slug){{at.x + 95, at.y + 22}, 16, COLOUR_PLUM, ALIGN_CENTRE, 160});
    print_figures(kit, kept ? seat_title(moment, seat) : moment->invitation,
                  (Slug){{at.x + 95, at.y + 37}, 13, COLOUR_INK, ALIGN_CENTRE, 160});
}

static void draw_cues(const Hud *hud, const Kit *kit, const Moment *moment)
{
    const Frame *frame = moment->frame;
    float y = frame->tableau.bill.act == ACT_REHEARSAL ? 14 : 68;
    float x = RIGHT_TICKET_X + roundf(4 * pulse(kit, hud->refused_at) * shudder(kit));
    if (!frame->tableau.glove.present) {
        draw_absence(kit, moment, (Vec){x, y});
        return;
    }
    if (frame->tableau.bill.act != ACT_REHEARSAL) {
        print_card(kit, (Rect){RIGHT_TICKET_X + 66, y + 52, 118, 26},
                   colour_mix(COLOUR_CREAM, COLOUR_MARIGOLD, pulse(kit, hud->noticed_at)));
        print_label(kit, TR("Notices"),
                    (Slug){{RIGHT_TICKET_X + 76, y + 70}, 12, COLOUR_PLUM, ALIGN_LEFT, 64});
        print_figures(kit, phrase_number(frame->tableau.run.notices).text,
                      (Slug){{RIGHT_TICKET_X + 175, y + 71}, 17, COLOUR_INK, ALIGN_RIGHT, 32});
        draw_tricks(kit, &frame->tableau.run, TRICK_QUICK_STUDY, TRICK_COUNT,
                    (Vec){RIGHT_TICKET_X + 42, y + 70});
    }
    print_lifted(kit, kit->prints[PRINT_SMALL_TICKET], (Placing){.at = {x, y}});
    shape_disc(kit->canvas, (Vec){x + 27, y + 25}, 16, COLOUR_PLUM);
    print_art(kit, PRINT_GLOVE, (Placing){.at = {x + 27, y + 25}, .scale = 0.62F});
    print_label(kit, TR("Cues"), (Slug){{x + 47, y + 30}, 12, COLOUR_PLUM, ALIGN_LEFT, 37});
    draw_cue_cards(kit, frame, (Vec){x + 88, y + 15});
}

void hud_draw_tickets(const Hud *hud, const Kit *kit, const Moment *moment)
{
    const Frame *frame = moment->frame;
    bool rehearsing = frame->tableau.bill.act == ACT_REHEARSAL;
    if (!rehearsing) {
        const Actor *boss = hud_boss_in_view(frame);
        if (boss)
            hud_draw_boss_gauge(kit, frame, boss);
        else
            hud_draw_strip(kit, frame);
        hud_begin_piece(kit, frame, (Vec){0, 0}, (Rect){0, 0, 310, 130});
        draw_tansys_ticket(hud, kit, moment);
        hud_begin_piece(kit, frame, (Vec){CENTRE_X, 0}, (Rect){CENTRE_X - 130, 0, 280, 128});
        draw_applause(hud, kit, moment);
    }
    hud_begin_piece(kit, frame, (Vec){CANVAS_WIDTH, 0},
                    (Rect){RIGHT_TICKET_X, 0, CANVAS_WIDTH - RIGHT_TICKET_X, 120});
    if (!rehearsing)
        draw_jeers(hud, kit, frame);
    draw_cues(hud, kit, moment);
    hud_end_piece(kit);
}
