#include "draw/scenery/objects.h"

// No drawing reaches further than this from its thing, but for ropes, which go up.
#define WIDEST_OVERHANG 240.0F

typedef void Painter(const ObjectView *placed);

static Painter *const PAINTERS[THING_KIND_COUNT][DRAW_LAYER_COUNT] = {
    [THING_EXIT] = {[DRAW_LAYER_STANDING] = exit_draw},
    [THING_CHALK_MARK] = {[DRAW_LAYER_STANDING] = chalk_mark_draw},
    [THING_PICKUP] = {[DRAW_LAYER_LOOSE] = pickup_draw},
    [THING_DECK] = {[DRAW_LAYER_BEHIND] = deck_draw_rigging, [DRAW_LAYER_FLOOR] = deck_draw},
    [THING_CRANK] = {[DRAW_LAYER_STANDING] = ferry_draw_crank},
    [THING_TRAPDOOR] = {trapdoor_draw_shaft, trapdoor_draw, [DRAW_LAYER_FRONT] = machine_draw_warning},
    [THING_WIND] = {[DRAW_LAYER_STANDING] = wind_draw_machine, [DRAW_LAYER_FRONT] = wind_draw},
    [THING_SANDBAG] = {[DRAW_LAYER_LOOSE] = sandbag_draw, [DRAW_LAYER_FRONT] = machine_draw_warning},
    [THING_LEVER] = {[DRAW_LAYER_STANDING] = lever_draw},
    [THING_WING_DOOR] = {[DRAW_LAYER_STANDING] = wing_door_draw, [DRAW_LAYER_FRONT] = machine_draw_warning},
    [THING_DOOR] = {[DRAW_LAYER_STANDING] = door_draw},
    [THING_PROMPTER] = {[DRAW_LAYER_STANDING] = prompter_draw},
    [THING_SIGN] = {[DRAW_LAYER_STANDING] = sign_draw},
};

void objects_draw(const StageView *sight, DrawLayer rank)
{
    const Frame *frame = sight->frame;
    Vec middle = rect_centre(sight->camera);
    ThingList near = level_things_around(sight->level, (Point){PX(middle.x), PX(middle.y)});
    for (int32_t i = 0; i < near.count; i++) {
        int32_t index = near.things[i];
        const Thing *thing = &sight->level->things[index];
        Painter *paint = PAINTERS[thing->kind][rank];
        if (!paint || thing->room != frame->tableau.room ||
            !thing_enabled(&frame->rules, &frame->tableau, index))
            continue;
        ObjectView placed = {sight, thing, index, rect_of_box(frame_thing_box(frame, index))};
        if (stage_view_overlaps(sight, rect_grown(placed.box, WIDEST_OVERHANG, sight->camera.height)))
            paint(&placed);
    }
}
