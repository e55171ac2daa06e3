#include "sim/body_collision.h"

#include "sim/broad_phase.h"
#include "sim/machinery.h"
#include "sim/set_piece.h"

enum { SUNK_DEPTH = PX(30), FERRY_OVERHANG = PX(40) };

typedef struct {
    Fixed y;
    int32_t footing, deck;
} Floor;

static bool blocked(const Rules *rules, const Tableau *tableau, Point feet, Mover mover)
{
    return stage_blocks(rules, tableau, box_standing(feet, mover.width, mover.height));
}

// True if a wall, a curtain or the side of the room stopped it short.
static bool move_across(const Rules *rules, const Tableau *tableau, Body *body, Mover mover, Fixed distance)
{
    Box room = set_piece_bounds(rules, tableau);
    Fixed half = mover.width / 2;
    Fixed wanted = body->at.x + distance;
    Point to = {
        clamp_i32(wanted, min_i32(room.left + half, body->at.x), max_i32(room.right - half, body->at.x)),
        body->at.y};
    if (blocked(rules, tableau, to, mover)) {
        Point lifted = {to.x, tile_of(to.y - 1) * TILE};
        if (body->speed.y >= 0 && to.y - lifted.y <= mover.nudge && !blocked(rules, tableau, lifted, mover))
            to = lifted;
        else if (distance > 0)
            to.x = max_i32(tile_of(to.x + half - 1) * TILE - half, body->at.x);
        else
            to.x = min_i32((tile_of(to.x - half) + 1) * TILE + half, body->at.x);
    }
    body->at = to;
    return to.x != wanted;
}

static bool slip_round_corner(const Rules *rules, const Tableau *tableau, Point *to, Mover mover,
                              Fixed heading)
{
    Fixed half = mover.width / 2;
    Fixed aside[] = {tile_of(to->x + half - 1) * TILE - half, (tile_of(to->x - half) + 1) * TILE + half};
    for (int side = 0; side < COUNT_OF(aside); side++) {
        Fixed shift = aside[side] - to->x;
        Point slipped = {aside[side], to->y};
        if (abs_i32(shift) <= mover.nudge && sign_i32(shift) != -sign_i32(heading) &&
            !blocked(rules, tableau, slipped, mover)) {
            *to = slipped;
            return true;
        }
    }
    return false;
}

static void rise(const Rules *rules, const Tableau *tableau, Body *body, Mover mover, Fixed distance)
{
    Point to = {body->at.x, body->at.y + distance};
    if (blocked(rules, tableau, to, mover) && !slip_round_corner(rules, tableau, &to, mover, body->speed.x)) {
        to.y = min_i32((tile_of(to.y - mover.height) + 1) * TILE + mover.height, body->at.y);
        body->speed.y = max_i32(body->speed.y, 0);
    }
    body->at = to;
}

static Floor tile_floor(const Level *level, Box feet, bool dropping)
{
    Floor floor = {feet.bottom, FOOTING_AIR, NO_THING};
    for (int32_t row = tile_of(feet.top + TILE - 1);
         row * TILE <= feet.bottom && floor.footing == FOOTING_AIR; row++)
        for (int32_t column = tile_of(feet.left); column * TILE < feet.right; column++) {
            Tile tile = level_tile(level, column, row);
            if (tile_blocks(tile))
                return (Floor){row * TILE, FOOTING_SOLID, NO_THING};
            if (tile == TILE_BOARD && !dropping)
                floor = (Floor){row * TILE, FOOTING_BOARD, NO_THING};
        }
    return floor;
}

