// Captions, for a player who cannot hear: each warning sound as text, and the music's beat.
#include "screens/hud/hud_private.h"

#include "base/translation.h"
#include "sim/behaviour.h"

#include <string.h>

#define CAPTION_SECONDS 2.0
#define CAPTION_BACKGROUND RGB(0x17101C)

// EARSHOT is how far beyond the view sounds carry, in pixels.
enum { EARSHOT = 360, NEAR = 60 };

// A missile that gives a warning of its own is a move of the boss that sends it.
static const char *sender_caption(const Cast *cast, int32_t missile)
{
    for (const ActorType *type = cast->types; type < cast->types + cast->count; type++)
        if (type->boss && (type->sends == missile || type->second_sends == missile))
            return behaviour_of(type)->text.captions[type->sends == missile ? AIM_LOW : AIM_SECOND];
    return NULL;
}

static const char *actor_warning_text(const Cast *cast, const Event *event)
{
    if (event->subject < 0 || event->subject >= cast->count)
        return NULL;
    if (event->subject == cast->dart)
        return TR_LATER("The audience raises a dart");
    const char *const *captions = behaviour_of(&cast->types[event->subject])->text.captions;
    if (event->value >= 0 && event->value < AIM_COUNT && captions[event->value])
        return captions[event->value];
    const char *caption = captions[AIM_HIGH] ? captions[AIM_HIGH] : sender_caption(cast, event->subject);
    return caption ? caption : TR_LATER("A rumble");
}

static const char *machine_warning_text(int32_t kind)
{
    const char *caption = kind >= 0 ? machine_of(kind)->text.caption : NULL;
    return caption ? caption : TR_LATER("A rumble");
}

static const char *spring_text(const Level *level, int32_t thing)
{
    bool is_pear = thing >= 0 && thing < level->thing_count && machine_at(level, thing)->spring_needs_bounce;
    return is_pear ? NULL : TR_LATER("A drum booms");
}

// Untranslated. NULL for a sound that adds nothing to the picture.
static const char *caption_text(const Frame *frame, const Event *event)
{
    switch (event->kind) {
    case EVENT_WARNING:
        return actor_warning_text(frame->rules.cast, event);
    case EVENT_MACHINE_WARNING:
        return machine_warning_text(event->value);
    case EVENT_BOUQUET_THROWN:
        return TR_LATER("A bouquet is thrown");
    case EVENT_JEER:
        return TR_LATER("The audience boos");
    case EVENT_FERRY_STARTED:
        return TR_LATER("The ferry casts off");
    case EVENT_FERRY_DOCKED:
        return TR_LATER("The ferry docks");
    case EVENT_HOOKED:
        return TR_LATER("The crook catches a ring");
    case EVENT_FEINT:
        return TR_LATER("A feint: no attack");
    case EVENT_GUARDED:
        return TR_LATER("A guard takes the blow");
    case EVENT_SLAM:
        return frame->rules.cast->types[event->subject].boss ? TR_LATER("A thud")
                                                             : TR_LATER("A thud, and a ripple: jump");
    case EVENT_SPRUNG:
        return spring_text(frame->rules.level, event->subject);
    case EVENT_TORN:
        return TR_LATER("Paper tears");
    case EVENT_TANGLED:
        return TR_LATER("A bow tangles her");
    case EVENT_BOOED:
        return TR_LATER("A puppet is booed off");
    case EVENT_MOVEMENT:
        return event->value == MOVEMENT_THIRD ? TR_LATER("The theatre creaks, and falls")
                                              : TR_LATER("A baton taps");
    case EVENT_FIGHT_BEGAN:
        return TR_LATER("The curtains close");
    case EVENT_WAVE:
        return TR_LATER("Puppets come on");
    case EVENT_FIGHT_WON:
        return TR_LATER("The curtains open");
    default:
        return NULL;
    }
}

