// Work that would make ticks late, done in steps on a thread of its own. Without threads, each poll does one.
#pragma once

#include "base/threads.h"

#include <stdatomic.h>

// True while more steps must follow.
typedef bool JobStep(void *argument);

// All zeros has finished.
typedef struct {
    JobStep *step;
    void *argument;
    Thread *thread;
    atomic_bool running, stopping;
} BackgroundJob;

void background_job_start(BackgroundJob *job, JobStep *step, void *argument);
// True once it has finished, and its results may be read.
bool background_job_poll(BackgroundJob *job);
// Waits for the step that is under way, and leaves the rest undone.
void background_job_stop(BackgroundJob *job);
