// Threads for chores beside the main loop.
#pragma once

#include <pthread.h>
#include <stdbool.h>

// The thread takes no signals, so they still wake the main loop, and a closed socket raises no SIGPIPE.
bool thread_start(pthread_t *thread, void *(*run)(void *), void *argument);
