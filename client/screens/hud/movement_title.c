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
    // The boss makes no attack unasked until it has gone.
    if (shown > 0)
        hud_draw_title_card(ui, frame, TR(TITLES[beat->movement].number), TR(TITLES[beat->movement].marking),
                            shown);
}
