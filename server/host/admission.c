#include "host/admission.h"

#include "host/server_log.h"
#include "net/secure_link.h"

#include <sodium.h>

static bool names_room_by_code(const Join *join)
{
    return room_code_parse(join->room, &(RoomCode){""});
}

// False if no room has a member with the join's ticket.
static bool try_to_resume(Admission *admission, const FirstRequest *request)
{
    const Join *join = &request->join;
    // A ticket outlives its program, which may have been started again with other tuning.
    if (request->wants_listing || admission->options->lockstep ||
        join->content_hash != admission->options->content->hash)
        return false;
    // A client whose connection broke while it was joining may not know that it was let in, and so may not
    // say that it is returning, or know its unlisted room's code.
    GameRoom *room = join->unlisted ? rooms_find_by_ticket(admission->rooms, &join->ticket)
                                    : rooms_find(admission->rooms, join->room);
    Member *member = room ? game_room_ticket_holder(room, &join->ticket) : NULL;
    if (!member)
        return false;
    if (member->connected)
        connections_disconnect(admission->connections, member->peer, DISCONNECT_REPLACED);
    game_room_readmit(room, member, request->peer, join, request->address);
    admission->resumes++;
    connections_enter_room(admission->connections, request->peer, room, member, "came back to");
    return true;
}

// For a join that matches no room. NULL comes with the cause.
static GameRoom *open_room(Admission *admission, const FirstRequest *request, BroughtStage *brought,
                           Micros now, DisconnectCause *cause)
{
    const Join *join = &request->join;
    bool by_code = names_room_by_code(join);
    if (by_code)
        guess_limiter_count_wrong(admission->guesses, request->address, now);
    if (join->returning ? join->may_reopen : !by_code)
        return rooms_open(admission->rooms, join, brought, now, cause);
    *cause = join->returning ? DISCONNECT_ROOM_GONE : DISCONNECT_NO_SUCH_CODE;
    return NULL;
}

static DisconnectCause restart_room(Admission *admission, GameRoom *room, const Join *join)
{
    DisconnectCause cause = rooms_check_setup(room, join);
    if (cause != DISCONNECT_NONE)
        return cause;
    // Making them reconnect keeps the two shows' packets apart. Their seats are held meanwhile.
    for (const Member *member = room->members; member < room->members + MEMBER_CAP; member++) {
        if (member->connected)
            connections_disconnect(admission->connections, member->peer, DISCONNECT_ROOM_RESTARTED);
    }
    rooms_restart(admission->rooms, room, join);
    return DISCONNECT_NONE;
}

// A player who names a stage of their own puts it forward in the lobby that they find.
static bool proposes_stage(const GameRoom *room, const Join *join)
{
    return room->in_lobby && join->stage.edition && !join->returning && join->seat != SEAT_CHOICE_AUDIENCE &&
           join->stage.hash != room->lobby.choice.stage.id.hash;
}

// Makes an open room ready for the join, or gives the cause of refusing it.
static DisconnectCause prepare_room(Admission *admission, GameRoom *room, const FirstRequest *request,
                                    BroughtStage *brought)
{
    const Join *join = &request->join;
    DisconnectCause cause = game_room_refusal(room, join, request->address);
    if (cause == DISCONNECT_NONE && brought)
        game_room_add_brought_stage(room, brought);
    if (cause == DISCONNECT_NONE && proposes_stage(room, join))
        return rooms_check_setup(room, join);
    if (cause != DISCONNECT_NONE || room->in_lobby || (join->returning && join->in_lobby))
        return cause;
    // A friend who came first and is rehearsing must not cost the hero her saved show.
    bool as_hero = join->seat != SEAT_CHOICE_UNDERSTUDY && join->seat != SEAT_CHOICE_AUDIENCE;
    if (as_hero && !room->had_hero && !admission->options->lockstep &&
        (join->setup.resumed || join->may_reopen))
        return restart_room(admission, room, join);
    return join->may_reopen && join->show_id != room->show_id ? DISCONNECT_ROOM_REUSED : DISCONNECT_NONE;
}

