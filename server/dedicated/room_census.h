// Who is in the server's rooms, as the operator sees them and names them.
#pragma once

#include "dedicated/control_command.h"
#include "host/rooms.h"

typedef struct {
    GameRoom *room;
    Member *member;
} FoundMember;

// The caller owns these.
json_t *census_describe_room(const GameRoom *room);
json_t *census_describe_member(const GameRoom *room, const Member *member, bool with_room);

// The one member, connected or away, that a command's argument names: by id, or else by name. Returns NULL,
// or the answer that says why there is none.
json_t *census_find(const Rooms *rooms, const ControlCommand *command, FoundMember *found);
bool census_has_name(const Rooms *rooms, const char *name);
