// A client's choice of seat, the settings of a new room, and the roster of who is in it.
#pragma once

#include "content/content.h"
#include "net/display_name.h"
#include "net/room_code.h"
#include "net/web_offer.h"
#include "sim/save_state.h"

enum { DEFAULT_PORT = 7490 };
// A dropped player's seat is kept for them this long.
enum { SEAT_HOLD_SECONDS = 60 };

// A pause that both players have agreed to.
enum { LONG_PAUSE_SECONDS = 300 };

// It ends early once both seats are `ready`.
static inline bool match_is_in_long_pause(const MatchState *match)
{
    return match->phase == PHASE_PAUSED &&
           match->phase_until - match->phase_since == LONG_PAUSE_SECONDS * TICKS_PER_SECOND;
}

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

// What --handicap takes, by the value of `no_handicap`: "auto" and "off".
extern const char *const HANDICAP_NAMES[2];

// What a room plays. These numbers are on the wire: append only.
typedef enum { MATCH_SHOW, MATCH_DOUBLE_BILL, MATCH_DUEL, MATCH_KIND_COUNT } MatchKind;

// How a new room begins. All zeros is the whole show from its opening scene.
typedef struct {
    const Level *stage; // from the same Content; NULL for the show's first act
    bool with_scene;    // play the scene before `stage` too
    bool second_house, double_bill;
    bool opening_night; // takes do not come back
    bool one_stage;     // end with `stage`, even if the show goes on after it
    bool duel;          // on `stage`, or if that is NULL on the duel stages; it overrides the other modes
    bool no_handicap;   // in a duel, none for being behind
    int32_t head_start; // proposed for a duel, as duel_head_start gives it
    bool dev;           // only a server inside the player's own program allows it
    bool resumed;       // resume from `save_state`, which is of `stage`
    SaveState save_state;
} RoomSetup;

typedef struct {
    MatchKind kind;                            // known even while the room rehearses
    char names[SEAT_COUNT][DISPLAY_NAME_SIZE]; // by seat; "" if the seat is free or its player gave no name
    bool taken[SEAT_COUNT];
    bool mine[SEAT_COUNT];
    bool disconnected[SEAT_COUNT]; // the seat is taken, and held for a player who is disconnected
    int32_t audience;
    bool is_owner; // this client opened the room, or took over when its owner left
    bool locked;
    RoomCode code; // "" unless the room is unlisted
    WebOffer web;  // the server's
} Roster;
