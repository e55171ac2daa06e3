#include "sim/view.h"

#include "sim/decks.h"
#include "sim/hook.h"
#include "sim/machinery.h"
#include "sim/set_piece.h"
#include "sim/tansy.h"

enum { CURTAIN_WIDTH = PX(80), VALANCE_HEIGHT = PX(90), BOARDS_Y = PX(562), FIGHT_FLOOR_Y = PX(560) };
enum { LEAD_TICKS = 30, LEAD_FACING = PX(36), EASE_TICKS = 16, PAN_LIMIT = PX(14), TILT_LIMIT = PX(7) };
// From the view's top: the bands in which her feet may be without moving it, on a floor and in the air.
enum { STAND_TOP = PX(390), STAND_BOTTOM = PX(470), AIR_TOP = PX(260), AIR_BOTTOM = PX(480) };
// However fast she goes, her feet never leave this band.
enum { EDGE_TOP = PX(190), EDGE_BOTTOM = PX(540) };
// While she swings, the view holds still: ahead of the ring, and with her lowest point this far down.
enum { RING_LEAD = PX(260), RING_FEET_Y = PX(450), FLUNG_TOP = PX(230) };
// To show the ground ahead and below at LANDING_Y, the view sinks until her feet are at LOOK_DOWN_TOP.
enum {
    LOOK_AHEAD = PX(480),
    LOOK_STEP = 2 * TILE,
    LOOK_DEPTH = PX(480),
    LANDING_Y = PX(540),
    LOOK_DOWN_TOP = PX(230)
};
// But a floor this near, which she may be climbing to, stays below CLIMB_Y.
enum { CLIMB_RISE = PX(200), CLIMB_SPAN = PX(280), CLIMB_Y = PX(210) };
enum { EYE_DEPTH = PX(20) }; // below the top of her head

Box view_box(const Tableau *tableau)
{
    return box_moved((Box){0, 0, VIEW_WIDTH, VIEW_HEIGHT}, tableau->view);
}

Box view_open_box(const Tableau *tableau)
{
    return box_moved((Box){CURTAIN_WIDTH, VALANCE_HEIGHT, VIEW_WIDTH - CURTAIN_WIDTH, BOARDS_Y},
                     tableau->view);
}

bool view_lit(const Rules *rules, const Tableau *tableau, Point point)
{
    Point eye = {tableau->tansy.body.at.x, tansy_box(rules, &tableau->tansy).top + EYE_DEPTH};
    return !rules->level->rooms[tableau->room].dark || level_sight_clear(rules->level, eye, point);
}

// A ferry under way is framed whole, so that boarders are always seen.
static Fixed centre_of_interest(const Rules *rules, const Tableau *tableau)
{
    const Tansy *tansy = &tableau->tansy;
    int32_t ferry = thing_ferry(rules->level, tansy->body.deck);
    if (ferry_under_way(rules, tableau, ferry)) {
        Box deck = thing_box(rules, tableau, ferry);
        if (deck.right - deck.left <= VIEW_WIDTH - 2 * CURTAIN_WIDTH)
            return box_centre(deck).x;
    }
    if (tansy_is_hooked(tansy)) {
        Fixed arm = ring_cord(&rules->level->things[tansy->hook.ring]) + HOOK_HANG;
        Fixed pivot = ring_pivot(rules, tableau, tansy->hook.ring).x;
        // On a long cord it follows her part of the way, so that her backswing stays clear of the curtain.
        Fixed excess = max_i32(RING_LEAD + arm - (VIEW_WIDTH / 2 - CURTAIN_WIDTH - TILE), 0);
        return pivot + tansy->hook.heading * RING_LEAD + scale_i32(tansy->body.at.x - pivot, excess, arm);
    }
    return tansy->body.at.x + tansy->body.speed.x * LEAD_TICKS + tansy->facing * LEAD_FACING;
}

static Point within_room(const Rules *rules, const Tableau *tableau, Point view)
{
    Box room = rules->level->rooms[tableau->room].box;
    return (Point){clamp_i32(view.x, room.left, room.right - VIEW_WIDTH),
                   clamp_i32(view.y, room.top, room.bottom - VIEW_HEIGHT)};
}

static Fixed ease(Fixed from, Fixed to, Fixed limit)
{
    Fixed step = (to - from) / EASE_TICKS;
    return abs_i32(to - from) < FIXED_ONE / 2 ? to : from + clamp_i32(step, -limit, limit);
}

// The lowest floor or pit between her and the next wall ahead. On her feet, she ignores what is too deep to
// show.
static Fixed lowest_landing(const Level *level, const Tansy *tansy)
{
    Point feet = tansy->body.at;
    Fixed lowest = feet.y;
    int32_t last_row = tile_of(feet.y + LOOK_DEPTH);
    for (Fixed ahead = 0; ahead <= LOOK_AHEAD; ahead += LOOK_STEP) {
        int32_t column = tile_of(feet.x + tansy->facing * ahead);
        int32_t row = tile_of(feet.y - 1);
        if (tile_blocks(level_tile(level, column, row)))
            break;
        while (row <= last_row && !tile_supports(level_tile(level, column, row)) &&
               level_tile(level, column, row) != TILE_DROP)
            row++;
        if (row <= last_row || tansy->body.footing == FOOTING_AIR)
            lowest = max_i32(lowest, row * TILE);
    }
    return lowest;
}

