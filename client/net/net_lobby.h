// A network client's calls for the room around the matches: the lobby, consent and chat.
//
// A room alternates between its lobby and matches, on one connection. In the lobby net_client_state is
// NET_CLIENT_IN_LOBBY, no tick is due, and the last match's Frame, snapshot and playlist stay as they were
// (NULL before the first). It stays so until the next match's first snapshot, while any stage downloads.
//
// Each request takes a round trip to show in the view. One that is refused adds a CHAT_REFUSED line instead.
// Requests are dropped while the client is joining or reconnecting. Solo and couch play have no lobby.
#pragma once

#include "client/net/chat_log.h"
#include "client/net/net_client.h"

// All zeros until the room has been joined. It is kept up to date during matches too.
const LobbyView *net_client_lobby(const NetClient *client);
// This client's own entry, or NULL until then.
const Person *net_client_me(const NetClient *client);
// From entering the lobby until the next match's first snapshot, even while reconnecting.
bool net_client_in_lobby(const NetClient *client);
// The server's stages. Empty until shortly after the client is first in the lobby.
const StageOffer *net_client_stage_offer(const NetClient *client);

// ---- In the lobby, for a player

// Clears everyone's Ready. `stage` names one of the server's, and then stands for `setup->stage`; it may be
// NULL. The setup may resume a save, and its `dev` is ignored.
void net_client_choose(NetClient *client, const RoomSetup *setup, const StageId *stage);
// Starts to upload a stage of the player's own, and keeps no pointer to it. Once the uploader says that it is
// accepted, its `id` can be chosen. False, with the reason, if it cannot be sent now.
bool net_client_bring_stage(NetClient *client, const Level *level, Error *error);
const StageUploader *net_client_uploader(const NetClient *client);
// The match starts when both players are ready.
void net_client_set_ready(NetClient *client, bool ready);
// Starts with the other seat empty or away. A friend can still drop in.
void net_client_start_alone(NetClient *client);

// ---- Consent, for a player

// With nobody in the other seat it is carried out at once, but for a long pause, which a player alone does
// not need. Proposing what the other has proposed accepts it. PROPOSAL_NONE withdraws this player's own.
void net_client_propose(NetClient *client, ProposalKind kind);
// To the other player's proposal in the view.
void net_client_answer(NetClient *client, bool accept);
// Until the view's proposal lapses, or else until an ending gives way to the lobby. 0 if neither is due.
int32_t net_client_lobby_seconds_left(const NetClient *client);
// At an ending: this player has read the result, which sets their `ready`. The room goes to its lobby when
// both have, or RESULT_SECONDS later. At any other time it proposes PROPOSAL_ABANDON.
void net_client_return_to_lobby(NetClient *client);

// ---- For the audience. See also net_client_request_seat.

// "Winner stays on": back in the lobby after a match, the first in the queue takes the loser's seat, and the
// loser joins the queue. A seat that is free in the lobby goes to the queue too.
void net_client_set_queued(NetClient *client, bool queued);
void net_client_heckle(NetClient *client, Heckle heckle);

// ---- For anyone, at any time

// Both trim the spaces round the text, and are false, with the reason, if it was not sent. Saying
// nothing sends nothing.
bool net_client_say(NetClient *client, const char *text, Error *error);
bool net_client_rename(NetClient *client, const char *name, Error *error);
// Shown beside the name. In the lobby it takes back Ready.
void net_client_set_editing(NetClient *client, bool editing);
// The sender's own lines come back from the server like any other.
const ChatLog *net_client_chat(const NetClient *client);
// Drops that person's further lines and heckles, in this client only. They are not told.
void net_client_mute(NetClient *client, PersonId person, bool muted);
