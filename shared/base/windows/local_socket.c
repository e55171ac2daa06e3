// Windows' own Unix sockets have no mode, which is all that keeps other users from the control socket.
#include "base/local_socket.h"

static bool refuse(const char *path, Error *error)
{
    return error_set(error, "%s: the control socket is not available on Windows", path);
}

bool local_listener_open(LocalListener *listener, const char *path, Error *error)
{
    listener->handle = NO_SOCKET;
    return refuse(path, error);
}

Socket local_socket_connect(const char *path, Micros patience, bool *absent, Error *error)
{
    (void)patience;
    *absent = false;
    refuse(path, error);
    return NO_SOCKET;
}

// Since none opens, the rest are never called.

void local_listener_close(LocalListener *listener)
{
    (void)listener;
}

Socket local_listener_accept(const LocalListener *listener)
{
    (void)listener;
    return NO_SOCKET;
}

int64_t local_socket_read(Socket handle, void *bytes, size_t capacity)
{
    (void)handle, (void)bytes, (void)capacity;
    return LOCAL_SOCKET_ENDED;
}

int64_t local_socket_write(Socket handle, const void *bytes, size_t size)
{
    (void)handle, (void)bytes, (void)size;
    return LOCAL_SOCKET_ENDED;
}
