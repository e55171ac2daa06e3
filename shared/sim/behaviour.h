// What one kind of actor is: its AI, its movement, and the traits that the rest of the program asks about.
// Each file of behaviours/ defines one BehaviourCode, and is listed in BEHAVIOURS (data/cast.h).
#pragma once

#include "base/translation.h"
#include "sim/actor.h"
#include "sim/server_state.h"

// What an actor's AI is given. It may change only the Mind and the random numbers.
typedef struct {
    const Rules *rules;
    const Tableau *tableau;
    ServerState *server;
    const Actor *actor;
    Mind *mind;
} Thinker;

// Where Tansy's weapons can hurt it.
typedef enum {
    WEAK_ALL_ROUND,
    WEAK_AT_BACK, // and only to the parasol
    WEAK_NOWHERE, // only a machine can
    WEAK_EXCEPT_FRONT,
    WEAK_ON_TOP // only to a bounce
} WeakSide;

// What the attack button does.
typedef enum {
    ATTACK_MELEE,  // lunges at `attack_speed` for `attack_ticks`
    ATTACK_RANGED, // fires as far as `range`, and low if BUTTON_DUCK is held
    ATTACK_QUEUED  // asks for its next attack, which comes in its own time
} AttackStyle;

typedef enum { FIGHT_NONE, FIGHT_STALKING, FIGHT_WARNING, FIGHT_CHARGING, FIGHT_EXPOSED } FightPhase;

typedef struct {
    FightPhase phase;
    int32_t hits;     // that Tansy has landed
    int32_t progress; // a small count that rises through the phase
} BossFight;

// How a boss that changes as it is hurt looks just now, and what Tansy should do about it. Any may be
// left zero.
typedef struct {
    const char *animation; // plays over any other, from the start of the pose
    const char *answer;    // in place of text.answer; she is told each time that it changes
    const char *instead;   // an animation that plays in place of its pose's or its gait's
    int32_t ring;          // that it hangs from, or NO_THING
    bool is_untouchable;   // it flashes, as Tansy does after a hit
} BossCondition;

// A line of the Understudy's key hints.
typedef struct {
    uint16_t buttons; // 0 for a line that only explains
    const char *text;
} MoveHint;

enum { MOVE_HINT_CAP = 3 };

// clang-format off
#define WALK_HINT {BUTTON_LEFT | BUTTON_RIGHT, TR_LATER("walk")}
#define HOP_HINT {BUTTON_JUMP, TR_LATER("hop")}
// clang-format on

#define POSE_BIT(pose) (1U << (pose))

