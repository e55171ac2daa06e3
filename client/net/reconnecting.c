// Noticing a dropped line, and getting the seat back.
#include "client/net/state.h"

#include "base/translation.h"

#include <string.h>

// A router that has given the client another port looks just like a cut line, and only a new connection cures
// it.
#define DROPPED_SILENCE MILLISECONDS(2500)
#define TRY_PATIENCE SECONDS(2)
#define JOIN_PATIENCE SECONDS(JOIN_TIMEOUT_SECONDS)

// So that no server can keep a join going round for ever.
enum { FRESH_START_LIMIT = 3 };

static void note_chalk_mark(NetClient *client, const Tableau *newest)
{
    const MatchState *match = &newest->match;
    Rules rules = playlist_rules(&client->programme, match->act);
    RoomSetup setup = {
        .second_house = newest->run.second_house != 0, .dev = client->join.setup.dev, .resumed = true};
    save_state_capture(newest, &setup.bookmark);
    SavedCondition *condition = &setup.bookmark.condition;
    *condition = (SavedCondition){.card = max_i32(newest->tansy.card, 0),
                                  .weapon = newest->tansy.weapon,
                                  .cues_gained = newest->glove.cues - rules.tuning->glove.first_cues};
    for (int32_t seat = 0; seat < SEAT_COUNT && newest->tick == 0; seat++)
        condition->picks[seat_role(match, seat)] = match->seats[seat].picks_left;
    if (!save_state_is_valid(&rules, &setup.bookmark))
        return;
    client->join.setup = setup;
    client->join.stage = stage_id(rules.level);
}

static void keep_ticket(NetClient *client)
{
    Role role = prediction_role(&client->prediction);
    if (!client->wants_ticket_kept || role == ROLE_AUDIENCE)
        return;
    client->wants_ticket_kept = false;
    ticket_file_delete(&client->kept); // it may have been for the other seat
    const char *code = client->company.code.text;
    ticket_file_store(&client->kept, client->server.text, code[0] ? code : client->join.room, role,
                      &client->join.ticket);
}

void play_prepare_way_back(NetClient *client, const Tableau *newest)
{
    keep_ticket(client);
    const MatchState *match = &newest->match;
    if (match->save_count != client->bookmarks && match->act != ACT_REHEARSAL && !match->double_bill)
        note_chalk_mark(client, newest);
    client->bookmarks = match->save_count;
}

static void prepare_return(NetClient *client)
{
    Join *join = &client->join;
    const MatchState *match = &snapshot_buffer_newest(&client->timeline)->match;
    const RoomCode *code = &client->company.code;
    Role role = prediction_role(&client->prediction);
    join->returning = true;
    join->unlisted = false;
    if (code->text[0])
        memcpy(join->room, code->text, sizeof code->text);
    if (join->seat != SEAT_CHOICE_BOTH)
        join->seat = (SeatChoice)role;
    join->may_reopen = role == ROLE_HERO && match->phase != PHASE_ENDING;
    // A double bill has no chalk marks, and so begins again.
    if (match->double_bill && match->act != ACT_REHEARSAL) {
        join->setup = (RoomSetup){
            .double_bill = true, .second_house = join->setup.second_house, .dev = join->setup.dev};
        join->stage = stage_id(client->programme.acts[match->act]);
    }
}

static void dial_again(NetClient *client)
{
    play_disconnect(client);
    Error ignored;
    client->connection.link = call_seal(client->dialer.dial(client->dialer.context, &ignored), &ignored);
}

bool play_come_again(NetClient *client, int32_t cause)
{
    if (client->state != NET_CLIENT_JOINING || !client->dialer.dial ||
        client->fresh_starts == FRESH_START_LIMIT)
        return false;
    if (cause == DISCONNECT_ROOM_GONE && client->kept.lock) {
        ticket_file_delete(&client->kept);
        client->join.returning = false;
    } else if (cause == DISCONNECT_ROOM_RESTARTED) {
        client->join.returning = true;
    } else if (cause != DISCONNECT_TIMED_OUT) {
        return false;
    }
    client->fresh_starts++;
    dial_again(client);
    return true;
}

bool play_lose_line(NetClient *client)
{
    if (!client->dialer.dial || client->state == NET_CLIENT_JOINING)
        return false;
    bool first_try = client->state == NET_CLIENT_PLAYING;
    if (first_try) {
        client->state = NET_CLIENT_RECONNECTING;
        client->away = client->connection.silence;
        client->last_try = (JoinError){0};
        client->gauge.figures.bad = true;
        prepare_return(client);
    }
    play_disconnect(client);
    // The first try is made at once, and any other after a rest.
    client->connection.silence = first_try ? TRY_PATIENCE : TRY_PATIENCE / 2;
    return true;
}

static void give_up(NetClient *client, int32_t seconds)
{
    JoinError join_error = {.kind = JOIN_ERROR_CONNECTION_LOST};
    error_set(&join_error.message,
              TR("Disconnected from %s: the server is gone (nothing heard for %d seconds)."),
              client->server.text, seconds);
    play_fail(client, client->last_try.message.text[0] ? client->last_try : join_error);
}

static void try_again(NetClient *client, Micros gap)
{
    client->away += gap;
    if (client->away >= SECONDS(SEAT_HOLD_SECONDS)) {
        ticket_file_delete(&client->kept);
        give_up(client, SEAT_HOLD_SECONDS);
    } else if (client->connection.silence >= (client->connection.opened ? JOIN_PATIENCE : TRY_PATIENCE)) {
        dial_again(client);
    }
}

void play_check_line(NetClient *client, Micros gap)
{
    Micros silence = client->connection.silence;
    if (client->state == NET_CLIENT_JOINING && silence >= JOIN_PATIENCE)
        play_fail(client, join_error_no_answer(client->server.text));
    if (client->state == NET_CLIENT_PLAYING && silence >= DROPPED_SILENCE && !play_lose_line(client) &&
        silence >= JOIN_PATIENCE)
        give_up(client, JOIN_TIMEOUT_SECONDS);
    if (client->state == NET_CLIENT_RECONNECTING)
        try_again(client, gap);
}

int32_t net_client_reconnect_seconds_left(const NetClient *client)
{
    return max_i32(SEAT_HOLD_SECONDS - (int32_t)(client->away / SECONDS(1)), 0);
}
