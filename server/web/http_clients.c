#include "web/http_clients.h"

#include "base/tcp.h"

#include <assert.h>

int32_t http_clients_count_from(const HttpClients *clients, HttpClientKind kind, PeerAddress address)
{
    int32_t count = 0;
    for (const HttpClient *each = clients->clients; each < clients->clients + HTTP_CLIENT_PLACES; each++)
        count += each->kind == kind && peer_address_same_origin(each->address, address);
    return count;
}

void http_clients_set_kind(HttpClients *clients, HttpClient *client, HttpClientKind kind)
{
    clients->stats->counts[WEB_HTTP_CONNECTIONS] +=
        (kind == HTTP_CLIENT_PLAIN) - (client->kind == HTTP_CLIENT_PLAIN);
    client->kind = kind;
}

// The library then finds the connection ended, and closes it.
static void cut_off(HttpClients *clients, HttpClient *client)
{
    tcp_shut_down(client->socket);
    http_clients_set_kind(clients, client, HTTP_CLIENT_CUT_OFF);
}

// Of that origin's, the one that is nearest its deadline, so that idle clients go before downloads.
static HttpClient *one_of_the_largest_origin(HttpClients *clients)
{
    HttpClient *chosen = NULL;
    int32_t most = 0;
    for (HttpClient *each = clients->clients; each < clients->clients + HTTP_CLIENT_PLACES; each++) {
        if (each->kind != HTTP_CLIENT_PLAIN)
            continue;
        int32_t count = http_clients_count_from(clients, HTTP_CLIENT_PLAIN, each->address);
        if (!chosen || count > most || (count == most && each->deadline < chosen->deadline)) {
            chosen = each;
            most = count;
        }
    }
    return chosen;
}

HttpClient *http_clients_add(HttpClients *clients, Socket socket, PeerAddress address, Micros now)
{
    if (clients->stats->counts[WEB_HTTP_CONNECTIONS] >= HTTP_CONNECTION_CAP) {
        cut_off(clients, one_of_the_largest_origin(clients));
        clients->stats->counts[WEB_CONNECTIONS_DROPPED]++;
    }
    HttpClient *client = clients->clients;
    while (client < clients->clients + HTTP_CLIENT_PLACES && client->kind != HTTP_CLIENT_NONE)
        client++;
    assert(client < clients->clients + HTTP_CLIENT_PLACES);
    *client = (HttpClient){.socket = socket, .address = address};
    http_clients_set_kind(clients, client, HTTP_CLIENT_PLAIN);
    http_client_allow(client, 0, now);
    return client;
}

void http_client_allow(HttpClient *client, size_t bytes, Micros now)
{
    client->deadline = now + SECONDS(HTTP_REQUEST_SECONDS + (int64_t)bytes / HTTP_SLOWEST_BYTES_PER_SECOND);
}

void http_clients_cut_off_late(HttpClients *clients, Micros now)
{
    for (HttpClient *each = clients->clients; each < clients->clients + HTTP_CLIENT_PLACES; each++)
        if (each->kind == HTTP_CLIENT_PLAIN && now >= each->deadline)
            cut_off(clients, each);
}