// The highest floor or ring that a jump could reach, or else her feet.
static Fixed highest_foothold(const Rules *rules, const Tableau *tableau)
{
    const Level *level = rules->level;
    Point feet = tableau->tansy.body.at;
    Box reach = {feet.x - CLIMB_SPAN, feet.y - CLIMB_RISE, feet.x + CLIMB_SPAN, feet.y};
    Fixed highest = feet.y;
    for (int32_t column = tile_of(reach.left); column <= tile_of(reach.right); column++)
        for (int32_t row = tile_of(reach.top + TILE - 1); row * TILE < highest; row++)
            if (tile_supports(level_tile(level, column, row)) &&
                !tile_blocks(level_tile(level, column, row - 1)))
                highest = row * TILE;
    ThingList close = level_things_close(level, feet);
    for (int32_t at = 0; at < close.count; at++) {
        int32_t kind = level->things[close.things[at]].kind;
        if (kind != THING_RING && machine_of(kind)->floor != FLOOR_PLATFORM)
            continue;
        Box box = thing_box(rules, tableau, close.things[at]);
        // She catches a ring with her feet well below it.
        if (kind == THING_RING)
            box = box_moved(box, (Point){0, HOOK_HANG});
        if (box_overlaps(box, reach))
            highest = min_i32(highest, box.top);
    }
    return highest;
}

// The view's top, lowered from `top` if that would hide where she may land.
static Fixed showing_her_landing(const Rules *rules, const Tableau *tableau, Fixed top)
{
    const Tansy *tansy = &tableau->tansy;
    bool lifted = tansy->gliding && tansy->body.speed.y < 0;
    if (lifted || top >= rules->level->rooms[tableau->room].box.bottom - VIEW_HEIGHT)
        return top;
    Fixed wanted = min_i32(lowest_landing(rules->level, tansy) - LANDING_Y, tansy->body.at.y - LOOK_DOWN_TOP);
    return wanted <= top ? top : max_i32(top, min_i32(wanted, highest_foothold(rules, tableau) - CLIMB_Y));
}

// With the set piece's floor on the boards.
static Point view_of_fight(const Rules *rules, const Tableau *tableau)
{
    Box box = rules->level->things[tableau->fight.piece].box;
    return within_room(rules, tableau,
                       (Point){box_centre(box).x - VIEW_WIDTH / 2, box.bottom - FIGHT_FLOOR_Y});
}

void view_follow(const Rules *rules, Tableau *tableau)
{
    const Body *body = &tableau->tansy.body;
    if (fight_is_on(tableau)) {
        Point held = view_of_fight(rules, tableau);
        tableau->view =
            (Point){ease(tableau->view.x, held.x, PAN_LIMIT), ease(tableau->view.y, held.y, TILT_LIMIT)};
        return;
    }
    if (tableau->tansy.state == TANSY_FALLEN)
        return;
    Point feet = body->at;
    Point view = tableau->view;
    view.x += thing_motion(rules, tableau, thing_ferry(rules->level, body->deck)).x;
    bool footed = body->footing != FOOTING_AIR;
    Point goal = {centre_of_interest(rules, tableau) - VIEW_WIDTH / 2,
                  clamp_i32(view.y, feet.y - (footed ? STAND_BOTTOM : AIR_BOTTOM),
                            feet.y - (footed ? STAND_TOP : AIR_TOP))};
    if (tansy_is_hooked(&tableau->tansy))
        goal.y =
            hook_resting_feet(rules, thing_box(rules, tableau, tableau->tansy.hook.ring)).y - RING_FEET_Y;
    else if (tableau->tansy.hook.flung &&
             !footed) // it rises only as far as it must, to keep the landing in sight
        goal.y = clamp_i32(view.y, feet.y - AIR_BOTTOM, feet.y - FLUNG_TOP);
    if (!tansy_is_hooked(&tableau->tansy))
        goal.y = showing_her_landing(rules, tableau, goal.y);
    goal = within_room(rules, tableau, goal);
    view.x = clamp_i32(ease(view.x, goal.x, PAN_LIMIT), feet.x + CURTAIN_WIDTH - VIEW_WIDTH,
                       feet.x - CURTAIN_WIDTH);
    // A set piece may leave her outside the band, and then the view eases back.
    bool settling =
        tableau->fight.last_piece != NO_THING && tableau->tick - tableau->fight.since < TICKS_PER_SECOND;
    view.y = ease(view.y, goal.y, TILT_LIMIT);
    if (!settling)
        view.y = clamp_i32(view.y, feet.y - EDGE_BOTTOM, feet.y - EDGE_TOP);
    tableau->view = within_room(rules, tableau, view);
}

void view_cut(const Rules *rules, Tableau *tableau)
{
    Point view = {centre_of_interest(rules, tableau) - VIEW_WIDTH / 2,
                  showing_her_landing(rules, tableau, tableau->tansy.body.at.y - STAND_BOTTOM)};
    tableau->view = fight_is_on(tableau) ? view_of_fight(rules, tableau) : within_room(rules, tableau, view);
    tableau->cut++;
}
