#include "bot/understudy/body_play.h"

#include "bot/understudy/attack_forecast.h"
#include "bot/understudy/glove_control.h"
#include "sim/attack.h"
#include "sim/behaviour.h"
#include "sim/keys.h"
#include "sim/set_piece.h"

enum {
    DECISION_TICKS = 3,
    SLIP_TICKS = 24, // the longest time between two chances of a mistake, as for the hero
    RUN_TICKS = 16,  // in a fight, she is expected to keep going for this long
    USELESS_TICKS = 90,
    USELESS_IN_FIGHT_TICKS = 60,
};

// Where it wants to be.
enum {
    STRIKING_DISTANCE = PX(150),
    RESTING_DISTANCE = PX(260),
    STALKING_DISTANCE = PX(100),
    POUNCE_DISTANCE = PX(260),
    FLYING_HEIGHT = PX(230),
    SAME_LEVEL = PX(130),
};

// When it attacks. The times are from the end of the warning until the attack touches her.
enum {
    RAISING_DISTANCE = PX(350), // within this it raises an attack that would miss, and stalks her with it
    RAISING_HEIGHT = PX(220),
    RAISED_TICKS = 60,
    SURE_TICKS = 6,  // too soon for her to react
    SLOW_TICKS = 16, // she would dodge it, if it came alone
    VARIETY_TICKS = 24,
    HARMLESS_TICKS = 20,
    STEERED_TICKS = 45,
    HOP_LEAD_TICKS = 14,
    HOP_WINDOW_TICKS = 20,
    HOP_HEIGHT = PX(90),
    HOP_DISTANCE = PX(240),
    PUNISHING_DISTANCE = PX(400), // she can cross this before a double's attack is over
    PUNISHING_PER_DELAY_TICK = PX(20),
};

// With TECHNIQUE_ECONOMY. A feint makes an early start cheap, and a blow from close by leaves no time to
// dodge.
enum {
    EARLY_RAISING_DISTANCE = PX(480),
    EARLY_RAISING_HEIGHT = PX(280),
    CLOSE_STALKING_DISTANCE = PX(55),
    LOW_HOP_HEIGHT = PX(30),
    RIPPLE_LEAD_TICKS = 20,
    THROW_PATIENCE_TICKS = 40,
    BOSS_SURE_TICKS = 14,                   // it has no guard, so it is struck if it waits for better
    LAST_CHANCE_TICKS = 2 * DECISION_TICKS, // before a held attack goes off by itself
};

typedef struct {
    const BodyPlayInput *input;
    BodyPlay *play;
    int32_t slot;
    const Actor *body;
    const ActorType *type;
    TansyPath path;
    Point gap; // from the body to where she is thought to be
} Turn;

static bool is_fresh(const BodyPlayInput *input, const Actor *actor)
{
    return actor->pose == POSE_STAND && actor->ready_at <= input->now->tick + input->reflexes->reaction_ticks;
}

// Outside a set piece a body costs a cue, so it must be one that she has yet to pass.
static bool is_in_her_way(const BodyPlayInput *input, const Actor *actor)
{
    const Tansy *tansy = &input->perceived->tansy;
    Point gap = point_minus(actor->body.at, tansy->body.at);
    return fight_is_on(input->now) || (gap.x * tansy->facing > 0 && abs_i32(gap.y) < RAISING_HEIGHT);
}

Intent body_play_next_body(const BodyPlayInput *input)
{
    static const int32_t SIDES[] = {0, -1, 1};
    for (int at = 0; at < COUNT_OF(SIDES); at++) {
        GloveTarget next = glove_next_body(input->rules, input->now, SIDES[at]);
        if (next.refusal != REFUSAL_NONE)
            continue;
        const Actor *actor = &input->now->actors[next.target];
        if (habit_allows_body(input->habit, actor) && is_fresh(input, actor) && is_in_her_way(input, actor)) {
            Intent intent = intent_toward(SIDES[at]);
            intent.pressed = BUTTON_NEXT_BODY;
            return intent;
        }
    }
    return (Intent){0};
}

