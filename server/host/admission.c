// Who is let into a room, shown out of it, or has a place held for them.
#include "host/state.h"

#include "net/ip.h"

// A second over, so that a client's last try is not the one that fails.
#define HOLD_TIME SECONDS(HOLD_SECONDS + 1)

void admission_count_players(Host *host, int32_t change)
{
    host->player_count += change;
    host->players_peak = max_i32(host->players_peak, host->player_count);
}

static void show_in(Host *host, Peer peer, GameRoom *room, Guest *guest, const char *verb)
{
    Caller *caller = &host->callers[peer];
    caller->room = room;
    caller->guest = guest;
    host->joined_count++;
    int32_t seats = game_room_seats_held(room, guest);
    admission_count_players(host, seats);
    host_note(host, "client %d %s room %s %s, named %s, from %s", peer, verb, log_quoted(room->name).text,
              seats > 0 ? "to play" : "to watch", log_quoted(game_room_identity(room, guest)->name).text,
              ip_text(caller->ip).text);
}

static void part_from_room(Host *host, Peer peer, int32_t cause, bool holds_place)
{
    Caller *caller = &host->callers[peer];
    host->joined_count--;
    admission_count_players(host, -game_room_seats_held(caller->room, caller->guest));
    if (holds_place) {
        host_note(host, "client %d dropped, and its place is held: %s", peer, log_cause(cause));
        game_room_hold(caller->room, caller->guest, caller->heard_at + HOLD_TIME);
        return;
    }
    host_note(host, "client %d left: %s", peer, log_cause(cause));
    game_room_dismiss(caller->room, caller->guest);
    rooms_close_if_empty(host, caller->room);
}

static void part(Host *host, Peer peer, int32_t cause)
{
    Caller *caller = &host->callers[peer];
    bool will_return = cause == FAREWELL_NONE || cause == FAREWELL_TAMPERED || cause == FAREWELL_REPLACED ||
                       cause == FAREWELL_COME_AGAIN;
    if (caller->room) {
        part_from_room(host, peer, cause, will_return && !host->options.keeps_players_time);
    } else if (cause != FAREWELL_ASKED) {
        host->totals.refusals++;
        host->totals.refusals_by_cause[cause]++;
        host_note(host, "client %d was not let in: %s, from %s", peer, log_cause(cause),
                  ip_text(caller->ip).text);
    }
    limits_unpark(host, peer);
    *caller = (Caller){0};
    host->caller_count--;
}

static void say_farewell(Host *host, Peer peer, Farewell farewell)
{
    part(host, peer, farewell.cause);
    Packet packet;
    farewell_write(&packet, farewell);
    packet_send(&packet, host->link, peer, DELIVERY_CERTAIN);
    host->link->hang_up(host->link, peer, farewell.cause);
}

void admission_show_out(Host *host, Peer peer, FarewellCause cause)
{
    bool by_player = cause == FAREWELL_CLOSING && host->options.in_players_game;
    say_farewell(host, peer, (Farewell){(int32_t)cause, by_player ? CLOSED_BY_PLAYER : PROTOCOL_VERSION});
}

void admission_note_gone(Host *host, Peer peer, int32_t reason)
{
    const Caller *caller = &host->callers[peer];
    if (caller->room &&
        reason == ticket_hang_up_reason(&game_room_identity(caller->room, caller->guest)->ticket))
        part(host, peer, FAREWELL_ASKED);
    else
        part(host, peer, reason < 0 ? -reason : FAREWELL_NONE);
}

bool admission_resume(Host *host, Peer peer, const Join *join)
{
    // A ticket outlives its program, which may have been started again with other tuning.
    if (!join->returning || host->options.keeps_players_time ||
        join->content_hash != host->options.content->hash)
        return false;
    GameRoom *room = rooms_find(host, join->room);
    Guest *guest = room ? game_room_ticket_holder(room, &join->ticket) : NULL;
    if (!guest)
        return false;
    if (guest->here)
        admission_show_out(host, guest->peer, FAREWELL_REPLACED);
    game_room_readmit(room, guest, peer, join, host->callers[peer].ip);
    host->totals.resumes++;
    show_in(host, peer, room, guest, "came back to");
    return true;
}

