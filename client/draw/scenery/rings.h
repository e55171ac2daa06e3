// A ring on its cord: at rest, in Tansy's crook, settling after she lets go, and lit when she is near.
#pragma once

#include "draw/scenery/stage_view.h"

void ring_draw(const ObjectView *ring);
