#include "bot/understudy/griefer.h"

#include "bot/understudy/glove_control.h"
#include "sim/behaviour.h"
#include "sim/machinery.h"
#include "sim/view.h"

#define KIND(kind) (1U << (kind))

enum { TAP_EVERY_TICKS = 4, LOITERING_DISTANCE = PX(200) };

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
        return glove_keys_to_step_in(rules, tableau, slot);
    Intent intent = glove_keys_to_fly(rules, tableau, point);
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
    if (slot == NO_ACTOR)
        return take_body_near(rules, tableau, tableau->tansy.body.at);
    return (Intent){.held = tableau->glove.unsteered ? BUTTON_DUCK : 0};
}

// How far to the side of the body the nearest pit is. False if there is none within half the view.
static bool find_pit(const Rules *rules, const Tableau *tableau, const Actor *body, Fixed *offset)
{
    for (*offset = 0; abs_i32(*offset) < VIEW_WIDTH / 2; *offset = *offset > 0 ? -*offset : TILE - *offset) {
        Fixed x = body->body.at.x + *offset;
        if (!glove_control_has_floor_at(rules, tableau, body, x - TILE / 2) &&
            !glove_control_has_floor_at(rules, tableau, body, x + TILE / 2))
            return true;
    }
    return false;
}

