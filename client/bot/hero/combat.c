#include "bot/hero/combat.h"

#include "bot/navigation/paper_tearing.h"
#include "sim/hit_detection.h"
#include "sim/hook.h"
#include "sim/keys.h"
#include "sim/machinery.h"
#include "sim/tansy.h"

enum { MIN_SHOT_DISTANCE = PX(280), TARGET_RANGE = PX(280) };

bool combat_can_swing(const Rules *rules, const Tableau *tableau)
{
    const Tansy *tansy = &tableau->tansy;
    return tableau->tick >= tansy->stagger_until &&
           (tansy->swing == SWING_NONE || tansy->swing == SWING_SLING ||
            tableau->tick + 1 - tansy->swing_since >= tansy_swing_ticks(rules, &tableau->run));
}

Box combat_swing_box(const Rules *rules, const Tansy *tansy, Attack attack, Fixed further)
{
    const ParasolTuning *parasol = &rules->tuning->parasol;
    Box box = tansy_box(rules, tansy);
    if (attack.swing == SWING_PLUNGE)
        return (Box){box.left, box.bottom, box.right, box.bottom + parasol->plunge_reach + further};
    Fixed tip = tansy->body.at.x + attack.facing * (parasol->reach + further);
    return (Box){min_i32(tansy->body.at.x, tip), box.top, max_i32(tansy->body.at.x, tip), box.bottom};
}

static bool misses_the_harmless(const Forecast *forecast, int32_t tick, int32_t ticks, Box danger)
{
    for (const ForecastActor *other = forecast->actors; other < forecast->actors + forecast->count; other++)
        if (forecast_is_harmless(other) &&
            (box_overlaps(danger, forecast_step_at(forecast, other, tick)->box) ||
             box_overlaps(danger, forecast_step_at(forecast, other, tick + ticks)->box)))
            return false;
    return true;
}

// `facing` is Tansy's.
static bool is_worth_hitting(const ForecastActor *other, const ForecastStep *step, BlowKind kind,
                             int32_t facing)
{
    Blow blow = {.kind = kind, .way = facing, .pose = step->pose, .facing = other->actor.facing};
    return !forecast_is_harmless(other) && (kind == BLOW_BUTTON || !step->pricks) &&
           behaviour_default_reply(behaviour_of(other->type), blow) != REPLY_PARRIED;
}

Attack combat_find_swing(const Forecast *forecast, const Rules *rules, const Tableau *tableau,
                         Intent steering, uint32_t ignored)
{
    const Tansy *tansy = &tableau->tansy;
    if (!combat_can_swing(rules, tableau))
        return (Attack){0};
    for (int32_t index = 0; index < forecast->count; index++) {
        const ForecastActor *other = &forecast->actors[index];
        const ForecastStep *step = forecast_step_at(forecast, other, tableau->tick + 1);
        if (!step->vulnerable || (ignored >> index & 1))
            continue;
        Attack attack = {SWING_AHEAD, box_centre(step->box).x < tansy->body.at.x ? -1 : 1, index};
        if (tansy->body.footing == FOOTING_AIR && tansy->body.at.y <= step->box.top) {
            if (tansy->body.speed.y <= 0 || behaviour_of(other->type)->weak_side == WEAK_AT_BACK)
                continue;
            attack.swing = SWING_PLUNGE;
        }
        // Turning round in the air would spoil the jump.
        bool turns =
            attack.swing == SWING_AHEAD && tansy->body.footing == FOOTING_AIR &&
            attack.facing != (intent_direction(steering) ? intent_direction(steering) : tansy->facing);
        if (turns ||
            !is_worth_hitting(other, step, attack.swing == SWING_PLUNGE ? BLOW_PLUNGE : BLOW_PARASOL,
                              attack.facing) ||
            !box_overlaps(combat_swing_box(rules, tansy, attack, -COMBAT_REACH_MARGIN), step->box))
            continue;
        int32_t ticks = rules->tuning->parasol.blow_ticks;
        Box danger = combat_swing_box(rules, tansy, attack, abs_i32(tansy->body.speed.x) * ticks);
        if (misses_the_harmless(forecast, tableau->tick, ticks,
                                box_grown(danger, COMBAT_HARMLESS_MARGIN,
                                          COMBAT_HARMLESS_MARGIN + abs_i32(tansy->body.speed.y) * ticks)))
            return attack;
    }
    return (Attack){0};
}

