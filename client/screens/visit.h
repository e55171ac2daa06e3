// One visit to a room: the server if it is ours, the connection, and any bots. It draws nothing.
#pragma once

#include "input/input.h"
#include "screens/booking.h"
#include "screens/moment.h"

typedef struct Visit Visit;

// It borrows `content`. Never blocks: a server that does not answer shows later, in visit_failure.
Visit *visit_open(const Content *content, const Booking *booking, Error *error);
// False if the replay could not be written. NULL is fine.
bool visit_close(Visit *visit, Error *error);

// Takes in what has arrived, and plays every tick that is due. While `hands_off`, as under a menu, only
// the players' orders are sent.
void visit_update(Visit *visit, Micros now, Input *input, bool hands_off);
// NULL while all is well.
const char *visit_failure(const Visit *visit);
// Once a frame; false until the room has let us in. What it points to lasts until the next update.
bool visit_moment(Visit *visit, Moment *moment);
// Once a frame. It writes the saved run and the best results when they are due.
bool visit_save(Visit *visit, Error *error);
// The caller owns it.
json_t *visit_report(const Visit *visit);

// A bot takes the free seat, as a player of its own, or gives it up again.
bool visit_call_stand_in(Visit *visit, Error *error);
void visit_dismiss_stand_in(Visit *visit);
// For the audience.
void visit_take_seat(Visit *visit);
void visit_follow_other(Visit *visit);
