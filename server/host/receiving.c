// Reads what clients send, and hands each message on.
#include "host/state.h"

#include "net/ip.h"
#include "net/secure_link.h"

#include <sodium.h>

// In packets of a client's allowance. These make the server send to the whole room, and write to its log.
enum { REQUEST_COST = 60 };

static DisconnectCause password_refusal(Host *host, Peer peer, const PasswordProof *proof)
{
    if (!host_wants_password(host))
        return DISCONNECT_NONE;
    if (!proof->given)
        return DISCONNECT_NEEDS_PASSWORD;
    uint8_t right[PROOF_SIZE];
    secure_link_prove_password(host->link, peer, host->options.password, right);
    if (sodium_memcmp(right, proof->bytes, PROOF_SIZE) == 0)
        return DISCONNECT_NONE;
    limits_note_wrong_guess(host, peer);
    return DISCONNECT_WRONG_PASSWORD;
}

// A right guess waits as long as a wrong one, or the wait itself would tell.
void receiving_answer(Host *host, const Request *request)
{
    Peer peer = request->peer;
    const Join *join = &request->join;
    bool guesses =
        (host_wants_password(host) && join->proof.given) || room_code_parse(join->room, &(RoomCode){""});
    if (guesses && !limits_allow_guess(host, peer)) {
        limits_park(host, request);
        return;
    }
    DisconnectCause cause = password_refusal(host, peer, &join->proof);
    if (request->inquires && cause != DISCONNECT_WRONG_PASSWORD) {
        listing_answer_inquiry(host, peer, cause != DISCONNECT_NONE);
        host_log(host, "client %d asked what is on, from %s", peer, ip_text(host->connections[peer].ip).text);
        cause = DISCONNECT_LEFT;
    }
    if (cause == DISCONNECT_NONE)
        admission_admit(host, peer, join);
    else
        admission_show_out(host, peer, cause);
}

// The hear functions are false if the packet is malformed, or has no place at this point.
static bool hear_stranger(Host *host, Peer peer, int kind, BitReader *in)
{
    Request request = {.peer = peer, .since = host->now, .inquires = kind == CLIENT_LIST_REQUEST};
    bool read = request.inquires ? list_request_read(in, &request.join.proof)
                                 : kind == CLIENT_JOIN && join_read(in, &request.join);
    if (!read || host->connections[peer].parked)
        return false;
    if (!admission_resume(host, peer, &request.join))
        receiving_answer(host, &request);
    return true;
}

static bool hear_inputs(const Connection *connection, BitReader *in)
{
    InputPacket inputs;
    if (!input_packet_read(in, game_room_clock(connection->room), &inputs))
        return false;
    game_room_receive_inputs(connection->room, connection->member, &inputs);
    return true;
}

static bool hear_ask_seat(Host *host, Peer peer, BitReader *in)
{
    const Connection *connection = &host->connections[peer];
    Role role = ROLE_HERO;
    if (!seat_request_read(in, &role))
        return false;
    int32_t held = game_room_seats_held(connection->room, connection->member);
    game_room_take_seat(connection->room, connection->member, role);
    if (game_room_seats_held(connection->room, connection->member) > held) {
        admission_count_players(host, 1);
        host_log(host, "client %d took a seat as the %s", peer, ROLE_NAMES[role]);
    } else if (role == ROLE_UNDERSTUDY && game_room_swap_roles(connection->room, connection->member)) {
        host_log(host, "client %d changed parts with the understudy", peer);
    }
    return true;
}

static bool hear_guest(Host *host, Peer peer, int kind, BitReader *in)
{
    RoomCommand command = ROOM_COMMAND_LOCK;
    int32_t act = 0;
    switch (kind) {
    case CLIENT_INPUTS:
        return hear_inputs(&host->connections[peer], in);
    case CLIENT_SEAT_REQUEST:
        return hear_ask_seat(host, peer, in);
    case CLIENT_FETCH:
        return fetch_read(in, &act) && fetching_send_stage(host, peer, act);
    case CLIENT_ROOM_COMMAND:
        if (!room_command_read(in, &command))
            return false;
        admission_manage(host, peer, command);
        return true;
    default:
        return false;
    }
}

static void hear_packet(Host *host, Peer peer, BitReader *in)
{
    int kind = packet_kind(in);
    host->connections[peer].received_at = host->now;
    if (!limits_allow_packet(host, peer,
                             kind == CLIENT_SEAT_REQUEST || kind == CLIENT_ROOM_COMMAND ? REQUEST_COST : 1))
        admission_show_out(host, peer, DISCONNECT_RATE_LIMITED);
    else if (kind == CLIENT_LEAVE && reader_finished(in))
        admission_show_out(host, peer, DISCONNECT_LEFT);
    else if (!(host->connections[peer].room ? hear_guest : hear_stranger)(host, peer, kind, in))
        admission_show_out(host, peer, DISCONNECT_MALFORMED);
}

void receiving_hear(Host *host, const LinkEvent *event)
{
    Connection *connection = &host->connections[event->peer];
    BitReader in = reader_on(event->bytes, event->size);
    if (connection->connected && event->kind == LINK_PACKET)
        hear_packet(host, event->peer, &in);
    else if (connection->connected)
        admission_note_gone(host, event->peer, event->reason);
    if (event->kind != LINK_OPENED)
        return;
    *connection = (Connection){.connected = true, .ip = event->ip, .received_at = host->now};
    host->connection_count++;
    DisconnectCause cause = limits_check_caller(host, event->peer);
    if (cause != DISCONNECT_NONE)
        admission_show_out(host, event->peer, cause);
}