// A boss has no guard to stalk behind, and pays for a feint as for a miss.
static bool is_economical(const Turn *turn)
{
    return turn->input->technique >= TECHNIQUE_ECONOMY && !turn->type->boss;
}

static bool may_switch(const Turn *turn)
{
    const BodyPlayInput *input = turn->input;
    if (fight_is_on(input->now))
        return input->technique >= TECHNIQUE_TIMING;
    bool passed = turn->gap.x * input->perceived->tansy.facing > 0;
    return is_economical(turn) && passed && turn->body->pose != POSE_WARN && turn->body->pose != POSE_ATTACK;
}

// Closing in.

// Near enough that she has little time to dodge, and out of her reach.
static Fixed best_distance(const Turn *turn)
{
    bool spent = turn->body->ready_at > turn->input->now->tick + turn->type->warn_ticks;
    if (turn->input->habit->runs_away)
        return VIEW_WIDTH;
    return spent ? RESTING_DISTANCE : STRIKING_DISTANCE;
}

static Intent walk(const Turn *turn)
{
    const BodyPlayInput *input = turn->input;
    const Body *body = &turn->body->body;
    int32_t way = turn->gap.x < 0 ? -1 : 1;
    bool flies = behaviour_of(turn->type)->flies;
    bool level = flies || abs_i32(turn->gap.y) < TILE || turn->path.bodies[0].footing == FOOTING_AIR ||
                 input->habit->runs_away;
    Fixed excess = abs_i32(turn->gap.x) - (level ? best_distance(turn) : 0);
    bool faces_her = turn->body->facing == way;
    if (abs_i32(excess) < TILE / 2)
        excess = faces_her ? 0 : TILE;
    Fixed goal = body->at.x + way * excess;
    if (flies) {
        Intent intent = intent_toward(way * sign_i32(excess));
        Fixed too_low = FLYING_HEIGHT - turn->gap.y;
        intent.held |= abs_i32(too_low) < TILE / 2 ? 0 : too_low > 0 ? BUTTON_JUMP : BUTTON_DUCK;
        return intent;
    }
    // Its back is its weak side.
    if (excess < 0 && behaviour_of(turn->type)->weak_side == WEAK_EXCEPT_FRONT && !input->habit->runs_away)
        return intent_toward(faces_her ? 0 : way);
    Intent intent = glove_control_walk_to(input->rules, input->now, turn->body, goal, true);
    if (!level && abs_i32(turn->gap.x) < POUNCE_DISTANCE && body->footing != FOOTING_AIR &&
        (turn->gap.y < 0 || body->footing == FOOTING_BOARD)) {
        intent.pressed |= BUTTON_JUMP;
        intent.held |= turn->gap.y > 0 ? BUTTON_DUCK : 0;
    }
    return intent;
}

// Choosing a move.

static bool uses_aim(const Turn *turn, Aim aim)
{
    uint32_t aims = turn->input->habit->aims;
    if (aims == 0 && is_economical(turn) && aim == AIM_SECOND &&
        behaviour_of(turn->type)->second_move_is_harmless)
        return false;
    return (aims == 0 || (aims >> aim & 1U)) &&
           (aim != AIM_LOW || behaviour_of(turn->type)->attack_style == ATTACK_RANGED);
}

static bool is_steered_boss(const Turn *turn)
{
    return turn->type->boss && behaviour_of(turn->type)->second_move_is_steered;
}

static bool is_rolling(const Turn *turn)
{
    return !turn->type->boss && turn->body->aim == AIM_SECOND &&
           behaviour_of(turn->type)->second_move_is_steered;
}

static bool is_worth_raising(const Turn *turn, Aim aim)
{
    // The forecast does not steer, so it misses what steering would hit.
    if (aim == AIM_SECOND)
        return turn->input->technique >= TECHNIQUE_ECONOMY && is_steered_boss(turn);
    bool early = is_economical(turn);
    return turn->input->technique >= TECHNIQUE_TIMING &&
           abs_i32(turn->gap.x) < (early ? EARLY_RAISING_DISTANCE : RAISING_DISTANCE) &&
           abs_i32(turn->gap.y) < (early ? EARLY_RAISING_HEIGHT : RAISING_HEIGHT);
}

