#include "lan/networks.h"

#include "base/network_interfaces.h"
#include "base/numbers.h"

#include <enet/enet.h>
#include <stdio.h>
#include <string.h>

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

static Network network_of(const NetworkInterface *found)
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

static void rank(const NetworkInterface *found, void *context)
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
    network_interfaces_walk(rank, &ranking);
    return ranking.count;
}
