// The Prove button: the search, what it found, and its replay.
#include "editor/bench.h"

#include "base/translation.h"
#include "editor/model/pieces.h"
#include "editor/names.h"
#include "screens/replays/replays_screen.h"

enum { SLICE_MS = 40 };

void proving_close(Proving *proving)
{
    if (proving->replay.self)
        proving->replay.close(proving->replay.self);
    prover_destroy(proving->prover);
    level_destroy(proving->level);
    *proving = (Proving){0};
}

void proving_begin(Editor *editor)
{
    Proving *proving = &editor->proving;
    Error error = {0};
    proving_close(proving);
    proving->level = bench_playable_level(editor);
    if (!proving->level)
        return;
    proving->prover = prover_create(editor->content, proving->level,
                                    (ProverOptions){.seed = 1 + editor->failed_proofs}, &error);
    if (proving->prover)
        bench_show_card(editor, CARD_PROVING);
    else
        bench_show_error(editor, error.text);
}

static void conclude(Editor *editor)
{
    const Proving *proving = &editor->proving;
    ProverAttempt attempt = prover_attempt(proving->prover);
    editor->trail.count = 0;
    for (int32_t tick = 0; tick < attempt.tick_count; tick++)
        trail_add(&editor->trail, attempt.trail[tick], proving->level->origin);
    ProverProgress progress = prover_progress(proving->prover);
    editor->trail_fell_short = progress.state != PROVER_FOUND;
    editor->failed_proofs += editor->trail_fell_short;
    Point furthest = point_plus(progress.furthest, proving->level->origin);
    if (editor->trail_fell_short)
        bench_go_to(editor, (Coord){fixed_to_pixels(furthest.x), fixed_to_pixels(furthest.y) - 1});
    ui_play_sound(editor->kit, editor->trail_fell_short ? SOUND_MENU_BACK : SOUND_APPLAUSE);
    bench_show_card(editor, editor->trail_fell_short ? CARD_UNPROVED : CARD_PROVED);
}

void proving_work(Editor *editor)
{
    if (prover_work(editor->proving.prover, SLICE_MS * PROVER_TICKS_PER_MS) != PROVER_SEARCHING)
        conclude(editor);
}

void proving_stop(Editor *editor)
{
    prover_cancel(editor->proving.prover);
    conclude(editor);
}

UiText proving_verdict(const Editor *editor)
{
    const Proving *proving = &editor->proving;
    ProverProgress progress = prover_progress(proving->prover);
    ProverAttempt attempt = prover_attempt(proving->prover);
    if (progress.state == PROVER_FOUND)
        return ui_format(TR("The bot got through in %s. Its trail is on the stage."),
                         ui_format_time(attempt.tick_count).text);
    UiText how_far = ui_format(
        progress.state == PROVER_CANCELLED
            ? TR("The bot was called off %d%% of the way along, at the cursor.")
            : TR("The bot got %d%% of the way along, as far as the cursor. A person may do better."),
        progress.route_percent);
    MapObject wanted = piece_with_id(editor->draft, proving->level->things[attempt.objective].id);
    if (attempt.objective == NO_THING || !wanted.type)
        return how_far;
    return ui_format("%s %s", how_far.text,
                     ui_format(TR("It was making for this: %s."), piece_label(wanted).text).text);
}

void proving_watch(Editor *editor)
{
    Error error = {0};
    Path path = path_player_data(BENCH_FOLDER "/proof.replay");
    ScreenArgs args = {
        .ui = editor->kit, .content = editor->content, .path = path.text, .defaults = &editor->defaults};
    Screen replay = {0};
    bench_show_card(editor, CARD_NONE);
    if (folder_make(path_player_data(BENCH_FOLDER).text, &error) &&
        prover_record(editor->proving.prover, path.text, &error) &&
        replays_screen_open(&args, &replay, &error))
        editor->proving.replay = replay;
    else
        bench_show_error(editor, error.text);
}
