#include "base/threads.h"

#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

enum { NICENESS = 10 };

struct Thread {
    pthread_t id;
};

// The thread's own, since a detached one outlives its Thread.
typedef struct {
    void (*run)(void *);
    void *argument;
} Job;

static void *run_job(void *own)
{
    Job job = *(Job *)own;
    free(own);
    job.run(job.argument);
    return NULL;
}

static bool start_without_signals(Thread *thread, Job *job)
{
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    bool started = pthread_create(&thread->id, NULL, run_job, job) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return started;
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
        if (start_without_signals(thread, job))
            return thread;
    }
    free(thread);
    free(job);
    return NULL;
}

void thread_join(Thread *thread)
{
    pthread_join(thread->id, NULL);
    free(thread);
}

void thread_detach(Thread *thread)
{
    pthread_detach(thread->id);
    free(thread);
}

void thread_lower_priority(void)
{
    // Elsewhere this would lower the whole process.
#ifdef __linux__
    setpriority(PRIO_PROCESS, 0, NICENESS);
#endif
}

struct Monitor {
    pthread_mutex_t mutex;
    pthread_cond_t changed;
};

Monitor *monitor_create(void)
{
    Monitor *monitor = malloc(sizeof *monitor);
    if (!monitor)
        return NULL;
    pthread_mutex_init(&monitor->mutex, NULL);
    pthread_condattr_t steady;
    pthread_condattr_init(&steady);
    pthread_condattr_setclock(&steady, CLOCK_MONOTONIC);
    pthread_cond_init(&monitor->changed, &steady);
    pthread_condattr_destroy(&steady);
    return monitor;
}

void monitor_destroy(Monitor *monitor)
{
    if (!monitor)
        return;
    pthread_cond_destroy(&monitor->changed);
    pthread_mutex_destroy(&monitor->mutex);
    free(monitor);
}

void monitor_enter(Monitor *monitor)
{
    pthread_mutex_lock(&monitor->mutex);
}

bool monitor_try_enter(Monitor *monitor)
{
    return pthread_mutex_trylock(&monitor->mutex) == 0;
}

void monitor_leave(Monitor *monitor)
{
    pthread_mutex_unlock(&monitor->mutex);
}

void monitor_wake_all(Monitor *monitor)
{
    pthread_cond_broadcast(&monitor->changed);
}

void monitor_wait(Monitor *monitor)
{
    pthread_cond_wait(&monitor->changed, &monitor->mutex);
}

bool monitor_wait_until(Monitor *monitor, Micros moment)
{
    struct timespec until = {moment / SECONDS(1), moment % SECONDS(1) * 1000};
    return pthread_cond_timedwait(&monitor->changed, &monitor->mutex, &until) == 0;
}
