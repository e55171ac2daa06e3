// Compresses replays' chunks and writes them to disk on a thread of its own, so that neither a large stage
// nor a slow disk holds up a tick or a frame. Without threads, replay_queue_poll does the work in slices, and
// only the disk can hold it up. All of these are for one thread.
#pragma once

#include "base/clock.h"
#include "base/error.h"
#include "base/paths.h"
#include "replay/format.h"

#include <stddef.h>

typedef struct ReplayQueue ReplayQueue;
typedef struct ReplayFile ReplayFile;

typedef struct {
    size_t byte_limit;    // of what is waiting. A replay that would go over it fails, and ends there.
    bool waits_when_full; // instead, for as long as the disk responds
    Micros disk_timeout;  // waiting ends once a single call to the disk has taken this long
} ReplayQueueOptions;

#define REPLAY_QUEUE_BYTES ((size_t)64 << 20)
#define REPLAY_DISK_TIMEOUT SECONDS(5)

// NULL if out of memory.
ReplayQueue *replay_queue_create(ReplayQueueOptions options);
// Call this on every tick. True if it has more to do, which is only so without threads.
bool replay_queue_poll(ReplayQueue *queue);
// Whether nothing is waiting, and so nothing is borrowed.
bool replay_queue_is_idle(ReplayQueue *queue);
// Waits until all is written. If the disk times out, every replay that is still waiting fails.
void replay_queue_drain(ReplayQueue *queue);
// True once for each replay that has failed.
bool replay_queue_take_failure(ReplayQueue *queue, Error *error);
// Once every file is closed. It drops what is still waiting, and does not wait for the disk. Accepts NULL.
void replay_queue_destroy(ReplayQueue *queue);

// The path is the prefix, the number and the suffix.
typedef struct {
    Path prefix;
    int64_t number; // raised until no file has that name
    char suffix[256];
} NumberedPath;

// Creates or replaces the file now, on the caller's thread.
ReplayFile *replay_file_create(ReplayQueue *queue, const char *path, Error *error);
// Leaves even the creating to the queue. It fails here only if the queue is full.
ReplayFile *replay_file_create_later(ReplayQueue *queue, const NumberedPath *path, Error *error);
void replay_file_add(ReplayFile *file, ChunkKind kind, const void *bytes, size_t size);
// The same without a copy: the bytes must last until the queue is idle or destroyed.
void replay_file_add_borrowed(ReplayFile *file, ChunkKind kind, const void *bytes, size_t size);
// Makes the replay fail, with that errno.
void replay_file_fail(ReplayFile *file, int cause);
// Does not wait.
void replay_file_close(ReplayFile *file);

// Sets the error that every failure to record has, from an errno. Returns false.
bool replay_file_error(const char *path, int cause, Error *error);
