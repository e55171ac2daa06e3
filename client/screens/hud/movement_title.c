// The title that is shown as each movement of a boss's fight begins.
#include "screens/hud/hud_private.h"

#include "base/translation.h"

// In beats.
#define SHOWN_FROM 0.5F
#define SHOWN_UNTIL 3.8F
#define FIRST_DELAY 5.0F

void movement_title_draw(const UiContext *ui, const Frame *frame)
{
    static const struct {
        const char *number, *marking;
    } TITLES[MOVEMENT_COUNT] = {
        [MOVEMENT_FIRST] = {TR_LATER("First movement"), TR_LATER("At a walking pace, for ever")},
        [MOVEMENT_SECOND] = {TR_LATER("Second movement"), TR_LATER("With a swing")},
        [MOVEMENT_THIRD] = {TR_LATER("Last movement"), TR_LATER("With nothing held up")},
    };
    const Beat *beat = &frame->tableau.beat;
    if (beat->movement <= MOVEMENT_ONLY || beat->movement >= MOVEMENT_COUNT || beat->length_ticks <= 0 ||
        frame->tableau.match.phase == PHASE_REHEARSAL)
        return;
    float beats = (float)beat->count + (frame_ticks(frame) - (float)beat->since) / (float)beat->length_ticks;
    // The first follows the stage's own title.
    beats -= beat->movement == MOVEMENT_FIRST ? FIRST_DELAY : 0;
    float shown = fminf(ease((beats - SHOWN_FROM) * 2), ease((SHOWN_UNTIL - beats) * 2));
    if (shown <= 0)
        return;
    // Under the banners. The boss makes no attack unasked until it has gone.
    Rect panel = rect_around((Vec){CANVAS_WIDTH / 2.0F, 166}, 420, 72);
    float before = canvas_opacity(ui->canvas, shown * hud_opacity_over(frame, panel));
    ui_draw_panel(ui, panel, COLOUR_CREAM);
    ui_draw_label(ui, TR(TITLES[beat->movement].number),
                  (LabelStyle){{CANVAS_WIDTH / 2.0F, panel.y + 32}, 25, COLOUR_PLUM, ALIGN_CENTRE, 390});
    ui_draw_italic(ui, TR(TITLES[beat->movement].marking),
                   (LabelStyle){{CANVAS_WIDTH / 2.0F, panel.y + 58}, 22, COLOUR_INK, ALIGN_CENTRE, 390});
    canvas_opacity(ui->canvas, before);
}
