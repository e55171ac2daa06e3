// The sim's hit boxes, for whoever is drawing or tuning a puppet.
#include "draw/actors/actor_renderer_private.h"

#include "draw/shapes.h"
#include "sim/actor.h"
#include "sim/tansy.h"

#define HURTS_COLOUR RGB(0xE01030)
#define HARMLESS_COLOUR RGB(0x707070)
#define TANSY_COLOUR RGB(0x1050F0)
#define BLOW_COLOUR RGB(0x00A060)

static void box_draw(const ActorRenderer *renderer, Box box, Colour colour)
{
    Rect rect = rect_of_box(box);
    shape_rect(renderer->canvas, rect, colour_faded(colour, 0.2F));
    shape_frame(renderer->canvas, rect, 1.5F, colour);
}

void actor_renderer_draw_hit_boxes(ActorRenderer *renderer, const Frame *frame)
{
    const Rules *rules = &frame->rules;
    const Tableau *tableau = &frame->tableau;
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (actor_active(actor))
            box_draw(renderer, actor_box(rules, actor),
                     actor_pose_touches(actor_type(rules, actor), actor->pose) ? HURTS_COLOUR
                                                                               : HARMLESS_COLOUR);
    box_draw(renderer, tansy_box(rules, &tableau->tansy), TANSY_COLOUR);
    Box blow;
    if (tansy_blow_box(rules, tableau, &blow))
        box_draw(renderer, blow, BLOW_COLOUR);
    const Shot *shot = &tableau->tansy.shot;
    Fixed half = rules->tuning->sling.size / 2;
    if (tableau->tick < shot->until)
        box_draw(renderer, box_grown((Box){shot->at.x, shot->at.y, shot->at.x, shot->at.y}, half, half),
                 BLOW_COLOUR);
}
