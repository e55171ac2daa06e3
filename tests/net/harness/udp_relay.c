#include "harness/udp_relay.h"

#include <arpa/inet.h>
#include <assert.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { PAYLOAD_LIMIT = 1250 - 28, DELAYED_CAP = 256, MAPPING_CAP = 16, LONGEST_WAIT_MS = 20 };

typedef struct {
    Micros due;
    bool to_server;
    int32_t mapping;
    size_t size;
    uint8_t bytes[PAYLOAD_LIMIT];
} Datagram;

// As in a router, each of the client's ports has its own socket toward the server.
typedef struct {
    struct sockaddr_in client;
    int outer;
} Mapping;

struct Relay {
    int socket;
    int32_t mappings_made; // a new one replaces the oldest
    Mapping mappings[MAPPING_CAP];
    atomic_bool rebinding;
    struct sockaddr_in server;
    NetConditions conditions;
    Random random;
    char address[32];
    size_t largest;
    int32_t delayed_count;
    Datagram delayed[DELAYED_CAP];
    atomic_bool closing;
    pthread_t thread;
};

static int socket_on_loopback(void)
{
    struct sockaddr_in own = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int made = socket(AF_INET, SOCK_DGRAM, 0);
    bool bound = bind(made, (struct sockaddr *)&own, sizeof own) == 0;
    assert(bound);
    return made;
}

static void replace_outer_socket(Mapping *mapping)
{
    int old = mapping->outer;
    mapping->outer = socket_on_loopback();
    close(old);
}

static int32_t mapping_for(Relay *relay, struct sockaddr_in client)
{
    for (int32_t i = 0; i < MAPPING_CAP; i++) {
        if (relay->mappings[i].client.sin_port == client.sin_port)
            return i;
    }
    int32_t index = relay->mappings_made++ % MAPPING_CAP;
    relay->mappings[index].client = client;
    replace_outer_socket(&relay->mappings[index]);
    return index;
}

// `mapping` is MAPPING_CAP for the socket that faces the client.
static void receive_and_delay(Relay *relay, int socket, int32_t mapping)
{
    uint8_t bytes[4096];
    struct sockaddr_in from;
    ssize_t size =
        recvfrom(socket, bytes, sizeof bytes, 0, (struct sockaddr *)&from, &(socklen_t){sizeof from});
    if (size <= 0)
        return;
    bool to_server = mapping == MAPPING_CAP;
    if (to_server)
        mapping = mapping_for(relay, from);
    if ((size_t)size > relay->largest)
        relay->largest = (size_t)size;
    int copies = size > PAYLOAD_LIMIT ? 0 : net_conditions_copies(relay->conditions, &relay->random);
    for (; copies > 0 && relay->delayed_count < DELAYED_CAP; copies--) {
        Datagram *datagram = &relay->delayed[relay->delayed_count++];
        *datagram = (Datagram){clock_now() + net_conditions_delay(relay->conditions, &relay->random),
                               to_server,
                               mapping,
                               (size_t)size,
                               {0}};
        memcpy(datagram->bytes, bytes, datagram->size);
    }
}

// Returns how long it is until the next is due.
static int send_due(Relay *relay)
{
    Micros now = clock_now();
    Micros next = now + MILLISECONDS(LONGEST_WAIT_MS);
    for (int32_t i = relay->delayed_count - 1; i >= 0; i--) {
        Datagram *datagram = &relay->delayed[i];
        if (datagram->due > now) {
            next = datagram->due < next ? datagram->due : next;
            continue;
        }
        const Mapping *mapping = &relay->mappings[datagram->mapping];
        const struct sockaddr_in *to = datagram->to_server ? &relay->server : &mapping->client;
        sendto(datagram->to_server ? mapping->outer : relay->socket, datagram->bytes, datagram->size, 0,
               (const struct sockaddr *)to, sizeof *to);
        *datagram = relay->delayed[--relay->delayed_count];
    }
    return (int)((next - now + 999) / 1000);
}

static void *run(void *argument)
{
    Relay *relay = argument;
    while (!relay->closing) {
        bool rebinding = atomic_exchange(&relay->rebinding, false);
        struct pollfd watched[MAPPING_CAP + 1] = {[MAPPING_CAP] = {relay->socket, POLLIN, 0}};
        for (int32_t i = 0; i < MAPPING_CAP; i++) {
            if (rebinding)
                replace_outer_socket(&relay->mappings[i]);
            watched[i] = (struct pollfd){relay->mappings[i].outer, POLLIN, 0};
        }
        poll(watched, MAPPING_CAP + 1, send_due(relay));
        for (int32_t i = 0; i <= MAPPING_CAP; i++) {
            if (watched[i].revents & POLLIN)
                receive_and_delay(relay, watched[i].fd, i);
        }
    }
    return NULL;
}

Relay *relay_open(int server_port, NetConditions conditions, uint32_t seed)
{
    Relay *relay = calloc(1, sizeof *relay);
    assert(relay);
    relay->conditions = conditions;
    relay->random.state = seed;
    struct sockaddr_in own = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    relay->server = own;
    relay->server.sin_port = htons((uint16_t)server_port);
    relay->socket = socket_on_loopback();
    for (int32_t i = 0; i < MAPPING_CAP; i++)
        relay->mappings[i].outer = socket_on_loopback();
    bool running = getsockname(relay->socket, (struct sockaddr *)&own, &(socklen_t){sizeof own}) == 0 &&
                   pthread_create(&relay->thread, NULL, run, relay) == 0;
    assert(running);
    snprintf(relay->address, sizeof relay->address, "127.0.0.1:%d", ntohs(own.sin_port));
    return relay;
}

const char *relay_address(const Relay *relay)
{
    return relay->address;
}

void relay_rebind(Relay *relay)
{
    relay->rebinding = true;
}

size_t relay_close(Relay *relay)
{
    relay->closing = true;
    pthread_join(relay->thread, NULL);
    close(relay->socket);
    for (int32_t i = 0; i < MAPPING_CAP; i++)
        close(relay->mappings[i].outer);
    size_t largest = relay->largest;
    free(relay);
    return largest;
}
