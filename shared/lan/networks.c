// Interface flags are not in POSIX.
#define _DEFAULT_SOURCE // NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
#include "lan/networks.h"

#include "base/numbers.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>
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
        if ((ntohl(ip) ^ RANGES[i].first) >> (32 - RANGES[i].bits) == 0)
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
    inet_ntop(AF_INET, &ip, made.text, sizeof made.text);
    return made;
}

static uint32_t ip_of(const struct sockaddr *address)
{
    struct sockaddr_in inet = {0};
    if (address && address->sa_family == AF_INET)
        memcpy(&inet, address, sizeof inet);
    return inet.sin_addr.s_addr;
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

static Network network_of(const struct ifaddrs *entry)
{
    Network network = {.ip = ip_of(entry->ifa_addr)};
    snprintf(network.interface, sizeof network.interface, "%s", entry->ifa_name);
    // From the mask, since an address that was added by hand often states no broadcast address.
    uint32_t hosts = ~ip_of(entry->ifa_netmask);
    if ((entry->ifa_flags & IFF_BROADCAST) && ntohl(hosts) > 1)
        network.broadcast = network.ip | hosts;
    return network;
}

int32_t networks_list(Network networks[NETWORK_CAP])
{
    struct ifaddrs *entries = NULL;
    if (getifaddrs(&entries) != 0)
        return 0;
    int32_t count = 0;
    for (const struct ifaddrs *entry = entries; entry; entry = entry->ifa_next) {
        unsigned state = entry->ifa_flags & (IFF_UP | IFF_RUNNING | IFF_LOOPBACK);
        if (state != (IFF_UP | IFF_RUNNING) || ip_of(entry->ifa_addr) == 0)
            continue;
        Network network = network_of(entry);
        int32_t place = count;
        while (place > 0 && unlikeliness(&networks[place - 1]) > unlikeliness(&network))
            place--;
        if (place == NETWORK_CAP)
            continue;
        count = min_i32(count + 1, NETWORK_CAP);
        memmove(&networks[place + 1], &networks[place], (size_t)(count - 1 - place) * sizeof network);
        networks[place] = network;
    }
    freeifaddrs(entries);
    return count;
}
