// The rules of a room around its matches: who sits where, the choice, Ready, consent, the queue, the tally
// and chat. It is a state machine with no I/O, beside the Show and outside its journal. Each call adds to a
// LobbyEffects, which the room then carries out. People are named by their slot among the room's members.
//
//     WAITING -> PLAYING   both are ready, or one starts alone
//     PLAYING -> RESULT    the match reaches an ending
//     PLAYING -> WAITING   it is abandoned
//     RESULT  -> PLAYING   it is played again
//     RESULT  -> WAITING   both have read the result
#pragma once

#include "base/budget.h"
#include "net/lobby_request.h"

enum { NO_SLOT = -1, DEPARTED_CAP = 16, EFFECT_LINE_CAP = 4 };

typedef enum { LOBBY_WAITING, LOBBY_PLAYING, LOBBY_RESULT, LOBBY_STATE_COUNT } LobbyState;

typedef struct {
    PersonId id; // NOBODY in a free slot
    char name[DISPLAY_NAME_SIZE];
    bool ready, away, editing, bot;
    int64_t arrived, queued; // turns, which order the lists; `queued` is 0 outside the queue
    Tally tally;
    Budget chat_budget, heckle_budget, request_budget;
} LobbyPerson;

typedef struct {
    LobbyState state;
    bool has_waited;
    Micros now; // as of the last call that was given the time
    int64_t turn;
    PersonId last_id;
    LobbyPerson people[MEMBER_CAP];
    int32_t seated[SEAT_COUNT]; // slots, or NO_SLOT

    MatchChoice choice;
    SaveState save_state; // if the choice resumes one
    int32_t choice_number;
    PersonId chooser;     // who made the last change, if that was a choice
    int32_t chooser_from; // the number before their run of changes
    Proposal proposal;
    Micros lapses_at, result_until; // the second is 0 until a player has read the result

    PersonId last_seated[SEAT_COUNT]; // in this match, so that leaving it still loses it
    LastResult last_result;
    // Whoever comes back under the same name has their id, tally and budgets again, so leaving escapes no
    // mute or rate limit. Nothing else outlasts leaving: the ticket is discarded. The oldest are overwritten.
    int32_t departures;
    LobbyPerson departed[DEPARTED_CAP];
} Lobby;

typedef enum {
    LOBBY_ACTION_NONE,
    LOBBY_ACTION_START,      // answer with lobby_on_match_began or lobby_on_start_refused
    LOBBY_ACTION_END_MATCH,  // its result has been read
    LOBBY_ACTION_ABANDON,    // it has no result
    LOBBY_ACTION_LONG_PAUSE, // in the name of `seat`
    LOBBY_ACTION_PLAY_AGAIN  // the players have changed parts at a show's ending
} LobbyAction;

typedef struct {
    ChatLine line;
    int32_t to; // a slot, or NO_SLOT for everyone
} AddressedLine;

// Begin it as all zeros.
typedef struct {
    bool view_changed;
    LobbyAction action;
    int32_t seat;
    int32_t line_count;
    AddressedLine lines[EFFECT_LINE_CAP];
} LobbyEffects;

// It begins WAITING, with nobody there and the whole show chosen.
void lobby_open(Lobby *lobby, Micros now);
// Lets a proposal or a result run out. Once a second is enough.
void lobby_advance(Lobby *lobby, Micros now, LobbyEffects *effects);

// `seats` are the free ones that the newcomer takes.
void lobby_join(Lobby *lobby, int32_t slot, const char *name, bool bot, const bool seats[SEAT_COUNT],
                LobbyEffects *effects);
void lobby_set_away(Lobby *lobby, int32_t slot, bool away, LobbyEffects *effects);
void lobby_leave(Lobby *lobby, int32_t slot, LobbyEffects *effects);
// False unless that person has no seat, and the seat is free.
bool lobby_take_seat(Lobby *lobby, int32_t slot, int32_t seat, LobbyEffects *effects);

// Counts a request against its sender's rate. If that is false they have been told, and it is to be dropped.
bool lobby_admit_request(Lobby *lobby, int32_t slot, RequestKind kind, Micros now, LobbyEffects *effects);
// Any but REQUEST_CHOOSE, whose stage the caller must find.
void lobby_request(Lobby *lobby, int32_t slot, const LobbyRequest *request, LobbyEffects *effects);
bool lobby_may_choose(const Lobby *lobby, int32_t slot);
// `setup` has been checked, and its stage need not last.
void lobby_choose(Lobby *lobby, int32_t slot, const RoomSetup *setup, LobbyEffects *effects);
// For a `slot` of NO_SLOT, everyone is told.
void lobby_refuse(const Lobby *lobby, int32_t slot, LobbyRefusal refusal, LobbyEffects *effects);

// Also when it is played again from its ending.
void lobby_on_match_began(Lobby *lobby, LobbyEffects *effects);
void lobby_on_start_refused(Lobby *lobby, LobbyRefusal refusal, LobbyEffects *effects);
// `winner` is a seat, or NO_WINNER for a draw.
void lobby_on_ending(Lobby *lobby, int32_t winner, LobbyEffects *effects);

// Whether anyone who is connected is waiting for a seat.
bool lobby_has_queue(const Lobby *lobby);
// Whether one of them plays next, before any rematch.
bool lobby_queue_is_due(const Lobby *lobby);
// All but `you`.
void lobby_make_view(const Lobby *lobby, int32_t owner_slot, LobbyView *view);
