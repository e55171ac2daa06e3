// `matinee-server --verify`, for the browser's build to run under Node.
#include "game/replay_verify.h"
#include "net/player_report.h"

#include <stdio.h>

int main(int argc, char **argv)
{
    Error error = {"usage: verify-replay FILE"};
    json_t *report = NULL;
    Replay *replay = argc == 2 ? replay_load(argv[1], NULL, &error) : NULL;
    bool verified = replay && verify_replay(replay, &report, &error);
    if (verified)
        report_print(report);
    else
        fprintf(stderr, "%s\n", error.text);
    json_decref(report);
    replay_destroy(replay);
    return !verified;
}
