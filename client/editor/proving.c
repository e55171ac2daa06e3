// The Prove button: the search, what it found, and its replay.
#include "editor/bench.h"

#include "base/words.h"
#include "editor/model/pieces.h"
#include "editor/names.h"
#include "screens/replays/screen.h"

enum { SLICE_MS = 40 };

void proving_close(Proving *proving)
{
    if (proving->replay.self)
        proving->replay.close(proving->replay.self);
    prover_destroy(proving->prover);
    level_destroy(proving->level);
    *proving = (Proving){0};
}

void proving_begin(Bench *bench)
{
    Proving *proving = &bench->proving;
    Error error = {0};
    proving_close(proving);
    proving->level = bench_playable_level(bench);
    if (!proving->level)
        return;
    proving->prover = prover_create(bench->content, proving->level,
                                    (ProverOptions){.seed = 1 + bench->failed_proofs}, &error);
    if (proving->prover)
        bench_show_card(bench, CARD_PROVING);
    else
        bench_show_error(bench, error.text);
}

static void conclude(Bench *bench)
{
    const Proving *proving = &bench->proving;
    Attempt attempt = prover_attempt(proving->prover);
    bench->trail.count = 0;
    for (int32_t tick = 0; tick < attempt.tick_count; tick++)
        trail_add(&bench->trail, attempt.trail[tick], proving->level->origin);
    ProverProgress progress = prover_progress(proving->prover);
    bench->trail_fell_short = progress.state != PROVER_FOUND;
    bench->failed_proofs += bench->trail_fell_short;
    Point furthest = point_plus(progress.furthest, proving->level->origin);
    if (bench->trail_fell_short)
        bench_go_to(bench, (Place){fixed_to_pixels(furthest.x), fixed_to_pixels(furthest.y) - 1});
    kit_sound(bench->kit, bench->trail_fell_short ? SOUND_MENU_BACK : SOUND_APPLAUSE);
    bench_show_card(bench, bench->trail_fell_short ? CARD_UNPROVED : CARD_PROVED);
}

void proving_work(Bench *bench)
{
    if (prover_work(bench->proving.prover, SLICE_MS * PROVER_TICKS_PER_MS) != PROVER_SEARCHING)
        conclude(bench);
}

void proving_stop(Bench *bench)
{
    prover_cancel(bench->proving.prover);
    conclude(bench);
}

Phrase proving_verdict(const Bench *bench)
{
    const Proving *proving = &bench->proving;
    ProverProgress progress = prover_progress(proving->prover);
    Attempt attempt = prover_attempt(proving->prover);
    if (progress.state == PROVER_FOUND)
        return phrase(TR("The bot got through in %s. Its trail is on the stage."),
                      phrase_time(attempt.tick_count).text);
    Phrase how_far =
        phrase(progress.state == PROVER_CANCELLED
                   ? TR("The bot was called off %d%% of the way along, at the cursor.")
                   : TR("The bot got %d%% of the way along, as far as the cursor. A person may do better."),
               progress.way_percent);
    Piece wanted = piece_with_id(bench->draft, proving->level->things[attempt.wanted].id);
    if (attempt.wanted == NO_THING || !wanted.type)
        return how_far;
    return phrase("%s %s", how_far.text,
                  phrase(TR("It was making for this: %s."), piece_label(wanted).text).text);
}

void proving_watch(Bench *bench)
{
    Error error = {0};
    Path path = path_player_data(BENCH_FOLDER "/proof.replay");
    ScreenCall call = {
        .kit = bench->kit, .content = bench->content, .path = path.text, .defaults = &bench->defaults};
    Screen replay = {0};
    bench_show_card(bench, CARD_NONE);
    if (folder_make(path_player_data(BENCH_FOLDER).text, &error) &&
        prover_record(bench->proving.prover, path.text, &error) &&
        replays_screen_open(&call, &replay, &error))
        bench->proving.replay = replay;
    else
        bench_show_error(bench, error.text);
}
