// The cycle that every puppet's attack follows: a warning, the attack, and a wait for the next. A player may
// draw the warning out or cancel it, but never shorten it.
#pragma once

#include "sim/actor.h"

// A key that is down for less than this was tapped, not held. From then on, the hold is shown.
enum { ATTACK_TAP_TICKS = 15 };

// A warning that leaves the view sooner than this is called off.
enum { FAIR_WARNING_TICKS = TICKS_PER_SECOND / 2 };

// The keys that ask for that attack. `facing` is -1 or 1, or 0 for no turn.
Intent attack_keys(Aim aim, int32_t facing);
// Begins the warning if `intent` asks for an attack, and the puppet is ready and in view.
bool attack_try_warn(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent, bool has_second_move);
// One tick of POSE_WARN. True if it has become POSE_ATTACK.
bool attack_step_warning(const Rules *rules, Tableau *tableau, Actor *actor, Intent intent);
// For a warning that does not go through attack_step_warning: whether it must be called off.
bool attack_warning_left_view(const Rules *rules, const Tableau *tableau, const Actor *actor);
// Sends a missile of that type along the floor each way, from `aside` to either side of `middle`.
void attack_send_ripples(const Rules *rules, Tableau *tableau, const Actor *sender, int32_t type,
                         Point middle, Fixed aside);
// Whether that would be a player's first move after a second, or a second after a first. Those hurt more.
bool attack_is_change_of_move(const Tableau *tableau, Aim aim);
// Goes from POSE_ATTACK to POSE_RECOVER.
void attack_end(const Rules *rules, Tableau *tableau, Actor *actor);
// From the end of one attack until it may begin the next.
int32_t attack_reload_ticks(const Rules *rules, const Tableau *tableau, const Actor *actor);
// Of the bosses, only a double may.
bool attack_can_feint(const Rules *rules, const Actor *actor);
// Cancels the warning. Unless it still has the attack's own guard, it must then wait as after an attack.
void attack_feint(const Rules *rules, Tableau *tableau, Actor *actor);
// For a body that its player leaves. If they were holding its attack, it waits as long as it may.
void attack_leave(const Tableau *tableau, Actor *actor);
