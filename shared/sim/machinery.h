// What one kind of machine is, and the cycle that all share. Each file of machines/ defines one MachineCode,
// and is listed in THING_KINDS (data/level.h).
//
// A machine has no state of its own. Its phase is a function of the tick and of the triggers that are already
// scheduled, so a client can predict it.
#pragma once

#include "base/translation.h"
#include "data/object_type.h"
#include "sim/decks.h"
#include "sim/server_state.h"

typedef enum {
    MACHINE_IDLE,
    MACHINE_WARNING,
    MACHINE_WORKING, // open, blowing, or dropped
    MACHINE_RESTING  // after a trigger, until it can take another
} MachinePhase;

typedef struct {
    MachinePhase phase;
    int32_t ticks;  // into that phase
    bool triggered; // by a cue, a lever or a blow, and not by its own timer
} MachineState;

// While a replay is watched, these take the place of the sim's formulas, unless they are NULL.
struct ReplayMotion {
    Point (*offset)(const Level *level, const Tableau *tableau, int32_t thing, int32_t ticks_ago);
    MachineState (*machine_state)(const Rules *rules, const Tableau *tableau, int32_t thing);
    bool plain_bodies; // a played body had no guard, and there was no next-body key
};

typedef enum {
    FLOOR_NONE,
    FLOOR_PLATFORM, // carries what stands on it
    FLOOR_HATCH,    // part of the floor, except while it is working
    FLOOR_PAPER     // whole tiles that are floor, wall and ceiling, until a blow tears them and the thing is
                    // spent
} MachineFloor;

// What a trigger makes it do.
typedef enum {
    TRIGGER_IGNORED,
    TRIGGER_OPENS_FLOOR,
    TRIGGER_PUSHES,
    TRIGGER_DROPS,  // something falls from it, as far as Thing.travel.y
    TRIGGER_SPAWNS, // a foe
    TRIGGER_SLAMS   // it comes down on all that is in its box
} TriggerEffect;

// What the machines round Tansy add to her movement in one tick.
typedef struct {
    Point wind;  // a speed that carries her only while she glides
    Fixed shove; // a sideways speed, unless she is ducking
} Air;

// Only `object` is required; every other member may be left zero. Text is English, marked with TR_LATER.
// `index` is the machine's among the level's things.
typedef struct {
    // Its name in a map, its size and its properties. The catalogue fills in `group` and `kind`.
    ObjectType object;
    // Properties of its own: flags, whole numbers, choices or links. Their values are in Thing.settings.
    Property settings[THING_SETTING_CAP];

    // Loading, in this order. Each returns what is wrong with the object, or NULL.
    const char *(*check)(Thing *thing);                  // once its properties are read
    const char *(*reserve)(Level *level, int32_t index); // once its links are resolved
    const char *(*prepare)(const Level *level, const Cast *cast, Thing *thing); // once all are reserved

    // Facts, which the sim follows and the bots ask for.
    MachineFloor floor;
    TriggerEffect effect; // the Understudy can cue any machine that has one
    bool has_timer;       // it also works by itself, as its TIMER_PROPERTIES say
    bool lever_works_it;
    bool blow_triggers_it;    // of the parasol or the sling
    bool is_wind;             // it carries a gliding Tansy at the speed Thing.travel
    bool is_spring;           // it throws Tansy as high as -Thing.travel.y when she comes down on it
    bool spring_needs_bounce; // only a bounce of her parasol springs it
    bool stalls_carrier;      // while a foe stands at it
    bool aids_travel;         // going to it may help Tansy get further

    // How long a trigger makes it work, if not the usual two thirds of a second.
    int32_t (*working_ticks)(const Tuning *tuning);
    // If not the tuning's `machine_cues`.
    int32_t (*cue_cost)(const Tuning *tuning);
    // A further condition for a cue.
    bool (*accepts_cue)(const Rules *rules, const Tableau *tableau, int32_t index);

    // Of a platform that comes and goes: whether it is there in that phase. Nothing can ride such a one.
    bool (*bears)(const Thing *thing, MachinePhase phase);

    // Of a platform that comes and goes with something else: whether it is there now.
    bool (*is_there)(const Rules *rules, const Tableau *tableau, int32_t index);
    // Of a platform that widens as it travels: by how much at each side, once it has gone its whole way.
    Fixed (*growth)(const Level *level, const Thing *thing);
    // Of one with DRIVE_WEIGHT: whether it is going out, if not because Tansy stands on it.
    bool (*is_driven_out)(const Rules *rules, const Tableau *tableau, int32_t index);

    // These run in predictions too, so they have no random numbers.
    // Once a tick for the whole kind, before anything moves.
    void (*step)(const Rules *rules, Tableau *tableau);
    // For each one near Tansy, just before she moves. It may change only `air` and Tansy.
    void (*move_tansy)(const Rules *rules, Tableau *tableau, int32_t index, Air *air);
    // Once a tick for the whole kind, just after she has moved. It may hurt her.
    void (*meet_tansy)(const Rules *rules, Tableau *tableau);
    // Whether she sets it off where she now is.
    bool (*tripped)(const Rules *rules, const Tableau *tableau, int32_t index);
    // What the context button does beside it.
    void (*use)(const Rules *rules, Tableau *tableau, int32_t index);

    // These run only on the server.
    // Once a tick for the whole kind, after the actors have moved.
    void (*server_step)(const Rules *rules, Tableau *tableau);
    // Several times a second, for each one near the view.
    void (*near_view)(const Rules *rules, Tableau *tableau, ServerState *server, int32_t index);
    // When a trigger's warning ends. Returns the actor that it spawned, or NULL.
    Actor *(*release)(const Rules *rules, Tableau *tableau, ServerState *server, int32_t index);
    // The type that `release` spawns.
    int32_t (*released_type)(const Cast *cast);

    // The events for starting and stopping work. A machine that leaves them 0 emits none.
    EventKind start_event, stop_event;

    struct {
        const char *cue;     // what cueing it does, for the Understudy's key hints
        const char *caption; // of its warning
    } text;

    // Names of effects in assets/sound/effects.json.
    struct {
        const char *warning, *started, *stopped;
    } sounds;
} MachineCode;

