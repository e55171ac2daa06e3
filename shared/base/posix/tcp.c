#include "base/tcp.h"

#include <errno.h>
#include <linux/sockios.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/ioctl.h>

enum { BACKLOG = 256 };

static bool set_option(Socket handle, int level, int option, int value)
{
    return setsockopt(handle, level, option, &value, sizeof value) == 0;
}

static Socket open_listener(int family)
{
    Socket handle = socket(family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (handle != NO_SOCKET)
        set_option(handle, SOL_SOCKET, SO_REUSEADDR, true);
    return handle;
}

static Socket listen_if(bool bound, Socket handle)
{
    if (bound && listen(handle, BACKLOG) == 0)
        return handle;
    socket_close(handle);
    return NO_SOCKET;
}

Socket tcp_listen_ipv4(SocketAddress *address)
{
    Socket handle = open_listener(AF_INET);
    return listen_if(handle != NO_SOCKET && socket_bind(handle, address), handle);
}

Socket tcp_listen(SocketAddress address)
{
    Socket handle = address.ip == 0 ? open_listener(AF_INET6) : NO_SOCKET;
    if (handle == NO_SOCKET)
        return tcp_listen_ipv4(&address);
    struct sockaddr_in6 both = {.sin6_family = AF_INET6, .sin6_port = htons((uint16_t)address.port)};
    return listen_if(set_option(handle, IPPROTO_IPV6, IPV6_V6ONLY, false) &&
                         bind(handle, (struct sockaddr *)&both, sizeof both) == 0,
                     handle);
}

void tcp_prefer_low_delay(Socket handle)
{
    set_option(handle, IPPROTO_TCP, TCP_NODELAY, true);
    // A resend that is lost too is repeated after the same wait, not twice that.
    set_option(handle, IPPROTO_TCP, TCP_THIN_LINEAR_TIMEOUTS, true);
}

static int32_t bytes_moved(ssize_t result)
{
    return result >= 0 ? (int32_t)result : errno == EAGAIN || errno == EINTR ? 0 : TCP_ENDED;
}

int32_t tcp_receive(Socket handle, uint8_t *bytes, size_t capacity)
{
    ssize_t result = recv(handle, bytes, capacity, MSG_DONTWAIT);
    return result == 0 ? TCP_ENDED : bytes_moved(result);
}

int32_t tcp_send(Socket handle, const uint8_t *bytes, size_t size)
{
    return bytes_moved(send(handle, bytes, size, MSG_DONTWAIT | MSG_NOSIGNAL));
}

int32_t tcp_unsent_bytes(Socket handle)
{
    int unsent = 0;
    ioctl(handle, SIOCOUTQNSD, &unsent);
    return unsent;
}

void tcp_finish_sending(Socket handle)
{
    shutdown(handle, SHUT_WR);
}

void tcp_shut_down(Socket handle)
{
    shutdown(handle, SHUT_RDWR);
}
