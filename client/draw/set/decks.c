#include "draw/set/furniture.h"
#include "draw/set/things.h"

#define ROPE_INSET 7.0F
#define SHEAVE_RADIUS 19.0F
// From the highest that a deck goes to its pulleys: Tansy can jump there and stay under them.
#define HEADROOM 250.0F

// NULL if it rides none.
static const Thing *ferry_under(const Placed *deck)
{
    const Thing *carrier = &deck->sight->level->things[deck->thing->carrier];
    return deck->thing->carrier != NO_THING && carrier->drive == DRIVE_FERRY ? carrier : NULL;
}

static void draw_sheave(const Sight *sight, Vec at, float rope_run)
{
    sight_put(sight, KIT_SHEAVE, (Placing){.at = at, .turn = rope_run / SHEAVE_RADIUS * 180 / HALF_TURN});
}

// Two ropes go up to two pulleys, and a bag comes down from one as the lift goes up.
static void draw_counterweight(const Placed *deck)
{
    const Sight *sight = deck->sight;
    Rect box = deck->box;
    Rect sweep = rect_of_box(deck->thing->sweep);
    float beam = sweep.y - HEADROOM;
    for (int32_t row = tile_at(beam) - 1; row < tile_at(sweep.y); row++)
        if (tile_blocks(level_tile(sight->level, tile_at(rect_centre(box).x), row)))
            beam = tile_edge(row + 1) + SHEAVE_RADIUS + 6;
    float left = box.x + ROPE_INSET;
    float right = box.x + box.width - ROPE_INSET;
    Vec bag = {left + 2 * SHEAVE_RADIUS, beam + 40 + sweep.y + sweep.height - box.height - box.y};
    sight_rope(sight, bag.x, beam, bag.y + 4, 0.7F);
    sight_put(sight, KIT_COUNTERWEIGHT, (Placing){.at = bag});
    for (int side = -1; side <= 1; side += 2) {
        float x = side < 0 ? left : right;
        Vec sheave = {x - (float)side * SHEAVE_RADIUS, beam};
        sight_rope(sight, x, beam, box.y + 4, 1);
        sight_rope(sight, sheave.x, sight_ceiling(sight, sheave), beam, 0.7F);
        draw_sheave(sight, sheave, (float)side * box.y);
    }
}

void deck_draw_rigging(const Placed *deck)
{
    const Thing *ferry = ferry_under(deck);
    if (deck->thing->drive == DRIVE_FERRY) {
        ferry_draw_works(deck);
    } else if (ferry && deck->thing->drive == DRIVE_STILL) {
        ferry_draw_cabin(deck, fixed_to_float(frame_thing_box(deck->sight->frame, deck->thing->carrier).top));
    } else if (deck->thing->drive == DRIVE_WEIGHT) {
        draw_counterweight(deck);
    } else {
        // Tied where its travel is highest, so that they do not jump from one ceiling to another.
        for (int end = 0; end < 2; end++) {
            Vec tie = {deck->box.x + (end ? deck->box.width - ROPE_INSET : ROPE_INSET),
                       fixed_to_float(deck->thing->sweep.top)};
            sight_rope(deck->sight, tie.x, sight_ceiling(deck->sight, tie), deck->box.y + 4, 1);
        }
    }
}

void deck_draw(const Placed *deck)
{
    const Sight *sight = deck->sight;
    if (deck->thing->drive == DRIVE_FERRY)
        ferry_draw_hull(deck);
    else if (deck->thing->drive == DRIVE_STILL)
        furniture_draw_plank(sight, sight->set->ground.board, deck->box);
    else
        furniture_draw_plank(
            sight, sight->kit->pieces[deck->thing->drive == DRIVE_WEIGHT ? KIT_LIFT : KIT_DECK], deck->box);
}
