#include "harness/flood.h"

#include "base/random.h"
#include "net/secure_session.h"

#include <assert.h>
#include <enet/enet.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    SOURCES = 64,
    LOITERING_HOSTS = 8,
    LOITERERS_PER_HOST = 32,
    JUNK_PER_ROUND = 10,
    KEPT = 1024,
    LARGEST = 16 << 10
};

typedef struct {
    size_t size;
    uint8_t bytes[DATAGRAM_SIZE];
} Datagram;

struct Flood {
    int port;
    Random random;
    FloodCounts counts;
    int sources[SOURCES];
    ENetHost *loiterers[LOITERING_HOSTS];
    int tap, tap_outer;
    struct sockaddr_in tapped;
    int32_t kept_count;
    Datagram kept[KEPT];
    uint8_t noise[2 * LARGEST];
};

static uint32_t source_ip(int host)
{
    return htonl((uint32_t)(127 << 24 | 1 << 8 | host));
}

int flood_socket(int host)
{
    struct sockaddr_in own = {.sin_family = AF_INET, .sin_addr = {source_ip(host)}};
    int made = socket(AF_INET, SOCK_DGRAM, 0);
    bool bound = bind(made, (struct sockaddr *)&own, sizeof own) == 0;
    assert(bound);
    return made;
}

void flood_send(int socket, int port, const void *bytes, size_t size)
{
    struct sockaddr_in server = {
        .sin_family = AF_INET, .sin_port = htons((uint16_t)port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    sendto(socket, bytes, size, MSG_DONTWAIT, (struct sockaddr *)&server, sizeof server);
}

void flood_send_connect(int socket, int port, uint32_t connect_id)
{
    struct {
        ENetProtocolHeader header;
        ENetProtocolConnect connect;
    } knock = {
        {htons(ENET_PROTOCOL_MAXIMUM_PEER_ID | ENET_PROTOCOL_HEADER_FLAG_SENT_TIME), 0},
        {.header = {ENET_PROTOCOL_COMMAND_CONNECT | ENET_PROTOCOL_COMMAND_FLAG_ACKNOWLEDGE, 0xFF, htons(1)},
         .mtu = htonl(DATAGRAM_SIZE),
         .channelCount = htonl(1),
         .connectID = connect_id}};
    flood_send(socket, port, &knock, sizeof knock);
}

Flood *flood_create(int port)
{
    Flood *flood = calloc(1, sizeof *flood);
    assert(flood);
    flood->port = port;
    for (size_t i = 0; i < sizeof flood->noise; i++)
        flood->noise[i] = (uint8_t)random_next(&flood->random);
    for (int i = 0; i < SOURCES; i++)
        flood->sources[i] = flood_socket(1 + i);
    for (int i = 0; i < LOITERING_HOSTS; i++) {
        flood->loiterers[i] =
            enet_host_create(&(ENetAddress){source_ip(100 + i), 0}, LOITERERS_PER_HOST, 1, 0, 0);
        assert(flood->loiterers[i]);
    }
    flood->tap = flood_socket(200);
    flood->tap_outer = flood_socket(201);
    return flood;
}

void flood_destroy(Flood *flood)
{
    for (int i = 0; i < SOURCES; i++)
        close(flood->sources[i]);
    for (int i = 0; i < LOITERING_HOSTS; i++)
        enet_host_destroy(flood->loiterers[i]);
    close(flood->tap);
    close(flood->tap_outer);
    free(flood);
}

ListenAddress flood_tap(const Flood *flood)
{
    struct sockaddr_in own = {0};
    getsockname(flood->tap, (struct sockaddr *)&own, &(socklen_t){sizeof own});
    ListenAddress tap = {.port = ntohs(own.sin_port)};
    snprintf(tap.text, sizeof tap.text, "127.0.1.200:%d", tap.port);
    return tap;
}

static void carry_tapped(Flood *flood)
{
    Datagram received;
    ssize_t size = 0;
    while ((size = recvfrom(flood->tap, received.bytes, sizeof received.bytes, MSG_DONTWAIT,
                            (struct sockaddr *)&flood->tapped, &(socklen_t){sizeof flood->tapped})) > 0) {
        received.size = (size_t)size;
        flood->kept[flood->kept_count++ % KEPT] = received;
        flood_send(flood->tap_outer, flood->port, received.bytes, received.size);
    }
    while ((size = recv(flood->tap_outer, received.bytes, sizeof received.bytes, MSG_DONTWAIT)) > 0)
        sendto(flood->tap, received.bytes, (size_t)size, 0, (struct sockaddr *)&flood->tapped,
               sizeof flood->tapped);
}

static const uint8_t *some_noise(Flood *flood)
{
    return flood->noise + random_below(&flood->random, LARGEST);
}

static void send_datagrams(Flood *flood)
{
    Random *random = &flood->random;
    int source = flood->sources[random_below(random, SOURCES)];
    for (int i = 0; i < JUNK_PER_ROUND; i++, flood->counts.junk++)
        flood_send(source, flood->port, some_noise(flood), (size_t)random_below(random, DATAGRAM_SIZE));
    flood_send(source, flood->port, some_noise(flood),
               (size_t)random_between(random, DATAGRAM_SIZE + 1, LARGEST));
    flood->counts.oversized++;
    flood_send_connect(source, flood->port, random_next(random));
    flood->counts.half_open++;
    if (flood->kept_count == 0)
        return;
    // From the real client's own address and port, as only someone on its path could.
    const Datagram *old =
        &flood->kept[random_below(random, flood->kept_count < KEPT ? flood->kept_count : KEPT)];
    flood_send(flood->tap_outer, flood->port, old->bytes, old->size);
    flood->counts.replayed++;
}

// These do connect. Then each begins a handshake that it never finishes, or sends noise, or far too much.
static void loiter(Flood *flood, ENetHost *host)
{
    enet_host_connect(host, &(ENetAddress){htonl(INADDR_LOOPBACK), (enet_uint16)flood->port}, 1, 0);
    for (ENetEvent event; enet_host_service(host, &event, 0) > 0; enet_packet_destroy(event.packet)) {
        if (event.type != ENET_EVENT_TYPE_CONNECT)
            continue;
        uint8_t hello[HELLO_SIZE];
        secure_session_hello(&(KeyPair){0}, hello);
        int64_t kind = flood->counts.stalled++ % 3;
        ENetPacket *packet = kind == 0
                                 ? enet_packet_create(hello, sizeof hello, ENET_PACKET_FLAG_RELIABLE)
                                 : enet_packet_create(some_noise(flood), kind == 1 ? HELLO_SIZE : LARGEST,
                                                      ENET_PACKET_FLAG_RELIABLE);
        if (enet_peer_send(event.peer, 0, packet) != 0)
            enet_packet_destroy(packet);
    }
}

void flood_run(Flood *flood, Micros duration, int strength)
{
    Micros start = clock_now();
    for (int64_t round = 0; clock_now() - start < duration;
         clock_sleep_until(start + MILLISECONDS(++round))) {
        carry_tapped(flood);
        for (int i = 0; i < strength; i++) {
            send_datagrams(flood);
            loiter(flood, flood->loiterers[random_below(&flood->random, LOITERING_HOSTS)]);
        }
    }
}

FloodCounts flood_counts(const Flood *flood)
{
    return flood->counts;
}
