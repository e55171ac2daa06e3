// The scenes' lines, and the stages' titles and signs.
#include "sheet/text_pages/page_writer.h"

#include "screens/hud/hud_private.h"
#include "screens/scene/scene.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

static bool is_new_line(const SceneStep *step, bool seen[SCENE_STEP_CAP])
{
    bool *line = &seen[step->line % SCENE_STEP_CAP];
    if (!scene_step_has_text(step) || *line)
        return false;
    return *line = true;
}

static void draw_scene(PageWriter *writer, Scene *scene, const char *name)
{
    // Between them, these take every branch.
    static const Run RUNS[] = {{0}, {.hits_taken = 3}, {.jeers = 60, .second_house = true}};
    bool seen[SCENE_STEP_CAP] = {false};
    for (int run = 0; run < COUNT_OF(RUNS) && !writer->error.text[0]; run++) {
        scene_open(scene, &writer->ui, name, &RUNS[run], &writer->error);
        while (!scene_is_over(scene)) {
            scene_update(scene, &writer->ui, 10, false);
            const SceneStep *step = scene_current_step(scene);
            if (!step || !scene_step_has_text(step))
                continue;
            scene->step_seconds = 10;
            if (is_new_line(step, seen) && scene_render(scene, &writer->ui, &writer->error))
                page_writer_finish_page(writer, name, step->line);
            scene_advance(scene, &writer->ui);
        }
        scene_close(scene);
    }
}

static bool find_shipped(PageWriter *writer, const char *pattern, int flags, glob_t *files)
{
    return glob(path_shipped(pattern).text, flags, NULL, files) == 0 ||
           error_set(&writer->error, "nothing matches %s", pattern);
}

void draw_scene_pages(PageWriter *writer)
{
    Scene *scene = calloc(1, sizeof *scene);
    glob_t files = {0};
    if (!scene)
        error_set(&writer->error, "out of memory");
    else if (find_shipped(writer, "scripts/*.lua", 0, &files))
        for (size_t i = 0; i < files.gl_pathc; i++) {
            char *name = strrchr(files.gl_pathv[i], '/') + 1;
            *strrchr(name, '.') = '\0';
            draw_scene(writer, scene, name);
        }
    globfree(&files);
    free(scene);
}

static void draw_stage(PageWriter *writer, const Level *level)
{
    HudState state = page_writer_start_stage(writer, level);
    UiText kind = ui_format("sign-%s", level->name);
    hud_draw(&(Hud){0}, &writer->ui, &state);
    page_writer_finish_page(writer, ui_format("title-%s", level->name).text, 0);
    for (int32_t thing = 0; thing < level->thing_count; thing++) {
        if (!level->texts[thing].text[0])
            continue;
        writer->frame.tableau.tansy.using = thing;
        key_hints_draw_for_hero(&writer->ui, &state);
        page_writer_finish_page(writer, kind.text, thing);
    }
}

void draw_stage_pages(PageWriter *writer)
{
    glob_t files = {0};
    if (find_shipped(writer, "levels/*.tmj", 0, &files))
        glob(path_shipped("levels/*/*.tmj").text, GLOB_APPEND, NULL, &files);
    for (size_t i = 0; i < files.gl_pathc && !writer->error.text[0]; i++) {
        Content *fork = content_fork(writer->content, NULL, &writer->error);
        const Level *level = fork ? content_find_or_load(fork, files.gl_pathv[i], &writer->error) : NULL;
        // The rehearsal has no signs, and its title is never shown.
        if (level && level->hash != fork->playlist.rehearsal->hash)
            draw_stage(writer, level);
        if (fork)
            content_destroy(fork);
    }
    globfree(&files);
}
