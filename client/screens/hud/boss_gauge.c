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
    // A fight in movements has a part of the gauge for each.
    int32_t movement = clamp_i32(frame->tableau.beat.movement, MOVEMENT_ONLY, MOVEMENT_THIRD);
    int32_t parts = movement == MOVEMENT_ONLY ? 1 : MOVEMENT_THIRD;
    float share =
        clamp_float((float)boss->card / (float)max_i32(1, actor_type(&frame->rules, boss)->card), 0, 1);
    filled.width *= (share + (float)(parts - max_i32(movement, 1))) / (float)parts;
    ui_draw_panel(ui, (Rect){380, 678, 520, 36}, COLOUR_CREAM);
    ui_draw_label(ui, actor_type_title(frame->rules.cast, boss->type),
                  (LabelStyle){{485, 702}, 15, COLOUR_PLUM, ALIGN_CENTRE, 190});
    shape_rect(ui->canvas, gauge, COLOUR_BUFF);
    shape_rect(ui->canvas, filled, COLOUR_CORAL);
    for (int32_t part = 1; part < parts; part++)
        shape_rect(ui->canvas,
                   (Rect){gauge.x + gauge.width * (float)part / (float)parts - 1, gauge.y, 2, gauge.height},
                   COLOUR_INK);
    shape_frame(ui->canvas, gauge, 1, COLOUR_INK);
    return true;
}
