// Tricks: the upgrades that players choose between acts.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Replays store these numbers, NO_TRICK's included, so a new trick goes after it.
typedef enum {
    TRICK_LONG_GLIDE,
    TRICK_QUICK_SWING,
    TRICK_WIDE_REACH,
    TRICK_RICOCHET,
    TRICK_THICK_CARD,
    TRICK_DEEP_POCKETS,
    TRICK_QUICK_STUDY,
    TRICK_DEEP_CUFF,
    TRICK_LONG_WIRE,
    TRICK_OLD_HAND,
    NO_TRICK,
    TRICK_SLOTS // one more than the highest number
} Trick;

// The bits that Run.tricks may have.
enum { ALL_TRICKS = ((1 << TRICK_SLOTS) - 1) & ~(1 << NO_TRICK) };

typedef struct {
    const char *name;         // in saves, and of its icon; NULL for NO_TRICK
    const char *title, *help; // English; show them through TR()
    bool for_understudy;
} TrickType;

extern const TrickType TRICK_TYPES[TRICK_SLOTS];
