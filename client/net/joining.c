// Making a NetClient, and asking for a seat.
#include "client/net/state.h"

#include "base/translation.h"
#include "content/stage_name.h"
#include "net/secure_link.h"
#include "udp/dial.h"

#include <stdlib.h>
#include <string.h>

static bool copy_label(char *label, size_t size, const char *text, const char *what, Error *error)
{
    if (strlen(text) >= size)
        return error_set(error, TR("%s is longer than %d bytes"), what, (int)size - 1);
    if (!display_name_is_valid(text))
        return error_set(error, TR("%s must be UTF-8 text with no control characters"), what);
    memcpy(label, text, strlen(text) + 1);
    return true;
}

static bool prepare(NetClient *client, const JoinOptions *request, Error *error)
{
    Join *join = &client->join;
    *join = (Join){.content_hash = client->content->hash,
                   .ticket = ticket_make(),
                   .seat = request->seat,
                   .wants_journal = request->record_path != NULL,
                   .setup = request->setup,
                   .unlisted = request->unlisted};
    client->record_if_able = request->record_optional;
    if (request->record_path)
        client->record_path = path_format("%s", request->record_path);
    if (request->setup.stage)
        join->stage = stage_id(request->setup.stage);
    else if (request->stage_name)
        memcpy(join->stage.name, stage_name_shorten(request->stage_name).text, NAME_SIZE);
    const char *room = request->room && *request->room ? request->room : "main";
    return copy_label(join->room, DISPLAY_NAME_SIZE, room, TR("The room's name"), error) &&
           copy_label(join->name, DISPLAY_NAME_SIZE, request->name ? request->name : "",
                      TR("The player's name"), error) &&
           (!request->record_path || request->record_optional ||
            replay_writer_check_path(request->record_path, error));
}

static void take_up_ticket(NetClient *client)
{
    Join *join = &client->join;
    client->wants_ticket_kept = true;
    join->returning = !join->unlisted && ticket_file_claim(&client->kept, client->server.text, join->room,
                                                           join->seat, &join->ticket);
}

NetClient *net_client_join_over(const Content *content, Link *link, const char *server_name,
                                const JoinOptions *request, Error *error)
{
    link = call_seal(link, error);
    if (!link)
        return NULL;
    NetClient *client = calloc(1, sizeof *client);
    if (client) {
        client->content = content;
        client->connection.link = link;
        client->trust = request->trust;
        snprintf(client->server.text, sizeof client->server.text, "%s", server_name);
        client->prediction.playlist = &client->programme;
        client->prediction.snapshots = &client->timeline;
        schema_build(&client->schema, NULL);
        if (prepare(client, request, error))
            return client;
    } else {
        error_set(error, TR("out of memory"));
    }
    link->destroy(link);
    free(client);
    return NULL;
}

NetClient *net_client_join_through(const Content *content, Dialer dialer, const char *server_name,
                                   const JoinOptions *request, Error *error)
{
    NetClient *client =
        net_client_join_over(content, dialer.dial(dialer.context, error), server_name, request, error);
    if (!client)
        return NULL;
    client->dialer = dialer;
    if (request->stores_ticket)
        take_up_ticket(client);
    return client;
}

static Link *dial_address(void *address, Error *error)
{
    return dial(address, error);
}

NetClient *net_client_join(const Content *content, const char *address, const JoinOptions *request,
                           Error *error)
{
    Address server;
    if (!address_parse(address, &server, error))
        return NULL;
    NetClient *client = net_client_join_through(content, (Dialer){dial_address, &server},
                                                call_name(&server).text, request, error);
    if (client) {
        client->address = server;
        client->dialer.context = &client->address;
    }
    return client;
}

bool net_client_has_ticket(const char *address, const char *room)
{
    Address server;
    TicketFile kept = {0};
    bool found =
        address_parse(address, &server, &(Error){""}) &&
        ticket_file_claim(&kept, call_name(&server).text, room, SEAT_CHOICE_FIRST_FREE, &(Ticket){0});
    ticket_file_release(&kept);
    return found;
}

// On coming back, only the key of the first connection will do, whatever has been pinned since.
static bool trusts_server(const NetClient *client, const Fingerprint *key, JoinError *refusal)
{
    if (!client->server_key.text[0])
        return server_trust_check(&client->trust, client->server.text, key, refusal);
    *refusal = join_error_key_changed(client->server.text, &client->server_key, key);
    return fingerprint_matches(key, client->server_key.text);
}

void play_hear_opening(NetClient *client)
{
    ConnectionAttempt *connection = &client->connection;
    Fingerprint key = secure_link_server_key(connection->link);
    JoinError refusal;
    if (!trusts_server(client, &key, &refusal)) {
        connection->link->disconnect(connection->link, 0, DISCONNECT_NONE);
        connection->link->flush(connection->link);
        play_fail(client, refusal);
        return;
    }
    client->server_key = key;
    connection->opened = true;
    connection->asked_at = client->now;
    connection->silence = 0;
    client->join.proof = call_proof(connection->link, &client->trust);
    Packet packet;
    join_write(&packet, &client->join);
    play_send_certain(client, &packet);
}
