// What can be heard, for a player who cannot hear it: warnings in words, and the beat.
#include "screens/hud/pieces.h"

#include "base/translation.h"

#include <string.h>

#define CAPTION_SECONDS 2.0
#define CAPTION_PAPER RGB(0x17101C)

// As far beyond the view as sounds carry.
enum { EARSHOT = 360, NEAR = 60, LOWEST_CAPTION_Y = 654, CAPTION_PITCH = 35 };

static const char *puppet_warning(const Cast *cast, const Event *event)
{
    static const char *const WARNINGS[BEHAVIOUR_COUNT] = {
        [BEHAVIOUR_CLACKER] = TR_LATER("A Clacker gapes"),
        [BEHAVIOUR_CORKER] = TR_LATER("A high fizz: duck"),
        [BEHAVIOUR_HOBBYHORSE] = TR_LATER("A Hobbyhorse paws"),
        [BEHAVIOUR_METRONOME] = TR_LATER("The Metronome counts in"),
        [BEHAVIOUR_MOON] = TR_LATER("The Moon’s rope slips"),
        [BEHAVIOUR_SANDBAG] = TR_LATER("A sandbag’s rope slips"),
    };
    if (event->subject < 0 || event->subject >= cast->count)
        return NULL;
    int32_t behaviour = cast->types[event->subject].behaviour;
    if (event->subject == cast->dart)
        return TR_LATER("The house raises a dart");
    if (behaviour == BEHAVIOUR_CORKER && event->value == AIM_LOW)
        return TR_LATER("A low fizz: jump");
    return WARNINGS[behaviour] ? WARNINGS[behaviour] : TR_LATER("A rumble");
}

static const char *machine_warning(int32_t kind)
{
    switch (kind) {
    case THING_TRAPDOOR:
        return TR_LATER("A trapdoor rattles");
    case THING_WIND:
        return TR_LATER("The wind is cranked");
    case THING_SANDBAG:
        return TR_LATER("A sandbag’s rope slips");
    default:
        return TR_LATER("A call bell rings");
    }
}

// In English; NULL for a sound that tells nothing more than the picture.
static const char *caption_of(const Frame *frame, const Event *event)
{
    switch (event->kind) {
    case EVENT_WARNING:
        return puppet_warning(frame->rules.cast, event);
    case EVENT_MACHINE_WARNING:
        return machine_warning(event->value);
    case EVENT_BOUQUET_THROWN:
        return TR_LATER("A bouquet is thrown");
    case EVENT_JEER:
        return TR_LATER("The house boos");
    case EVENT_FERRY_STARTED:
        return TR_LATER("The ferry casts off");
    case EVENT_FERRY_DOCKED:
        return TR_LATER("The ferry docks");
    default:
        return NULL;
    }
}

void hud_caption(Hud *hud, const UiContext *ui, const Frame *frame, const Event *event)
{
    const char *words = caption_of(frame, event);
    Point at = {PX(event->x), PX(event->y)};
    if (!words || !rect_contains(rect_inset(CANVAS_WHOLE, -EARSHOT), hud_map_to_canvas(frame, at)))
        return;
    Vec way = vec_sub(hud_map_to_canvas(frame, at), hud_map_to_canvas(frame, frame->tableau.tansy.body.at));
    const char *arrow = fabsf(way.x) > NEAR ? (way.x < 0 ? "◀" : "▶") : way.y < -2 * NEAR ? "▲" : "▼";
    // One that is up already stays where it is being read; otherwise the oldest gives way.
    Caption *place = hud->captions;
    for (Caption *caption = hud->captions; caption < hud->captions + CAPTION_CAP; caption++) {
        if (caption->words && strcmp(caption->words, words) == 0 && strcmp(caption->arrow, arrow) == 0) {
            place = caption;
            break;
        }
        if (fmax(caption->until, ui->seconds) < fmax(place->until, ui->seconds))
            place = caption;
    }
    *place = (Caption){words, arrow, ui->seconds + CAPTION_SECONDS};
}

static void draw_caption(const UiContext *ui, const Caption *caption, Vec centre)
{
    UiText line = strcmp(caption->arrow, "▶") == 0 ? ui_format("%s  %s", TR(caption->words), caption->arrow)
                                                   : ui_format("%s  %s", caption->arrow, TR(caption->words));
    TextStyle style = {.face = FACE_FIGURES, .size = 19, .fit = 560};
    ui_draw_panel(ui, rect_around(centre, text_width(ui->canvas, line.text, style) + 28, 32), CAPTION_PAPER);
    ui_draw_figures(
        ui, line.text,
        (LabelStyle){{centre.x, centre.y + 7}, style.size, COLOUR_WHITE, ALIGN_CENTRE, style.fit});
}

// False if there is none.
static bool draw_beat(const UiContext *ui, const Frame *frame)
{
    static const char *const MOVEMENTS[SECTION_COUNT] = {
        [SECTION_ANDANTE] = TR_LATER("Andante"),
        [SECTION_COUNT_IN] = TR_LATER("Counting in"),
        [SECTION_PRESTO] = TR_LATER("Presto"),
        [SECTION_FERMATA] = TR_LATER("Fermata"),
    };
    const Beat *beat = &frame->tableau.beat;
    if (beat->section <= SECTION_SILENT || beat->section >= SECTION_COUNT || beat->length_ticks <= 0)
        return false;
    Rect card = rect_around((Vec){CENTRE_X, LOWEST_CAPTION_Y + 1}, 330, 36);
    float y = rect_centre(card).y;
    float into = clamp_float((frame_ticks(frame) - (float)beat->since) / (float)beat->length_ticks, 0, 1);
    ui_draw_panel(ui, card, CAPTION_PAPER);
    ui_draw_figures(ui, TR(MOVEMENTS[beat->section]),
                    (LabelStyle){{card.x + 14, y + 7}, 19, COLOUR_WHITE, ALIGN_LEFT, 150});
    for (int count = 0; count < BEATS_PER_BAR; count++) {
        Vec at = {card.x + 192 + 36 * (float)count, y};
        float radius = count == 0 ? 13 : 9;
        shape_ring(ui->canvas, at, radius, 2, COLOUR_WHITE);
        if (count == beat->count % BEATS_PER_BAR)
            shape_disc(ui->canvas, at, radius + 4 * (1 - into), COLOUR_GILT);
    }
    return true;
}

void hud_draw_captions(const Hud *hud, const UiContext *ui, const Frame *frame)
{
    int lowest = LOWEST_CAPTION_Y - (draw_beat(ui, frame) ? CAPTION_PITCH : 0);
    for (int line = 0; line < CAPTION_CAP; line++)
        if (ui->seconds < hud->captions[line].until)
            draw_caption(ui, &hud->captions[line], (Vec){CENTRE_X, (float)(lowest - CAPTION_PITCH * line)});
}
