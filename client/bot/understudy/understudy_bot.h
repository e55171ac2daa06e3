// The Understudy, played by a bot. It takes the most promising body or machine ahead of Tansy, and times it
// to where she will be.
#pragma once

#include "bot/reflexes.h"
#include "sim/intent.h"

typedef enum { TACTIC_WATCH, TACTIC_GATHER, TACTIC_BODY, TACTIC_MACHINE } Tactic;

// All zeros to begin with.
typedef struct {
    Tactic tactic;
    int32_t target; // a slot or a thing
    int32_t thought_at;
    int32_t mistiming; // added to how far ahead it aims, after a slip
    int32_t heading;   // the way that Tansy was last seen to go
    int32_t notices;
    int32_t useless_since; // the played body has had no chance at her since then
    bool aims_low;
} UnderstudyBot;

Intent understudy_bot_play(UnderstudyBot *understudy, Reflexes *reflexes, const Rules *rules,
                           const Tableau *tableau);
