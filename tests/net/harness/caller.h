// A client that sends whatever a test likes, with none of a Play's manners.
#pragma once

#include "harness/tryout.h"

Join join_for(const Content *content, SeatWish seat, const char *stage);
// The link is sealed, unless the server refused it at once. The tryout owns it.
Link *caller_shake_hands(Tryout *tryout);
// Connects, sends `first` and lets the server hear it.
Link *caller_connect(Tryout *tryout, const Packet *first);
Link *caller_join(Tryout *tryout, Join join);
// The same intent for both seats and for every tick up to `newest`.
void caller_send_inputs(Link *link, int32_t newest, Intent intent);
// Reads all that has come. Its cause is FAREWELL_NONE if there was none.
Farewell caller_farewell(Link *link);
