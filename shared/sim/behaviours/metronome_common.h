// What the Metronome's three movements share: metronome.c, metronome_scherzo.c and metronome_finale.c.
#pragma once

#include "sim/beat.h"

// In Actor.state.
enum {
    CHARGE_IS_PLAYERS,   // they asked for the attack that is queued or under way
    HAS_ANSWERED_A_SWING // see metronome_answer_swing
};

// clang-format off
// The members of BehaviourCode that are the same in every movement.
#define METRONOME_TRAITS \
    .despawn = beat_stop, .keep_time = beat_keep_time, .fight = beat_fight, .ends_stage = true, \
    .turns_to_chase = true, .weak_side = WEAK_AT_BACK, .armoured_poses = ~POSE_BIT(POSE_RECOVER), \
    .kept_phases = BLOWS_PER_MOVEMENT, .attack_style = ATTACK_QUEUED, .scene = {.tag_colour = 0x7A4526, .scale_percent = 155}
// clang-format on

// Of this Andante, less a later movement's opening, in which nothing comes unasked: below zero until that
// ends.
int32_t metronome_bars_after_opening(const Beat *beat);
// False while it is still reeling from a blow; otherwise it is standing.
bool metronome_stand_up(const Tableau *tableau, Actor *actor);
// Whether rolling that way would leave her too little room by a wall.
bool metronome_would_corner(const Rules *rules, const Actor *actor, int32_t way);
// For its AI: toward her, until it is beside her.
Intent metronome_approach(const Thinker *self);
// Queues the attack, if `intent` asks for that. Returns the lesser move that it asks for, if the Metronome is
// ready to make one, or else AIM_HIGH.
Aim metronome_take_request(const Tableau *tableau, Actor *actor, Intent intent);
void metronome_reload(const Rules *rules, const Tableau *tableau, Actor *actor);
// Sends a missile that waits with its feet at `at` for the length of its own warning, and then sets off that
// way. NULL if that would be out of view.
Actor *metronome_send(const Rules *rules, Tableau *tableau, const Actor *actor, Aim aim, Point at,
                      int32_t way);
// Whether a swing of her parasol has just missed its key, while it is running.
bool metronome_hears_wild_swing(const Rules *rules, const Tableau *tableau, const Actor *actor);
// Takes `note`, which may be NULL, for its own answer to such a swing. The condition tells her why it came.
void metronome_answer_swing(Actor *actor, Actor *note);
BossCondition metronome_condition(const Rules *rules, const Actor *actor);
// Whether a ripple that is sent now would set off on the downbeat.
bool metronome_ripple_is_due(const Rules *rules, const Tableau *tableau, const Actor *actor);
// Sends a note to bounce on, which flies from it to wait with its top at `top`.
void metronome_lay_note(const Rules *rules, Tableau *tableau, const Actor *actor, Point top);
// Faces her, and warns for a bar of the attack that was queued or is due.
void metronome_begin_count_in(const Rules *rules, Tableau *tableau, Actor *actor);
// Begins the Fermata.
void metronome_run_down(Tableau *tableau, Actor *actor);
// Clears ACTOR_CUED unless it is doing what a player asked.
void metronome_disown_unasked(Actor *actor);
// A blow on its key, while it has wound down, begins the next Andante.
Reply metronome_receive(Tableau *tableau, Actor *actor, Blow blow);
// For a movement in which it stands above her: a blow from under its castors does not reach its key, and
// the key spins when it is struck, and throws her off unharmed.
Reply metronome_receive_aloft(Tableau *tableau, Actor *actor, Blow blow);
