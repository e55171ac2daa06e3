#include "local/replay_report.h"

#include "base/hash.h"
#include "game/replay_verify.h"
#include "net/player_report.h"

json_t *replay_report(ReplayPlayer *player, double seconds)
{
    const Replay *replay = replay_player_replay(player);
    // The journal may go on for a few ticks after the last snapshot.
    int32_t clock =
        seconds >= replay_player_duration_seconds(player) ? INT32_MAX : replay_player_clock(player, seconds);
    json_t *report = NULL;
    Error ignored;
    if (verify_until(replay, clock, &report, &ignored))
        return report;
    json_decref(report);
    const Frame *frame = replay_player_frame(player, seconds, ROLE_HERO, &ignored);
    report = report_player(&replay->playlist, frame ? &frame->tableau : NULL,
                           frame ? report_default_role(&frame->tableau.match) : ROLE_HERO, false);
    if (frame)
        report_add_hash(report, "state_hash", hash_words(HASH_START, &frame->tableau, sizeof frame->tableau));
    return report;
}
