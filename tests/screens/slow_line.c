// slow_line PORT: relays one client to a server on 127.0.0.1, over the tests' 150 ms line, until it is
// stopped.
#include "base/signals.h"
#include "harness/net_fixture.h"
#include "harness/udp_relay.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    if (argc != 2)
        return 2;
    signals_catch();
    Relay *relay = relay_open((int)strtol(argv[1], NULL, 10), BAD_NETWORK, 1);
    printf("listening on %s\n", relay_address(relay));
    fflush(stdout);
    while (!signals_stop_requested())
        clock_sleep_until(clock_now() + MILLISECONDS(50));
    relay_close(relay);
    return 0;
}
