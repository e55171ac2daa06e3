#include "screens/invitation.h"

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <stdio.h>
#include <string.h>

static void find_own_address(char text[INET_ADDRSTRLEN])
{
    struct ifaddrs *interfaces = NULL;
    if (getifaddrs(&interfaces) != 0)
        return;
    for (const struct ifaddrs *each = interfaces; each; each = each->ifa_next) {
        if (!each->ifa_addr || each->ifa_addr->sa_family != AF_INET)
            continue;
        struct sockaddr_in address;
        memcpy(&address, each->ifa_addr, sizeof address);
        if (ntohl(address.sin_addr.s_addr) >> 24 != INADDR_LOOPBACK >> 24) {
            inet_ntop(AF_INET, &address.sin_addr, text, INET_ADDRSTRLEN);
            break;
        }
    }
    freeifaddrs(interfaces);
}

Invitation invitation_to(const char *bound)
{
    static const char EVERY_ADDRESS[] = "0.0.0.0:";
    Invitation invitation;
    snprintf(invitation.text, sizeof invitation.text, "%s", bound);
    if (strncmp(bound, EVERY_ADDRESS, strlen(EVERY_ADDRESS)) == 0) {
        char own[INET_ADDRSTRLEN] = "127.0.0.1";
        find_own_address(own);
        snprintf(invitation.text, sizeof invitation.text, "%s:%s", own, bound + strlen(EVERY_ADDRESS));
    }
    return invitation;
}
