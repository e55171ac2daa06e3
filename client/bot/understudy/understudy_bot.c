#include "bot/understudy/understudy_bot.h"

#include "bot/understudy/glove_control.h"
#include "sim/behaviour.h"
#include "sim/machinery.h"
#include "sim/set_piece.h"
#include "sim/view.h"

enum {
    DECISION_TICKS = 15,

    SAME_LEVEL = PX(130),
    MAX_BEHIND = PX(80),
    HOVER_AHEAD = PX(380),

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
        int32_t worth = habit_allows_body(&understudy->habit, &seen->now->actors[slot]) &&
                                glove_control_can_take(seen->rules, seen->now, slot)
                            ? worth_of_body(seen, slot)
                            : NO_WORTH;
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

static void decide(UnderstudyBot *understudy, Reflexes *reflexes, const Perception *seen)
{
    understudy->decision_tick = seen->now->tick;

    understudy->mistiming_ticks = 0;
    if (reflexes_roll_mistake(reflexes)) {
        understudy->mistiming_ticks = 2 * reflexes_roll_mistiming_ticks(reflexes);
        if (random_below(&reflexes->random, 2) == 0)
            understudy->mistiming_ticks = -understudy->mistiming_ticks;
    }
    if (glove_body(seen->now) == NO_ACTOR)
        choose_tactic(understudy, seen);
}

// In a set piece any body is a key away, once it has noticed that it has none.
static Intent play_free(UnderstudyBot *understudy, const Perception *seen, const BodyPlayInput *input)
{
    const Tableau *now = seen->now;
    if (now->casting.open)
        return casting_play_step(&understudy->casting, input->reflexes, &understudy->habit, seen->rules, now);
    bool deciding =
        now->tick == understudy->decision_tick && now->tick - understudy->bodiless_since >= seen->age_ticks;
    if (fight_is_on(now)) {
        Intent next = deciding ? body_play_next_body(input) : (Intent){0};
        return next.pressed || understudy->habit.bodies == 0 ? next : play_glove(understudy, seen);
    }
    if (deciding && understudy->tactic == TACTIC_FOLLOW &&
        casting_play_has_work(&understudy->casting, input->reflexes, &understudy->habit, seen->rules, now))
        return (Intent){.pressed = BUTTON_SECOND_MOVE};
    return play_glove(understudy, seen);
}

// From a body in a set piece, or a boss, the cue key works the machine nearest to her.
static bool cues_from_body(const UnderstudyBot *understudy, const Perception *seen)
{
    if (seen->now->tick != understudy->decision_tick)
        return false;
    GloveTarget machine = glove_nearest_machine(seen->rules, seen->now);
    return machine.refusal == REFUSAL_NONE &&
           is_time_to_cue(seen, machine.target, understudy->mistiming_ticks);
}

Intent understudy_bot_cast(UnderstudyBot *understudy, Reflexes *reflexes, const Rules *rules,
                           const Tableau *tableau)
{
    return casting_play_step(&understudy->casting, reflexes, &understudy->habit, rules, tableau);
}

Intent understudy_bot_play(UnderstudyBot *understudy, Reflexes *reflexes, const Rules *rules,
                           const Tableau *tableau)
{
    const Tableau *perceived = reflexes_perceived(reflexes);
    if (!perceived) {
        *understudy =
            (UnderstudyBot){understudy->technique, understudy->habit, .heading = tableau->tansy.facing,
                            .notices = tableau->run.notices, .casting = understudy->casting};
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

    const BodyPlayInput input = {
        rules, tableau, perceived, reflexes, understudy->technique, &understudy->habit};
    Intent intent;
    if (glove_body(tableau) == NO_ACTOR) {
        understudy->body.body_id = 0;
        intent = play_free(understudy, &seen, &input);
    } else {
        understudy->bodiless_since = tableau->tick;
        intent = body_play_step(&understudy->body, &input);
        intent.pressed |= cues_from_body(understudy, &seen) ? BUTTON_CUE : 0;
    }
    if (perceived->run.notices > understudy->notices)
        intent.order = (uint8_t)(ORDER_HECKLE + random_below(&reflexes->random, PLACARD_COUNT));
    understudy->notices = perceived->run.notices;
    return intent;
}
