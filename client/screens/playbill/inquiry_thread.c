#include "screens/playbill/inquiry_thread.h"

#include "base/words.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>

struct InquiryThread {
    Inquiry *inquiry;
    SDL_Thread *thread;
    atomic_int state;
    atomic_bool stopped;
};

static int run(void *argument)
{
    InquiryThread *runner = argument;
    InquiryState state = INQUIRY_BUSY;
    while (state == INQUIRY_BUSY && !atomic_load(&runner->stopped)) {
        SDL_Delay(1);
        state = inquiry_update(runner->inquiry, clock_now());
    }
    atomic_store(&runner->state, (int)state);
    return 0;
}

InquiryThread *inquiry_thread_start(const char *address, const Trust *trust, Error *error)
{
    Inquiry *inquiry = inquiry_begin(address, trust, error);
    if (!inquiry)
        return NULL;
    InquiryThread *runner = malloc(sizeof *runner);
    if (runner) {
        *runner = (InquiryThread){.inquiry = inquiry, .state = INQUIRY_BUSY};
        runner->thread = SDL_CreateThread(run, "inquiry", runner);
        if (runner->thread)
            return runner;
    }
    free(runner);
    inquiry_end(inquiry);
    error_set(error, "%s", TR("out of memory"));
    return NULL;
}

void inquiry_thread_stop(InquiryThread *runner)
{
    if (!runner)
        return;
    atomic_store(&runner->stopped, true);
    SDL_WaitThread(runner->thread, NULL);
    inquiry_end(runner->inquiry);
    free(runner);
}

InquiryState inquiry_thread_state(InquiryThread *runner)
{
    return (InquiryState)atomic_load(&runner->state);
}

const Inquiry *inquiry_thread_result(const InquiryThread *runner)
{
    return runner->inquiry;
}
