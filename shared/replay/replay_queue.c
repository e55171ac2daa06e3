#include "replay/replay_queue.h"

#include "base/disk.h"
#include "base/threads.h"
#include "base/translation.h"
#include "net/bitstream.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <zstd.h>

enum {
    COMPRESSION_LEVEL = 5,
    SLICE_BYTES = 128 << 10,   // of input: about a millisecond's work
    DISK_CALL_BYTES = 4 << 10, // what a call to the disk counts as, within a slice
    CAUSE_QUEUE_FULL = -1,     // a cause is one of these two, or an errno
    CAUSE_DISK_TIMED_OUT = -2
};

typedef enum { JOB_CREATE, JOB_CHUNK, JOB_CLOSE } JobKind;

typedef struct Job {
    struct Job *next;
    JobKind kind;
    ReplayFile *file;
    size_t cost; // towards the byte limit; 0 for the two that are part of their file
    uint8_t chunk_kind;
    const uint8_t *bytes;
    size_t size;
} Job;

struct ReplayFile {
    ReplayQueue *queue;
    NumberedPath path; // with NO_NUMBER, only its prefix
    Job create, close; // held here, so that closing cannot fail
    int failure;       // the first cause, or 0
    int holders;       // one until it is closed, and one while its failure is unreported
    ReplayFile *next_failed;
    DiskFile handle; // only whoever does the jobs touches this, and it is NO_DISK_FILE after a failed write
};

enum { NO_NUMBER = -1 };

struct ReplayQueue {
    ReplayQueueOptions options;
    Thread *thread; // or NULL

    Monitor *lock; // over these, and the files
    Job *first, *last;
    size_t waiting_bytes;
    ReplayFile *failed;
    bool in_disk_call;
    Micros disk_call_since;
    bool stopping;
    bool abandoned; // its thread is stuck in a call to the disk, and frees it if that ever returns

    // The first job's chunk, while it is being compressed.
    ZSTD_CCtx *zstd;
    ZSTD_outBuffer compressed;
    size_t consumed;
};

bool replay_file_error(const char *path, int cause, Error *error)
{
    const char *text = cause == CAUSE_QUEUE_FULL       ? TR("the disk is too slow")
                       : cause == CAUSE_DISK_TIMED_OUT ? TR("the disk does not respond")
                                                       : strerror(cause);
    return error_set(error, TR("cannot record to %s: %s"), path, text);
}

static Path path_with(const NumberedPath *path, int64_t number)
{
    return number == NO_NUMBER ? path->prefix
                               : path_format("%s%lld%s", path->prefix.text, (long long)number, path->suffix);
}

static void store_word(uint8_t bytes[REPLAY_WORD_SIZE], size_t value)
{
    BitWriter out = writer_on(bytes, REPLAY_WORD_SIZE);
    writer_bits(&out, (uint32_t)value, 32);
}

// These three return an errno, or 0.
static int close_handle(ReplayFile *file)
{
    DiskFile handle = file->handle;
    file->handle = NO_DISK_FILE;
    return handle == NO_DISK_FILE || disk_file_close(handle) ? 0 : errno;
}

static int write_bytes(ReplayFile *file, const void *bytes, size_t size)
{
    if (disk_file_write(file->handle, bytes, size))
        return 0;
    int cause = errno;
    close_handle(file);
    return cause;
}

static int create_with_header(ReplayFile *file, int64_t *number)
{
    bool replace = *number == NO_NUMBER;
    while ((file->handle = disk_file_create(path_with(&file->path, *number).text, replace)) == NO_DISK_FILE) {
        if (replace || errno != EEXIST)
            return errno;
        ++*number;
    }
    uint8_t header[REPLAY_HEADER_SIZE] = REPLAY_MAGIC;
    store_word(header + REPLAY_MAGIC_SIZE, REPLAY_VERSION);
    return write_bytes(file, header, sizeof header);
}

static bool begin_chunk(ReplayQueue *queue, const Job *job)
{
    size_t capacity = REPLAY_WORD_SIZE + ZSTD_compressBound(job->size + 1);
    queue->compressed = (ZSTD_outBuffer){malloc(capacity), capacity, REPLAY_WORD_SIZE};
    queue->consumed = 0;
    ZSTD_CCtx_reset(queue->zstd, ZSTD_reset_session_only);
    ZSTD_CCtx_setPledgedSrcSize(queue->zstd, job->size + 1);
    return queue->compressed.dst &&
           !ZSTD_isError(ZSTD_compressStream2(queue->zstd, &queue->compressed,
                                              &(ZSTD_inBuffer){&job->chunk_kind, 1, 0}, ZSTD_e_continue));
}

// Returns how many bytes it took in, or SIZE_MAX if out of memory.
static size_t compress_slice(ReplayQueue *queue, const Job *job)
{
    if (!queue->compressed.dst && !begin_chunk(queue, job))
        return SIZE_MAX;
    size_t left = job->size - queue->consumed;
    bool last = left <= SLICE_BYTES;
    ZSTD_inBuffer in = {job->bytes + queue->consumed, last ? left : SLICE_BYTES, 0};
    size_t result =
        ZSTD_compressStream2(queue->zstd, &queue->compressed, &in, last ? ZSTD_e_end : ZSTD_e_continue);
    queue->consumed += in.pos;
    return ZSTD_isError(result) || (last && result != 0) ? SIZE_MAX : in.pos;
}