// The first floor that the feet meet on their way from `from_y`, a tick ago, to `to`.
static Floor find_floor(const Rules *rules, const Tableau *tableau, Fixed from_y, Point to, Mover mover)
{
    Box feet = {to.x - mover.width / 2, from_y, to.x + mover.width / 2, to.y};
    Floor floor = tile_floor(rules->level, feet, mover.dropping);
    ThingList near = broad_phase_floors(rules, to);
    for (int32_t at = 0; at < near.count; at++) {
        int32_t index = near.things[at];
        // Working out where a deck is now costs far more than this.
        Box sweep = rules->level->things[index].sweep;
        if (sweep.left >= feet.right || sweep.right <= feet.left || sweep.top > floor.y ||
            sweep.bottom < from_y)
            continue;
        Box box = thing_box(rules, tableau, index);
        bool met_sooner = floor.footing == FOOTING_AIR ? box.top <= floor.y : box.top < floor.y;
        if (!met_sooner || box.left >= feet.right || box.right <= feet.left ||
            from_y > box.top - thing_motion(rules, tableau, index).y ||
            !machine_supports(rules, tableau, index, mover.dropping) ||
            blocked(rules, tableau, (Point){to.x, box.top}, mover))
            continue;
        const Thing *thing = &rules->level->things[index];
        floor = machine_of(thing->kind)->floor == FLOOR_PLATFORM
                    ? (Floor){box.top, FOOTING_DECK, index}
                    : (Floor){box.top, FOOTING_SOLID, thing->carrier};
    }
    return floor;
}

static int32_t ferry_below(const Rules *rules, const Tableau *tableau, const Body *body)
{
    int32_t ferry = thing_ferry(rules->level, body->deck);
    if (ferry == NO_THING)
        return NO_THING;
    Box deck = box_grown(thing_box(rules, tableau, ferry), FERRY_OVERHANG, 0);
    return body->at.x >= deck.left && body->at.x <= deck.right ? ferry : NO_THING;
}

Collision body_move(const Rules *rules, const Tableau *tableau, Body *body, Mover mover)
{
    Point way = point_plus(body->speed, thing_motion(rules, tableau, body->deck));
    Collision collision = {.wall = way.x != 0 && move_across(rules, tableau, body, mover, way.x)};
    if (collision.wall && sign_i32(body->speed.x) == sign_i32(way.x))
        body->speed.x = 0;

    Fixed from_y = body->at.y;
    if (way.y < 0)
        rise(rules, tableau, body, mover, way.y);
    else
        body->at.y += way.y;
    Floor floor = find_floor(rules, tableau, from_y, body->at, mover);
    body->at.y = floor.y;
    if (floor.footing != FOOTING_AIR) {
        collision.landing_speed = body->footing == FOOTING_AIR ? max_i32(body->speed.y, 1) : 0;
        body->speed.y = 0;
    }
    body->deck = floor.footing == FOOTING_AIR ? ferry_below(rules, tableau, body) : floor.deck;
    body->footing = floor.footing;
    return collision;
}

void body_fall(const Rules *rules, Body *body)
{
    body->speed.y = min_i32(body->speed.y + rules->tuning->stage.gravity, rules->tuning->stage.fall_speed);
}

void body_fly(const Rules *rules, const Tableau *tableau, Body *body)
{
    body->at = point_plus(body->at, point_plus(body->speed, thing_motion(rules, tableau, body->deck)));
}

bool body_can_drop(const Rules *rules, const Body *body)
{
    return body->footing == FOOTING_BOARD ||
           (body->footing == FOOTING_DECK && rules->level->things[body->deck].drive == DRIVE_STILL);
}

bool body_in_pit(const Rules *rules, const Tableau *tableau, const Body *body)
{
    return body->footing == FOOTING_AIR &&
           (body->at.y > set_piece_bounds(rules, tableau).bottom ||
            level_tile(rules->level, tile_of(body->at.x), tile_of(body->at.y - SUNK_DEPTH)) == TILE_DROP);
}

bool body_floor_at(const Rules *rules, const Tableau *tableau, Point point)
{
    if (point.y % TILE == 0 && tile_supports(level_tile(rules->level, tile_of(point.x), tile_of(point.y))))
        return true;
    ThingList near = broad_phase_floors(rules, point);
    for (int32_t at = 0; at < near.count; at++) {
        Box box = thing_box(rules, tableau, near.things[at]);
        // Whoever asks has not been carried yet this tick, so a deck may be a little off its feet.
        if (point.x >= box.left && point.x < box.right && abs_i32(box.top - point.y) <= TILE / 4 &&
            machine_supports(rules, tableau, near.things[at], false))
            return true;
    }
    return false;
}
