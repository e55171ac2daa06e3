#include "bot/understudy/griefer.h"

#include "bot/understudy/glove_control.h"
#include "bot/understudy/targets.h"
#include "sim/actor.h"
#include "sim/machinery.h"
#include "sim/view.h"

#define KIND(kind) (1U << (kind))

enum { TAP_EVERY_TICKS = 4 };

// The nearest of those kinds to `point`, or NO_THING.
static int32_t nearest_thing(const Rules *rules, const Tableau *tableau, Point point, unsigned kinds)
{
    ThingList near = level_things_around(rules->level, point);
    int32_t nearest = NO_THING;
    Fixed least = INT32_MAX;
    for (const int32_t *thing = near.things; thing < near.things + near.count; thing++) {
        if (!(KIND(rules->level->things[*thing].kind) & kinds))
            continue;
        Fixed distance = point_distance(box_feet(thing_box(rules, tableau, *thing)), point);
        if (distance < least) {
            least = distance;
            nearest = *thing;
        }
    }
    return nearest;
}

static uint16_t tap(const Tableau *tableau, Button button)
{
    return tableau->tick % TAP_EVERY_TICKS == 0 ? (uint16_t)button : 0;
}

static Intent take_body_near(const Rules *rules, const Tableau *tableau, Point point)
{
    int32_t slot = glove_control_nearest_body(rules, tableau, point);
    if (slot != NO_ACTOR)
        return glove_control_take_body(rules, tableau, slot);
    Intent intent = glove_control_fly_to(rules, tableau, point);
    intent.pressed = tap(tableau, BUTTON_CUE);
    return intent;
}

// Stands a body on the nearest such thing, and attacks from there without a break.
static Intent camp(const Rules *rules, const Tableau *tableau, unsigned kinds)
{
    Point her = tableau->tansy.body.at;
    int32_t thing = nearest_thing(rules, tableau, her, kinds);
    Point post = thing == NO_THING ? her : box_feet(thing_box(rules, tableau, thing));
    int32_t slot = glove_body(tableau);
    if (slot == NO_ACTOR)
        return take_body_near(rules, tableau, post);
    const Actor *body = &tableau->actors[slot];
    if (abs_i32(post.x - body->body.at.x) > TILE)
        return glove_control_walk_to(rules, tableau, body, post.x, true);
    if (body->facing != sign_i32(her.x - body->body.at.x))
        return glove_control_walk_to(rules, tableau, body, her.x, true);
    return (Intent){.pressed = tap(tableau, BUTTON_ATTACK)};
}

// With its key to the wall, and never asking for Presto.
static Intent hold_metronome(const Rules *rules, const Tableau *tableau)
{
    int32_t slot = glove_body(tableau);
    if (tableau->beat.section == SECTION_SILENT)
        return (Intent){0};
    return slot == NO_ACTOR ? take_body_near(rules, tableau, tableau->tansy.body.at) : (Intent){0};
}

// Key bearers and all: into the nearest hole, and if it has a lid, that is cued.
static Intent drop_bodies(const Rules *rules, const Tableau *tableau)
{
    int32_t slot = glove_body(tableau);
    if (slot == NO_ACTOR)
        return take_body_near(rules, tableau, box_centre(view_box(tableau)));
    const Actor *body = &tableau->actors[slot];
    for (Fixed aside = 0; abs_i32(aside) < VIEW_WIDTH / 2; aside = aside > 0 ? -aside : TILE - aside) {
        Fixed x = body->body.at.x + aside;
        if (!glove_control_has_floor_at(rules, tableau, body, x - TILE / 2) &&
            !glove_control_has_floor_at(rules, tableau, body, x + TILE / 2)) {
            Intent intent = glove_control_walk_to(rules, tableau, body, x, false);
            intent.pressed = aside == 0 ? tap(tableau, BUTTON_CUE) : 0;
            return intent;
        }
    }
    return (Intent){0};
}

static Intent spam_cues(const Rules *rules, const Tableau *tableau)
{
    Point ahead = tableau->tansy.body.at;
    ahead.x += tableau->tansy.facing * 4 * TILE;
    int32_t machine =
        nearest_thing(rules, tableau, ahead,
                      KIND(THING_TRAPDOOR) | KIND(THING_WIND) | KIND(THING_SANDBAG) | KIND(THING_WING_DOOR));
    Intent intent = glove_control_fly_to(rules, tableau,
                                         machine == NO_THING ? ahead : glove_handle(rules, tableau, machine));
    intent.pressed = tap(tableau, BUTTON_CUE);
    return intent;
}

// Pauses while she is in the air, never resumes, and never passes a scene or picks a trick.
static Intent stall(const Tableau *tableau)
{
    bool pauses = tableau->match.phase != PHASE_PLAY || tableau->tansy.body.footing == FOOTING_AIR;
    return (Intent){.order = pauses ? ORDER_PAUSE : ORDER_NONE};
}

Intent griefer_play(Griefing griefing, const Rules *rules, const Tableau *tableau)
{
    switch (griefing) {
    case GRIEFING_CAMP_CHALK_MARK:
        return camp(rules, tableau, KIND(THING_CHALK_MARK));
    case GRIEFING_HOLD_BOSS:
        return hold_metronome(rules, tableau);
    case GRIEFING_BLOCK_DOOR:
        return camp(rules, tableau, KIND(THING_DOOR) | KIND(THING_EXIT));
    case GRIEFING_DROP_BODIES:
        return drop_bodies(rules, tableau);
    case GRIEFING_SPAM_CUES:
        return spam_cues(rules, tableau);
    case GRIEFING_STALL:
        return stall(tableau);
    default:
        return (Intent){0};
    }
}