// Only `act` is required; every other member may be left zero. Text is English, marked with TR_LATER.
typedef struct {
    // The AI. It is not called while the Understudy controls the actor.
    Intent (*think)(const Thinker *self);
    // One tick of an active actor. Clients predict with it, so it has no random numbers.
    void (*act)(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent);
    // Decides what a blow does, in place of behaviour_default_reply.
    Reply (*receive)(Tableau *tableau, Actor *actor, Blow blow);
    // For what Tansy collects by touching it at `at`. Returns whether it is used up.
    bool (*collect)(const Rules *rules, Tableau *tableau, const Actor *actor, Point at);
    // For what Tansy does to it without touching it. It runs in her step, so that her client predicts it.
    void (*meet_tansy)(const Rules *rules, Tableau *tableau, Actor *actor);
    // Called before an actor is removed for being far from the view, or for a cut.
    void (*despawn)(Tableau *tableau, const Actor *actor);
    // For one that leads the music. Advances Tableau.beat every tick, whether or not the actor is there.
    void (*keep_time)(const Rules *rules, Tableau *tableau);

    // Facts, which the sim follows and the bots ask for.
    bool ends_stage;     // defeating it clears the stage
    bool flies;          // it ignores tiles, starts in the middle of its area, and steers up and down
    bool is_projectile;  // it is used up by hitting Tansy, and dodging it earns Applause
    bool is_spring;      // it is harmless, and there for Tansy to bounce on
    bool is_backdrop;    // if harmless, it is drawn behind the puppets and Tansy
    bool turns_to_chase; // while walking, it turns as soon as she passes over it
    bool second_move_is_harmless; // it puts off no booing, and a player's does not hurt by touch
    bool second_move_is_steered;  // left and right move it during that attack
    // It moves by sim/double.h and hurts only by its attacks, so the bots fight it as they do a puppet.
    bool is_double;
    bool is_the_glove; // the glove is not drawn over it, and cannot step out of it
    // Its card is in this many equal parts. With no second player, or for a double, a new take gives back
    // none that is gone.
    int32_t kept_phases;
    WeakSide weak_side;
    uint32_t armoured_poses; // POSE_BITs in which her weapons do not interrupt it
    AttackStyle attack_style;
    BossFight (*fight)(const Tableau *tableau);
    // Whether striking it with the parasol just now would hurt Tansy instead. Ask about a little later to
    // draw it: her view lags, and pins must be seen before they hurt.
    bool (*pricks)(const Tableau *tableau, const Actor *actor);
    // Whether that kind of blow can hurt it just now, if `weak_side` does not say it all.
    bool (*is_open_to)(const Actor *actor, BlowKind kind);
    // Of a boss that is out of her reach from the floor: the platform or ring that she must get onto, or
    // NO_THING.
    int32_t (*foothold)(const Rules *rules, const Tableau *tableau, const Actor *actor);

    // What its touch costs her just now, over its type's `touch_damage`.
    int32_t (*extra_damage)(const Actor *actor);

    BossCondition (*condition)(const Rules *rules, const Actor *actor);

    // The warning that is drawn before an attack.
    int32_t (*warn_ticks)(const Tableau *tableau); // if not the ActorType's

    struct {
        const char *title;               // on its gauge and its key hints
        const char *lesson;              // for the Understudy, in rehearsal and in casting
        const char *answer;              // for Tansy, when she first meets one
        const char *captions[AIM_COUNT]; // of its warning; AIM_LOW's only if it differs
        const char *opening;             // for Tansy, on its EVENT_RUN_DOWN
        MoveHint moves[MOVE_HINT_CAP];   // if not attack, walk and hop
    } text;

    // Names of effects in assets/sound/effects.json; AIM_LOW's only if they differ.
    struct {
        const char *struck, *folded, *opening, *warning[AIM_COUNT], *attack[AIM_COUNT];
    } sounds;

    // In story scenes. Its voice there is the effect "voice-NAME", if there is one.
    struct {
        uint32_t tag_colour;   // behind its name, as 0xRRGGBB
        int32_t scale_percent; // if not 200
    } scene;

    // For the editor and Tiled.
    struct {
        const char *help;
        int32_t area_width;  // of a new one's patrol area, in pixels
        int32_t area_height; // if it stands on the floor, and is taller than the puppet
        bool walks;          // it has a temperament and a speed
        bool floats;         // it is placed in the air, in an area half as tall again as itself
    } placing;
} BehaviourCode;

#define AS_DECLARATION(UPPER, lower) extern const BehaviourCode UPPER##_BEHAVIOUR;
BEHAVIOURS(AS_DECLARATION)

const BehaviourCode *behaviour_of(const ActorType *type);
const BehaviourCode *actor_behaviour(const Rules *rules, const Actor *actor);
// NULL if there is none.
const BehaviourCode *behaviour_named(const char *name);

static inline bool behaviour_is_armoured(const BehaviourCode *behaviour, int32_t pose)
{
    return (behaviour->armoured_poses & POSE_BIT(pose)) != 0;
}

// By its traits: a blow off the weak side is parried, a button or a blow on armour is shrugged off, and
// anything else staggers it.
Reply behaviour_default_reply(const BehaviourCode *behaviour, Blow blow);
// All zeros if its behaviour has no `condition`, or it is not active.
BossCondition actor_boss_condition(const Rules *rules, const Actor *actor);
// The first active actor that `is_double`, or NULL.
const Actor *actors_find_double(const Rules *rules, const Tableau *tableau);
// Calls every `keep_time`.
void behaviours_keep_time(const Rules *rules, Tableau *tableau);
// Whether striking it with the parasol just now would hurt Tansy instead.
bool actor_pricks(const Rules *rules, const Tableau *tableau, const Actor *actor);
// The fight that is under way, or FIGHT_NONE.
BossFight behaviours_boss_fight(const Tableau *tableau);
// Where Tansy goes on from when the boss of that spawn point is folded; NO_THING if that clears the stage.
int32_t boss_next_mark(const Level *level, int32_t thing);
// Whether it is an exit, a set piece that ends the stage, or the spawn point of a puppet whose defeat clears
// the stage or leads to its next movement.
bool thing_ends_stage(const Cast *cast, const Thing *thing);
