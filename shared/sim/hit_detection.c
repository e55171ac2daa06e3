#include "sim/hit_detection.h"

#include "sim/beat.h"
#include "sim/body_collision.h"
#include "sim/score.h"
#include "sim/tansy.h"
#include "sim/view.h"

enum {
    STEAL_REST_TICKS = 120,
    DODGE_WINDOW = PX(40),
    DODGE_CLEARANCE = PX(220),
    STEEPEST_AIM = 3 /* up, for each one across */,
    LEAST_COLLISION_SPEED = PX(3)
};

Fixed hit_detection_bounce_speed(const Rules *rules, const ActorType *type)
{
    return min_i32(scale_i32(rules->tuning->parasol.bounce_speed, type->bounce_percent, 100),
                   TOP_THROW_SPEED);
}

// One actor: where she saw it, and what has become of it since.
typedef struct {
    int32_t slot;
    Actor *actor;
    const ActorType *type;
    const RewindActor *seen;
    Box box;
} Contact;

static Reply strike(const Rules *rules, Tableau *tableau, const Contact *contact, BlowKind kind, int32_t way)
{
    int32_t damage = kind == BLOW_BUTTON      ? rules->tuning->sling.damage
                     : kind == BLOW_COLLISION ? rules->tuning->set_piece.collision_damage
                                              : rules->tuning->parasol.damage;
    Blow blow = {.kind = kind,
                 .damage = damage,
                 .way = way,
                 .pose = contact->seen->pose,
                 .facing = contact->seen->facing,
                 .at = box_centre(contact->box),
                 .deck = contact->seen->deck,
                 .played = contact->seen->played,
                 .braced = contact->seen->braced};
    return actor_strike(rules, tableau, contact->actor, blow);
}

static void score_stunt(const Rules *rules, Tableau *tableau, EventKind kind, bool paid)
{
    int32_t applause = paid ? score_add_combo(rules, tableau, rules->tuning->house.flourish_applause) : 0;
    tableau_emit(tableau, kind, tableau->tansy.body.at, tableau->multiplier, applause);
}

static void check_parasol(const Rules *rules, Tableau *tableau, const Contact *contact, Box blow)
{
    Tansy *tansy = &tableau->tansy;
    if ((tansy->swing_struck >> contact->slot & 1U) || !box_overlaps(blow, contact->box))
        return;
    bool plunge = tansy->swing == SWING_PLUNGE;
    int32_t side = box_centre(contact->box).x < tansy->body.at.x ? -1 : 1;
    Reply reply = strike(rules, tableau, contact, plunge ? BLOW_PLUNGE : BLOW_PARASOL, side);
    if (reply == REPLY_MISSED)
        return;
    tansy->swing_struck |= 1U << contact->slot;
    if (reply == REPLY_PRICKED) {
        tansy_hurt(rules, tableau, contact->actor->type, box_centre(contact->box).x, 0);
        return;
    }
    if (!plunge)
        return;
    tansy->body.speed.y = -hit_detection_bounce_speed(rules, contact->type);
    tansy->rising = false;
    tansy->swing = SWING_NONE;
    score_stunt(rules, tableau, EVENT_BOUNCE,
                reply != REPLY_PARRIED && contact->type->jeers == 0 &&
                    !(contact->actor->flags & ACTOR_NO_APPLAUSE));
}

static void check_button(const Rules *rules, Tableau *tableau, const Contact *contact)
{
    Shot *shot = &tableau->tansy.shot;
    Fixed size = rules->tuning->sling.size;
    bool ricochets = run_has_trick(&tableau->run, TRICK_RICOCHET);
    if (shot->until == 0 || shot->last_struck == contact->actor->id ||
        (ricochets && contact->type->jeers > 0) ||
        !box_overlaps(box_around(shot->at, size, size), contact->box) ||
        strike(rules, tableau, contact, BLOW_BUTTON, sign_i32(shot->speed)) == REPLY_MISSED)
        return;
    if (!ricochets || shot->ricocheted) {
        *shot = (Shot){0};
        return;
    }
    shot->speed = -shot->speed;
    shot->climb = -shot->climb;
    shot->ricocheted = true;
    shot->last_struck = contact->actor->id;
    tableau_emit(tableau, EVENT_RICOCHET, shot->at, 0, 0);
}

static void use_up(const Tableau *tableau, Actor *actor)
{
    actor->flags |= ACTOR_USED;
    actor_set_pose(tableau, actor, POSE_GONE);
}

static void steal_buttons(Tableau *tableau, const Contact *contact)
{
    int32_t lost = min_i32(contact->type->touch_buttons, tableau->run.buttons);
    if (lost == 0 || tableau->tick < contact->actor->ready_at)
        return;
    tableau->run.buttons -= lost;
    contact->actor->ready_at = tableau->tick + STEAL_REST_TICKS;
    tableau_emit(tableau, EVENT_BUTTONS_LOST, box_centre(contact->box), contact->actor->type, lost);
}

