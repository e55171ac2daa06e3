#include "bot/hero/fight_attack.h"

#include "sim/hit_detection.h"
#include "sim/tansy.h"

enum {
    LEAD_TICKS = 2,          // it swings at where a foe is about to be
    PLUNGE_HEIGHT = PX(110), // and begins a plunge this far above one
    PLUNGE_SLACK = PX(24),
    PLUNGE_SLACK_TICKS = 5,      // sooner over one that moves, since a plunge can be held
    MIN_SHOT_DISTANCE = PX(150), // nearer than this, a shot would delay the swing

};

typedef struct {
    const Rules *rules;
    const Tableau *tableau;
    Intent steering;
} Situation;

static bool pricks(const Situation *situation, const Actor *foe)
{
    return actor_pricks(situation->rules, situation->tableau, foe);
}

static bool would_land(const Situation *situation, const Actor *foe, BlowKind kind, int32_t way)
{
    Blow blow = {.kind = kind, .way = way, .pose = foe->pose, .facing = foe->facing};
    const BehaviourCode *behaviour = actor_behaviour(situation->rules, foe);
    if (behaviour->is_open_to)
        return behaviour->is_open_to(foe, kind);
    return foe->pose != POSE_ENTER && (kind == BLOW_BUTTON || !pricks(situation, foe)) &&
           behaviour_default_reply(behaviour, blow) != REPLY_PARRIED;
}

// Whether a blow that covers `danger` would also meet a puppet that must not be struck.
static bool would_backfire(const Situation *situation, Box danger, BlowKind kind)
{
    const Actor *actors = situation->tableau->actors;
    for (const Actor *other = actors; other < actors + ACTOR_CAP; other++) {
        if (!actor_active(other))
            continue;
        bool harmless = actor_type(situation->rules, other)->jeers > 0;
        if ((harmless || (kind != BLOW_BUTTON && pricks(situation, other))) &&
            box_overlaps(box_grown(danger, harmless ? COMBAT_HARMLESS_MARGIN : 0, harmless ? TILE : 0),
                         actor_box(situation->rules, other)))
            return true;
    }
    return false;
}

static Attack swing_at(const Situation *situation, const Actor *foe)
{
    const Tansy *tansy = &situation->tableau->tansy;
    Point closing = point_minus(foe->body.speed, tansy->body.speed);
    Box box = box_moved(actor_box(situation->rules, foe), (Point){closing.x * LEAD_TICKS, 0});
    Attack attack = {.swing = SWING_AHEAD, .facing = foe->body.at.x < tansy->body.at.x ? -1 : 1};
    Box reach = combat_swing_box(situation->rules, tansy, attack, -COMBAT_REACH_MARGIN);
    if (tansy->body.footing == FOOTING_AIR && tansy->body.at.y <= box.top) {
        if (tansy->body.speed.y <= 0 && closing.y >= 0)
            return (Attack){0};
        attack.swing = SWING_PLUNGE;
        reach = box_grown(tansy_box(situation->rules, tansy),
                          PLUNGE_SLACK + abs_i32(closing.x) * PLUNGE_SLACK_TICKS, 0);
        reach.bottom += PLUNGE_HEIGHT;
    }
    BlowKind kind = attack.swing == SWING_PLUNGE ? BLOW_PLUNGE : BLOW_PARASOL;
    if (!box_overlaps(reach, box) || !would_land(situation, foe, kind, attack.facing))
        return (Attack){0};
    Fixed drift = abs_i32(tansy->body.speed.x) * situation->rules->tuning->parasol.blow_ticks;
    Box danger = kind == BLOW_PLUNGE ? reach : combat_swing_box(situation->rules, tansy, attack, drift);
    return would_backfire(situation, danger, kind) ? (Attack){0} : attack;
}

