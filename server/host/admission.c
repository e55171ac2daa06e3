// Who is let into a room, shown out of it, or has a place held for them.
#include "host/state.h"

#include "net/ip.h"

// A second over, so that a client's last try is not the one that fails.
#define HOLD_TIME SECONDS(SEAT_HOLD_SECONDS + 1)

void admission_count_players(Host *host, int32_t change)
{
    host->player_count += change;
    host->players_peak = max_i32(host->players_peak, host->player_count);
}

static void show_in(Host *host, Peer peer, GameRoom *room, Member *member, const char *verb)
{
    Connection *connection = &host->connections[peer];
    connection->room = room;
    connection->member = member;
    host->joined_count++;
    int32_t seats = game_room_seats_held(room, member);
    admission_count_players(host, seats);
    host_log(host, "client %d %s room %s %s, named %s, from %s", peer, verb, log_quoted(room->name).text,
             seats > 0 ? "to play" : "to watch", log_quoted(game_room_identity(room, member)->name).text,
             ip_text(connection->ip).text);
}

static void part_from_room(Host *host, Peer peer, int32_t cause, bool holds_place)
{
    Connection *connection = &host->connections[peer];
    host->joined_count--;
    admission_count_players(host, -game_room_seats_held(connection->room, connection->member));
    if (holds_place) {
        host_log(host, "client %d dropped, and its place is held: %s", peer, log_cause(cause));
        game_room_hold(connection->room, connection->member, connection->received_at + HOLD_TIME);
        return;
    }
    host_log(host, "client %d left: %s", peer, log_cause(cause));
    game_room_remove_member(connection->room, connection->member);
    rooms_close_if_empty(host, connection->room);
}

static void part(Host *host, Peer peer, int32_t cause)
{
    Connection *connection = &host->connections[peer];
    bool will_return = cause == DISCONNECT_NONE || cause == DISCONNECT_TAMPERED ||
                       cause == DISCONNECT_REPLACED || cause == DISCONNECT_ROOM_RESTARTED;
    if (connection->room) {
        part_from_room(host, peer, cause, will_return && !host->options.lockstep);
    } else if (cause != DISCONNECT_LEFT) {
        host->totals.refusals++;
        host->totals.refusals_by_cause[cause]++;
        host_log(host, "client %d was not let in: %s, from %s", peer, log_cause(cause),
                 ip_text(connection->ip).text);
    }
    limits_unpark(host, peer);
    *connection = (Connection){0};
    host->connection_count--;
}

static void say_farewell(Host *host, Peer peer, Disconnect disconnect)
{
    part(host, peer, disconnect.cause);
    Packet packet;
    disconnect_write(&packet, disconnect);
    packet_send(&packet, host->link, peer, RELIABLE);
    host->link->disconnect(host->link, peer, disconnect.cause);
}

void admission_show_out(Host *host, Peer peer, DisconnectCause cause)
{
    bool by_player = cause == DISCONNECT_CLOSING && host->options.listen_server;
    say_farewell(host, peer, (Disconnect){(int32_t)cause, by_player ? CLOSED_BY_PLAYER : PROTOCOL_VERSION});
}

void admission_note_gone(Host *host, Peer peer, int32_t reason)
{
    const Connection *connection = &host->connections[peer];
    if (connection->room &&
        reason == ticket_disconnect_reason(&game_room_identity(connection->room, connection->member)->ticket))
        part(host, peer, DISCONNECT_LEFT);
    else
        part(host, peer, reason < 0 ? -reason : DISCONNECT_NONE);
}

bool admission_resume(Host *host, Peer peer, const Join *join)
{
    // A ticket outlives its program, which may have been started again with other tuning.
    if (!join->returning || host->options.lockstep || join->content_hash != host->options.content->hash)
        return false;
    GameRoom *room = rooms_find(host, join->room);
    Member *member = room ? game_room_ticket_holder(room, &join->ticket) : NULL;
    if (!member)
        return false;
    if (member->connected)
        admission_show_out(host, member->peer, DISCONNECT_REPLACED);
    game_room_readmit(room, member, peer, join, host->connections[peer].ip);
    host->totals.resumes++;
    show_in(host, peer, room, member, "came back to");
    return true;
}