static GameRoom *open_for(Host *host, Peer peer, const Join *join, FarewellCause *cause)
{
    bool coded = room_code_parse(join->room, &(RoomCode){""});
    if (coded)
        limits_note_wrong_guess(host, peer);
    if (join->returning ? join->may_reopen : !coded)
        return rooms_open(host, join, cause);
    *cause = join->returning ? FAREWELL_ROOM_GONE : FAREWELL_NO_SUCH_CODE;
    return NULL;
}

// A friend who came first and is rehearsing must not cost the hero her saved show.
static FarewellCause make_way_for(Host *host, GameRoom *room, const Join *join)
{
    bool as_hero = join->seat != WISH_UNDERSTUDY && join->seat != WISH_AUDIENCE;
    if (as_hero && !room->had_hero && !host->options.keeps_players_time &&
        (join->opening.resumed || join->may_reopen))
        return rooms_open_afresh(host, room, join);
    return join->may_reopen && join->show != room->show ? FAREWELL_ROOM_REUSED : FAREWELL_NONE;
}

static FarewellCause try_to_admit(Host *host, Peer peer, const Join *join)
{
    if (join->content_hash != host->options.content->hash)
        return FAREWELL_OTHER_CONTENT;
    if (join->opening.dev && !host->options.in_players_game)
        return FAREWELL_NO_DEV;
    FarewellCause cause = limits_check_guest(host, peer);
    if (cause != FAREWELL_NONE)
        return cause;
    uint32_t ip = host->callers[peer].ip;
    GameRoom *room = join->unlisted ? NULL : rooms_find(host, join->room);
    if (room)
        cause = game_room_refusal(room, join, ip);
    if (!room)
        room = open_for(host, peer, join, &cause);
    else if (cause == FAREWELL_NONE)
        cause = make_way_for(host, room, join);
    if (!room || cause != FAREWELL_NONE)
        return cause;
    host->totals.joins++;
    show_in(host, peer, room, game_room_admit(room, peer, join, ip, host->options.keeps_players_time),
            "joined");
    return FAREWELL_NONE;
}

// Rounded up, and with the wait for the sweep that frees it, so that whoever waits so long gets in.
static int32_t seconds_held(const Host *host, const Join *join)
{
    Micros until = game_room_held_until(rooms_find(host, join->room), join->seat);
    return max_i32((int32_t)((until + SWEEP_EVERY - host->now) / SECONDS(1)) + 1, 1);
}

void admission_admit(Host *host, Peer peer, const Join *join)
{
    FarewellCause cause = try_to_admit(host, peer, join);
    if (cause == FAREWELL_SEAT_HELD)
        say_farewell(host, peer, (Farewell){FAREWELL_SEAT_HELD, seconds_held(host, join)});
    else if (cause != FAREWELL_NONE)
        admission_show_out(host, peer, cause);
}

static void release(Host *host, GameRoom *room, Guest *guest)
{
    host_note(host, "room %s no longer holds a place for %s", log_quoted(room->name).text,
              log_quoted(game_room_identity(room, guest)->name).text);
    game_room_dismiss(room, guest);
}

void admission_manage(Host *host, Peer peer, Manage manage)
{
    GameRoom *room = host->callers[peer].room;
    // It may have been in charge when it asked.
    if (room->in_charge != host->callers[peer].guest)
        return;
    if (manage >= MANAGE_LOCK) {
        game_room_lock(room, manage == MANAGE_LOCK);
        host_note(host, "room %s %s", log_quoted(room->name).text, room->locked ? "locked" : "unlocked");
        return;
    }
    for (Guest *guest = room->guests; guest < room->guests + GUEST_CAP; guest++) {
        bool meant = manage == MANAGE_REMOVE_AUDIENCE ? game_room_seats_held(room, guest) == 0
                                                      : game_room_player(room, (Role)manage) == guest;
        if (!meant || !guest_has_place(guest) || guest == room->in_charge)
            continue;
        game_room_ban(room, guest);
        if (guest->here)
            admission_show_out(host, guest->peer, FAREWELL_REMOVED);
        else
            release(host, room, guest);
    }
}

void admission_release_held(Host *host, Micros moment)
{
    for (int32_t place = 0; place < host->options.max_rooms; place++) {
        GameRoom *room = host->rooms[place];
        if (!room || room->away_count == 0)
            continue;
        for (Guest *guest = room->guests; guest < room->guests + GUEST_CAP; guest++) {
            if (guest->away && game_room_identity(room, guest)->held_until < moment)
                release(host, room, guest);
        }
        rooms_close_if_empty(host, room);
    }
}
