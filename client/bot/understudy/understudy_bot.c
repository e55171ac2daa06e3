#include "bot/understudy/understudy_bot.h"

#include "bot/understudy/glove_control.h"
#include "bot/understudy/targets.h"
#include "sim/actor.h"
#include "sim/machinery.h"
#include "sim/view.h"

enum {
    THINK_TICKS = 15,
    USELESS_TICKS = 75,
    SAME_LEVEL = PX(130),
    BEHIND_HER = PX(80),
    HOVER_AHEAD = PX(380),
    CORKER_DISTANCE = PX(260),
    CALL_DISTANCE = PX(320),
    NO_WORTH = 0, // worth falls by one for every two pixels ahead of her
    BODY_WORTH = 800,
    CARD_WORTH = 40,
};

// All that it knows as it decides.
typedef struct {
    const Rules *rules;
    const Tableau *now;
    const Tansy *tansy; // as last noticed
    Point deck_motion;
    int32_t age; // of that, in ticks
    int32_t heading;
} ReplayPlayer;

// Where she will be if she keeps going.
static Point tansy_in(const ReplayPlayer *watch, int32_t ticks)
{
    const Body *body = &watch->tansy->body;
    ticks += watch->age;
    return (Point){body->at.x + (body->speed.x + watch->deck_motion.x) * ticks,
                   body->at.y + watch->deck_motion.y * ticks};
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

// Where a machine can hurt her.
static Box danger_of(const ReplayPlayer *watch, int32_t thing)
{
    Box box = thing_box(watch->rules, watch->now, thing);
    const Thing *machine = &watch->rules->level->things[thing];
    if (machine->kind == THING_SANDBAG)
        return (Box){box.left - TILE / 2, box.bottom, box.right + TILE / 2,
                     box.bottom + machine->travel.y + TILE};
    return box_grown(box, machine->kind == THING_WING_DOOR ? 0 : TILE / 2, 3 * TILE);
}

static bool time_to_pull(const ReplayPlayer *watch, int32_t thing, int32_t mistiming)
{
    const Thing *machine = &watch->rules->level->things[thing];
    Box danger = danger_of(watch, thing);
    int32_t ticks = watch->rules->tuning->machinery.warn_ticks + mistiming;
    if (machine->kind == THING_WING_DOOR)
        return true;
    if (machine->kind == THING_SANDBAG)
        ticks += ticks_to_fall(watch->rules,
                               watch->tansy->body.at.y - watch->rules->tuning->tansy.height - danger.top);
    Point then = tansy_in(watch, ticks);
    // A machine that rides a deck is carried along as she is.
    if (machine->carrier != NO_THING)
        then.x -= watch->deck_motion.x * ticks;
    return box_contains(danger, then);
}

// More for what is likelier to cost her a take, and for what she will come to sooner.
static int32_t worth_of_machine(const ReplayPlayer *watch, int32_t thing)
{
    static const int32_t worth[THING_KIND_COUNT] = {
        [THING_TRAPDOOR] = 1200, [THING_WIND] = 600, [THING_SANDBAG] = 700, [THING_WING_DOOR] = 800};
    const Thing *machine = &watch->rules->level->things[thing];
    Box danger = danger_of(watch, thing);
    Point her = tansy_in(watch, 0);
    Fixed ahead = (box_centre(danger).x - her.x) * watch->heading;
    bool in_its_way = her.y >= danger.top && her.y < danger.bottom + 3 * TILE;
    Fixed too_late = machine->kind == THING_WING_DOOR
                         ? CALL_DISTANCE
                         : abs_i32(watch->tansy->body.speed.x) * watch->rules->tuning->machinery.warn_ticks -
                               (danger.right - danger.left) / 2;
    if (!in_its_way || ahead < too_late ||
        glove_check_machine(watch->rules, watch->now, thing).refusal != REFUSAL_NONE)
        return NO_WORTH;
    return worth[machine->kind] - fixed_to_pixels(ahead) / 2;
}

static int32_t worth_of_body(const ReplayPlayer *watch, int32_t slot)
{
    const Actor *actor = &watch->now->actors[slot];
    const ActorType *type = actor_type(watch->rules, actor);
    Point her = tansy_in(watch, 0);
    Fixed ahead = (actor->body.at.x - her.x) * watch->heading;
    if (glove_check_body(watch->rules, watch->now, slot).refusal != REFUSAL_NONE ||
        (!type->boss && (ahead < -BEHIND_HER || abs_i32(actor->body.at.y - her.y) > 2 * SAME_LEVEL)))
        return NO_WORTH;
    return BODY_WORTH + CARD_WORTH * actor->card - fixed_to_pixels(ahead) / 2;
}

static void choose_tactic(UnderstudyBot *understudy, const ReplayPlayer *watch)
{
    const Glove *glove = &watch->now->glove;
    bool wants_card =
        (glove->card.x || glove->card.y) && glove->cues < glove_cue_cap(watch->rules, &watch->now->run);
    understudy->tactic = wants_card ? TACTIC_GATHER : TACTIC_WATCH;
    int32_t best = NO_WORTH;
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        int32_t worth =
            glove_control_can_take(watch->rules, watch->now, slot) ? worth_of_body(watch, slot) : NO_WORTH;
        if (worth > best) {
            best = worth;
            understudy->tactic = TACTIC_BODY;
            understudy->target = slot;
        }
    }
    ThingList near = level_things_around(watch->rules->level, box_centre(view_box(watch->now)));
    for (const int32_t *thing = near.things; thing < near.things + near.count; thing++) {
        int32_t worth = glove_control_can_cue(watch->rules, watch->now, *thing)
                            ? worth_of_machine(watch, *thing)
                            : NO_WORTH;
        if (worth > best) {
            best = worth;
            understudy->tactic = TACTIC_MACHINE;
            understudy->target = *thing;
        }
    }
}

