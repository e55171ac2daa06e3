// The parts of assets/data/cast.json: puppets, and whatever else moves by itself, such as a cork.
#pragma once

#include "base/error.h"
#include "base/numbers.h"
#include "data/tuning.h"

#include <stddef.h>

enum { NAME_SIZE = 32, ACTOR_TYPE_CAP = 31, NO_ACTOR_TYPE = -1 };

// Each has a file of its own name under shared/sim/behaviours.
#define BEHAVIOURS(X)                                                                                        \
    X(MOTH, moth)                                                                                            \
    X(BOBBIN, bobbin)                                                                                        \
    X(CLACKER, clacker)                                                                                      \
    X(CORKER, corker)                                                                                        \
    X(HOBBYHORSE, hobbyhorse)                                                                                \
    X(METRONOME, metronome)                                                                                  \
    X(MOON, moon)                                                                                            \
    X(MISSILE, missile)                                                                                      \
    X(SANDBAG, sandbag)                                                                                      \
    X(KEEPSAKE, keepsake)

#define AS_BEHAVIOUR(UPPER, lower) BEHAVIOUR_##UPPER,
typedef enum { BEHAVIOURS(AS_BEHAVIOUR) BEHAVIOUR_COUNT } Behaviour;

typedef struct {
    int32_t behaviour;
    Fixed width, height;
    Fixed taper;  // how much narrower it is at the top, to the touch
    int32_t card; // 0 for what cannot be struck
    int32_t touch_damage, touch_buttons;
    int32_t applause, jeers; // for folding it; a part with jeers is one of the harmless
    int32_t boss, playable;
    Fixed stroll_speed, speed, jump_speed, attack_speed;
    Fixed range; // how far off it attacks from, or a missile flies
    int32_t warn_ticks, attack_ticks, reload_ticks;
    int32_t sends;     // the part that it fires or sheds, or NO_ACTOR_TYPE
    Fixed needs_floor; // the length of floor a wing door must have to send it on
} ActorType;

typedef struct {
    int32_t count;
    ActorType types[ACTOR_TYPE_CAP];
    char names[ACTOR_TYPE_CAP][NAME_SIZE];       // also the names of their rigs
    int32_t dart, bouquet, sandbag, key, called; // parts that the stage itself sends on
    const Tuning *tuning;                        // of the same Content: what a stage's own tuning starts from
} Cast;

bool cast_parse(const char *name, const char *bytes, size_t size, Cast *cast, Error *error);
int32_t cast_find(const Cast *cast, const char *name);
uint64_t cast_hash(const Cast *cast);
