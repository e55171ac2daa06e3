// What the empty seat's Understudy writes on its placards, and when.
#pragma once

#include "sim/intent.h"
#include "sim/tableau.h"

// The placards that no key raises. Replays store these numbers.
enum {
    REMARK_DONT_MIND_ME = PLACARD_COUNT, // one greeting for each EmptySeat that plays
    REMARK_BEEN_PRACTISING,
    REMARK_MY_TURN,
    REMARK_A_WARNING,
    REMARK_NOT_YOU,
    REMARK_MEANT_THAT,
    REMARK_COUNT
};

typedef struct {
    int32_t placard, until; // what it wants to say, and how long that stays apt
    uint32_t said;          // a bit for each placard raised in this stage
    int32_t events_seen;
    int32_t cued_until; // a sandbag that lands before then is its own
    int32_t body_id;
    int32_t moved_at; // Tansy
} GloveRemarks;

// Whether a glove there, or its placard, would cover the words of a sign.
bool glove_remarks_hide_a_sign(const Rules *rules, const Tableau *tableau, Point glove);
// Call it every tick. The placard to raise now, or NO_PLACARD.
int32_t glove_remarks_step(const Rules *rules, const Tableau *tableau, GloveRemarks *remarks);
