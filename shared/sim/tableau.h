// The public game state: everything that a client may see of a room at one tick. A snapshot is one of these.
// Replays store its enumerations by number, so add a value only at the end, and never compare them by range.
// Every member is 32 bits wide, so it has no padding and can be copied, compared and hashed whole.
// Timers hold the stage tick at which they began or end, so that they do not change from tick to tick.
#pragma once

#include "data/rules.h"
#include "sim/event.h"
#include "sim/tricks.h"

enum { ACTOR_CAP = 32, TRIGGER_CAP = 6, SEAT_COUNT = 2, SPENT_WORDS = THING_CAP / 32, NO_ACTOR = -1 };

typedef enum { ROLE_HERO, ROLE_UNDERSTUDY, ROLE_AUDIENCE, ROLE_COUNT } Role;

typedef enum { FOOTING_AIR, FOOTING_SOLID, FOOTING_BOARD, FOOTING_DECK, FOOTING_COUNT } Footing;

typedef struct {
    Point at;    // the middle of its feet, on the map
    Point speed; // of its own, apart from its deck's
    int32_t footing;
    int32_t deck; // the thing that carries it; a ferry also carries what is in the air above it
} Body;

// Along each axis, in a tick. A snapshot can carry no more.
enum { BODY_SPEED_LIMIT = PX(256) };

typedef enum { WEAPON_PARASOL, WEAPON_SLING, WEAPON_COUNT } Weapon;
typedef enum { SWING_NONE, SWING_AHEAD, SWING_PLUNGE, SWING_SLING, SWING_COUNT } Swing;

typedef enum {
    TANSY_ON_STAGE,
    TANSY_FALLEN,      // into a pit
    TANSY_KNOCKED_OUT, // out of health
    TANSY_IN_DOOR,
    TANSY_BOWING, // the stage is cleared
    TANSY_STATE_COUNT
} TansyState;

// Her sling's button, in the air while `until` is ahead.
typedef struct {
    Point at; // its centre
    Fixed speed;
    int32_t until, deck;
    int32_t ricocheted;
    Fixed climb;         // its speed downward: below 0 when it was aimed at a flier
    int32_t last_struck; // an actor's id, so that a ricochet does not strike it twice
} Shot;

// Her parasol's crook, and the rings that it catches. sim/hook.h reads and changes it.
typedef struct {
    int32_t ring, last_ring; // the one that she hangs from and the one before, or NO_THING
    int32_t since;           // when she caught it, or let go
    Fixed speed;             // along the arc; rightward is positive
    int32_t heading;         // -1 or 1: the way that the view looks
    int32_t turn_ticks;      // how long she has been pulling the other way
    int32_t flung;           // she keeps a ring's speed until she lands
    int32_t tired;           // she lost her grip in a fight, and catches nothing until she lands
} Hook;

typedef struct {
    Body body;
    int32_t facing; // -1 or 1
    int32_t state, state_since;
    int32_t card, weapon; // `card` is her health
    int32_t ducking, gliding;
    int32_t rising; // in a jump that letting go would cut short
    int32_t jump_buffer_until, coyote_until, attack_buffer_until;
    int32_t swing, swing_since;
    uint32_t swing_struck; // actor slots
    int32_t stagger_until, grace_until;
    int32_t heal_at; // while she stands still in a prompter's box
    int32_t using;   // the sign being read, the prompter talking, or the door she is in
    Shot shot;
    int32_t tangled_until; // she moves slowly until then
    int32_t blamed_until;  // a take lost before then is the Understudy's doing
    Hook hook;
    int32_t knocked_until; // a fall before then counts as a take lost to a hit
} Tansy;

typedef enum {
    POSE_STAND, // or walk, hop or fly: see its body
    POSE_ENTER, // being lowered into view; harmless
    POSE_WARN,
    POSE_ATTACK,
    POSE_RECOVER, // after an attack: a skid, a recoil, or a boss's opening
    POSE_HURT,    // harmless
    POSE_FOLDED,  // defeated
    POSE_IN_PIT,
    POSE_GONE, // not drawn; it keeps its slot while Tansy may still be seeing it
    POSE_COUNT
} Pose;

// Whether an actor in this pose is out of the game, and only waits to be removed.
static inline bool pose_is_leaving(int32_t pose)
{
    return pose == POSE_FOLDED || pose == POSE_IN_PIT || pose == POSE_GONE;
}

// Which attack it is making: its first move, high or low, or its second move.
typedef enum { AIM_HIGH, AIM_LOW, AIM_SECOND, AIM_COUNT } Aim;

typedef enum { LAST_MOVE_NONE, LAST_MOVE_FIRST, LAST_MOVE_SECOND, LAST_MOVE_COUNT } LastMove;

