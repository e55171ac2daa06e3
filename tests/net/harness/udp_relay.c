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

enum { PAYLOAD_LIMIT = 1250 - 28, DELAYED_CAP = 256, LONGEST_WAIT_MS = 20 };

typedef struct {
    Micros due;
    bool to_server;
    size_t size;
    uint8_t bytes[PAYLOAD_LIMIT];
} Datagram;

struct Relay {
    int socket, outer; // the second faces the server
    atomic_bool rebinding;
    struct sockaddr_in server, client;
    NetConditions conditions;
    Random random;
    char address[32];
    size_t largest;
    int32_t delayed_count;
    Datagram delayed[DELAYED_CAP];
    atomic_bool closing;
    pthread_t thread;
};

static void receive_and_delay(Relay *relay, int socket)
{
    uint8_t bytes[4096];
    struct sockaddr_in from;
    ssize_t size =
        recvfrom(socket, bytes, sizeof bytes, 0, (struct sockaddr *)&from, &(socklen_t){sizeof from});
    if (size <= 0)
        return;
    bool to_server = from.sin_port != relay->server.sin_port;
    if (to_server)
        relay->client = from;
    if ((size_t)size > relay->largest)
        relay->largest = (size_t)size;
    int copies = size > PAYLOAD_LIMIT ? 0 : net_conditions_copies(relay->conditions, &relay->random);
    for (; copies > 0 && relay->delayed_count < DELAYED_CAP; copies--) {
        Datagram *datagram = &relay->delayed[relay->delayed_count++];
        *datagram = (Datagram){clock_now() + net_conditions_delay(relay->conditions, &relay->random),
                               to_server,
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
        const struct sockaddr_in *to = datagram->to_server ? &relay->server : &relay->client;
        sendto(datagram->to_server ? relay->outer : relay->socket, datagram->bytes, datagram->size, 0,
               (const struct sockaddr *)to, sizeof *to);
        *datagram = relay->delayed[--relay->delayed_count];
    }
    return (int)((next - now + 999) / 1000);
}

static int socket_on_loopback(void)
{
    struct sockaddr_in own = {.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
    int made = socket(AF_INET, SOCK_DGRAM, 0);
    bool bound = bind(made, (struct sockaddr *)&own, sizeof own) == 0;
    assert(bound);
    return made;
}

static void *run(void *argument)
{
    Relay *relay = argument;
    while (!relay->closing) {
        if (atomic_exchange(&relay->rebinding, false)) {
            int old = relay->outer;
            relay->outer = socket_on_loopback();
            close(old);
        }
        struct pollfd watched[] = {{relay->socket, POLLIN, 0}, {relay->outer, POLLIN, 0}};
        poll(watched, 2, send_due(relay));
        for (int i = 0; i < 2; i++) {
            if (watched[i].revents & POLLIN)
                receive_and_delay(relay, watched[i].fd);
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
    relay->outer = socket_on_loopback();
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
    close(relay->outer);
    size_t largest = relay->largest;
    free(relay);
    return largest;
}
