#include "bot/prover/macro_action.h"

#include "sim/actor.h"
#include "sim/machinery.h"
#include "sim/props.h"
#include "sim/tansy.h"

enum { NEAR_ENOUGH = PX(6), LONGEST_FLIGHT_TICKS = 600, PLUNGE_LEAD = PX(50), SLING_RANGE = 14 * TILE };

Point target_place(const Target *target, const Rules *rules, const Tableau *tableau)
{
    if (target->kind == AIM_AT_ACTOR)
        return point_plus(tableau->actors[target->index].body.at, target->at);
    if (target->kind != AIM_AT_THING)
        return target->at;
    Box box = thing_box(rules, tableau, target->index);
    int32_t kind = rules->level->things[target->index].kind;
    bool by_its_top = kind == THING_DECK || kind == THING_TRAPDOOR || kind == THING_WIND;
    return (Point){box_centre(box).x + target->at.x, by_its_top ? box.top : box.bottom};
}

static uint16_t keys_toward(int32_t way)
{
    return way < 0 ? BUTTON_LEFT : way > 0 ? BUTTON_RIGHT : 0;
}

// She lets go in time to stop there.
static int32_t way_to_go(const MacroAction *action, const Rules *rules, const Tableau *tableau)
{
    if (action->target.kind == AIM_AT_NOTHING)
        return action->way;
    const Body *body = &tableau->tansy.body;
    Fixed across = target_place(&action->target, rules, tableau).x - body->at.x;
    Fixed grip = max_i32(rules->tuning->tansy.air_acceleration, 1);
    across -= scale_i32(body->speed.x, abs_i32(body->speed.x), 2 * grip);
    return abs_i32(across) <= NEAR_ENOUGH ? 0 : sign_i32(across);
}

static void begin(MacroAction *action, MacroPhase phase)
{
    action->phase = phase;
    action->ticks = 0;
}

static bool over_her_mark(const MacroAction *action, const Rules *rules, const Tableau *tableau)
{
    const Target *target = &action->target;
    if (target->kind == AIM_AT_NOTHING ||
        (target->kind == AIM_AT_THING && rules->level->things[target->index].kind != THING_DOOR))
        return false;
    Point to_go = point_minus(target_place(target, rules, tableau), tableau->tansy.body.at);
    return abs_i32(to_go.x) < TILE / 2 && to_go.y > 0;
}

static uint16_t fly(MacroAction *action, const Rules *rules, const Tableau *tableau)
{
    const Tansy *tansy = &tableau->tansy;
    int32_t ticks = action->ticks;
    if ((ticks > 0 && tansy->body.footing != FOOTING_AIR) || ticks >= LONGEST_FLIGHT_TICKS) {
        begin(action, MACRO_OVER);
        return keys_toward(way_to_go(action, rules, tableau));
    }
    if (action->drops && ticks == 0)
        return BUTTON_DUCK | BUTTON_JUMP;
    bool steers = ticks >= action->steer_from && ticks < action->steer_until;
    bool rises = ticks < action->jump_ticks && !action->drops;
    bool glides = ticks >= action->glide_from && ticks < action->glide_until && !tansy->rising &&
                  tableau->tick > tansy->coyote_until && !over_her_mark(action, rules, tableau);
    return (uint16_t)(keys_toward(steers ? way_to_go(action, rules, tableau) : action->later_way) |
                      (rises || glides ? BUTTON_JUMP : 0));
}

static bool could_crawl_on(const Rules *rules, const Tansy *tansy, int32_t way)
{
    const TansyTuning *tuning = &rules->tuning->tansy;
    Point ahead = {tansy->body.at.x + way * NEAR_ENOUGH, tansy->body.at.y};
    return level_blocks(rules->level, box_standing(ahead, tuning->width, tuning->height)) &&
           !level_blocks(rules->level, box_standing(ahead, tuning->width, tuning->duck_height));
}

