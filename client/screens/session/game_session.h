// One visit to a room: the server if it is ours, the connection, and any bots. It draws nothing.
#pragma once

#include "content/content.h"
#include "input/input.h"
#include "profile/progress_recorder.h"
#include "screens/hud_state.h"
#include "screens/session/invite.h"
#include "settings/settings.h"

typedef struct GameSession GameSession;

// It borrows `content`. Never blocks: a server that does not answer shows later, in game_session_failure.
GameSession *game_session_open(const Content *content, const LaunchOptions *launch, Error *error);
// False names what could not be kept, such as the replay. NULL is fine.
bool game_session_close(GameSession *session, Error *error);

// Takes in what has arrived, and plays every tick that is due. While `hands_off`, as under a menu, only
// the players' orders are sent.
void game_session_update(GameSession *session, Micros now, Input *input, bool hands_off);
// Returns the speed in force, which is always full where somebody else can join.
int32_t game_session_set_speed(GameSession *session, int32_t percent);
// The player's own connection, for its state and for the orders of whoever is in charge.
NetClient *game_session_client(const GameSession *session);
// NULL while all is well.
const char *game_session_failure(const GameSession *session);
// Once a frame; false until the room has let us in. What it points to lasts until the next update.
bool game_session_hud_state(GameSession *session, HudState *state);
// These two follow game_session_hud_state. There may be no ghost to be seen.
const Frame *game_session_ghost(GameSession *session);
const Invite *game_session_invite(const GameSession *session);
// A medal, or something gone wrong that does not stop the show. Call it until it is false.
bool game_session_next_notice(GameSession *session, ProgressMessage *news);
// The caller owns it.
json_t *game_session_report(const GameSession *session);

// A bot takes the free seat, as a player of its own, or gives it up again.
bool game_session_add_fill_in_bot(GameSession *session, Error *error);
void game_session_remove_fill_in_bot(GameSession *session);
// When hosting: has the router open the port, or close it again.
void game_session_forward_port(GameSession *session, bool open);
// For the audience.
void game_session_take_seat(GameSession *session);
void game_session_spectate_other(GameSession *session);
