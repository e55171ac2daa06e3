#include "base/sockets.h"

#include <assert.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

// Room for the one control message in use, which holds a datagram's local address.
typedef union {
    size_t alignment;
    char bytes[CMSG_SPACE(sizeof(struct in_pktinfo))];
} Control;

static struct sockaddr_in system_address(SocketAddress address)
{
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons((uint16_t)address.port), .sin_addr = {address.ip}};
}

static bool set_option(Socket handle, int level, int option, int value)
{
    return setsockopt(handle, level, option, &value, sizeof value) == 0;
}

bool socket_bind(Socket handle, SocketAddress *address)
{
    struct sockaddr_in own = system_address(*address);
    socklen_t size = sizeof own;
    if (bind(handle, (struct sockaddr *)&own, size) != 0 ||
        getsockname(handle, (struct sockaddr *)&own, &size) != 0)
        return false;
    address->port = ntohs(own.sin_port);
    return true;
}

Socket socket_open_udp(SocketAddress *address)
{
    Socket handle = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    if (handle != NO_SOCKET && set_option(handle, IPPROTO_IP, IP_PKTINFO, true) &&
        socket_bind(handle, address))
        return handle;
    socket_close(handle);
    return NO_SOCKET;
}

void socket_close(Socket handle)
{
    if (handle != NO_SOCKET)
        close(handle);
}

bool socket_allow_broadcast(Socket handle)
{
    return set_option(handle, SOL_SOCKET, SO_BROADCAST, true);
}

bool socket_share_port(Socket handle, bool shared)
{
    return set_option(handle, SOL_SOCKET, SO_REUSEADDR, shared);
}

static struct msghdr message_of(struct sockaddr_in *remote, struct iovec *data, Control *control)
{
    return (struct msghdr){.msg_name = remote,
                           .msg_namelen = sizeof *remote,
                           .msg_iov = data,
                           .msg_iovlen = 1,
                           .msg_control = control,
                           .msg_controllen = sizeof *control};
}

// NOLINTNEXTLINE(readability-non-const-parameter): recvmsg writes through the iovec
int32_t socket_receive(Socket handle, uint8_t *bytes, size_t capacity, DatagramRoute *route)
{
    struct sockaddr_in remote = {0};
    struct iovec data = {bytes, capacity};
    Control control;
    struct msghdr message = message_of(&remote, &data, &control);
    ssize_t size = recvmsg(handle, &message, 0);
    if (size < 0)
        return -1;
    struct in_pktinfo info = {0};
    const struct cmsghdr *header = CMSG_FIRSTHDR(&message);
    if (header && header->cmsg_type == IP_PKTINFO)
        memcpy(&info, CMSG_DATA(header), sizeof info);
    *route = (DatagramRoute){{remote.sin_addr.s_addr, ntohs(remote.sin_port)}, info.ipi_spec_dst.s_addr};
    return message.msg_flags & MSG_TRUNC ? 0 : (int32_t)size;
}

void socket_send(Socket handle, const uint8_t *bytes, size_t size, DatagramRoute route)
{
    struct sockaddr_in remote = system_address(route.remote);
    struct iovec data = {(void *)bytes, size};
    Control control = {.bytes = {0}};
    struct msghdr message = message_of(&remote, &data, &control);
    struct in_pktinfo info = {.ipi_spec_dst = {route.local_ip}};
    struct cmsghdr *header = CMSG_FIRSTHDR(&message);
    *header = (struct cmsghdr){
        .cmsg_len = CMSG_LEN(sizeof info), .cmsg_level = IPPROTO_IP, .cmsg_type = IP_PKTINFO};
    memcpy(CMSG_DATA(header), &info, sizeof info);
    if (route.local_ip == 0)
        message.msg_controllen = 0;
    sendmsg(handle, &message, 0);
}

void wait_set_add(WaitSet *set, Socket handle)
{
    assert(set->count < WAIT_SET_CAP);
    set->sockets[set->count++] = handle;
}

static void poll_set(const WaitSet *set, Micros longest, struct pollfd watched[WAIT_SET_CAP])
{
    for (int32_t i = 0; i < set->count; i++)
        watched[i] = (struct pollfd){.fd = set->sockets[i], .events = POLLIN};
    poll(watched, (nfds_t)set->count, (int)((longest + MILLISECONDS(1) - 1) / MILLISECONDS(1)));
}

void wait_set_sleep(const WaitSet *set, Micros longest)
{
    struct pollfd watched[WAIT_SET_CAP];
    if (!set->ready && longest > 0)
        poll_set(set, longest, watched);
}

void wait_set_poll(const WaitSet *set, bool readable[WAIT_SET_CAP])
{
    struct pollfd watched[WAIT_SET_CAP];
    if (set->count > 0)
        poll_set(set, 0, watched);
    for (int32_t i = 0; i < set->count; i++)
        readable[i] = watched[i].revents != 0;
}

static uint32_t ipv4_of(const struct sockaddr *address)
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
        NetworkInterface found = {entry->ifa_name, ipv4_of(entry->ifa_addr), ipv4_of(entry->ifa_netmask),
                                  entry->ifa_flags & IFF_BROADCAST};
        if (state == (IFF_UP | IFF_RUNNING) && found.ip != 0)
            visit(&found, context);
    }
    freeifaddrs(entries);
}