#define AS_NOTHING(UPPER)
#define AS_MACHINE_DECLARATION(UPPER) extern const MachineCode UPPER##_MACHINE;
THING_KINDS(AS_NOTHING, AS_MACHINE_DECLARATION)

// A kind that is not a machine gets a code that is all zeros, so any thing may be asked.
const MachineCode *machine_of(int32_t kind);
const MachineCode *machine_at(const Level *level, int32_t index);
bool thing_kind_is_machine(int32_t kind);
ThingKindSet machine_kinds_with_floor(MachineFloor floor);

// Whether it may be a slot of a set piece's cast.
static inline bool machine_can_be_cast(const MachineCode *machine)
{
    return machine->effect != TRIGGER_IGNORED && machine->effect != TRIGGER_SPAWNS;
}

// False for a thing that appears only in a second house, in a first; and for one left out of its cast.
bool thing_enabled(const Rules *rules, const Tableau *tableau, int32_t thing);

MachineState machine_state(const Rules *rules, const Tableau *tableau, int32_t thing);
// Until its next phase begins, unless a trigger comes first. INT32_MAX if it never will.
int32_t machine_ticks_left(const Rules *rules, const Tableau *tableau, int32_t thing);
// Only an idle machine can be triggered, and at most TRIGGER_CAP at once.
bool machine_can_trigger(const Rules *rules, const Tableau *tableau, int32_t thing);
// Begins its warning, if it can be triggered. `cued` says that the Understudy did it.
bool machine_trigger(const Rules *rules, Tableau *tableau, int32_t thing, bool cued);
// Whether a body can stand on it now. `dropping` is for one that is dropping through a one-way platform.
bool machine_supports(const Rules *rules, const Tableau *tableau, int32_t thing, bool dropping);

typedef struct {
    int32_t count;
    int32_t things[1 + THING_SETTING_CAP];
} LeverMachines;

// The machines that a lever triggers.
LeverMachines lever_machines(const Thing *lever);

// Whether the box overlaps a solid tile, or paper that is not torn.
bool stage_blocks(const Rules *rules, const Tableau *tableau, Box box);
// The first paper that overlaps the box and is not torn, or NO_THING. The box is no larger than a body.
int32_t paper_in(const Rules *rules, const Tableau *tableau, Box box);
// Whether only a button tears it.
bool paper_needs_button(const Thing *paper);
void paper_tear(const Rules *rules, Tableau *tableau, int32_t thing);

// Lays flat each pop-up that overlaps the box, in `lead_ticks`; or holds it down if it is flat already.
void pop_ups_press(const Rules *rules, Tableau *tableau, Box box, int32_t lead_ticks);

// Advances the tick, the triggers, every `step` and the beat.
void machinery_step(const Rules *rules, Tableau *tableau);
// Runs every `meet_tansy`.
void machinery_meet_tansy(const Rules *rules, Tableau *tableau);
// Runs every `server_step`, and emits the events of the machines in view.
void machinery_server_step(const Rules *rules, Tableau *tableau);