enum { FOLD_TICKS = 70, ACTOR_STATE_WORDS = 4 };

typedef enum {
    ACTOR_NO_APPLAUSE = 1 << 0, // defeating or dodging it scores nothing
    ACTOR_USED = 1 << 1,        // a missile that has hit, a keepsake that was caught
    ACTOR_DODGED = 1 << 2,
    ACTOR_CUED = 1 << 3,            // the Understudy's doing: their Notice if it hurts. See actor_touches
    ACTOR_KNOCKED = 1 << 4,         // struck by Tansy, and not yet back on its feet
    ACTOR_ATTACK_QUEUED = 1 << 5,   // see ATTACK_QUEUED
    ACTOR_HOLDING = 1 << 6,         // its warning is being drawn out
    ACTOR_BRACED = 1 << 7,          // the attack that a player began still has its own guard
    ACTOR_GUARD_SPENT = 1 << 8,     // since its last warning began; her lagging view may still show it braced
    ACTOR_ENTERING = 1 << 9,        // a boss: see sim/boss_entrance.h
    ACTOR_CHANGE_OF_MOVE = 1 << 10, // its latest attack, or the one that sent it, hurts more
    ACTOR_FLAGS_ALL = (1 << 11) - 1
} ActorFlag;

// A puppet that is awake, or a missile.
typedef struct {
    int32_t id; // 0 in an empty slot, which is all zeros; not used again within a stage
    int32_t type;
    int32_t thing; // its spawn point, its wing door, or the pickup that a loose key stands for
    Body body;
    int32_t facing, aim;
    int32_t pose, pose_since;
    int32_t card;
    int32_t ready_at; // when it may next attack
    int32_t attacks;  // made so far, up to 255
    int32_t flags;
    int32_t state[ACTOR_STATE_WORDS]; // its behaviour's own; zero when it spawns
    int32_t boo_at;                   // in a set piece: when it is booed off, unless it fights first; or 0
} Actor;

typedef struct {
    int32_t present;
    Point at; // from the view's corner, so that it is predicted exactly however Tansy moves
    Point speed;
    int32_t body_id; // the actor being played, or 0
    int32_t control; // below 256; changes when the body is taken from it
    int32_t cues, refill_since;
    Point card; // a loose cue card, from the view's corner; (0, 0) if there is none
    int32_t card_due;
    int32_t placard, placard_until;
    int32_t guard_at; // from then on, the body shrugs off one blow
    int32_t sprint_until;
    int32_t boss_id;   // the last boss that it was put into
    int32_t unsteered; // it was put into a boss, whose AI plays on until the first key
    int32_t automatic; // nobody has the seat, so sim/glove_ai.h plays it, and it earns nothing
    int32_t lag_ticks; // of the hero, which sim/lag_allowance.h makes up for
    int32_t last_move; // a LastMove: of the player's latest attack, with any puppet
} Glove;

// The set piece that is being fought.
typedef struct {
    int32_t piece; // a thing, or NO_THING while there is no fight
    int32_t since; // when it began; with no fight, when the last one was won
    int32_t wave, wave_since;
    int32_t last_piece; // with no fight, the one that was won since the last cut
} Fight;

enum { SLOT_EMPTY = 0 };

// The cast of the next set piece, or of the one being fought. sim/casting.h reads and changes it.
typedef struct {
    int32_t piece;                // a thing, or NO_THING if none is left
    int32_t open;                 // the Understudy's keys are working it
    int32_t cursor, carrying;     // a slot, and whether what is in it moves with the cursor
    int32_t slots[CAST_SLOT_CAP]; // SLOT_EMPTY; or else one more than a puppet's type, or 1 for a machine
} Casting;

// A machine set off by a cue, a lever, or Tansy passing under it.
typedef struct {
    int32_t thing, since, cued;
} Trigger;

enum { DECK_STEP = 2 };

// How far a weighted deck or a ferry has gone, in DECK_STEP for each tick at full speed.
typedef struct {
    int32_t progress, step;
} DeckProgress;

enum { CHASE_FALL_CAP = 4 };

typedef struct {
    int32_t section, since;
} CurtainFall;

// How far the safety curtain has come. sim/safety_curtain.h reads it.
typedef struct {
    CurtainFall falls[CHASE_FALL_CAP]; // the last sections to begin their warnings, newest first
    int32_t next_at;                   // when the next one does, unless she leaves it sooner
    CurtainFall rebound;               // the last that landed on her, and went back up
} Chase;

enum { BEATS_PER_BAR = 4 };

