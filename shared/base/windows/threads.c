#include "base/threads.h"

#include <process.h>
#include <stdlib.h>
#include <windows.h>

struct Thread {
    HANDLE handle;
};

// The thread's own, since a detached one outlives its Thread.
typedef struct {
    void (*run)(void *);
    void *argument;
} Job;

static unsigned __stdcall run_job(void *own)
{
    Job job = *(Job *)own;
    free(own);
    job.run(job.argument);
    return 0;
}

bool threads_available(void)
{
    const char *setting = getenv("PAPER_MATINEE_THREADS");
    return !setting || *setting != '0';
}

Thread *thread_start(void (*run)(void *), void *argument)
{
    if (!threads_available())
        return NULL;
    Thread *thread = malloc(sizeof *thread);
    Job *job = malloc(sizeof *job);
    if (thread && job) {
        *job = (Job){run, argument};
        thread->handle = (HANDLE)_beginthreadex(NULL, 0, run_job, job, 0, NULL);
        if (thread->handle)
            return thread;
    }
    free(thread);
    free(job);
    return NULL;
}

void thread_join(Thread *thread)
{
    WaitForSingleObject(thread->handle, INFINITE);
    thread_detach(thread);
}

void thread_detach(Thread *thread)
{
    CloseHandle(thread->handle);
    free(thread);
}

void thread_lower_priority(void)
{
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
}

// All zeros is how both begin.
struct Monitor {
    SRWLOCK mutex;
    CONDITION_VARIABLE changed;
};

Monitor *monitor_create(void)
{
    return calloc(1, sizeof(Monitor));
}

void monitor_destroy(Monitor *monitor)
{
    free(monitor);
}

void monitor_enter(Monitor *monitor)
{
    AcquireSRWLockExclusive(&monitor->mutex);
}

bool monitor_try_enter(Monitor *monitor)
{
    return TryAcquireSRWLockExclusive(&monitor->mutex);
}

void monitor_leave(Monitor *monitor)
{
    ReleaseSRWLockExclusive(&monitor->mutex);
}

void monitor_wake_all(Monitor *monitor)
{
    WakeAllConditionVariable(&monitor->changed);
}

void monitor_wait(Monitor *monitor)
{
    SleepConditionVariableSRW(&monitor->changed, &monitor->mutex, INFINITE, 0);
}

// Its time-out is by a coarser clock, and may come early.
bool monitor_wait_until(Monitor *monitor, Micros moment)
{
    Micros left = moment - clock_now();
    DWORD ms = left > 0 ? (DWORD)((left + MILLISECONDS(1) - 1) / MILLISECONDS(1)) : 0;
    return SleepConditionVariableSRW(&monitor->changed, &monitor->mutex, ms, 0) || clock_now() < moment;
}
