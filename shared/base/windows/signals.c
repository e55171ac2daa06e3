// Ctrl+C, Ctrl+Break and closing the console request a stop. Nothing requests a reload or a drain.
#include "base/signals.h"

#include <stdatomic.h>
#include <windows.h>

// Global, because the handler has no context.
static atomic_bool stop_requested;

// It runs on a thread of its own.
static BOOL WINAPI request_stop(DWORD event)
{
    stop_requested = true;
    // After any other event, returning would end the program. Waiting gives main five seconds to end it.
    if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT)
        Sleep(INFINITE);
    return TRUE;
}

void signals_catch(void)
{
    SetConsoleCtrlHandler(request_stop, TRUE);
}

bool signals_stop_requested(void)
{
    return stop_requested;
}

void signals_catch_reload(void)
{
}

bool signals_take_reload_request(void)
{
    return false;
}

void signals_catch_drain(void)
{
}

bool signals_drain_requested(void)
{
    return false;
}
