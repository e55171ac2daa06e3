#include "client/net/server_query.h"

#include "base/translation.h"
#include "client/net/connector.h"
#include "net/secure_link.h"
#include "udp/dial.h"

#include <stdio.h>
#include <stdlib.h>

struct ServerQuery {
    Link *link;
    ServerName server;
    ServerTrust trust;
    ServerQueryState state;
    bool begun, opened;
    Micros now, silence, round_trip;
    JoinError setback;
    Listing listing;
};

ServerQuery *server_query_begin_over(Link *link, const char *server_name, const ServerTrust *trust,
                                     Error *error)
{
    link = call_seal(link, error);
    ServerQuery *query = link ? calloc(1, sizeof *query) : NULL;
    if (query) {
        query->link = link;
        query->trust = *trust;
        snprintf(query->server.text, sizeof query->server.text, "%s", server_name);
    } else if (link) {
        link->destroy(link);
        error_set(error, TR("out of memory"));
    }
    return query;
}

ServerQuery *server_query_begin(const char *address, const ServerTrust *trust, Error *error)
{
    Address server;
    if (!address_parse(address, &server, error))
        return NULL;
    return server_query_begin_over(dial(&server, error), call_name(&server).text, trust, error);
}

void server_query_end(ServerQuery *query)
{
    if (query)
        query->link->destroy(query->link);
    free(query);
}

static void fail(ServerQuery *query, JoinError join_error)
{
    query->state = SERVER_QUERY_FAILED;
    query->setback = join_error;
}

static void ask(ServerQuery *query)
{
    Fingerprint key = secure_link_server_key(query->link);
    if (!server_trust_check(&query->trust, query->server.text, &key, &query->setback)) {
        query->state = SERVER_QUERY_FAILED;
        return;
    }
    query->opened = true;
    query->round_trip = query->silence / 2; // connecting, and the handshake
    query->silence = 0;
    PasswordProof proof = call_proof(query->link, &query->trust);
    Packet packet;
    list_request_write(&packet, &proof);
    packet_send(&packet, query->link, 0, RELIABLE);
    query->link->flush(query->link);
}

static void hear_packet(ServerQuery *query, BitReader *in)
{
    int kind = packet_kind(in);
    Disconnect disconnect;
    bool last = false;
    if (kind == SERVER_DISCONNECT && disconnect_read(in, &disconnect))
        fail(query, join_error_from_disconnect(query->server.text, disconnect, "", false));
    else if (kind != SERVER_LISTING || !query->opened || !listing_read(in, &query->listing, &last))
        fail(query, join_error_malformed(query->server.text));
    else if (last)
        query->state = SERVER_QUERY_ANSWERED;
    // Either measure may include a packet that was sent again, or a wait.
    if (query->silence < query->round_trip)
        query->round_trip = query->silence;
}

static void hear_event(ServerQuery *query, const LinkEvent *event)
{
    BitReader in = reader_on(event->bytes, event->size);
    if (event->kind == LINK_OPENED)
        ask(query);
    else if (event->kind == LINK_PACKET)
        hear_packet(query, &in);
    else if (event->kind == LINK_CLOSED)
        fail(query, join_error_from_disconnect(query->server.text, call_hung_up(event), "", false));
    else
        fail(query, join_error_no_such_host(query->server.text));
}

ServerQueryState server_query_update(ServerQuery *query, Micros now)
{
    Micros gap = query->begun ? now - query->now : 0;
    query->begun = true;
    query->now = now;
    query->silence += gap < LISTENING_GAP ? gap : LISTENING_GAP;
    query->link->receive(query->link);
    for (LinkEvent event; query->link->next(query->link, &event);) {
        if (query->state == SERVER_QUERY_BUSY)
            hear_event(query, &event);
    }
    if (query->state == SERVER_QUERY_BUSY && query->silence >= SECONDS(JOIN_TIMEOUT_SECONDS))
        fail(query, join_error_no_answer(query->server.text));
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
    return &query->setback;
}
