// What drums and pears share.
#pragma once

#include "sim/tableau.h"

// Throws Tansy `height` above where her feet now are, by the stage's own gravity. `bounced` says that her
// parasol struck the spring, which ends that blow.
void spring_throw(const Rules *rules, Tableau *tableau, int32_t spring, Fixed height, bool bounced);
