#include "base/sockets.h"

#include "base/windows/win32.h"
#include "base/windows/winsock.h"

#include <assert.h>
#include <iphlpapi.h>
#include <mswsock.h>
#include <stdlib.h>
#include <string.h>

// Ctrl+C does not end a wait, so none is longer than this.
enum { LONGEST_WAIT_MS = 200, ADAPTER_LIST_BYTES = 256 << 10 };

// The one control message in use, which holds a datagram's local address.
typedef struct {
    WSACMSGHDR header;
    IN_PKTINFO info;
} Control;

static struct sockaddr_in system_address(SocketAddress address)
{
    return (struct sockaddr_in){
        .sin_family = AF_INET, .sin_port = htons((uint16_t)address.port), .sin_addr.s_addr = address.ip};
}

Socket winsock_open(int family, int type)
{
    Socket handle = socket(family, type, 0);
    if (handle != NO_SOCKET && ioctlsocket(handle, (long)FIONBIO, &(u_long){true}) == 0)
        return handle;
    fail_with_last_error();
    socket_close(handle);
    return NO_SOCKET;
}

bool winsock_set_option(Socket handle, int level, int option, int value)
{
    return setsockopt(handle, level, option, (const char *)&value, sizeof value) == 0 ||
           fail_with_last_error();
}

bool socket_bind(Socket handle, SocketAddress *address)
{
    struct sockaddr_in own = system_address(*address);
    int size = sizeof own;
    if (bind(handle, (struct sockaddr *)&own, size) != 0 ||
        getsockname(handle, (struct sockaddr *)&own, &size) != 0)
        return fail_with_last_error();
    address->port = ntohs(own.sin_port);
    return true;
}

Socket socket_open_udp(SocketAddress *address)
{
    Socket handle = winsock_open(AF_INET, SOCK_DGRAM);
    if (handle != NO_SOCKET && winsock_set_option(handle, IPPROTO_IP, IP_PKTINFO, true) &&
        socket_bind(handle, address))
        return handle;
    socket_close(handle);
    return NO_SOCKET;
}

void socket_close(Socket handle)
{
    if (handle != NO_SOCKET)
        closesocket(handle);
}

bool socket_allow_broadcast(Socket handle)
{
    return winsock_set_option(handle, SOL_SOCKET, SO_BROADCAST, true);
}

bool socket_share_port(Socket handle, bool shared)
{
    return winsock_set_option(handle, SOL_SOCKET, SO_REUSEADDR, shared);
}

static WSAMSG message_of(struct sockaddr_in *remote, WSABUF *data, Control *control)
{
    return (WSAMSG){.name = (struct sockaddr *)remote,
                    .namelen = sizeof *remote,
                    .lpBuffers = data,
                    .dwBufferCount = 1,
                    .Control = {sizeof *control, (char *)control}};
}

// No library exports it, so a socket is asked. The answer is the same for every UDP socket.
static LPFN_WSARECVMSG receive_function(Socket handle)
{
    static _Thread_local LPFN_WSARECVMSG function;
    GUID name = WSAID_WSARECVMSG;
    if (!function)
        WSAIoctl(handle, SIO_GET_EXTENSION_FUNCTION_POINTER, &name, sizeof name, (void *)&function,
                 sizeof function, &(DWORD){0}, NULL, NULL);
    return function;
}

// NOLINTNEXTLINE(readability-non-const-parameter): it is written through the WSABUF
int32_t socket_receive(Socket handle, uint8_t *bytes, size_t capacity, DatagramRoute *route)
{
    struct sockaddr_in remote = {0};
    WSABUF data = {(ULONG)capacity, (char *)bytes};
    Control control = {0};
    WSAMSG message = message_of(&remote, &data, &control);
    LPFN_WSARECVMSG receive = receive_function(handle);
    DWORD size = 0;
    if (!receive || receive(handle, &message, &size, NULL, NULL) != 0) {
        // A reset only says that an earlier datagram found nobody there.
        int cause = WSAGetLastError();
        if (cause != WSAEMSGSIZE && cause != WSAECONNRESET && cause != WSAENETRESET)
            return -1;
        size = 0;
    }
    // This is the address that it was sent to. A reply cannot leave from one that is not the machine's own.
    uint32_t local_ip = message.dwFlags & (MSG_BCAST | MSG_MCAST) ? 0 : control.info.ipi_addr.s_addr;
    *route = (DatagramRoute){{remote.sin_addr.s_addr, ntohs(remote.sin_port)}, local_ip};
    return (int32_t)size;
}

