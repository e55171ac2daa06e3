// A room on a server: one show, and the clients who play in it or watch it.
// (A Room, in the sim, is part of a stage's map.) guests.c has their comings and goings.
#pragma once

#include "game/input_buffer.h"
#include "game/journal_tail.h"
#include "game/recorded_show.h"
#include "game/snapshot_history.h"

enum { AUDIENCE_CAP = 14, MEMBER_CAP = SEAT_COUNT + AUDIENCE_CAP, BAN_CAP = 32 };

// One client. It may hold no seat, one, or both.
typedef struct {
    bool connected;
    bool away; // its line has dropped, and its place is kept
    bool lockstep, wants_journal, allows_dev_orders;
    Peer peer;
    Recipient recipient;
} Member;

// What is known of a guest that no tick needs.
typedef struct {
    char name[DISPLAY_NAME_SIZE];
    Ticket ticket;
    uint32_t ip;
    Micros held_until; // while it is away
} Identity;

// Someone who was removed.
typedef struct {
    Ticket ticket;
    uint32_t ip;
    bool by_ip; // not if whoever removed them has the same address
} Ban;

typedef struct {
    const Member *holder; // or NULL
    InputBuffer inputs;
} SeatState;

typedef struct {
    Link *link;
    const Schema *schema;
    const Member *lockstep_member;       // or NULL, if the server's clock steps the room
    int32_t connected_count, away_count; // the first counts only those who are here
    SeatState seats[SEAT_COUNT];
    Member members[MEMBER_CAP];
    RecordedShow recorded;
    SnapshotHistory snapshots;
    JournalTail tail;

    char name[DISPLAY_NAME_SIZE];
    RoomCode code;    // "" unless it is unlisted
    uint32_t show_id; // see Welcome
    bool locked, had_hero;
    const Member *owner;
    Identity identities[MEMBER_CAP];
    int32_t ban_count;
    Ban bans[BAN_CAP];
} GameRoom;

// Whenever its show has been opened, which may happen again while every guest is away.
void game_room_begin(GameRoom *room, uint32_t show);
void game_room_receive_inputs(GameRoom *room, Member *member, const InputPacket *inputs);
void game_room_step(GameRoom *room);
void game_room_flush_journal(GameRoom *room);
int32_t game_room_clock(const GameRoom *room);

// Why that client may not come in, or DISCONNECT_NONE.
DisconnectCause game_room_refusal(const GameRoom *room, const Join *join, uint32_t ip);
// When the first of the held seats that would meet that wish is due to be freed.
Micros game_room_held_until(const GameRoom *room, SeatChoice wish);
// For a join that was not refused. Only a room's first guest can set its pace.
Member *game_room_admit(GameRoom *room, Peer peer, const Join *join, uint32_t ip, bool sets_pace);
void game_room_hold(GameRoom *room, Member *member, Micros until);
// For a guest that is away.
void game_room_readmit(GameRoom *room, Member *member, Peer peer, const Join *join, uint32_t ip);
// Tells it the programme, the company, and the journal from that page.
void game_room_send_welcome(GameRoom *room, Member *member, int32_t from_page);
void game_room_remove_member(GameRoom *room, Member *member);

// Does nothing unless the guest has no seat and that one is free.
void game_room_take_seat(GameRoom *room, Member *member, Role role);
// Swaps the two players' seats and starts again. False unless the guest is Tansy, at an ending that is not a
// double bill's, and another guest is here as the Understudy.
bool game_room_swap_roles(GameRoom *room, const Member *member);
void game_room_lock(GameRoom *room, bool locked);
// Keeps it out once it has been dismissed.
void game_room_ban(GameRoom *room, const Member *member);

// These two give NULL if there is none.
Member *game_room_ticket_holder(GameRoom *room, const Ticket *ticket);
const Member *game_room_player(const GameRoom *room, Role role);
const Identity *game_room_identity(const GameRoom *room, const Member *member);
int32_t game_room_seats_held(const GameRoom *room, const Member *member);
int32_t game_room_audience(const GameRoom *room);

static inline bool member_exists(const Member *member)
{
    return member->connected || member->away;
}
