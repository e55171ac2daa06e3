#include "base/network_interfaces.h"

#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <string.h>

static uint32_t ip_of(const struct sockaddr *address)
{
    struct sockaddr_in inet = {0};
    if (address && address->sa_family == AF_INET)
        memcpy(&inet, address, sizeof inet);
    return inet.sin_addr.s_addr;
}

void network_interfaces_walk(void (*visit)(const NetworkInterface *found, void *context), void *context)
{
    struct ifaddrs *entries = NULL;
    if (getifaddrs(&entries) != 0)
        return;
    for (const struct ifaddrs *entry = entries; entry; entry = entry->ifa_next) {
        unsigned state = entry->ifa_flags & (IFF_UP | IFF_RUNNING | IFF_LOOPBACK);
        NetworkInterface found = {entry->ifa_name, ip_of(entry->ifa_addr), ip_of(entry->ifa_netmask),
                                  entry->ifa_flags & IFF_BROADCAST};
        if (state == (IFF_UP | IFF_RUNNING) && found.ip != 0)
            visit(&found, context);
    }
    freeifaddrs(entries);
}
