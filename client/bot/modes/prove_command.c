#include "bot/modes/prove_command.h"

#include "base/clock.h"
#include "base/paths.h"
#include "base/signals.h"
#include "base/translation.h"
#include "replay/replay_writer.h"

#include <errno.h>
#include <stdio.h>

enum { SLICE_TICKS = 10 * PROVER_TICKS_PER_MS, MAX_NAME_NUMBER = 10000 };

// Makes NAME-proof.replay, or NAME-proof-2.replay and so on, so that no file is overwritten.
static bool claim_name(const char *folder, const char *name, Path *path)
{
    for (int number = 1; number < MAX_NAME_NUMBER; number++) {
        *path = number == 1 ? path_format("%s/%s-proof.replay", folder, name)
                            : path_format("%s/%s-proof-%d.replay", folder, name, number);
        FILE *file = fopen(path->text, "wbx");
        if (file)
            return fclose(file) == 0;
        if (errno != EEXIST)
            break;
    }
    return false;
}

static bool choose_path(const ProveOptions *options, const Level *level, Path *path, Error *error)
{
    if (options->record_path) {
        *path = path_format("%s", options->record_path);
        return true;
    }
    Path replays = path_player_data("replays");
    return claim_name(".", level->name, path) ||
           (folder_make(replays.text, &(Error){0}) && claim_name(replays.text, level->name, path)) ||
           error_set(error,
                     TR("a way was found, but its replay cannot be written here; name a file with --record"));
}

static json_t *describe_place(Point feet)
{
    return json_pack("{si si si si}", "x", fixed_to_pixels(feet.x), "y", fixed_to_pixels(feet.y), "column",
                     tile_of(feet.x), "row", tile_of(feet.y - 1));
}

static const char *name_of(const Content *content, const Thing *thing)
{
    if (thing->kind == THING_PICKUP)
        return ITEM_NAMES[thing->item];
    if (thing->kind == THING_PUPPET)
        return content->cast.names[thing->actor_type];
    return thing->kind == THING_DOOR ? "door" : "exit";
}

static void report_failure(json_t *report, const Content *content, const Level *level, const Prover *prover,
                           Error *error)
{
    ProverProgress progress = prover_progress(prover);
    // Positions are given as in the stage's file, including any empty padding.
    Point feet = point_plus(progress.furthest, level->origin);
    json_t *furthest = describe_place(feet);
    json_object_set_new(furthest, "percent", json_integer(progress.route_percent));
    json_object_set_new(report, "furthest", furthest);
    int32_t objective = prover_attempt(prover).objective;
    if (objective != NO_THING) {
        const Thing *thing = &level->things[objective];
        json_t *place = describe_place(point_plus(box_feet(thing->box), level->origin));
        json_object_set_new(place, "type", json_string(name_of(content, thing)));
        json_object_set_new(place, "id", json_integer(thing->id));
        json_object_set_new(report, "wanted", place);
    }
    error_set(error,
              TR("%s: no way through was found, though there may be one. The furthest attempt reached column "
                 "%d, row %d, about %d%% of the way."),
              level->name, tile_of(feet.x), tile_of(feet.y - 1), progress.route_percent);
}

static const char *run_search(Prover *prover, Micros began, double seconds)
{
    while (prover_work(prover, SLICE_TICKS) == PROVER_SEARCHING) {
        bool interrupted = signals_stop_requested();
        if (interrupted || (double)(clock_now() - began) >= seconds * SECONDS(1)) {
            prover_cancel(prover);
            return interrupted ? "interrupted" : "out-of-time";
        }
    }
    return prover_progress(prover).state == PROVER_FOUND ? "found" : "gave-up";
}

bool prove_stage(const Content *content, const Level *level, const ProveOptions *options, json_t **report,
                 Error *error)
{
    if (options->record_path && !replay_writer_check_path(options->record_path, error))
        return false;
    Micros began = clock_now();
    Prover *prover =
        prover_create(content, level, (ProverOptions){options->seed, options->timed ? INT64_MAX : 0}, error);
    if (!prover)
        return false;
    const char *ending = run_search(prover, began, options->timed ? options->seconds : PROVE_SECONDS);
    ProverProgress progress = prover_progress(prover);
    bool found = progress.state == PROVER_FOUND;
    *report = prover_report(prover);
    json_object_set_new(*report, "proved", json_boolean(found));
    json_object_set_new(*report, "search", json_string(ending));
    json_object_set_new(*report, "search_ms", json_integer((clock_now() - began) / MILLISECONDS(1)));
    json_object_set_new(*report, "ticks_tried", json_integer(progress.ticks_tried));

    Path path;
    bool recorded =
        found && choose_path(options, level, &path, error) && prover_record(prover, path.text, error);
    if (recorded)
        json_object_set_new(*report, "replay", json_string(path.text));
    if (!found)
        report_failure(*report, content, level, prover, error);
    prover_destroy(prover);
    return recorded;
}
