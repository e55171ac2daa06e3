#include "sim/glove_remarks.h"

#include "sim/glove.h"
#include "sim/set_piece.h"
#include "sim/view.h"

enum {
    GREETING_TICK = 270, // the stage's title has flown out
    DAWDLE_TICKS = 9 * TICKS_PER_SECOND,
    APT_TICKS = 90,
    CUE_TICKS = 2 * TICKS_PER_SECOND,
    GAP_TICKS = 6 * TICKS_PER_SECOND,
    REPEAT_GAP_TICKS = 25 * TICKS_PER_SECOND,
};

// As they are drawn: a sign's card from its feet, and the glove from its middle. A placard sticks out toward
// the middle of the view.
static const Box SIGN_CARD = {PX(-110), PX(-160), PX(110), PX(-86)};
static const Point GLOVE_HALF = {PX(40), PX(70)};
enum { PLACARD_REACH = PX(230) };

bool glove_remarks_hide_a_sign(const Rules *rules, const Tableau *tableau, Point glove)
{
    Point middle = box_centre(view_box(tableau));
    Box covered = box_grown((Box){glove.x, glove.y, glove.x, glove.y}, GLOVE_HALF.x, GLOVE_HALF.y);
    if (glove.x < middle.x)
        covered.right = glove.x + PLACARD_REACH;
    else
        covered.left = glove.x - PLACARD_REACH;
    ThingList near = level_things_around(rules->level, middle);
    for (const int32_t *index = near.things; index < near.things + near.count; index++) {
        const Thing *thing = &rules->level->things[*index];
        if (thing->kind == THING_SIGN && box_overlaps(covered, box_moved(SIGN_CARD, box_feet(thing->box))))
            return true;
    }
    return false;
}

static const Event *event_at(const Tableau *tableau, int32_t number)
{
    return &tableau->events.ring[max_i32(number, 0) % EVENT_CAP];
}

static int32_t remark_on_its_sandbag(const Tableau *tableau, int32_t landing)
{
    const Event *before = event_at(tableau, landing - 1);
    if (before->tick == event_at(tableau, landing)->tick &&
        (before->kind == EVENT_STRUCK || before->kind == EVENT_FOLDED))
        return REMARK_NOT_YOU;
    return tableau->tick < tableau->tansy.grace_until ? NO_PLACARD : REMARK_A_WARNING;
}

static int32_t remark_on_event(const Tableau *tableau, const GloveRemarks *remarks, int32_t number)
{
    switch (event_at(tableau, number)->kind) {
    case EVENT_FELL:
        return PLACARD_MIND_THE_BOARDS;
    case EVENT_HURT:
        return PLACARD_OFF_BOOK;
    case EVENT_FIGHT_WON:
        return PLACARD_WELL_PLAYED;
    case EVENT_SANDBAG_LANDED:
        return tableau->tick < remarks->cued_until ? remark_on_its_sandbag(tableau, number) : NO_PLACARD;
    default:
        return NO_PLACARD;
    }
}

static bool is_folded(const Tableau *tableau, int32_t id)
{
    for (const Actor *actor = tableau->actors; actor < tableau->actors + ACTOR_CAP; actor++)
        if (id != 0 && actor->id == id)
            return pose_is_leaving(actor->pose);
    return false;
}

static void want_to_say(const Tableau *tableau, GloveRemarks *remarks, int32_t placard)
{
    if (placard == NO_PLACARD)
        return;
    remarks->placard = placard;
    remarks->until = tableau->tick + APT_TICKS;
}

static void watch(const Rules *rules, const Tableau *tableau, GloveRemarks *remarks)
{
    const Tansy *tansy = &tableau->tansy;
    if (tansy->body.speed.x != 0 || tansy->body.footing != FOOTING_SOLID || tansy->using != NO_THING ||
        tableau->glove.body_id != 0 || tableau->tick <= GREETING_TICK)
        remarks->moved_at = tableau->tick;
    if (tableau->tick - remarks->moved_at == DAWDLE_TICKS)
        want_to_say(tableau, remarks, PLACARD_SPEAK_UP);
    if (tableau->tick == GREETING_TICK && !fight_is_on(tableau) && !tableau->glove.unsteered)
        want_to_say(tableau, remarks, REMARK_DONT_MIND_ME + rules->level->empty_seat - EMPTY_SEAT_GENTLE);
    if (is_folded(tableau, remarks->body_id))
        want_to_say(tableau, remarks, REMARK_MEANT_THAT);
    remarks->body_id = tableau->glove.body_id;

    int32_t count = tableau->events.count;
    for (int32_t number = max_i32(remarks->events_seen, count - EVENT_CAP); number < count; number++) {
        const Event *event = event_at(tableau, number);
        if (event->tick != tableau->tick && event->tick != tableau->tick - 1)
            continue; // from while a player had the glove, or from the stage before
        if (event->kind == EVENT_CUE_SPENT)
            remarks->cued_until = tableau->tick + CUE_TICKS;
        want_to_say(tableau, remarks, remark_on_event(tableau, remarks, number));
    }
    remarks->events_seen = count;
}

// A player's placards bear repeating, after a while. Its own jokes do not.
static bool is_due(const Tableau *tableau, const GloveRemarks *remarks)
{
    bool said = (remarks->said >> remarks->placard & 1U) != 0;
    if (tableau->tick >= remarks->until || (said && remarks->placard >= PLACARD_COUNT))
        return false;
    return tableau->glove.placard_until == 0 ||
           tableau->tick >= tableau->glove.placard_until + (said ? REPEAT_GAP_TICKS : GAP_TICKS);
}

int32_t glove_remarks_step(const Rules *rules, const Tableau *tableau, GloveRemarks *remarks)
{
    watch(rules, tableau, remarks);
    if (!is_due(tableau, remarks) || glove_remarks_hide_a_sign(rules, tableau, glove_position(tableau)))
        return NO_PLACARD;
    remarks->said |= 1U << remarks->placard;
    remarks->until = 0;
    return remarks->placard;
}
