// How much card a boss has left. It takes the strip map's place while the boss is in view.
#include "screens/hud/pieces.h"

#include "base/translation.h"
#include "sim/actor.h"
#include "sim/view.h"

static const char *const TITLES[BEHAVIOUR_COUNT] = {
    [BEHAVIOUR_METRONOME] = TR_LATER("The Metronome"),
    [BEHAVIOUR_MOON] = TR_LATER("The Moth-eaten Moon"),
};

const Actor *hud_boss_in_view(const Frame *frame)
{
    const Tableau *tableau = &frame->tableau;
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++) {
        if (actor->id == 0 || actor->pose == POSE_GONE)
            continue;
        const ActorType *type = actor_type(&frame->rules, actor);
        if (type->boss && TITLES[type->behaviour] &&
            box_overlaps(view_box(tableau), actor_box(&frame->rules, actor)))
            return actor;
    }
    return NULL;
}

void hud_draw_boss_gauge(const UiContext *ui, const Frame *frame, const Actor *boss)
{
    const ActorType *type = actor_type(&frame->rules, boss);
    Rect gauge = {590, 687, 296, 18};
    Rect left = gauge;
    left.width *= clamp_float((float)boss->card / (float)max_i32(1, type->card), 0, 1);
    ui_draw_panel(ui, (Rect){380, 678, 520, 36}, COLOUR_CREAM);
    ui_draw_label(ui, TR(TITLES[type->behaviour]),
                  (LabelStyle){{485, 702}, 15, COLOUR_PLUM, ALIGN_CENTRE, 190});
    shape_rect(ui->canvas, gauge, COLOUR_BUFF);
    shape_rect(ui->canvas, left, COLOUR_CORAL);
    shape_frame(ui->canvas, gauge, 1, COLOUR_INK);
}
