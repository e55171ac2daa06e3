#include "bot/understudy/attack_forecast.h"

#include "sim/attack.h"
#include "sim/behaviour.h"
#include "sim/hook.h"
#include "sim/keys.h"
#include "sim/tansy.h"

enum { LONGEST_ATTACK_TICKS = 64, SWING_DISTANCE = PX(100) };

static bool is_at_a_foe(const Rules *rules, const Tableau *now, const Tansy *tansy)
{
    for (const Actor *foe = now->actors; foe < now->actors + ACTOR_CAP; foe++) {
        Point gap = point_minus(foe->body.at, tansy->body.at);
        Fixed ahead = gap.x * tansy->facing;
        if (ahead > 0 && ahead < SWING_DISTANCE && abs_i32(gap.y) < TILE && actor_active(foe) &&
            actor_type(rules, foe)->playable)
            return true;
    }
    return false;
}

void tansy_path_predict(TansyPath *path, const Rules *rules, const Tableau *perceived, const Tableau *now,
                        int32_t lead_ticks, int32_t run_ticks)
{
    Tableau guess = *perceived;
    Tansy *tansy = &guess.tansy;
    Intent keys = intent_toward(tansy->body.speed.x * tansy->facing > 0 ? tansy->facing : 0);
    keys.held |= (tansy_holds_jump(tansy) ? BUTTON_JUMP : 0) | (tansy->ducking ? BUTTON_DUCK : 0);
    path->ducking = tansy->ducking;
    for (int32_t ahead = perceived->tick - now->tick - lead_ticks; ahead < PATH_TICKS; ahead++) {
        bool grounded = tansy->body.footing != FOOTING_AIR;
        if (!tansy_holds_jump(tansy))
            keys.held &= (uint16_t)~BUTTON_JUMP;
        if (grounded && intent_direction(keys) != 0 && (ahead >= run_ticks || is_at_a_foe(rules, now, tansy)))
            keys.held &= BUTTON_DUCK;
        if (ahead >= 0)
            path->bodies[ahead] = tansy->body;
        guess.tick++;
        bool at_rest = grounded && tansy->body.speed.x == 0 && tansy->body.deck == NO_THING;
        if (!at_rest)
            tansy_move(rules, &guess, keys);
    }
}

bool attack_hangs(const Rules *rules, const Actor *body)
{
    return body->aim == AIM_SECOND && body->body.footing == FOOTING_AIR &&
           !actor_behaviour(rules, body)->flies;
}

// Until the warning is over. False if it never began.
static bool run_warning(const Rules *rules, Tableau *guess, Actor *body, Aim aim, const TansyPath *path)
{
    int32_t start = guess->tick;
    if (body->pose != POSE_WARN) {
        // Never 0, which tells a boss that it has yet to make its entrance.
        body->ready_at = min_i32(body->ready_at, start);
        guess->tansy.body = path->bodies[0];
        actor_step(rules, guess, body, attack_keys(aim, actor_direction_to_tansy(guess, body)));
    }
    if (body->pose != POSE_WARN)
        return false;

    while (body->pose == POSE_WARN && guess->tick - start < PATH_TICKS - 1) {
        guess->tick++;
        guess->tansy.body = path->bodies[guess->tick - start];
        Fixed to_her = guess->tansy.body.at.x - body->body.at.x;
        bool follows = attack_hangs(rules, body) && abs_i32(to_her) > PX(4);
        actor_step(rules, guess, body, intent_toward(follows ? sign_i32(to_her) : 0));
    }
    return body->pose == POSE_ATTACK;
}

int32_t attack_forecast(const Rules *rules, const Tableau *now, int32_t slot, Aim aim, const TansyPath *path)
{
    Tableau guess = *now;
    for (int32_t other = 0; other < ACTOR_CAP; other++)
        guess.actors[other].id = other == slot ? guess.actors[other].id : 0;
    Actor *body = &guess.actors[slot];
    guess.glove.body_id = body->id;
    guess.tansy.ducking = path->ducking;
    if (!run_warning(rules, &guess, body, aim, path))
        return NO_IMPACT;
    bool attacking = true;
    for (int32_t ticks = 0; ticks < LONGEST_ATTACK_TICKS && attacking; ticks++) {
        guess.tick++;
        guess.tansy.body = path->bodies[min_i32(guess.tick - now->tick, PATH_TICKS - 1)];
        Box her = tansy_box(rules, &guess.tansy);
        attacking = false;
        for (Actor *actor = guess.actors; actor < guess.actors + ACTOR_CAP; actor++) {
            if (!actor_active(actor) || (actor == body && body->pose != POSE_ATTACK))
                continue;
            attacking = true;
            actor_step(rules, &guess, actor, (Intent){0});
            if (actor_touches(actor_type(rules, actor), actor->pose, true) &&
                box_overlaps(her, actor_box(rules, actor)))
                return ticks;
        }
    }
    return NO_IMPACT;
}