static DisconnectCause try_to_join(Admission *admission, const FirstRequest *request, BroughtStage *brought,
                                   Micros now)
{
    const HostOptions *options = admission->options;
    const Join *join = &request->join;
    if (join->content_hash != options->content->hash)
        return DISCONNECT_CONTENT_MISMATCH;
    if (join->setup.dev && !options->listen_server)
        return DISCONNECT_NO_DEV;
    DisconnectCause cause = connections_check_capacity(admission->connections, request->peer);
    if (cause != DISCONNECT_NONE)
        return cause;
    GameRoom *room = join->unlisted ? NULL : rooms_find(admission->rooms, join->room);
    if (room)
        cause = prepare_room(admission, room, request, brought);
    else
        room = open_room(admission, request, brought, now, &cause);
    if (cause != DISCONNECT_NONE)
        return cause;
    Member *member = game_room_admit(room, request->peer, join, request->address, options->lockstep);
    admission->joins++;
    connections_enter_room(admission->connections, request->peer, room, member, "joined");
    if (options->motd)
        game_room_notice(room, member, options->motd);
    if (room->in_lobby && (join->setup.resumed || proposes_stage(room, join)) &&
        game_room_seats_of(room, member) > 0)
        game_room_choose(room, member, &join->stage, &join->setup);
    return DISCONNECT_NONE;
}

// Rounded up, and including the wait for the sweep that frees it, so that whoever waits that long gets in.
static int32_t seconds_until_seat_is_free(const Admission *admission, const Join *join, Micros now)
{
    Micros until = game_room_held_until(rooms_find(admission->rooms, join->room), join->seat);
    return max_i32((int32_t)((until + TIMEOUT_SWEEP_EVERY - now) / SECONDS(1)) + 1, 1);
}

static bool refuses_one_seat(DisconnectCause cause)
{
    return cause == DISCONNECT_SEAT_HELD || cause == DISCONNECT_HERO_TAKEN ||
           cause == DISCONNECT_UNDERSTUDY_TAKEN;
}

static void refuse_seat(Admission *admission, const FirstRequest *request, DisconnectCause cause, Micros now)
{
    const Join *join = &request->join;
    int32_t detail = cause == DISCONNECT_SEAT_HELD ? seconds_until_seat_is_free(admission, join, now) : 0;
    if (join->seat != SEAT_CHOICE_BOTH && game_room_open_seats(rooms_find(admission->rooms, join->room)) > 0)
        detail += OTHER_SEAT_FREE;
    connections_disconnect_with(admission->connections, request->peer,
                                (Disconnect){(int32_t)cause, detail > 0 ? detail : PROTOCOL_VERSION});
}

static DisconnectCause check_password(Admission *admission, const FirstRequest *request, Micros now)
{
    if (!host_options_have_password(admission->options))
        return DISCONNECT_NONE;
    if (!request->join.proof.given)
        return DISCONNECT_NEEDS_PASSWORD;
    uint8_t expected[PROOF_SIZE];
    secure_link_prove_password(admission->connections->link, request->peer, admission->options->password,
                               expected);
    if (sodium_memcmp(expected, request->join.proof.bytes, PROOF_SIZE) == 0)
        return DISCONNECT_NONE;
    guess_limiter_count_wrong(admission->guesses, request->address, now);
    return DISCONNECT_WRONG_PASSWORD;
}

static void send_listing(const Admission *admission, const FirstRequest *request, bool withheld)
{
    Listing listing = {.wants_password = host_options_have_password(admission->options),
                       .listen_server = admission->options->listen_server,
                       .withheld = withheld,
                       .full = !rooms_can_open(admission->rooms)};
    if (!withheld)
        rooms_list(admission->rooms, &listing);
    listing_send(&listing, admission->connections->link, request->peer);
    server_log(admission->options->log, "client %d asked what is on, from %s", request->peer,
               peer_address_text(request->address).text);
}

// `brought` is the stage that it has uploaded, which a room may take; or NULL.
static void join_or_refuse(Admission *admission, const FirstRequest *request, BroughtStage *brought,
                           Micros now)
{
    DisconnectCause cause = try_to_join(admission, request, brought, now);
    if (cause == DISCONNECT_UNKNOWN_STAGE && request->join.stage.edition && !brought)
        uploads_request(admission->uploads, request, now);
    else if (refuses_one_seat(cause))
        refuse_seat(admission, request, cause, now);
    else if (cause != DISCONNECT_NONE)
        connections_disconnect(admission->connections, request->peer, cause);
}