static Intent fly(const UnderstudyBot *understudy, const ReplayPlayer *watch)
{
    const Tableau *now = watch->now;
    Point her = tansy_in(watch, 0);
    switch (understudy->tactic) {
    case TACTIC_BODY:
        return actor_active(&now->actors[understudy->target])
                   ? glove_control_take_body(watch->rules, now, understudy->target)
                   : (Intent){0};
    case TACTIC_MACHINE:
        return glove_control_cue_machine(watch->rules, now, understudy->target,
                                         time_to_pull(watch, understudy->target, understudy->mistiming));
    case TACTIC_GATHER:
        return glove_control_fly_to(
            watch->rules, now, (Point){now->view.x + now->glove.card.x, now->view.y + now->glove.card.y});
    default:
        return glove_control_fly_to(watch->rules, now,
                                    (Point){her.x + watch->heading * HOVER_AHEAD, her.y - SAME_LEVEL});
    }
}

// It crowds her for as long as it may, unless it has her in a corner.
static Intent play_metronome(const UnderstudyBot *understudy, const ReplayPlayer *watch, const Actor *body)
{
    Point her = tansy_in(watch, 0);
    Intent intent = glove_control_walk_to(watch->rules, watch->now, body, her.x, true);
    bool pounces = her.y > body->body.at.y - TILE && abs_i32(her.x - body->body.at.x) < CORKER_DISTANCE &&
                   body->body.speed.x == 0;
    intent.held &= (uint16_t)~BUTTON_JUMP;
    if (watch->now->tick == understudy->thought_at && (pounces || understudy->mistiming))
        intent.pressed = BUTTON_ATTACK;
    return intent;
}

static Intent play_walker(UnderstudyBot *understudy, const ReplayPlayer *watch, const Actor *body)
{
    const ActorType *type = actor_type(watch->rules, body);
    const Tableau *now = watch->now;
    Point her = tansy_in(watch, 0);
    Fixed across = her.x - body->body.at.x;
    bool level = abs_i32(her.y - body->body.at.y) < SAME_LEVEL;
    if ((level && abs_i32(across) < type->range) || across * watch->heading < 0 || body->pose != POSE_STAND)
        understudy->useless_since = now->tick;
    if (now->tick - understudy->useless_since > USELESS_TICKS && now->tick == understudy->thought_at)
        return (Intent){.pressed = BUTTON_CONTEXT};

    bool shoots = type->behaviour == BEHAVIOUR_CORKER;
    bool facing = body->facing == sign_i32(across);
    Intent intent = {0};
    if (!shoots || abs_i32(across) > type->range)
        intent = glove_control_walk_to(watch->rules, now, body, her.x, true);
    if (!facing)
        intent.held |= across < 0 ? BUTTON_LEFT : BUTTON_RIGHT;

    // It sets off the warning so that the attack meets her, not so that it starts when she is there.
    Fixed then = tansy_in(watch, type->warn_ticks + understudy->mistiming).x - body->body.at.x;
    Fixed reach = shoots ? type->range : type->attack_speed * type->attack_ticks + type->width;
    if (facing && level && then * body->facing < reach && body->pose == POSE_STAND &&
        now->tick >= body->ready_at) {
        intent.pressed = BUTTON_ATTACK;
        intent.held |= shoots && (understudy->aims_low || watch->tansy->ducking) ? BUTTON_DUCK : 0;
    }
    return intent;
}

static void think(UnderstudyBot *understudy, Reflexes *reflexes, const ReplayPlayer *watch)
{
    understudy->thought_at = watch->now->tick;
    understudy->aims_low = random_below(&reflexes->random, 2);
    understudy->mistiming = 0;
    if (reflexes_roll_mistake(reflexes)) {
        understudy->mistiming = 2 * reflexes_roll_mistiming_ticks(reflexes);
        if (random_below(&reflexes->random, 2) == 0)
            understudy->mistiming = -understudy->mistiming;
    }
    if (glove_body(watch->now) == NO_ACTOR) {
        understudy->useless_since = watch->now->tick;
        choose_tactic(understudy, watch);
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
    const ReplayPlayer watch = {rules,
                                tableau,
                                &perceived->tansy,
                                thing_motion(rules, perceived, perceived->tansy.body.deck),
                                tableau->tick - perceived->tick,
                                understudy->heading};
    if (abs_i32(tableau->tick - understudy->thought_at) >= THINK_TICKS)
        think(understudy, reflexes, &watch);

    int32_t slot = glove_body(tableau);
    const Actor *body = slot == NO_ACTOR ? NULL : &tableau->actors[slot];
    Intent intent = !body                           ? fly(understudy, &watch)
                    : actor_type(rules, body)->boss ? play_metronome(understudy, &watch, body)
                                                    : play_walker(understudy, &watch, body);
    if (perceived->run.notices > understudy->notices)
        intent.order = (uint8_t)(ORDER_HECKLE + random_below(&reflexes->random, PLACARD_COUNT));
    understudy->notices = perceived->run.notices;
    return intent;
}
