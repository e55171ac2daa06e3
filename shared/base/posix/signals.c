#include "base/signals.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

// A handler has nowhere to write but a global.
static atomic_bool stop_asked;

static void note_stop(int signal_number)
{
    (void)signal_number;
    stop_asked = true;
}

void signals_catch(void)
{
    struct sigaction action = {.sa_handler = note_stop, .sa_flags = SA_RESTART};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    // Neither a closed log pipe nor a replay past the limit on file sizes must end a show.
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool signals_stop_requested(void)
{
    return stop_asked;
}

// The signal is blocked and left pending, so it needs no handler.
void signals_catch_drain(void)
{
    sigset_t drain;
    sigemptyset(&drain);
    sigaddset(&drain, SIGUSR1);
    sigprocmask(SIG_BLOCK, &drain, NULL);
}

bool signals_drain_requested(void)
{
    sigset_t pending;
    return sigpending(&pending) == 0 && sigismember(&pending, SIGUSR1) == 1;
}
