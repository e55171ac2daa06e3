// Dead reckoning: on the Understudy's screen Tansy is drawn ahead of her interpolated position, toward where
// she will be when their keys take effect. Only her run is brought forward. A jump cannot be known before it
// is reported, so her height and pose stay interpolated.
#pragma once

#include "client/net/frame.h"
#include "client/net/prediction.h"

// All zeros is a start.
typedef struct {
    int32_t epoch, act, cut, tick; // of the prediction that it was last brought up to
    Fixed lead, lead_before;       // how far to the right she is drawn, on that tick and on the one before
    int32_t next_deck;             // the deck that she is on or is expected to land on, or NO_THING

    // As of the last frame drawn.
    double drawn_time;
    int32_t drawn_deck;
    Point deck_offset; // from where her deck puts her to where she is drawn
} DeadReckoning;

// Each does nothing unless the player is the Understudy.

// Brings the lead up to the last tick predicted, with others shown `lag` ticks behind that.
void dead_reckoning_update(DeadReckoning *reckoning, const Prediction *prediction, int32_t lag);
// Moves Tansy by the lead, with her own events and a button that is leaving her sling.
void dead_reckoning_apply(const DeadReckoning *reckoning, Frame *frame);
// After the update, for each frame that is drawn. Decks are drawn at predicted time with their riders, so she
// and the view would jump as she stepped on or off one. This spreads that over her time in the air.
void dead_reckoning_smooth_decks(DeadReckoning *reckoning, const Prediction *prediction,
                                 double interpolated_time, Frame *frame);
