#include "draw/set/furniture.h"
#include "draw/set/things.h"

#define HULL_END 200.0F
#define PADDLE_DEGREES_A_PIXEL 1.1F
#define CRANK_DEGREES_A_PIXEL 2.6F

enum { PUFF_COUNT = 4 };

static bool is_under_way(const Placed *placed)
{
    const Frame *frame = placed->sight->frame;
    Point motion = thing_motion(&frame->rules, &frame->tableau, placed->index);
    return motion.x != 0 || motion.y != 0;
}

static float way_made(const Placed *placed)
{
    return placed->box.x - fixed_to_float(placed->thing->box.left);
}

static void draw_smoke(const Placed *ferry, Vec from)
{
    for (int puff = 0; puff < PUFF_COUNT; puff++) {
        float age = sight_cycle(ferry->sight, 3.2F, (float)puff / PUFF_COUNT);
        sight_put_flat(ferry->sight, KIT_PUFF,
                       (Placing){.at = {from.x - 150 * age * age, from.y - 100 * age},
                                 .scale = 0.4F + 0.8F * age,
                                 .flip = puff % 2,
                                 .fade = ease(age * 2.5F - 1.5F)});
    }
}

void ferry_draw_works(const Placed *ferry)
{
    const Sight *sight = ferry->sight;
    Rect box = ferry->box;
    Vec funnel = {box.x + box.width * 0.4F, box.y - 6};
    if (box.width >= 2 * HULL_END) {
        draw_smoke(ferry, (Vec){funnel.x, funnel.y - art_size(sight->kit->pieces[KIT_FERRY_FUNNEL]).y + 16});
        sight_put(sight, KIT_FERRY_FUNNEL, (Placing){.at = funnel});
        sight_put(sight, KIT_FERRY_MAST, (Placing){.at = {box.x + 110, funnel.y}});
        sight_put(sight, KIT_FERRY_MAST, (Placing){.at = {box.x + box.width - 110, funnel.y}});
    }
    Art *rail = sight->kit->pieces[KIT_FERRY_RAIL];
    Rect along = {box.x + 14, funnel.y - art_size(rail).y, box.width - 28, art_size(rail).y};
    art_draw_tiled(sight->canvas, rail, along, (Vec){box.x, along.y}, COLOUR_WHITE);
}

void ferry_draw_hull(const Placed *ferry)
{
    const Sight *sight = ferry->sight;
    Art *hull = sight->kit->pieces[KIT_FERRY_HULL];
    Vec overhang = art_anchor(hull);
    sight_slices(sight, hull, rect_grown(ferry->box, overhang.x, overhang.y), (Vec){HULL_END, 0},
                 COLOUR_WHITE);
    Vec hub = {ferry->box.x + ferry->box.width * 0.4F, ferry->box.y + 76};
    sight_put(sight, KIT_FERRY_PADDLE,
              (Placing){.at = hub, .turn = way_made(ferry) * PADDLE_DEGREES_A_PIXEL});
}

void ferry_draw_cabin(const Placed *upper_deck, float main_deck_y)
{
    const Sight *sight = upper_deck->sight;
    Rect box = upper_deck->box;
    Rect walls = {box.x + 16, box.y + 4, box.width - 32, main_deck_y - box.y - 6};
    if (walls.width > 0 && walls.height > 0)
        sight_slices(sight, sight->kit->pieces[KIT_FERRY_CABIN], walls, (Vec){SLICE_END, SLICE_END},
                     COLOUR_WHITE);
}

void ferry_draw_crank(const Placed *crank)
{
    const Sight *sight = crank->sight;
    Vec foot = rect_foot(crank->box);
    bool jammed = ferry_stalled(&sight->frame->tableau) && !is_under_way(crank);
    float shudder = jammed ? 7 * sight_wave(sight, 0.16F, 0) : 0;
    sight_put(sight, KIT_CRANK_STAND, (Placing){.at = foot});
    sight_put(
        sight, KIT_CRANK_WHEEL,
        (Placing){.at = {foot.x, foot.y - 58}, .turn = way_made(crank) * CRANK_DEGREES_A_PIXEL + shudder});
    if (jammed)
        sight_put(sight, KIT_ALARM, (Placing){.at = {foot.x, foot.y - 116 + 5 * sight_wave(sight, 0.5F, 0)}});
}
