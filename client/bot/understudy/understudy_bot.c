#include "bot/understudy/understudy_bot.h"

#include "bot/understudy/glove_control.h"
#include "sim/behaviour.h"
#include "sim/machinery.h"
#include "sim/view.h"

enum {
    DECISION_TICKS = 15,
    USELESS_TICKS = 75,
    SAME_LEVEL = PX(130),
    MAX_BEHIND = PX(80),
    HOVER_AHEAD = PX(380),
    POUNCE_DISTANCE = PX(260),
    MIN_SPAWN_DISTANCE = PX(320),
    NO_WORTH = 0, // worth falls by one for every two pixels ahead of Tansy
    BODY_WORTH = 800,
    CARD_WORTH = 40,
    MAX_MACHINE_CHECKS = 64, // for one decision; each costs more among many things
};

typedef struct {
    const Rules *rules;
    const Tableau *now;
    const Tansy *tansy; // as she was a reaction time ago
    Point deck_motion;
    int32_t age_ticks; // of `tansy`
    int32_t heading;
} Perception;

// Where Tansy will be in that many ticks, if she keeps her speed.
static Point predict_tansy(const Perception *seen, int32_t ticks)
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
static Box danger_box(const Perception *seen, int32_t thing)
{
    Box box = thing_box(seen->rules, seen->now, thing);
    const Thing *machine = &seen->rules->level->things[thing];
    if (effect_of(machine) == TRIGGER_DROPS)
        return (Box){box.left - TILE / 2, box.bottom, box.right + TILE / 2,
                     box.bottom + machine->travel.y + TILE};
    return box_grown(box, effect_of(machine) == TRIGGER_SPAWNS ? 0 : TILE / 2, 3 * TILE);
}

static bool is_time_to_cue(const Perception *seen, int32_t thing, int32_t mistiming_ticks)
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

// Higher for a machine that Tansy will reach sooner.
static int32_t worth_of_machine(const Perception *seen, int32_t thing)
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

static int32_t worth_of_body(const Perception *seen, int32_t slot)
{
    const Actor *actor = &seen->now->actors[slot];
    const ActorType *type = actor_type(seen->rules, actor);
    Point tansy = predict_tansy(seen, 0);
    Fixed ahead = (actor->body.at.x - tansy.x) * seen->heading;
    if (glove_check_body(seen->rules, seen->now, slot).refusal != REFUSAL_NONE ||
        (!type->boss && (ahead < -MAX_BEHIND || abs_i32(actor->body.at.y - tansy.y) > 2 * SAME_LEVEL)))
        return NO_WORTH;
    return BODY_WORTH + CARD_WORTH * actor->card - fixed_to_pixels(ahead) / 2;
}

static void choose_tactic(UnderstudyBot *understudy, const Perception *seen)
{
    const Glove *glove = &seen->now->glove;
    bool wants_card =
        (glove->card.x || glove->card.y) && glove->cues < glove_cue_cap(seen->rules, &seen->now->run);
    understudy->tactic = wants_card ? TACTIC_COLLECT_CUE : TACTIC_FOLLOW;
    int32_t best = NO_WORTH;
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        int32_t worth =
            glove_control_can_take(seen->rules, seen->now, slot) ? worth_of_body(seen, slot) : NO_WORTH;
        if (worth > best) {
            best = worth;
            understudy->tactic = TACTIC_BODY;
            understudy->target = slot;
        }
    }
    ThingList near = level_things_around(seen->rules->level, box_centre(view_box(seen->now)));
    int32_t checks = 0;
    for (const int32_t *thing = near.things; thing < near.things + near.count; thing++) {
        int32_t worth =
            glove_control_can_cue(seen->rules, seen->now, *thing) ? worth_of_machine(seen, *thing) : NO_WORTH;
        if (worth > best && checks++ < MAX_MACHINE_CHECKS &&
            glove_check_machine(seen->rules, seen->now, *thing).refusal == REFUSAL_NONE) {
            best = worth;
            understudy->tactic = TACTIC_MACHINE;
            understudy->target = *thing;
        }
    }
}

static Intent play_glove(const UnderstudyBot *understudy, const Perception *seen)
{
    const Tableau *now = seen->now;
    Point tansy = predict_tansy(seen, 0);
    switch (understudy->tactic) {
    case TACTIC_BODY:
        return actor_active(&now->actors[understudy->target])
                   ? glove_control_take_body(seen->rules, now, understudy->target)
                   : (Intent){0};
    case TACTIC_MACHINE:
        return glove_control_cue_machine(
            seen->rules, now, understudy->target,
            is_time_to_cue(seen, understudy->target, understudy->mistiming_ticks));
    case TACTIC_COLLECT_CUE:
        return glove_control_fly_to(
            seen->rules, now, (Point){now->view.x + now->glove.card.x, now->view.y + now->glove.card.y});
    default:
        return glove_control_fly_to(seen->rules, now,
                                    (Point){tansy.x + seen->heading * HOVER_AHEAD, tansy.y - SAME_LEVEL});
    }
}

