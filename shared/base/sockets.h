// Plain UDP sockets over IPv4, and sleeping on several sockets at once. A failure leaves its cause in errno.
#pragma once

#include "base/clock.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef _WIN32
typedef uintptr_t Socket;
#else
typedef int Socket;
#endif
#define NO_SOCKET ((Socket)-1)

enum { WAIT_SET_CAP = 640 };

typedef struct {
    uint32_t ip; // in network byte order; 0 is all of this machine's addresses
    int32_t port;
} SocketAddress;

// The two ends of a datagram. A reply sent with its request's route leaves from the address that was asked.
typedef struct {
    SocketAddress remote;
    uint32_t local_ip; // when sending, 0 lets the system choose
} DatagramRoute;

// A socket that never blocks, or NO_SOCKET. A port of 0 is replaced by the one that the system chose.
Socket socket_open_udp(SocketAddress *address);
// For a socket that a library has made. A port of 0 is replaced here too.
bool socket_bind(Socket handle, SocketAddress *address);
// Accepts NO_SOCKET.
void socket_close(Socket handle);
bool socket_allow_broadcast(Socket handle);
// While this is on, another socket that has it on can bind the same port (SO_REUSEADDR).
bool socket_share_port(Socket handle, bool shared);

// Returns the next datagram's size, 0 if it was over `capacity`, or -1 if none is waiting.
int32_t socket_receive(Socket handle, uint8_t *bytes, size_t capacity, DatagramRoute *route);
// A datagram that cannot be sent is lost, as it might be on the way.
void socket_send(Socket handle, const uint8_t *bytes, size_t size, DatagramRoute route);

// What a loop sleeps on. All zeros is empty.
typedef struct {
    Socket sockets[WAIT_SET_CAP];
    int32_t count;
    bool ready; // there is work already, so it must not sleep
} WaitSet;

void wait_set_add(WaitSet *set, Socket handle);
// Sleeps until a socket is readable, a signal arrives or the time is up.
void wait_set_sleep(const WaitSet *set, Micros longest);
// Whether each of its sockets is readable, or has ended. It does not wait.
void wait_set_poll(const WaitSet *set, bool readable[WAIT_SET_CAP]);

typedef struct {
    const char *name;  // lasts only for the visit
    uint32_t ip, mask; // IPv4, in network order
    bool broadcasts;
} NetworkInterface;

// Each IPv4 address of each interface that is up, but for loopback. Sends nothing.
void network_interfaces_walk(void (*visit)(const NetworkInterface *found, void *context), void *context);
