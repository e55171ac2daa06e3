// How a NetClient ends: by the server's word, by a failure, or because the player leaves.
#include "client/net/state.h"

#include <stdlib.h>

#define GOODBYE_PATIENCE SECONDS(1)
#define GOODBYE_STEP MILLISECONDS(5)
// After more, a goodbye may well not arrive, and the seat would then be held.
#define LIVE_LINE_SILENCE MILLISECONDS(250)

void play_hear_parting(NetClient *client, Disconnect disconnect, bool sealed)
{
    client->connection.opened = false;
    int32_t cause = disconnect.cause;
    if (play_come_again(client, cause))
        return;
    JoinError join_error = join_error_from_disconnect(client->server.text, disconnect,
                                                      client->join.stage.name, client->timeline.count > 0);
    // What is not sealed ends a show only if it says that there is nothing to come back to.
    bool passing = sealed ? cause == DISCONNECT_ROOM_RESTARTED || cause == DISCONNECT_ROOM_GONE ||
                                cause == DISCONNECT_TOO_MANY_GUESSES || cause == DISCONNECT_TAMPERED
                          : cause != DISCONNECT_CLOSING && cause != DISCONNECT_VERSION_MISMATCH;
    if (sealed && !passing)
        ticket_file_delete(&client->kept);
    if (!passing || !play_lose_line(client))
        play_fail(client, join_error);
    else if (cause > DISCONNECT_NONE && cause < DISCONNECT_COUNT && cause != DISCONNECT_ROOM_RESTARTED)
        client->last_try = join_error;
}

static void hang_up_for_good(NetClient *client)
{
    ConnectionAttempt *connection = &client->connection;
    if (!connection->opened)
        return;
    connection->opened = false;
    if (connection->silence < LIVE_LINE_SILENCE)
        ticket_file_delete(&client->kept);
    connection->link->disconnect(connection->link, 0, ticket_disconnect_reason(&client->join.ticket));
    connection->link->flush(connection->link);
}

void play_fail(NetClient *client, JoinError join_error)
{
    if (client->state == NET_CLIENT_FAILED)
        return;
    client->state = NET_CLIENT_FAILED;
    client->setback = join_error;
    hang_up_for_good(client);
}

// The server answers a goodbye with the last of the journal.
static void say_goodbye(NetClient *client)
{
    Packet packet;
    leave_write(&packet);
    play_send_certain(client, &packet);
    client->dialer = (Dialer){0};
    Link *link = client->connection.link;
    for (Micros waited = 0; client->recorder && waited < GOODBYE_PATIENCE; waited += GOODBYE_STEP) {
        play_receive(client);
        if (client->state == NET_CLIENT_FAILED)
            break;
        link_wait(link, GOODBYE_STEP);
    }
    hang_up_for_good(client);
}

void play_disconnect(NetClient *client)
{
    if (client->connection.link)
        client->connection.link->destroy(client->connection.link);
    compressed_stage_free(&client->connection.bundle);
    client->connection = (ConnectionAttempt){0};
}

bool net_client_leave(NetClient *client, Error *error)
{
    if (!client)
        return true;
    if (client->connection.opened)
        say_goodbye(client);
    play_disconnect(client);
    ticket_file_release(&client->kept);
    play_close_replay(client);
    bool written = !client->record_fault.text[0];
    if (!written)
        *error = client->record_fault;
    content_destroy(client->fetched);
    free(client);
    return written;
}
