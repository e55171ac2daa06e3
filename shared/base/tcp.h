// TCP sockets that never block. A failure leaves its cause in errno.
#pragma once

#include "base/sockets.h"

// NO_SOCKET if it fails. An `ip` of 0 is all addresses, IPv6 too where the system has it.
Socket tcp_listen(SocketAddress address);
// IPv4 alone. A port of 0 is replaced by the one that the system chose.
Socket tcp_listen_ipv4(SocketAddress *address);
// For a stream of small, urgent messages.
void tcp_prefer_low_delay(Socket handle);

enum { TCP_ENDED = -1 };

// Both return how many bytes were moved, which is 0 if it would have to wait, or TCP_ENDED.
int32_t tcp_receive(Socket handle, uint8_t *bytes, size_t capacity);
int32_t tcp_send(Socket handle, const uint8_t *bytes, size_t size);
// How many bytes the system has taken and not yet sent even once; 0 where it does not say.
int32_t tcp_unsent_bytes(Socket handle);
// The other end reads to the end of what was sent, and then finds the stream closed.
void tcp_finish_sending(Socket handle);
// Ends both directions, but leaves the handle for its owner to close.
void tcp_shut_down(Socket handle);