// The foe that a button would go to: the nearest that is level with her or flying, on that side.
static const Actor *first_in_line(const Situation *situation, Point from, int32_t way)
{
    const SlingTuning *sling = &situation->rules->tuning->sling;
    const Actor *actors = situation->tableau->actors;
    const Actor *first = NULL;
    int64_t nearest = (int64_t)sling->speed * sling->flight_ticks;
    nearest *= nearest;
    for (const Actor *foe = actors; foe < actors + ACTOR_CAP; foe++) {
        if (foe->id == 0 || !actor_is_foe(situation->rules, foe))
            continue;
        Box box = actor_box(situation->rules, foe);
        Point gap = point_minus(box_centre(box), from);
        bool level = from.y >= box.top && from.y < box.bottom;
        bool aloft = hit_detection_sling_aims_up(actor_type(situation->rules, foe), gap);
        int64_t distance = (int64_t)gap.x * gap.x + (int64_t)gap.y * gap.y;
        if (way * gap.x > 0 && distance < nearest && (level || aloft)) {
            nearest = distance;
            first = foe;
        }
    }
    return first;
}

// The last buttons are kept for a foe that the parasol cannot answer.
static bool is_worth_a_button(const Situation *situation, const Actor *foe, Point gap)
{
    const Tableau *tableau = situation->tableau;
    if (pricks(situation, foe) || (actor_behaviour(situation->rules, foe)->flies && gap.y < -2 * TILE))
        return true;
    if (actor_has_guard(situation->rules, tableau, foe))
        return true;
    return abs_i32(gap.x) >= MIN_SHOT_DISTANCE && (tableau->run.buttons > 1 || foe->card == 1);
}

static Attack shot_toward(const Situation *situation, int32_t way)
{
    const Tansy *tansy = &situation->tableau->tansy;
    Box own = tansy_box(situation->rules, tansy);
    Point from = {tansy->body.at.x, own.bottom - (own.bottom - own.top) * 5 / 8};
    const Actor *foe = first_in_line(situation, from, way);
    if (!foe)
        return (Attack){0};
    Point to = box_centre(actor_box(situation->rules, foe));
    Box line = {min_i32(from.x, to.x), min_i32(from.y, to.y), max_i32(from.x, to.x), max_i32(from.y, to.y)};
    if (!would_land(situation, foe, BLOW_BUTTON, way) ||
        !is_worth_a_button(situation, foe, point_minus(to, from)) ||
        would_backfire(situation, line, BLOW_BUTTON) || !level_sight_clear(situation->rules->level, from, to))
        return (Attack){0};
    return (Attack){.swing = SWING_SLING, .facing = way};
}

// It does not turn round in mid-stride to shoot.
static Attack find_shot(const Situation *situation)
{
    const Tansy *tansy = &situation->tableau->tansy;
    if (situation->tableau->run.buttons == 0 || tansy->shot.until != 0 || tansy->swing != SWING_NONE)
        return (Attack){0};
    int32_t way = intent_direction(situation->steering);
    Attack shot = shot_toward(situation, way ? way : tansy->facing);
    return shot.swing == SWING_NONE && way == 0 ? shot_toward(situation, -tansy->facing) : shot;
}

Attack fight_attack_find(const Belief *belief, const Rules *rules, Intent steering)
{
    const Situation situation = {rules, &belief->tableau, steering};
    const Tansy *tansy = &situation.tableau->tansy;
    bool plunging = tansy->swing == SWING_PLUNGE;
    if (!plunging && !combat_can_swing(rules, situation.tableau))
        return (Attack){0};
    const Actor *actors = situation.tableau->actors;
    for (const Actor *foe = actors; foe < actors + ACTOR_CAP; foe++) {
        if (foe->id == 0 || abs_i32(foe->body.at.x - tansy->body.at.x) > 5 * TILE ||
            !actor_is_foe(rules, foe))
            continue;
        Attack attack = swing_at(&situation, foe);
        if (plunging ? attack.swing == SWING_PLUNGE : attack.swing != SWING_NONE)
            return attack;
    }
    return find_shot(&situation);
}
