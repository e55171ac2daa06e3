#include "lan/networks.h"

#include "base/interfaces.h"
#include "base/numbers.h"

#include <enet/enet.h>
#include <stdio.h>
#include <string.h>

IpKind ip_kind(uint32_t ip)
{
    static const struct {
        uint32_t first;
        int bits;
        IpKind kind;
    } RANGES[] = {
        {0x00000000, 8, IP_UNUSABLE}, {0x0A000000, 8, IP_PRIVATE},     {0x64400000, 10, IP_SHARED},
        {0x7F000000, 8, IP_LOOPBACK}, {0xA9FE0000, 16, IP_LINK_LOCAL}, {0xAC100000, 12, IP_PRIVATE},
        {0xC0A80000, 16, IP_PRIVATE}, {0xE0000000, 3, IP_UNUSABLE},
    };
    for (int i = 0; i < COUNT_OF(RANGES); i++) {
        if ((ENET_NET_TO_HOST_32(ip) ^ RANGES[i].first) >> (32 - RANGES[i].bits) == 0)
            return RANGES[i].kind;
    }
    return IP_PUBLIC;
}

bool ip_is_local(uint32_t ip)
{
    IpKind kind = ip_kind(ip);
    return kind == IP_PRIVATE || kind == IP_LINK_LOCAL || kind == IP_LOOPBACK;
}

IpText ip_text(uint32_t ip)
{
    IpText made = {""};
    enet_address_get_host_ip(&(ENetAddress){.host = ip}, made.text, sizeof made.text);
    return made;
}

bool ip_parse(const char *text, uint32_t *ip)
{
    ENetAddress address = {0};
    bool parsed = enet_address_set_host_ip(&address, text) == 0;
    *ip = address.host;
    return parsed;
}

// Bridges to containers and virtual machines lead to no friend, and tunnels only to some.
static int unlikeliness(const Network *network)
{
    static const char *const BRIDGES[] = {"docker", "br-", "virbr", "lxc", "lxd", "podman", "cni", "vboxnet"};
    for (int i = 0; i < COUNT_OF(BRIDGES); i++) {
        if (strncmp(network->interface, BRIDGES[i], strlen(BRIDGES[i])) == 0)
            return 3;
    }
    return ip_kind(network->ip) == IP_LINK_LOCAL ? 2 : network->broadcast == 0;
}

static Network network_of(const Interface *found)
{
    Network network = {.ip = found->ip};
    snprintf(network.interface, sizeof network.interface, "%s", found->name);
    // From the mask, since an address that was added by hand often states no broadcast address.
    uint32_t hosts = ~found->mask;
    if (found->broadcasts && ENET_NET_TO_HOST_32(hosts) > 1)
        network.broadcast = network.ip | hosts;
    return network;
}

typedef struct {
    Network *networks;
    int32_t count;
} Ranking;

static void rank(const Interface *found, void *context)
{
    Ranking *ranking = context;
    Network *networks = ranking->networks;
    Network network = network_of(found);
    int32_t place = ranking->count;
    while (place > 0 && unlikeliness(&networks[place - 1]) > unlikeliness(&network))
        place--;
    if (place == NETWORK_CAP)
        return;
    ranking->count = min_i32(ranking->count + 1, NETWORK_CAP);
    memmove(&networks[place + 1], &networks[place], (size_t)(ranking->count - 1 - place) * sizeof network);
    networks[place] = network;
}

int32_t networks_list(Network networks[NETWORK_CAP])
{
    Ranking ranking = {networks, 0};
    interfaces_walk(rank, &ranking);
    return ranking.count;
}
