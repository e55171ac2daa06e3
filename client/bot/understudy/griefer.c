#include "bot/understudy/griefer.h"

#include "bot/understudy/glove_control.h"
#include "sim/behaviour.h"
#include "sim/machinery.h"
#include "sim/view.h"

#define KIND(kind) (1U << (kind))

enum { TAP_EVERY_TICKS = 4 };

// The nearest of those kinds to `point`, or NO_THING.
static int32_t nearest_thing(const Rules *rules, const Tableau *tableau, Point point, ThingKindSet kinds)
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
static Intent camp(const Rules *rules, const Tableau *tableau, ThingKindSet kinds)
{
    Point tansy = tableau->tansy.body.at;
    int32_t thing = nearest_thing(rules, tableau, tansy, kinds);
    Point position = thing == NO_THING ? tansy : box_feet(thing_box(rules, tableau, thing));
    int32_t slot = glove_body(tableau);
    if (slot == NO_ACTOR)
        return take_body_near(rules, tableau, position);
    const Actor *body = &tableau->actors[slot];
    if (abs_i32(position.x - body->body.at.x) > TILE)
        return glove_control_walk_to(rules, tableau, body, position.x, true);
    if (body->facing != sign_i32(tansy.x - body->body.at.x))
        return glove_control_walk_to(rules, tableau, body, tansy.x, true);
    return (Intent){.pressed = tap(tableau, BUTTON_ATTACK)};
}

// Takes the boss, and neither moves nor attacks, so as never to expose it.
static Intent hold_boss(const Rules *rules, const Tableau *tableau)
{
    int32_t slot = glove_body(tableau);
    if (behaviours_boss_fight(tableau).phase == FIGHT_NONE)
        return (Intent){0};
    return slot == NO_ACTOR ? take_body_near(rules, tableau, tableau->tansy.body.at) : (Intent){0};
}

// Walks each body, even a key's bearer, into the nearest pit, and cues any trapdoor over it.
static Intent drop_bodies(const Rules *rules, const Tableau *tableau)
{
    int32_t slot = glove_body(tableau);
    if (slot == NO_ACTOR)
        return take_body_near(rules, tableau, box_centre(view_box(tableau)));
    const Actor *body = &tableau->actors[slot];
    for (Fixed offset = 0; abs_i32(offset) < VIEW_WIDTH / 2; offset = offset > 0 ? -offset : TILE - offset) {
        Fixed x = body->body.at.x + offset;
        if (!glove_control_has_floor_at(rules, tableau, body, x - TILE / 2) &&
            !glove_control_has_floor_at(rules, tableau, body, x + TILE / 2)) {
            Intent intent = glove_control_walk_to(rules, tableau, body, x, false);
            intent.pressed = offset == 0 ? tap(tableau, BUTTON_CUE) : 0;
            return intent;
        }
    }
    return (Intent){0};
}

static ThingKindSet kinds_that_take_cues(void)
{
    ThingKindSet kinds = 0;
    for (int32_t kind = 0; kind < THING_KIND_COUNT; kind++)
        kinds |= machine_of(kind)->effect != TRIGGER_IGNORED ? KIND(kind) : 0;
    return kinds;
}

static Intent spam_cues(const Rules *rules, const Tableau *tableau)
{
    Point ahead = tableau->tansy.body.at;
    ahead.x += tableau->tansy.facing * 4 * TILE;
    int32_t machine = nearest_thing(rules, tableau, ahead, kinds_that_take_cues());
    Intent intent = glove_control_fly_to(rules, tableau,
                                         machine == NO_THING ? ahead : glove_handle(rules, tableau, machine));
    intent.pressed = tap(tableau, BUTTON_CUE);
    return intent;
}

// Pauses while Tansy is in the air, never resumes, and never skips a scene or picks a trick.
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
        return hold_boss(rules, tableau);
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
