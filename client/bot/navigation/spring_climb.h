// Climbing by actors that are springs. They come and go, so the navigation graph does not have them.
#pragma once

#include "sim/actor.h"

// The highest of them, or NULL if there is none.
const Actor *spring_climb_top(const Rules *rules, const Tableau *tableau);
// The one to make for now: the highest that she can come down on, or else the lowest. NULL if there is none.
const Actor *spring_climb_next(const Rules *rules, const Tableau *tableau);
// The keys other than left and right that take her onto `spring`.
Intent spring_climb_keys(const Rules *rules, const Tableau *tableau, const Actor *spring);
// Whether she has just bounced on it.
bool spring_climb_has_bounced(const Rules *rules, const Tableau *tableau, const Actor *spring);
