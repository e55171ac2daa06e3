#include "draw/scenery/furniture.h"
#include "draw/scenery/objects.h"

#define ROPE_INSET 7.0F
#define SHEAVE_RADIUS 19.0F
// From the highest that a deck goes to its pulleys: Tansy can jump there and stay under them.
#define HEADROOM 250.0F

// NULL if it rides none.
static const Thing *ferry_under(const ObjectView *deck)
{
    const Thing *carrier = &deck->view->level->things[deck->thing->carrier];
    return deck->thing->carrier != NO_THING && carrier->drive == DRIVE_FERRY ? carrier : NULL;
}

static void draw_sheave(const StageView *sight, Vec at, float rope_run)
{
    prop_draw_shadowed(sight, PROP_SPRITE_SHEAVE,
                       (Placement){.at = at, .turn = rope_run / SHEAVE_RADIUS * 180 / PI_F});
}

// Two ropes go up to two pulleys, and a bag comes down from one as the lift goes up.
static void draw_counterweight(const ObjectView *deck)
{
    const StageView *sight = deck->view;
    Rect box = deck->box;
    Rect sweep = rect_of_box(deck->thing->sweep);
    float beam = sweep.y - HEADROOM;
    for (int32_t row = tile_at(beam) - 1; row < tile_at(sweep.y); row++)
        if (tile_blocks(level_tile(sight->level, tile_at(rect_centre(box).x), row)))
            beam = tile_edge(row + 1) + SHEAVE_RADIUS + 6;
    float left = box.x + ROPE_INSET;
    float right = box.x + box.width - ROPE_INSET;
    Vec bag = {left + 2 * SHEAVE_RADIUS, beam + 40 + sweep.y + sweep.height - box.height - box.y};
    stage_view_draw_rope(sight, bag.x, beam, bag.y + 4, 0.7F);
    prop_draw_shadowed(sight, PROP_SPRITE_COUNTERWEIGHT, (Placement){.at = bag});
    for (int side = -1; side <= 1; side += 2) {
        float x = side < 0 ? left : right;
        Vec sheave = {x - (float)side * SHEAVE_RADIUS, beam};
        stage_view_draw_rope(sight, x, beam, box.y + 4, 1);
        stage_view_draw_rope(sight, sheave.x, stage_view_ceiling_y(sight, sheave), beam, 0.7F);
        draw_sheave(sight, sheave, (float)side * box.y);
    }
}

void deck_draw_rigging(const ObjectView *deck)
{
    const Thing *ferry = ferry_under(deck);
    if (deck->thing->drive == DRIVE_FERRY) {
        ferry_draw_works(deck);
    } else if (ferry && deck->thing->drive == DRIVE_STILL) {
        ferry_draw_cabin(deck, fixed_to_float(frame_thing_box(deck->view->frame, deck->thing->carrier).top));
    } else if (deck->thing->drive == DRIVE_WEIGHT) {
        draw_counterweight(deck);
    } else {
        // Tied where its travel is highest, so that they do not jump from one ceiling to another.
        for (int end = 0; end < 2; end++) {
            Vec tie = {deck->box.x + (end ? deck->box.width - ROPE_INSET : ROPE_INSET),
                       fixed_to_float(deck->thing->sweep.top)};
            stage_view_draw_rope(deck->view, tie.x, stage_view_ceiling_y(deck->view, tie), deck->box.y + 4,
                                 1);
        }
    }
}

void deck_draw(const ObjectView *deck)
{
    const StageView *sight = deck->view;
    if (deck->thing->drive == DRIVE_FERRY)
        ferry_draw_hull(deck);
    else if (deck->thing->drive == DRIVE_STILL)
        tiles_draw_plank(sight, sight->set->ground.board, deck->box);
    else
        tiles_draw_plank(
            sight,
            sight->props->sprites[deck->thing->drive == DRIVE_WEIGHT ? PROP_SPRITE_LIFT : PROP_SPRITE_DECK],
            deck->box);
}
