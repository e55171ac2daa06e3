// One visit to a room: the server if it is ours, the connection, and any bots. It draws nothing.
#pragma once

#include "input/input.h"
#include "screens/booking.h"
#include "screens/moment.h"

typedef struct Performance Performance;

// It borrows `content`. Never blocks: a server that does not answer shows later, in performance_failure.
Performance *performance_open(const Content *content, const Booking *booking, Error *error);
// False if the replay could not be written. NULL is fine.
bool performance_close(Performance *performance, Error *error);

// Takes in what has arrived, and plays every tick that is due. While `hands_off`, as under a menu, only
// the players' orders are sent.
void performance_update(Performance *performance, Micros now, Input *input, bool hands_off);
// NULL while all is well.
const char *performance_failure(const Performance *performance);
// Once a frame; false until the room has let us in. What it points to lasts until the next update.
bool performance_moment(Performance *performance, Moment *moment);
// Once a frame. It writes the saved run and the best results when they are due.
bool performance_save(Performance *performance, Error *error);
// The caller owns it.
json_t *performance_report(const Performance *performance);

// A bot takes the free seat, as a player of its own, or gives it up again.
bool performance_call_stand_in(Performance *performance, Error *error);
void performance_dismiss_stand_in(Performance *performance);
// For the audience.
void performance_take_seat(Performance *performance);
void performance_follow_other(Performance *performance);
