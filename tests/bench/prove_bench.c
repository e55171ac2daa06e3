// How long the prover takes over each stage of the show, or over the stages that are named.
//     prove_bench [SEEDS [STAGE...]]
#include "bot/prover/prover.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { DEFAULT_SEEDS = 3, TARGET_SECONDS = 30 };

static bool measure(const Content *content, const Level *level, int seeds)
{
    double total_seconds = 0;
    double most_seconds = 0;
    int64_t ticks_tried = 0;
    int64_t ticks_played = 0;
    int found = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        clock_t began = clock();
        Prover *prover = prover_create(content, level, (ProverOptions){.seed = (uint32_t)seed}, &(Error){0});
        if (!prover)
            return false;
        ProverState state = prover_work(prover, INT32_MAX);
        double seconds = (double)(clock() - began) / CLOCKS_PER_SEC;
        ProverProgress progress = prover_progress(prover);
        if (state != PROVER_FOUND)
            printf("  seed %d stopped at %d, %d\n", seed, fixed_to_pixels(progress.furthest.x),
                   fixed_to_pixels(progress.furthest.y));
        found += state == PROVER_FOUND;
        total_seconds += seconds;
        most_seconds = seconds > most_seconds ? seconds : most_seconds;
        ticks_tried += progress.ticks_tried;
        ticks_played += prover_attempt(prover).tick_count;
        prover_destroy(prover);
    }
    printf("%-17s %3d of %-3d %8.2f %8.2f %12.0f %10.0f\n", level->name, found, seeds, total_seconds / seeds,
           most_seconds, (double)ticks_tried / seeds, (double)ticks_played / seeds / TICKS_PER_SECOND);
    fflush(stdout);
    return found == seeds && most_seconds < TARGET_SECONDS;
}

int main(int argc, char **argv)
{
    Error error = {0};
    Content *content = content_load(&error);
    int seeds = argc > 1 ? max_i32((int32_t)strtol(argv[1], NULL, 10), 1) : DEFAULT_SEEDS;
    bool well = content != NULL;
    printf("%-17s %10s %8s %8s %12s %10s\n", "stage", "proved", "CPU s", "at most", "ticks tried",
           "proof, s");
    for (int act = 0; content && argc <= 2 && act < content->playlist.act_count; act++)
        well &= measure(content, content->playlist.acts[act], seeds);
    for (int named = 2; content && named < argc; named++) {
        const Level *level = content_find_or_load(content, argv[named], &error);
        well &= level && measure(content, level, seeds);
    }
    if (error.text[0])
        fprintf(stderr, "%s\n", error.text);
    content_destroy(content);
    return !well;
}
