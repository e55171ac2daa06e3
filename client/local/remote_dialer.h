// How this build reaches a server outside the program.
#pragma once

#include "base/page.h"
#include "net/websocket_dialer.h"
#include "udp/udp_dialer.h"

static inline Dialer remote_dialer(void)
{
    return IN_BROWSER ? WEBSOCKET_DIALER : UDP_DIALER;
}
