#include "base/signals.h"

#include <signal.h>
#include <stdatomic.h>
#include <stddef.h>

// Global, because a signal handler has no context.
static atomic_bool stop_requested, reload_requested, drain_requested;

static void request_stop(int signal_number)
{
    (void)signal_number;
    stop_requested = true;
}

static void request_reload(int signal_number)
{
    (void)signal_number;
    reload_requested = true;
}

static void request_drain(int signal_number)
{
    (void)signal_number;
    drain_requested = true;
}

static void handle(int signal_number, void (*handler)(int))
{
    sigaction(signal_number, &(struct sigaction){.sa_handler = handler, .sa_flags = SA_RESTART}, NULL);
}

static bool is_ignored(int signal_number)
{
    struct sigaction current;
    return sigaction(signal_number, NULL, &current) == 0 && current.sa_handler == SIG_IGN;
}

void signals_catch(void)
{
    handle(SIGINT, request_stop);
    handle(SIGTERM, request_stop);
    handle(SIGQUIT, request_stop);
    if (!is_ignored(SIGHUP))
        handle(SIGHUP, request_stop);
    // A drain that was sent by name may reach the game and the bots too.
    handle(SIGUSR1, SIG_IGN);
    handle(SIGUSR2, SIG_IGN);
    // A closed log pipe, or a replay past the file size limit, must fail the write and not end the program.
    handle(SIGPIPE, SIG_IGN);
    handle(SIGXFSZ, SIG_IGN);
}

bool signals_stop_requested(void)
{
    return stop_requested;
}

void signals_catch_reload(void)
{
    handle(SIGHUP, request_reload);
}

bool signals_take_reload_request(void)
{
    return atomic_exchange(&reload_requested, false);
}

void signals_catch_drain(void)
{
    handle(SIGUSR1, request_drain);
}

bool signals_drain_requested(void)
{
    return drain_requested;
}
