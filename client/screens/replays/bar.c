#include "screens/replays/bar.h"

#include "base/translation.h"
#include "screens/ui/display_names.h"

#define LINGER_SECONDS 4.0F

static const Rect BAR = {40, 606, 1200, 106};
static const Rect KNOBS[KNOB_COUNT] = {
    [KNOB_PAUSE] = {62, 626, 40, 40},   [KNOB_TRACK] = {176, 622, 566, 48},
    [KNOB_SLOWER] = {816, 630, 32, 32}, [KNOB_FASTER] = {904, 630, 32, 32},
    [KNOB_SEAT] = {952, 630, 218, 32},  [KNOB_LEAVE] = {1186, 630, 32, 32},
};

Knob bar_knob_at(Vec pointer)
{
    Knob knob = 0;
    while (knob < KNOB_COUNT && !rect_contains(rect_inset(KNOBS[knob], -6), pointer))
        knob++;
    return knob;
}

float bar_share_at(Vec pointer)
{
    return clamp_float((pointer.x - KNOBS[KNOB_TRACK].x) / KNOBS[KNOB_TRACK].width, 0, 1);
}

static Vec draw_round_knob(const UiContext *ui, Knob knob, Colour colour)
{
    Vec centre = rect_centre(KNOBS[knob]);
    shape_disc(ui->canvas, centre, KNOBS[knob].width / 2, COLOUR_INK);
    shape_disc(ui->canvas, centre, KNOBS[knob].width / 2 - 1.5F, colour);
    return centre;
}

static void draw_pause(const Transport *transport, const UiContext *ui)
{
    Vec at = draw_round_knob(ui, KNOB_PAUSE, COLOUR_TEAL);
    Vec arrow[] = {{at.x - 6, at.y - 10}, {at.x + 11, at.y}, {at.x - 6, at.y + 10}};
    if (transport->paused || transport_at_end(transport)) {
        shape_polygon(ui->canvas, arrow, COUNT_OF(arrow), COLOUR_PAPER);
        return;
    }
    shape_rect(ui->canvas, (Rect){at.x - 8, at.y - 9, 6, 18}, COLOUR_PAPER);
    shape_rect(ui->canvas, (Rect){at.x + 2, at.y - 9, 6, 18}, COLOUR_PAPER);
}

static float track_x(const Transport *transport, double seconds)
{
    return KNOBS[KNOB_TRACK].x + KNOBS[KNOB_TRACK].width * (float)(seconds / fmax(transport->length, 0.01));
}

static UiText clock_face(double seconds)
{
    return ui_format_time((int32_t)(seconds * TICKS_PER_SECOND));
}

static void draw_track(const Transport *transport, const UiContext *ui)
{
    Rect track = KNOBS[KNOB_TRACK];
    Rect groove = {track.x, track.y + 24, track.width, 8};
    float head = track_x(transport, transport->seconds);
    shape_rect(ui->canvas, rect_inset(groove, -1), COLOUR_INK);
    shape_rect(ui->canvas, groove, COLOUR_BUFF);
    shape_rect(ui->canvas, (Rect){groove.x, groove.y, head - groove.x, groove.height}, COLOUR_MARIGOLD);
    for (int32_t at = 0; at < transport->chapter_count; at++) {
        const Chapter *chapter = &transport->chapters[at];
        float x = track_x(transport, chapter->seconds);
        float room =
            track_x(transport, at + 1 < transport->chapter_count ? chapter[1].seconds : transport->length) -
            x;
        shape_rect(ui->canvas, (Rect){x, groove.y - 18, 1.5F, 26}, COLOUR_INK);
        if (room > 34)
            ui_draw_label(ui, stage_text(chapter->stage->heading.title),
                          (LabelStyle){{x + 5, groove.y - 9}, 13, COLOUR_PLUM, ALIGN_LEFT, room - 8});
    }
    shape_disc(ui->canvas, (Vec){head, groove.y + 4}, 9, COLOUR_INK);
    shape_disc(ui->canvas, (Vec){head, groove.y + 4}, 7.5F, COLOUR_CORAL);
    float baseline = groove.y + 10;
    ui_draw_figures(ui, clock_face(transport->seconds).text,
                    (LabelStyle){{track.x - 14, baseline}, 17, COLOUR_INK, ALIGN_RIGHT, 54});
    ui_draw_figures(ui, clock_face(transport->length).text,
                    (LabelStyle){{track.x + track.width + 14, baseline}, 17, COLOUR_INK, ALIGN_LEFT, 52});
}

