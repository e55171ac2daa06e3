// A room on a server: its members, and the match that they play in or watch. It turns their inputs into
// ticks, and sends them snapshots. Between matches it is in its lobby: see room_lobby.h. (A Room, in the sim,
// is part of a stage's map.)
#pragma once

#include "game/brought_stages.h"
#include "game/input_buffer.h"
#include "game/lobby.h"
#include "game/packet_rate.h"
#include "game/recorded_show.h"
#include "game/snapshot_history.h"

enum { BAN_CAP = 32 };

// One client. It may have no seat, one, or both.
typedef struct {
    bool connected;
    bool away; // its connection has dropped, and its membership and seats are held for it
    bool lockstep, wants_journal, allows_dev_orders;
    Peer peer;
    LineMeter line;
    Recipient recipient;
} Member;

// The part of a member that no tick reads, kept apart to keep the rest in the cache.
typedef struct {
    char name[DISPLAY_NAME_SIZE];
    Ticket ticket;
    PeerAddress address;
    Micros held_until; // while it is away
    bool asked_for_journal, has_stage_offer;
} Identity;

// A member whom the owner removed.
typedef struct {
    Ticket ticket;
    PeerAddress address;
    bool by_address; // not if the owner has the same address
} Ban;

typedef struct {
    const Member *holder; // or NULL
    uint8_t agreed_order; // given in this seat's name as soon as the show can take it
    InputBuffer inputs;
} SeatState;

// How a match ended. The arrays are by seat.
typedef struct {
    MatchKind kind;
    StageId stage; // the last one played
    bool abandoned;
    Outcome outcome;
    int32_t winner; // a seat; NO_WINNER in a draw, or if it was abandoned
    bool taken[SEAT_COUNT];
    char names[SEAT_COUNT][DISPLAY_NAME_SIZE];
    // A duel's rounds, a double bill's points, or in a show the hero's Applause and the Understudy's Notices.
    int32_t scores[SEAT_COUNT];
    int32_t ticks;
} MatchResult;

typedef struct GameRoom GameRoom;

// What a room needs of the server that it is on.
typedef struct {
    void *context;
    // Opens the room's show and calls game_room_begin. False if the server starts no more matches.
    bool (*open_match)(void *context, GameRoom *room, const RoomSetup *setup);
    void (*close_match)(void *context, GameRoom *room);
    // At each ending, and when a match is abandoned for the lobby.
    void (*match_ended)(void *context, const GameRoom *room, const MatchResult *result);
    // The number of seats whose players are connected has changed by that much.
    void (*count_players)(void *context, int32_t change);
} RoomHooks;

struct GameRoom {
    Link *link;
    const Schema *schema;
    const Member *lockstep_member; // whose inputs step the room; NULL if the server's clock does
    bool server_busy;              // so every member gets the reduced packet rate
    bool in_lobby;                 // so it is not stepped, and `recorded` is the last match or all zeros
    bool at_ending;
    bool last_match; // the server is draining: to play again from the ending leads to the lobby instead
    int32_t connected_count, away_count;
    SeatState seats[SEAT_COUNT];
    Member members[MEMBER_CAP];
    RecordedShow recorded;
    JournalTail tail;

    const RoomHooks *hooks;
    const Content *content; // where the lobby's choices are looked up
    WebOffer web;           // the server's
    char name[DISPLAY_NAME_SIZE];
    RoomCode code;    // "" unless it is unlisted
    uint32_t show_id; // see Welcome
    int32_t match_count, match_began_at, player_count;
    bool locked, had_hero, dev;
    const Member *owner; // who may lock it and remove members
    Identity identities[MEMBER_CAP];
    int32_t ban_count; // ever; the last BAN_CAP are kept
    Ban bans[BAN_CAP];
    Lobby lobby;
    BroughtStages brought;

    SnapshotHistory snapshots; // last: see game_room_allocate
};

// An empty room, to be freed with game_room_free. NULL if there is no memory.
GameRoom *game_room_allocate(void);
// Takes NULL.
void game_room_free(GameRoom *room);
// Takes ownership of it, and leaves `stage` empty. It can then be chosen, until others replace it.
void game_room_add_brought_stage(GameRoom *room, BroughtStage *stage);

// Call this whenever its show has been opened. The show's id is made from `random`.
void game_room_begin(GameRoom *room, uint32_t random);
// Sends the inputs since the last page to those who are recording.
void game_room_flush_journal(GameRoom *room);
void game_room_receive_inputs(GameRoom *room, Member *member, const InputPacket *inputs);
// Runs one tick, and sends the snapshots that are due.
void game_room_step(GameRoom *room);
int32_t game_room_clock(const GameRoom *room);
// With hundreds of rooms, each has left the cache by its next tick. These start to fetch what game_room_step
// will need, while other rooms run. The second reads what the first has fetched.
void game_room_prefetch_indexes(const GameRoom *room);
void game_room_prefetch_entries(const GameRoom *room);

// Why that client may not join, or DISCONNECT_NONE.
DisconnectCause game_room_refusal(const GameRoom *room, const Join *join, PeerAddress address);
// When the first of the held seats that would suit that choice is due to be freed.
Micros game_room_held_until(const GameRoom *room, SeatChoice choice);
// For a join that was not refused. `lockstep` applies only to a room's first member.
Member *game_room_admit(GameRoom *room, Peer peer, const Join *join, PeerAddress address, bool lockstep);
// Marks a member as away.
void game_room_hold(GameRoom *room, Member *member, Micros until);
// For a member who is away.
void game_room_readmit(GameRoom *room, Member *member, Peer peer, const Join *join, PeerAddress address);
// Sends it the playlist, and the journal from that page. A Roster must follow: see game_room_publish.
void game_room_send_welcome(GameRoom *room, Member *member, int32_t from_page);
// Sends everyone the Roster and the lobby's view.
void game_room_publish(GameRoom *room);
void game_room_remove_member(GameRoom *room, Member *member);

// False unless the member has no seat and that one is free.
bool game_room_take_seat(GameRoom *room, Member *member, Role role);
// For room_lobby.c, once the lobby has decided it. `member` may be NULL.
void game_room_give_seat(GameRoom *room, const Member *member, int32_t seat);
void game_room_lock(GameRoom *room, bool locked);
// Keeps a member out once it has been removed.
void game_room_ban(GameRoom *room, const Member *member);

// These two return NULL if there is none.
Member *game_room_ticket_holder(GameRoom *room, const Ticket *ticket);
const Member *game_room_player(const GameRoom *room, Role role);
const Identity *game_room_identity(const GameRoom *room, const Member *member);

// Counts: a member's seats; spectators; seats that a newcomer could take; seats whose players are away; and
// members, connected or away, of the same origin as an address.
int32_t game_room_seats_of(const GameRoom *room, const Member *member);
int32_t game_room_audience(const GameRoom *room);
int32_t game_room_open_seats(const GameRoom *room);
int32_t game_room_held_seats(const GameRoom *room);
int32_t game_room_count_members_from(const GameRoom *room, PeerAddress address);

// Connected members whose own lines have reduced their packet rate.
int32_t game_room_poor_lines(const GameRoom *room);

static inline bool game_room_in_lobby(const GameRoom *room)
{
    return room->in_lobby;
}

// Connected or away.
static inline int32_t game_room_member_count(const GameRoom *room)
{
    return room->connected_count + room->away_count;
}

static inline int32_t game_room_slot(const GameRoom *room, const Member *member)
{
    return (int32_t)(member - room->members);
}

static inline bool member_exists(const Member *member)
{
    return member->connected || member->away;
}
