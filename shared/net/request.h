// What a player asks of a server, and who they find there.
#pragma once

#include "sim/bookmark.h"

enum { DEFAULT_PORT = 7490 };
// For players and rooms: UTF-8 without control characters, and its NUL. Any 32 characters fit.
enum { LABEL_SIZE = 129 };

// Whether it is well-formed UTF-8 with no control characters, and so safe in a log.
bool label_is_clean(const char *text);

// A dropped player's seat is kept for them this long.
enum { HOLD_SECONDS = 60 };

// What an unlisted room is joined by, such as "K7Q-M2X-P4D". It goes wherever a room's name does.
typedef struct {
    char text[12];
} RoomCode;

RoomCode room_code_make(void);
// Whether the text has a code's shape, in either letter case and with or without hyphens or spaces.
bool room_code_parse(const char *text, RoomCode *code);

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
