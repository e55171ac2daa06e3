// The numbers of assets/data/tuning.json, in the sim's units: a Fixed is a length, a speed for each tick,
// or a change of speed for each tick.
#pragma once

#include "base/error.h"
#include "base/numbers.h"

#include <stddef.h>

// The stage remembers this many ticks of where everyone was.
enum { HISTORY_TICKS = 32 };
enum { CARD_LIMIT = 50 };

typedef struct {
    Fixed gravity, fall_speed;
    Fixed wake_margin;    // how far beyond the view a puppet wakes
    int32_t rewind_ticks; // how far back Tansy's contacts may be judged
    int32_t new_take_ticks, door_ticks;
    int32_t unlimited_takes;      // an access setting; see run_has_unlimited_takes
    int32_t second_house_percent; // the cast's pace in a second house
} StageTuning;

typedef struct {
    Fixed width, height, duck_height;
    Fixed run_speed, crawl_speed, ground_acceleration, air_acceleration;
    Fixed jump_speed, jump_cut_speed, corner_nudge;
    int32_t early_jump_ticks, late_jump_ticks;
    Fixed glide_fall_speed, wind_acceleration;
    int32_t card, takes;
    int32_t grace_ticks, entrance_grace_ticks, stagger_ticks;
    Fixed knockback_speed, knockback_lift;
    int32_t mend_ticks, paste_card;
} TansyTuning;

typedef struct {
    Fixed reach, plunge_reach, bounce_speed;
    int32_t damage;
    int32_t blow_ticks, swing_ticks; // how long it can strike, and how long until the next swing
    Fixed knockback_speed, knockback_lift;
    int32_t stagger_ticks;
} ParasolTuning;

typedef struct {
    Fixed speed, size;
    int32_t damage, flight_ticks;
    int32_t buttons, pocket, new_take_buttons, card_buttons;
} SlingTuning;

typedef struct {
    int32_t chain_ticks, top_multiplier;
    int32_t flourish_applause, bouquet_applause, secret_applause, paying_corks;
    int32_t dart_jeers, curtain_jeers, forgiven_jeers;
    int32_t dart_ticks, applause_per_bouquet;
} HouseTuning;

typedef struct {
    int32_t warn_ticks; // before any trapdoor, sandbag or gust
    int32_t trapdoor_ticks, gust_ticks, rest_ticks;
    Fixed gust_speed;
    int32_t stall_delay_ticks, sandbag_damage;
} MachineryTuning;

typedef struct {
    int32_t beat_ticks, quicker_per_blow_ticks;
    int32_t andante_bars, latest_presto_bar, fermata_bars, blows_before_ripples;
} MetronomeTuning;

typedef struct {
    Fixed speed, acceleration, reach, chalk_clearance;
    int32_t cues, first_cues, refill_ticks;
    int32_t step_in_cues, machine_cues, call_cues;
    int32_t heckle_ticks, hit_notices, take_notices;
} GloveTuning;

typedef struct {
    int32_t glide_percent, swing_percent, reach_percent, extra_card, extra_pocket;
    int32_t refill_percent, extra_cues, glove_percent;
} TrickTuning;

typedef struct {
    int32_t pause_ticks, pauses, count_in_ticks, patience_ticks;
} ShowTuning;

// A puppet that the Understudy is playing.
typedef struct {
    int32_t speed_percent, damage_percent; // its pace, and how much of a blow it takes
    int32_t guard_ticks;                   // from a blow that did not stop it until it can shrug off another
    int32_t hold_ticks;                    // the longest delay of an attack
    int32_t change_of_move_damage;         // added when a player goes from one move to the other
    Fixed sprint_speed;                    // outside set pieces, just after stepping in
    int32_t sprint_ticks;
} PlayedTuning;

typedef struct {
    int32_t boo_ticks;             // how long a puppet may keep out of the fight
    int32_t button_ticks, buttons; // one comes back this often, until she has this many
    int32_t collision_damage;      // to a foe that another is knocked into
    int32_t applause;              // for clearing one
} SetPieceTuning;

typedef struct {
    int32_t limit;
    int32_t per_notice, per_chalk_mark, per_set_piece;
    int32_t machine_cost, repeat_cost; // the second is added once for a first repeat, twice for a second...
} PurseTuning;

typedef struct {
    int32_t casting_ticks, fight_ticks, rounds_to_win;
    int32_t purse; // beyond the cost of the ready cast
    int32_t button_ticks, buttons, fall_damage;
    int32_t handicap_card, handicap_purse; // for each step of a handicap
} DuelTuning;

typedef struct {
    Fixed reach;       // how far to either side of a ring she catches it
    Fixed catch_speed; // the least that a running catch swings at
    Fixed pump_acceleration;
    int32_t fling_percent; // of her speed, as she lets go
    Fixed lift_speed;      // added upward then
    Fixed drag;            // how quickly a flung Tansy slows to a run, while she steers that way
    int32_t fight_ticks;   // how long she can hang in a set piece
} HookTuning;

typedef struct {
    StageTuning stage;
    TansyTuning tansy;
    ParasolTuning parasol;
    SlingTuning sling;
    HouseTuning house;
    MachineryTuning machinery;
    MetronomeTuning metronome;
    GloveTuning glove;
    TrickTuning tricks;
    ShowTuning show;
    PlayedTuning played;
    SetPieceTuning set_piece;
    PurseTuning purse;
    DuelTuning duel;
    HookTuning hook;
} Tuning;

// `name` is only for errors, which give the field and the cause.
bool tuning_parse(const char *name, const char *bytes, size_t size, Tuning *tuning, Error *error);
// `name` is one of the file's, such as "tansy.run_speed", and `written` is in its units and its range.
void tuning_set(Tuning *tuning, const char *name, int32_t written);