static uint16_t run(MacroAction *action, const Rules *rules, const Tableau *tableau, uint16_t keys_before)
{
    const Tansy *tansy = &tableau->tansy;
    int32_t way = way_to_go(action, rules, tableau);
    bool slow = abs_i32(tansy->body.speed.x) <= rules->tuning->tansy.crawl_speed;
    bool crawls = action->ducks || (slow && could_crawl_on(rules, tansy, way));
    bool stopped = action->ticks > 2 && tansy->body.speed.x == 0 && !crawls;
    action->ticks_on_air = tansy->body.footing == FOOTING_AIR ? action->ticks_on_air + 1 : 0;
    bool done = action->ticks_on_air > 0 ? action->ticks_on_air >= action->late_ticks
                                         : action->ticks >= action->run_ticks || stopped;
    if (!done || (keys_before & BUTTON_JUMP))
        return (uint16_t)(keys_toward(way) | (crawls ? BUTTON_DUCK : 0));
    if (action->jump_ticks == 0 && action->ticks_on_air == 0) {
        begin(action, MACRO_OVER);
        return keys_toward(way);
    }
    begin(action, MACRO_FLYING);
    return fly(action, rules, tableau);
}

// What her hands add to `keys`, as chances come by.
static uint16_t strike(MacroAction *action, const Milestones *milestones, const Tableau *tableau,
                       uint16_t keys)
{
    const Rules *rules = &milestones->rules;
    const Tansy *tansy = &tableau->tansy;
    Box own = tansy_box(rules, tansy);
    bool falling = tansy->body.footing == FOOTING_AIR && tansy->body.speed.y >= 0;
    Box below = {own.left, own.bottom, own.right,
                 own.bottom + rules->tuning->parasol.plunge_reach + PLUNGE_LEAD};
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &tableau->actors[slot];
        if (!actor_active(actor) || actor_type(rules, actor)->card == 0)
            continue;
        Box box = actor_box(rules, actor);
        if (action->plunges && falling && box_overlaps(box, below))
            return (uint16_t)((keys & ~BUTTON_JUMP) | BUTTON_DUCK | BUTTON_ATTACK);
        if (tansy->swing != SWING_NONE ||
            (actor_type(rules, actor)->jeers > 0 && !milestones_require_defeat(milestones, actor)))
            continue;
        uint16_t facing_it = (uint16_t)((keys & ~(BUTTON_LEFT | BUTTON_RIGHT)) | BUTTON_ATTACK |
                                        keys_toward(actor->body.at.x - tansy->body.at.x));
        if (action->swings &&
            box_overlaps(box, box_grown(own, rules->tuning->parasol.reach - own.right + tansy->body.at.x, 0)))
            return facing_it | BUTTON_PARASOL;
        if (action->slings && tansy->shot.until == 0 && tableau->run.buttons > 0 &&
            box_overlaps(box, box_grown(own, SLING_RANGE, -TILE / 2)))
            return facing_it | BUTTON_SLING;
    }
    return keys;
}

static bool can_use_something(const Rules *rules, const Tableau *tableau)
{
    Interaction context = props_interaction(rules, tableau);
    if (context.verb == VERB_PULL)
        return machine_can_trigger(rules, tableau, rules->level->things[context.thing].link);
    return context.verb == VERB_OPEN || context.verb == VERB_UNLOCK;
}

uint16_t macro_action_keys(MacroAction *action, const Milestones *milestones, const Tableau *tableau,
                           uint16_t keys_before)
{
    const Rules *rules = &milestones->rules;
    const Tansy *tansy = &tableau->tansy;
    if (action->phase == MACRO_WAITING &&
        (action->ticks >= action->wait_ticks || tansy->body.footing == FOOTING_AIR))
        begin(action, MACRO_RUNNING);
    uint16_t keys = action->phase == MACRO_WAITING   ? (action->ducks ? BUTTON_DUCK : 0)
                    : action->phase == MACRO_RUNNING ? run(action, rules, tableau, keys_before)
                                                     : fly(action, rules, tableau);
    action->ticks++;
    if (tansy->swing == SWING_PLUNGE)
        return (uint16_t)((keys & ~BUTTON_JUMP) | BUTTON_DUCK);
    if (!(keys_before & BUTTON_ATTACK))
        keys = strike(action, milestones, tableau, keys);
    if (!(keys_before & BUTTON_CONTEXT) && tableau->tick >= action->uses_from &&
        can_use_something(rules, tableau)) {
        begin(action, MACRO_OVER);
        keys |= BUTTON_CONTEXT;
    }
    return keys;
}
