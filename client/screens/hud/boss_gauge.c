// A boss's health bar. Every actor type that cast.json marks as a boss has one while it is in view, and
// throughout a movement.
#include "screens/hud/hud_private.h"

#include "screens/ui/display_names.h"
#include "sim/actor.h"
#include "sim/view.h"

// NULL if there is none.
static const Actor *boss_in_view(const Frame *frame)
{
    const Tableau *tableau = &frame->tableau;
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (actor->id != 0 && actor->pose != POSE_GONE && actor_type(&frame->rules, actor)->boss &&
            (tableau->beat.movement != MOVEMENT_ONLY ||
             box_overlaps(view_box(tableau), actor_box(&frame->rules, actor))))
            return actor;
    return NULL;
}

bool boss_gauge_draw(const UiContext *ui, const Frame *frame)
{
    const Actor *boss = boss_in_view(frame);
    if (!boss)
        return false;
    Rect gauge = {590, 687, 296, 18};
    Rect filled = gauge;
    filled.width *=
        clamp_float((float)boss->card / (float)max_i32(1, actor_type(&frame->rules, boss)->card), 0, 1);
    ui_draw_panel(ui, (Rect){380, 678, 520, 36}, COLOUR_CREAM);
    ui_draw_label(ui, actor_type_title(frame->rules.cast, boss->type),
                  (LabelStyle){{485, 702}, 15, COLOUR_PLUM, ALIGN_CENTRE, 190});
    shape_rect(ui->canvas, gauge, COLOUR_BUFF);
    shape_rect(ui->canvas, filled, COLOUR_CORAL);
    shape_frame(ui->canvas, gauge, 1, COLOUR_INK);
    return true;
}
