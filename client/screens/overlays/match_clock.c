// The clock that shows beside any card that covers an online match, which will not wait for its reader.
#include "screens/overlays/overlays.h"

#include "base/translation.h"

// Left of the widest card.
#define PANEL ((Rect){8, 296, 134, 128})

enum { URGENT_SECONDS = 5 };

void match_clock_draw(const UiContext *ui, const HudState *state)
{
    int32_t phase = hud_state_match(state)->phase;
    int32_t seconds = hud_state_seconds_left(state);
    bool running = phase == PHASE_PLAY;
    if (!state->online || (!running && seconds == 0))
        return;
    LabelStyle style = {.size = 20, .colour = COLOUR_INK, .align = ALIGN_CENTRE};
    Rect box = rect_inset(PANEL, 8);
    ui_draw_plain_panel(ui, PANEL, running || seconds <= URGENT_SECONDS ? COLOUR_WARNING : COLOUR_GILT);
    ui_draw_art(ui, UI_ART_PIN, (Placement){.at = {rect_centre(PANEL).x, PANEL.y}});
    if (running) {
        ui_draw_text_box(ui, TR("The game is running"), FACE_ITALIC, style, box);
        return;
    }
    box.height -= 46;
    ui_draw_text_box(ui,
                     phase == PHASE_PAUSED || phase == PHASE_COUNT_IN ? TR("Play resumes in")
                                                                      : TR("The game goes on in"),
                     FACE_ITALIC, style, box);
    ui_draw_figures(
        ui, ui_format_time(seconds * TICKS_PER_SECOND).text,
        (LabelStyle){
            {rect_centre(PANEL).x, PANEL.y + PANEL.height - 16}, 38, COLOUR_PLUM, ALIGN_CENTRE, box.width});
}
