// The cost of a frame at 1280x720, in a real window, over the busiest five seconds of each stage.
#include "base/clock.h"
#include "draw/canvas.h"
#include "sheet/stage_preview.h"
#include "statistics.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

enum { FRAMES = 300 };

static bool measure(StagePreview *preview, const char *name, Error *error)
{
    Canvas *canvas = preview->ui.canvas;
    double listing[FRAMES], filling[FRAMES], whole[FRAMES];
    CanvasStats most = {0};
    for (int frame = 0; frame < FRAMES; frame++) {
        stage_preview_play_to(preview, preview->ticks + 1);
        SDL_PumpEvents();
        Micros began = clock_now();
        double began_cpu = cpu_ms();
        if (!stage_preview_draw(preview, error))
            return false;
        listing[frame] = cpu_ms() - began_cpu;
        canvas_present(canvas);
        filling[frame] = cpu_ms() - began_cpu - listing[frame];
        whole[frame] = (double)(clock_now() - began) / 1e3;
        CanvasStats counts = canvas_stats(canvas);
        most = (CanvasStats){max_i32(most.commands, counts.commands),
                             max_i32(most.draw_calls, counts.draw_calls),
                             fmaxf(most.overdraw, counts.overdraw), counts.on_gpu};
    }
    printf("%-17s %6d %6d %9.1f %8.2f %8.2f %8.1f %9.1f %9.1f\n", name, most.draw_calls, most.commands,
           most.overdraw, percentile(listing, FRAMES, 50), percentile(listing, FRAMES, 100),
           percentile(filling, FRAMES, 50), percentile(whole, FRAMES, 50), percentile(whole, FRAMES, 99));
    return true;
}

static bool measure_acts(Canvas *canvas, const Content *content, Error *error)
{
    printf("Filled %s. List and fill are CPU ms, frame is wall ms; counts are the most seen.\n",
           canvas_stats(canvas).on_gpu ? "through SDL's renderer" : "without a GPU");
    puts("stage              calls  marks  overdraw list p50 list max fill p50 frame p50 frame p99");
    bool done = true;
    for (int32_t act = 0; done && act < content->playlist.act_count; act++) {
        StagePreview preview;
        int32_t busiest = 0;
        const Level *stage = content->playlist.acts[act];
        canvas_clear_cache(canvas); // as the game does between stages
        done = stage_preview_open(&preview, canvas, content, stage, &busiest, 1, error) &&
               stage_preview_draw_up_to(&preview, max_i32(busiest - FRAMES / 2, 1), error) &&
               measure(&preview, stage->name, error);
        stage_preview_close(&preview);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    printf("peak resident, with the bots: %ld MB\n", usage.ru_maxrss / 1024);
    return done;
}

int main(int argc, char **argv)
{
    if (argc == 1 && !getenv("DISPLAY") && !getenv("WAYLAND_DISPLAY"))
        execlp("xvfb-run", "xvfb-run", "--auto-servernum", argv[0], "again", (char *)NULL);
    Error error = {0};
    Content *content = content_load(&error);
    CanvasOptions window = {.title = "draw_bench", .width = CANVAS_WIDTH, .height = CANVAS_HEIGHT};
    Canvas *canvas = content ? canvas_create(window, &error) : NULL;
    bool done = canvas && measure_acts(canvas, content, &error);
    canvas_destroy(canvas);
    content_destroy(content);
    if (!done)
        fprintf(stderr, "%s\n", error.text);
    return !done;
}
