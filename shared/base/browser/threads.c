// A page on plain HTTP cannot share memory between threads. With one thread, no lock is ever contended.
#include "base/threads.h"

#include <assert.h>
#include <stdlib.h>

struct Monitor {
    bool entered;
};

bool threads_available(void)
{
    return false;
}

Thread *thread_start(void (*run)(void *), void *argument)
{
    (void)run, (void)argument;
    return NULL;
}

void thread_join(Thread *thread)
{
    assert(!thread);
}

void thread_detach(Thread *thread)
{
    assert(!thread);
}

void thread_lower_priority(void)
{
}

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
    assert(!monitor->entered);
    monitor->entered = true;
}

bool monitor_try_enter(Monitor *monitor)
{
    bool was_free = !monitor->entered;
    monitor->entered = true;
    return was_free;
}

void monitor_leave(Monitor *monitor)
{
    monitor->entered = false;
}

void monitor_wake_all(Monitor *monitor)
{
    assert(monitor->entered);
}

void monitor_wait(Monitor *monitor)
{
    assert(monitor->entered);
}

bool monitor_wait_until(Monitor *monitor, Micros moment)
{
    assert(monitor->entered);
    return clock_now() < moment;
}
