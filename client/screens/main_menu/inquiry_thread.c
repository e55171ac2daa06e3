#include "screens/main_menu/inquiry_thread.h"

#include "base/translation.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>

struct InquiryThread {
    ServerQuery *inquiry;
    SDL_Thread *thread;
    atomic_int state;
    atomic_bool stopped;
};

static int run(void *argument)
{
    InquiryThread *runner = argument;
    ServerQueryState state = SERVER_QUERY_BUSY;
    while (state == SERVER_QUERY_BUSY && !atomic_load(&runner->stopped)) {
        SDL_Delay(1);
        state = server_query_update(runner->inquiry, clock_now());
    }
    atomic_store(&runner->state, (int)state);
    return 0;
}

InquiryThread *inquiry_thread_start(const char *address, const ServerTrust *trust, Error *error)
{
    ServerQuery *query = server_query_begin(address, trust, error);
    if (!query)
        return NULL;
    InquiryThread *runner = malloc(sizeof *runner);
    if (runner) {
        *runner = (InquiryThread){.inquiry = query, .state = SERVER_QUERY_BUSY};
        runner->thread = SDL_CreateThread(run, "inquiry", runner);
        if (runner->thread)
            return runner;
    }
    free(runner);
    server_query_end(query);
    error_set(error, "%s", TR("out of memory"));
    return NULL;
}

void inquiry_thread_stop(InquiryThread *runner)
{
    if (!runner)
        return;
    atomic_store(&runner->stopped, true);
    SDL_WaitThread(runner->thread, NULL);
    server_query_end(runner->inquiry);
    free(runner);
}

ServerQueryState inquiry_thread_state(InquiryThread *runner)
{
    return (ServerQueryState)atomic_load(&runner->state);
}

const ServerQuery *inquiry_thread_result(const InquiryThread *runner)
{
    return runner->inquiry;
}
