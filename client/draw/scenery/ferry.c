#include "draw/scenery/furniture.h"
#include "draw/scenery/objects.h"

#define HULL_END 200.0F
#define PADDLE_DEGREES_A_PIXEL 1.1F
#define CRANK_DEGREES_A_PIXEL 2.6F

enum { PUFF_COUNT = 4 };

static bool is_under_way(const ObjectView *placed)
{
    const Frame *frame = placed->view->frame;
    Point motion = thing_motion(&frame->rules, &frame->tableau, placed->index);
    return motion.x != 0 || motion.y != 0;
}

static float way_made(const ObjectView *placed)
{
    return placed->box.x - fixed_to_float(placed->thing->box.left);
}

static void draw_smoke(const ObjectView *ferry, Vec from)
{
    for (int puff = 0; puff < PUFF_COUNT; puff++) {
        float age = stage_view_cycle(ferry->view, 3.2F, (float)puff / PUFF_COUNT);
        prop_draw(ferry->view, PROP_SPRITE_PUFF,
                  (Placement){.at = {from.x - 150 * age * age, from.y - 100 * age},
                              .scale = 0.4F + 0.8F * age,
                              .flip = puff % 2,
                              .fade = ease(age * 2.5F - 1.5F)});
    }
}

void ferry_draw_works(const ObjectView *ferry)
{
    const StageView *sight = ferry->view;
    Rect box = ferry->box;
    Vec funnel = {box.x + box.width * 0.4F, box.y - 6};
    if (box.width >= 2 * HULL_END) {
        draw_smoke(
            ferry,
            (Vec){funnel.x, funnel.y - sprite_size(sight->props->sprites[PROP_SPRITE_FERRY_FUNNEL]).y + 16});
        prop_draw_shadowed(sight, PROP_SPRITE_FERRY_FUNNEL, (Placement){.at = funnel});
        prop_draw_shadowed(sight, PROP_SPRITE_FERRY_MAST, (Placement){.at = {box.x + 110, funnel.y}});
        prop_draw_shadowed(sight, PROP_SPRITE_FERRY_MAST,
                           (Placement){.at = {box.x + box.width - 110, funnel.y}});
    }
    Sprite *rail = sight->props->sprites[PROP_SPRITE_FERRY_RAIL];
    Rect along = {box.x + 14, funnel.y - sprite_size(rail).y, box.width - 28, sprite_size(rail).y};
    sprite_draw_tiled(sight->canvas, rail, along, (Vec){box.x, along.y}, COLOUR_WHITE);
}

void ferry_draw_hull(const ObjectView *ferry)
{
    const StageView *sight = ferry->view;
    Sprite *hull = sight->props->sprites[PROP_SPRITE_FERRY_HULL];
    Vec overhang = sprite_anchor(hull);
    stage_view_draw_nine_slice(sight, hull, rect_grown(ferry->box, overhang.x, overhang.y),
                               (Vec){HULL_END, 0}, COLOUR_WHITE);
    Vec hub = {ferry->box.x + ferry->box.width * 0.4F, ferry->box.y + 76};
    prop_draw_shadowed(sight, PROP_SPRITE_FERRY_PADDLE,
                       (Placement){.at = hub, .turn = way_made(ferry) * PADDLE_DEGREES_A_PIXEL});
}

void ferry_draw_cabin(const ObjectView *upper_deck, float main_deck_y)
{
    const StageView *sight = upper_deck->view;
    Rect box = upper_deck->box;
    Rect walls = {box.x + 16, box.y + 4, box.width - 32, main_deck_y - box.y - 6};
    if (walls.width > 0 && walls.height > 0)
        stage_view_draw_nine_slice(sight, sight->props->sprites[PROP_SPRITE_FERRY_CABIN], walls,
                                   (Vec){SLICE_END, SLICE_END}, COLOUR_WHITE);
}

void ferry_draw_crank(const ObjectView *crank)
{
    const StageView *sight = crank->view;
    Vec foot = rect_foot(crank->box);
    bool jammed = ferry_stalled(&sight->frame->tableau) && !is_under_way(crank);
    float shudder = jammed ? 7 * stage_view_wave(sight, 0.16F, 0) : 0;
    prop_draw_shadowed(sight, PROP_SPRITE_CRANK_STAND, (Placement){.at = foot});
    prop_draw_shadowed(
        sight, PROP_SPRITE_CRANK_WHEEL,
        (Placement){.at = {foot.x, foot.y - 58}, .turn = way_made(crank) * CRANK_DEGREES_A_PIXEL + shudder});
    if (jammed)
        prop_draw_shadowed(sight, PROP_SPRITE_ALARM,
                           (Placement){.at = {foot.x, foot.y - 116 + 5 * stage_view_wave(sight, 0.5F, 0)}});
}