static int call_disk(ReplayQueue *queue, const Job *job, int64_t *number)
{
    if (job->kind == JOB_CREATE)
        return create_with_header(job->file, number);
    if (job->kind == JOB_CLOSE)
        return close_handle(job->file);
    store_word(queue->compressed.dst, queue->compressed.pos - REPLAY_WORD_SIZE);
    return write_bytes(job->file, queue->compressed.dst, queue->compressed.pos);
}

// From here on, a static function is called with the lock held.

static void fail(ReplayFile *file, int cause)
{
    if (file->failure || !cause)
        return;
    file->failure = cause;
    file->holders++;
    file->next_failed = file->queue->failed;
    file->queue->failed = file;
}

static void release_file(ReplayFile *file)
{
    if (--file->holders > 0)
        return;
    file->queue->waiting_bytes -= sizeof *file;
    free(file);
}

static void remove_first_job(ReplayQueue *queue)
{
    Job *job = queue->first;
    queue->first = job->next;
    queue->waiting_bytes -= job->cost;
    free(queue->compressed.dst);
    queue->compressed.dst = NULL;
    if (job->kind == JOB_CHUNK)
        free(job);
    else if (job->kind == JOB_CLOSE)
        release_file(job->file);
}

// Does the first job, or one slice of it. Returns the work done, in bytes.
static size_t work_one_step(ReplayQueue *queue)
{
    Job *job = queue->first;
    size_t work = 0;
    if (job->kind == JOB_CHUNK) {
        if (job->file->handle == NO_DISK_FILE) {
            remove_first_job(queue);
            return 0;
        }
        monitor_leave(queue->lock);
        work = compress_slice(queue, job);
        monitor_enter(queue->lock);
        if (work == SIZE_MAX) {
            fail(job->file, ENOMEM);
            close_handle(job->file); // the chunks after a lost one would be misread
            return 0;
        }
        if (queue->consumed < job->size)
            return work;
    }
    int64_t number = job->file->path.number;
    queue->in_disk_call = true;
    queue->disk_call_since = clock_now();
    monitor_wake_all(queue->lock);
    monitor_leave(queue->lock);
    int cause = call_disk(queue, job, &number);
    monitor_enter(queue->lock);
    queue->in_disk_call = false;
    job->file->path.number = number;
    fail(job->file, cause);
    remove_first_job(queue);
    return work + DISK_CALL_BYTES;
}

// Lets the jobs make some progress. False if the disk has timed out.
static bool wait_for_progress(ReplayQueue *queue)
{
    if (!queue->thread) {
        work_one_step(queue);
        return true;
    }
    if (!queue->in_disk_call) {
        monitor_wait(queue->lock);
        return true;
    }
    Micros deadline = queue->disk_call_since + queue->options.disk_timeout;
    if (clock_now() >= deadline)
        return false;
    monitor_wait_until(queue->lock, deadline);
    return true;
}

// Counts the bytes as waiting. Returns the cause if they do not fit, or 0.
static int reserve(ReplayQueue *queue, size_t size)
{
    while (queue->first && queue->waiting_bytes + size > queue->options.byte_limit) {
        if (!queue->options.waits_when_full)
            return CAUSE_QUEUE_FULL;
        if (!wait_for_progress(queue))
            return CAUSE_DISK_TIMED_OUT;
    }
    queue->waiting_bytes += size;
    return 0;
}

static void push(ReplayQueue *queue, Job *job)
{
    *(queue->first ? &queue->last->next : &queue->first) = job;
    queue->last = job;
    monitor_wake_all(queue->lock);
}

// These need no lock, or take it themselves.

static void queue_free(ReplayQueue *queue)
{
    while (queue->first) {
        close_handle(queue->first->file);
        remove_first_job(queue);
    }
    for (Error ignored; queue->lock && replay_queue_take_failure(queue, &ignored);)
        continue;
    ZSTD_freeCCtx(queue->zstd);
    monitor_destroy(queue->lock);
    free(queue);
}

static void run_thread(void *argument)
{
    ReplayQueue *queue = argument;
    monitor_enter(queue->lock);
    while (!queue->stopping) {
        if (queue->first) {
            work_one_step(queue);
            monitor_wake_all(queue->lock);
        } else {
            monitor_wait(queue->lock);
        }
    }
    bool abandoned = queue->abandoned;
    monitor_leave(queue->lock);
    if (abandoned)
        queue_free(queue);
}

