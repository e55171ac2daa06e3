// A console takes no output while text in it is selected. A Windows pipe cannot refuse a line whole, so one
// thread keeps the pipe empty, into a backlog, and another passes that on.
#include "base/async_log.h"

#include "base/threads.h"
#include "base/windows/win32.h"

#include <fcntl.h>
#include <io.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { LAST_LINES_MS = 1000, BACKLOG_BYTES = 256 << 10, LINE_BYTES = 4096 };

struct AsyncLog {
    FILE *stream, *queue; // the two ends of the pipe
    HANDLE destination;
    Thread *gatherer, *writer;
    atomic_int_least64_t dropped;
    char line[LINE_BYTES];
    Monitor *lock; // over the rest
    bool closing;
    size_t backlog_size;
    char backlog[BACKLOG_BYTES];
};

static void gather(void *argument)
{
    AsyncLog *log = argument;
    for (char line[LINE_BYTES + 1]; fgets(line, sizeof line, log->queue);) {
        size_t size = strlen(line);
        monitor_enter(log->lock);
        if (size <= BACKLOG_BYTES - log->backlog_size) {
            memcpy(log->backlog + log->backlog_size, line, size);
            log->backlog_size += size;
        } else {
            log->dropped++;
        }
        monitor_wake_all(log->lock);
        monitor_leave(log->lock);
    }
}

// The gatherer only appends, so what is being written needs no lock.
static void pass_on(void *argument)
{
    AsyncLog *log = argument;
    monitor_enter(log->lock);
    while (!log->closing || log->backlog_size > 0) {
        size_t size = log->backlog_size;
        if (size == 0) {
            monitor_wait(log->lock);
            continue;
        }
        monitor_leave(log->lock);
        WriteFile(log->destination, log->backlog, (DWORD)size, &(DWORD){0}, NULL);
        monitor_enter(log->lock);
        log->backlog_size -= size;
        memmove(log->backlog, log->backlog + size, log->backlog_size);
        monitor_wake_all(log->lock);
    }
    monitor_leave(log->lock);
}

static bool start(AsyncLog *log)
{
    int ends[2];
    if (_pipe(ends, BACKLOG_BYTES, O_BINARY | O_NOINHERIT) != 0)
        return false;
    log->queue = descriptor_stream(ends[0], "rb");
    log->stream = descriptor_stream(ends[1], "wb");
    log->lock = monitor_create();
    if (!log->queue || !log->stream || !log->lock)
        return false;
    setvbuf(log->stream, log->line, _IOFBF, sizeof log->line);
    log->gatherer = thread_start(gather, log);
    log->writer = thread_start(pass_on, log);
    return log->gatherer && log->writer;
}

AsyncLog *async_log_open(FILE *destination, Error *error)
{
    AsyncLog *log = calloc(1, sizeof *log);
    if (log) {
        log->destination = descriptor_handle(_fileno(destination));
        if (start(log))
            return log;
    }
    error_from_system(error, "cannot start the log");
    async_log_close(log);
    return NULL;
}

// False if the writer is stuck.
static bool stop_writer(AsyncLog *log)
{
    Micros limit = clock_now() + MILLISECONDS(LAST_LINES_MS);
    monitor_enter(log->lock);
    log->closing = true;
    monitor_wake_all(log->lock);
    while (log->backlog_size > 0 && monitor_wait_until(log->lock, limit))
        continue;
    bool finished = log->backlog_size == 0;
    monitor_leave(log->lock);
    (finished ? thread_join : thread_detach)(log->writer);
    return finished;
}

void async_log_close(AsyncLog *log)
{
    if (!log)
        return;
    if (log->stream)
        fclose(log->stream);
    if (log->gatherer)
        thread_join(log->gatherer);
    if (log->queue)
        fclose(log->queue);
    // A stuck writer keeps the memory.
    if (log->writer && !stop_writer(log))
        return;
    monitor_destroy(log->lock);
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
