// What a player asks of a server, and who they find there.
#pragma once

#include "net/label.h"
#include "net/room_code.h"
#include "sim/bookmark.h"

enum { DEFAULT_PORT = 7490 };
// A dropped player's seat is kept for them this long.
enum { HOLD_SECONDS = 60 };

// The first three are numbered as Roles are.
typedef enum { WISH_HERO, WISH_UNDERSTUDY, WISH_AUDIENCE, WISH_FIRST_FREE, WISH_BOTH, WISH_COUNT } SeatWish;

// "hero", "understudy" and "audience".
extern const char *const ROLE_NAMES[ROLE_COUNT];

// How a new room begins. All zeros is the whole show from its opening scene.
typedef struct {
    const Level *stage; // from the same Content; NULL for the show's first act
    bool with_scene;    // play the scene before `stage` too
    bool second_house, double_bill;
    bool dev;     // only a server inside the player's own program allows it
    bool resumed; // take up `bookmark`, which is of `stage`
    Bookmark bookmark;
} Opening;

typedef struct {
    char names[SEAT_COUNT][LABEL_SIZE]; // by seat; "" if the seat is free or its player gave no name
    bool taken[SEAT_COUNT];
    bool mine[SEAT_COUNT];
    bool away[SEAT_COUNT]; // the seat is taken, and held for a player whose line has dropped
    int32_t audience;
    bool in_charge; // this client made the room, or has outstayed whoever did
    bool locked;
    RoomCode code; // "" unless the room is unlisted
} Company;
