// The act's title, flown in on two wires as the act begins.
#include "screens/hud/pieces.h"

#include "base/translation.h"
#include "screens/ui/display_names.h"

enum { TITLE_TICKS = 230, TITLE_FLIGHT_TICKS = 35 };

bool hud_shows_act_title(const Frame *frame)
{
    const MatchState *match = &frame->tableau.match;
    return match->phase == PHASE_PLAY && match->act != ACT_REHEARSAL && frame_ticks(frame) <= TITLE_TICKS &&
           frame->rules.level->heading.title[0];
}

void hud_draw_act_title(const UiContext *ui, const Frame *frame)
{
    float ticks = frame_ticks(frame);
    const ThingText *heading = &frame->rules.level->heading;
    if (!hud_shows_act_title(frame))
        return;
    float flown_in =
        ease((ticks - 20) / TITLE_FLIGHT_TICKS) * ease((TITLE_TICKS - ticks) / TITLE_FLIGHT_TICKS);
    // It is flown out early for a heckle, which it would hide.
    int32_t placard_until = frame->tableau.glove.placard_until;
    if (placard_until > 0)
        flown_in *= 1 - ease((ticks - (float)(placard_until - frame->rules.tuning->glove.heckle_ticks)) / 15);
    Rect card = rect_around((Vec){CENTRE_X, roundf(mix_float(-70, 236, flown_in))}, 460, 116);
    for (int side = -1; side <= 1; side += 2)
        shape_rect(ui->canvas, (Rect){(float)(CENTRE_X + side * 190 - 1), 0, 2, fmaxf(0, card.y)},
                   COLOUR_INK);
    ui_draw_panel(ui, card, COLOUR_CREAM);
    const char *act = stage_text(heading->title);
    ui_draw_label(ui, frame->tableau.run.second_house ? ui_format(TR("%s, second house"), act).text : act,
                  (LabelStyle){{CENTRE_X, card.y + 44}, 20, COLOUR_INK, ALIGN_CENTRE, 400});
    ui_draw_italic(ui, stage_text(heading->text),
                   (LabelStyle){{CENTRE_X, card.y + 86}, 42, COLOUR_PLUM, ALIGN_CENTRE, 400});
}
