// The actor types of assets/data/cast.json: puppets, and whatever else moves by itself, such as a cork.
#pragma once

#include "base/error.h"
#include "base/numbers.h"
#include "data/rules_version.h"
#include "data/tuning.h"

#include <stddef.h>

enum { NAME_SIZE = 32, ACTOR_TYPE_CAP = 64, NO_ACTOR_TYPE = -1 };

// A set of indexes into the cast, one bit for each.
typedef uint64_t ActorTypeSet;

static inline ActorTypeSet actor_type_bit(int32_t type)
{
    return (ActorTypeSet)1 << type;
}

// Each is a file of shared/sim/behaviours. The cast's hash contains these numbers, so add only at the end.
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
    X(KEEPSAKE, keepsake)                                                                                    \
    X(LOBBED, lobbed)                                                                                        \
    X(KITE, kite)                                                                                            \
    X(SNARE, snare)                                                                                          \
    X(TEA_TRAY, tea_tray)                                                                                    \
    X(PINCUSHION, pincushion)                                                                                \
    X(CONCERTINA, concertina)                                                                                \
    X(DRAUGHT_EXCLUDER, draught_excluder)                                                                    \
    X(METRONOME_SCHERZO, metronome_scherzo)                                                                  \
    X(METRONOME_FINALE, metronome_finale)                                                                    \
    X(PENDULUM, pendulum)                                                                                    \
    X(MINIM, minim)                                                                                          \
    X(DEBRIS, debris)                                                                                        \
    X(UNDERSTUDY_IN_COSTUME, understudy_in_costume)                                                          \
    X(FLAT_IRON, flat_iron)                                                                                  \
    X(LINGERING, lingering)

#define AS_BEHAVIOUR(UPPER, lower) BEHAVIOUR_##UPPER,
typedef enum { BEHAVIOURS(AS_BEHAVIOUR) BEHAVIOUR_COUNT } Behaviour;

typedef struct {
    int32_t behaviour;
    Fixed width, height;
    Fixed taper;  // how much narrower its hurt box is at the top
    int32_t card; // health; 0 for what cannot be struck
    int32_t touch_damage, touch_buttons;
    int32_t applause, jeers; // for defeating it; a type with jeers is harmless
    int32_t boss, playable;
    Fixed stroll_speed, speed, jump_speed, attack_speed;
    Fixed range; // the distance that it attacks from, or that a missile flies
    int32_t warn_ticks, attack_ticks, reload_ticks;
    int32_t sends;          // the type that it fires or spawns, or NO_ACTOR_TYPE
    Fixed needs_floor;      // the length of floor that a wing door needs to spawn it
    int32_t second_sends;   // what its second move fires
    int32_t cost;           // from the Understudy's purse; 0 if it cannot be cast
    Fixed push_speed;       // how hard its attack throws Tansy, if not as usual
    int32_t tangle_ticks;   // how long its touch slows her
    int32_t bounce_percent; // of her usual bounce
} ActorType;

typedef struct {
    int32_t count;
    ActorType types[ACTOR_TYPE_CAP];
    char names[ACTOR_TYPE_CAP][NAME_SIZE];       // also the names of their rigs
    int32_t dart, bouquet, sandbag, key, called; // types that the stage itself spawns
    const Tuning *tuning;                        // of the same Content: what a stage's own tuning starts from
} Cast;

// Whether a wing door may spawn it.
static inline bool actor_type_is_spawnable(const ActorType *type)
{
    return type->card > 0 && !type->boss;
}

// `name` is only for errors.
bool cast_parse(const char *name, const char *bytes, size_t size, Cast *cast, Error *error);
// NO_ACTOR_TYPE if there is none.
int32_t cast_find(const Cast *cast, const char *name);
uint64_t cast_hash(const Cast *cast);
