// Makes a Frame: the player's own body, the machinery and the hero's knock-backs from the prediction, and
// all else interpolated.
#pragma once

#include "client/net/frame.h"
#include "client/net/prediction.h"
#include "net/snapshot_schema.h"

// Makes all of a frame but its events. The times are in ticks of the room's clock.
void frame_build(const Schema *schema, const Prediction *prediction, double predicted_time,
                 double interpolated_time, Frame *frame);
// How far a deck has moved between interpolated time and a player's frame. Its riders are drawn moved by
// this.
Point frame_deck_shift(const Prediction *prediction, double interpolated_time, const Frame *frame,
                       int32_t deck);
