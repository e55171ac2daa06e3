#include "editor/proof.h"

#include "base/clock.h"
#include "base/translation.h"
#include "editor/labels.h"
#include "screens/replays/replays_screen.h"

// The slice is timed, and not counted in ticks, so that a slow machine's window responds as quickly.
enum { SLICE_MICROS = 30000, TICKS_BETWEEN_CLOCK_READS = PROVER_TICKS_PER_MS };

void proof_close_replay(Proof *proof)
{
    if (proof->replay.self)
        proof->replay.close(proof->replay.self);
    proof->replay = (Screen){0};
}

void proof_close(Proof *proof)
{
    proof_close_replay(proof);
    prover_destroy(proof->prover);
    level_destroy(proof->level);
    *proof = (Proof){.failures = proof->failures};
}

bool proof_begin(Proof *proof, const Content *content, Level *level, Error *error)
{
    proof_close(proof);
    proof->level = level;
    proof->prover = prover_create(content, level, (ProverOptions){.seed = 1 + proof->failures}, error);
    return proof->prover != NULL;
}

bool proof_continue(Proof *proof)
{
    Micros deadline = clock_now() + SLICE_MICROS;
    while (prover_work(proof->prover, TICKS_BETWEEN_CLOCK_READS) == PROVER_SEARCHING)
        if (clock_now() >= deadline)
            return true;
    return false;
}

void proof_finish(Proof *proof, Workspace *workspace)
{
    if (prover_progress(proof->prover).state == PROVER_SEARCHING)
        prover_cancel(proof->prover);
    ProverAttempt attempt = prover_attempt(proof->prover);
    workspace->trail.count = 0;
    for (int32_t tick = 0; tick < attempt.tick_count; tick++)
        trail_add(&workspace->trail, attempt.trail[tick], proof->level->origin);
    workspace->trail_failed = prover_progress(proof->prover).state != PROVER_FOUND;
    proof->failures += workspace->trail_failed;
}

Coord proof_furthest(const Proof *proof)
{
    Point feet = point_plus(prover_progress(proof->prover).furthest, proof->level->origin);
    return (Coord){fixed_to_pixels(feet.x), fixed_to_pixels(feet.y) - 1};
}

UiText proof_verdict(const Proof *proof, Draft *draft)
{
    ProverProgress progress = prover_progress(proof->prover);
    ProverAttempt attempt = prover_attempt(proof->prover);
    if (progress.state == PROVER_FOUND)
        return ui_format(TR("The bot won in %s. Its route is drawn on the stage."),
                         ui_format_time(attempt.tick_count).text);
    UiText how_far = ui_format(
        progress.state == PROVER_CANCELLED
            ? TR("The search was cancelled %d%% of the way along, at the cursor.")
            : TR("The bot got %d%% of the way along, as far as the cursor. A person may do better."),
        progress.route_percent);
    MapObject goal = object_by_id(draft, proof->level->things[attempt.objective].id);
    if (attempt.objective == NO_THING || !goal.type)
        return how_far;
    return ui_format("%s %s", how_far.text,
                     ui_format(TR("Its next goal was: %s."), object_label(goal).text).text);
}

bool proof_open_replay(Proof *proof, const Workspace *workspace, const LaunchOptions *defaults, Error *error)
{
    Path path = path_player_data(EDITOR_FOLDER "/proof.replay");
    ScreenArgs args = {
        .ui = workspace->ui, .content = workspace->content, .path = path.text, .defaults = defaults};
    Screen replay = {0};
    if (!folder_make(path_player_data(EDITOR_FOLDER).text, error) ||
        !prover_record(proof->prover, path.text, error) || !replays_screen_open(&args, &replay, error))
        return false;
    proof->replay = replay;
    return true;
}