static void add_caption(Caption captions[CAPTION_CAP], const UiContext *ui, const Frame *frame,
                        const Event *event)
{
    const char *text = caption_text(frame, event);
    Point at = {PX(event->x), PX(event->y)};
    if (!text || !rect_contains(rect_inset(CANVAS_WHOLE, -EARSHOT), hud_map_to_canvas(frame, at)))
        return;
    Vec offset =
        vec_sub(hud_map_to_canvas(frame, at), hud_map_to_canvas(frame, frame->tableau.tansy.body.at));
    const char *arrow = fabsf(offset.x) > NEAR ? (offset.x < 0 ? "◀" : "▶")
                        : offset.y < -2 * NEAR ? "▲"
                                               : "▼";
    // A caption that is already shown keeps its line; a new one replaces the oldest.
    Caption *slot = captions;
    for (Caption *caption = captions; caption < captions + CAPTION_CAP; caption++) {
        if (caption->text && strcmp(caption->text, text) == 0 && strcmp(caption->arrow, arrow) == 0) {
            slot = caption;
            break;
        }
        if (fmax(caption->until, ui->seconds) < fmax(slot->until, ui->seconds))
            slot = caption;
    }
    *slot = (Caption){text, arrow, ui->seconds + CAPTION_SECONDS};
}

void captions_update(Caption captions[CAPTION_CAP], const UiContext *ui, const Frame *frame)
{
    for (int i = 0; i < frame->event_count; i++)
        add_caption(captions, ui, frame, &frame->events[i]);
}

static void draw_caption(const UiContext *ui, const Caption *caption, Vec centre)
{
    UiText line = strcmp(caption->arrow, "▶") == 0 ? ui_format("%s  %s", TR(caption->text), caption->arrow)
                                                   : ui_format("%s  %s", caption->arrow, TR(caption->text));
    TextStyle style = {.face = FACE_FIGURES, .size = 19, .fit = 488};
    ui_draw_panel(ui, rect_around(centre, text_width(ui->canvas, line.text, style) + 28, 30),
                  CAPTION_BACKGROUND);
    ui_draw_figures(
        ui, line.text,
        (LabelStyle){{centre.x, centre.y + 7}, style.size, COLOUR_WHITE, ALIGN_CENTRE, style.fit});
}

static void draw_beat(const UiContext *ui, const Frame *frame, MessageStack *stack)
{
    static const char *const SECTION_TITLES[SECTION_COUNT] = {
        [SECTION_ANDANTE] = TR_LATER("Andante"),
        [SECTION_COUNT_IN] = TR_LATER("Counting in"),
        [SECTION_PRESTO] = TR_LATER("Presto"),
        [SECTION_FERMATA] = TR_LATER("Fermata"),
    };
    const Beat *beat = &frame->tableau.beat;
    Rect room;
    if (beat->section <= SECTION_SILENT || beat->section >= SECTION_COUNT || beat->length_ticks <= 0 ||
        !message_stack_take(stack, 1, &room))
        return;
    Rect panel = rect_around(rect_centre(room), 330, room.height);
    float y = rect_centre(panel).y;
    float progress = clamp_float((frame_ticks(frame) - (float)beat->since) / (float)beat->length_ticks, 0, 1);
    ui_draw_panel(ui, panel, CAPTION_BACKGROUND);
    ui_draw_figures(ui, TR(SECTION_TITLES[beat->section]),
                    (LabelStyle){{panel.x + 14, y + 7}, 19, COLOUR_WHITE, ALIGN_LEFT, 150});
    for (int count = 0; count < BEATS_PER_BAR; count++) {
        Vec at = {panel.x + 192 + 36 * (float)count, y};
        float radius = count == 0 ? 11 : 8;
        shape_ring(ui->canvas, at, radius, 2, COLOUR_WHITE);
        if (count == beat->count % BEATS_PER_BAR)
            shape_disc(ui->canvas, at, radius + 4 * (1 - progress), COLOUR_GILT);
    }
}

// Each keeps its line while there are enough. With fewer, the oldest are left out.
void captions_draw(const Caption captions[CAPTION_CAP], const UiContext *ui, const Frame *frame,
                   MessageStack *stack)
{
    draw_beat(ui, frame, stack);
    Rect rooms[CAPTION_CAP];
    int lines = 0;
    while (lines < CAPTION_CAP && message_stack_take(stack, 1, &rooms[lines]))
        lines++;
    for (int index = 0, line = 0; index < CAPTION_CAP; index++) {
        int newer = 0;
        for (int other = 0; other < CAPTION_CAP; other++)
            newer += captions[other].until > captions[index].until ||
                     (captions[other].until == captions[index].until && other < index);
        if (newer >= lines)
            continue;
        Rect room = rooms[line++];
        canvas_opacity(ui->canvas, hud_opacity_over_floors(frame, room));
        if (ui->seconds < captions[index].until)
            draw_caption(ui, &captions[index], rect_centre(room));
    }
    canvas_opacity(ui->canvas, 1);
}
