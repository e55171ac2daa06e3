// The Understudy, played by a bot.
#pragma once

#include "bot/knack.h"
#include "sim/intent.h"

typedef enum { SCHEME_WATCH, SCHEME_GATHER, SCHEME_BODY, SCHEME_MACHINE } Scheme;

// All zeros to begin with.
typedef struct {
    Scheme scheme;
    int32_t target; // a slot or a thing
    int32_t thought_at;
    int32_t mistiming; // added to how far ahead it aims, after a slip
    int32_t heading;   // the way that Tansy was last seen to go
    int32_t notices;
    int32_t useless_since; // the played body has had no chance at her since then
    bool aims_low;
} Understudy;

Intent understudy_play(Understudy *understudy, Knack *knack, const Rules *rules, const Tableau *tableau);
