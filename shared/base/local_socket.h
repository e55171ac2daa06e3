// Stream sockets that are named by a file, for programs of one user on one machine. On a system without them,
// the two calls that open one fail, saying that they are not available.
#pragma once

#include "base/disk.h"
#include "base/sockets.h"

typedef struct {
    Socket handle;
    Path path;
    DiskEntry file;
} LocalListener;

// The file has mode 0600 from its creation. It replaces a socket that nothing listens on, and nothing else.
bool local_listener_open(LocalListener *listener, const char *path, Error *error);
// Removes the file, unless another has taken its name.
void local_listener_close(LocalListener *listener);
// A socket that never blocks, or NO_SOCKET if nobody is waiting.
Socket local_listener_accept(const LocalListener *listener);

// A socket on which each call waits for up to `patience`. NO_SOCKET comes with the error, and with `absent`
// set if nothing listens there.
Socket local_socket_connect(const char *path, Micros patience, bool *absent, Error *error);

enum { LOCAL_SOCKET_ENDED = -1 };

// These return how many bytes passed, which is 0 if none could in time, or LOCAL_SOCKET_ENDED.
int64_t local_socket_read(Socket handle, void *bytes, size_t capacity);
int64_t local_socket_write(Socket handle, const void *bytes, size_t size);
