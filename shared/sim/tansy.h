// The hero: her movement and health (tansy.c), and her weapons (tansy_weapons.c).
#pragma once

#include "sim/intent.h"
#include "sim/tableau.h"

// Running, jumping, ducking, gliding, hooking and falling, with no regard to pickups, or to any actor but
// steam. After machinery_step, this is all that a search for a way through needs. Of the tableau it writes
// only `tansy` and `events`; a fall leaves her TANSY_FALLEN, and the stage counts its cost.
void tansy_move(const Rules *rules, Tableau *tableau, Intent intent);
// Where her feet would be in that many ticks, if she kept her speed across and fell or glided as she does
// now.
Point tansy_coast(const Rules *rules, const Tableau *tableau, int32_t ticks);

// Chooses her weapon, begins and ends swings, and flies her button.
void tansy_use_weapon(const Rules *rules, Tableau *tableau, Intent intent);

Box tansy_box(const Rules *rules, const Tansy *tansy);
// False unless the parasol can strike on this tick.
bool tansy_blow_box(const Rules *rules, const Tableau *tableau, Box *box);
// True for one tick, as a swing ahead stops being able to strike.
bool tansy_blow_just_ended(const Rules *rules, const Tableau *tableau);
// With her tricks counted.
int32_t tansy_swing_ticks(const Rules *rules, const Run *run);
// How long she is TANSY_IN_DOOR: longer between the movements of a boss, so that it is seen to fold.
int32_t tansy_door_ticks(const Rules *rules, const Tansy *tansy);
int32_t tansy_full_card(const Rules *rules, const Run *run);
int32_t tansy_button_cap(const Rules *rules, const Run *run);

// Damages her and knocks her away from `from_x`. False, and nothing happens, just after another hit.
bool tansy_hurt(const Rules *rules, Tableau *tableau, int32_t by_type, Fixed from_x, int32_t extra_damage);
// The same, for the least damage, whatever the type does.
bool tansy_bump(const Rules *rules, Tableau *tableau, int32_t by_type, Fixed from_x);
// The same, for a machine that comes down on her. It throws her to the right, and is reported as a sandbag.
bool tansy_crush(const Rules *rules, Tableau *tableau, int32_t damage);
// Throws her the same way and does no damage. False if she is braced, or has just been hit.
bool tansy_push(const Rules *rules, Tableau *tableau, int32_t by_type, Fixed from_x);
// Slows her for a moment. False if she is tangled already.
bool tansy_tangle(const Rules *rules, Tableau *tableau, int32_t by_type);
// Stops whatever she was doing.
void tansy_set_state(Tableau *tableau, TansyState state);
// Clears the stage.
void tansy_bow(Tableau *tableau);
