// What just happened. Sound, particles and words are made from these, outside the sim.
#pragma once

#include <stdint.h>

// Beside each: its subject, then its value, where it has them.
typedef enum {
    EVENT_JUMP,
    EVENT_LAND, // -, falling speed in pixels a tick
    EVENT_DUCK,
    EVENT_GLIDE,
    EVENT_SWING,
    EVENT_SLING,
    EVENT_SLING_EMPTY,
    EVENT_BUTTON_STOPPED,
    EVENT_RICOCHET,
    EVENT_WEAPON,       // Weapon
    EVENT_HURT,         // part, damage
    EVENT_BUTTONS_LOST, // part, how many
    EVENT_HEALED,
    EVENT_FELL,
    EVENT_KNOCKED_OUT, // her card is gone
    EVENT_NEW_TAKE,    // -, takes left

    EVENT_PICKUP,     // thing, Pickup
    EVENT_CHALK_MARK, // thing
    EVENT_SECRET,     // thing, applause
    EVENT_DOOR,       // thing
    EVENT_UNLOCKED,   // thing, Item
    EVENT_LOCKED,     // thing, Item
    EVENT_LEVER,      // thing
    EVENT_READ,       // thing
    EVENT_ACT_CLEARED,

    EVENT_STRUCK,          // part, damage
    EVENT_PARRIED,         // part
    EVENT_FOLDED,          // part, applause
    EVENT_ACTOR_FELL,      // part, applause (a flourish if there is any)
    EVENT_ENTERED,         // part
    EVENT_HOP,             // part
    EVENT_WARNING,         // part, Aim: a fizz, a pawing hoof, a gaping peg, a raised dart, the count-in
    EVENT_ATTACK,          // part, Aim
    EVENT_SKID,            // part
    EVENT_MISSILE_STOPPED, // part
    EVENT_KEY_DROPPED,     // thing
    EVENT_RUN_DOWN,        // the Metronome's Fermata begins

    EVENT_BOUNCE,      // a flourish: multiplier, applause (0 if the house has seen it before)
    EVENT_CORK_DUCKED, // the same
    EVENT_CORK_JUMPED, // the same
    EVENT_OVATION,     // a chain reached the top: -, jeers forgiven
    EVENT_COMBO_ENDED,
    EVENT_JEER, // -, jeers added
    EVENT_BOUQUET_THROWN,
    EVENT_BOUQUET_CAUGHT, // -, applause

    EVENT_MACHINE_WARNING, // thing, ThingKind
    EVENT_MACHINE_STARTED, // thing
    EVENT_MACHINE_STOPPED, // thing
    EVENT_GUST,            // thing
    EVENT_SANDBAG_LANDED,
    EVENT_FERRY_STARTED,
    EVENT_FERRY_STALLED,
    EVENT_FERRY_DOCKED,

    EVENT_STEPPED_IN, // part
    EVENT_STEPPED_OUT,
    EVENT_CUE_SPENT,   // thing
    EVENT_CUE_REFUSED, // Refusal
    EVENT_CUE_GAINED,  // -, 1 from a cue card
    EVENT_NUDGE,
    EVENT_HECKLE, // placard
    EVENT_NOTICE, // -, notices won

    EVENT_KIND_COUNT
} EventKind;

// Kind, subject and tick together name an event, the same in a prediction as on the server.
typedef struct {
    int32_t kind, subject, value;
    int32_t tick;
    int32_t x, y; // in whole pixels
} Event;

enum { EVENT_CAP = 16 };

// The newest events. Event number n is at ring[n % EVENT_CAP] until it is written over.
typedef struct {
    int32_t count; // since the room opened
    Event ring[EVENT_CAP];
} Events;
