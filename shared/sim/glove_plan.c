#include "sim/glove_plan.h"

#include "sim/actor.h"
#include "sim/keys.h"
#include "sim/machinery.h"
#include "sim/view.h"

enum {
    ARRIVAL_TOLERANCE = PX(14),
    TAP_EVERY_TICKS = 10,

    HOVER_ABOVE = PX(130),
    HOVER_AHEAD = PX(380),
    MAX_BEHIND = PX(80),
    MAX_RISE = PX(260), // between her and a body that is worth taking
    MIN_SPAWN_DISTANCE = PX(320),

    NO_WORTH = 0, // worth falls by one for every two pixels ahead of Tansy
    BODY_WORTH = 800,
    CARD_WORTH = 40,
    MAX_MACHINE_CHECKS = 64, // for one decision; each costs more among many things
};

_Static_assert(ACTOR_CAP <= 32, "GloveChoices.bodies has a bit for each slot");

uint16_t glove_key_toward(Fixed offset, Button less, Button more)
{
    return key_toward(offset, ARRIVAL_TOLERANCE, less, more);
}

Intent glove_keys_to_fly(const Rules *rules, const Tableau *tableau, Point goal)
{
    Point at = glove_position(tableau);
    Point speed = tableau->glove.speed;
    Fixed twice_deceleration = 2 * rules->tuning->glove.acceleration;
    Point offset = {goal.x - at.x - speed.x * abs_i32(speed.x) / twice_deceleration,
                    goal.y - at.y - speed.y * abs_i32(speed.y) / twice_deceleration};
    return (Intent){.held = glove_key_toward(offset.x, BUTTON_LEFT, BUTTON_RIGHT) |
                            glove_key_toward(offset.y, BUTTON_JUMP, BUTTON_DUCK)};
}

// Presses are spaced out, because online the answer to one takes a round trip.
static uint16_t tap_if(const Tableau *tableau, GloveTarget reach, int32_t target, Button button)
{
    bool due = tableau->tick % TAP_EVERY_TICKS == 0;
    return due && reach.target == target && reach.refusal == REFUSAL_NONE ? (uint16_t)button : 0;
}

Intent glove_keys_to_step_in(const Rules *rules, const Tableau *tableau, int32_t slot)
{
    Intent intent = glove_keys_to_fly(rules, tableau, box_centre(actor_box(rules, &tableau->actors[slot])));
    intent.pressed = tap_if(tableau, glove_nearest_body(rules, tableau), slot, BUTTON_CONTEXT);
    return intent;
}

// Flies to a machine, and if `cue_now`, cues it once it is in reach.
static Intent keys_to_cue(const Rules *rules, const Tableau *tableau, int32_t thing, bool cue_now)
{
    Intent intent = glove_keys_to_fly(rules, tableau, glove_handle(rules, tableau, thing));
    if (cue_now)
        intent.pressed = tap_if(tableau, glove_nearest_machine(rules, tableau), thing, BUTTON_CUE);
    return intent;
}

// Where Tansy will be in that many ticks, if she keeps her speed.
static Point predict_tansy(const TansySighting *seen, int32_t ticks)
{
    const Body *body = &seen->tansy->body;
    ticks += seen->age_ticks;
    return (Point){body->at.x + (body->speed.x + seen->deck_motion.x) * ticks,
                   body->at.y + seen->deck_motion.y * ticks};
}

static int32_t ticks_to_fall(const Rules *rules, Fixed height)
{
    int32_t ticks = 0;
    for (Fixed speed = 0; height > 0; ticks++) {
        speed = min_i32(speed + rules->tuning->stage.gravity, rules->tuning->stage.fall_speed);
        height -= speed;
    }
    return ticks;
}

static TriggerEffect effect_of(const Thing *machine)
{
    return machine_of(machine->kind)->effect;
}

// Higher for what is likelier to cost Tansy a take.
static int32_t worth_of_effect(TriggerEffect effect)
{
    switch (effect) {
    case TRIGGER_OPENS_FLOOR:
        return 1200;
    case TRIGGER_SPAWNS:
        return 800;
    case TRIGGER_DROPS:
        return 700;
    default:
        return 600;
    }
}

// Where a machine can hurt Tansy.
static Box danger_box(const TansySighting *seen, int32_t thing)
{
    Box box = thing_box(seen->rules, seen->now, thing);
    const Thing *machine = &seen->rules->level->things[thing];
    if (effect_of(machine) == TRIGGER_DROPS)
        return (Box){box.left - TILE / 2, box.bottom, box.right + TILE / 2,
                     box.bottom + machine->travel.y + TILE};
    return box_grown(box, effect_of(machine) == TRIGGER_SPAWNS ? 0 : TILE / 2, 3 * TILE);
}

// Whether the machine would catch her if she kept her speed.
static bool is_time_to_cue(const TansySighting *seen, int32_t thing, int32_t mistiming_ticks)
{
    const Thing *machine = &seen->rules->level->things[thing];
    Box danger = danger_box(seen, thing);
    int32_t ticks = seen->rules->tuning->machinery.warn_ticks + mistiming_ticks;
    if (effect_of(machine) == TRIGGER_SPAWNS)
        return true;
    if (effect_of(machine) == TRIGGER_DROPS)
        ticks += ticks_to_fall(seen->rules,
                               seen->tansy->body.at.y - seen->rules->tuning->tansy.height - danger.top);
    Point then = predict_tansy(seen, ticks);
    // A machine that rides a deck is carried along as she is.
    if (machine->carrier != NO_THING)
        then.x -= seen->deck_motion.x * ticks;
    return box_contains(danger, then);
}

