#include "sim/view.h"

#include "sim/decks.h"
#include "sim/hook.h"
#include "sim/set_piece.h"
#include "sim/tansy.h"

enum { CURTAIN_WIDTH = PX(80), VALANCE_HEIGHT = PX(90), BOARDS_Y = PX(562), FIGHT_FLOOR_Y = PX(560) };
enum { LEAD_TICKS = 30, LEAD_FACING = PX(36), EASE_TICKS = 16, PAN_LIMIT = PX(14), TILT_LIMIT = PX(7) };
// From the view's top: the bands in which her feet may be without moving it, on a floor and in the air.
enum { STAND_TOP = PX(390), STAND_BOTTOM = PX(470), AIR_TOP = PX(260), AIR_BOTTOM = PX(480) };
// However fast she goes, her feet never leave this band.
enum { EDGE_TOP = PX(190), EDGE_BOTTOM = PX(540) };
// While she swings, the view holds still: ahead of the ring, and with her lowest point this far down.
enum { RING_LEAD = PX(260), RING_FEET_Y = PX(450) };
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
        Fixed cord = ring_cord(&rules->level->things[tansy->hook.ring]);
        // Her backswing must stay clear of the curtain.
        Fixed lead = min_i32(RING_LEAD, VIEW_WIDTH / 2 - CURTAIN_WIDTH - TILE - cord - HOOK_HANG);
        return ring_pivot(rules, tableau, tansy->hook.ring).x + tansy->hook.heading * lead;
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
        goal.y = clamp_i32(view.y, feet.y - AIR_BOTTOM, feet.y - EDGE_TOP);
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
                  tableau->tansy.body.at.y - STAND_BOTTOM};
    tableau->view = fight_is_on(tableau) ? view_of_fight(rules, tableau) : within_room(rules, tableau, view);
    tableau->cut++;
}
