#include "draw/set/things.h"

// No drawing reaches further than this from its thing, but for ropes, which go up.
#define WIDEST_OVERHANG 240.0F

typedef void Painter(const Placed *placed);

static Painter *const PAINTERS[THING_KIND_COUNT][RANK_COUNT] = {
    [THING_EXIT] = {[RANK_STANDING] = exit_draw},
    [THING_CHALK_MARK] = {[RANK_STANDING] = chalk_mark_draw},
    [THING_PICKUP] = {[RANK_LOOSE] = pickup_draw},
    [THING_DECK] = {[RANK_BEHIND] = deck_draw_rigging, [RANK_FLOOR] = deck_draw},
    [THING_CRANK] = {[RANK_STANDING] = ferry_draw_crank},
    [THING_TRAPDOOR] = {trapdoor_draw_shaft, trapdoor_draw, [RANK_FRONT] = machine_draw_warning},
    [THING_WIND] = {[RANK_STANDING] = wind_draw_machine, [RANK_FRONT] = wind_draw},
    [THING_SANDBAG] = {[RANK_LOOSE] = sandbag_draw, [RANK_FRONT] = machine_draw_warning},
    [THING_LEVER] = {[RANK_STANDING] = lever_draw},
    [THING_WING_DOOR] = {[RANK_STANDING] = wing_door_draw, [RANK_FRONT] = machine_draw_warning},
    [THING_DOOR] = {[RANK_STANDING] = door_draw},
    [THING_PROMPTER] = {[RANK_STANDING] = prompter_draw},
    [THING_SIGN] = {[RANK_STANDING] = sign_draw},
};

void things_draw(const Sight *sight, Rank rank)
{
    const Frame *frame = sight->frame;
    Vec middle = rect_centre(sight->view);
    ThingList near = level_things_around(sight->level, (Point){PX(middle.x), PX(middle.y)});
    for (int32_t i = 0; i < near.count; i++) {
        int32_t index = near.things[i];
        const Thing *thing = &sight->level->things[index];
        Painter *paint = PAINTERS[thing->kind][rank];
        if (!paint || thing->room != frame->tableau.room ||
            !thing_billed(&frame->rules, &frame->tableau, index))
            continue;
        Placed placed = {sight, thing, index, rect_of_box(frame_thing_box(frame, index))};
        if (sight_shows(sight, rect_grown(placed.box, WIDEST_OVERHANG, sight->view.height)))
            paint(&placed);
    }
}