static GameRoom *open_for(Host *host, Peer peer, const Join *join, DisconnectCause *cause)
{
    bool coded = room_code_parse(join->room, &(RoomCode){""});
    if (coded)
        limits_note_wrong_guess(host, peer);
    if (join->returning ? join->may_reopen : !coded)
        return rooms_open(host, join, cause);
    *cause = join->returning ? DISCONNECT_ROOM_GONE : DISCONNECT_NO_SUCH_CODE;
    return NULL;
}

// A friend who came first and is rehearsing must not cost the hero her saved show.
static DisconnectCause make_way_for(Host *host, GameRoom *room, const Join *join)
{
    bool as_hero = join->seat != SEAT_CHOICE_UNDERSTUDY && join->seat != SEAT_CHOICE_AUDIENCE;
    if (as_hero && !room->had_hero && !host->options.lockstep && (join->setup.resumed || join->may_reopen))
        return rooms_open_afresh(host, room, join);
    return join->may_reopen && join->show_id != room->show_id ? DISCONNECT_ROOM_REUSED : DISCONNECT_NONE;
}

static DisconnectCause try_to_admit(Host *host, Peer peer, const Join *join)
{
    if (join->content_hash != host->options.content->hash)
        return DISCONNECT_CONTENT_MISMATCH;
    if (join->setup.dev && !host->options.listen_server)
        return DISCONNECT_NO_DEV;
    DisconnectCause cause = limits_check_guest(host, peer);
    if (cause != DISCONNECT_NONE)
        return cause;
    uint32_t ip = host->connections[peer].ip;
    GameRoom *room = join->unlisted ? NULL : rooms_find(host, join->room);
    if (room)
        cause = game_room_refusal(room, join, ip);
    if (!room)
        room = open_for(host, peer, join, &cause);
    else if (cause == DISCONNECT_NONE)
        cause = make_way_for(host, room, join);
    if (!room || cause != DISCONNECT_NONE)
        return cause;
    host->totals.joins++;
    show_in(host, peer, room, game_room_admit(room, peer, join, ip, host->options.lockstep), "joined");
    return DISCONNECT_NONE;
}

// Rounded up, and with the wait for the sweep that frees it, so that whoever waits so long gets in.
static int32_t seconds_held(const Host *host, const Join *join)
{
    Micros until = game_room_held_until(rooms_find(host, join->room), join->seat);
    return max_i32((int32_t)((until + SWEEP_EVERY - host->now) / SECONDS(1)) + 1, 1);
}

void admission_admit(Host *host, Peer peer, const Join *join)
{
    DisconnectCause cause = try_to_admit(host, peer, join);
    if (cause == DISCONNECT_SEAT_HELD)
        say_farewell(host, peer, (Disconnect){DISCONNECT_SEAT_HELD, seconds_held(host, join)});
    else if (cause != DISCONNECT_NONE)
        admission_show_out(host, peer, cause);
}

static void release(Host *host, GameRoom *room, Member *member)
{
    host_log(host, "room %s no longer holds a place for %s", log_quoted(room->name).text,
             log_quoted(game_room_identity(room, member)->name).text);
    game_room_remove_member(room, member);
}

void admission_manage(Host *host, Peer peer, RoomCommand command)
{
    GameRoom *room = host->connections[peer].room;
    // It may have been in charge when it asked.
    if (room->owner != host->connections[peer].member)
        return;
    if (command >= ROOM_COMMAND_LOCK) {
        game_room_lock(room, command == ROOM_COMMAND_LOCK);
        host_log(host, "room %s %s", log_quoted(room->name).text, room->locked ? "locked" : "unlocked");
        return;
    }
    for (Member *member = room->members; member < room->members + MEMBER_CAP; member++) {
        bool meant = command == ROOM_COMMAND_REMOVE_AUDIENCE
                         ? game_room_seats_held(room, member) == 0
                         : game_room_player(room, (Role)command) == member;
        if (!meant || !member_exists(member) || member == room->owner)
            continue;
        game_room_ban(room, member);
        if (member->connected)
            admission_show_out(host, member->peer, DISCONNECT_REMOVED);
        else
            release(host, room, member);
    }
}

void admission_release_held(Host *host, Micros moment)
{
    for (int32_t place = 0; place < host->options.max_rooms; place++) {
        GameRoom *room = host->rooms[place];
        if (!room || room->away_count == 0)
            continue;
        for (Member *member = room->members; member < room->members + MEMBER_CAP; member++) {
            if (member->away && game_room_identity(room, member)->held_until < moment)
                release(host, room, member);
        }
        rooms_close_if_empty(host, room);
    }
}
