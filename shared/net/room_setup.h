// A client's choice of seat, the settings of a new room, and the roster of who is in it.
#pragma once

#include "content/content.h"
#include "net/display_name.h"
#include "net/room_code.h"
#include "sim/save_state.h"

enum { DEFAULT_PORT = 7490 };
// A dropped player's seat is kept for them this long.
enum { SEAT_HOLD_SECONDS = 60 };

// The first three are numbered as Roles are.
typedef enum {
    SEAT_CHOICE_HERO,
    SEAT_CHOICE_UNDERSTUDY,
    SEAT_CHOICE_AUDIENCE,
    SEAT_CHOICE_FIRST_FREE,
    SEAT_CHOICE_BOTH,
    SEAT_CHOICE_COUNT
} SeatChoice;

// "hero", "understudy" and "audience".
extern const char *const ROLE_NAMES[ROLE_COUNT];

// How a new room begins. All zeros is the whole show from its opening scene.
typedef struct {
    const Level *stage; // from the same Content; NULL for the show's first act
    bool with_scene;    // play the scene before `stage` too
    bool second_house, double_bill;
    bool dev;     // only a server inside the player's own program allows it
    bool resumed; // resume from `save_state`, which is of `stage`
    SaveState save_state;
} RoomSetup;

typedef struct {
    char names[SEAT_COUNT][DISPLAY_NAME_SIZE]; // by seat; "" if the seat is free or its player gave no name
    bool taken[SEAT_COUNT];
    bool mine[SEAT_COUNT];
    bool disconnected[SEAT_COUNT]; // the seat is taken, and held for a player who is disconnected
    int32_t audience;
    bool is_owner; // this client opened the room, or took over when its owner left
    bool locked;
    RoomCode code; // "" unless the room is unlisted
} Roster;
