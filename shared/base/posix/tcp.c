#include "base/tcp.h"

#include <errno.h>
#include <linux/sockios.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <string.h>
#include <sys/ioctl.h>

enum { BACKLOG = 256 };

static bool set_option(Socket handle, int level, int option, int value)
{
    return setsockopt(handle, level, option, &value, sizeof value) == 0;
}

static Socket listen_on(const struct sockaddr *address, socklen_t size)
{
    Socket handle = socket(address->sa_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (handle != NO_SOCKET && set_option(handle, SOL_SOCKET, SO_REUSEADDR, true) &&
        (address->sa_family == AF_INET || set_option(handle, IPPROTO_IPV6, IPV6_V6ONLY, false)) &&
        bind(handle, address, size) == 0 && listen(handle, BACKLOG) == 0)
        return handle;
    socket_close(handle);
    return NO_SOCKET;
}

Socket tcp_listen(SocketAddress address)
{
    uint16_t port = htons((uint16_t)address.port);
    if (address.ip == 0) {
        struct sockaddr_in6 both = {.sin6_family = AF_INET6, .sin6_port = port};
        Socket handle = listen_on((struct sockaddr *)&both, sizeof both);
        if (handle != NO_SOCKET || errno != EAFNOSUPPORT)
            return handle;
    }
    struct sockaddr_in own = {.sin_family = AF_INET, .sin_port = port, .sin_addr = {address.ip}};
    return listen_on((struct sockaddr *)&own, sizeof own);
}

void tcp_peer_ip(const void *system_address, uint8_t ip[IPV6_SIZE])
{
    if (((const struct sockaddr *)system_address)->sa_family == AF_INET6) {
        memcpy(ip, &((const struct sockaddr_in6 *)system_address)->sin6_addr, IPV6_SIZE);
        return;
    }
    static const uint8_t PREFIX[] = {[10] = 0xFF, [11] = 0xFF};
    memcpy(ip, PREFIX, sizeof PREFIX);
    memcpy(ip + sizeof PREFIX, &((const struct sockaddr_in *)system_address)->sin_addr, sizeof(uint32_t));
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
