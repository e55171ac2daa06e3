#include "lan/scanner.h"

#include "base/random.h"
#include "base/translation.h"
#include "lan/networks.h"

#include <enet/enet.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ASK_EVERY SECONDS(1)
#define FORGET_AFTER SECONDS(4)

enum { AIM_CAP = 16, REPLIES_PER_POLL = 64 };

typedef struct {
    LanGame game;
    uint32_t instance;
    ENetAddress from;
    Micros heard_at;
} Find;

struct LanScanner {
    ENetSocket socket;
    bool broadcasts;
    ENetAddress aims[AIM_CAP];
    int32_t aim_count;
    Random random;
    uint32_t token;
    bool has_asked;
    Micros asked_at;
    Find finds[LAN_GAME_CAP];
    int32_t find_count;
};

const char *lan_scanner_targets_from_environment(void)
{
    const char *aim = getenv("PAPER_MATINEE_LAN");
    return aim && *aim ? aim : NULL;
}

static bool read_aims(LanScanner *scanner, const char *list, Error *error)
{
    while (*list) {
        Address address;
        char text[sizeof address.host];
        size_t length = strcspn(list, ",");
        snprintf(text, sizeof text, "%.*s", (int)length, list);
        list += length + (list[length] == ',');
        if (scanner->aim_count == AIM_CAP)
            return error_set(error, TR("more than %d addresses"), AIM_CAP);
        if (!address_parse(text, &address, error))
            return false;
        ENetAddress *aim = &scanner->aims[scanner->aim_count++];
        aim->port = (enet_uint16)address.port;
        if (enet_address_set_host_ip(aim, address.host) != 0)
            return error_set(error, TR("\"%s\" is not an IPv4 address"), address.host);
    }
    return true;
}

static bool open_socket(LanScanner *scanner, Error *error)
{
    // One that is aimed at this machine alone opens nothing that another could reach.
    bool stays_home = !scanner->broadcasts;
    for (int32_t i = 0; i < scanner->aim_count; i++)
        stays_home &= ip_kind(scanner->aims[i].host) == IP_LOOPBACK;
    ENetAddress own = {stays_home ? ENET_HOST_TO_NET_32(INADDR_LOOPBACK) : ENET_HOST_ANY, 0};
    scanner->socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (scanner->socket == ENET_SOCKET_NULL || enet_socket_bind(scanner->socket, &own) != 0 ||
        enet_socket_set_option(scanner->socket, ENET_SOCKOPT_NONBLOCK, 1) != 0 ||
        enet_socket_set_option(scanner->socket, ENET_SOCKOPT_BROADCAST, !stays_home) != 0)
        return error_set(error, TR("cannot open a socket: %s"), strerror(errno));
    return true;
}

LanScanner *lan_scanner_create(const char *aim, Error *error)
{
    LanScanner *scanner = calloc(1, sizeof *scanner);
    if (!scanner) {
        error_set(error, TR("out of memory"));
        return NULL;
    }
    scanner->socket = ENET_SOCKET_NULL;
    scanner->broadcasts = !aim;
    bool aimed = !aim || strcmp(aim, "off") == 0 || read_aims(scanner, aim, error) ||
                 error_at(error, "PAPER_MATINEE_LAN");
    if (aimed && open_socket(scanner, error))
        return scanner;
    lan_scanner_destroy(scanner);
    return NULL;
}

void lan_scanner_destroy(LanScanner *scanner)
{
    if (scanner)
        enet_socket_destroy(scanner->socket);
    free(scanner);
}

static void ask_each_port(const LanScanner *scanner, uint32_t ip, const ENetBuffer *query)
{
    for (int i = 0; i < LAN_PORT_COUNT; i++)
        enet_socket_send(scanner->socket, &(ENetAddress){ip, (enet_uint16)(DEFAULT_PORT + i)}, query, 1);
}

static void ask(LanScanner *scanner, Micros now)
{
    scanner->random.state ^= (uint32_t)now;
    scanner->token = random_next(&scanner->random);
    scanner->asked_at = now;
    scanner->has_asked = true;
    uint8_t bytes[LAN_DATAGRAM_SIZE];
    lan_query_write(bytes, scanner->token);
    ENetBuffer query = {.data = bytes, .dataLength = sizeof bytes};
    for (int32_t i = 0; i < scanner->aim_count; i++)
        enet_socket_send(scanner->socket, &scanner->aims[i], &query, 1);
    if (!scanner->broadcasts)
        return;
    // 255.255.255.255 would leave by one interface only. They are listed anew, as cables come and go.
    Network networks[NETWORK_CAP];
    int32_t count = networks_list(networks);
    for (int32_t i = 0; i < count; i++) {
        if (networks[i].broadcast && ip_is_local(networks[i].ip))
            ask_each_port(scanner, networks[i].broadcast, &query);
    }
    ask_each_port(scanner, ENET_HOST_TO_NET_32(INADDR_LOOPBACK), &query);
}

static void note_reply(LanScanner *scanner, ENetAddress from, const LanReply *reply, Micros now)
{
    int32_t place = 0;
    for (; place < scanner->find_count; place++) {
        const Find *known = &scanner->finds[place];
        if (known->from.port != from.port)
            continue;
        if (known->from.host == from.host)
            break;
        if (known->instance == reply->instance)
            return; // the same server by another way; that is taken up if the first falls silent
    }
    if (place == LAN_GAME_CAP)
        return;
    scanner->find_count = max_i32(scanner->find_count, place + 1);
    Find *find = &scanner->finds[place];
    *find = (Find){.instance = reply->instance, .from = from, .heard_at = now};
    find->game.info = reply->info;
    find->game.rtt_ms = (int32_t)((now - scanner->asked_at) / MILLISECONDS(1));
    find->game.address.port = from.port;
    snprintf(find->game.address.host, sizeof find->game.address.host, "%s", ip_text(from.host).text);
}

static void hear(LanScanner *scanner, Micros now)
{
    for (int i = 0; i < REPLIES_PER_POLL; i++) {
        uint8_t bytes[LAN_DATAGRAM_SIZE];
        ENetAddress from;
        ENetBuffer buffer = {.data = bytes, .dataLength = sizeof bytes};
        int size = enet_socket_receive(scanner->socket, &from, &buffer, 1);
        if (size == 0)
            return;
        LanReply reply;
        if (size > 0 && lan_reply_read(bytes, (size_t)size, &reply) && reply.token == scanner->token)
            note_reply(scanner, from, &reply, now);
    }
}

void lan_scanner_poll(LanScanner *scanner, Micros now)
{
    if (scanner->has_asked)
        hear(scanner, now);
    if (!scanner->has_asked || now - scanner->asked_at >= ASK_EVERY)
        ask(scanner, now);
    int32_t kept = 0;
    for (int32_t i = 0; i < scanner->find_count; i++) {
        if (now - scanner->finds[i].heard_at < FORGET_AFTER)
            scanner->finds[kept++] = scanner->finds[i];
    }
    scanner->find_count = kept;
}

int32_t lan_scanner_count(const LanScanner *scanner)
{
    return scanner->find_count;
}

const LanGame *lan_scanner_game(const LanScanner *scanner, int32_t index)
{
    return &scanner->finds[index].game;
}
