#include "screens/playbill/messenger.h"

#include "base/words.h"

#include <SDL.h>
#include <stdatomic.h>
#include <stdlib.h>

struct Messenger {
    Inquiry *inquiry;
    SDL_Thread *thread;
    atomic_int state;
    atomic_bool dismissed;
};

static int run(void *argument)
{
    Messenger *messenger = argument;
    InquiryState state = INQUIRY_BUSY;
    while (state == INQUIRY_BUSY && !atomic_load(&messenger->dismissed)) {
        SDL_Delay(1);
        state = inquiry_update(messenger->inquiry, clock_now());
    }
    atomic_store(&messenger->state, (int)state);
    return 0;
}

Messenger *messenger_send(const char *address, const Trust *trust, Error *error)
{
    Inquiry *inquiry = inquiry_begin(address, trust, error);
    if (!inquiry)
        return NULL;
    Messenger *messenger = malloc(sizeof *messenger);
    if (messenger) {
        *messenger = (Messenger){.inquiry = inquiry, .state = INQUIRY_BUSY};
        messenger->thread = SDL_CreateThread(run, "messenger", messenger);
        if (messenger->thread)
            return messenger;
    }
    free(messenger);
    inquiry_end(inquiry);
    error_set(error, "%s", TR("there is not enough memory"));
    return NULL;
}

void messenger_dismiss(Messenger *messenger)
{
    if (!messenger)
        return;
    atomic_store(&messenger->dismissed, true);
    SDL_WaitThread(messenger->thread, NULL);
    inquiry_end(messenger->inquiry);
    free(messenger);
}

InquiryState messenger_state(Messenger *messenger)
{
    return (InquiryState)atomic_load(&messenger->state);
}

const Inquiry *messenger_inquiry(const Messenger *messenger)
{
    return messenger->inquiry;
}