// For a body whose attack comes in its own time: walks toward Tansy, and asks for it only when she is
// cornered.
static Intent play_stalker(const UnderstudyBot *understudy, const Perception *seen, const Actor *body)
{
    Point tansy = predict_tansy(seen, 0);
    Intent intent = glove_control_walk_to(seen->rules, seen->now, body, tansy.x, true);
    bool pounces = tansy.y > body->body.at.y - TILE && abs_i32(tansy.x - body->body.at.x) < POUNCE_DISTANCE &&
                   body->body.speed.x == 0;
    intent.held &= (uint16_t)~BUTTON_JUMP;
    if (seen->now->tick == understudy->decision_tick && (pounces || understudy->mistiming_ticks))
        intent.pressed = BUTTON_ATTACK;
    return intent;
}

static Intent play_walker(UnderstudyBot *understudy, const Perception *seen, const Actor *body)
{
    const ActorType *type = actor_type(seen->rules, body);
    const Tableau *now = seen->now;
    Point tansy = predict_tansy(seen, 0);
    Fixed across = tansy.x - body->body.at.x;
    bool level = abs_i32(tansy.y - body->body.at.y) < SAME_LEVEL;
    if ((level && abs_i32(across) < type->range) || across * seen->heading < 0 || body->pose != POSE_STAND)
        understudy->useless_since = now->tick;
    if (now->tick - understudy->useless_since > USELESS_TICKS && now->tick == understudy->decision_tick)
        return (Intent){.pressed = BUTTON_CONTEXT};

    bool shoots = behaviour_of(type)->attack_style == ATTACK_RANGED;
    bool facing = body->facing == sign_i32(across);
    Intent intent = {0};
    if (!shoots || abs_i32(across) > type->range)
        intent = glove_control_walk_to(seen->rules, now, body, tansy.x, true);
    if (!facing)
        intent.held |= across < 0 ? BUTTON_LEFT : BUTTON_RIGHT;

    // The attack comes after its warning, so it is aimed at where Tansy will be by then.
    Fixed then = predict_tansy(seen, type->warn_ticks + understudy->mistiming_ticks).x - body->body.at.x;
    Fixed reach = shoots ? type->range : type->attack_speed * type->attack_ticks + type->width;
    if (facing && level && then * body->facing < reach && body->pose == POSE_STAND &&
        now->tick >= body->ready_at) {
        intent.pressed = BUTTON_ATTACK;
        intent.held |= shoots && (understudy->aims_low || seen->tansy->ducking) ? BUTTON_DUCK : 0;
    }
    return intent;
}

static void decide(UnderstudyBot *understudy, Reflexes *reflexes, const Perception *seen)
{
    understudy->decision_tick = seen->now->tick;
    understudy->aims_low = random_below(&reflexes->random, 2);
    understudy->mistiming_ticks = 0;
    if (reflexes_roll_mistake(reflexes)) {
        understudy->mistiming_ticks = 2 * reflexes_roll_mistiming_ticks(reflexes);
        if (random_below(&reflexes->random, 2) == 0)
            understudy->mistiming_ticks = -understudy->mistiming_ticks;
    }
    if (glove_body(seen->now) == NO_ACTOR) {
        understudy->useless_since = seen->now->tick;
        choose_tactic(understudy, seen);
    }
}

Intent understudy_bot_play(UnderstudyBot *understudy, Reflexes *reflexes, const Rules *rules,
                           const Tableau *tableau)
{
    const Tableau *perceived = reflexes_perceived(reflexes);
    if (!perceived) {
        *understudy = (UnderstudyBot){.heading = tableau->tansy.facing, .notices = tableau->run.notices};
        return (Intent){0};
    }
    if (perceived->tansy.body.speed.x != 0)
        understudy->heading = sign_i32(perceived->tansy.body.speed.x);
    const Perception seen = {rules,
                             tableau,
                             &perceived->tansy,
                             thing_motion(rules, perceived, perceived->tansy.body.deck),
                             tableau->tick - perceived->tick,
                             understudy->heading};
    if (abs_i32(tableau->tick - understudy->decision_tick) >= DECISION_TICKS)
        decide(understudy, reflexes, &seen);

    int32_t slot = glove_body(tableau);
    const Actor *body = slot == NO_ACTOR ? NULL : &tableau->actors[slot];
    Intent intent = !body ? play_glove(understudy, &seen)
                    : actor_behaviour(rules, body)->attack_style == ATTACK_QUEUED
                        ? play_stalker(understudy, &seen, body)
                        : play_walker(understudy, &seen, body);
    if (perceived->run.notices > understudy->notices)
        intent.order = (uint8_t)(ORDER_HECKLE + random_below(&reflexes->random, PLACARD_COUNT));
    understudy->notices = perceived->run.notices;
    return intent;
}
