#include "client/net/server_query.h"

#include "base/translation.h"
#include "client/net/connector.h"

#include <stdlib.h>

struct ServerQuery {
    Connector connector;
    ServerQueryState state;
    Micros round_trip;
    Listing listing;
    JoinError error;
};

ServerQuery *server_query_begin(const char *address, Dialer dialer, const ServerTrust *trust, Error *error)
{
    ServerQuery *query = calloc(1, sizeof *query);
    if (!query)
        error_set(error, TR("out of memory"));
    else if (connector_open(&query->connector, address, dialer, trust, error))
        return query;
    free(query);
    return NULL;
}

void server_query_end(ServerQuery *query)
{
    if (query)
        connector_close(&query->connector);
    free(query);
}

static void fail(ServerQuery *query, JoinError error)
{
    query->state = SERVER_QUERY_FAILED;
    query->error = error;
}

static void retry(ServerQuery *query)
{
    if (!connector_retry(&query->connector, &query->error))
        query->state = SERVER_QUERY_FAILED;
}

static void send_request(ServerQuery *query)
{
    Connector *connector = &query->connector;
    query->round_trip = connector->since_progress / 2; // one to connect, and one for the handshake
    query->listing = (Listing){0};
    connector_on_progress(connector);
    PasswordProof proof = connector_password_proof(connector);
    Packet packet;
    list_request_write(&packet, &proof);
    connector_send(connector, &packet, RELIABLE);
}

static void read_listing(ServerQuery *query, int kind, BitReader *in)
{
    // Either measurement may include a resend or a wait, so the smaller is the better.
    if (query->connector.since_progress < query->round_trip)
        query->round_trip = query->connector.since_progress;
    bool last = false;
    if (kind != SERVER_LISTING || !listing_read(in, &query->listing, &last))
        fail(query, join_error_malformed(&query->connector.address));
    else if (last)
        query->state = SERVER_QUERY_ANSWERED;
}

// The server disconnects as soon as it has sent the list, so DISCONNECT_LEFT here means that the list was
// lost.
static void on_disconnect(ServerQuery *query, Disconnect disconnect)
{
    int32_t cause = disconnect.cause;
    if (cause == DISCONNECT_NONE || cause == DISCONNECT_TIMED_OUT || cause == DISCONNECT_LEFT)
        retry(query);
    else
        fail(query, join_error_from_disconnect(&query->connector.address, disconnect, "", false));
}

static void on_event(ServerQuery *query, ConnectorEvent *event)
{
    switch (event->kind) {
    case CONNECTOR_READY:
        send_request(query);
        break;
    case CONNECTOR_MESSAGE:
        read_listing(query, event->message, &event->body);
        break;
    case CONNECTOR_DISCONNECTED:
        on_disconnect(query, event->disconnect);
        break;
    case CONNECTOR_FAILED:
        fail(query, event->error);
        break;
    }
}

ServerQueryState server_query_update(ServerQuery *query, Micros now)
{
    Connector *connector = &query->connector;
    connector_receive(connector, now);
    for (ConnectorEvent event; query->state == SERVER_QUERY_BUSY && connector_next(connector, &event);)
        on_event(query, &event);
    if (query->state == SERVER_QUERY_BUSY && connector_timed_out(connector))
        retry(query);
    return query->state;
}

const Listing *server_query_listing(const ServerQuery *query)
{
    return &query->listing;
}

int32_t server_query_rtt_ms(const ServerQuery *query)
{
    return (int32_t)(query->round_trip / MILLISECONDS(1));
}

const JoinError *server_query_error(const ServerQuery *query)
{
    return &query->error;
}