// Where players may not bring stages, the server's own version of one will do.
static FirstRequest without_needless_upload(const HostOptions *options, FirstRequest request)
{
    StageId any_edition = request.join.stage;
    any_edition.edition = 0;
    if (options->max_brought_rooms == 0 && request.join.stage.edition &&
        (stage_find_by_id(options->content, &any_edition) ||
         content_find(options->content, any_edition.name)))
        request.join.stage = any_edition;
    return request;
}

void admission_finish_upload(Admission *admission, FirstRequest *request, BroughtStage *stage, Micros now)
{
    request->join.stage = stage_id(stage->level);
    if (!try_to_resume(admission, request))
        join_or_refuse(admission, request, stage, now);
    brought_stage_free(stage);
}

static void answer(Admission *admission, const FirstRequest *request, Micros now)
{
    DisconnectCause cause = check_password(admission, request, now);
    if (request->wants_listing && cause != DISCONNECT_WRONG_PASSWORD) {
        send_listing(admission, request, cause == DISCONNECT_NEEDS_PASSWORD);
        cause = DISCONNECT_LEFT;
    } else if (cause == DISCONNECT_NONE) {
        FirstRequest joining = without_needless_upload(admission->options, *request);
        join_or_refuse(admission, &joining, NULL, now);
    }
    if (cause != DISCONNECT_NONE)
        connections_disconnect(admission->connections, request->peer, cause);
}

void admission_handle_request(Admission *admission, const FirstRequest *request, Micros now)
{
    if (try_to_resume(admission, request))
        return;
    // A right guess waits as long as a wrong one, or the wait itself would reveal which it was.
    bool guesses = (host_options_have_password(admission->options) && request->join.proof.given) ||
                   names_room_by_code(&request->join);
    if (!guesses || guess_limiter_allows(admission->guesses, request->address, now))
        answer(admission, request, now);
    else if (!guess_limiter_enqueue(admission->guesses, request))
        connections_disconnect(admission->connections, request->peer, DISCONNECT_TOO_MANY_GUESSES);
}

void admission_serve_waiting(Admission *admission, Micros now)
{
    for (FirstRequest request; guess_limiter_dequeue(admission->guesses, now, &request);) {
        if (guess_limiter_allows(admission->guesses, request.address, now))
            answer(admission, &request, now);
        else
            connections_disconnect(admission->connections, request.peer, DISCONNECT_TOO_MANY_GUESSES);
    }
}

// The owner stays, so the room is never left empty.
static void remove_members(Admission *admission, GameRoom *room, Role role)
{
    for (Member *member = room->members; member < room->members + MEMBER_CAP; member++) {
        bool has_role = role == ROLE_AUDIENCE ? game_room_seats_of(room, member) == 0
                                              : game_room_player(room, role) == member;
        if (!has_role || !member_exists(member) || member == room->owner)
            continue;
        game_room_ban(room, member);
        if (member->connected)
            connections_disconnect(admission->connections, member->peer, DISCONNECT_REMOVED);
        else
            rooms_release_member(admission->rooms, room, member);
    }
}

void admission_apply_room_command(Admission *admission, Peer peer, RoomCommand command)
{
    const Connection *connection = &admission->connections->by_peer[peer];
    GameRoom *room = connection->room;
    // Not an error: it may have been the owner when it sent the command.
    if (room->owner != connection->member)
        return;
    switch (command) {
    case ROOM_COMMAND_REMOVE_HERO:
        remove_members(admission, room, ROLE_HERO);
        break;
    case ROOM_COMMAND_REMOVE_UNDERSTUDY:
        remove_members(admission, room, ROLE_UNDERSTUDY);
        break;
    case ROOM_COMMAND_REMOVE_AUDIENCE:
        remove_members(admission, room, ROLE_AUDIENCE);
        break;
    case ROOM_COMMAND_LOCK:
    case ROOM_COMMAND_UNLOCK:
        game_room_lock(room, command == ROOM_COMMAND_LOCK);
        server_log(admission->options->log, "room %s %s", server_log_quote(room->name).text,
                   room->locked ? "locked" : "unlocked");
        break;
    case ROOM_COMMAND_COUNT:
        break;
    }
}
