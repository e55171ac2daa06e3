// What the stage tells the hands: rumble, when a toggled glide is over, and when to let go of a held key.
#pragma once

#include "screens/kit/kit.h"
#include "screens/moment.h"

// Once a frame.
void feedback_follow(const Kit *kit, const Moment *moment);
