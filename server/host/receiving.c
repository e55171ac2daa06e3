// Reads what clients send, and hands each message on.
#include "host/state.h"

#include "net/ip.h"
#include "net/seal.h"

#include <sodium.h>

// In packets of a client's allowance. These make the server send to the whole room, and write to its log.
enum { REQUEST_COST = 60 };

static FarewellCause password_refusal(Host *host, Peer peer, const PasswordProof *proof)
{
    if (!host_wants_password(host))
        return FAREWELL_NONE;
    if (!proof->given)
        return FAREWELL_NEEDS_PASSWORD;
    uint8_t right[PROOF_SIZE];
    seal_prove(host->link, peer, host->options.password, right);
    if (sodium_memcmp(right, proof->bytes, PROOF_SIZE) == 0)
        return FAREWELL_NONE;
    limits_note_wrong_guess(host, peer);
    return FAREWELL_WRONG_PASSWORD;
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
    FarewellCause cause = password_refusal(host, peer, &join->proof);
    if (request->inquires && cause != FAREWELL_WRONG_PASSWORD) {
        listing_answer_inquiry(host, peer, cause != FAREWELL_NONE);
        host_note(host, "client %d asked what is on, from %s", peer, ip_text(host->callers[peer].ip).text);
        cause = FAREWELL_ASKED;
    }
    if (cause == FAREWELL_NONE)
        admission_admit(host, peer, join);
    else
        admission_show_out(host, peer, cause);
}

// The hear functions are false if the packet is malformed, or has no place at this point.
static bool hear_stranger(Host *host, Peer peer, int kind, Reader *in)
{
    Request request = {.peer = peer, .since = host->now, .inquires = kind == CLIENT_INQUIRE};
    bool read = request.inquires ? inquire_read(in, &request.join.proof)
                                 : kind == CLIENT_JOIN && join_read(in, &request.join);
    if (!read || host->callers[peer].parked)
        return false;
    if (!admission_resume(host, peer, &request.join))
        receiving_answer(host, &request);
    return true;
}

static bool hear_inputs(const Caller *caller, Reader *in)
{
    Inputs inputs;
    if (!inputs_read(in, game_room_clock(caller->room), &inputs))
        return false;
    game_room_hear(caller->room, caller->guest, &inputs);
    return true;
}

static bool hear_ask_seat(Host *host, Peer peer, Reader *in)
{
    const Caller *caller = &host->callers[peer];
    Role role = ROLE_HERO;
    if (!ask_seat_read(in, &role))
        return false;
    int32_t held = game_room_seats_held(caller->room, caller->guest);
    game_room_offer_seat(caller->room, caller->guest, role);
    if (game_room_seats_held(caller->room, caller->guest) > held) {
        admission_count_players(host, 1);
        host_note(host, "client %d took a seat as the %s", peer, ROLE_NAMES[role]);
    } else if (role == ROLE_UNDERSTUDY && game_room_change_parts(caller->room, caller->guest)) {
        host_note(host, "client %d changed parts with the understudy", peer);
    }
    return true;
}

static bool hear_guest(Host *host, Peer peer, int kind, Reader *in)
{
    Manage manage = MANAGE_LOCK;
    int32_t act = 0;
    switch (kind) {
    case CLIENT_INPUTS:
        return hear_inputs(&host->callers[peer], in);
    case CLIENT_ASK_SEAT:
        return hear_ask_seat(host, peer, in);
    case CLIENT_FETCH:
        return fetch_read(in, &act) && fetching_send_stage(host, peer, act);
    case CLIENT_MANAGE:
        if (!manage_read(in, &manage))
            return false;
        admission_manage(host, peer, manage);
        return true;
    default:
        return false;
    }
}

static void hear_packet(Host *host, Peer peer, Reader *in)
{
    int kind = packet_kind(in);
    host->callers[peer].heard_at = host->now;
    if (!limits_allow_packet(host, peer, kind == CLIENT_ASK_SEAT || kind == CLIENT_MANAGE ? REQUEST_COST : 1))
        admission_show_out(host, peer, FAREWELL_TOO_FAST);
    else if (kind == CLIENT_LEAVE && reader_finished(in))
        admission_show_out(host, peer, FAREWELL_ASKED);
    else if (!(host->callers[peer].room ? hear_guest : hear_stranger)(host, peer, kind, in))
        admission_show_out(host, peer, FAREWELL_MALFORMED);
}

void receiving_hear(Host *host, const LinkEvent *event)
{
    Caller *caller = &host->callers[event->peer];
    Reader in = reader_on(event->bytes, event->size);
    if (caller->connected && event->kind == LINK_PACKET)
        hear_packet(host, event->peer, &in);
    else if (caller->connected)
        admission_note_gone(host, event->peer, event->reason);
    if (event->kind != LINK_OPENED)
        return;
    *caller = (Caller){.connected = true, .ip = event->ip, .heard_at = host->now};
    host->caller_count++;
    FarewellCause cause = limits_check_caller(host, event->peer);
    if (cause != FAREWELL_NONE)
        admission_show_out(host, event->peer, cause);
}