static bool has_effect_among(const Level *level, int32_t thing, uint32_t effects)
{
    return effects >> effect_of(&level->things[thing]) & 1U;
}

bool glove_plan_cues_from_body(const TansySighting *seen, uint32_t effects, int32_t mistiming_ticks)
{
    GloveTarget machine = glove_nearest_machine(seen->rules, seen->now);
    return machine.refusal == REFUSAL_NONE && has_effect_among(seen->rules->level, machine.target, effects) &&
           is_time_to_cue(seen, machine.target, mistiming_ticks);
}

bool glove_plan_can_cue(const Rules *rules, const Tableau *tableau, int32_t thing)
{
    return machine_at(rules->level, thing)->effect != TRIGGER_IGNORED &&
           box_contains(view_box(tableau), glove_handle(rules, tableau, thing)) &&
           thing_enabled(rules, tableau, thing);
}

// Higher for a machine that Tansy will reach sooner.
static int32_t worth_of_machine(const TansySighting *seen, int32_t thing)
{
    const Thing *machine = &seen->rules->level->things[thing];
    Box danger = danger_box(seen, thing);
    Point tansy = predict_tansy(seen, 0);
    Fixed ahead = (box_centre(danger).x - tansy.x) * seen->heading;
    bool in_its_way = tansy.y >= danger.top && tansy.y < danger.bottom + 3 * TILE;
    Fixed too_late = effect_of(machine) == TRIGGER_SPAWNS
                         ? MIN_SPAWN_DISTANCE
                         : abs_i32(seen->tansy->body.speed.x) * seen->rules->tuning->machinery.warn_ticks -
                               (danger.right - danger.left) / 2;
    if (!in_its_way || ahead < too_late)
        return NO_WORTH;
    return worth_of_effect(effect_of(machine)) - fixed_to_pixels(ahead) / 2;
}

static int32_t worth_of_body(const TansySighting *seen, int32_t slot)
{
    const Actor *actor = &seen->now->actors[slot];
    const ActorType *type = actor_type(seen->rules, actor);
    Point tansy = predict_tansy(seen, 0);
    Fixed ahead = (actor->body.at.x - tansy.x) * seen->heading;
    if (glove_check_body(seen->rules, seen->now, slot).refusal != REFUSAL_NONE ||
        (!type->boss && (ahead < -MAX_BEHIND || abs_i32(actor->body.at.y - tansy.y) > MAX_RISE)))
        return NO_WORTH;
    return BODY_WORTH + CARD_WORTH * actor->card - fixed_to_pixels(ahead) / 2;
}

GlovePlan glove_plan_choose(const TansySighting *seen, GloveChoices choices)
{
    const Glove *glove = &seen->now->glove;
    bool wants_card =
        (glove->card.x || glove->card.y) && glove->cues < glove_cue_cap(seen->rules, &seen->now->run);
    GlovePlan plan = {.tactic = wants_card ? TACTIC_COLLECT_CUE : TACTIC_FOLLOW};
    int32_t best = NO_WORTH;
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        int32_t worth = (choices.bodies >> slot & 1U) ? worth_of_body(seen, slot) : NO_WORTH;
        if (worth > best) {
            best = worth;
            plan = (GlovePlan){TACTIC_BODY, slot};
        }
    }
    const Level *level = seen->rules->level;
    ThingList near = level_things_around(level, box_centre(view_box(seen->now)));
    int32_t checks = 0;
    for (const int32_t *thing = near.things; thing < near.things + near.count; thing++) {
        if (!has_effect_among(level, *thing, choices.effects) ||
            !glove_plan_can_cue(seen->rules, seen->now, *thing))
            continue;
        int32_t worth = worth_of_machine(seen, *thing);
        if (worth > best && checks++ < MAX_MACHINE_CHECKS &&
            glove_check_machine(seen->rules, seen->now, *thing).refusal == REFUSAL_NONE) {
            best = worth;
            plan = (GlovePlan){TACTIC_MACHINE, *thing};
        }
    }
    return plan;
}

Intent glove_plan_follow(const TansySighting *seen, GlovePlan plan, int32_t mistiming_ticks)
{
    const Tableau *now = seen->now;
    Point tansy = predict_tansy(seen, 0);
    switch (plan.tactic) {
    case TACTIC_BODY:
        return actor_active(&now->actors[plan.target]) ? glove_keys_to_step_in(seen->rules, now, plan.target)
                                                       : (Intent){0};
    case TACTIC_MACHINE:
        return keys_to_cue(seen->rules, now, plan.target, is_time_to_cue(seen, plan.target, mistiming_ticks));
    case TACTIC_COLLECT_CUE:
        return glove_keys_to_fly(seen->rules, now,
                                 (Point){now->view.x + now->glove.card.x, now->view.y + now->glove.card.y});
    default:
        return glove_keys_to_fly(seen->rules, now,
                                 (Point){tansy.x + seen->heading * HOVER_AHEAD, tansy.y - HOVER_ABOVE});
    }
}
