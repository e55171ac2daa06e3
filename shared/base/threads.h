// Threads for background jobs beside the main loop, and the locks that they share with it.
#pragma once

#include "base/clock.h"

#include <stdbool.h>

typedef struct Thread Thread;

// False with PAPER_MATINEE_THREADS=0, which stands in for a platform that has none.
bool threads_available(void);
// NULL if it cannot be had. The thread takes no signals, so they still wake the main loop.
Thread *thread_start(void (*run)(void *), void *argument);
// One of these two follows: waiting for its end, or leaving it to end by itself.
void thread_join(Thread *thread);
void thread_detach(Thread *thread);
// Lets the other threads come before the calling one on a shared core.
void thread_lower_priority(void);

// A mutex, with a condition to wait on.
typedef struct Monitor Monitor;

// NULL if there is no memory.
Monitor *monitor_create(void);
// Takes NULL.
void monitor_destroy(Monitor *monitor);
void monitor_enter(Monitor *monitor);
bool monitor_try_enter(Monitor *monitor);
void monitor_leave(Monitor *monitor);

// These are called from within. A wait may end for no reason, so it stands in a loop.
void monitor_wake_all(Monitor *monitor);
void monitor_wait(Monitor *monitor);
// False once `moment` has passed.
bool monitor_wait_until(Monitor *monitor, Micros moment);
