// What one kind of actor does. Each file under behaviours/ defines one, named in BEHAVIOURS.
#pragma once

#include "sim/actor.h"
#include "sim/stage.h"

// A puppet making up its mind. It may change only the mind and the random numbers.
typedef struct {
    const Rules *rules;
    const Tableau *tableau;
    ServerState *server;
    const Actor *actor;
    Mind *mind;
} Thinker;

typedef struct {
    // NULL for what has no mind. Not called while the Understudy plays the body.
    Intent (*think)(const Thinker *self);
    // One tick of a standing actor. It runs in predictions too, so it has no random numbers.
    void (*act)(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent);
    // NULL for the usual: a button is shrugged off, and anything heavier staggers.
    Reply (*receive)(Tableau *tableau, Actor *actor, Blow blow);
} BehaviourCode;

#define AS_DECLARATION(UPPER, lower) extern const BehaviourCode UPPER##_BEHAVIOUR;
BEHAVIOURS(AS_DECLARATION)

const BehaviourCode *behaviour_of(const ActorType *type);
