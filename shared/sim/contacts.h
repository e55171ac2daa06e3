// Tansy's blows, bounces, dodges, catches and hurts, all judged against the actors as she saw them.
#pragma once

#include "sim/glimpse.h"

void contacts_judge(const Rules *rules, Tableau *tableau, const Glimpse *seen);