// Added to a second move's time. A body that comes down on her is harder to dodge than a lunge, and a roll is
// easy. On a slow line it is worth more, since it aims itself or lasts, and a first move must be timed.
static int32_t second_move_bias(const Turn *turn)
{
    const BehaviourCode *behaviour = behaviour_of(turn->type);
    if (turn->input->technique >= TECHNIQUE_ECONOMY && is_steered_boss(turn))
        return -RAISED_TICKS;
    if (!is_economical(turn))
        return 0;
    int32_t bias = behaviour->second_move_is_steered         ? VARIETY_TICKS
                   : behaviour->attack_style == ATTACK_MELEE ? -VARIETY_TICKS
                                                             : 0;
    return bias - 2 * turn->input->reflexes->delay_ticks;
}

// A boss's blow is slow enough to run from, so one that can tangle her does that first, and then follows it
// up.
static bool suits_combination(const Turn *turn, Aim aim)
{
    const BodyPlayInput *input = turn->input;
    int32_t sent = turn->type->second_sends;
    if (input->technique < TECHNIQUE_TIMING || !turn->type->boss || sent == NO_ACTOR_TYPE ||
        input->rules->cast->types[sent].tangle_ticks == 0)
        return true;
    bool tangled = input->now->tick < input->perceived->tansy.tangled_until;
    bool on_floor = turn->path.bodies[0].footing == FOOTING_SOLID;
    return aim == (on_floor && !tangled ? AIM_SECOND : AIM_HIGH);
}

// A double keeps its guard only for a swing. It makes its other moves from afar, and never delays them.
static bool knows_it_drops_guard(const Turn *turn, Aim aim)
{
    return behaviour_of(turn->type)->is_double && turn->input->technique >= TECHNIQUE_TIMING &&
           aim != AIM_HIGH;
}

// On a slow line she jumps nearly every swing, so a shot is worth the risk from nearer.
static Fixed punishing_distance(const Turn *turn)
{
    return PUNISHING_DISTANCE - PUNISHING_PER_DELAY_TICK * turn->input->reflexes->delay_ticks;
}

// The move that would leave her least time to dodge, with some variety. AIM_COUNT if none is worth making.
static Aim choose_move(const Turn *turn)
{
    const BodyPlayInput *input = turn->input;
    const BehaviourCode *behaviour = behaviour_of(turn->type);
    bool grounded = turn->body->body.footing != FOOTING_AIR || behaviour->flies;
    bool must_turn = behaviour->weak_side == WEAK_EXCEPT_FRONT && turn->gap.x * turn->body->facing < 0;
    if (input->now->tick < turn->body->ready_at || !grounded || must_turn || input->habit->runs_away)
        return AIM_COUNT;
    Aim best = AIM_COUNT;
    int32_t least = INT32_MAX;
    for (Aim aim = 0; aim < AIM_COUNT; aim++) {
        if (!uses_aim(turn, aim) || !suits_combination(turn, aim) ||
            (knows_it_drops_guard(turn, aim) && abs_i32(turn->gap.x) < punishing_distance(turn)))
            continue;
        int32_t ticks = attack_forecast(input->rules, input->now, turn->slot, aim, &turn->path);
        if (ticks == NO_IMPACT && !is_worth_raising(turn, aim))
            continue;
        bool harmless = aim == AIM_SECOND && behaviour->second_move_is_harmless;
        int32_t score = min_i32(ticks, RAISED_TICKS) + random_below(&input->reflexes->random, VARIETY_TICKS) +
                        (harmless ? HARMLESS_TICKS : 0) + (aim == AIM_SECOND ? second_move_bias(turn) : 0);
        if (is_economical(turn) && attack_is_change_of_move(input->now, aim))
            score -= VARIETY_TICKS / 2;
        // However slow it is, it can follow her as she dodges.
        if (aim == AIM_SECOND && is_steered_boss(turn) && input->technique >= TECHNIQUE_TIMING)
            score -= STEERED_TICKS;
        if (score < least) {
            least = score;
            best = aim;
        }
    }
    return best;
}

