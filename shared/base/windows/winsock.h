// What sockets.c and tcp.c share.
#pragma once

#include "base/sockets.h"

#include <winsock2.h>
#include <ws2tcpip.h>

// One that never blocks. These leave the cause of a failure in errno.
Socket winsock_open(int family, int type);
bool winsock_set_option(Socket handle, int level, int option, int value);
