// How a machine plays the free glove: which body or machine to go for, when to cue it, and the keys that do
// so. The empty seat's AI and the Understudy bots share it.
#pragma once

#include "sim/glove.h"

// Tansy, as whoever plays the glove knows her.
typedef struct {
    const Rules *rules;
    const Tableau *now;
    const Tansy *tansy;
    Point deck_motion;
    int32_t age_ticks; // of `tansy`: a bot's reaction time
    int32_t heading;   // the direction in which she last moved
} TansySighting;

typedef enum { TACTIC_FOLLOW, TACTIC_COLLECT_CUE, TACTIC_BODY, TACTIC_MACHINE } GloveTactic;

typedef struct {
    int32_t tactic;
    int32_t target; // an actor's slot, or a thing
} GlovePlan;

// What may be chosen: a bit for each actor's slot, and for each TriggerEffect.
typedef struct {
    uint32_t bodies, effects;
} GloveChoices;

// The most promising body or machine ahead of her.
GlovePlan glove_plan_choose(const TansySighting *seen, GloveChoices choices);
// One tick's keys. A cue comes `mistiming_ticks` early.
Intent glove_plan_follow(const TansySighting *seen, GlovePlan plan, int32_t mistiming_ticks);
// From a boss, or a body in a set piece, the cue key works the machine nearest to her. Whether that has one
// of `effects`, and would catch her if she kept her speed.
bool glove_plan_cues_from_body(const TansySighting *seen, uint32_t effects, int32_t mistiming_ticks);
// Whether the thing is a machine that takes cues, with its handle in view.
bool glove_plan_can_cue(const Rules *rules, const Tableau *tableau, int32_t thing);

// Neither key, if the offset is small.
uint16_t glove_key_toward(Fixed offset, Button less, Button more);
Intent glove_keys_to_fly(const Rules *rules, const Tableau *tableau, Point goal);
// Flies to a puppet, and takes it once it is in reach.
Intent glove_keys_to_step_in(const Rules *rules, const Tableau *tableau, int32_t slot);