void socket_send(Socket handle, const uint8_t *bytes, size_t size, DatagramRoute route)
{
    struct sockaddr_in remote = system_address(route.remote);
    WSABUF data = {(ULONG)size, (char *)bytes};
    Control control = {{sizeof control, IPPROTO_IP, IP_PKTINFO}, {.ipi_addr.s_addr = route.local_ip}};
    WSAMSG message = message_of(&remote, &data, &control);
    if (route.local_ip == 0 || WSASendMsg(handle, &message, 0, &(DWORD){0}, NULL, NULL) != 0)
        sendto(handle, data.buf, (int)size, 0, message.name, message.namelen);
}

void wait_set_add(WaitSet *set, Socket handle)
{
    assert(set->count < WAIT_SET_CAP);
    set->sockets[set->count++] = handle;
}

static void poll_set(const WaitSet *set, int longest_ms, WSAPOLLFD watched[WAIT_SET_CAP])
{
    for (int32_t i = 0; i < set->count; i++)
        watched[i] = (WSAPOLLFD){.fd = set->sockets[i], .events = POLLRDNORM};
    // It refuses an empty set.
    if (set->count == 0 || WSAPoll(watched, (ULONG)set->count, longest_ms) < 0)
        Sleep((DWORD)longest_ms);
}

void wait_set_sleep(const WaitSet *set, Micros longest)
{
    WSAPOLLFD watched[WAIT_SET_CAP];
    Micros ms = (longest + MILLISECONDS(1) - 1) / MILLISECONDS(1);
    if (!set->ready && longest > 0)
        poll_set(set, ms < LONGEST_WAIT_MS ? (int)ms : LONGEST_WAIT_MS, watched);
}

void wait_set_poll(const WaitSet *set, bool readable[WAIT_SET_CAP])
{
    WSAPOLLFD watched[WAIT_SET_CAP];
    if (set->count > 0)
        poll_set(set, 0, watched);
    for (int32_t i = 0; i < set->count; i++)
        readable[i] = watched[i].revents != 0;
}

static void visit_adapter(const IP_ADAPTER_ADDRESSES *adapter,
                          void (*visit)(const NetworkInterface *found, void *context), void *context)
{
    char *name = utf8_from_wide(adapter->FriendlyName);
    bool broadcasts = adapter->IfType != IF_TYPE_PPP && adapter->IfType != IF_TYPE_TUNNEL;
    for (const IP_ADAPTER_UNICAST_ADDRESS *own = adapter->FirstUnicastAddress; name && own; own = own->Next) {
        uint32_t ip = ((const struct sockaddr_in *)own->Address.lpSockaddr)->sin_addr.s_addr;
        uint32_t mask = htonl((uint32_t)(UINT64_MAX << (32 - own->OnLinkPrefixLength)));
        if (ip != 0)
            visit(&(NetworkInterface){name, ip, mask, broadcasts}, context);
    }
    free(name);
}

void network_interfaces_walk(void (*visit)(const NetworkInterface *found, void *context), void *context)
{
    ULONG size = ADAPTER_LIST_BYTES;
    IP_ADAPTER_ADDRESSES *adapters = malloc(size);
    ULONG skipped = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST | GAA_FLAG_SKIP_DNS_SERVER;
    if (adapters && GetAdaptersAddresses(AF_INET, skipped, NULL, adapters, &size) == NO_ERROR) {
        for (const IP_ADAPTER_ADDRESSES *adapter = adapters; adapter; adapter = adapter->Next) {
            if (adapter->OperStatus == IfOperStatusUp && adapter->IfType != IF_TYPE_SOFTWARE_LOOPBACK)
                visit_adapter(adapter, visit, context);
        }
    }
    free(adapters);
}