typedef enum {
    SECTION_SILENT, // no boss is keeping time
    SECTION_ANDANTE,
    SECTION_COUNT_IN,
    SECTION_PRESTO,
    SECTION_FERMATA,
    SECTION_COUNT
} BeatSection;

// Which music it is. A boss that is alone in its stage plays MOVEMENT_ONLY.
typedef enum { MOVEMENT_ONLY, MOVEMENT_FIRST, MOVEMENT_SECOND, MOVEMENT_THIRD, MOVEMENT_COUNT } Movement;

// The next beat falls at since + length_ticks; a new tempo begins only on a beat.
typedef struct {
    int32_t count; // a downbeat when it divides by BEATS_PER_BAR
    int32_t since, length_ticks;
    int32_t section, section_beat; // and the count at which that began
    int32_t blows;
    int32_t movement;
} Beat;

// What lasts from stage to stage. sim/run.h says how.
typedef struct {
    int32_t applause, jeers, takes, buttons;
    int32_t tricks, items; // one bit for each Trick and Item
    int32_t secrets, hits_taken, stages_cleared;
    int32_t earlier_ticks; // add Tableau.tick for the whole run's
    int32_t notices, possessions;
    int32_t second_house;
    int32_t used_dev_keys;             // --dev was on, so it earns nothing
    int32_t purse;                     // the Understudy's, before what they have cast is paid for
    uint32_t met[ACTOR_TYPE_CAP / 32]; // a bit for each actor type that has been on stage
    int32_t extra_card;                // from a duel's handicap
    int32_t takes_lost_to_falls, takes_lost_to_hits;
    int32_t jeers_earned;        // forgiven or not
    int32_t applause_before_act; // the rest of `applause` counts towards this act's encore
    int32_t opening_night;       // takes do not come back
    int32_t abridged;            // it began in an older, shorter show, and so missed some stages
} Run;

// How one attempt at a stage went.
typedef struct {
    int32_t ticks; // without the bow
    int32_t applause, hits_taken, takes_lost, jeers, secrets, notices;
} StageResult;

typedef enum {
    PHASE_REHEARSAL, // no hero has come yet; the stage runs
    PHASE_SCENE,     // before a stage: the script that it names, if any
    PHASE_TRICKS,
    PHASE_PLAY, // the stage runs
    PHASE_PAUSED,
    PHASE_WAITING, // for an empty seat
    PHASE_COUNT_IN,
    PHASE_STEPPING,  // --dev
    PHASE_HALF_TIME, // a double bill's players have just changed parts
    PHASE_ENDING,
    PHASE_CASTING,     // before each half of a duel
    PHASE_DUEL_RESULT, // after each half
    PHASE_COUNT
} Phase;

typedef enum { OUTCOME_NONE, OUTCOME_WON, OUTCOME_OUT_OF_TAKES, OUTCOME_CURTAIN, OUTCOME_COUNT } Outcome;

typedef struct {
    int32_t present;
    int32_t pauses_left;
    int32_t ready;     // has passed the scene, finished casting, or asked for a rematch
    int32_t offers[2]; // Tricks, or NO_TRICK
    int32_t picks_left;
    // Totals of the finished halves of a double bill or a duel.
    int32_t applause, jeers, hits_taken, ticks, cleared; // as Tansy
    int32_t takes_lost_to_falls, takes_lost_to_hits;
    int32_t takes;                // left after the last of them
    int32_t notices, possessions; // as the Understudy
} Seat;

// How one player did as Tansy, in one half of a duel's round.
typedef struct {
    int32_t played, cleared;
    int32_t card_lost; // all the damage that she took, less her handicap's extra card: it may be below zero
    int32_t ticks;     // 0 until she has won or lost
    int32_t folded_cost, cast_cost;
} DuelHalf;

// What decided a round.
typedef enum {
    VERDICT_NONE,
    VERDICT_CLEARED,
    VERDICT_CARD,
    VERDICT_TIME,
    VERDICT_FOLDED,
    VERDICT_TIE,
    VERDICT_FORFEIT, // the other stayed away, and so lost the whole duel
    VERDICT_COUNT
} Verdict;

enum { ROUT_STEP_LIMIT = 2 };

// Its arrays are by seat.
typedef struct {
    int32_t round;    // from 1; 0 outside a duel
    int32_t half;     // 0 or 1
    int32_t catch_up; // whoever is behind gets a handicap
    int32_t head_start[SEAT_COUNT],
        handicap[SEAT_COUNT];   // in steps: as proposed or agreed, and in this round
    int32_t proposed_at;        // on the match's clock: when the head start was last changed, or 0
    int32_t routed[SEAT_COUNT]; // further steps while they are behind, for losing the last round badly
    int32_t rounds_won[SEAT_COUNT];
    DuelHalf halves[SEAT_COUNT];
    int32_t verdict, round_winner; // once both halves are played
} Duel;

