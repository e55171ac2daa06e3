// Where the transport's pieces lie on the canvas. Private to this folder.
#pragma once

#include "screens/replays/transport.h"

typedef enum { KNOB_PAUSE, KNOB_SLOWER, KNOB_FASTER, KNOB_SEAT, KNOB_LEAVE, KNOB_TRACK, KNOB_COUNT } Knob;

// KNOB_COUNT if there is none there.
Knob bar_knob_at(Vec pointer);
// How far along the track, from 0 to 1.
float bar_share_at(Vec pointer);