static Intent stand(const Turn *turn)
{
    const BodyPlayInput *input = turn->input;
    Aim aim = choose_move(turn);
    if (aim != AIM_COUNT) {
        Intent intent = attack_keys(aim, turn->gap.x < 0 ? -1 : 1);
        turn->play->useless_since = input->now->tick;
        intent.held |= input->technique >= TECHNIQUE_TIMING ? intent.pressed : 0;
        return intent;
    }
    bool fighting = fight_is_on(input->now);
    bool useless =
        input->now->tick - turn->play->useless_since > (fighting ? USELESS_IN_FIGHT_TICKS : USELESS_TICKS);
    Intent next = may_switch(turn) && (useless || !is_fresh(input, turn->body)) ? body_play_next_body(input)
                                                                                : (Intent){0};
    if (next.pressed)
        return next;
    bool left_behind =
        abs_i32(turn->gap.x) > POUNCE_DISTANCE / 2 &&
        (sign_i32(turn->gap.x) * turn->path.bodies[0].speed.x > 0 || abs_i32(turn->gap.y) > SAME_LEVEL);
    return useless && !fighting && left_behind && !turn->type->boss ? (Intent){.pressed = BUTTON_CONTEXT}
                                                                    : walk(turn);
}

// Timing it.

// It follows her with the attack raised, and hops to meet her in the air.
static Intent stalk(const Turn *turn)
{
    const BodyPlayInput *input = turn->input;
    const Actor *body = turn->body;
    Fixed to_her = turn->path.bodies[HOP_LEAD_TICKS / 2].at.x - body->body.at.x;
    if (attack_hangs(input->rules, body))
        return intent_toward(abs_i32(to_her) > TILE / 4 ? sign_i32(to_her) : 0);
    if (input->technique < TECHNIQUE_TIMING)
        return (Intent){0};
    bool grounded = body->body.footing != FOOTING_AIR;
    bool blocked = grounded && !glove_control_has_floor_at(input->rules, input->now, body,
                                                           body->body.at.x + sign_i32(to_her) * TILE);
    Fixed distance = is_economical(turn) ? CLOSE_STALKING_DISTANCE : STALKING_DISTANCE;
    Fixed hop_height = is_economical(turn) ? LOW_HOP_HEIGHT : HOP_HEIGHT;
    Intent intent = intent_toward(abs_i32(to_her) > distance && !blocked ? sign_i32(to_her) : 0);
    bool nearly_due = actor_pose_ticks(input->now, body) > turn->type->warn_ticks - HOP_WINDOW_TICKS;
    if (grounded && nearly_due && abs_i32(to_her) < HOP_DISTANCE &&
        turn->path.bodies[HOP_LEAD_TICKS].at.y < body->body.at.y - hop_height)
        intent.pressed = BUTTON_JUMP;
    return intent;
}

// From the air she can glide or plunge out of a blow that waits for her on the floor.
static bool is_under_her(const Turn *turn)
{
    return turn->body->body.footing != FOOTING_AIR && turn->body->aim != AIM_SECOND &&
           turn->path.bodies[0].footing == FOOTING_AIR && turn->gap.y < -HOP_HEIGHT;
}

// It lets a held attack go once that would touch her this soon.
static int32_t sure_ticks(const Turn *turn)
{
    if (turn->type->boss)
        return turn->input->technique >= TECHNIQUE_ECONOMY ? BOSS_SURE_TICKS : SURE_TICKS;
    // A lob or a roll follows her, so it need not be as sudden.
    bool follows = turn->body->aim == AIM_SECOND && behaviour_of(turn->type)->attack_style == ATTACK_RANGED;
    return follows ? SLOW_TICKS : SURE_TICKS;
}

