// Makes a Frame: the predicted present and the interpolated past, on one stage.
#pragma once

#include "net/schema.h"
#include "play/frame.h"
#include "play/prediction.h"

// Makes all of a frame but its events. The times are in ticks of the room's clock.
void compose_frame(const Schema *schema, const Prediction *prediction, double own_time, double shown_time,
                   Frame *frame);
