// Makes a Frame: the player's own body and the machinery from the prediction, and all else interpolated.
#pragma once

#include "client/net/frame.h"
#include "client/net/prediction.h"
#include "net/schema.h"

// Makes all of a frame but its events. The times are in ticks of the room's clock.
void frame_build(const Schema *schema, const Prediction *prediction, double predicted_time,
                 double interpolated_time, Frame *frame);
