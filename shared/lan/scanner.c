#include "lan/scanner.h"

#include "base/random.h"
#include "base/sockets.h"
#include "base/translation.h"
#include "lan/networks.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define QUERY_EVERY SECONDS(1)
#define FORGET_AFTER SECONDS(4)

enum { TARGET_CAP = 16, REPLIES_PER_POLL = 64 };

typedef struct {
    LanGame game;
    uint32_t instance;
    SocketAddress from;
    Micros replied_at;
} FoundGame;

struct LanScanner {
    Socket socket;
    bool broadcasts;
    SocketAddress targets[TARGET_CAP];
    int32_t target_count;
    Random random;
    uint32_t token;
    bool has_queried;
    Micros queried_at;
    FoundGame found[LAN_GAME_CAP];
    int32_t found_count;
};

const char *lan_scanner_targets_from_environment(void)
{
    const char *targets = getenv("PAPER_MATINEE_LAN");
    return targets && *targets ? targets : NULL;
}

static bool parse_targets(LanScanner *scanner, const char *list, Error *error)
{
    while (*list) {
        Address address;
        char text[sizeof address.host];
        size_t length = strcspn(list, ",");
        snprintf(text, sizeof text, "%.*s", (int)length, list);
        list += length + (list[length] == ',');
        if (scanner->target_count == TARGET_CAP)
            return error_set(error, TR("more than %d addresses"), TARGET_CAP);
        if (!address_parse(text, &address, error))
            return false;
        SocketAddress *target = &scanner->targets[scanner->target_count++];
        target->port = address.port;
        if (!ip_parse(address.host, &target->ip))
            return error_set(error, TR("\"%s\" is not an IPv4 address"), address.host);
    }
    return true;
}

static bool open_socket(LanScanner *scanner, Error *error)
{
    // With only loopback targets, it opens nothing that another machine could reach.
    bool loopback_only = !scanner->broadcasts;
    for (int32_t i = 0; i < scanner->target_count; i++)
        loopback_only &= ip_kind(scanner->targets[i].ip) == IP_LOOPBACK;
    scanner->socket = socket_open_udp(&(SocketAddress){.ip = loopback_only ? ip_loopback() : 0});
    if (scanner->socket == NO_SOCKET || (!loopback_only && !socket_allow_broadcast(scanner->socket)))
        return error_set(error, TR("cannot open a socket: %s"), strerror(errno));
    return true;
}

LanScanner *lan_scanner_create(const char *targets, Error *error)
{
    LanScanner *scanner = calloc(1, sizeof *scanner);
    if (!scanner) {
        error_set(error, TR("out of memory"));
        return NULL;
    }
    scanner->socket = NO_SOCKET;
    scanner->broadcasts = !targets;
    bool parsed = !targets || strcmp(targets, "off") == 0 || parse_targets(scanner, targets, error) ||
                  error_at(error, "PAPER_MATINEE_LAN");
    if (parsed && open_socket(scanner, error))
        return scanner;
    lan_scanner_destroy(scanner);
    return NULL;
}

void lan_scanner_destroy(LanScanner *scanner)
{
    if (scanner)
        socket_close(scanner->socket);
    free(scanner);
}

static void send_query(const LanScanner *scanner, SocketAddress to)
{
    uint8_t bytes[LAN_DATAGRAM_SIZE];
    lan_query_write(bytes, scanner->token);
    socket_send(scanner->socket, bytes, sizeof bytes, (DatagramRoute){.remote = to});
}

static void query_each_port(const LanScanner *scanner, uint32_t ip)
{
    for (int i = 0; i < LAN_PORT_COUNT; i++)
        send_query(scanner, (SocketAddress){ip, DEFAULT_PORT + i});
}

static void send_queries(LanScanner *scanner, Micros now)
{
    scanner->random.state ^= (uint32_t)now;
    scanner->token = random_next(&scanner->random);
    scanner->queried_at = now;
    scanner->has_queried = true;
    for (int32_t i = 0; i < scanner->target_count; i++)
        send_query(scanner, scanner->targets[i]);
    if (!scanner->broadcasts)
        return;
    // 255.255.255.255 would leave by one interface only. They are listed each time, since they can change.
    Network networks[NETWORK_CAP];
    int32_t count = networks_list(networks);
    for (int32_t i = 0; i < count; i++) {
        if (networks[i].broadcast && ip_is_local(networks[i].ip))
            query_each_port(scanner, networks[i].broadcast);
    }
    query_each_port(scanner, ip_loopback());
}

static void add_reply(LanScanner *scanner, SocketAddress from, const LanReply *reply, Micros now)
{
    int32_t index = 0;
    for (; index < scanner->found_count; index++) {
        const FoundGame *known = &scanner->found[index];
        if (known->from.port != from.port)
            continue;
        if (known->from.ip == from.ip)
            break;
        if (known->instance == reply->instance)
            return; // the same server on another address, which is listed if the first stops replying
    }
    if (index == LAN_GAME_CAP)
        return;
    scanner->found_count = max_i32(scanner->found_count, index + 1);
    FoundGame *entry = &scanner->found[index];
    *entry = (FoundGame){.instance = reply->instance, .from = from, .replied_at = now};
    entry->game.info = reply->info;
    entry->game.rtt_ms = (int32_t)((now - scanner->queried_at) / MILLISECONDS(1));
    entry->game.address.port = from.port;
    snprintf(entry->game.address.host, sizeof entry->game.address.host, "%s", ip_text(from.ip).text);
}

static void receive_replies(LanScanner *scanner, Micros now)
{
    for (int i = 0; i < REPLIES_PER_POLL; i++) {
        uint8_t bytes[LAN_DATAGRAM_SIZE];
        DatagramRoute route;
        int32_t size = socket_receive(scanner->socket, bytes, sizeof bytes, &route);
        if (size < 0)
            return;
        LanReply reply;
        if (lan_reply_read(bytes, (size_t)size, &reply) && reply.token == scanner->token)
            add_reply(scanner, route.remote, &reply, now);
    }
}

void lan_scanner_poll(LanScanner *scanner, Micros now)
{
    if (scanner->has_queried)
        receive_replies(scanner, now);
    if (!scanner->has_queried || now - scanner->queried_at >= QUERY_EVERY)
        send_queries(scanner, now);
    int32_t kept = 0;
    for (int32_t i = 0; i < scanner->found_count; i++) {
        if (now - scanner->found[i].replied_at < FORGET_AFTER)
            scanner->found[kept++] = scanner->found[i];
    }
    scanner->found_count = kept;
}

int32_t lan_scanner_count(const LanScanner *scanner)
{
    return scanner->found_count;
}

const LanGame *lan_scanner_game(const LanScanner *scanner, int32_t index)
{
    return &scanner->found[index].game;
}