static int32_t extra_damage(const Rules *rules, const Contact *contact)
{
    const BehaviourCode *behaviour = behaviour_of(contact->type);
    if (behaviour->extra_damage)
        return behaviour->extra_damage(contact->actor);
    bool changed = contact->seen->cued && (contact->actor->flags & ACTOR_CHANGE_OF_MOVE);
    return changed ? rules->tuning->played.change_of_move_damage : 0;
}

// False if it does nothing to her.
static bool affect(const Rules *rules, Tableau *tableau, const Contact *contact, Fixed from_x)
{
    int32_t type = contact->actor->type;
    // A bounce can throw her above the held view of a set piece, where she cannot see what is coming.
    if (box_centre(tansy_box(rules, &tableau->tansy)).y < view_open_box(tableau).top)
        return false;
    if (contact->type->tangle_ticks > 0)
        return tansy_tangle(rules, tableau, type);
    if (contact->type->touch_damage == 0)
        return contact->type->push_speed > 0 && tansy_push(rules, tableau, type, from_x);
    // A boss's full damage is for what it does to her, and not for her walking into it, or being carried into
    // it.
    const Body *body = &tableau->tansy.body;
    const BehaviourCode *behaviour = behaviour_of(contact->type);
    bool walked_in = contact->type->boss && contact->seen->pose != POSE_ATTACK &&
                     (behaviour->foothold || sign_i32(body->speed.x) * sign_i32(from_x - body->at.x) > 0);
    int32_t extra = extra_damage(rules, contact) - beat_damage_spared(tableau, contact->type->touch_damage);
    if (!(walked_in ? tansy_bump(rules, tableau, type, from_x)
                    : tansy_hurt(rules, tableau, type, from_x, extra)))
        return false;
    if (contact->seen->cued)
        score_add_notices(rules, tableau, rules->tuning->glove.hit_notices);
    return true;
}

static void check_touch(const Rules *rules, Tableau *tableau, const Contact *contact)
{
    Actor *actor = contact->actor;
    const BehaviourCode *behaviour = behaviour_of(contact->type);
    if (behaviour->collect) {
        if (behaviour->collect(rules, tableau, actor, box_centre(contact->box)))
            use_up(tableau, actor);
        return;
    }
    if (contact->seen->cued && contact->seen->second_move && behaviour->second_move_is_harmless)
        return;
    // One that she has just staggered is harmless, though her lagging view does not show it yet.
    if (!actor_touches(contact->type, contact->seen->pose, contact->seen->cued) || actor->pose == POSE_HURT)
        return;
    steal_buttons(tableau, contact);
    bool missile = behaviour->is_projectile;
    // A missile knocks her the way that it flies, wherever it has got to.
    Fixed from_x = missile ? tableau->tansy.body.at.x - contact->seen->facing : box_centre(contact->box).x;
    actor->flags |= missile ? ACTOR_DODGED : 0; // one that went through her was not dodged
    if (!affect(rules, tableau, contact, from_x))
        return;
    if (contact->seen->cued)
        score_blame_understudy(tableau);
    if (missile)
        use_up(tableau, actor);
}

static void check_dodge(const Rules *rules, Tableau *tableau, const Contact *contact, Box own)
{
    const Tansy *tansy = &tableau->tansy;
    Actor *missile = contact->actor;
    Fixed past = contact->seen->facing > 0 ? contact->box.left - own.right : own.left - contact->box.right;
    if ((missile->flags & ACTOR_DODGED) || missile->type == rules->cast->dart || past < 0 ||
        past > DODGE_WINDOW)
        return;
    bool ducked = tansy->ducking && contact->box.bottom <= own.top &&
                  contact->box.bottom > own.bottom - rules->tuning->tansy.height;
    bool jumped = tansy->body.footing == FOOTING_AIR && contact->box.top >= own.bottom &&
                  contact->box.top < own.bottom + DODGE_CLEARANCE;
    missile->flags |= ACTOR_DODGED;
    if (ducked || jumped)
        score_stunt(rules, tableau, ducked ? EVENT_CORK_DUCKED : EVENT_CORK_JUMPED,
                    !(missile->flags & ACTOR_NO_APPLAUSE));
}

// A missile that has since met a wall is still in the air for her.
static bool still_in_play(const Actor *actor)
{
    return actor_active(actor) || (actor->pose == POSE_GONE && !(actor->flags & ACTOR_USED));
}

Box hit_detection_touch_box(const ActorType *type, Box box, Box own)
{
    Fixed height = clamp_i32(box.bottom - own.bottom, 0, type->height);
    return box_grown(box, -scale_i32(type->taper / 2, height, type->height), 0);
}

