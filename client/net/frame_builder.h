// Makes a Frame: the predicted present and the interpolated past, on one stage.
#pragma once

#include "client/net/frame.h"
#include "client/net/prediction.h"
#include "net/schema.h"

// Makes all of a frame but its events. The times are in ticks of the room's clock.
void frame_build(const Schema *schema, const Prediction *prediction, double own_time, double shown_time,
                 Frame *frame);
