// Seeks games or opens a router's port as the game does, and prints what a player would be shown.
// It broadcasts, so it is for a network namespace alone.
#include "base/flags.h"
#include "base/signals.h"
#include "lan/scanner.h"
#include "router/port_forward.h"
#include "upnp/upnp_client.h"

#include <stdio.h>
#include <string.h>

#define FRAME MILLISECONDS(16)

static bool seek(double seconds, Error *error)
{
    LanScanner *scanner = lan_scanner_create(NULL, error);
    if (!scanner)
        return false;
    for (Micros end = clock_now() + SECONDS(seconds); clock_now() < end;
         clock_sleep_until(clock_now() + FRAME))
        lan_scanner_poll(scanner, clock_now());
    for (int32_t i = 0; i < lan_scanner_count(scanner); i++) {
        const LanGame *game = lan_scanner_game(scanner, i);
        printf("%s:%d %s\n", game->address.host, game->address.port, game->info.name);
    }
    lan_scanner_destroy(scanner);
    return true;
}

static bool open_port(PortForwardRequest request, Error *error)
{
    static const char *const STATES[] = {"asking", "open",          "unsupported", "not-found", "offline",
                                         "taken",  "not-permitted", "refused",     "lost",      "closed"};
    PortForward *forward = port_forward_open(request, error);
    if (!forward)
        return false;
    for (char shown[1024] = ""; !signals_stop_requested(); clock_sleep_until(clock_now() + FRAME)) {
        PortForwardStatus status = port_forward_update(forward, clock_now());
        char line[sizeof shown];
        snprintf(line, sizeof line, "%s %s:%d %s", STATES[status.state], status.external.host,
                 status.external.port, port_forward_message(&status).text);
        if (strcmp(line, shown) != 0)
            puts(memcpy(shown, line, sizeof shown));
    }
    port_forward_destroy(forward);
    return true;
}

int main(int argc, char **argv)
{
    double seconds = 0;
    PortForwardRequest request = {.client = &UPNP_CLIENT};
    const Flag flags[] = {
        {"seek", "SECONDS", "list the games found in this time", .seconds = &seconds},
        {"open", "PORT", "keep this port open until SIGTERM", .integer = &request.port, .low = 1,
         .high = UINT16_MAX},
        {"web", NULL, "open it for TCP too", .given = &request.tcp_too},
        {"lease", "SECONDS", "ask for this lease", .integer = &request.lease_seconds, .high = INT32_MAX},
    };
    int status = STATUS_OK;
    if (!flags_parse(&(Usage){argv[0], "A player's machine on a test network.", flags, COUNT_OF(flags)}, argc,
                     argv, &status))
        return status;
    setvbuf(stdout, NULL, _IOLBF, 0);
    signals_catch();
    Error error = {""};
    if ((seconds == 0 || seek(seconds, &error)) && (request.port == 0 || open_port(request, &error)))
        return STATUS_OK;
    fprintf(stderr, "%s\n", error.text);
    return STATUS_FAILED;
}