static Intent warn(const Turn *turn)
{
    const BodyPlayInput *input = turn->input;
    const Actor *body = turn->body;
    Intent intent = stalk(turn);
    if (!(body->flags & ACTOR_HOLDING) || knows_it_drops_guard(turn, (Aim)body->aim))
        return intent;
    int32_t impact_ticks = attack_forecast(input->rules, input->now, turn->slot, (Aim)body->aim, &turn->path);
    if (input->technique >= TECHNIQUE_CROSSFIRE && !attack_hangs(input->rules, body)) {
        // A slow attack is left to come while a second body sets up another.
        bool slow = impact_ticks > SLOW_TICKS && impact_ticks != NO_IMPACT;
        Intent next =
            slow && !is_economical(turn) && may_switch(turn) ? body_play_next_body(input) : (Intent){0};
        if (next.pressed)
            return next;
        // She has got behind it, so it feints and begins again.
        if (impact_ticks == NO_IMPACT && body->aim != AIM_SECOND && turn->gap.x * body->facing < -TILE / 2)
            return (Intent){.pressed = BUTTON_CONTEXT};
    }
    bool due = actor_pose_ticks(input->now, body) >= turn->type->warn_ticks - DECISION_TICKS;
    if (is_economical(turn)) {
        int32_t longest = turn->type->warn_ticks + input->rules->tuning->played.hold_ticks;
        bool last_chance = actor_pose_ticks(input->now, body) >= longest - LAST_CHANCE_TICKS;
        bool wasted = impact_ticks == NO_IMPACT ||
                      input->now->tick + impact_ticks < input->perceived->tansy.grace_until;
        // It is ready again far sooner after a feint than after a miss.
        if (wasted && last_chance)
            return (Intent){.pressed = BUTTON_CONTEXT};
        due = due && !wasted && (last_chance || !is_under_her(turn));
    }
    // On a slow line it cannot be so sure, so it does not wait as long.
    if (!due || impact_ticks > sure_ticks(turn) + input->reflexes->delay_ticks / 2)
        intent.held |= attack_keys((Aim)body->aim, 0).pressed;
    return intent;
}

// A ripple if she will be on the floor to meet it. What is thrown waits a little for her to jump.
static Intent send_by_forecast(const Turn *turn)
{
    int32_t waited = turn->input->now->tick - turn->body->ready_at;
    bool ripples =
        turn->body->pose == POSE_STAND && turn->path.bodies[RIPPLE_LEAD_TICKS].footing == FOOTING_SOLID;
    bool throws = turn->path.bodies[0].footing == FOOTING_AIR || waited > THROW_PATIENCE_TICKS;
    return waited >= 0 && (ripples || throws) ? attack_keys(ripples ? AIM_LOW : AIM_SECOND, 0) : (Intent){0};
}

// For a boss whose attack comes in its own time: it walks toward her, asks for that attack only when she is
// cornered, and meanwhile sends what will reach her.
static Intent play_boss(const Turn *turn)
{
    const BodyPlayInput *input = turn->input;
    const Actor *boss = turn->body;
    Intent intent =
        glove_control_walk_to(input->rules, input->now, boss, boss->body.at.x + turn->gap.x, true);
    intent.held &= (uint16_t)~BUTTON_JUMP;
    bool on_floor = turn->gap.y > -TILE;
    bool cornered = on_floor && abs_i32(turn->gap.x) < POUNCE_DISTANCE && boss->body.speed.x == 0;
    Intent keys = {.pressed = cornered ? BUTTON_ATTACK : 0};
    if (input->technique >= TECHNIQUE_ECONOMY) {
        Intent sending = send_by_forecast(turn);
        keys = sending.pressed ? sending : keys;
    } else if (!cornered && input->now->tick >= boss->ready_at) {
        keys = attack_keys(on_floor && random_below(&input->reflexes->random, 3) ? AIM_LOW : AIM_SECOND, 0);
    }
    intent.pressed = keys.pressed;
    intent.held |= keys.held;
    return intent;
}

