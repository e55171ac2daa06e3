// One visit to a room: the server if it is ours, the connection, and any bots. It draws nothing.
#pragma once

#include "input/input.h"
#include "keeps/keeper.h"
#include "screens/moment.h"
#include "screens/visit/invitation.h"
#include "settings/settings.h"

typedef struct Visit Visit;

// It borrows `content`. Never blocks: a server that does not answer shows later, in visit_failure.
Visit *visit_open(const Content *content, const Booking *booking, Error *error);
// False names what could not be kept, such as the replay. NULL is fine.
bool visit_close(Visit *visit, Error *error);

// Takes in what has arrived, and plays every tick that is due. While `hands_off`, as under a menu, only
// the players' orders are sent.
void visit_update(Visit *visit, Micros now, Input *input, bool hands_off);
// Returns the speed in force, which is always full where somebody else can join.
int32_t visit_set_speed(Visit *visit, int32_t percent);
// The player's own connection, for its state and for the orders of whoever is in charge.
Play *visit_play(const Visit *visit);
// NULL while all is well.
const char *visit_failure(const Visit *visit);
// Once a frame; false until the room has let us in. What it points to lasts until the next update.
bool visit_moment(Visit *visit, Moment *moment);
// These two follow visit_moment. There may be no ghost to be seen.
const Frame *visit_ghost(Visit *visit);
const Invitation *visit_invitation(const Visit *visit);
// A medal, or something gone wrong that does not stop the show. Call it until it is false.
bool visit_news(Visit *visit, KeeperNews *news);
// The caller owns it.
json_t *visit_report(const Visit *visit);

// A bot takes the free seat, as a player of its own, or gives it up again.
bool visit_call_stand_in(Visit *visit, Error *error);
void visit_dismiss_stand_in(Visit *visit);
// When hosting: has the router open the port, or close it again.
void visit_ask_router(Visit *visit, bool open);
// For the audience.
void visit_take_seat(Visit *visit);
void visit_follow_other(Visit *visit);
