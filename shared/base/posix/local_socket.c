#include "base/local_socket.h"

#include <errno.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <sys/un.h>
#include <unistd.h>

enum { BACKLOG = 64 };

static bool address_of(const char *path, struct sockaddr_un *address, Error *error)
{
    *address = (struct sockaddr_un){.sun_family = AF_UNIX};
    if (strlen(path) >= sizeof address->sun_path)
        return error_set(error, "%s: a socket's path can have at most %zu bytes", path,
                         sizeof address->sun_path - 1);
    memcpy(address->sun_path, path, strlen(path));
    return true;
}

static Socket open_stream(int flags)
{
    return socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | flags, 0);
}

static bool connect_to(Socket handle, const struct sockaddr_un *address)
{
    return handle != NO_SOCKET && connect(handle, (const struct sockaddr *)address, sizeof *address) == 0;
}

static bool remove_if_stale(const struct sockaddr_un *address, Error *error)
{
    const char *path = address->sun_path;
    struct stat file;
    if (lstat(path, &file) != 0)
        return true;
    if (!S_ISSOCK(file.st_mode))
        return error_set(error, "%s: exists, and is not a socket", path);
    Socket probe = open_stream(SOCK_NONBLOCK);
    int cause = connect_to(probe, address) ? 0 : errno;
    socket_close(probe);
    if (cause == 0 || cause == EAGAIN)
        return error_set(error, "%s: another program is listening on it", path);
    errno = cause;
    return (cause == ECONNREFUSED && unlink(path) == 0) || error_from_system(error, path);
}

// A chmod afterwards would leave a moment in which anyone could connect.
static bool bind_privately(Socket handle, const struct sockaddr_un *address)
{
    mode_t before = umask(S_IXUSR | S_IRWXG | S_IRWXO);
    bool bound = bind(handle, (const struct sockaddr *)address, sizeof *address) == 0;
    umask(before);
    return bound;
}

bool local_listener_open(LocalListener *listener, const char *path, Error *error)
{
    struct sockaddr_un address;
    if (!address_of(path, &address, error) || !remove_if_stale(&address, error))
        return false;
    Socket handle = open_stream(SOCK_NONBLOCK);
    if (handle == NO_SOCKET || !bind_privately(handle, &address) || listen(handle, BACKLOG) != 0) {
        error_from_system(error, path);
        socket_close(handle);
        return false;
    }
    *listener = (LocalListener){handle, path_format("%s", path), disk_entry(path)};
    return true;
}

void local_listener_close(LocalListener *listener)
{
    DiskEntry present = disk_entry(listener->path.text);
    if (present.device == listener->file.device && present.inode == listener->file.inode)
        unlink(listener->path.text);
    socket_close(listener->handle);
    listener->handle = NO_SOCKET;
}

Socket local_listener_accept(const LocalListener *listener)
{
    return accept4(listener->handle, NULL, NULL, SOCK_NONBLOCK | SOCK_CLOEXEC);
}

Socket local_socket_connect(const char *path, Micros patience, bool *absent, Error *error)
{
    *absent = false;
    struct sockaddr_un address;
    if (!address_of(path, &address, error))
        return NO_SOCKET;
    Socket handle = open_stream(0);
    struct timeval limit = {(time_t)(patience / SECONDS(1)), (suseconds_t)(patience % SECONDS(1))};
    if (handle != NO_SOCKET && setsockopt(handle, SOL_SOCKET, SO_RCVTIMEO, &limit, sizeof limit) == 0 &&
        setsockopt(handle, SOL_SOCKET, SO_SNDTIMEO, &limit, sizeof limit) == 0 &&
        connect_to(handle, &address))
        return handle;
    *absent = errno == ENOENT || errno == ECONNREFUSED;
    error_from_system(error, path);
    socket_close(handle);
    return NO_SOCKET;
}

static int64_t outcome(ssize_t size)
{
    if (size > 0)
        return size;
    return size < 0 && (errno == EAGAIN || errno == EINTR) ? 0 : LOCAL_SOCKET_ENDED;
}

int64_t local_socket_read(Socket handle, void *bytes, size_t capacity)
{
    return outcome(recv(handle, bytes, capacity, 0));
}

int64_t local_socket_write(Socket handle, const void *bytes, size_t size)
{
    return outcome(send(handle, bytes, size, MSG_NOSIGNAL));
}
