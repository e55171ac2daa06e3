// A room's side of its Lobby: it passes requests in, carries out the effects, and tells the members.
#pragma once

#include "game/game_room.h"

// Opens a new room's lobby with that choice, which room_setup_resolve has passed.
void game_room_open_lobby(GameRoom *room, const RoomSetup *setup, Micros now);
// Starts a match with that setup, in place of any that is running. No member may be connected.
void game_room_start_match(GameRoom *room, const RoomSetup *setup);
void game_room_handle_request(GameRoom *room, const Member *member, const LobbyRequest *request, Micros now);
// As REQUEST_CHOOSE, for the stage or the save that a newcomer's Join names.
void game_room_choose(GameRoom *room, const Member *member, const StageId *stage, const RoomSetup *asked);
// Sets `last_match`, and tells everyone that the server is draining.
void game_room_allow_no_more_matches(GameRoom *room);
// Once a second.
void game_room_advance_lobby(GameRoom *room, Micros now);
// A line from the server, to one member or for NULL to all. It is cut to CHAT_CHARACTER_LIMIT, and characters
// that chat does not allow become spaces.
void game_room_notice(GameRoom *room, const Member *member, const char *text);
// The content's stages have changed. Members are sent the list when they are next in the lobby.
void game_room_offer_stages(GameRoom *room);

// For game_room.c. The first also sends the Roster and the view, if that has changed.
void room_lobby_apply(GameRoom *room, LobbyEffects *effects);
// The show has reached an ending, or left one.
void room_lobby_on_ending(GameRoom *room, bool at_ending);