ReplayQueue *replay_queue_create(ReplayQueueOptions options)
{
    ReplayQueue *queue = malloc(sizeof *queue);
    if (!queue)
        return NULL;
    *queue = (ReplayQueue){.options = options, .lock = monitor_create(), .zstd = ZSTD_createCCtx()};
    if (!queue->lock || !queue->zstd) {
        queue_free(queue);
        return NULL;
    }
    ZSTD_CCtx_setParameter(queue->zstd, ZSTD_c_compressionLevel, COMPRESSION_LEVEL);
    ZSTD_CCtx_setParameter(queue->zstd, ZSTD_c_checksumFlag, 1);
    queue->thread = thread_start(run_thread, queue);
    return queue;
}

void replay_queue_destroy(ReplayQueue *queue)
{
    if (!queue)
        return;
    Thread *thread = queue->thread;
    monitor_enter(queue->lock);
    // It may be reading borrowed bytes, unless it is in a call to the disk.
    while (thread && queue->first && !queue->in_disk_call)
        monitor_wait(queue->lock);
    bool abandoned = queue->abandoned = queue->in_disk_call;
    queue->stopping = true;
    monitor_wake_all(queue->lock);
    monitor_leave(queue->lock);
    if (abandoned) {
        thread_detach(thread);
        return;
    }
    if (thread)
        thread_join(thread);
    queue_free(queue);
}

bool replay_queue_poll(ReplayQueue *queue)
{
    if (queue->thread)
        return false;
    monitor_enter(queue->lock);
    for (size_t work = 0; queue->first && work < SLICE_BYTES;)
        work += work_one_step(queue);
    monitor_leave(queue->lock);
    return queue->first != NULL;
}

bool replay_queue_is_idle(ReplayQueue *queue)
{
    monitor_enter(queue->lock);
    bool idle = !queue->first;
    monitor_leave(queue->lock);
    return idle;
}

void replay_queue_drain(ReplayQueue *queue)
{
    monitor_enter(queue->lock);
    while (queue->first && wait_for_progress(queue))
        continue;
    for (Job *job = queue->first; job; job = job->next)
        fail(job->file, CAUSE_DISK_TIMED_OUT);
    monitor_leave(queue->lock);
}

bool replay_queue_take_failure(ReplayQueue *queue, Error *error)
{
    monitor_enter(queue->lock);
    ReplayFile *file = queue->failed;
    bool any = file != NULL;
    if (any) {
        queue->failed = file->next_failed;
        replay_file_error(path_with(&file->path, file->path.number).text, file->failure, error);
        release_file(file);
    }
    monitor_leave(queue->lock);
    return any;
}

static ReplayFile *file_create(ReplayQueue *queue, const NumberedPath *path, bool later, Error *error)
{
    ReplayFile *file = malloc(sizeof *file);
    int cause = ENOMEM;
    if (file) {
        *file = (ReplayFile){.queue = queue,
                             .path = *path,
                             .create = {.kind = JOB_CREATE, .file = file},
                             .close = {.kind = JOB_CLOSE, .file = file},
                             .holders = 1,
                             .handle = NO_DISK_FILE};
        cause = later ? 0 : create_with_header(file, &file->path.number);
    }
    monitor_enter(queue->lock);
    if (!cause)
        cause = reserve(queue, sizeof *file);
    if (!cause && later)
        push(queue, &file->create);
    monitor_leave(queue->lock);
    if (!cause)
        return file;
    replay_file_error(path_with(path, path->number).text, cause, error);
    if (file)
        close_handle(file);
    free(file);
    return NULL;
}

ReplayFile *replay_file_create(ReplayQueue *queue, const char *path, Error *error)
{
    return file_create(queue, &(NumberedPath){path_format("%s", path), NO_NUMBER, ""}, false, error);
}

ReplayFile *replay_file_create_later(ReplayQueue *queue, const NumberedPath *path, Error *error)
{
    return file_create(queue, path, true, error);
}

static void add_chunk(ReplayFile *file, ChunkKind kind, const void *bytes, size_t size, bool copy)
{
    ReplayQueue *queue = file->queue;
    size_t cost = sizeof(Job) + (copy ? size : 0);
    Job *job = malloc(cost);
    if (job)
        *job = (Job){NULL, JOB_CHUNK, file, cost, (uint8_t)kind, copy ? memcpy(job + 1, bytes, size) : bytes,
                     size};
    monitor_enter(queue->lock);
    int cause = file->failure ? file->failure : job ? reserve(queue, cost) : ENOMEM;
    if (cause) {
        fail(file, cause);
        free(job);
    } else {
        push(queue, job);
    }
    monitor_leave(queue->lock);
}

void replay_file_add(ReplayFile *file, ChunkKind kind, const void *bytes, size_t size)
{
    add_chunk(file, kind, bytes, size, true);
}

void replay_file_add_borrowed(ReplayFile *file, ChunkKind kind, const void *bytes, size_t size)
{
    add_chunk(file, kind, bytes, size, false);
}

void replay_file_fail(ReplayFile *file, int cause)
{
    monitor_enter(file->queue->lock);
    fail(file, cause);
    monitor_leave(file->queue->lock);
}

void replay_file_close(ReplayFile *file)
{
    ReplayQueue *queue = file->queue;
    monitor_enter(queue->lock);
    push(queue, &file->close);
    monitor_leave(queue->lock);
}
