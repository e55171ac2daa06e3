#include "base/async_log.h"

#include "base/threads.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LAST_LINES_MS = 1000, BACKLOG_BYTES = 256 << 10 };

// The queue is a pipe of our own. The real descriptor cannot be made non-blocking, as others share it.
struct AsyncLog {
    FILE *stream;
    int queue;
    int drainer_ended; // hangs up when the thread ends
    int64_t dropped;
    char line[PIPE_BUF];
};

// The thread's own, since it may be left behind in a write that never ends.
typedef struct {
    int queue, out, alive;
} Drainer;

static void write_all(int out, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t written = write(out, bytes, size);
        if (written < 0 && (errno != EAGAIN || poll(&(struct pollfd){out, POLLOUT, 0}, 1, -1) < 0))
            return;
        if (written > 0) {
            bytes += written;
            size -= (size_t)written;
        }
    }
}

// Only whole lines are passed on, so that another writer's cannot land within one.
static void drain(void *argument)
{
    Drainer drainer = *(Drainer *)argument;
    free(argument);
    char bytes[PIPE_BUF];
    size_t held = 0;
    for (ssize_t got; (got = read(drainer.queue, bytes + held, sizeof bytes - held)) > 0;) {
        held += (size_t)got;
        const char *last = memrchr(bytes, '\n', held);
        size_t whole = last ? (size_t)(last + 1 - bytes) : held;
        write_all(drainer.out, bytes, whole);
        held -= whole;
        memmove(bytes, bytes + whole, held);
    }
    write_all(drainer.out, bytes, held);
    close(drainer.queue);
    close(drainer.alive);
}

static ssize_t enqueue(void *cookie, const char *bytes, size_t size)
{
    AsyncLog *log = cookie;
    log->dropped += write(log->queue, bytes, size) != (ssize_t)size;
    return (ssize_t)size;
}

static bool start_drainer(AsyncLog *log, int descriptor)
{
    int queue[2] = {-1, -1};
    int life[2] = {-1, -1};
    Drainer *drainer = malloc(sizeof *drainer);
    if (drainer && pipe2(queue, O_CLOEXEC) == 0 && pipe2(life, O_CLOEXEC) == 0 &&
        fcntl(queue[1], F_SETFL, O_NONBLOCK) == 0) {
        fcntl(queue[1], F_SETPIPE_SZ, BACKLOG_BYTES);
        *drainer = (Drainer){queue[0], descriptor, life[1]};
        log->queue = queue[1];
        log->drainer_ended = life[0];
        Thread *thread = thread_start(drain, drainer);
        if (thread) {
            thread_detach(thread);
            return true;
        }
    }
    for (int i = 0; i < 2; i++) {
        if (queue[i] >= 0)
            close(queue[i]);
        if (life[i] >= 0)
            close(life[i]);
    }
    free(drainer);
    return false;
}

AsyncLog *async_log_open(FILE *destination, Error *error)
{
    int descriptor = fileno(destination);
    // If it is closed, the next file to be opened will have its number.
    if (fcntl(descriptor, F_GETFD) < 0)
        descriptor = -1;
    AsyncLog *log = calloc(1, sizeof *log);
    FILE *stream = log ? fopencookie(log, "w", (cookie_io_functions_t){.write = enqueue}) : NULL;
    if (stream && start_drainer(log, descriptor)) {
        setvbuf(stream, log->line, _IOFBF, sizeof log->line);
        log->stream = stream;
        return log;
    }
    error_from_system(error, "cannot start the log");
    if (stream)
        fclose(stream);
    free(log);
    return NULL;
}

void async_log_close(AsyncLog *log)
{
    if (!log)
        return;
    fclose(log->stream);
    close(log->queue);
    poll(&(struct pollfd){log->drainer_ended, POLLIN, 0}, 1, LAST_LINES_MS);
    close(log->drainer_ended);
    free(log);
}

FILE *async_log_stream(const AsyncLog *log)
{
    return log->stream;
}

int64_t async_log_dropped(const AsyncLog *log)
{
    return log->dropped;
}