// Walks each body, even a key's bearer, into the nearest pit, and cues any trapdoor over it.
// It spends its cues only on bodies that can fall.
static Intent drop_bodies(const Rules *rules, const Tableau *tableau)
{
    int32_t slot = glove_body(tableau);
    Fixed offset;
    if (slot == NO_ACTOR) {
        for (slot = 0; slot < ACTOR_CAP; slot++)
            if (glove_control_can_take(rules, tableau, slot) &&
                !actor_behaviour(rules, &tableau->actors[slot])->flies &&
                find_pit(rules, tableau, &tableau->actors[slot], &offset))
                return glove_keys_to_step_in(rules, tableau, slot);
        return glove_keys_to_fly(rules, tableau, box_centre(view_box(tableau)));
    }
    const Actor *body = &tableau->actors[slot];
    if (!find_pit(rules, tableau, body, &offset))
        return (Intent){0};
    Intent intent = glove_control_walk_to(rules, tableau, body, body->body.at.x + offset, false);
    intent.pressed = offset == 0 ? tap(tableau, BUTTON_CUE) : 0;
    return intent;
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
    Intent intent = glove_keys_to_fly(rules, tableau,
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

typedef bool Preference(const ActorType *type);

static bool any(const ActorType *type)
{
    return !type->boss;
}

static bool flies(const ActorType *type)
{
    return behaviour_of(type)->flies;
}

static bool is_hard_to_strike(const ActorType *type)
{
    return behaviour_of(type)->weak_side == WEAK_EXCEPT_FRONT || behaviour_of(type)->pricks;
}

static bool hinders(const ActorType *type)
{
    return behaviour_of(type)->second_move_is_harmless;
}

typedef Intent Tactic(const Rules *rules, const Tableau *tableau, const Actor *body);

// Takes a body that it prefers, if there is any, and plays it by `tactic`.
static Intent in_preferred_body(const Rules *rules, const Tableau *tableau, Preference *prefers,
                                Tactic *tactic)
{
    int32_t own = glove_body(tableau);
    if (own != NO_ACTOR && prefers(actor_type(rules, &tableau->actors[own])))
        return tactic(rules, tableau, &tableau->actors[own]);
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++)
        if (glove_control_can_take(rules, tableau, slot) &&
            prefers(actor_type(rules, &tableau->actors[slot])))
            return own == NO_ACTOR ? glove_keys_to_step_in(rules, tableau, slot)
                                   : (Intent){.pressed = tap(tableau, BUTTON_CONTEXT)};
    return (Intent){0};
}

static Intent keep_at(const Rules *rules, const Tableau *tableau, const Actor *body, Fixed distance)
{
    Fixed x = tableau->tansy.body.at.x - actor_direction_to_tansy(tableau, body) * distance;
    return glove_control_walk_to(rules, tableau, body, x, !flies(actor_type(rules, body)));
}

// Keeps as far off and as high up as it can.
static Intent hide(const Rules *rules, const Tableau *tableau, const Actor *body)
{
    Intent intent = keep_at(rules, tableau, body, VIEW_WIDTH);
    intent.held |= flies(actor_type(rules, body)) ? BUTTON_JUMP : tap(tableau, BUTTON_JUMP);
    return intent;
}

// Stays straight overhead, where the sling cannot be aimed.
static Intent hover(const Rules *rules, const Tableau *tableau, const Actor *body)
{
    Intent intent = keep_at(rules, tableau, body, 0);
    intent.held |= BUTTON_JUMP;
    return intent;
}

// The next three keep just near enough not to be booed off.
static Intent feint(const Rules *rules, const Tableau *tableau, const Actor *body)
{
    Intent intent = keep_at(rules, tableau, body, LOITERING_DISTANCE);
    intent.pressed = tap(tableau, body->pose == POSE_WARN ? BUTTON_CONTEXT : BUTTON_ATTACK);
    return intent;
}

static Intent hold_attack(const Rules *rules, const Tableau *tableau, const Actor *body)
{
    Intent intent = keep_at(rules, tableau, body, LOITERING_DISTANCE);
    int32_t longest = actor_type(rules, body)->warn_ticks + rules->tuning->played.hold_ticks;
    if (body->pose != POSE_WARN)
        intent.pressed = tap(tableau, BUTTON_ATTACK);
    else
        intent.held |=
            actor_pose_ticks(tableau, body) < longest - TAP_EVERY_TICKS ? BUTTON_ATTACK : BUTTON_CONTEXT;
    return intent;
}

static Intent turtle(const Rules *rules, const Tableau *tableau, const Actor *body)
{
    if (body->facing != actor_direction_to_tansy(tableau, body))
        return keep_at(rules, tableau, body, 0);
    if (abs_i32(body->body.at.x - tableau->tansy.body.at.x) > LOITERING_DISTANCE)
        return keep_at(rules, tableau, body, LOITERING_DISTANCE);
    return (Intent){.pressed = hinders(actor_type(rules, body)) ? tap(tableau, BUTTON_SECOND_MOVE) : 0};
}

// Sets off a gust, a bow or a shove, and goes straight on to the next body.
static Intent juggle(const Rules *rules, const Tableau *tableau, const Actor *body)
{
    if (body->pose == POSE_WARN)
        return (Intent){.pressed = tap(tableau, BUTTON_NEXT_BODY)};
    Intent intent = keep_at(rules, tableau, body, TILE);
    intent.pressed = tap(tableau, actor_type(rules, body)->push_speed ? BUTTON_ATTACK : BUTTON_SECOND_MOVE);
    return intent;
}

// Opens the casting whenever it can, and never stops changing it.
static Intent keep_casting(const Tableau *tableau)
{
    if (!tableau->casting.open)
        return (Intent){.pressed = tap(tableau, BUTTON_SECOND_MOVE)};
    return (Intent){.pressed =
                        tap(tableau, tableau->tick / TAP_EVERY_TICKS % 3 ? BUTTON_JUMP : BUTTON_RIGHT)};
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
    case GRIEFING_HIDE_BODY:
        return in_preferred_body(rules, tableau, any, hide);
    case GRIEFING_FLY_HIGH:
        return in_preferred_body(rules, tableau, flies, hover);
    case GRIEFING_FEINT:
        return in_preferred_body(rules, tableau, any, feint);
    case GRIEFING_HOLD_ATTACK:
        return in_preferred_body(rules, tableau, any, hold_attack);
    case GRIEFING_TURTLE:
        return in_preferred_body(rules, tableau, is_hard_to_strike, turtle);
    case GRIEFING_JUGGLE:
        return in_preferred_body(rules, tableau, hinders, juggle);
    case GRIEFING_CYCLE_BODIES:
        return (Intent){.pressed = tap(tableau, BUTTON_NEXT_BODY)};
    case GRIEFING_KEEP_CASTING:
        return keep_casting(tableau);
    default:
        return (Intent){0};
    }
}
