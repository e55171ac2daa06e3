#include "screens/playbill/inquiry_thread.h"

#include "base/words.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>

struct InquiryThread {
    Inquiry *inquiry;
    SDL_Thread *thread;
    atomic_int state;
    atomic_bool dismissed;
};

static int run(void *argument)
{
    InquiryThread *asking = argument;
    InquiryState state = INQUIRY_BUSY;
    while (state == INQUIRY_BUSY && !atomic_load(&asking->dismissed)) {
        SDL_Delay(1);
        state = inquiry_update(asking->inquiry, clock_now());
    }
    atomic_store(&asking->state, (int)state);
    return 0;
}

InquiryThread *inquiry_thread_start(const char *address, const Trust *trust, Error *error)
{
    Inquiry *inquiry = inquiry_begin(address, trust, error);
    if (!inquiry)
        return NULL;
    InquiryThread *asking = malloc(sizeof *asking);
    if (asking) {
        *asking = (InquiryThread){.inquiry = inquiry, .state = INQUIRY_BUSY};
        asking->thread = SDL_CreateThread(run, "messenger", asking);
        if (asking->thread)
            return asking;
    }
    free(asking);
    inquiry_end(inquiry);
    error_set(error, "%s", TR("out of memory"));
    return NULL;
}

void inquiry_thread_stop(InquiryThread *asking)
{
    if (!asking)
        return;
    atomic_store(&asking->dismissed, true);
    SDL_WaitThread(asking->thread, NULL);
    inquiry_end(asking->inquiry);
    free(asking);
}

InquiryState inquiry_thread_state(InquiryThread *asking)
{
    return (InquiryState)atomic_load(&asking->state);
}

const Inquiry *inquiry_thread_result(const InquiryThread *asking)
{
    return asking->inquiry;
}