static void check_contact(const Rules *rules, Tableau *tableau, const Contact *contact)
{
    Box blow;
    if (tansy_blow_box(rules, tableau, &blow))
        check_parasol(rules, tableau, contact, blow);
    check_button(rules, tableau, contact);
    if (behaviour_of(contact->type)->meet_tansy)
        behaviour_of(contact->type)->meet_tansy(rules, tableau, contact->actor);
    if (!still_in_play(contact->actor) || tableau->tansy.state != TANSY_ON_STAGE)
        return;
    Box own = tansy_box(rules, &tableau->tansy);
    if (box_overlaps(own, hit_detection_touch_box(contact->type, contact->box, own)))
        check_touch(rules, tableau, contact);
    else if (behaviour_of(contact->type)->is_projectile)
        check_dodge(rules, tableau, contact, own);
}

bool hit_detection_sling_aims_up(const ActorType *type, Point gap)
{
    return behaviour_of(type)->flies && gap.y < 0 && -gap.y <= STEEPEST_AIM * abs_i32(gap.x);
}

// The sling has no key for aiming, so a new button goes at the nearest foe ahead, if that is one in the air.
static void aim_button(const Rules *rules, Tableau *tableau, const RewindFrame *seen)
{
    Shot *shot = &tableau->tansy.shot;
    Fixed speed = rules->tuning->sling.speed;
    Fixed nearest = speed * rules->tuning->sling.flight_ticks;
    int32_t way = sign_i32(shot->speed);
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        const Actor *actor = &tableau->actors[slot];
        const ActorType *type = actor_type(rules, actor);
        if (!actor_is_foe(rules, actor) || seen->actors[slot].id != actor->id)
            continue;
        Box box = box_standing(rewind_actor_position(rules, tableau, &seen->actors[slot]), type->width,
                               type->height);
        Point gap = point_minus(box_centre(box), shot->at);
        Fixed distance = point_distance(box_centre(box), shot->at);
        bool level = shot->at.y >= box.top && shot->at.y < box.bottom;
        bool aloft = hit_detection_sling_aims_up(type, gap);
        if (way * gap.x <= 0 || distance >= nearest || !(level || aloft))
            continue;
        nearest = distance;
        shot->speed = level ? way * speed : way * max_i32(scale_i32(speed, abs_i32(gap.x), distance), 1);
        shot->climb = level ? 0 : scale_i32(speed, gap.y, distance);
    }
}

// False if she saw nothing in that slot that is still in play.
static bool find_contact(const Rules *rules, Tableau *tableau, const RewindFrame *seen, int32_t slot,
                         Contact *contact)
{
    const RewindActor *rewound = &seen->actors[slot];
    Actor *actor = &tableau->actors[slot];
    if (rewound->id == 0 || rewound->id != actor->id || pose_is_leaving(rewound->pose) ||
        !still_in_play(actor))
        return false;
    const ActorType *type = actor_type(rules, actor);
    Box box = box_standing(rewind_actor_position(rules, tableau, rewound), type->width, type->height);
    *contact = (Contact){slot, actor, type, rewound, box};
    return true;
}

void hit_detection_step(const Rules *rules, Tableau *tableau, const RewindFrame *seen)
{
    if (tableau->tansy.shot.until == tableau->tick + rules->tuning->sling.flight_ticks)
        aim_button(rules, tableau, seen);
    for (int32_t slot = 0; slot < ACTOR_CAP && tableau->tansy.state == TANSY_ON_STAGE; slot++) {
        Contact contact;
        if (find_contact(rules, tableau, seen, slot, &contact))
            check_contact(rules, tableau, &contact);
    }
}

static bool can_be_knocked_over(const Contact *contact)
{
    const ActorType *type = contact->type;
    int32_t pose = contact->seen->pose;
    return type->card > 0 && type->jeers == 0 && !type->boss && contact->actor->pose != POSE_HURT &&
           pose != POSE_HURT && pose != POSE_ENTER && !behaviour_is_armoured(behaviour_of(type), pose);
}

void hit_detection_collide(const Rules *rules, Tableau *tableau, const Actor *knocked,
                           const RewindFrame *seen)
{
    if (knocked->pose != POSE_HURT || !(knocked->flags & ACTOR_KNOCKED) ||
        abs_i32(knocked->body.speed.x) < LEAST_COLLISION_SPEED)
        return;
    int32_t way = sign_i32(knocked->body.speed.x);
    for (int32_t slot = 0; slot < ACTOR_CAP; slot++) {
        Contact other;
        if (!find_contact(rules, tableau, seen, slot, &other) || !actor_active(other.actor) ||
            !can_be_knocked_over(&other) || way * (box_centre(other.box).x - knocked->body.at.x) < 0 ||
            !box_overlaps(actor_box(rules, knocked), other.box))
            continue;
        bool paid = !(other.actor->flags & ACTOR_NO_APPLAUSE);
        tableau_emit(tableau, EVENT_COLLISION, box_centre(other.box), other.actor->type,
                     paid ? score_add_combo(rules, tableau, rules->tuning->house.flourish_applause) : 0);
        strike(rules, tableau, &other, BLOW_COLLISION, way);
    }
}
