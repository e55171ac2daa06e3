#include "base/tcp.h"

#include "base/windows/win32.h"
#include "base/windows/winsock.h"

enum { BACKLOG = 256, SEND_BUFFER_BYTES = 16 << 10 };

// Windows frees a port at once without SO_REUSEADDR, and with it would let two servers share one.
static Socket listen_if(bool bound, Socket handle)
{
    if (bound && (listen(handle, BACKLOG) == 0 || fail_with_last_error()))
        return handle;
    socket_close(handle);
    return NO_SOCKET;
}

Socket tcp_listen_ipv4(SocketAddress *address)
{
    Socket handle = winsock_open(AF_INET, SOCK_STREAM);
    return listen_if(handle != NO_SOCKET && socket_bind(handle, address), handle);
}

Socket tcp_listen(SocketAddress address)
{
    Socket handle = address.ip == 0 ? winsock_open(AF_INET6, SOCK_STREAM) : NO_SOCKET;
    if (handle == NO_SOCKET)
        return tcp_listen_ipv4(&address);
    struct sockaddr_in6 both = {.sin6_family = AF_INET6, .sin6_port = htons((uint16_t)address.port)};
    return listen_if(winsock_set_option(handle, IPPROTO_IPV6, IPV6_V6ONLY, false) &&
                         (bind(handle, (struct sockaddr *)&both, sizeof both) == 0 || fail_with_last_error()),
                     handle);
}

void tcp_prefer_low_delay(Socket handle)
{
    winsock_set_option(handle, IPPROTO_TCP, TCP_NODELAY, true);
    // Windows does not say how much is unsent, so a small buffer is what keeps old snapshots from piling up.
    winsock_set_option(handle, SOL_SOCKET, SO_SNDBUF, SEND_BUFFER_BYTES);
}

static int32_t bytes_moved(int result)
{
    return result >= 0 ? result : WSAGetLastError() == WSAEWOULDBLOCK ? 0 : TCP_ENDED;
}

int32_t tcp_receive(Socket handle, uint8_t *bytes, size_t capacity)
{
    int result = recv(handle, (char *)bytes, (int)capacity, 0);
    return result == 0 ? TCP_ENDED : bytes_moved(result);
}

int32_t tcp_send(Socket handle, const uint8_t *bytes, size_t size)
{
    return bytes_moved(send(handle, (const char *)bytes, (int)size, 0));
}

int32_t tcp_unsent_bytes(Socket handle)
{
    (void)handle;
    return 0;
}

void tcp_finish_sending(Socket handle)
{
    shutdown(handle, SD_SEND);
}

void tcp_shut_down(Socket handle)
{
    shutdown(handle, SD_BOTH);
}
