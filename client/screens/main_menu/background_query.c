#include "screens/main_menu/background_query.h"

#include "base/threads.h"
#include "base/translation.h"
#include "local/remote_dialer.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>

struct BackgroundQuery {
    ServerQuery *query; // while it is busy, only the thread may touch it
    Thread *thread;     // NULL if there are no threads
    _Atomic ServerQueryState state;
    atomic_bool cancelled;
};

static void poll_until_done(void *argument)
{
    BackgroundQuery *background = argument;
    while (background->state == SERVER_QUERY_BUSY && !background->cancelled) {
        clock_sleep_until(clock_now() + MILLISECONDS(1));
        background->state = server_query_update(background->query, clock_now());
    }
}

BackgroundQuery *background_query_start(const char *address, const ServerTrust *trust, Error *error)
{
    ServerQuery *query = server_query_begin(address, remote_dialer(), trust, error);
    if (!query)
        return NULL;
    BackgroundQuery *background = malloc(sizeof *background);
    if (!background) {
        server_query_end(query);
        error_set(error, "%s", TR("out of memory"));
        return NULL;
    }
    *background = (BackgroundQuery){.query = query, .state = SERVER_QUERY_BUSY};
    background->thread = thread_start(poll_until_done, background);
    return background;
}

ServerQueryState background_query_update(BackgroundQuery *background, Micros now)
{
    if (!background->thread && background->state == SERVER_QUERY_BUSY)
        background->state = server_query_update(background->query, now);
    return background->state;
}

const ServerQuery *background_query_result(const BackgroundQuery *background)
{
    assert(background->state != SERVER_QUERY_BUSY);
    return background->query;
}

void background_query_destroy(BackgroundQuery *background)
{
    if (!background)
        return;
    background->cancelled = true;
    if (background->thread)
        thread_join(background->thread);
    server_query_end(background->query);
    free(background);
}