Attack combat_find_shot(const Forecast *forecast, const Rules *rules, const Tableau *tableau)
{
    const Tansy *tansy = &tableau->tansy;
    const SlingTuning *sling = &rules->tuning->sling;
    if (tableau->run.buttons == 0 || tansy->shot.until != 0 || tansy->body.footing == FOOTING_AIR ||
        !combat_can_swing(rules, tableau))
        return (Attack){0};
    Point from = box_centre(tansy_box(rules, tansy));
    Fixed end = from.x + tansy->facing * sling->speed * sling->flight_ticks;
    Box line = {min_i32(from.x, end), from.y - 1, max_i32(from.x, end), from.y + 1};
    Attack shot = {0};
    for (int32_t index = 0; index < forecast->count; index++) {
        const ForecastActor *other = &forecast->actors[index];
        const ForecastStep *step = forecast_step_at(forecast, other, tableau->tick);
        Point middle = box_centre(step->box);
        if (!step->vulnerable || !is_worth_hitting(other, step, BLOW_BUTTON, tansy->facing))
            continue;
        Point gap = point_minus(middle, from);
        bool aloft = other->type->playable && gap.x * tansy->facing > 0 && gap.y < -2 * TILE &&
                     hit_detection_sling_aims_up(other->type, gap);
        Fixed distance = point_distance(from, middle);
        if (distance < MIN_SHOT_DISTANCE && !aloft && !step->pricks)
            return (Attack){0};
        if (aloft && distance < abs_i32(end - from.x) && level_sight_clear(rules->level, from, middle)) {
            line.top = min_i32(line.top, middle.y);
            shot = (Attack){SWING_SLING, tansy->facing, index};
            break;
        }
        if (box_overlaps(line, step->box) && level_sight_clear(rules->level, from, (Point){middle.x, from.y}))
            shot = (Attack){SWING_SLING, tansy->facing, index};
    }
    bool safe =
        misses_the_harmless(forecast, tableau->tick, sling->flight_ticks / 2, box_grown(line, TILE, TILE));
    return safe ? shot : (Attack){0};
}

Attack combat_blind_attack(Style style, const Rules *rules, const Tableau *tableau)
{
    bool swings = style == STYLE_MASHER && combat_can_swing(rules, tableau);
    return (Attack){.swing = swings ? SWING_AHEAD : SWING_NONE};
}

Attack combat_find_paper(const Rules *rules, const Tableau *tableau, Intent steering)
{
    if (!combat_can_swing(rules, tableau) || tansy_is_hooked(&tableau->tansy))
        return (Attack){0};
    if (paper_to_swing_at(rules, tableau, steering) != NO_THING)
        return (Attack){.swing = SWING_AHEAD};
    bool slings = tableau->run.buttons > 0 && tableau->tansy.shot.until == 0 &&
                  paper_to_sling_at(rules, tableau, steering, TARGET_RANGE) != NO_THING;
    return (Attack){.swing = slings ? SWING_SLING : SWING_NONE};
}

Intent combat_apply_attack(Attack attack, const Rules *rules, const Tableau *tableau, Intent steering)
{
    const Tansy *tansy = &tableau->tansy;
    Intent intent = steering;
    if (attack.swing == SWING_NONE) {
        // Turning during a swing would hit whoever is behind Tansy.
        Box blow;
        if (tansy->body.footing != FOOTING_AIR && tansy_blow_box(rules, tableau, &blow) &&
            intent_direction(intent) == -tansy->facing)
            intent.held &= (uint16_t) ~(BUTTON_LEFT | BUTTON_RIGHT);
        return intent;
    }
    if (attack.swing == SWING_PLUNGE && tansy->swing == SWING_PLUNGE) {
        intent.held |= BUTTON_DUCK;
        return intent;
    }
    Weapon weapon = attack.swing == SWING_SLING ? WEAPON_SLING : WEAPON_PARASOL;
    if (tansy->weapon != (int32_t)weapon)
        intent.pressed |= weapon == WEAPON_SLING ? BUTTON_SLING : BUTTON_PARASOL;
    intent.pressed |= BUTTON_ATTACK;
    if (attack.swing == SWING_PLUNGE) {
        intent.held |= BUTTON_DUCK;
    } else if (attack.facing != 0 &&
               (attack.facing != tansy->facing || intent_direction(intent) == -attack.facing)) {
        intent.held &= (uint16_t) ~(BUTTON_LEFT | BUTTON_RIGHT);
        intent.held |= key_across(attack.facing);
    }
    return intent;
}
