// What all actors share, puppets and missiles alike: spawning, poses and removal (actor.c), and damage
// (actor_blows.c).
#pragma once

#include "sim/intent.h"
#include "sim/tableau.h"

static inline const ActorType *actor_type(const Rules *rules, const Actor *actor)
{
    return &rules->cast->types[actor->type];
}

// Neither an empty slot nor waiting to be removed.
static inline bool actor_active(const Actor *actor)
{
    return actor->id != 0 && !pose_is_leaving(actor->pose);
}

static inline int32_t actor_pose_ticks(const Tableau *tableau, const Actor *actor)
{
    return tableau->tick - actor->pose_since;
}

// -1 or 1, never 0.
static inline int32_t actor_direction_to_tansy(const Tableau *tableau, const Actor *actor)
{
    return tableau->tansy.body.at.x < actor->body.at.x ? -1 : 1;
}

// Whether the Understudy is in it, and steering.
static inline bool actor_is_played(const Tableau *tableau, const Actor *actor)
{
    return actor->id != 0 && actor->id == tableau->glove.body_id && !tableau->glove.unsteered;
}

// Whether the next blow will not stop it. A played body has a guard every so often, and each attack that a
// player begins has one, even if they then leave the body.
bool actor_has_guard(const Rules *rules, const Tableau *tableau, const Actor *actor);
// Whether it is a puppet on stage that Tansy may strike without being jeered.
bool actor_is_foe(const Rules *rules, const Actor *actor);
Box actor_box(const Rules *rules, const Actor *actor);
// Whether its middle is in view, and not behind the theatre's curtains. Only then may it begin an attack.
bool actor_is_in_view(const Rules *rules, const Tableau *tableau, const Actor *actor);
// Whether touching it costs Tansy anything in that pose.
bool actor_pose_touches(const ActorType *type, int32_t pose);
// The same, but an ACTOR_CUED puppet hurts only by its attack: a player could walk it into her with no
// warning.
bool actor_touches(const ActorType *type, int32_t pose, bool cued);
// A speed and a wait, made quicker in a second house. Warnings are never shortened.
Fixed actor_scaled_speed(const Rules *rules, const Tableau *tableau, Fixed speed);
int32_t actor_scaled_ticks(const Rules *rules, const Tableau *tableau, int32_t ticks);

// NULL if the stage is full. The last few slots are kept for missiles.
Actor *actor_spawn(const Rules *rules, Tableau *tableau, int32_t type, Point at, int32_t facing);
// Fires a missile of that type, which may be NO_ACTOR_TYPE, with its middle at `at`. It sets off
// as its behaviour says. NULL if there is none.
Actor *actor_send(const Rules *rules, Tableau *tableau, const Actor *sender, int32_t type, Point at);
// The same, for one that flies at once: at its type's speed, in the direction of `way`, whose length is
// FIXED_ONE.
Actor *actor_shoot(const Rules *rules, Tableau *tableau, const Actor *sender, int32_t type, Point at,
                   Point way);
void actor_set_pose(const Tableau *tableau, Actor *actor, Pose pose);
// Once its pose has lasted that long, it is back on its feet.
void actor_stand_after(const Tableau *tableau, Actor *actor, int32_t ticks);
// Begins the telegraph before its attack.
void actor_warn(const Rules *rules, Tableau *tableau, Actor *actor, Aim aim);
// One tick of movement, whether the intent is from its AI or from the Understudy.
void actor_step(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent);

typedef enum { BLOW_PARASOL, BLOW_PLUNGE, BLOW_BUTTON, BLOW_SANDBAG, BLOW_COLLISION, BLOW_TUG } BlowKind;

typedef struct {
    BlowKind kind;
    int32_t damage;
    int32_t way;          // -1 or 1: from the striker to the actor
    int32_t pose, facing; // the actor's, as the striker saw them
    Point at;             // the same, for its middle
    int32_t deck;         // the same
    bool played, braced;  // the same, for what gives it a guard
    bool cued;            // the Understudy's doing
} Blow;

static inline bool blow_is_by_parasol(Blow blow)
{
    return blow.kind == BLOW_PARASOL || blow.kind == BLOW_PLUNGE;
}

typedef enum {
    REPLY_MISSED,
    REPLY_PARRIED,
    REPLY_SHRUGGED, // it loses health and is not interrupted
    REPLY_STAGGERED,
    REPLY_PRICKED // it is unharmed, and Tansy is hurt
} Reply;

// A blow from the left at an actor as it is now, for what needs no lag compensation.
Blow actor_blow_at(const Rules *rules, const Actor *actor, BlowKind kind, int32_t damage);
// Damages it, knocks it back and defeats it, as far as its behaviour allows.
Reply actor_strike(const Rules *rules, Tableau *tableau, Actor *actor, Blow blow);
// For an actor that was folded or fell: it stays gone, and may have cleared the stage.
void actor_record_defeat(const Rules *rules, Tableau *tableau, const Actor *actor);
// Whether `actor->thing` is its own spawn point, rather than the door or the puppet that spawned it.
bool actor_owns_spawn_point(const Rules *rules, const Actor *actor);
// How many active actors came from `thing`.
int32_t actors_spawned_by(const Tableau *tableau, int32_t thing);

// Also true of a body that has been left to finish it, and of a Corker's lob. The empty seat's are the AI's
// own.
static inline bool actor_makes_players_second_move(const Tableau *tableau, const Actor *actor)
{
    return glove_has_player(&tableau->glove) && (actor->flags & ACTOR_CUED) && actor->aim == AIM_SECOND;
}
