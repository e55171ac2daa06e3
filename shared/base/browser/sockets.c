// A page has no UDP, sees no network interfaces, and must never sleep: nothing arrives until it returns.
#include "base/sockets.h"

#include <errno.h>

Socket socket_open_udp(SocketAddress *address)
{
    (void)address;
    errno = EPROTONOSUPPORT;
    return NO_SOCKET;
}

void socket_close(Socket handle)
{
    (void)handle;
}

void wait_set_sleep(const WaitSet *set, Micros longest)
{
    (void)set, (void)longest;
}

void network_interfaces_walk(void (*visit)(const NetworkInterface *found, void *context), void *context)
{
    (void)visit, (void)context;
}
