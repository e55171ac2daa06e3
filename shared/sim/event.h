// What just happened. Sound, particles and captions are made from these, outside the sim.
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
    EVENT_HURT,         // actor type, damage
    EVENT_BUTTONS_LOST, // actor type, how many
    EVENT_HEALED,
    EVENT_FELL,
    EVENT_KNOCKED_OUT, // her health is gone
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

    EVENT_STRUCK,          // actor type, damage
    EVENT_PARRIED,         // actor type
    EVENT_FOLDED,          // actor type, applause
    EVENT_ACTOR_FELL,      // actor type, applause (a stunt if there is any)
    EVENT_ENTERED,         // actor type
    EVENT_HOP,             // actor type
    EVENT_WARNING,         // actor type, Aim: the telegraph before an attack
    EVENT_ATTACK,          // actor type, Aim
    EVENT_SKID,            // actor type
    EVENT_MISSILE_STOPPED, // actor type
    EVENT_KEY_DROPPED,     // thing
    EVENT_RUN_DOWN,        // actor type, or 0: a boss's weak spot is exposed

    EVENT_BOUNCE,      // a stunt: multiplier, Applause (0 if it no longer pays)
    EVENT_CORK_DUCKED, // the same
    EVENT_CORK_JUMPED, // the same
    EVENT_OVATION,     // a combo reached its limit: -, jeers forgiven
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

    EVENT_STEPPED_IN, // actor type
    EVENT_STEPPED_OUT,
    EVENT_CUE_SPENT,   // thing
    EVENT_CUE_REFUSED, // Refusal
    EVENT_CUE_GAINED,  // -, 1 from a cue card
    EVENT_NUDGE,
    EVENT_HECKLE, // placard
    EVENT_NOTICE, // -, notices won

    EVENT_FEINT,       // actor type
    EVENT_GUARDED,     // actor type: a played body shrugged off a blow
    EVENT_COLLISION,   // actor type, applause: another was knocked into it
    EVENT_BOOED,       // actor type
    EVENT_TANGLED,     // actor type
    EVENT_PUSHED,      // actor type: it moved Tansy, and did no harm
    EVENT_SLAM,        // actor type: it landed from a leap
    EVENT_FIGHT_BEGAN, // thing
    EVENT_WAVE,        // thing, wave
    EVENT_FIGHT_WON,   // thing, applause
    EVENT_BUTTON_REGAINED,
    EVENT_CAST_CURSOR,  // thing: the casting was opened or closed, or its cursor moved
    EVENT_CAST_CHANGED, // thing

    EVENT_HOOKED,   // thing
    EVENT_UNHOOKED, // thing, the strength of the fling from 0 to 100
    EVENT_SPRUNG,   // thing, 1 for a bounce of the parasol: a drum threw her
    EVENT_TORN,     // thing

    EVENT_MOVEMENT,     // -, Movement: one of several has begun
    EVENT_NOTE_BOUNCED, // actor type, how far it is above the floor in tiles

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