static void draw_speed(const Transport *transport, const UiContext *ui)
{
    Vec slower = draw_round_knob(ui, KNOB_SLOWER, COLOUR_BUFF);
    Vec faster = draw_round_knob(ui, KNOB_FASTER, COLOUR_BUFF);
    shape_rect(ui->canvas, rect_around(slower, 14, 2), COLOUR_INK);
    shape_rect(ui->canvas, rect_around(faster, 14, 2), COLOUR_INK);
    shape_rect(ui->canvas, rect_around(faster, 2, 14), COLOUR_INK);
    float speed = transport_speed(transport);
    UiText words = speed >= 1 ? ui_format("×%d", (int)speed) : ui_format("×%s", speed < 0.5F ? "¼" : "½");
    ui_draw_figures(
        ui, words.text,
        (LabelStyle){{(slower.x + faster.x) / 2, slower.y + 7}, 20, COLOUR_PLUM, ALIGN_CENTRE, 52});
}

static void draw_seat_and_way_out(const Transport *transport, const UiContext *ui)
{
    Rect seat = KNOBS[KNOB_SEAT];
    bool hero = transport->role == ROLE_HERO;
    ui_draw_ribbon(ui, seat, hero ? COLOUR_TEAL : COLOUR_PLUM);
    ui_draw_italic(
        ui, hero ? TR("Tansy’s seat") : TR("The Understudy’s seat"),
        (LabelStyle){{rect_centre(seat).x, seat.y + 22}, 20, COLOUR_PAPER, ALIGN_CENTRE, seat.width - 36});
    Vec at = draw_round_knob(ui, KNOB_LEAVE, COLOUR_BUFF);
    shape_line(ui->canvas, (Vec){at.x - 6, at.y - 6}, (Vec){at.x + 6, at.y + 6}, 2, COLOUR_INK);
    shape_line(ui->canvas, (Vec){at.x - 6, at.y + 6}, (Vec){at.x + 6, at.y - 6}, 2, COLOUR_INK);
}

static void draw_keys(const Transport *transport, const UiContext *ui)
{
    const Input *input = ui->input;
    const char *choice = transport_at_end(transport) ? TR("again")
                         : transport->paused         ? TR("play")
                                                     : TR("pause");
    KeyHint hints[] = {
        {.key = input_confirm_key_name(input, 0), .text = choice},
        {input_key_name(input, 0, ACTION_LEFT), input_key_name(input, 0, ACTION_RIGHT), TR("seek")},
        {input_nav_key_name(input, 0, NAV_UP), input_nav_key_name(input, 0, NAV_DOWN), TR("speed")},
        {input_key_name(input, 0, ACTION_PARASOL), input_key_name(input, 0, ACTION_SLING), TR("seat")},
        {.key = input_nav_key_name(input, 0, NAV_BACK), .text = TR("leave")},
    };
    ui_draw_hints(ui, hints, COUNT_OF(hints), (Vec){CENTRE_X, BAR.y + 79}, COLOUR_INK);
}

void transport_draw(const Transport *transport, const UiContext *ui)
{
    float sunk = ease((transport->idle_for - LINGER_SECONDS) / 0.4F);
    if (sunk >= 1)
        return;
    Vec shift = canvas_shift(ui->canvas, (Vec){0, roundf(sunk * (CANVAS_HEIGHT - BAR.y + 4))});
    ui_draw_panel(ui, BAR, COLOUR_CREAM);
    draw_pause(transport, ui);
    draw_track(transport, ui);
    draw_speed(transport, ui);
    draw_seat_and_way_out(transport, ui);
    draw_keys(transport, ui);
    canvas_shift(ui->canvas, shift);
}
