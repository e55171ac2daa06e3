#include "lan/networks.h"

#include "base/numbers.h"
#include "base/sockets.h"

#include <stdio.h>
#include <string.h>

// Lower is likelier to reach another player. Bridges to containers and virtual machines reach none, and
// tunnels only some.
static int rank_of(const Network *network)
{
    static const char *const BRIDGES[] = {"docker", "br-", "virbr", "lxc", "lxd", "podman", "cni", "vboxnet"};
    for (int i = 0; i < COUNT_OF(BRIDGES); i++) {
        if (strncmp(network->interface, BRIDGES[i], strlen(BRIDGES[i])) == 0)
            return 3;
    }
    return ip_kind(network->ip) == IP_LINK_LOCAL ? 2 : network->broadcast == 0;
}

static Network network_of(const NetworkInterface *found)
{
    Network network = {.ip = found->ip};
    snprintf(network.interface, sizeof network.interface, "%s", found->name);
    // From the mask, since an address that was added by hand often has no broadcast address set.
    uint32_t host_bits = ~found->mask;
    bool has_broadcast_address = (host_bits & (host_bits - 1)) != 0; // a /31 and a /32 have none
    if (found->broadcasts && has_broadcast_address)
        network.broadcast = network.ip | host_bits;
    return network;
}

typedef struct {
    Network *networks;
    int32_t count;
} Ranking;

static void insert_by_rank(const NetworkInterface *found, void *context)
{
    Ranking *ranking = context;
    Network *networks = ranking->networks;
    Network network = network_of(found);
    int32_t index = ranking->count;
    while (index > 0 && rank_of(&networks[index - 1]) > rank_of(&network))
        index--;
    if (index == NETWORK_CAP)
        return;
    ranking->count = min_i32(ranking->count + 1, NETWORK_CAP);
    memmove(&networks[index + 1], &networks[index], (size_t)(ranking->count - 1 - index) * sizeof network);
    networks[index] = network;
}

int32_t networks_list(Network networks[NETWORK_CAP])
{
    Ranking ranking = {networks, 0};
    network_interfaces_walk(insert_by_rank, &ranking);
    return ranking.count;
}

IpText networks_own_address(const char *bind)
{
    Network networks[NETWORK_CAP];
    if (!bind || strcmp(bind, "0.0.0.0") == 0)
        return ip_text(networks_list(networks) > 0 ? networks[0].ip : ip_loopback());
    IpText address;
    snprintf(address.text, sizeof address.text, "%s", bind);
    return address;
}