// An attack that is steered along the floor goes to and fro under her, and turns back from an edge.
static Intent chase(const Turn *turn)
{
    const Body *body = &turn->body->body;
    int32_t way = turn->path.bodies[DECISION_TICKS].at.x < body->at.x ? -1 : 1;
    bool safe = glove_control_has_floor_at(turn->input->rules, turn->input->now, turn->body,
                                           body->at.x + way * 2 * TILE);
    return intent_toward(safe ? way : -way);
}

static Intent decide(BodyPlay *play, const BodyPlayInput *input, int32_t slot)
{
    const Actor *body = &input->now->actors[slot];
    Turn turn = {
        .input = input, .play = play, .slot = slot, .body = body, .type = actor_type(input->rules, body)};
    // In a fight she changes her mind often; on the road she keeps running.
    tansy_path_predict(&turn.path, input->rules, input->perceived, input->now, input->reflexes->delay_ticks,
                       fight_is_on(input->now) || behaviour_of(turn.type)->is_double ? RUN_TICKS
                                                                                     : PATH_TICKS);
    turn.gap = point_minus(turn.path.bodies[0].at, body->body.at);
    if (behaviour_of(turn.type)->attack_style == ATTACK_QUEUED)
        return play_boss(&turn);
    if (body->pose == POSE_STAND)
        return stand(&turn);
    play->useless_since = input->now->tick;
    if (body->pose == POSE_WARN)
        return warn(&turn);
    Intent next = may_switch(&turn) && (body->pose != POSE_ATTACK || input->technique >= TECHNIQUE_CROSSFIRE)
                      ? body_play_next_body(input)
                      : (Intent){0};
    if (next.pressed || body->pose != POSE_ATTACK)
        return next;
    if (is_steered_boss(&turn) && attack_hangs(input->rules, body))
        return input->technique >= TECHNIQUE_TIMING ? stalk(&turn) : (Intent){0};
    if (is_rolling(&turn) && input->technique >= TECHNIQUE_TIMING)
        return chase(&turn);
    // It pulls up once it is past her, or before an edge.
    Fixed stop = body->body.at.x + body->body.speed.x * RUN_TICKS;
    bool past = turn.gap.x * body->facing < -TILE;
    return intent_toward(
        past || !glove_control_has_floor_at(input->rules, input->now, body, stop) ? -body->facing : 0);
}

// As for the hero, a mistake leaves the keys as they were, and takes a reaction time to notice.
static bool slips(BodyPlay *play, const BodyPlayInput *input, Intent intent)
{
    int32_t tick = input->now->tick;
    if (!intent.pressed && abs_i32(tick - play->slip_tick) < SLIP_TICKS)
        return false;
    play->slip_tick = tick;
    if (!reflexes_roll_mistake(input->reflexes))
        return false;
    play->next_decision_tick =
        tick + reflexes_roll_mistiming_ticks(input->reflexes) + input->reflexes->reaction_ticks;
    return true;
}

Intent body_play_step(BodyPlay *play, const BodyPlayInput *input)
{
    int32_t tick = input->now->tick;
    int32_t slot = glove_body(input->now);
    // It takes a reaction time to find itself in a new body.
    if (play->body_id != input->now->glove.body_id)
        *play = (BodyPlay){.body_id = input->now->glove.body_id,
                           .next_decision_tick = tick + input->reflexes->reaction_ticks,
                           .useless_since = tick};
    if (tick < play->next_decision_tick)
        return (Intent){.held = play->held};
    play->next_decision_tick = tick + DECISION_TICKS;
    Intent intent = decide(play, input, slot);
    if (slips(play, input, intent))
        return (Intent){.held = play->held};
    // A double's jump, like hers, is cut short unless the key stays down.
    const Actor *body = &input->now->actors[slot];
    if (actor_behaviour(input->rules, body)->is_double &&
        ((intent.pressed & BUTTON_JUMP) || body->body.speed.y < 0))
        intent.held |= BUTTON_JUMP;
    play->held = intent.held;
    return intent;
}
