// One stay in a room, from joining to leaving: the network client, the local server if the room is ours, any
// bots, and the recording of progress. This is where the players' input becomes ticks. It draws nothing.
#pragma once

#include "client/net/net_lobby.h"
#include "content/content.h"
#include "input/input.h"
#include "profile/progress_recorder.h"
#include "screens/hud_state.h"
#include "screens/session/invite.h"
#include "settings/settings.h"

typedef struct GameSession GameSession;

// Borrows `content`. It does not wait for the server: a failed join shows later, in game_session_failure.
GameSession *game_session_open(const Content *content, const LaunchOptions *launch, Error *error);
// Returns false if the save or the replay could not be written. NULL is allowed.
bool game_session_close(GameSession *session, Error *error);

// Call once a frame. Receives packets, and runs every tick that is due with an Intent from `input` or a bot.
// While `in_menu`, the players' buttons are dropped and only their orders are sent.
void game_session_update(GameSession *session, Micros now, Input *input, bool in_menu);
// While the player is away no tick runs. Offline the show stops; online they count as absent, in their seat.
void game_session_set_away(GameSession *session, bool away);
// An invitation link that would bring this player back to their place, or "" unless they joined by one.
InvitationLink game_session_link_to_return_by(const GameSession *session);
// Returns the speed that applies, which is always full speed online and under autoplay.
int32_t game_session_set_speed(GameSession *session, int32_t percent);

const LaunchOptions *game_session_launch(const GameSession *session);
// The player's own connection, for its state and for room commands.
NetClient *game_session_client(const GameSession *session);
// NULL unless the connection has failed for good.
const char *game_session_failure(const GameSession *session);
// Call once after each update. Returns false until the room is joined, and in the lobby. `state` points into
// the session, and is valid until the next update.
bool game_session_hud_state(GameSession *session, HudState *state);
// These two are as of the last game_session_hud_state, or in the lobby the last update. The ghost is NULL
// when there is none to draw.
const Frame *game_session_ghost(GameSession *session);
const Invite *game_session_invite(const GameSession *session);
// Pops a medal that was won or a warning. Returns false when none is left.
bool game_session_next_notice(GameSession *session, ProgressMessage *notice);
// For --report. The caller owns it.
json_t *game_session_report(const GameSession *session);

// See net_client_in_lobby.
bool game_session_in_lobby(const GameSession *session);
// As net_client_choose. `slot` is where the save that it resumes came from, or where this player wants a new
// show saved. With SLOT_UNCHOSEN, and for the other player's choice, Tansy saves in a free slot.
void game_session_choose(GameSession *session, const RoomSetup *setup, const StageId *stage, int32_t slot);
FillInBotState game_session_fill_in_bot_state(const GameSession *session);

// Online: a bot joins the free seat over a connection of its own, or leaves it.
bool game_session_add_fill_in_bot(GameSession *session, Error *error);
void game_session_remove_fill_in_bot(GameSession *session);
// When hosting: asks the router to forward the server's port, or to stop.
void game_session_forward_port(GameSession *session, bool forward);
// For a spectator: take the free seat, or watch the other player.
void game_session_take_seat(GameSession *session);
void game_session_spectate_other(GameSession *session);
