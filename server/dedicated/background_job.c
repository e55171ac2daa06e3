#include "dedicated/background_job.h"

#include <stddef.h>

static void run(void *argument)
{
    BackgroundJob *job = argument;
    thread_lower_priority();
    while (!job->stopping && job->step(job->argument))
        continue;
    job->running = false;
}

void background_job_start(BackgroundJob *job, JobStep *step, void *argument)
{
    job->step = step;
    job->argument = argument;
    job->running = true;
    job->stopping = false;
    job->thread = thread_start(run, job);
}

bool background_job_poll(BackgroundJob *job)
{
    if (job->running && !job->thread)
        job->running = job->step(job->argument);
    if (job->running)
        return false;
    background_job_stop(job);
    return true;
}

void background_job_stop(BackgroundJob *job)
{
    job->stopping = true;
    if (job->thread)
        thread_join(job->thread);
    job->thread = NULL;
    job->running = false;
}
