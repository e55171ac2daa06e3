// What the stage tells the hands: rumble, and when a toggled glide is over.
#pragma once

#include "screens/kit/kit.h"
#include "screens/moment.h"

// Once a frame.
void feedback_follow(const Kit *kit, const Moment *moment);
