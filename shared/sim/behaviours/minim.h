// A white note, for Tansy to bounce on.
#pragma once

#include "sim/actor.h"

// Sends one from `from` to wait with its top at `top` until the next Andante. A cast may have none.
void minim_send(const Rules *rules, Tableau *tableau, Point from, Point top);