// The state of the match round the stage. Its times are on `clock`, which never stops or restarts.
typedef struct {
    int32_t clock;
    int32_t epoch; // changes whenever a stage begins, and Tableau.tick with it
    int32_t act;   // in the playlist, or ACT_REHEARSAL
    int32_t phase, phase_since;
    int32_t phase_until; // 0 if it has no limit
    int32_t outcome;
    int32_t hero_seat, paused_by;
    int32_t double_bill;    // 0, or which half: 1 or 2
    int32_t scores_contest; // a double bill counts more than Applause; it did not in old replays
    int32_t save_count;     // changes when the run is worth saving
    Seat seats[SEAT_COUNT];
    Duel duel;
    int32_t one_stage;      // the match ends with this stage, and is not saved
    StageResult last_stage; // of the one just cleared in a show; all zeros if there is none
} MatchState;

typedef struct {
    MatchState match;
    Run run;
    Run run_at_start; // as this attempt at the stage began, with all her takes

    int32_t tick;
    int32_t cut; // changes when Tansy and the view jump: a new take, or a door
    int32_t room;
    Point view; // its top-left corner
    int32_t chalk_mark;
    int32_t invulnerable;
    int32_t multiplier, combo_until;
    int32_t stall_since, stall_until; // of the ferry, scheduled ahead; `until` is 0 while it is unknown

    Tansy tansy;
    Glove glove;
    Beat beat;
    Fight fight;
    Casting casting;
    Chase chase;
    int32_t last_actor_id;
    Actor actors[ACTOR_CAP];
    Trigger triggers[TRIGGER_CAP];
    DeckProgress decks[DRIVEN_DECK_CAP];
    uint32_t spent[SPENT_WORDS]; // for each thing: folded, taken, found, reached or unlocked
    Events events;
} Tableau;

static inline bool spent_has(const uint32_t spent[SPENT_WORDS], int32_t thing)
{
    return (spent[thing / 32] >> (thing % 32)) & 1U;
}

static inline void spent_set(uint32_t spent[SPENT_WORDS], int32_t thing, bool is_spent)
{
    uint32_t bit = 1U << (thing % 32);
    spent[thing / 32] = is_spent ? spent[thing / 32] | bit : spent[thing / 32] & ~bit;
}

static inline bool thing_spent(const Tableau *tableau, int32_t thing)
{
    return spent_has(tableau->spent, thing);
}

static inline void thing_spend(Tableau *tableau, int32_t thing)
{
    spent_set(tableau->spent, thing, true);
}

static inline bool run_has_trick(const Run *run, Trick trick)
{
    return (run->tricks >> trick) & 1;
}

static inline bool run_has_item(const Run *run, int32_t item)
{
    return (run->items >> item) & 1;
}

static inline int32_t run_takes_lost(const Run *run)
{
    return run->takes_lost_to_falls + run->takes_lost_to_hits;
}

// In this attempt at the stage.
static inline int32_t tableau_takes_lost_here(const Tableau *tableau)
{
    return run_takes_lost(&tableau->run) - run_takes_lost(&tableau->run_at_start);
}

static inline bool run_has_met(const Run *run, int32_t type)
{
    return (run->met[type / 32] >> (type % 32)) & 1U;
}

static inline void run_meet(Run *run, int32_t type)
{
    run->met[type / 32] |= 1U << (type % 32);
}

static inline bool glove_has_player(const Glove *glove)
{
    return glove->present && !glove->automatic;
}

static inline bool match_is_duel(const MatchState *match)
{
    return match->duel.round != 0;
}

// Whether it needs both players, and each is Tansy in turn.
static inline bool match_is_contest(const MatchState *match)
{
    return match->double_bill || match_is_duel(match);
}

static inline Role seat_role(const MatchState *match, int32_t seat)
{
    return seat == match->hero_seat ? ROLE_HERO : ROLE_UNDERSTUDY;
}

static inline int32_t role_seat(const MatchState *match, Role role)
{
    return role == ROLE_HERO ? match->hero_seat : 1 - match->hero_seat;
}

static inline bool phase_runs_stage(int32_t phase)
{
    return phase == PHASE_PLAY || phase == PHASE_REHEARSAL;
}

static inline void tableau_emit(Tableau *tableau, EventKind kind, Point at, int32_t subject, int32_t value)
{
    Events *events = &tableau->events;
    events->ring[events->count++ % EVENT_CAP] =
        (Event){(int32_t)kind, subject, value, tableau->tick, fixed_to_pixels(at.x), fixed_to_pixels(at.y)};
}
